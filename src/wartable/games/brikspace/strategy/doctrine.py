"""The weights by which the admiral compares orders. `tools/tuning/brikspace.py` writes them."""

from pathlib import Path

from msgspec import Struct, toml

DOCTRINE = Path(__file__).with_name("doctrine.toml")


class Doctrine(Struct, frozen=True):
    """Each is positive. Costs are in the points of `prices`, where a new cruiser is about 18."""

    caution: float
    """What the enemy's fire counts for, beside the same fire of one's own."""
    doubt: float
    """How much worse than its best a reply may be, and still be expected of the enemy."""
    lock: float
    """The share of the enemy's future locks that will hold."""
    prospect: float
    """What next turn's likely fire counts for."""
    exposure: float
    """What the enemy's fire in the turn after that counts for."""
    pull: float
    """The cost of an inch beyond the range at which a ship fights best."""
    haste: float
    """The cost of an inch of braking distance."""
    huddle: float
    """The cost of drifting out of reach of a friendly shield."""
    defence: float
    """What the harm that an ability would prevent counts for."""
    patience: float
    """What a response next turn counts for, beside a shot now."""
    parts: float
    """What a destroyed component counts for."""
    ramming: float
    """What the harm taken in a collision counts for, beside the harm done."""


def standing_doctrine() -> Doctrine:
    return toml.decode(DOCTRINE.read_bytes(), type=Doctrine)
