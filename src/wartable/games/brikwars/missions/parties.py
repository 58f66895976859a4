"""Pieces that wait off the table or have left it, and bringing them on at an edge."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from wartable.games.brikwars.army import parking, placing
from wartable.games.brikwars.army.crowds import Crowd
from wartable.games.brikwars.army.zones import lattice
from wartable.games.brikwars.crew.aboard import company, follow
from wartable.games.brikwars.gear.containers import hide_contents
from wartable.games.brikwars.hiding.detection import awaken, is_hiding
from wartable.games.brikwars.hiding.guises import dress
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.edges import INWARD
from wartable.games.brikwars.missions.records import Absence, Edge, Party
from wartable.games.brikwars.organization.forming import organize
from wartable.games.brikwars.pieces import RADIUS, Thing, Unit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.flaws import hide_flaws
from wartable.tabletop import Point, Polygon, Rectangle
from wartable.tabletop.measuring import rounded

_PITCH = 1.5
_DEPTH_COST = 8
"""It would rather spread this many inches along the edge than start one inch further in."""


def party_of(battle: Battle, seat: int, why: Absence, names: Collection[str]) -> Party:
    """As they stand. They are still on the table."""
    return Party(
        seat,
        why,
        tuple([(name, battle.units[name]) for name in names if name in battle.units]),
        tuple([(name, battle.things[name]) for name in names if name in battle.things]),
        tuple([name for name in names if _is_covert(battle, name)]),
    )


def _is_covert(battle: Battle, piece: str) -> bool:
    """A load is no secret once it is off the table, since it may score."""
    active = piece in battle.units or battle.things[piece].design
    return bool(active) and not battle.is_public(piece)


def with_company(battle: Battle, names: Iterable[str]) -> list[str]:
    return [each for name in names for each in (name, *company(battle, name))]


def send_off(battle: Battle, party: Party, names: Collection[str]) -> None:
    """At the muster: these pieces wait off the table, as a party that is empty so far."""
    awaken(battle)
    whole = party_of(battle, party.seat, party.why, names)
    covert = tuple([name for name in names if is_hiding(battle, name)])
    battle.away += (replace(party, units=whole.units, things=whole.things, covert=covert),)
    hold_back(battle, names)


def report_in(battle: Battle, party: Party) -> None:
    """One that was sent off at the muster has come on, and is made ready as the rest were."""
    for name in party.names:
        if name in battle.units or battle.things[name].design:
            for trait in battle.profile(name).traits[Trait.deployed]:
                trait.deployed(battle, name)
    organize(battle, party.seat)


def hold_back(battle: Battle, names: Collection[str]) -> None:
    """Before the battle, lift pieces off the table. No rule is told, so their bonds stay."""
    for name in names:
        battle.units.pop(name, None)
        battle.things.pop(name, None)
        battle.hidden.pop(name, None)
    battle.reshaped()


def parties(battle: Battle, why: Absence, seat: int | None = None) -> list[Party]:
    """What a player who has conceded had still to bring on never comes."""
    found = [it for it in battle.away if it.why == why and seat in (None, it.seat)]
    return [it for it in found if why == "withdrawn" or it.seat not in battle.conceded]


def strike_off(battle: Battle, party: Party) -> None:
    battle.away = tuple([each for each in battle.away if each != party])


def withdrawn(battle: Battle, seat: int | None = None) -> Iterator[tuple[str, Unit | Thing]]:
    """All that a seat, or anybody, has taken off the table: units, machines and loads."""
    for party in parties(battle, "withdrawn", seat):
        yield from party.units
        yield from party.things


def put_back(battle: Battle, party: Party) -> list[str]:
    """They are where they were. Returns those that are not aboard another."""
    battle.units |= dict(party.units)
    battle.things |= dict(party.things)
    battle.reshaped()
    return [name for name in party.names if not battle.carrier(name)]


def bring_on(battle: Battle, party: Party, edge: Edge, at: Point) -> None:
    """Along an edge, as near to a point of it as there is room."""
    others = [name for name in battle.units if not battle.carrier(name)]
    crowd, loose = Crowd(battle, party.seat, others, ranges=False), put_back(battle, party)
    machines = [name for name in loose if name in battle.things]
    spots, facing = _spots(battle.table, edge, at), INWARD[edge]
    for name in machines:
        parking.park(battle, name, parking.OFF_TABLE, 0)
    for name in machines:
        free = (it for it in spots if not parking.parking_fault(battle, name, it, facing, crowd))
        parking.park_as_usual(battle, name, next(free, spots[0]), facing)
    for name in loose:
        if name in battle.units:
            _stand(battle, name, spots, facing, crowd)
    for name in party.names:
        battle.activations.pop(name, None)


def _outline(table: Rectangle) -> Polygon:
    return Polygon(((0, 0), (table.right, 0), (table.right, table.bottom), (0, table.bottom)))


def spots_by(table: Rectangle, at: Point) -> list[Point]:
    """All over the table, the nearest first."""
    return sorted(lattice(_outline(table), _PITCH, RADIUS + 0.01), key=partial(math.dist, at))


def _spots(table: Rectangle, edge: Edge, at: Point) -> list[Point]:
    """All over the table, the best first. The first rank touches the edge."""
    spots = lattice(_outline(table), _PITCH, RADIUS + 0.01)
    depth = 1 if edge in ("north", "south") else 0
    spots.sort(key=lambda it: _DEPTH_COST * it[depth] + abs(it[1 - depth] - at[1 - depth]))
    if edge == "south":
        return [rounded((x, table.bottom - y)) for x, y in spots]
    return [rounded((table.right - x, y)) for x, y in spots] if edge == "east" else spots


def _stand(battle: Battle, unit: str, spots: list[Point], facing: float, crowd: Crowd) -> None:
    land, table, outline = battle.land, battle.table, _outline(battle.table)
    free = (it for it in spots if not crowd.fault(unit, 0, it))
    at = next((it for it in free if not placing.footing(land, outline, table, it)), spots[0])
    battle.change(unit, at=at, z=land.on_level(at), facing=facing, still=False)
    crowd.join(unit, at)
    follow(battle, unit)


def as_known(battle: Battle, party: Party, secret: Iterable[str], team: int | None) -> Party:
    """What another team knows of it, given the pieces that are secret. None is a spectator."""
    wings, unknown = battle.copy(), set(secret)
    wings.units = {name: it for name, it in party.units if name not in unknown}
    wings.things = {name: it for name, it in party.things if name not in unknown}
    for name in (*wings.units, *wings.things):
        marks = wings.piece(name).marks
        wings.change(name, marks=tuple([it for it in marks if it.of not in unknown]))
    dress(wings, None)
    hide_contents(wings, team)
    hide_flaws(wings, team)
    units, things = tuple(wings.units.items()), tuple(wings.things.items())
    return replace(party, units=units, things=things, covert=())


def conceal_parties(battle: Battle, seat: int | None) -> None:
    """Make those in a copy of a battle what a seat knows of them."""
    team = None if seat is None else battle.teams[seat]
    if battle.winners is None:
        battle.away = tuple(
            [
                it if battle.team(it.seat) == team else as_known(battle, it, it.covert, team)
                for it in battle.away
            ]
        )
