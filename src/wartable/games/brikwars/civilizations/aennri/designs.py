"""What a trap is made of, and what that costs (§ 9.4.1)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Refusal
from wartable.engine.names import counted
from wartable.forces import SpecField, UnitType
from wartable.games.brikwars.armory import Gear, armory, workshop
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.parking import OFF_TABLE
from wartable.games.brikwars.civilizations.peoples import is_energy_weapon
from wartable.games.brikwars.civilizations.way import reserved
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hiding.camouflage import camouflage
from wartable.games.brikwars.hiding.installations import Installation, next_id
from wartable.games.brikwars.hiding.snares import set_snares
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.pieces import BRIK, RADIUS, Item, Mark, Thing, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, stunning
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point

RULE, COMPUTER = "brikwars.civ-aennri.trap-price", "brikwars.civ-aennri.stealth-computer"
TRAP = "trap"
"""The noun of its Kind, and the mark that holds its Design."""
PIT, RIG = "pit", "rig"
WORKS = "mechanical", "powered", "computer"
WIRED = "stealth-computer"
"""The key of that gear, and the mark of a trap that has one."""
LARGEST = 8


class Design(NamedTuple):
    weapon: str
    """The key of some gear, `PIT` or `RIG`."""
    size: int = 2
    """A close combat weapon's Sx, a pit's stories, or the damage of what is rigged to fall."""
    works: str = WORKS[0]

    @property
    def is_aimed(self) -> bool:
        return self.works == WORKS[2]

    def gear(self, rules: Rules) -> Gear | None:
        gear = weapons(rules).get(self.weapon)
        if gear is None or gear.use != "blow":
            return gear
        return gear_of(rules, Item(0, stock.MOUNTED + gear.key, changes=(("scale", self.size),)))

    def label(self, rules: Rules) -> str:
        gear = weapons(rules).get(self.weapon)
        return f"{gear.name} Trap" if gear else "Covered Pit" if self.weapon == PIT else "Deadfall"

    def parts(self, rules: Rules, mass: int = 1) -> tuple[Part, ...]:
        """The damage to a victim of so many Blox."""
        if not (gear := self.gear(rules)):
            return (impact(rules, self.size * (mass if self.weapon == PIT else 1)),)
        blunt = weapons(rules)[self.weapon].group == "bludgeons"
        return stunning(gear.parts, otherwise_normal=True) if blunt else gear.parts

    def is_consumed(self, rules: Rules) -> bool:
        """Nothing is left of it once it has gone off."""
        gear = self.gear(rules)
        return self.weapon == RIG or bool(gear and gear.group == "grenade")

    def prices(self, rules: Rules) -> tuple[tuple[str, int], ...]:
        table, gear = rules.civ_aennri.trap_price, self.gear(rules)
        if self.weapon == RIG:
            return (("Rigging", rules.civ_aennri.trap_build.rig),)
        depth = f"Pit of {counted(self.size, 'story', 'stories')}", self.size * table.pit
        surcharge = self.works.capitalize(), getattr(table, self.works)
        return (gear.name, gear.cp) if gear else depth, surcharge

    def cp(self, rules: Rules) -> int:
        return sum([price for _, price in self.prices(rules)])

    def fault(self, rules: Rules, tl: int) -> Refusal | None:
        gear = self.gear(rules)
        if gear is None:
            plain = self.works == WORKS[0]
            return None if plain else Refusal(RULE, "A pit is mechanical. Leave out `works`.")
        if weapons(rules)[self.weapon].use == "blow" and self.size < 2:
            return Refusal(RULE, "A close combat trap has a size of 2 or more.")
        if gear.tl > tl + 1:
            return Refusal(RULE, f"A {gear.name} is TL {gear.tl}. Make it smaller or simpler.")
        if self.works == WORKS[0] and is_energy_weapon(gear):
            return Refusal(RULE, f"A {gear.name} needs energy: make it powered or computer.")
        return None


@lru_cache(maxsize=16)
def weapons(rules: Rules) -> Mapping[str, Gear]:
    """Those of the general lists that do damage and can be mounted, and grenades."""
    return {
        key: gear
        for key, gear in armory(rules).items()
        if gear.parts and gear.group != "whips" and key not in (*reserved(), "bazooka", "cannon")
        if gear.group == "grenade" or (gear.use and stock.MOUNTED + key in workshop(rules))
    }


def design_of(trap: Thing) -> Design | None:
    mark = mark_of(trap, TRAP)
    return Design(mark.of, int(mark.amount), WORKS[mark.turns % len(WORKS)]) if mark else None


def trap_of(
    battle: Battle, seat: int, design: Design, at: Point, title: str = ""
) -> tuple[str, Thing]:
    """With the id that it is to have. It has no mass, or a vehicle would run into it."""
    rules, name = battle.rules, next_id(battle, seat, "T")
    gear, kind = design.gear(rules), design.weapon
    if gear:
        kind = "charge" if gear.group == "grenade" else "gun" if gear.use == "shot" else "spikes"
    armor, label = rating(rules.civ_aennri.trap_price.armor), title or design.label(rules)
    marks = (Mark(TRAP, design.weapon, design.size, WORKS.index(design.works)),)
    thing = Thing(f"trap-{kind}", f"{name} {label}", at, 0, RADIUS, 2 * BRIK, armor=armor)
    return name, replace(thing, mass=0, seat=seat, army=seat, marks=marks)


def damage_in_words(rules: Rules, design: Design) -> str:
    parts = design.parts(rules)
    return " + ".join(map(described, parts)) + " at its middle" * explosive(parts)


def _fields(rules: Rules) -> tuple[SpecField, ...]:
    table, names = rules.civ_aennri, (*[it.replace("-", " ") for it in weapons(rules)], PIT)
    extras = ", ".join(f"{it} +{getattr(table.trap_price, it)} CP" for it in WORKS)
    sized = "A close combat weapon's multiplier, or a pit's depth in stories"
    fitted = f"{table.stealth_computer} CP. It goes off when you say. The army needs a Tinker"
    return (
        SpecField("weapon", "Weapon", RULE, "choice", "spear", choices=names),
        SpecField("size", "Size", RULE, "number", 2, 1, LARGEST, hint=sized),
        SpecField("works", "Works", RULE, "choice", WORKS[0], choices=WORKS, hint=extras),
        SpecField(WIRED, "Stealth Computer", COMPUTER, "switch", False, hint=fitted),
    )


class TrapKind(Installation):
    noun = TRAP

    def types(self, rules: Rules) -> Iterator[UnitType]:
        words = TRAP, "Trap", "Unseen until it goes off: a weapon, an explosive or a pit", RULE
        yield UnitType(
            *words,
            "brikwars-trap-spikes",
            forces.Unit(TRAP),
            aliases=("boobytrap",),
            settings=_fields(rules),
            group="Traps and lairs",
        )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        bill = Bill()
        chosen = bill.settings(entry.spec, _fields(rules))
        bill.lines(entry.gear, ())
        weapon = chosen.text("weapon").replace(" ", "-")
        design = Design(weapon, chosen.number("size"), chosen.text("works"))
        wired = chosen.on(WIRED)
        return Build(
            label=design.label(rules),
            prices=design.prices(rules)
            + (("Stealth Computer", rules.civ_aennri.stealth_computer),) * wired,
            faults=(*bill.faults, *filter(None, [design.fault(rules, tl)])),
            stats=(
                ("Damage", damage_in_words(rules, design)),
                ("Armor", rules.civ_aennri.trap_price.armor),
            ),
            marks=(Mark(WIRED, turns=1),) * wired,
            plan=design,
        )

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        name, trap = trap_of(battle, seat, build.plan, OFF_TABLE, title)
        battle.add(replace(trap, tl=tl, cp=build.cp, marks=trap.marks + build.marks), name)
        set_snares(battle)
        camouflage(battle, name)
        return name


def random_trap(rng: Random, rules: Rules, tl: int) -> forces.Unit:
    design = Design(rng.choice([*weapons(rules), *[PIT] * 8]), rng.randint(2, 3), rng.choice(WORKS))
    design = Design(PIT, design.size) if design.fault(rules, tl) else design
    return forces.Unit(TRAP, spec=design._asdict() | {"weapon": design.weapon.replace("-", " ")})
