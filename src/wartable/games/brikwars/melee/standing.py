"""The questions of close combat that a player may settle in advance."""

from wartable.titles import StandingOrder

_STRIKE = (("strike", "Always"), ("hold", "Never"))

STANDING_ORDERS = (
    StandingOrder("counterattack", "Counterattacks", _STRIKE),
    StandingOrder("parting-blow", "Free blows at an enemy that breaks off", _STRIKE),
    StandingOrder("grab-back", "Grabbing back", (("grab", "Always"), ("hold", "Never"))),
    StandingOrder("disarm", "Disarming with a Trident", (("disarm", "Always"), ("stab", "Never"))),
)
