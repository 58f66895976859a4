"""The parameter that takes a distance which the players have measured."""

from collections.abc import Mapping
from typing import Any

from wartable.engine.base_param import Answer
from wartable.engine.errors import IllegalAnswer
from wartable.engine.measured_params import Distance
from wartable.engine.names import quote
from wartable.tabletop.reading import EXAMPLES, read_length

_RULE = "common.table.tape"


class Tape(Distance, frozen=True):
    """It may be given as it was typed. A form starts empty, so only bots use the `default`."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name)
        if isinstance(value, str):
            length = read_length(value)
            if length is None:
                raise IllegalAnswer(_RULE, f"{quote(value)} is not a distance: type {EXAMPLES}.")
            value = length
        if isinstance(value, int | float):
            self._check_bounds(value)
        super().check({} if value is None else {self.name: value}, clean)

    def _check_bounds(self, length: float) -> None:
        if length < 0:
            raise IllegalAnswer(_RULE, "A distance cannot be negative.")
        if length > self.high:
            raise IllegalAnswer(self.rule, f"That is too far: the most is {self.high:g}″.")
        if length < self.low:
            raise IllegalAnswer(self.rule, f"That is too near: the least is {self.low:g}″.")
