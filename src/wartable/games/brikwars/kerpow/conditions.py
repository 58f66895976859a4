"""The lasting marks of components: upgraded, damaged and disabled (§ 4.3)."""

from typing import ClassVar

from wartable.engine import Effect, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import item_of, mark_item
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.kerpow.systems import AXLE, BRAIN
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.siege.stock import is_weapon
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, PROPULSION

UPGRADE = "brikwars.ker-pow.subsystem-upgrade"
LIMB_UPGRADE = "brikwars.robot.limb-upgrade"

GAINS: dict[states.Upgrade, str] = {
    "targeting": "+{} to targeting",
    "speed": '+{}" of top speed',
    "turning": 'TurnRate {}" less',
    "range": '+{}" of range',
    "skill": "+{} Skill with it",
    "damage": "+{} to its damage",
    "armor": "+{} to its Armor",
}
_MOST = 1000


def repair_number(rules: Rules, gear: Gear, *, slight: bool = False) -> int:
    """Of what the Subsystem table does to a component: the nearest Vehicle result (§ 7.2.6)."""
    table = rules.ker_pow.subsystem_table
    if gear.group in (PROPULSION, AXLE):
        return table.damaged_propulsion if slight else table.propulsion
    others = {CONTROLS: table.controls, BRAIN: table.controls, ENGINE: table.engine}
    return table.weapon if is_weapon(gear) else others.get(gear.group, table.other)


class Afflict(Effect[Battle], frozen=True):
    """A component gains a mark."""

    machine: str
    item: int
    mark: Mark

    def apply(self, battle: Battle) -> Steps:
        if item := item_of(battle, self.machine, self.item):
            mark_item(battle, self.machine, item, self.mark)
        return ()


class Improve(Effect[Battle], frozen=True):
    machine: str
    item: int
    gain: states.Upgrade
    amount: int
    rule: str

    def apply(self, battle: Battle) -> Steps:
        if item := item_of(battle, self.machine, self.item):
            total = min(_MOST, states.upgrades(item, self.gain) + self.amount)
            mark_item(battle, self.machine, item, Mark(f"upgraded-{self.gain}", amount=total))
            gain = GAINS[self.gain].format(self.amount)
            battle.log(self.rule, f"{battle.label(self.machine)} gains by it: {gain}.")
        return ()


class Damaged(Trait):
    name = states.DAMAGED
    rule = "brikwars.ker-pow.subsystem-damaged"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Damaged: half effect"


class Disabled(Trait):
    name = states.DISABLED
    rule = "brikwars.ker-pow.subsystem-disabled"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Disabled"


class Breached(Trait):
    name = states.BREACHED
    rule = "brikwars.ker-pow.subsystem-disabled"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Hull breached"


class Upgraded(Trait):
    """The `amount` of each of these marks is what has been gained."""

    rule = UPGRADE
    kind: ClassVar[states.Upgrade]

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Upgraded: {GAINS[self.kind].format(int(mark.amount))}"


class Targeting(Upgraded):
    name, kind = "upgraded-targeting", "targeting"


class Speed(Upgraded):
    name, kind = "upgraded-speed", "speed"


class Turning(Upgraded):
    name, kind = "upgraded-turning", "turning"


class Range(Upgraded):
    name, kind = "upgraded-range", "range"


class LimbSkill(Upgraded):
    name, kind, rule = "upgraded-skill", "skill", LIMB_UPGRADE


class LimbDamage(Upgraded):
    name, kind, rule = "upgraded-damage", "damage", LIMB_UPGRADE


class LimbArmor(Upgraded):
    name, kind, rule = "upgraded-armor", "armor", LIMB_UPGRADE
