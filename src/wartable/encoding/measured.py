"""What the games on a measured table share: a row for each piece and each patch of terrain."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, ClassVar, NamedTuple

from wartable.encoding.describing import Named
from wartable.encoding.encoder import Sizes
from wartable.encoding.general import Choosing
from wartable.encoding.layout import Block, Field, Row, flags, one_hot
from wartable.engine import Game
from wartable.search.strategist import Bot
from wartable.tabletop import Point, Rectangle, direction

STANCES = ("mine", "ally", "enemy", "neutral")
_ROWS_AT_A_TIME = 16
_ROOM_TO_GROW = 1.25


class Figure(NamedTuple):
    stance: str
    """Empty for a piece that is gone, and only keeps its row."""
    at: Point
    facing: float
    radius: float
    row: Row
    """Of the game's `piece_fields`."""


class Area(NamedTuple):
    bounds: Rectangle
    row: Row
    """Of the game's `terrain_fields`."""


def stance(owner: int | None, seat: int | None, teams: Sequence[int]) -> str:
    """What a piece of `owner` is to `seat`. None and a negative number are nobody."""
    if owner is None or seat is None or owner < 0:
        return "neutral"
    return "mine" if owner == seat else "ally" if teams[owner] == teams[seat] else "enemy"


class Measured(Choosing):
    """Places are in inches from the table's north-west corner, and headings clockwise from east."""

    span: ClassVar[float]
    """The scale of lengths, unless the scenario's table is larger."""
    usual_pieces: ClassVar[int]
    usual_terrain: ClassVar[int]
    """The rows of those blocks, unless the scenario begins with nearly as many."""
    game_fields: ClassVar[tuple[Field, ...]]
    piece_fields: ClassVar[tuple[Field, ...]]
    terrain_fields: ClassVar[tuple[Field, ...]] = ()

    def __init__(self, start: Game, heuristic: Bot, sizes: Sizes) -> None:
        field = start.battlefield
        span = max(self.span, *self.table(field))
        pieces = sizes.pieces or _rows(self.usual_pieces, len(self.figures(field, 0)))
        terrain = _rows(self.usual_terrain, len(self.areas(field)))
        super().__init__(start, heuristic, sizes, span, pieces)
        game = (
            Field("table", "Its width and depth", span, 2),
            Field("omitted", "The pieces, and the patches of terrain, that have no row", 100, 2),
        )
        piece = (
            flags("stance", "Whose it is; all 0 in an empty row", STANCES),
            Field("at", "Its x and y", span, 2, signed=True),
            Field("facing", "The cosine and sine of its heading", 1, 2, signed=True),
            Field("radius", "Of its base", 12),
        )
        patch = (
            Field("present", "The row is in use"),
            Field("bounds", "Its left, top, right and bottom", span, 4, signed=True),
        )
        self.board_blocks = (
            Block("game", "Where the game stands", (*game, *self.game_fields)),
            Block("pieces", "A row for each piece", (*piece, *self.piece_fields), pieces),
            Block("terrain", "A row for each patch", (*patch, *self.terrain_fields), terrain),
        )

    def table(self, field: Any, /) -> Point:
        """Its width and depth."""
        raise NotImplementedError

    def standing(self, field: Any, seat: int, /) -> Row:
        """The values of `game_fields`."""
        raise NotImplementedError

    def figures(self, field: Any, seat: int, /) -> Mapping[str, Figure]:
        """By the id that answers use. If there are too many, the last are left out."""
        raise NotImplementedError

    def areas(self, field: Any, /) -> Sequence[Area]:
        raise NotImplementedError

    def board(self, field: Any, seat: int) -> Sequence[float]:
        game, pieces, terrain = self.board_blocks
        figures, areas = self.figures(field, seat), self.areas(field)
        omitted = max(0, len(figures) - pieces.rows), max(0, len(areas) - terrain.rows)
        head = {"table": self.table(field), "omitted": omitted, **self.standing(field, seat)}
        return (
            game.filled([head])
            + pieces.filled(map(_piece_row, figures.values()))
            + terrain.filled(map(_terrain_row, areas))
        )

    def named(self, field: Any, seat: int) -> Mapping[str, Named]:
        rows = self.board_blocks[1].rows
        return {
            name: Named(row if row <= rows else 0, figure.at, figure.stance == "mine")
            for row, (name, figure) in enumerate(self.figures(field, seat).items(), 1)
        }


def _rows(usual: int, at_the_start: int) -> int:
    return max(usual, _ROWS_AT_A_TIME * ceil(at_the_start * _ROOM_TO_GROW / _ROWS_AT_A_TIME))


def _piece_row(figure: Figure) -> Row:
    if not figure.stance:
        return {}
    return {
        "stance": one_hot(figure.stance, STANCES),
        "at": figure.at,
        "facing": direction(figure.facing),
        "radius": figure.radius,
        **figure.row,
    }


def _terrain_row(area: Area) -> Row:
    box = area.bounds
    return {"present": 1, "bounds": (box.left, box.top, box.right, box.bottom), **area.row}
