"""The weights by which the admiral compares orders. `tools/tuning/brikspace.py` writes them."""

from pathlib import Path

from msgspec import Struct, toml
from msgspec.structs import replace

from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.victory import strengths

DOCTRINE = Path(__file__).with_name("doctrine.toml")

_LONG_GAME = 30
"""Rounds, after which a side that is not ahead is at its boldest even if there is no limit."""
_LEAST_CARE = 0.2
_MOST_PULL = 0.2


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


def as_time_runs_out(doctrine: Doctrine, battle: Battle, seat: int) -> Doctrine:
    """A side that would not win on hit points grows bolder, so that it never sits out a loss."""
    hulls = strengths(battle)
    ours = hulls.pop(battle.sides[seat], 0)
    if ours > max(hulls.values(), default=0):
        return doctrine
    rounds = min(_LONG_GAME, battle.rules.victory.round_limit or _LONG_GAME)
    urgency = min(1, battle.round / rounds) ** 2
    care = 1 - (1 - _LEAST_CARE) * urgency
    return replace(
        doctrine,
        caution=doctrine.caution * care,
        exposure=doctrine.exposure * care,
        defence=doctrine.defence * care,
        pull=doctrine.pull + (_MOST_PULL - doctrine.pull) * urgency,
    )
