"""The strategist of a campaign. The General fights its battles, and `greedy` plays the map."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from wartable.engine import Answer, Game
from wartable.games.brikwars.campaign import orders, quick, scoring, settling
from wartable.games.brikwars.campaign.advice import campaigner
from wartable.games.brikwars.campaign.records import Clash, Mission
from wartable.games.brikwars.campaign.state import BATTLE, Galaxy
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.strategy.general import General
from wartable.games.brikwars.strategy.prospects import Features, chances, shares
from wartable.games.brikwars.wording import percent
from wartable.search import Allowance, Evaluation, Strategist

ODDS = Evaluation(Path(__file__).with_name("campaign.toml"))

_A_PIP = 0.5
"""What +1 on a quick result adds to the logarithm of the odds: two rolls of 2d6 differ by 3.4."""
_MISSIONS: tuple[Mission, ...] = ("invade", "raid")
_ON_THE_MAP = 4
"""Decisions in a round."""
_REASONS = {
    "fortify": "Makes a world that a rival can invade harder to take.",
    "name": "A Character costs nothing extra, and adds to a quick result.",
    "improve": "Spends dice, which cannot be kept, on the figure that is likeliest to rise.",
    "accept": "A truce with one who is not ahead frees you to catch the leader.",
    "decline": "A truce would protect the leader, whom you must catch.",
}


def features(galaxy: Galaxy) -> dict[int, Features]:
    """Of each team. A lead counts for more as the battles that could overturn it run out."""
    rounds = max(0, galaxy.rules.campaign.victory.rounds - galaxy.round)
    unplanned = galaxy.phase in ("event", "orders")
    left = (rounds + unplanned) * (1 if galaxy.is_chain else 2) + len(galaxy.agenda)
    doubt, found = math.sqrt(left + 0.1), {}
    for team, members in scoring.teams(galaxy).items():
        points, wins = scoring.standing(galaxy, members)
        found[team] = {
            "points": 0 if galaxy.is_chain else (float(points) + 0.05 * wins) / doubt,
            "wins": float(points) / doubt if galaxy.is_chain else 0,
        }
    return found


def _on_the_map(galaxy: Galaxy, seat: int) -> float:
    leads = {team: ODDS.lead(each) for team, each in features(galaxy).items()}
    return 0 if seat in galaxy.conceded else shares(leads)[galaxy.team(seat)]


def _if_won(galaxy: Galaxy, clash: Clash, victors: Sequence[int], seat: int) -> float:
    after = galaxy.copy()
    settling.settle(after, clash, victors, rout=False)
    return _on_the_map(after, seat)


def _by_dice(galaxy: Galaxy, clash: Clash) -> dict[int, float]:
    """Each side's chance of the best quick result."""
    bonuses = [quick.bonuses(galaxy, clash, seat, galaxy.hosts.get(seat)) for seat in clash.sides]
    return shares({side: _A_PIP * sum([n for n, _ in it]) for side, it in enumerate(bonuses)})


def _expected(galaxy: Galaxy, clash: Clash, odds: dict[int, float], seat: int) -> float:
    """`odds` are by side."""
    return sum([it * _if_won(galaxy, clash, [clash.sides[n]], seat) for n, it in odds.items()])


def _foray(galaxy: Galaxy, seat: int, mission: Mission, key: str) -> Clash:
    world = galaxy.worlds[key]
    return Clash(mission, key, (seat, world.owner), world.fortified)


class Emperor(Strategist):
    def __init__(self) -> None:
        super().__init__(campaigner)
        self.general = General()

    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        if inside := game.inside(seat):
            yield from self.general.think(*inside, rng, allowance)
        else:
            yield self.heuristic(game, seat, rng)

    def chance(self, game: Game, seat: int) -> float:
        galaxy: Galaxy = game.battlefield
        if not (clash := galaxy.clash):
            return _on_the_map(galaxy, seat)
        if not (battle := galaxy.battles.get(BATTLE)):
            return _expected(galaxy, clash, _by_dice(galaxy, clash), seat)
        if battle.winners is not None:
            return _if_won(galaxy, clash, [clash.sides[side] for side in battle.winners], seat)
        odds = chances(battle, self.general.tactics)
        by_side = {battle.teams.index(team): chance for team, chance in odds.items()}
        return _expected(galaxy, clash, by_side, seat)

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        galaxy, now = game.battlefield, self.chance(game, seat)
        if (inside := game.inside(seat)) and (clash := galaxy.clash):
            foes = [each for each in clash.sides if not galaxy.allied(seat, each)]
            stake = _if_won(galaxy, clash, [seat], seat) - _if_won(galaxy, clash, foes[-1:], seat)
            now += stake * (self.general.worth(*inside, answer) - self.general.chance(*inside))
        elif answer["action"] in _MISSIONS and not galaxy.is_chain:
            forays = {
                (mission, key): _foray(galaxy, seat, mission, key)
                for mission in _MISSIONS
                for key in orders.targets(galaxy, seat, mission)
            }
            hopes = {
                plan: _expected(galaxy, it, _by_dice(galaxy, it), seat)
                for plan, it in forays.items()
            }
            now += hopes[answer["action"], answer["world"]] - max(hopes.values())
        return min(1, max(0, now))

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        if inside := game.inside(seat):
            return self.general.reason(*inside, answer)
        galaxy: Galaxy = game.battlefield
        if answer["action"] not in _MISSIONS or galaxy.is_chain:
            return _REASONS.get(answer["action"], "It is the usual choice here, and risks nothing.")
        world = galaxy.worlds[answer["world"]]
        odds = _by_dice(galaxy, _foray(galaxy, seat, answer["action"], answer["world"]))[0]
        spite = "" if world.owner == NOBODY else f", at the cost of {galaxy.name(world.owner)}"
        return f"{world.name} offers the most points for its odds (about {percent(odds)}){spite}."

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        inside = game.inside(seat)
        return self.general.decisions_a_turn(*inside) if inside else _ON_THE_MAP
