"""Hidden bases, and the guns that must stand apart (§ 9.4.1)."""

from collections.abc import Iterator
from functools import partial

from wartable.engine import Refusal, Steps
from wartable.forces import Problem
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.lodging import hardware
from wartable.games.brikwars.army.parking import OFF_TABLE
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.buildings.plans import Plan, Site
from wartable.games.brikwars.buildings.shifting import footprint
from wartable.games.brikwars.buildings.structure import (
    BUILDING,
    building_of,
    pieces_of,
    whereabouts,
)
from wartable.games.brikwars.civilizations.aennri import stealth
from wartable.games.brikwars.civilizations.aennri.bridges import BRIDGE, RopeBridges
from wartable.games.brikwars.civilizations.aennri.folk import AENNRI
from wartable.games.brikwars.civilizations.aennri.woods import hides_a_base
from wartable.games.brikwars.civilizations.way import Way, has_way
from wartable.games.brikwars.hiding.camouflage import camouflage, is_camouflaged, uncover
from wartable.games.brikwars.hiding.detection import witnesses
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hiding.snares import crossings, set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Mark
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import fitting, stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Polygon, ahead, bearing, within
from wartable.tabletop.solids import Solid

RULE, SIEGE = "brikwars.civ-aennri.hidden-base", "brikwars.civ-aennri.siege-visible"
THEME = "hideouts"


def _is_base(entry: Entry) -> bool:
    plan = entry.bought.plan if isinstance(entry.bought, Build) else None
    return isinstance(plan, Plan) and plan.kind == "building"


def _bases(battle: Battle) -> list[str]:
    """Those that are still hidden."""
    things = battle.things.items()
    return [it for it, thing in things if thing.kind == BUILDING and is_camouflaged(battle, it)]


def _ground(battle: Battle, building: str) -> Polygon:
    whole = battle.things[building]
    return footprint(battle, building, Site(whole.at, whole.facing))


def _is_armed(battle: Battle, building: str) -> bool:
    fixtures = [battle.things[it] for it in pieces_of(battle, building) if it in battle.things]
    return any(stock.is_siege_weapon(gear_of(battle.rules, i)) for it in fixtures for i in it.gear)


class HiddenBases(Way):
    name = "aennri-hidden-bases"
    rule = RULE
    civilization = AENNRI
    label = "Hidden bases"
    blurb = "A building in forest, rock or water is unknown to enemies. Its guns must stand apart"
    sells = (BRIDGE,)
    theme = THEME

    def musters_unseen(self, roster: Roster, entry: Entry) -> bool:
        lair = _is_base(entry) or isinstance(entry.kind, RopeBridges)
        return lair and has_way(roster, HiddenBases)

    def judge(self, roster: Roster) -> Iterator[Problem]:
        for place, entry, _, _ in roster.members():
            if isinstance(entry.bought, Build) and _is_base(entry):
                names = [each.entry.name for each in entry.bought.plan.fixtures]
                found = filter(None, (fitting.mountable_named(roster.rules, it) for it in names))
                for gun in list(filter(stock.is_siege_weapon, found))[:1]:
                    advice = f"a {gun.name} cannot be hidden. Put it in an emplacement."
                    yield Problem(SIEGE, f"{entry.title}: {advice}", place)

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        """Its id goes into every name, since the log is sifted by names."""
        set_snares(battle)
        for name in hardware(battle, seat):
            roofed = battle.things[name].kind == BUILDING and pieces_of(battle, name, "floor")
            if roofed and not _is_armed(battle, name):
                for each in (name, *pieces_of(battle, name)):
                    battle.change(each, name=f"{name} {battle.label(each)}")
                battle.reshaped()
                camouflage(battle, name)


class Sheltered(Trait):
    """Its mark names the hidden base that it is in or on."""

    name = stealth.LAIRS[0]
    rule = RULE

    def hides(self, battle: Battle, piece: str) -> bool:
        return any(is_camouflaged(battle, base) for base in battle.bonds(piece, self.name))

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return not is_privy(battle, battle.units[piece].seat, battle.units[observer].seat)


def _base_around(battle: Battle, unit: str) -> str:
    inside = whereabouts(battle, unit)
    base = inside.building if inside else ""
    if not base and (body := battle.body(unit)).z:
        under = (it for it in battle.land.raised if it.contains(body.at) and it.base)
        base = next((building_of(battle, it.name) for it in under if within(it.height, body.z)), "")
    return base if is_camouflaged(battle, base) else ""


def _is_in(rooms: list[Solid], there: Waypoint) -> bool:
    return any(room.contains(there.at) for room in rooms)


def _is_seen_passing(battle: Battle, unit: str, base: str) -> bool:
    """It is judged on the doorstep, where the frame no longer covers it."""
    trial = battle.copy()
    trial.unmark(unit, Sheltered.name)
    doors = [it for it in pieces_of(battle, base, "doorway") if battle.touching(unit, it)]
    for door in doors[:1]:
        outward = bearing(battle.place(base), battle.place(door))
        trial.change(unit, at=ahead(battle.place(door), outward, RADIUS + TOUCH))
    return bool(witnesses(trial, unit))


class Hideouts(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def suits(self, battle: Battle, piece: str, outline: Polygon) -> bool:
        return not is_camouflaged(battle, piece) or hides_a_base(battle, outline)

    def bars_parking(self, battle: Battle, piece: str, outline: Polygon) -> Refusal | None:
        army, least = battle.things[piece].army, battle.rules.civ_aennri.siege_visible
        own = [it for it in hardware(battle, army) if battle.things[it].kind == BUILDING]
        if piece not in own:
            return None
        for other in own:
            base, gun = (piece, other) if is_camouflaged(battle, piece) else (other, piece)
            if battle.place(other) == OFF_TABLE or not is_camouflaged(battle, base):
                continue
            apart = Solid("", outline, 0).gap(Solid("", _ground(battle, other), 0))
            if base != gun and _is_armed(battle, gun) and not within(least, apart):
                reason = f"{battle.label(gun)} must be {inches(least)} from {battle.label(base)}."
                return Refusal(SIEGE, reason)
        return None

    def before_battle(self, battle: Battle) -> Steps:
        for base in _bases(battle):
            if not hides_a_base(battle, _ground(battle, base)):
                text = f"{battle.label(base)} is not inside forest, rock or water, and is in view."
                battle.log(RULE, text, battle.roller(base))
                uncover(battle, base)
        for unit in battle.units:
            if base := _base_around(battle, unit):
                battle.mark(unit, Mark(Sheltered.name, base))
        return ()

    def pauses_at(self, battle: Battle, mover: str, route: Route) -> Iterator[float]:
        for base in _bases(battle) if mover in battle.units else ():
            rooms = [battle.land.solids[it] for it in pieces_of(battle, base, "room")]
            yield from (far for far, _ in crossings(route, partial(_is_in, rooms)))

    def trodden(self, battle: Battle, piece: str) -> Steps:
        if piece not in battle.units:
            return ()
        was, now = next(iter(battle.bonds(piece, Sheltered.name)), ""), _base_around(battle, piece)
        if was == now:
            return ()
        for base in filter(None, (was, now)):
            stealth.has_used(battle, piece, base)
            friend = is_privy(battle, battle.things[base].seat, battle.units[piece].seat)
            if not friend or _is_seen_passing(battle, piece, base):
                uncover(battle, base)
        battle.unmark(piece, Sheltered.name)
        if is_camouflaged(battle, now):
            battle.mark(piece, Mark(Sheltered.name, now))
        return ()

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        if piece in battle.terrain:
            uncover(battle, building_of(battle, piece))
        return ()
