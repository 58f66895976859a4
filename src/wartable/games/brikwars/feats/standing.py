"""The question about feats that a player may settle in advance."""

from wartable.titles import StandingOrder

STANDING_ORDERS = (
    StandingOrder("feat", "Objecting to feats", (("object", "Always"), ("allow", "Never"))),
)
