"""A series of games between bots, each fixed by the series' seed and its own number."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from wartable.bots import choose
from wartable.engine import Battlefield, Event, Game
from wartable.engine.dice import RollMade
from wartable.engine.machine import Machine
from wartable.engine.setup import Luck, Setup
from wartable.lab.tally import Crash, Tally
from wartable.library import title_of
from wartable.search import Budget
from wartable.titles import Scenario
from wartable.titles.preparing import ForceChoice, prepare

MOST_DECISIONS = 500_000
"""Ten times what any shipped scenario may take. A game that gets here counts as a crash."""


def bot_luck(setup: Setup, move: int) -> Random:
    """What a bot draws on after so many moves.

    It depends on nothing else, so a game goes the same way simulated, played or resumed.
    """
    return Random() if setup.luck.seed is None else Random(f"bot:{setup.luck.seed}:{move}")


@dataclass(frozen=True, kw_only=True)
class Match:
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

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            try:
                tally.add(self._played(number))
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                crash = Crash(number, self.seed_of(number), self.seats(number), cause)
                tally.add(Tally(games=1, crashes=[crash]))
        return tally

    def _played(self, number: int) -> Tally:
        title, setup, watcher = title_of(self.game), self.setup(number), _RuleCounter()
        # Counting events on a bare machine costs a fraction of keeping a record.
        machine = Machine(setup, title.begin(setup), setup.luck.source())
        machine.observe(watcher)
        machine.run(())
        game, decisions = Game(title, machine, None), 0
        while decision := game.decision:
            if decisions == MOST_DECISIONS:
                raise RuntimeError(f"the game is not over after {MOST_DECISIONS:,} decisions")
            bot = setup.seats[decision.seat].player
            game.answer(choose(bot, game, decision.seat, bot_luck(setup, decisions), self.budget))
            decisions += 1
        return Tally(
            games=1,
            draws=int(not game.winners),
            decisions=decisions,
            wins=Counter(self.places(number)[seat] for seat in game.winners),
            seat_wins=Counter(game.winners),
            rules_seen=watcher.seen,
        )


class _RuleCounter:
    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()

    def event(self, event: Event) -> None:
        self.seen[event.rule] += 1

    def roll(self, roll: RollMade) -> None:
        pass

    def turn_begins(self, root: Battlefield[Any]) -> None:
        pass
