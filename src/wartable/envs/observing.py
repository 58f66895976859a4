"""From an encoder's values to an observation, and back."""

from array import array

import numpy as np
from numpy.typing import NDArray

from wartable.encoding import Encoder, Offer, Sizes
from wartable.engine import BadInput, Game
from wartable.library import title_for
from wartable.titles.scenario import TABLE

Vector = NDArray[np.float32]


class Observer:
    """For all the games that begin like `start`."""

    def __init__(self, start: Game, sizes: Sizes) -> None:
        if start.setup.mode == TABLE:
            raise BadInput("A real table has no environment, since only its players can see it.")
        title = title_for(start.setup)
        self.encoder: Encoder = title.encoder(start, title.heuristic, sizes)
        self.idle = self.encoder.idle()
        blocks = (*self.encoder.board_blocks, *self.encoder.offer_blocks)
        self.blocks = [block for block in blocks if block.rows]
        fields = [field for block in self.blocks for field in block.columns * block.rows]
        self.scales: Vector = np.array([field.scale for field in fields], np.float32)
        self.low: Vector = np.array([-field.signed for field in fields], np.float32)
        self.high: Vector = np.ones_like(self.low)

    def observe(self, game: Game, seat: int, offer: Offer) -> Vector:
        field = game.battlefield
        known = field.known_to(seat) if field.has_secrets else field
        values = array("f", self.encoder.board(known, seat)) + offer.values
        vector: Vector = np.frombuffer(values, np.float32) / self.scales
        return vector.clip(self.low, self.high) if self.encoder.needs_clipping else vector

    def split(self, vector: Vector) -> dict[str, Vector]:
        """Each block as a view, with a row for each of its rows."""
        ends = np.cumsum([block.size for block in self.blocks])
        parts = zip(self.blocks, np.split(vector, ends[:-1]), strict=True)
        return {block.name: part.reshape(-1, len(block.columns)) for block, part in parts}

    def unpack(self, vector: Vector) -> dict[str, dict[str, Vector]]:
        """By block and field, in the game's own units, each with the shape (rows, width)."""
        tables = self.split(np.round(vector * self.scales, 3))
        return {
            block.name: {name: tables[block.name][:, at] for name, at in block.places.items()}
            for block in self.blocks
        }

    def describe(self) -> str:
        """Every block and field, as Markdown."""
        lines = []
        for block in self.blocks:
            lines += [
                f"`{block.name}`, {block.rows} × {len(block.columns)}. {block.meaning}.\n",
                "| Field | Width | Scale | Meaning |\n|---|---|---|---|",
                *(f"| `{f.name}` | {f.width} | {f.scale:g} | {f.meaning} |" for f in block.fields),
                "",
            ]
        return "\n".join(lines)


def payoffs(game: Game) -> list[float]:
    """By seat: 1 for a win, -1 for a loss, and 0 for a draw or until the end."""
    winners = game.winners
    seats = range(len(game.setup.seats))
    return [(1.0 if seat in winners else -1.0) if winners else 0.0 for seat in seats]
