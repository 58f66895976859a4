"""The parameters of games on a measured table. Values are rounded once, as they are checked.

Each has a `default`, which must be legal and already rounded. It is where a form starts, the
first candidate, and what sampling falls back on in a region that is nearly full.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NoReturn, TypeGuard

from msgspec import Struct

from wartable.engine.base_param import Answer, BaseParam
from wartable.engine.errors import IllegalAnswer
from wartable.engine.names import quote, series
from wartable.tabletop import Point, Region, ahead, within_angle
from wartable.tabletop.measuring import FARTHEST, PLACES, rounded

_SUGGESTIONS = 8
_TRIES = 40


class Distance(BaseParam, frozen=True):
    """Inches, from `low` to `high`. It may be left out when those are equal."""

    low: float
    high: float
    default: float

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name, self.low if self.low == self.high else None)
        if not _is_number(value) or not self.low <= value <= self.high:
            self.refuse(value)
        clean[self.name] = self._rounded(value)

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = self._rounded(self.low + rng.random() * (self.high - self.low))

    def extend(self, answer: Answer) -> Iterator[Answer]:
        lengths = (self.default, self.high, (self.low + self.high) / 2, self.low)
        return ({**answer, self.name: each} for each in dict.fromkeys(map(self._rounded, lengths)))

    def legal(self) -> str:
        return f"a distance from {self.low:g} to {self.high:g} inches"

    def _rounded(self, value: float) -> float:
        return float(min(self.high, max(self.low, round(value, PLACES))))


class Berth(Struct, frozen=True):
    """A base of `radius` that is put down `reach` from `origin`, and must then be in `region`."""

    origin: Point
    reach: float
    radius: float
    region: Region


class Heading(BaseParam, frozen=True):
    """Degrees clockwise from east, no more than `spread` either side of `default`.

    With a `berth`, it says where round another base a piece goes, and must leave room for it.
    """

    default: float
    spread: float = 180
    berth: Berth | None = None

    def allows(self, heading: float) -> bool:
        berth = self.berth
        return within_angle(heading, self.default, self.spread) and (
            berth is None
            or berth.region.admits(ahead(berth.origin, heading, berth.reach), berth.radius)
        )

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name)
        if not _is_number(value) or not self.allows(heading := _heading(value)):
            self.refuse(value)
        clean[self.name] = heading

    def sample(self, rng: Random, answer: Answer) -> None:
        for _ in range(_TRIES):
            heading = _heading(self.default + (2 * rng.random() - 1) * self.spread)
            if self.allows(heading):
                break
        else:
            heading = self.default
        answer[self.name] = heading

    def extend(self, answer: Answer) -> Iterator[Answer]:
        turns = (self.spread * quarters / 4 for quarters in (0, 1, -1, 2, -2, 3, -3, 4, -4))
        headings = dict.fromkeys(_heading(self.default + turn) for turn in turns)
        return ({**answer, self.name: each} for each in headings if self.allows(each))

    def settle(self, answer: Answer) -> bool:
        answer[self.name] = self.default
        return self.spread == 0

    def legal(self) -> str:
        wanted = "a heading in degrees clockwise from east"
        if self.spread < 180:
            wanted += f", within {self.spread:g} of {self.default:g}"
        return f"{wanted}, where there is room (such as {self.default:g})" if self.berth else wanted


class Place(BaseParam, frozen=True):
    """`[x, y]`: the centre of a base of `radius` that lies in `region`."""

    region: Region
    radius: float
    default: Point

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name)
        centre = _point(value)
        if centre is None:
            self.refuse(value)
        if fault := self.region.fault(centre, self.radius):
            message = f"{self.name!r} cannot be {quote(value)}, as {fault}: give {self.legal()}."
            raise IllegalAnswer(self.rule, message)
        clean[self.name] = list(centre)

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = list(self.region.sample(rng, self.radius) or self.default)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return _suggested(self, answer, list(self.default))

    def settle(self, answer: Answer) -> bool:
        return False

    def legal(self) -> str:
        return f"a point [x, y] in inches, such as [{self.default[0]:g}, {self.default[1]:g}]"


class Piece(Struct, frozen=True):
    """One base of a Deployment, with its default place and facing."""

    label: str
    radius: float
    at: Point
    facing: float


class Deployment(BaseParam, frozen=True):
    """`[{"at": [x, y], "facing": degrees}, ...]` for all of `pieces`: in `region`, and apart."""

    pieces: tuple[Piece, ...]
    region: Region

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        rows = given.get(self.name)
        if not isinstance(rows, list | tuple) or len(rows) != len(self.pieces):
            self.refuse(rows)
        region, placed = self.region, []
        for piece, row in zip(self.pieces, rows, strict=True):
            if not isinstance(row, dict) or row.keys() != {"at", "facing"}:
                self.refuse(rows)
            centre = _point(row["at"])
            if centre is None or not _is_number(row["facing"]):
                self.refuse(rows)
            if fault := region.fault(centre, piece.radius):
                self._refuse_piece(piece, centre, fault)
            region = region.without(centre, piece.radius)
            placed.append({"at": list(centre), "facing": _heading(row["facing"])})
        clean[self.name] = placed

    def sample(self, rng: Random, answer: Answer) -> None:
        region, placed = self.region, []
        for piece in self.pieces:
            centre = region.sample(rng, piece.radius)
            if centre is None:
                answer[self.name] = self._default()
                return
            region = region.without(centre, piece.radius)
            placed.append({"at": list(centre), "facing": _heading(rng.random() * 360)})
        answer[self.name] = placed

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return _suggested(self, answer, self._default())

    def settle(self, answer: Answer) -> bool:
        return False

    def legal(self) -> str:
        names = series(piece.label for piece in self.pieces)
        return f"a list with {{'at': [x, y], 'facing': degrees}} for each of {names}"

    def _default(self) -> list[Answer]:
        return [{"at": list(piece.at), "facing": piece.facing} for piece in self.pieces]

    def _refuse_piece(self, piece: Piece, centre: Point, fault: str) -> NoReturn:
        place = f"[{centre[0]:g}, {centre[1]:g}]"
        raise IllegalAnswer(self.rule, f"{piece.label} cannot stand at {place}, as {fault}.")


def _suggested(param: BaseParam, answer: Answer, default: object) -> Iterator[Answer]:
    yield {**answer, param.name: default}
    rng = Random(0)
    for _ in range(_SUGGESTIONS):
        suggestion = dict(answer)
        param.sample(rng, suggestion)
        yield suggestion


def _is_number(value: object) -> TypeGuard[float]:
    """NaN fails the comparison too."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= FARTHEST


def _heading(degrees: float) -> float:
    return round(degrees % 360, PLACES) % 360.0


def _point(value: object) -> Point | None:
    if isinstance(value, list | tuple) and len(value) == 2 and all(map(_is_number, value)):
        return rounded((float(value[0]), float(value[1])))
    return None
