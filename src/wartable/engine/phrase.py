"""The parameter that takes a player's own words."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from wartable.engine.base_param import Answer, BaseParam


class Phrase(BaseParam, frozen=True):
    """One line of 1 to `most` printable characters. It may be left out, for its `default`."""

    most: int
    default: str

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name, self.default)
        line = " ".join(value.split()) if isinstance(value, str) else ""
        if not 0 < len(line) <= self.most or not line.isprintable():
            self.refuse(value)
        clean[self.name] = line

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = self.default

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield {**answer, self.name: self.default}

    def settle(self, answer: Answer) -> bool:
        return False

    def legal(self) -> str:
        return f"a line of text, of 1 to {self.most} printable characters"
