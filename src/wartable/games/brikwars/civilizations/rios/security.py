"""The devices that any army may buy against Spies (§ 9.7.2)."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Effect, Fact, Refusal, Steps
from wartable.forces import SpecField, UnitType
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.parking import OFF_TABLE
from wartable.games.brikwars.buildings.doors import is_open
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.rios.agents import Expose, is_undercover
from wartable.games.brikwars.hiding.detection import eyewitnesses
from wartable.games.brikwars.hiding.figments import is_figment
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hiding.installations import Installation, Installed, next_id
from wartable.games.brikwars.hiding.sentries import Armament, Snipe, quarry, seems_hostile
from wartable.games.brikwars.hiding.snares import Patch, set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.alarms import is_alarmed, raise_alarm, set_off
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.pieces import DOT, HEIGHTS, NOBODY, TOUCH, Mark, Thing, Unit, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import parts_of
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, ahead, bearing, in_arc

RULE = "brikwars.civ-rios.security"
THEME = "security"
NOUN = "security device"
CAMERA, BEAM, LOCK = DEVICES = "camera", "beam", "lock"
_EYE = "a camera's eye"


def _fields(rules: Rules) -> tuple[SpecField, ...]:
    table, field = rules.civ_rios.security, partial(SpecField, rule=RULE)
    hint, beam = f"1 CP for every {table.points} points. Give both, or neither", ("device", BEAM)
    return (
        field("device", "Device", kind="choice", default=CAMERA, choices=DEVICES),
        field(
            "length",
            "Length",
            kind="number",
            default=table.beam,
            low=1,
            high=table.beam,
            measure="″",
            needs=beam,
        ),
        field("damage", "Damage", kind="text", default="", hint=hint),
        field("skill", "Skill", kind="text", default="", hint=hint),
    )


class SecurityKind(Installation):
    noun = NOUN
    rarity = 0.5

    def types(self, rules: Rules) -> Iterator[UnitType]:
        blurb = (
            f"A camera, a beam or a lock, which may be armed. From {rules.civ_rios.security.cp} CP"
        )
        words, starter = (NOUN, "Security Device", blurb, RULE), forces.Unit(NOUN)
        yield UnitType(
            *words, "brikwars-camera", starter, settings=_fields(rules), group="Buildings"
        )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        table, bill = rules.civ_rios.security, Bill()
        chosen = bill.settings(entry.spec, _fields(rules))
        bill.lines(entry.gear, ())
        device, marks = chosen.text("device"), [Mark(Device.name, amount=chosen.number("length"))]
        bill.charge(device.capitalize(), table.cp)
        for trait, key in ((Harmful.name, "damage"), (Aimed.name, "skill")):
            if chosen.text(key).strip():
                dice = rating(chosen.text(key))
                bill.charge(
                    f"{key.capitalize()} {dice}", max(1, math.ceil(dice.points / table.points))
                )
                marks.append(Mark(trait, str(dice)))
        if len(marks) == 2:
            bill.fault(RULE, "One that does harm needs both damage and Skill. Give the other too.")
        prices, stats = tuple(bill.prices), (("Armor", table.armor),)
        label, faults = f"Security {device.capitalize()}", tuple(bill.faults)
        return Build(
            label=label, prices=prices, faults=faults, stats=stats, marks=tuple(marks), plan=device
        )

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        spec: Spec = {"device": rng.choice(DEVICES)}
        if rng.random() < 1 / 2:
            spec |= {"damage": rng.choice(("1d6", "2d6")), "skill": "1d6"}
        return forces.Unit(NOUN, spec=spec)

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        name, armor = next_id(battle, seat, "D"), rating(battle.rules.civ_rios.security.armor)
        thing = Thing(
            build.plan, f"{name} {title}", OFF_TABLE, 0, DOT, HEIGHTS["standing"], armor=armor
        )
        battle.bring_in(THEME)
        set_snares(battle)
        return battle.add(
            replace(thing, seat=seat, army=seat, tl=tl, cp=build.cp, marks=build.marks), name
        )


def is_defeated(battle: Battle, piece: str) -> bool:
    return bool(mark_of(battle.piece(piece), Defeated.name))


def working(battle: Battle, *kinds: str) -> list[str]:
    things = battle.things.items()
    found = [name for name, it in things if it.kind in kinds and mark_of(it, Device.name)]
    return [it for it in found if battle.things[it].seat != NOBODY and not is_defeated(battle, it)]


def beam_of(device: Thing) -> Patch:
    mark = mark_of(device, Device.name)
    return Patch(
        device.at, ahead(device.at, device.facing, mark.amount if mark else 0), 0, device.z
    )


def locks_on(battle: Battle, door: str) -> list[str]:
    return [lock for lock in working(battle, LOCK) if battle.touching(lock, door)]


def _is_intruder(battle: Battle, device: str, piece: str) -> bool:
    seat = (battle.units.get(piece) or battle.things[piece]).seat
    return seat != NOBODY and not is_privy(battle, battle.things[device].seat, seat)


def _films(battle: Battle, camera: str, unit: str) -> bool:
    """It sees what a minifig would that stood in its place."""
    it, arc = battle.things[camera], 2 * battle.rules.specialty.stealth.arc
    if not _is_intruder(battle, camera, unit) or not in_arc(
        it.at, it.facing, arc, battle.place(unit)
    ):
        return False
    trial = battle.copy()
    trial.units[_EYE] = Unit(_EYE, it.seat, it.seat, it.at, it.z, it.facing)
    return _EYE in eyewitnesses(trial, unit)


class Device(Installed):
    """The mark's `amount` is the length of a beam."""

    name = "security-device"
    rule = RULE
    pointed = True
    ahead = 2.5

    def usual_places(self, battle: Battle, piece: str) -> Iterator[Point]:
        device = battle.things[piece]
        for name, door in battle.terrain.items() if device.kind == LOCK else ():
            building = building_of(battle, name) if door.role in ("door", "doorway") else ""
            if (
                building
                and battle.things[building].seat == device.seat
                and not locks_on(battle, name)
            ):
                outward = bearing(battle.place(building), battle.place(name))
                yield ahead(battle.place(name), outward, TOUCH + 0.75 * DOT)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        device, table = battle.things[piece], battle.rules.civ_rios.security
        damage, skill = mark_of(device, Harmful.name), mark_of(device, Aimed.name)
        if not (damage and skill) or is_defeated(battle, piece):
            return ()
        arm = Armament(RULE, rating(skill.of), table.ur, table.reach, parts_of(rating(damage.of)))
        found = [it for it in quarry(battle, piece, table.reach) if not is_undercover(battle, it)]
        return [Snipe(piece, target, arm) for target in found[:1]]


