"""The questions of this topic that a player may settle in advance."""

from wartable.titles import StandingOrder

STANDING_ORDERS = (
    StandingOrder("catch", "Catching what is thrown", (("catch", "Always"), ("pass", "Never"))),
    StandingOrder("bounce", "Bouncing a Chakram", (("catch", "Catch it if possible"),)),
)
