"""The few soldiers and vehicles of Pantus, and its unfriendly citizens (§ 9.8.1)."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from wartable.forces import Force, Problem
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.roster import Roster, roster_of
from wartable.games.brikwars.civilizations.pantus.lords import LORD
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.folk.control import CIVILIAN
from wartable.games.brikwars.hiding.detection import detects
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.organization.squads import is_soldier
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, line_of
from wartable.games.brikwars.wording import inches

ARMY = "brikwars.civ-pantus.army"
CIVILIANS = "brikwars.civ-pantus.civilians"


def _is_ranker(line: TroopType | None) -> bool:
    return line is not None and is_soldier(line) and line.key != LORD


def _is_vehicle(entry: Entry) -> bool:
    return isinstance(entry.bought, Build) and entry.bought.design is not None


def _cannot_dawdle(entry: Entry) -> bool:
    """A Flyer, or a robot that may turn into one."""
    build = entry.bought
    if not isinstance(build, Build) or build.design is None:
        return False
    winged = any(item.kind == "flyer-propulsion" for item in build.gear)
    return winged or build.design.chassis == "flyer"


class SmallArmy(Way):
    name = "pantus-army"
    rule = ARMY
    civilization = "pantus"
    label = "Few soldiers, and no hurry"
    blurb = "At most 10 soldiers besides Pants Lords, and one vehicle that goes 5″ a turn"

    def judge(self, roster: Roster) -> Iterator[Problem]:
        table, members = roster.rules.civ_pantus.army, list(roster.members())
        troops = [it for it in members if _is_ranker(it.entry.line)]
        machines = [it for it in members if _is_vehicle(it.entry)]
        for found, most, what in (
            (troops, table.soldiers, "soldiers besides its Pants Lords"),
            (machines, table.vehicles, "vehicle" if table.vehicles == 1 else "vehicles"),
        ):
            if (over := sum([it.number for it in found]) - most) > 0:
                message = f"Pantus brings at most {most} {what}: remove {over}."
                yield Problem(ARMY, message, found[-1].place)
        for each in machines:
            if _cannot_dawdle(each.entry):
                message = f"{each.entry.title} cannot fly at {inches(table.speed)} a turn"
                yield Problem(ARMY, f"{message}: make it a Hover Flyer.", each.place)

    def bars_purchase(
        self, battle: Battle, seat: int, line: TroopType | None, gear: Sequence[Gear]
    ) -> bool:
        if not (_is_ranker(line) and follows(battle, seat, SmallArmy)):
            return False
        units = [*battle.units.values(), *[it for party in battle.away for _, it in party.units]]
        has = sum([it.army == seat and _is_ranker(line_of(battle.rules, it)) for it in units])
        return has >= battle.rules.civ_pantus.army.soldiers

    def conforms(self, rng: Random, rules: Rules, force: Force) -> Force:
        while problem := next(self.judge(roster_of(rules, force)), None):
            kept = [it for place, it in enumerate(force.units) if place != problem.unit]
            force = replace(force, units=tuple(kept))
        return force

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        for name in battle.machines():
            if battle.things[name].army == seat and battle.things[name].design:
                battle.mark(name, Mark(Unhurried.name))


class Unhurried(Trait):
    name = "unhurried"
    rule = ARMY
    rank = 15

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Never faster than {inches(battle.rules.civ_pantus.army.speed)}"

    def adjust(self, profile: Profile) -> None:
        if drive := profile.drive:
            drive.limit = min(drive.limit, profile.rules.civ_pantus.army.speed)


def _outsiders(battle: Battle, unit: str) -> list[str]:
    """The minifigs who are not of Pantus, the nearest first."""
    found = [
        name
        for name, other in battle.units.items()
        if not mark_of(other, Xenophobia.name) and not follows(battle, other.army, Xenophobia)
        if (line := battle.profile(name).line) and (line.human or line.nature == "droid")
    ]
    return sorted(found, key=lambda name: battle.gap(unit, name))


class Xenophobia(Way, Compulsion):
    name = "pantus-civilians"
    rule = CIVILIANS
    rank = 35
    civilization = "pantus"
    label = "Hostile citizens"
    blurb = "Its civilians go for every outsider, armed or not"
    inborn = True

    def grips(self, battle: Battle, unit: str) -> bool:
        return CIVILIAN in battle.profile(unit).traits.names

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        if not (outsiders := _outsiders(battle, unit)):
            return None
        seen = [it for it in outsiders if battle.in_sight(unit, it) and detects(battle, unit, it)]
        reason = f"It must attack an outsider, or make for {battle.label(outsiders[0])}."
        return Urge(CIVILIANS, reason, tuple(seen), goal=outsiders[0])
