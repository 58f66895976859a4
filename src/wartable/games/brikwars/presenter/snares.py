"""Traps, lairs and devices: which have a picture, and the ground that each watches."""

from collections.abc import Iterator

from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.aennri import hiding_places, traps, triggers
from wartable.games.brikwars.civilizations.rios import security, sensors
from wartable.games.brikwars.hiding.camouflage import is_camouflaged
from wartable.games.brikwars.hiding.snares import SNARES
from wartable.games.brikwars.state import Battle
from wartable.scene import Node, table

PICTURED = (
    *("trap-spikes", "trap-pit", "trap-charge", "trap-gun", "trap-rig", hiding_places.KIND),
    *("camera", "beam", "lock", "laser-sensor", "transponder", "documents"),
)
"""Kinds of thing."""

_GAZE = 6
"""The inches of a camera's cone that are drawn."""


def state(battle: Battle, piece: str) -> str:
    """A style for a thing or for terrain."""
    if SNARES not in battle.themes:
        return ""
    spent = piece in traps.traps(battle) and not traps.is_set(battle, piece)
    if spent or security.is_defeated(battle, piece):
        return "spent"
    return "camouflaged" * is_camouflaged(battle, building_of(battle, piece) or piece)


def is_captioned(battle: Battle, piece: str) -> bool:
    """Whether a piece that is hiding says so in a word. What is camouflaged is only faded."""
    return not is_camouflaged(battle, building_of(battle, piece) or piece)


def reaches(battle: Battle) -> Iterator[Node]:
    for name, thing in battle.things.items() if SNARES in battle.themes else ():
        if battle.table.holds(thing.at) and thing.marks:
            yield from _reach(battle, name)


def _reach(battle: Battle, name: str) -> Iterator[Node]:
    rules, thing = battle.rules, battle.things[name]
    if thing.kind.startswith("trap-") and traps.is_set(battle, name):
        disc, trigger = triggers.strike_disc(rules, thing), triggers.trigger_of(rules, thing)
        yield table.ring(thing.at, disc.radius, "strike-disc")
        if not trigger.radius:
            yield table.line((trigger.start, trigger.end), "tripwire")
        elif trigger != disc:
            yield table.ring(trigger.start, trigger.radius, "tripwire")
        if trigger != disc:
            yield table.line((thing.at, trigger.start), "linkage")
    elif thing.kind == sensors.KIND:
        yield table.ring(thing.at, rules.civ_rios.sensor.reach, "linkage")
    elif name in security.working(battle, security.BEAM):
        yield table.line(security.beam_of(thing)[:2], "laser-beam")
    elif name in security.working(battle, security.CAMERA):
        arc = 2 * rules.specialty.stealth.arc
        yield table.sector(thing.at, thing.facing, arc, _GAZE, f"arc seat-{thing.seat}")
