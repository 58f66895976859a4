"""A robot's figures, from its torso and the propulsion that it is using (§ RV.1, RV.2)."""

from collections.abc import Iterator

from wartable.engine import Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.designs import Torso
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.performance import MEDIUM, SMALL, Drive
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.robots import formulas
from wartable.games.brikwars.robots.limbs import LIMB, PLATING, plating_of, power_of
from wartable.games.brikwars.robots.propulsion import LEGS, MEDIA, in_use
from wartable.games.brikwars.robots.stance import TOPPLED, Stance, stance_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier

THEME = "robots"
MUSCLE = "muscle"
"""A machine's mark: `amount` is the Power of those who work it, and `turns` the Move of the
slowest who hauls it, if any does."""
_SMALL_UP_TO = 50


def gear_in(profile: Profile) -> list[Item]:
    return [item for item, _ in profile.items]


def size_of(torso: Torso) -> int:
    """The size class that it counts as, for a Mass Driver."""
    return MEDIUM if torso.size > _SMALL_UP_TO else SMALL


def stance_in(profile: Profile) -> Stance:
    toppled = any(mark.trait == TOPPLED for mark in profile.marks)
    return stance_of(gear_in(profile), profile.mass, toppled=toppled)


def leg_power(profile: Profile) -> int:
    """What its speed on foot and its jumps are worked out from."""
    return min(profile.power, stance_in(profile).power)


class Robot(Trait):
    """Whatever has a torso has it."""

    name = "robot"
    rule = "brikwars.robot.size"
    rank = 1

    def adjust(self, profile: Profile) -> None:
        rules, design, gear = profile.rules, profile.design, gear_in(profile)
        assert design
        assert design.torso
        torso, system = design.torso, in_use(gear)
        profile.armor, profile.power = torso.armor, torso.power
        profile.mass = formulas.mass_of(rules, torso.size, torso.armor)
        muscle = next((mark for mark in profile.marks if mark.trait == MUSCLE), None)
        if muscle:
            profile.power = min(torso.power, int(muscle.amount))
        medium = MEDIA[system.kind] if system else "ground"
        row = rules.robot.propulsion_tables[medium]
        power = min(profile.power, self._power_of(profile, system))
        speed, number = (
            formulas.move_of(rules, torso, power),
            formulas.class_number(rules, design, medium),
        )
        profile.drive = Drive(
            medium=medium,
            size=size_of(torso),
            class_number=number,
            speed=min(speed, muscle.turns) if muscle and muscle.turns else speed,
            capacity=int(power * row.capacity),  # `brikwars.robot.cargo-misprint`
            hauling=power if system else profile.power,
            quickness=1 / row.turns_to_top,
            turn_rate=number,
            pivots=row.pivots or (medium == "boat" and muscle is not None),
            propelled=system is not None,
        )

    def _power_of(self, profile: Profile, system: Item | None) -> int:
        """A walker goes by the legs that it has left. Any other gait is a share of its best."""
        if system is None:
            return 0
        stance = stance_in(profile) if system.kind == LEGS else None
        return stance.power if stance and stance.gait == "walks" else power_of(system)


class Bulk(Trait):
    """A robot's Mass, once modifications have had their say in its Armor."""

    name = "robot-mass"
    rule = "brikwars.robot.mass"
    rank = 20
    universal = True
    theme = "machines"

    def adjust(self, profile: Profile) -> None:
        if profile.design and (torso := profile.design.torso) and profile.armor:
            profile.mass = formulas.mass_of(profile.rules, torso.size, profile.armor)


class Plating(Trait):
    name = "limb-plating"
    rule = PLATING
    gear = (LIMB,)

    def armor_modifiers(self, battle: Battle, harm: Harm) -> Iterator[Modifier]:
        struck = item_of(battle, harm.target, harm.spot.item) if harm.spot else None
        if struck and (added := plating_of(battle.things[harm.target].gear, struck)):
            yield Modifier(added, "reinforcement", PLATING)


class Gait(Trait):
    name = "gait"
    rule = "brikwars.robot.limping"
    rank = 35
    gear = (LEGS,)

    def adjust(self, profile: Profile) -> None:
        gear, drive, table = gear_in(profile), profile.drive, profile.rules.robot.limping
        system = in_use(gear)
        if drive is None or system is None or system.kind != LEGS:
            return
        stance = stance_in(profile)
        drive.legged = stance.gait in ("walks", "hops")
        if stance.gait == "walks":
            drive.lamed += stance.limp * table.limp_leg
        elif stance.gait == "stuck":
            drive.lamed_times = 0
        else:
            several = stance.gait == "drags" and stance.pulling > 1
            drive.lamed_times *= table.dragging if several else table.one_limb


class Robotics(Trait):
    """The orders that work a robot or a Limb are given only in a battle that has one."""

    name = "robotics"
    rule = "brikwars.robot.controls"
    gear = (LIMB, *MEDIA)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(THEME)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.bring_in(THEME)
        return ()
