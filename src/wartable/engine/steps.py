"""The kinds of step that rules are written in.

A step does one thing and returns the steps that follow it, in reading order; they run before
anything that was already waiting. Steps are frozen and refer to pieces by id. One that waited on
the stack must check its assumptions again, since a player can concede at any time.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from wartable.engine.decisions import Barred, Decision, Preview
from wartable.engine.dice import Rolled, Throw
from wartable.engine.params import Answer

B = TypeVar("B")
"""The battlefield that a step acts on."""


class Step(Struct, frozen=True):
    kind: ClassVar[str]
    """Which of the classes below this is. The machine reads it because `isinstance` is slow."""

    def known_to(self, seat: int | None) -> Self | None:
        """This step as `seat` believes it to be, or None if its very existence is a secret."""
        return self


Steps = Sequence[Step]


class Effect(Step, Generic[B], frozen=True):
    """Changes the battlefield, with no choice and no luck."""

    kind = "effect"

    def apply(self, field: B, /) -> Steps:
        raise NotImplementedError


class Roll(Step, Generic[B], frozen=True):
    """Throws dice."""

    kind = "roll"

    def throw(self, field: B, /) -> Throw | None:
        """The dice to roll, or None to drop the step. It changes nothing."""
        raise NotImplementedError

    def rolled(self, field: B, faces: Rolled, /) -> Steps:
        raise NotImplementedError


class Question(Step, Generic[B], frozen=True):
    """What Ask and AskAll have in common. None of these methods changes anything."""

    between_actions: ClassVar[bool] = False
    """Nothing is half done when this is asked, so an agreed ruling may come first."""

    def preview(self, field: B, seat: int, answer: Answer, /) -> Preview:
        """What a legal answer would cost and achieve."""
        return ()

    def barred(self, field: B, seat: int, /) -> Iterable[Barred]:
        """Why some answers are not on offer. Only refusals and screens need this."""
        return ()


class Ask(Question[B], frozen=True):
    """Puts a question to one seat. It is answered unasked if it has only one answer."""

    kind = "ask"

    def question(self, field: B, /) -> Decision | None:
        """The decision, or None to drop the step. It changes nothing."""
        raise NotImplementedError

    def answered(self, field: B, answer: Answer, /) -> Steps:
        """Carry out an answer that the decision has checked."""
        raise NotImplementedError


class AskAll(Question[B], frozen=True):
    """Puts questions to several seats at once. Each answer is sealed until all are in."""

    kind = "ask all"

    def questions(self, field: B, /) -> Sequence[Decision]:
        raise NotImplementedError

    def answered(self, field: B, answers: Mapping[int, Answer], /) -> Steps:
        raise NotImplementedError


class Enter(Step, frozen=True):
    """Plays one turn on the inner battlefield called `name`, such as a battle in a campaign.

    The turn is cut short if that battlefield gets `winners`. Only what runs in here is logged.
    """

    kind = "enter"

    name: str
    steps: tuple[Step, ...] = ()
    """If there are any, these run there in place of a turn."""
