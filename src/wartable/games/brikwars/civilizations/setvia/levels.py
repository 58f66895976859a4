"""A simplified Robot's levels: what they multiply, and how each is damaged alone (§ 9.2.1).

A component has its level among its `changes`, and with none is on the lowest. Each upper level is
itself a component, so that an attacker can name it.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Fact, Steps
from wartable.engine.names import series
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.chances import Hit, Outcome
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.falloff import Blast
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.odds import results
from wartable.games.brikwars.kerpow.results import Penetration, Result
from wartable.games.brikwars.kerpow.states import RUNAWAY, STUMP
from wartable.games.brikwars.kerpow.stumps import debris, fitted, name_of, remains_of
from wartable.games.brikwars.kerpow.vehicle_table import VEHICLE, Explodes, Flipped, LinksCut
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.pieces import BRIK, RADIUS, STORY, Item
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.siege.stock import figure
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Location, Part, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import FRAME, FRAMEWORK, LEVEL
from wartable.tabletop.solids import Body

ROBOT = "brikwars.civ-setvia.simple-robot"
SPEED = "brikwars.civ-setvia.robot-speed"
RULE = "brikwars.civ-setvia.robot-levels"
FRAME_KEY, LEVEL_KEY = "robot-frame", "robot-level"


def _original(item: Item) -> Item:
    return remains_of(item) if item.kind == STUMP else item


def level_of(item: Item) -> int:
    return figure(_original(item), LEVEL, 1)


def on_level(item: Item, level: int) -> Item:
    return replace(item, changes=(*item.changes, (LEVEL, level))) if level > 1 else item


def height_in_levels(gear: Sequence[Item]) -> int:
    return 1 + sum([item.kind == LEVEL_KEY for item in gear])


def _level_hit(battle: Battle, machine: str, spot: Location | None) -> int:
    item = item_of(battle, machine, spot.item) if spot and spot.item else None
    return level_of(item) if item else 1


class Confined(Result):
    """A row of the Vehicle table that knows only the components of one level."""

    def __init__(self, row: Result, level: int) -> None:
        self.row, self.level = row, level
        vars(self).update(title=row.title, rule=row.rule, words=row.words)

    def _alone(self, battle: Battle, machine: str) -> Battle:
        alone = battle.copy()
        self._set_aside(alone, machine)
        return alone

    def _set_aside(self, battle: Battle, machine: str) -> list[Item]:
        gear = battle.things[machine].gear
        others = [it for it in gear if level_of(it) != self.level and it.kind != FRAME_KEY]
        battle.change(machine, gear=tuple([it for it in gear if it not in others]))
        return others

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        """An upper level cannot turn the whole Robot over."""
        if isinstance(self.row, Flipped) and self.level > 1:
            return False
        return self.row.applies(self._alone(battle, hit.machine), hit)

    def told(self, battle: Battle, hit: Penetration) -> str:
        if isinstance(self.row, Explodes) and self.level > 1:
            return f"Level {self.level} of {{machine}} goes up like the Fires of Vesuvius."
        return self.row.told(self._alone(battle, hit.machine), hit)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine = hit.machine
        if isinstance(self.row, Explodes) and self.level > 1:
            return (_Topple(machine, self.level, hit.seat),)
        others = self._set_aside(battle, machine)
        steps = self.row.befall(battle, hit)
        gear = sorted((*battle.things[machine].gear, *others), key=lambda it: abs(_original(it).id))
        battle.change(machine, gear=tuple(gear))
        if isinstance(self.row, LinksCut) and driver_of(battle, machine):
            battle.unmark(machine, RUNAWAY)
        return steps


class _Topple(Effect[Battle], frozen=True):
    """An upper level explodes. Those above it come down, and those below are not touched."""

    machine: str
    level: int
    seat: int

    def apply(self, battle: Battle) -> Steps:
        name, hull = self.machine, battle.things.get(self.machine)
        if hull is None or hull.design is None or not (armor := battle.profile(name).armor):
            return ()
        lost, height = height_in_levels(hull.gear) - self.level + 1, (self.level - 1) * STORY
        stranded, kept = riders(battle, name), [it for it in hull.gear if level_of(it) < self.level]
        design = replace(hull.design, height=round(height / BRIK))
        battle.change(name, gear=tuple(kept), design=design, height=height)
        at = battle.table.clamp(next(doorsteps(battle, name, hull.spot(-hull.radius, 0), RADIUS)))
        z = battle.floor_by(at, name, name)
        battle.add(debris(battle, f"Debris of {hull.name}", at, z, RADIUS, lost))
        above = ", and everything above it comes crashing down" * (lost > 1)
        cue = Cue("pulse", name, style="crash", text="Timber!")
        battle.log(RULE, f"{hull.name} loses level {self.level}{above}.", self.seat, cue=cue)
        centre = Body(hull.at, 0, hull.z + height + BRIK, hull.z + height + STORY)
        blast = Blast(
            centre, (Part(armor, "blast"),), self.seat, f"Level {self.level}", spares=(name,)
        )
        return (Detonate(blast), *map(Settle, stranded))


class Levels(Trait):
    """Of the machine. Its rank is after those of its modifications and of the Ker-Pow odds."""

    name = "robot-levels"
    rule = RULE
    rank = 15
    gear = (FRAME,)

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(FRAME_KEY, "Robot Frame", FRAME, ROBOT)
        yield component(LEVEL_KEY, "Level", LEVEL, RULE)

    def adjust(self, profile: Profile) -> None:
        """`brikwars.civ-setvia.simple-robot`, `brikwars.civ-setvia.robot-speed`."""
        if drive := profile.drive:
            rules, levels = profile.rules, height_in_levels([item for item, _ in profile.items])
            drive.capacity, drive.turn_rate = drive.capacity * levels, drive.turn_rate * levels
            half = drive.speed * rules.civ_setvia.robot_speed.share
            drive.limit = min(drive.limit, max(half, rules.vehicle.minimum_speed))

    def confine(self, battle: Battle, hit: Penetration, usual: Result) -> Result:
        whole = hit.spot.table == "vehicle"
        return Confined(usual, _level_hit(battle, hit.machine, hit.spot)) if whole else usual

    def outcome(self, battle: Battle, harm: Harm, hits: tuple[Hit, ...], usual: Outcome) -> Outcome:
        if _level_hit(battle, harm.target, harm.spot) == 1:
            return usual
        level_only = results(battle, harm, hits).get(VEHICLE.last, 0)
        return Outcome(max(0, usual.destroyed - level_only), usual.stunned)

    def target_facts(self, battle: Battle, strikes: Sequence[Strike]) -> Iterator[Fact]:
        gear = fitted(battle.things[str(strikes[0].target)])
        parts = [it for it in gear if gear_of(battle.rules, it).group not in FRAMEWORK]
        for level in range(1, height_in_levels(gear) + 1):
            names = dict.fromkeys(name_of(battle, it) for it in parts if level_of(it) == level)
            label = f"Level {level}" if level > 1 else "Level 1, the Hull"
            yield Fact(label, series(names) or "nothing", RULE)