class Harmful(Trait):
    """The mark's `of` is its damage."""

    name = "harmful-device"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Damage {mark.of}"


class Aimed(Trait):
    """The mark's `of` is its Skill."""

    name = "aimed-device"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Skill {mark.of}"


class Defeated(Trait):
    """Of a device, or of a door."""

    name = "defeated"
    rule = "brikwars.civ-rios.electronic-kit"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Defeated"

    def bars_door(self, battle: Battle, unit: str, door: str) -> Refusal | None:
        return Refusal(self.rule, f"{battle.label(door)} has been jammed open.")


class Trip(Effect[Battle], frozen=True):
    """A unit has set off one of a seat's alarms."""

    unit: str
    seat: int
    rule: str

    def apply(self, battle: Battle) -> Steps:
        set_off(battle, self.seat, self.unit, self.rule)
        return (Expose(self.unit, "by an alarm"),)


class _Sighted(Effect[Battle], frozen=True):
    seat: int

    def apply(self, battle: Battle) -> Steps:
        raise_alarm(battle, self.seat, "a camera shows an intruder.", RULE)
        return ()


class Security(Trait):
    name = THEME
    rule = RULE
    rank = -1
    universal = True
    theme = THEME

    def onlookers(self, battle: Battle, unit: str) -> list[str]:
        cameras = working(battle, CAMERA) if unit in battle.units else ()
        return [camera for camera in cameras if _films(battle, camera, unit)]

    def shows(self, battle: Battle, piece: str) -> list[str]:
        return self.onlookers(battle, piece)

    def bars_door(self, battle: Battle, unit: str, door: str) -> Refusal | None:
        locks = () if is_open(battle, door) else locks_on(battle, door)
        strange = any(
            not is_privy(battle, battle.things[it].seat, battle.units[unit].seat) for it in locks
        )
        return Refusal(RULE, f"{battle.label(door)} is locked.") if strange else None

    def pauses_at(self, battle: Battle, mover: str, route: Route) -> Iterator[float]:
        for beam in working(battle, BEAM):
            if _is_intruder(battle, beam, mover):
                yield from beam_of(battle.things[beam]).entries(battle, mover, route)

    def trodden(self, battle: Battle, piece: str) -> Steps:
        beams = () if is_figment(battle, piece) else working(battle, BEAM)
        devices = [battle.things[it] for it in beams if _is_intruder(battle, it, piece)]
        trips = [Trip(piece, it.seat, RULE) for it in devices if beam_of(it).bears(battle, piece)]
        cameras = () if is_undercover(battle, piece) else self.onlookers(battle, piece)
        seats = {battle.things[camera].seat for camera in cameras}
        calm = [it for it in sorted(seats) if not is_alarmed(battle, it)]
        return (*trips, *[_Sighted(it) for it in calm if seems_hostile(battle, it, piece)])

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if next(self.pauses_at(battle, unit, route), None) is not None:
            yield Fact("Beam", "it breaks one, and sets off the alarm", RULE, warning=True)
