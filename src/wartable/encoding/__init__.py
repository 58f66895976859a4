"""A game as numbers, for programs that learn. It knows no game, and needs no learning library."""

from wartable.encoding.encoder import Draft, Encoder, Offer, Sizes
from wartable.encoding.general import General
from wartable.encoding.layout import Block, Field, Row, code, coded, flags, one_hot
from wartable.encoding.measured import Area, Figure, Measured, stance
from wartable.encoding.numbered import Numbered

__all__ = [
    "Area",
    "Block",
    "Draft",
    "Encoder",
    "Field",
    "Figure",
    "General",
    "Measured",
    "Numbered",
    "Offer",
    "Row",
    "Sizes",
    "code",
    "coded",
    "flags",
    "one_hot",
    "stance",
]
