"""How a supplement teaches `greedy` its rules: each module of `counsels/` has a Counsel."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import ClassVar

from wartable.engine import Answer, Decision, Game
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.state import Battle

Adviser = Callable[[Game, Decision], Iterator[Answer]]

COUNSELS: list["Counsel"] = []
ADVISERS: dict[str, Adviser] = {}


class Counsel:
    """It has no state. An answer that turns out to be illegal is passed over."""

    questions: ClassVar[Mapping[str, Adviser]] = {}
    """By the topic of a decision, the answers from the best. With none, the first is given."""

    def __init_subclass__(cls) -> None:
        COUNSELS.append(cls())
        ADVISERS.update(cls.questions)

    def applies(self, battle: Battle) -> bool:
        """A quick test of whether the rest is worth asking."""
        return bool(battle.heritages)

    def first(self, outlook: Outlook, crew: list[str]) -> Iterable[Answer]:
        """Orders that come before all others, even with no enemy in sight."""
        return ()

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        """What a unit does instead of closing with the enemy. It stays put if this is empty."""
        return None

    def holds_fire(self, outlook: Outlook, unit: str) -> bool:
        """Whether a unit that has an `errand` makes no attack either."""
        return False

    def before_attacks(self, outlook: Outlook, crew: list[str]) -> Iterable[Answer]:
        """Once everyone has moved."""
        return ()

    def last(self, outlook: Outlook, crew: list[str]) -> Iterable[Answer]:
        """Before the turn is ended."""
        return ()


def counsels_for(battle: Battle) -> list[Counsel]:
    return [counsel for counsel in COUNSELS if counsel.applies(battle)]
