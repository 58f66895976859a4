"""Trains Cosmoforce's network by self-play: `python -m tools.tuning.cosmoforce [STEPS]`.

Many duels go on at once. The network learns, for each moment, what a search of one choice or roll
finds there, corrected by the surprises later in the same game. The dice are averaged at each roll,
so little of their luck reaches it.

With `melee` in place of STEPS it fits the chances among more than two ships. Do that afterwards.
"""

import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

import wartable
from tools.tuning import FIRST_SEED, fitting
from tools.tuning.learning import Learner, write
from wartable.games.cosmoforce.catalogue import SHIPYARD, commission
from wartable.games.cosmoforce.heuristic import greedy
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.strategy import melee
from wartable.games.cosmoforce.strategy.judge import WEIGHTS, Sight
from wartable.games.cosmoforce.strategy.lookahead import Lookahead
from wartable.games.cosmoforce.strategy.moment import PLENTY, Moment, opening
from wartable.games.cosmoforce.tables import TABLES
from wartable.search.network import Network

STEPS = 4000
_GAMES = 128
_HIDDEN = (80, 32)
_MEMORY = 100_000
_REPLAYS = 6
_FIRST_RATE, _LAST_RATE = 1.5e-3, 3e-5
_TRACE = 0.8
"""The share of a surprise that is passed back to the moment before."""
_WHIM = 0.008
"""The noise in the worth of each plan, so that the second best is tried too."""
_BLUNDERS = 0.03
_LONGEST = 120
_USUAL_DUELS = 0.55
_RANDOM_DESIGNS = 2000
_MELEES = ("random", "random", "squadrons", "free-for-all")
_MELEE_GAMES = 160
_SAMPLED = 0.05

RULES = TABLES.resolve()


def openings(rng: Random) -> Iterator[Moment]:
    """The default duel, and duels of ready-made and of random ships, often evenly matched."""
    ready_made = [commission(RULES, force, "", 0) for force in SHIPYARD.ready_made(RULES).values()]
    forces = (SHIPYARD.random_force(rng, RULES) for _ in range(_RANDOM_DESIGNS))
    drawn = [commission(RULES, force, "", 0) for force in forces]
    cruiser = Ship.built(RULES, "", 0, "cruiser", RULES.build.sample_cruiser)
    while True:
        ships = (cruiser, cruiser)
        if rng.random() > _USUAL_DUELS:
            first, second = rng.choices(rng.choice((ready_made, drawn)), k=2)
            ships = (first, first if rng.random() < 0.3 else second)
        yield opening(RULES, ships, PLENTY if rng.random() < 0.85 else rng.randrange(PLENTY // 2))


class Duel:
    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.past: list[tuple[Moment, float, float | None]] = []
        """Each moment, its searched value, and the guess at the next unless a blunder led there."""

    def lessons(self) -> Iterator[tuple[Moment, float]]:
        target = None
        for moment, searched, guess in reversed(self.past):
            surprise = 0.0 if target is None or guess is None else target - guess
            target = min(1.0, max(0.0, searched + _TRACE * surprise))
            yield moment, target


def advance(duels: list[Duel], network: Network, rng: Random) -> Iterator[int]:
    """Make one choice or roll in each duel. It yields the places of those that end."""
    lookahead = Lookahead(RULES, network)
    choices = [lookahead.gambles(duel.moment) for duel in duels]
    sight = Sight(RULES, [moment for each in choices for gamble in each for _, moment in gamble])
    judged = zip(sight.values(network).tolist(), sight.decided().tolist(), strict=True)
    for place, (duel, gambles) in enumerate(zip(duels, choices, strict=True)):
        results = [list(islice(judged, len(gamble))) for gamble in gambles]
        worths = [
            sum([chance * value for (chance, _), (value, _) in zip(gamble, each, strict=True)])
            for gamble, each in zip(gambles, results, strict=True)
        ]
        sign, blunder = -1 if duel.moment.asked else 1, rng.random() < _BLUNDERS
        best = min(worths) if sign < 0 else max(worths)
        whim = 10 if blunder else _WHIM * 16 * best * (1 - best)
        fancied = [sign * worth + whim * rng.random() for worth in worths]
        plan = fancied.index(max(fancied))
        (roll,) = rng.choices(range(len(gambles[plan])), [chance for chance, _ in gambles[plan]])
        guess, over = results[plan][roll]
        duel.past.append((duel.moment, best, None if blunder else guess))
        duel.moment = gambles[plan][roll][1]
        if over or len(duel.past) >= _LONGEST:
            yield place


def train(steps: int) -> Network:
    rng, generator = Random(FIRST_SEED), np.random.default_rng(FIRST_SEED)
    starts = openings(rng)
    duels = [Duel(moment) for moment in islice(starts, _GAMES)]
    inputs = Sight(RULES, [duels[0].moment]).inputs().shape[1]
    network = Network.untrained((inputs, *_HIDDEN, 1), generator)
    learner, games = Learner(network, _MEMORY, generator), 0
    lessons: list[tuple[Moment, float]] = []
    for step in range(steps):
        for place in list(advance(duels, network, rng)):
            lessons += duels[place].lessons()
            duels[place], games = Duel(next(starts)), games + 1
        if step % 5 == 0 and lessons:
            sight = Sight(RULES, [moment for moment, _ in lessons])
            learner.remember(sight.inputs(), sight.for_first(np.array([n for _, n in lessons])))
            rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - step / steps) ** 1.5
            error = learner.study(_REPLAYS * len(lessons), rate)
            lessons.clear()
            if step % 500 == 0:
                print(f"Step {step} of {steps}, {games} games: error {error:.4f}", flush=True)
    return network


def melee_weights(games: int) -> dict[str, float]:
    """Fitted to tell the winning team from each other one, in games of `greedy` against itself."""
    rows, rng = [], Random(FIRST_SEED)
    for number in range(games):
        scenario = _MELEES[number % len(_MELEES)]
        game, seen = wartable.new("cosmoforce", scenario, FIRST_SEED + number, record=False), []
        while decision := game.decision:
            if len(game.battlefield.survivors()) > 2 and rng.random() < _SAMPLED:
                seen.append(melee.standings(game.battlefield))
            game.answer(greedy(game, decision.seat, rng))
        for teams in seen if game.winners else ():
            won = teams.pop(game.battlefield.ships[game.winners[0]].team)
            rows += [{name: won[name] - lost[name] for name in won} for lost in teams.values()]
    return fitting.fit(rows, [1.0] * len(rows))


if __name__ == "__main__":
    if sys.argv[1:] == ["melee"]:
        fitting.write(
            melee.STANDING.path, melee_weights(_MELEE_GAMES), "tools.tuning.cosmoforce melee"
        )
    else:
        write(WEIGHTS, train(int(sys.argv[1]) if sys.argv[1:] else STEPS))
