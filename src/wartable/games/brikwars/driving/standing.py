"""The questions of this topic that a player may settle in advance."""

from wartable.titles import StandingOrder

STANDING_ORDERS = (
    StandingOrder("steer", "Steering after a skid", (("straight", "Ride it out"),)),
    StandingOrder("rollover", "Jumping from a rollover", (("jump", "Always"), ("stay", "Never"))),
)
