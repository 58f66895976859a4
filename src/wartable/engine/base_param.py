"""What every parameter of an answer can do.

An answer is one JSON object with a key for each parameter. A parameter reads and writes its own
key and can see the keys before it. Each kind checks, samples, lists and serialises itself, which
is why one client, one terminal prompt and one random bot serve every game.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, NoReturn, cast

from msgspec import Struct

from wartable.engine.errors import IllegalAnswer
from wartable.engine.names import quote

if TYPE_CHECKING:
    from wartable.engine.params import Param

Answer = dict[str, Any]


class BaseParam(Struct, frozen=True, tag_field="type", tag=str.lower):
    """`name` is the key in the answer, `label` is for players, and a refusal cites `rule`."""

    name: str
    label: str
    rule: str

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        """Copy a legal value to `clean`, or raise IllegalAnswer."""
        raise NotImplementedError

    def sample(self, rng: Random, answer: Answer) -> None:
        """Add a random legal value to `answer`."""
        raise NotImplementedError

    def extend(self, answer: Answer) -> Iterator[Answer]:
        """`answer` with each legal value in turn, or with a few of them if they are endless."""
        raise NotImplementedError

    def settle(self, answer: Answer) -> bool:
        """If there is only one legal value, add it to `answer` and return True."""
        first, *others = islice(self.extend(answer), 2)
        answer.update(first)
        return not others

    def legal(self) -> str:
        """What would be accepted, in words."""
        raise NotImplementedError

    def spelled(self, draft: Mapping[str, Any]) -> "Param":
        """As plain data, in as much detail as `draft` calls for.

        A game may subclass a kind to narrow what it accepts. This then gives the kind itself.
        """
        return cast("Param", self)

    def refuse(self, value: object) -> NoReturn:
        fault = "is missing" if value is None else f"cannot be {quote(value)}"
        raise IllegalAnswer(self.rule, f"{self.name!r} {fault}: give {self.legal()}.")
