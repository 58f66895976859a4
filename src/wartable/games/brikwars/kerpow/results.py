"""What the three Ker-Pow tables have in common: rows, and how a roll finds one (§ 4.3)."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import Struct

from wartable.engine import Action, Answer, Ask, Choice, Decision, Option, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, Item
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Location, Wound

LUCKY = 1
"""The result of a die that shows 1. With a bonus of at least 1, no roll comes to 2."""


class Penetration(Struct, frozen=True):
    machine: str
    spot: Location
    bonus: int = 1
    seat: int = 0
    """The attacker's, or whose doing it is."""
    by: str = ""
    """The unit that dealt it, if one did."""
    wound: Wound | None = None

    def part(self, battle: Battle) -> Item | None:
        """None for the hull."""
        return item_of(battle, self.machine, self.spot.item) if self.spot.item else None


def other_side(battle: Battle, hit: Penetration) -> int:
    """The attacker's player, or else the next enemy in turn order."""
    owner = battle.roller(hit.machine)
    order = battle.order or tuple(range(len(battle.teams)))
    after = order.index(owner) if owner in order else 0
    seats = (hit.seat, *order[after:], *order[:after])
    return next((it for it in seats if battle.team(it) not in (battle.team(owner), NOBODY)), owner)


class Result:
    """One row. In its `words`, `{machine}`, `{part}` and `{driver}` stand for their names."""

    title: ClassVar[str]
    rule: ClassVar[str]
    words: ClassVar[str]

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return True

    def subject(self, battle: Battle, hit: Penetration) -> Item | None:
        """The `{part}`."""
        return hit.part(battle)

    def told(self, battle: Battle, hit: Penetration) -> str:
        return self.words

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        raise NotImplementedError


class Chart(Struct, frozen=True):
    """A table has a row for each face of its die, but for 2 (`brikwars.ker-pow.two`)."""

    title: str
    rule: str
    rows: dict[int, Result]

    @property
    def last(self) -> int:
        return max(self.rows)

    def row(self, battle: Battle, hit: Penetration, number: int) -> Result:
        row = self.rows[number]
        for trait in battle.profile(hit.machine).traits[Trait.confine]:
            row = trait.confine(battle, hit, row)
        return row

    def read(self, battle: Battle, hit: Penetration, total: int) -> int:
        """`brikwars.ker-pow.next-result`, for a roll that was not all ones."""
        number = min(total, self.last)
        while number < self.last and not self.row(battle, hit, number).applies(battle, hit):
            number += 1
        return number


class Pick(Ask[Battle], frozen=True):
    """A player's say in a result (`brikwars.ker-pow.defender-picks`). The first is advised."""

    seat: int
    prompt: str
    rule: str
    options: tuple[tuple[Option, Steps], ...]

    def question(self, battle: Battle) -> Decision:
        choice = Choice("which", "Which", self.rule, tuple([each for each, _ in self.options]))
        action = Action("pick", "Pick", self.rule, (choice,))
        return Decision(self.seat, "ker-pow-pick", self.prompt, self.rule, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return next(steps for option, steps in self.options if option.value == answer["which"])


def pick(seat: int, prompt: str, rule: str, options: Iterable[tuple[Option, Steps]]) -> Steps:
    found: Sequence[tuple[Option, Steps]] = list(options)
    if len(found) < 2:
        return found[0][1] if found else ()
    return (Pick(seat, prompt, rule, tuple(found)),)
