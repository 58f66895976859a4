"""A moment as a row of small numbers, packed so that NumPy can read thousands at once."""

from functools import lru_cache
from struct import Struct as Packing

from msgspec.structs import replace

from wartable.games.cosmoforce.damage import endurance
from wartable.games.cosmoforce.risks import repaired
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.strategy.moment import Moment
from wartable.games.cosmoforce.tables import Rules, System
from wartable.games.cosmoforce.weapons import WEAPONS

STAGES = ("now", "next", "mended")
"""As the ship is, after the repairs in hand, and with every possible repair made."""
_COUNTED: tuple[System, ...] = ("dissipator", "habitat", *WEAPONS)
_HULL = (
    *(f"{name} {stage}" for stage in STAGES for name in ("thrust", *_COUNTED)),
    *("size", "mass", "working", "endurance", "endurance next", "spare", "armor", "repairable"),
    "repairing",
)
SHIP = (*_HULL, "speed", "heat", "standby", "hurt", "damage owed", "harm owed")
TURN = ("mover", "phase", "actions", "rounds", "last", *WEAPONS)
"""A row has SHIP for the mover, SHIP for the other, and then TURN, with the weapons fired."""

_pack_hull = Packing(f"{len(_HULL)}h").pack
_pack_rest = Packing(f"{len(SHIP) - len(_HULL)}h").pack
_pack_turn = Packing(f"{len(TURN)}h").pack


def packed(rules: Rules, moments: list[Moment]) -> bytes:
    pieces = []
    for moment in moments:
        mover = moment.mover
        for ship in (moment.ships[mover], moment.ships[1 - mover]):
            pieces.append(_hull(rules, ship))
            pieces.append(
                _pack_rest(
                    ship.speed, ship.heat, ship.standby, ship.hurt, ship.damage_owed, ship.harm_owed
                )
            )
        pieces.append(
            _turn(mover, moment.phase, moment.actions, moment.rounds, moment.last, moment.fired)
        )
    return b"".join(pieces)


@lru_cache(maxsize=1024)
def _turn(
    mover: int, phase: int, actions: int, rounds: int, last: bool, fired: tuple[System, ...]
) -> bytes:
    return _pack_turn(mover, phase, actions, rounds, last, *(each in fired for each in WEAPONS))


_MOST_HULLS = 20_000
_hulls: dict[object, bytes] = {}


def _hull(rules: Rules, ship: Ship) -> bytes:
    """Cached by hand, since hashing a whole roster would take longer than the rest of a search."""
    key = (rules, ship.systems, ship.size, ship.marks, ship.repairing)
    if (figures := _hulls.get(key)) is None:
        if len(_hulls) > _MOST_HULLS:
            _hulls.clear()
        figures = _hulls[key] = _pack_hull(*_surveyed(rules, ship))
    return figures


def _surveyed(rules: Rules, ship: Ship) -> list[int]:
    soon, rooms = (
        repaired(rules, ship),
        [n - m for n, m in zip(ship.boxes, ship.marks, strict=True)],
    )
    whole = tuple([each for each, room in zip(ship.systems, rooms, strict=True) if room])
    thrust = sum([each * whole.count(system) for system, each in rules.build.thrust.items()])
    figures = []
    for each in (ship, soon, replace(ship, working=whole, thrust=thrust)):
        figures += [each.thrust, *map(each.working.count, _COUNTED)]
    armor = spare = repairable = 0
    for system, marks, room in zip(ship.systems, soon.marks, rooms, strict=True):
        if system == "armor":
            armor += room
        elif marks and room:
            repairable += 1
            spare += room
    lasting = endurance(rules, ship)
    return [
        *figures,
        *(ship.size, ship.mass, len(ship.working)),
        *(lasting, lasting if soon is ship else endurance(rules, soon)),
        *(armor + spare, armor, repairable, len(ship.repairing)),
    ]
