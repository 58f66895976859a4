"""What makes a Pirate army legal, and the vehicles that only Pirates have (§ 8.3)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from wartable.engine.names import series
from wartable.forces import Part, Problem
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.roster import Member, Roster
from wartable.games.brikwars.buildings.plans import Plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.pirates.crew import ABOARD, CAPTAIN, FORCE, ROVING, is_pirate
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull
from wartable.games.brikwars.vehicles.sizes import AIR

ONE_TYPE, ANTIGRAV = "brikwars.pirate.one-type", "brikwars.pirate.antigrav"
ANTIGRAVITY = "antigravity"
"""The gear that a Boat is bought with, and the mark that it then bears."""

FLYERS = "flyers"
_FAMILIES = {
    "boat": "boats and submarines",
    "submarine": "boats and submarines",
    "train": "trains",
    **dict.fromkeys(("ground", "treaded", "robot"), "ground and treaded vehicles"),
    **dict.fromkeys(AIR, FLYERS),
}


def family_of(entry: Entry) -> str:
    """The general type of a vehicle; empty for anything else. Robots count as treaded."""
    return FLYERS if _is_antigrav(entry) else _FAMILIES.get(_chassis(entry), "")


def is_base(entry: Entry) -> bool:
    plan = entry.bought.plan if isinstance(entry.bought, Build) else None
    return isinstance(plan, Plan) and plan.kind == "building"


def _is_roving(roster: Roster) -> bool:
    return roster.rules.pirate.aboard and not any(map(is_base, roster.entries))


def _chassis(entry: Entry) -> str:
    design = entry.bought.design if isinstance(entry.bought, Build) else None
    return design.chassis if design else ""


def _is_antigrav(entry: Entry) -> bool:
    return any(item.kind == ANTIGRAVITY for item in entry.bought.gear)


class Fleet(Trait):
    name = "pirate-fleet"
    rule = FORCE

    def judge_army(self, roster: Roster) -> Iterator[Problem]:
        members = list(roster.members())
        if pirates := [it for it in members if is_pirate(it.entry.line)]:
            yield from _crew_problems(members, pirates)
            yield from _mixed_fleet(members)
            if _is_roving(roster):
                yield from _left_behind(pirates)
            return
        for place, entry, _, _ in members:
            if _is_antigrav(entry):
                advice = "take out its Antigravity, or make it a Hover Flyer"
                message = f"{entry.title}: only Pirates sail the sky, so {advice}."
                yield Problem(ANTIGRAV, message, place)

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        if any(is_pirate(it.entry.line) for it in roster.members()) and _is_roving(roster):
            battle.note(ROVING, str(seat))

    def buys_under(self, roster: Roster) -> Rules | None:
        """`brikwars.pirate.flyers`."""
        entries = [it.entry for it in roster.members()]
        if roster.tl < roster.rules.pirate.flyers.tl or not any(is_pirate(e.line) for e in entries):
            return None
        return _customized(roster.rules) if any(_chassis(it) in AIR for it in entries) else None


@lru_cache(maxsize=16)
def _customized(rules: Rules) -> Rules:
    limit = rules.flyer.weapon_limit
    limit = replace(limit, mk=max(limit.mk, rules.pirate.flyers.mk))
    return replace(rules, flyer=replace(rules.flyer, weapon_limit=limit))


def _crew_problems(members: Sequence[Member], pirates: Sequence[Member]) -> Iterator[Problem]:
    if not any(it.entry.line and it.entry.line.key == CAPTAIN for it in pirates):
        yield Problem(FORCE, "A Pirate army needs a Cap'n: add one.", pirates[0].place)
    for place, entry, _, _ in members:
        if entry.line and not is_pirate(entry.line) and not entry.setting("neutral"):
            advice = "make it a Matey, or move it to an allied army"
            yield Problem(FORCE, f"{entry.title} is no Pirate: {advice}.", place)


def _left_behind(pirates: Sequence[Member]) -> Iterator[Problem]:
    for place, entry, _, carrier in pirates:
        if not carrier:
            advice = "put it aboard a vehicle, or give the army a building as its base"
            yield Problem(ABOARD, f"{entry.title} would be left behind: {advice}.", place)


def _mixed_fleet(members: Sequence[Member]) -> Iterator[Problem]:
    vehicles = [(family, it) for it in members if (family := family_of(it.entry))]
    if lubbers := [it for family, it in vehicles if family != vehicles[0][0]]:
        fault = f"A Pirate fleet is of one type, and this one began with {vehicles[0][0]}"
        names = series(dict.fromkeys(it.entry.title for it in lubbers))
        yield Problem(ONE_TYPE, f"{fault}: replace {names}.", lubbers[0].place)


class AntigravityFitter(Fitter):
    name = ANTIGRAVITY
    rank = 6

    def parts(self, rules: Rules, chassis: str) -> Iterable[Part]:
        blurb = "Pirates only. It keeps its height as a Hover Flyer, and is otherwise a Boat"
        least = {"teklevel": rules.pirate.antigrav.tl}
        part = Part(ANTIGRAVITY, "Antigravity", "Pirates", blurb, ANTIGRAV, price="0 CP")
        return (replace(part, least=least),) if chassis == "boat" else ()

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        if not lines:
            return
        bill.fit(Item(0, ANTIGRAVITY))
        if hull.tl < (tl := rules.pirate.antigrav.tl):
            bill.fault(
                ANTIGRAV, f"Antigravity needs TL {tl}. Raise the army to it, or take it out."
            )


class Antigravity(Trait):
    """It is a mark on the hull, since it is no component that could be shot off."""

    name = ANTIGRAVITY
    rule = ANTIGRAV
    rank = 8

    def components(self, rules: Rules) -> Iterable[Gear]:
        return (component(ANTIGRAVITY, "Antigravity", "pirate-fittings", ANTIGRAV),)

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        if _is_antigrav(entry):
            gear = [item for item in battle.things[piece].gear if item.kind != ANTIGRAVITY]
            battle.change(piece, gear=tuple(gear))
            battle.mark(piece, Mark(self.name))

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Antigravity ship"

    def adjust(self, profile: Profile) -> None:
        if profile.drive and profile.drive.medium == "boat":
            profile.drive.medium = "hover"
