"""A scenario's `[start]`: the terrain, the teams, and whatever is already on the table."""

import math

from msgspec.structs import replace

from wartable.engine import Setup
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.buildings.siting import erect_all, site_faults
from wartable.games.brikwars.field.layout import GEAR, Loose, Placing, Side, Start
from wartable.games.brikwars.field.reading import StartReader
from wartable.games.brikwars.field.soundness import faults_of
from wartable.games.brikwars.folk.bystanders import add_bystander, are_free, bystander_faults
from wartable.games.brikwars.hazards.fire import soak
from wartable.games.brikwars.pieces import BRIK, Feature, Ground, Item, Mark, Thing
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Polygon, Rectangle

__all__ = ["Placing", "Side", "Start", "lay_out", "read_start", "thing_of"]

_STEPPED_OVER = 2
"""Brix (`brikwars.move.obstacles`). A taller object stands in the way."""


def read_start(setup: Setup, rules: Rules) -> Start:
    """BadInput lists all its faults."""
    reader, seats = (
        StartReader(f"The start of scenario {setup.scenario!r}", rules),
        len(setup.seats),
    )
    start, size = reader.start(setup.start), rules.setup.table
    setting = start, Rectangle(0, 0, size.width, size.depth), seats, reader.unread
    for fault in (*faults_of(*setting), *site_faults(rules, *setting)):
        reader.fault(*fault)
    for number, person in enumerate(start.civilians, 1):
        place = f"civilian {number}"
        for cause in () if place in reader.unread else bystander_faults(rules, person):
            reader.fault(place, cause)
    if reader.faults:
        raise reader.refusal()
    return replace(start, teams=start.teams or tuple(range(seats)))


def lay_out(battle: Battle, start: Start) -> None:
    """Terrain is `g1`, `g2`..., wall segments are `w1`, `w2`... and objects `o1`, `o2`...

    Buildings are `H1`, `H2`..., or `AH1`... if they are a player's.

    Stretches of track are `k1`, `k2`...
    `brikwars.setup.terrain`, `brikwars.setup.walls`, in inches by `brikwars.setup.units`.
    """
    battle.order = tuple([player - 1 for player in start.order])
    for number, area in enumerate(start.terrain, 1):
        figures = area.height * BRIK, _av(area.armor), area.flags, area.downhill, area.depth * BRIK
        _put(battle, Feature(area.name, Polygon(area.corners), *figures), f"g{number}", area.fuel)
    segments = [(wall, outline) for wall in start.walls for outline in wall.segments()]
    for number, (wall, outline) in enumerate(segments, 1):
        flags: tuple[Ground, ...] = ("wall", "nailed")
        flags += ("flammable",) if wall.flammable else ()
        figures = wall.height * BRIK, _av(wall.armor), flags, 0, 0
        _put(battle, Feature(f"{wall.name} {number}", outline, *figures), f"w{number}", wall.fuel)
    stretches = [(track, outline) for track in start.tracks for outline in track.segments()]
    for number, (track, outline) in enumerate(stretches, 1):
        battle.add(Feature(track.name, outline, flags=("track",)), f"k{number}")
    erect_all(battle, start)
    ground = battle.land
    stacked: list[Thing] = []
    for number, each in enumerate(start.objects, 1):
        tops = [t.z + t.height for t in stacked if math.dist(t.at, each.at) < t.radius]
        thing = thing_of(battle, each, max([ground.on_level(each.at), *tops]))
        _put(battle, thing, f"o{number}", each.fuel)
        stacked += [thing] * thing.blocks
    for person in start.civilians if are_free(battle.rules) else ():
        add_bystander(battle, person)


def _put(battle: Battle, piece: Feature | Thing, name: str, fuel: str) -> None:
    battle.add(piece, name)
    if fuel:
        soak(battle, name, fuel)


def thing_of(battle: Battle, loose: Loose, z: float) -> Thing:
    usual = armory(battle.rules)[loose.item].name if loose.kind == GEAR else loose.kind
    return Thing(
        loose.kind,
        loose.name or usual[0].upper() + usual[1:].replace("-", " "),
        loose.at,
        z,
        loose.radius,
        loose.height * BRIK,
        loose.mass,
        _av(loose.armor),
        loose.flammable,
        blocks=loose.height > _STEPPED_OVER,
        item=Item(battle.next_number(), loose.item) if loose.item else None,
        marks=tuple(map(Mark, loose.traits)),
    )


def _av(armor: str) -> Rating | None:
    return rating(armor) if armor else None
