"""Ship interiors: boarding fought by minifigs on a deck plan, under the BrikWars infantry rules.

This is the only package that imports another game, and it does so through `brikwars.guest`.
"""

from wartable.games.brikwars import guest
from wartable.titles import StandingOrder

GUESTS = (guest.GAME,)
STANDING_ORDERS = (
    StandingOrder("crew", "Crews with no enemy aboard", (("consoles", "Work the consoles"),)),
    StandingOrder("unmanned", "What to give up for an unmanned console"),
    *guest.STANDING_ORDERS,
)
