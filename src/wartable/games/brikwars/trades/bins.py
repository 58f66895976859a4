"""Bins of spare parts, on Recovery Vehicles and in Recovery Bays (§ 7.2.6)."""

from collections.abc import Iterator

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import change_item
from wartable.games.brikwars.buildings.structure import whereabouts
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.pieces import NOBODY, Item
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import within

VEHICLE_RULE = "brikwars.specialty.recovery-vehicle"
BAY_RULE = "brikwars.specialty.recovery-bay"
VEHICLE, BAY = "recovery-vehicle", "recovery-bay"
"""Kinds of component, whose `contents` are the spares."""
GROUP = "recovery"
"""Of both. It is also the theme that they bring in."""


def bin_of(battle: Battle, machine: str) -> Item | None:
    thing = battle.things.get(machine)
    return next((it for it in thing.gear if it.kind in (VEHICLE, BAY)), None) if thing else None


def room_in(rules: Rules, parts_bin: Item) -> int:
    table = rules.specialty
    most = table.recovery_bay.spares if parts_bin.kind == BAY else table.recovery_vehicle.spares
    return max(0, most - len(parts_bin.contents))


def stock(battle: Battle, machine: str, parts: tuple[Item, ...]) -> None:
    """Its bin now holds just these."""
    parts_bin = bin_of(battle, machine)
    assert parts_bin
    change_item(battle, machine, parts_bin.id, contents=parts)


def bins_serving(battle: Battle, unit: str, job: str) -> list[str]:
    """The machines, other than an enemy's, whose spares are at hand for work on a piece."""
    teams = NOBODY, battle.team(battle.units[unit].seat)
    return [
        name
        for name, thing in battle.things.items()
        if thing.gear and bin_of(battle, name) and battle.team(thing.seat) in teams
        if _serves(battle, name, job)
    ]


def bay_dice(battle: Battle, unit: str, job: str) -> tuple[int, ...]:
    """What a Recovery Bay adds to a roll."""
    bins = [bin_of(battle, name) for name in bins_serving(battle, unit, job)]
    housed = any(each and each.kind == BAY for each in bins)
    return (battle.rules.specialty.recovery_bay.die,) if housed else ()


def _serves(battle: Battle, machine: str, job: str) -> bool:
    """A Bay takes up its whole story, and does not serve through a wall."""
    near, parts_bin = within(battle.gap(machine, job), AT_HAND), bin_of(battle, machine)
    if parts_bin is None or parts_bin.kind != BAY:
        return near
    place = whereabouts(battle, job)
    indoors = place is not None and place == whereabouts(battle, machine)
    return indoors or (near and not any(it in battle.terrain for it in battle.cover(machine, job)))


class Recovery(Trait):
    name = GROUP
    rule = VEHICLE_RULE
    gear = (GROUP,)

    def components(self, rules: Rules) -> Iterator[Gear]:
        vehicle, bay = rules.specialty.recovery_vehicle, rules.specialty.recovery_bay
        row = Row(tl=0, cp=vehicle.cp, mp=vehicle.mp)
        yield component(VEHICLE, "Recovery Gear", GROUP, VEHICLE_RULE, row)
        yield component(BAY, "Recovery Bay", GROUP, BAY_RULE, Row(tl=0, cp=bay.cp))

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(GROUP)

    def harnesses(self, battle: Battle, machine: str, trailer: str) -> bool:
        """`brikwars.specialty.recovery-tow`: a wreck is a vehicle that cannot drive itself."""
        drive = battle.profile(trailer).drive
        sound = any(works(item) for item, _ in battle.profile(machine).having(GROUP))
        return sound and drive is not None and not (drive.driven and drive.accelerates)
