"""A weapon is its row in the tables. Those that break the usual rules override a hook."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from msgspec.structs import asdict

from wartable.engine import Steps
from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.craft import DIRECTIONS, FIXED, TURRETS, Craft, PartKind
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.status import Dim, RollStrength
from wartable.tabletop import Point

_NONE = Dice(0)
_HULL = ("acceleration", "silhouette", "armor", "hit_points")


@dataclass(frozen=True, kw_only=True)
class Weapon:
    name: str
    kind: PartKind
    range: float = 0
    least_range: float = 0
    accuracy: Dice = _NONE
    """A missile's has no dice."""
    damage: Dice = _NONE
    strength: Dice = _NONE
    blast: float = 0
    ammo: int = 0
    spare: int = 0
    fighter_ammo: int = 0
    fighters: bool = False
    turret: bool = True
    responds: bool = False
    parties: int = 0
    boarders: int = 0

    note: ClassVar[str] = ""
    """What is special about it, for the builder."""
    harms: ClassVar[bool] = True
    """A hit rolls damage."""
    sweeps: ClassVar[bool] = False
    """Everything that it catches gets an Accuracy roll of its own."""
    conical: ClassVar[bool] = False
    """What it catches lies in a cone."""
    explodes_when_destroyed: ClassVar[bool] = False

    @property
    def rule(self) -> str:
        return f"brikspace.{self.kind}.{self.name}"

    @property
    def picks_components(self) -> bool:
        """`brikspace.component.who`."""
        return self.kind == "gun" and not self.sweeps

    @property
    def mounts(self) -> tuple[str, ...]:
        """Best first (`brikspace.design.gun-mount`, `brikspace.design.launcher-mount`)."""
        if self.kind in ("gun", "special"):
            return (*TURRETS, FIXED) if self.turret else (FIXED,)
        return tuple(DIRECTIONS) if self.kind == "missile" else ()

    def magazine(self, class_number: int, stowage: int) -> int | None:
        """`brikspace.design.ammo`. Bombs gain nothing from `brikspace.perk.cargo`."""
        if self.kind in ("missile", "torpedo"):
            return (self.ammo * class_number + self.spare) * stowage
        return (self.ammo * class_number or self.fighter_ammo) if self.ammo else None

    def damage_from(self, firer: Craft) -> Dice:
        return self.damage

    def affects(self, target: Craft) -> bool:
        """Whether a hit on it can do anything."""
        return True

    def blast_radius(self, target: Craft) -> float:
        return self.blast

    def also_catches(self, battle: Battle, firer: str, target: str) -> list[str]:
        """What a shot reaches besides its target (`brikspace.blast.radius`)."""
        radius = self.blast_radius(battle.craft[target])
        return battle.near(target, radius) if radius else []

    def on_hit(self, seat: int, target: str) -> Steps:
        """What a hit does besides damage."""
        return ()

    def effect_chance(self, target: Craft) -> float:
        """The chance that `on_hit` takes effect."""
        return 0.0

    def launch_velocity(self, ship: Craft) -> Point:
        """`brikspace.torpedo-use.first-move`."""
        return ship.velocity

    def detonation_catches(self, battle: Battle, torpedo: str) -> list[str]:
        """`brikspace.torpedo-use.blast`, `brikspace.blast.cover`."""
        return battle.near(torpedo, self.blast)


class PlasmaWaveCannon(Weapon):
    """`brikspace.gun.plasma-wave-cannon`."""

    note = "rolls to hit everything in a cone"
    sweeps = conical = True

    def also_catches(self, battle: Battle, firer: str, target: str) -> list[str]:
        cone = battle.in_cone(firer, battle.off_the_bow(firer, target), self.range)
        return [each for each in cone if each != target]


class AntiMatterProjector(Weapon):
    """`brikspace.gun.anti-matter-projector`."""

    note = "blast equal to the target's class number"

    def blast_radius(self, target: Craft) -> float:
        return self.blast + target.class_number


class SpinalMassDriver(Weapon):
    """`brikspace.gun.spinal-mass-driver`."""

    note = "one more damage die for each of its ship's class number"

    def damage_from(self, firer: Craft) -> Dice:
        return self.damage.with_dice(firer.class_number)


class LightEmp(Weapon):
    """`brikspace.special.light-emp`."""

    note = "disables a target if its Strength beats the Armor"
    harms = False

    def affects(self, target: Craft) -> bool:
        return target.kind != "wreck"

    def on_hit(self, seat: int, target: str) -> Steps:
        return (RollStrength(self.strength, seat, target).step(),)

    def effect_chance(self, target: Craft) -> float:
        return self.strength.at_least(target.armor + 1) if self.affects(target) else 0.0


class Derpcannon(Weapon):
    """`brikspace.special.derpcannon`."""

    note = "dims a ship, spoiling its aim and setting off its torpedoes"
    harms = False

    def affects(self, target: Craft) -> bool:
        return target.kind == "ship"

    def on_hit(self, seat: int, target: str) -> Steps:
        return (Dim(seat, target),)

    def effect_chance(self, target: Craft) -> float:
        return float(self.affects(target))


class FragTorpedo(Weapon):
    """`brikspace.torpedo.frag-torpedo`."""

    note = "its blast is a cone straight ahead"
    conical = True

    def detonation_catches(self, battle: Battle, torpedo: str) -> list[str]:
        return battle.in_cone(torpedo, 0, self.blast)


class AntiMatterTorpedo(Weapon):
    """`brikspace.torpedo.anti-matter-torpedo`."""

    note = "detonates when destroyed"
    explodes_when_destroyed = True


class Mine(Weapon):
    """`brikspace.torpedo.mine`."""

    note = "is laid at rest"

    def launch_velocity(self, ship: Craft) -> Point:
        return (0.0, 0.0)


_SPECIALTIES: dict[str, type[Weapon]] = {
    "plasma-wave-cannon": PlasmaWaveCannon,
    "anti-matter-projector": AntiMatterProjector,
    "spinal-mass-driver": SpinalMassDriver,
    "light-emp": LightEmp,
    "derpcannon": Derpcannon,
    "frag-torpedo": FragTorpedo,
    "anti-matter-torpedo": AntiMatterTorpedo,
    "mine": Mine,
}


@lru_cache(maxsize=256)
def armory(rules: Rules) -> dict[str, Weapon]:
    """Every weapon by name, in the book's order."""
    special = {"light-emp": rules.special.light_emp, "derpcannon": rules.special.derpcannon}
    tables: dict[PartKind, dict[str, Any]] = {
        "gun": rules.gun,
        "missile": rules.missile,
        "torpedo": rules.torpedo,
        "special": special,
        "contact": rules.contact,
    }
    return {
        name: _weapon(name, kind, asdict(row))
        for kind, rows in tables.items()
        for name, row in rows.items()
    }


def _weapon(name: str, kind: PartKind, row: dict[str, Any]) -> Weapon:
    figures = {key: value for key, value in row.items() if key not in _HULL}
    for key in figures.keys() & {"accuracy", "damage", "strength"}:
        figures[key] = Dice.parse(str(figures[key]))
    if kind in ("special", "contact"):
        figures |= {"fighters": True, "responds": True}
    return _SPECIALTIES.get(name, Weapon)(name=name, kind=kind, **figures)
