"""The questions of ranged combat that a player may settle in advance."""

from wartable.titles import StandingOrder

STANDING_ORDERS = (
    StandingOrder("opportunity", "Opportunity Fire", (("all", "Always"), ("hold", "Never"))),
    StandingOrder("near-miss", "Where a miss lands", (("ground", "On the safest ground"),)),
    StandingOrder(
        "small-target", "Doubting a hit on a small target", (("roll", "Always"), ("pass", "Never"))
    ),
)
