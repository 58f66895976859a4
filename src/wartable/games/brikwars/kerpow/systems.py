"""A machine's engine, controls and propulsion, and what damage to them does (§ 4.3)."""

from collections.abc import Iterator

from wartable.engine import Effect, Option, Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import change_item
from wartable.games.brikwars.crew.aboard import LADEN
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.flying.landing import EmergencyLanding
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.results import pick
from wartable.games.brikwars.kerpow.states import STUMP, halved, upgrades, works
from wartable.games.brikwars.kerpow.stumps import name_of, remains_of
from wartable.games.brikwars.performance import Drive
from wartable.games.brikwars.pieces import DOT, Item, Post
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.robots.limbs import Folded, bears
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, OARS, PROPULSION, SAILS, SHAFTS

TABLE = "brikwars.ker-pow.subsystem-table"
AXLE, FRONT, BACK = "axle", "front-wheels", "back-wheels"
BRAIN = "brain"
WHEELED = ("wheels", "ground-propulsion")

_AXLE_SHARE = 0.3
"""Of the chassis' length, from its middle."""
_TIGHTEST = 1
"""Inches of TurnRate, however many upgrades it has."""


def working(profile: Profile, *kinds: str) -> list[Item]:
    return [item for item, _ in profile.having(*kinds) if works(item)]


def gone(profile: Profile, *kinds: str) -> list[Item]:
    """The components of these keys or groups that it has lost."""
    lost = [remains_of(stump) for stump, _ in profile.having(STUMP)]
    return [it for it in lost if {it.kind, gear_of(profile.rules, it).group} & set(kinds)]


def active_propulsion(profile: Profile) -> Item | None:
    return next((item for item in working(profile, PROPULSION) if item.held), None)


def backups(profile: Profile) -> list[Item]:
    spare = [item for item in working(profile, PROPULSION) if not item.held and not halved(item)]
    return [item for item in spare if not bears(item, Folded)]


def active_controls(profile: Profile) -> Item | None:
    """Those that somebody sits at, before a Brain and before idle spares."""
    places = sorted(mark.turns for mark in profile.marks if mark.trait == LADEN and mark.turns >= 0)
    manned = [profile.design.berths[place].controls for place in places if profile.design]
    sets = working(profile, CONTROLS)
    in_use = (item for number in manned for item in sets if item.id == number)
    return next(in_use, next(iter(working(profile, BRAIN) or sets), None))


def part_wheels(battle: Battle, machine: str) -> None:
    """Front and back wheels become two components when somebody first picks a spot."""
    profile, thing = battle.profile(machine), battle.things[machine]
    axles = [*[item for item, _ in profile.having(AXLE)], *gone(profile, AXLE)]
    wheels = active_propulsion(profile)
    if not thing.design or not wheels or wheels.kind not in WHEELED:
        return
    if not any(item.mount and item.mount.on == wheels.id for item in axles):
        reach = round(thing.design.length * DOT * _AXLE_SHARE, 3)
        parted = [
            Item(battle.next_number(), kind, mount=Mount(forward, on=wheels.id))
            for kind, forward in ((FRONT, reach), (BACK, -reach))
        ]
        battle.change(machine, gear=(*thing.gear, *parted))


class TakeOver(Effect[Battle], frozen=True):
    """`brikwars.vehicle.spares`: a backup propulsion system takes over at once."""

    machine: str
    backup: int

    def apply(self, battle: Battle) -> Steps:
        if self.machine not in battle.things:
            return ()
        for item, gear in battle.profile(self.machine).having(PROPULSION):
            change_item(battle, self.machine, item.id, held=item.id == self.backup)
            if item.id == self.backup:
                text = f"{battle.label(self.machine)} carries on with its backup: {gear.name}."
                battle.log("brikwars.vehicle.spares", text)
        return ()


def switch_over(battle: Battle, machine: str) -> Steps:
    """Nothing, if it has no backup."""
    spares = {item.kind: item for item in reversed(backups(battle.profile(machine)))}
    options = [
        (Option(item.id, name_of(battle, item)), (TakeOver(machine, item.id),))
        for item in spares.values()
    ]
    prompt = f"Which backup takes over in {battle.label(machine)}?"
    return pick(battle.roller(machine), prompt, "brikwars.ker-pow.defender-picks", options)


class Cope(Effect[Battle], frozen=True):
    """A component has failed. A backup takes over, or a flyer that cannot go on must land."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if machine not in battle.things or not (drive := (it := battle.profile(machine)).drive):
            return ()
        if not active_propulsion(it) and backups(it):
            return (*switch_over(battle, machine), self)
        return () if drive.propelled else (EmergencyLanding(machine),)


class Impairment(Trait):
    name = "impairment"
    rule = TABLE
    rank = 30
    universal = True
    theme = "machines"

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(FRONT, "Front Wheels", AXLE, TABLE)
        yield component(BACK, "Back Wheels", AXLE, TABLE)

    def adjust(self, profile: Profile) -> None:
        if (drive := profile.drive) and any(item.marks for item, _ in profile.items):
            _engine(profile, drive)
            _propulsion(profile, drive)
            _controls(profile, drive)

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        profile = battle.profile(post.machine)
        if post.remote and profile.having(ENGINE) and not working(profile, ENGINE):
            reason = "With its engine broken, it fires only by hand."
            return Refusal("brikwars.ker-pow.subsystem-disabled", reason)
        return None


def _engine(profile: Profile, drive: Drive) -> None:
    if engines := working(profile, ENGINE):
        _upgrade(drive, engines[0])
        if halved(engines[0]):
            drive.lamed_times /= 2
            profile.power, drive.power_times = profile.power // 2, drive.power_times / 2
    elif profile.having(ENGINE) or gone(profile, ENGINE):
        system = active_propulsion(profile)
        profile.power = 0
        if not system or system.kind not in (SAILS, OARS, SHAFTS):
            drive.powered = drive.propelled = False


def _propulsion(profile: Profile, drive: Drive) -> None:
    system = active_propulsion(profile)
    if system is None:
        drive.propelled = False
        return
    _upgrade(drive, system)
    drive.lamed_times /= 1 + halved(system)
    lost = gone(profile, AXLE)
    axles = [*[item for item, _ in profile.having(AXLE)], *lost]
    axles = [item for item in axles if item.mount and item.mount.on == system.id]
    broken = [axle for axle in axles if axle in lost or not works(axle)]
    for axle in axles:
        if axle in broken:
            drive.steers &= axle.kind != FRONT
            drive.accelerates &= axle.kind != BACK
            continue
        _upgrade(drive, axle)
        if halved(axle) and axle.kind == FRONT:
            drive.turn_rate *= 2
        elif halved(axle):
            drive.quickness /= 2
    if broken:
        drive.lamed_times /= 2
        drive.turn_rate *= 2


def _controls(profile: Profile, drive: Drive) -> None:
    if controls := active_controls(profile):
        drive.piloting_ur_times *= 1 + halved(controls)
    elif profile.having(CONTROLS) or gone(profile, CONTROLS):
        drive.steers = drive.accelerates = False


def _upgrade(drive: Drive, item: Item) -> None:
    drive.lamed -= upgrades(item, "speed")
    if tighter := upgrades(item, "turning"):
        drive.turn_rate = max(min(_TIGHTEST, drive.turn_rate), drive.turn_rate - tighter)
