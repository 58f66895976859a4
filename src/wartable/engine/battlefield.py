"""The state that rules act on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from wartable.engine.decisions import Action
from wartable.engine.events import Audience, Cue, Die, Event
from wartable.engine.ledger import Hit
from wartable.engine.params import Answer
from wartable.engine.seating import Seating
from wartable.engine.setup import Setup
from wartable.engine.steps import Steps
from wartable.engine.veil import Veil

if TYPE_CHECKING:
    from wartable.engine.machine import Machine

R = TypeVar("R")
"""A game's tables and options."""


class _Surroundings(Generic[R]):
    """What a battlefield can reach but does not own, and so is not saved with it."""

    rules: R
    listener: Callable[[Event], None] | None = None
    """None when nobody keeps a log. Rules may test it to skip costly wording."""
    ledger: Callable[[Hit], None] | None = None
    """None unless the lab is counting damage."""
    on_trust: ClassVar[bool] = False
    """Everyone is round one table and may act for anyone, unasked (`common.table.trust`)."""


@dataclass(kw_only=True)
class Battlefield(_Surroundings[R]):
    """The pieces of one battle. Each game subclasses it as a dataclass.

    An attribute holds an immutable value, or a dict of immutable values or of inner battlefields.
    The attributes are the stable format of checkpoints: add one only with a default. A presenter
    sees nothing else, so whatever is to be drawn in the middle of a turn belongs here too.
    """

    winners: tuple[int, ...] | None = None
    """Setting this ends the battle at once. It is empty for a draw."""
    conceded: tuple[int, ...] = ()

    @property
    def has_secrets(self) -> bool:
        """Whether `known_to` ever hides anything in this battle."""
        return False

    @property
    def has_secret_choices(self) -> bool:
        """Whether a secret can change which answers a question has."""
        return self.has_secrets

    @property
    def veil(self) -> Veil | None:
        """None unless whole pieces can be hidden. With one, it `has_secrets`."""
        return None

    @classmethod
    def begin(cls, setup: Setup, rules: R) -> Self:
        """The battlefield before its first turn. BadInput if the setup is not playable."""
        raise NotImplementedError

    def fits(self, setup: Setup) -> bool:
        """Whether these pieces go with the setup's seats. Only a damaged record's do not."""
        return all(0 <= seat < len(setup.seats) for seat in (*self.conceded, *(self.winners or ())))

    def turn(self) -> Steps:
        """The steps of the next turn. The engine takes a checkpoint before each call."""
        raise NotImplementedError

    def concede(self, seat: int) -> Steps:
        """Take a seat out of the game. The steps run before the question that was pending.

        Only the root is told, even while play is in an inner battlefield, which it must keep.
        """
        raise NotImplementedError

    def round_number(self) -> int:
        """The round in progress, from 1. A round is one turn for every player."""
        raise NotImplementedError

    def playing(self, seat: int) -> bool:
        """Whether the seat still has anything to concede."""
        return seat not in self.conceded

    def team(self, seat: int) -> int:
        """A number that is the same for seats that win together."""
        return seat

    def rulings(self) -> tuple[Action, ...]:
        """The changes that the players may make by agreement, built from public facts."""
        return ()

    def ruling_text(self, ruling: Answer) -> str | None:
        """The log's sentence for one of `rulings`, if it is not to be the usual one."""
        return None

    def apply_ruling(self, ruling: Answer) -> Steps:
        """Carry out one of `rulings`."""
        raise NotImplementedError

    def time_limit(self) -> float | None:
        """The seconds of play after which the host submits an expiry; None if no clock runs."""
        return None

    def expire(self) -> None:
        """Note that the clock has run out. `time_limit` must be None from then on."""
        raise NotImplementedError

    def inner(self, name: str) -> "Battlefield[Any]":
        """The battlefield that an Enter step names, with its `rules` set.

        It has its own veil and rulings. The root's `has_secrets` and `known_to` must cover it.
        """
        raise NotImplementedError

    def seating(self, name: str) -> Seating | None:
        """Who plays that inner battlefield's sides. None if they are this one's own."""
        return None

    def stand_in(self, inner: "Machine", side: int) -> Answer:
        """The computer's answer for a side that no seat answers for, from what that side knows.

        It is not recorded, so it must depend on nothing but `inner`.
        """
        raise NotImplementedError

    def known_to(self, seat: int | None) -> Self:
        """A copy that holds only what `seat` believes. None is a spectator."""
        return self.copy()

    def copy(self) -> Self:
        """An independent copy that logs nothing."""
        twin = object.__new__(type(self))
        for name in self.__dataclass_fields__:
            value = getattr(self, name)
            setattr(twin, name, _copied(value) if type(value) is dict else value)
        twin.rules = getattr(self, "rules", None)  # type: ignore[assignment]
        return twin

    def log(
        self,
        rule: str,
        text: str,
        seat: int | None = None,
        *,
        dice: tuple[Die, ...] = (),
        cue: Cue | None = None,
        heading: bool = False,
        audience: Audience | None = None,
        reveal: bool = False,
    ) -> None:
        """Add an Event to the log, if there is one. A negative seat, a neutral's, is nobody."""
        if self.listener:
            seat = None if seat is None or seat < 0 else seat
            self.listener(Event(rule, text, seat, dice, cue, heading, audience, reveal))

    def report_hit(
        self, target: Hashable, damage: float, weapon: str, by: Hashable = None, item: int = 0
    ) -> None:
        """Add a Hit to the ledger, if there is one. Call it only if there is a `listener`."""
        if self.ledger:
            self.ledger(Hit(target, damage, weapon, by, item))


def _copied(pieces: dict[Any, Any]) -> dict[Any, Any]:
    if isinstance(next(iter(pieces.values()), None), Battlefield):
        return {name: inner.copy() for name, inner in pieces.items()}
    return pieces.copy()
