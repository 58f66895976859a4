"""A machine's lasting faults, each with the number that a repair must beat (§ 7.2.6)."""

from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.belongings import item_of, take, unmark_item
from wartable.games.brikwars.hooks import trait_named
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.kerpow.antics import ReverseOnly, Smoke
from wartable.games.brikwars.kerpow.states import STUMP
from wartable.games.brikwars.kerpow.stumps import Destroyed, FallenOff, Ruined, name_of, remains_of
from wartable.games.brikwars.kerpow.systems import active_propulsion
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.limbs import Limp, Rigid
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.parts import ENGINE, PROPULSION

AT_HAND = 2
"""Inches from the machine within which a fallen part can be put back."""

_OF_MACHINES = (Smoke.name, ReverseOnly.name, states.BREACHED, states.OVERLOAD)
_OF_PARTS = (states.DISABLED, states.DAMAGED, Limp.name, Rigid.name)
_OF_STUMPS = (FallenOff.name, Ruined.name, Destroyed.name)


class Fault(NamedTuple):
    label: str
    number: int
    trait: str
    item: int = 0
    """The component, or the stump of one; 0 for the machine as a whole."""
    needs: Item | None = None
    """The part that must be at hand, or be replaced by a spare."""


def faults(battle: Battle, machine: str) -> list[Fault]:
    """All that can be mended. A destroyed weapon cannot, nor can what befell the driver."""
    hull = battle.things[machine]
    found = [
        Fault(trait_named(mark.trait).caption(battle, mark), mark.turns, mark.trait)
        for mark in hull.marks
        if mark.trait in _OF_MACHINES
    ]
    for item in hull.gear:
        part = remains_of(item) if item.kind == STUMP else item
        for mark in item.marks:
            if mark.trait in (*_OF_PARTS, *_OF_STUMPS) and mark.turns:
                label = f"{name_of(battle, part)}: {trait_named(mark.trait).caption(battle, mark)}"
                needs = part if mark.trait in (FallenOff.name, Destroyed.name) else None
                found.append(Fault(label, mark.turns, mark.trait, item.id, needs))
    return found


def part_at_hand(battle: Battle, machine: str, fault: Fault) -> str:
    """The thing that is the fallen part, or the unit that carries it; empty if it is not near."""
    for piece in battle.near(machine, AT_HAND) if fault.needs else ():
        thing = battle.things.get(piece)
        held = battle.units[piece].gear if piece in battle.units else (thing and thing.item,)
        if any(item and fault.needs and item.id == fault.needs.id for item in held):
            return piece
    return ""


def mend(battle: Battle, machine: str, fault: Fault, *, spare: bool = False) -> bool:
    """False, with nothing changed, if it needs a part that is not at hand and there is no `spare`.

    A part that was blown off goes back as damaged as it was, which is a fault of its own.
    """
    item = item_of(battle, machine, fault.item)
    if item is None:
        battle.unmark(machine, fault.trait)
    elif item.kind != STUMP:
        unmark_item(battle, machine, item, fault.trait)
    else:
        holder, part = part_at_hand(battle, machine, fault), remains_of(item)
        if holder in battle.units:
            take(battle, holder, part.id)
        elif holder:
            battle.remove(holder)
        elif fault.needs and not spare:
            return False
        _refit(
            battle, machine, item, replace(part, marks=()) if fault.needs and not holder else part
        )
    _engage(battle, machine)
    return True


def _refit(battle: Battle, machine: str, stump: Item, part: Item) -> None:
    if gear_of(battle.rules, part).group == PROPULSION:
        part = replace(part, held=False)
    gear = [part if each.id == stump.id else each for each in battle.things[machine].gear]
    battle.change(machine, gear=(*gear, *stump.contents[1:]))
    if part.kind == ENGINE:
        battle.unmark(machine, states.ENGINE_EJECTED)


def _engage(battle: Battle, machine: str) -> None:
    """A machine with no propulsion in use takes up the first that works."""
    profile = battle.profile(machine)
    systems = [item for item, _ in profile.having(PROPULSION)]
    if not active_propulsion(profile) and (sound := next(filter(states.works, systems), None)):
        gear = battle.things[machine].gear
        gear = tuple([replace(it, held=it == sound) if it in systems else it for it in gear])
        battle.change(machine, gear=gear)
