"""The Subsystem Ker-Pow table, which affects only the component that was struck (§ 4.3)."""

from wartable.engine import Option, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.kerpow.conditions import (
    GAINS,
    UPGRADE,
    Afflict,
    Improve,
    repair_number,
)
from wartable.games.brikwars.kerpow.explosives import Fuse
from wartable.games.brikwars.kerpow.results import Chart, Penetration, Result, pick
from wartable.games.brikwars.kerpow.states import (
    BREACHED,
    DAMAGED,
    DISABLED,
    Upgrade,
    halved,
    works,
)
from wartable.games.brikwars.kerpow.stumps import Detach, Sever, Shatter
from wartable.games.brikwars.kerpow.systems import AXLE, TABLE, Cope
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.limbs import EXTREMITY, LIMB
from wartable.games.brikwars.siege.stock import BLADE, BOMB, DEVICE, SHIELD, is_explosive, is_weapon
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, PROPULSION

_MOVING: tuple[Upgrade, ...] = ("speed", "turning")
_MENUS: dict[str, tuple[Upgrade, ...]] = {
    CONTROLS: ("targeting",),
    ENGINE: ("speed",),
    PROPULSION: _MOVING,
    AXLE: _MOVING,
}
_RUNNING_GEAR = ("improved-handling", "improved-acceleration")
_TIED = {
    ENGINE: ("increased-top-speed", "high-torque"),
    PROPULSION: _RUNNING_GEAR,
    AXLE: _RUNNING_GEAR,
}
_HALVABLE = (*_MENUS, LIMB, EXTREMITY, SHIELD, DEVICE)


def _menu(battle: Battle, hit: Penetration) -> tuple[Upgrade, ...]:
    if (item := hit.part(battle)) is None:
        return ()
    gear = gear_of(battle.rules, item)
    ranged = is_weapon(gear) and gear.group not in (BLADE, BOMB)
    return ("range",) if ranged else _MENUS.get(gear.group, ())


class FineTuning(Result):
    title = "Percussive Maintenance"
    rule = UPGRADE
    words = "That thump is just what the {part} needed. It has never run so sweetly!"

    def told(self, battle: Battle, hit: Penetration) -> str:
        plain = "The {part} gains nothing but a rakish scar."
        return self.words if _menu(battle, hit) else plain

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        amount, machine = battle.rules.ker_pow.subsystem_upgrade, hit.machine
        options = [
            (
                Option(kind, GAINS[kind].format(amount)),
                (Improve(machine, hit.spot.item, kind, amount, UPGRADE),),
            )
            for kind in _menu(battle, hit)
        ]
        prompt = f"A lucky knock! What does {battle.label(machine)} gain?"
        return pick(battle.roller(machine), prompt, UPGRADE, options)


class _Harmful(Result):
    """Results 3 and up. A hull is a plain part, which can only be breached."""

    hull = "A slab of {machine} goes sailing off. The cabin now has a view, and a draught."

    def told(self, battle: Battle, hit: Penetration) -> str:
        return self.words if hit.spot.item else self.hull

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        if (item := hit.part(battle)) is None:
            self.on_hull(battle, hit.machine)
            return ()
        gear = gear_of(battle.rules, item)
        steps = (*self.on_part(battle, hit.machine, item, gear), Cope(hit.machine))
        return (Fuse(hit.machine, item.id, hit.seat, steps),) if is_explosive(gear) else steps

    def on_hull(self, battle: Battle, machine: str) -> None:
        battle.mark(machine, Mark(BREACHED, turns=battle.rules.ker_pow.subsystem_table.other))

    def on_part(self, battle: Battle, machine: str, item: Item, gear: Gear) -> Steps:
        raise NotImplementedError


class Kaput(_Harmful):
    title = "Kaput"
    rule = "brikwars.ker-pow.subsystem-disabled"
    words = "The {part} goes fzzt, then clunk, and retires from active service."

    def on_part(self, battle: Battle, machine: str, item: Item, gear: Gear) -> Steps:
        mark = Mark(DISABLED, turns=repair_number(battle.rules, gear))
        return (Afflict(machine, item.id, mark),) if works(item) else ()


class Mangled(Kaput):
    title = "Mangled"
    rule = "brikwars.ker-pow.subsystem-damaged"
    words = "The {part} is bent into an interesting new shape, and is not what it was."
    hull = "{machine} gets a magnificent dent, and is none the worse."

    def on_hull(self, battle: Battle, machine: str) -> None:
        pass

    def on_part(self, battle: Battle, machine: str, item: Item, gear: Gear) -> Steps:
        rules = battle.rules
        if not works(item):
            return ()
        if tied := battle.profile(machine).having(*_TIED.get(gear.group, ())):
            repair = rules.ker_pow.subsystem_table.other
            options = [
                (Option(it.id, its.name), (Sever(machine, it.id, "ruined", repair),))
                for it, its in tied
            ]
            prompt = f"Which Improvement does {battle.label(machine)} lose?"
            return pick(battle.roller(machine), prompt, self.rule, options)
        if halved(item) or not (is_weapon(gear) or gear.group in _HALVABLE):
            return super().on_part(battle, machine, item, gear)
        mark = Mark(DAMAGED, turns=repair_number(rules, gear, slight=True))
        return (Afflict(machine, item.id, mark),)


class BlownOff(_Harmful):
    title = "Some Disassembly"
    rule = "brikwars.ker-pow.subsystem-lost"
    words = "The {part} pops off {machine}, bounces twice and lies there looking sorry."

    def on_part(self, battle: Battle, machine: str, item: Item, gear: Gear) -> Steps:
        dents = Mark(DAMAGED, turns=repair_number(battle.rules, gear, slight=True))
        return (Detach(machine, item.id, repair_number(battle.rules, gear), (dents,)),)


class Smithereens(_Harmful):
    title = "Smithereens"
    rule = "brikwars.ker-pow.subsystem-lost"
    words = "The {part} becomes a light shower of very small pieces. Mind your bare feet!"

    def on_part(self, battle: Battle, machine: str, item: Item, gear: Gear) -> Steps:
        repair = 0 if is_weapon(gear) else repair_number(battle.rules, gear)
        return (Shatter(machine, item.id, repair),)


SUBSYSTEM = Chart(
    "Subsystem", TABLE, {1: FineTuning(), 3: Mangled(), 4: Kaput(), 5: BlownOff(), 6: Smithereens()}
)
