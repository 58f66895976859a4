"""A series of games between bots, each fixed by the series' seed and its own number."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from wartable.bots import choose, studies_for
from wartable.engine import Answer, Game
from wartable.engine.machine import Machine
from wartable.engine.record import Record
from wartable.engine.setup import Luck, Setup
from wartable.lab.onlooker import Onlooker
from wartable.lab.outcome import Outcome
from wartable.lab.running import pulse
from wartable.lab.running.shift import cause
from wartable.lab.tally import Tally
from wartable.library import title_of
from wartable.search import Budget
from wartable.titles import Scenario
from wartable.titles.preparing import ForceChoice, prepare

MOST_DECISIONS = 500_000
"""Ten times what any shipped scenario may take. A game that gets here counts as a crash."""
_MOST_BEFORE_CRASH = 20_000
"""The answers kept of a crashed game, so that an endless one leaves a record that opens."""


def bot_luck(setup: Setup, move: int) -> Random:
    """What a bot draws on after so many moves.

    It depends on nothing else, so a game goes the same way simulated, played or resumed.
    """
    return Random() if setup.luck.seed is None else Random(f"bot:{setup.luck.seed}:{move}")


@dataclass(frozen=True, kw_only=True)
class Match:
    """A `Job` whose items are the Outcomes of its games.

    Matches with one `seed` give game n the same dice and the same `random` scenario.
    """

    game: str
    bots: tuple[str, ...]
    seed: int
    scenario: Scenario | str | None = None
    forces: Sequence[ForceChoice] = ()
    """By seat. They stay put while the bots change places."""
    options: Mapping[str, Any] | None = None
    house_rules: Mapping[str, Any] | None = None
    budget: Budget | None = None
    """For each decision of a bot that searches. None leaves it to the bot."""

    def seed_of(self, number: int) -> int:
        return Random(f"{self.seed}:{number}").getrandbits(48)

    def places(self, number: int) -> list[int]:
        """For each seat, the place in `bots` of its player. They move up one seat every game."""
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    def seats(self, number: int) -> tuple[str, ...]:
        return tuple(self.bots[place] for place in self.places(number))

    def setup(self, number: int) -> Setup:
        return prepare(
            title_of(self.game),
            self.scenario,
            Luck("seeded", str(self.seed_of(number))),
            players=self.seats(number),
            forces=self.forces,
            options=self.options,
            house_rules=self.house_rules,
        )

    def prepare(self) -> None:
        """Call it before a run: a match that cannot start is BadInput, not a series of crashes."""
        setup = self.setup(0)
        title_of(self.game).begin(setup)
        _study(setup)  # Here, or each process would do it.

    def item(self, number: int) -> Outcome:
        """Play one game. A fault in it does not raise, but becomes the outcome's `crash`."""
        answers: list[Answer] = []
        try:
            outcome = self._played(number, answers)
        except Exception as error:
            outcome = self.failed(number, cause(error))
        kept = answers[:_MOST_BEFORE_CRASH] if outcome.crash else answers
        return replace(outcome, decisions=len(answers), answers=msgpack.encode(kept))

    def failed(self, number: int, error: str) -> Outcome:
        return replace(self._unplayed(number), crash=error)

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.add(self.item(number))
        return tally

    @property
    def repeats(self) -> bool:
        """Whether a game follows from its seed. Against the clock, a bot may answer otherwise."""
        return not (self.budget and self.budget.seconds)

    def replay(self, game: Outcome | int) -> Record:
        """The full record of a game. That of a crashed one stops before the fault.

        An Outcome gives the very game that was played, from its answers. A number is played
        again by the bots, which gives the same game only if the match `repeats`.
        """
        outcome = self.item(game) if isinstance(game, int) else game
        title, setup = title_of(self.game), self.setup(outcome.number)
        played = Game.start(title, setup, title.begin(setup))
        with suppress(*[Exception] if outcome.crash else []):
            for answer in msgpack.decode(outcome.answers) if outcome.answers else ():
                played.answer(answer)
        return played.record

    def _unplayed(self, number: int) -> Outcome:
        seed, places = self.seed_of(number), tuple(self.places(number))
        return Outcome(number=number, seed=seed, seats=self.seats(number), places=places)

    def _played(self, number: int, answers: list[Answer]) -> Outcome:
        title, setup = title_of(self.game), self.setup(number)
        _study(setup)
        # Watching a bare machine costs a fraction of keeping a record.
        machine = Machine(setup, title.begin(setup), setup.luck.source())
        onlooker = Onlooker(machine, title.played_as(setup).analyst)
        machine.run(())
        game = Game(title, machine, None)
        for seat, answer in self._answers(game):
            answers.append(clean := machine.check(seat, answer))
            machine.answer(seat, clean)
        return onlooker.filled_in(self._unplayed(number))

    def _answers(self, game: Game) -> Iterator[tuple[int, Answer]]:
        setup, budget = game.setup, self.budget
        # A budget is of processor time, which a busy machine hands out slowly.
        grace = 10 * (budget.seconds or (budget.nodes or 0) / 100) if budget else 0
        for move in range(MOST_DECISIONS):
            if not (decision := game.decision):
                return
            pulse(grace)
            seat = decision.seat
            yield seat, choose(setup.seats[seat].player, game, seat, bot_luck(setup, move), budget)
        raise RuntimeError(f"the game is not over after {MOST_DECISIONS:,} decisions")


def _study(setup: Setup) -> None:
    for study, rules in studies_for(setup):
        if not study.is_done(rules):
            study.do(rules, lambda share: pulse())
