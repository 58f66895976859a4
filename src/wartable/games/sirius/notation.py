"""Positions in writing, such as `corner 1234 5600 0`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.games.sirius.geometry import LOCATIONS, facing_sides, is_corner
from wartable.games.sirius.state import Duel, Power, Ship
from wartable.games.sirius.tables import Rules

_PATTERN = re.compile(r"(square|corner) ([0-6]{4}) ([0-6]{4}) ([0-8])")


class Position(NamedTuple):
    """`sirius.notation.fields`. Each ship's Power runs clockwise from its first facing side."""

    corner: bool
    mover: Power
    other: Power
    quiet: int

    @classmethod
    def parse(cls, text: object) -> "Position":
        match = _PATTERN.fullmatch(" ".join(str(text).lower().split()))
        if not match:
            raise BadInput(f"{quote(text)} is not a position. Write one as 'square 6666 6666 0'.")
        mover, other = (_from_side([int(digit) for digit in match[n]], 0) for n in (2, 3))
        return cls(match[1] == "corner", mover, other, int(match[4]))

    @classmethod
    def under(cls, rules: Rules, text: object) -> "Position":
        """A written position, if these rules allow it."""
        position = cls.parse(text)
        most, quiet = rules.ship.power, rules.end.draw - 1
        if max(position.mover + position.other) > most or position.quiet > quiet:
            raise BadInput(
                f"The position {position} cannot arise under these rules: Power goes up to {most} "
                f"and the quiet count up to {quiet}."
            )
        return position

    @classmethod
    def of(cls, duel: Duel) -> "Position":
        def digits(seat: int) -> Power:
            ship = duel.ships[seat]
            return _from_side(ship.power, facing_sides(duel.location_of(seat), ship.heading)[0])

        return cls(is_corner(duel.location), digits(duel.mover), digits(duel.defender), duel.quiet)

    def __str__(self) -> str:
        mover, other = ("".join(map(str, power)) for power in (self.mover, self.other))
        return f"{'corner' if self.corner else 'square'} {mover} {other} {self.quiet}"

    def laid_out(self, names: Sequence[str]) -> tuple[dict[int, Ship], int]:
        """The ships and the location for seat 0 to move: to the north or north-east, bows north."""
        ships = {0: Ship(names[0], _from_side(self.mover, 2)), 1: Ship(names[1], self.other)}
        return ships, LOCATIONS.index("north-east" if self.corner else "north")


def _from_side(power: Sequence[int], first: int) -> Power:
    a, b, c, d = (*power[first:], *power[:first])
    return a, b, c, d
