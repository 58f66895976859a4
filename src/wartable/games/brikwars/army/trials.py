"""A machine put together with its whole load, to read off its figures and judge its speed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from wartable.engine import Refusal
from wartable.games.brikwars.army.entries import PLACES, Entry, stowage_faults
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.offer import stats
from wartable.games.brikwars.army.raising import NoRoom, raise_one
from wartable.games.brikwars.performance import Drive
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.sizes import size_class
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

MOST_MINIFIGS, MOST_MACHINES = 200, 40
"""In an army. Buildings and walls count as machines."""

Stats = tuple[tuple[str, str], ...]


class Trial(NamedTuple):
    stats: Stats
    faults: tuple[Refusal, ...]
    """Its own and its load's."""


def trial_of(rules: Rules, tl: int, entry: Entry) -> Trial:
    bought = entry.bought
    faults = [*bought.faults, *stowage_faults(entry)]
    for each in entry.carried:
        trial = trial_of(rules, tl, each)
        faults += [Refusal(rule, f"{each.title}, aboard: {why}") for rule, why in trial.faults]
    if not isinstance(bought, Build):
        return Trial(stats(rules, tl, bought), tuple(faults))
    figures = bought.stats
    if bought.design or (entry.carried and not bought.faults):
        parade = Battle(names=("",), teams=(0,))
        parade.rules = rules
        try:
            name = raise_one(parade, 0, tl, entry if _loadable(entry) else _emptied(entry))
        except NoRoom:
            faults.append(
                Refusal(
                    PLACES,
                    "It has no room for all who start in it."
                    " Make it larger, or start some outside.",
                )
            )
        else:
            if drive := _rated(profile := parade.profile(name)):
                figures += tuple(_figures(profile, drive))
                faults += _too_slow(profile, drive)
    return Trial((("Each", f"{entry.cp} CP"), *figures), tuple(faults))


def drive_figures(profile: Profile) -> Stats:
    """There are none for what cannot move."""
    return tuple(_figures(profile, drive)) if (drive := _rated(profile)) else ()


def _loadable(entry: Entry) -> bool:
    members = list(entry.members())
    size = sum([count for _, count in members]) // entry.count
    stowed = not any(next(stowage_faults(each), None) for each, _ in members)
    return stowed and size <= MOST_MINIFIGS + MOST_MACHINES


def _emptied(entry: Entry) -> Entry:
    return structs.replace(entry, carried=())


def _rated(profile: Profile) -> Drive | None:
    """One that is hauled, rowed or short of hands is still judged on the Speed in its table."""
    design, drive = profile.design, profile.drive
    if design is None or drive is None or design.chassis == "robot" or design.model:
        return drive
    return replace(drive, speed=size_class(profile.rules, design.chassis, design.area).speed)


def _too_slow(profile: Profile, drive: Drive) -> Iterator[Refusal]:
    rules, speed = profile.rules, drive.laden_speed
    limits = [("brikwars.vehicle.minimum-speed", "a vehicle", rules.vehicle.minimum_speed)]
    if drive.medium == "flyer":
        limits.append(("brikwars.flyer.minimum-speed", "a Flyer", rules.flyer.minimum_speed))
    stands = profile.design and profile.design.torso and not drive.propelled
    for rule, what, least in () if stands else limits:
        if not within(least, speed):
            needs = f"{what} must make {inches(least)}"
            yield Refusal(
                rule,
                f"Its top speed with its load is {inches(speed)}, and {needs}."
                " Carry less, or make it faster.",
            )


def _figures(profile: Profile, drive: Drive) -> Iterator[tuple[str, str]]:
    yield "Top speed", inches(drive.laden_speed)
    yield "Acceleration", inches(drive.laden_speed * drive.quickness)
    yield "TurnRate", inches(drive.turn_rate) + (", or in place" if drive.pivots else "")
    yield "Power", str(profile.power)
    yield "AV", str(profile.armor)
    yield "Mass", f"{profile.mass} {'Blok' if profile.mass == 1 else 'Blox'}"
    yield "Load", f"{inches(drive.penalty)} of {inches(drive.capacity)}"
    yield "Places", str(len(profile.berths))
