"""The question about neutrals, which a player may settle in advance."""

from wartable.titles import StandingOrder

STANDING_ORDERS = (
    StandingOrder("civilians", "Civilians dealt to you", (("leave", "Leave them be"),)),
)
