"""The questions of a Ker-Pow roll that a player may settle in advance."""

from wartable.titles import StandingOrder

STANDING_ORDERS = (
    StandingOrder("ker-pow-spot", "A hit on a machine", (("vehicle", "Always the Vehicle table"),)),
    StandingOrder("weapon-landing", "Where a lost weapon lands", (("drop", "Beside its mount"),)),
)
