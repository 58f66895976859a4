"""A wire or a net across a strip (§ 4.2)."""

from collections.abc import Iterator

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.physics.sliding import KERB
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import ahead, within
from wartable.tabletop.measuring import distance_to_segment

RULE = "brikwars.flyer.arrester"
ARRESTER = "arrester"


def arrester_ahead(battle: Battle, machine: str, length: float, floor: float) -> str:
    """One that a flyer would cross in a run of this length at the height `floor`."""
    hull = battle.things[machine]
    end = ahead(hull.at, hull.facing, length)
    for name, thing in battle.things.items():
        sound = not thing.design and any(it.kind == ARRESTER and works(it) for it in thing.gear)
        if sound and abs(thing.z - floor) <= KERB:
            aside = distance_to_segment(thing.at, hull.at, end)
            if within(aside, hull.hull.beam + thing.radius):
                return name
    return ""


def arresters(battle: Battle) -> list[str]:
    things = battle.things.items()
    return [name for name, thing in things if any(it.kind == ARRESTER for it in thing.gear)]


class Arrester(Trait):
    name = ARRESTER
    rule = RULE

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(ARRESTER, "Arrester", ARRESTER, RULE, Row(tl=0, cp=rules.flyer.arrester.cp))
