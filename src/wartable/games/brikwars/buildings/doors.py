"""Opening and shutting doors (`brikwars.action.minor`)."""

from wartable.engine import Answer, Cue, Option, Refusal, Steps
from wartable.games.brikwars.buildings.structure import THEME, building_of, whereabouts
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within
from wartable.tabletop.solids import between

MINOR = "brikwars.action.minor"
ACCESS = "brikwars.building.access"
_AJAR = 0.05
"""Inches. A door shuts past whatever reaches no further than this into its way."""


def is_open(battle: Battle, door: str) -> bool:
    return battle.terrain[door].role == "doorway"


def set_door(battle: Battle, door: str, *, opened: bool) -> None:
    """Whether it may be worked, and whether something is in its way, is the caller's affair."""
    battle.change(door, role="doorway" if opened else "door")
    battle.reshaped()


def in_doorway(battle: Battle, door: str) -> str:
    """What keeps a door from shutting, if anything does."""
    frame = battle.body(door)
    assert frame.solid
    for name in battle.near(door, 0):
        body = battle.body(name)
        large = name in battle.units or (name in battle.things and battle.things[name].blocks)
        if large and not within(frame.top, body.z) and not within(body.top, frame.z):
            clear = frame.solid.distance(body.at) > body.radius - _AJAR
            if not between(body, frame) if body.solid else not clear:
                return name
    return ""


def door_fault(battle: Battle, unit: str, door: str) -> Refusal | None:
    """Why a unit that is at a door cannot work it."""
    if is_open(battle, door) and (name := in_doorway(battle, door)):
        return Refusal(ACCESS, f"{battle.label(name)} is in the doorway.")
    for trait in battle.profile(door).traits[Trait.bars_door]:
        if refusal := trait.bars_door(battle, unit, door):
            return refusal
    return None


def doors_at(battle: Battle, unit: str) -> list[str]:
    """Those of its own story that it touches."""
    body = battle.body(unit)
    return [
        name
        for name, each in battle.terrain.items()
        if each.role in ("door", "doorway") and each.base < body.top
        if not within(each.height, body.z) and battle.touching(unit, name)
    ]


class WorkDoor(Order):
    name = "door"
    label = "Open or shut a door"
    rule = MINOR
    takes = "an inch"
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        faults = {door: door_fault(battle, unit, door) for door in doors_at(battle, unit)}
        options = [
            Option(door, f"{'Shut' if is_open(battle, door) else 'Open'} {battle.label(door)}")
            for door, fault in faults.items()
            if not fault
        ]
        return pick("door", "Door", MINOR, options) or next(iter(faults.values()), None)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        door = answer["door"]
        opened = not is_open(battle, door)
        set_door(battle, door, opened=opened)
        text = f"{battle.label(unit)} {'flings open' if opened else 'slams'} {battle.label(door)}."
        cue = Cue("pulse", door, style="door", text="Creak!" if opened else "Slam!")
        battle.log(MINOR, text, battle.roller(unit), cue=cue)
        return ()


class Doors(Trait):
    name = "doors"
    rule = ACCESS
    universal = True
    theme = THEME
    orders = (WorkDoor(),)

    def bars_door(self, battle: Battle, unit: str, door: str) -> Refusal | None:
        """An army's doors are bolted against enemies who are not yet inside."""
        building = building_of(battle, door)
        owner = battle.things[building].seat if building else NOBODY
        if is_open(battle, door) or owner == NOBODY:
            return None
        inside = whereabouts(battle, unit)
        if battle.team(owner) == battle.team(battle.units[unit].seat) or (
            inside and inside.building == building
        ):
            return None
        return Refusal(ACCESS, f"{battle.label(door)} is bolted from inside. Break it down!")
