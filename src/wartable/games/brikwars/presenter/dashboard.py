"""Machines in words, for their cards, their tooltips and the terminal."""

from collections import Counter

from wartable.games.brikwars.crew.aboard import aboard, berths, driver_of, occupants
from wartable.games.brikwars.crew.submarines import depth_of
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.heights import airborne, altitude
from wartable.games.brikwars.kerpow.faults import faults
from wartable.games.brikwars.kerpow.states import STUMP
from wartable.games.brikwars.physics.falling import stories_phrase
from wartable.games.brikwars.pieces import NOBODY, mark_of
from wartable.games.brikwars.presenter.components import original, wear
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.limbs import FOOT, HAND
from wartable.games.brikwars.robots.propulsion import LEGS
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

UNLISTED = (STUMP, HAND, FOOT, LEGS)
_WEAR = {"gone": "gone", "broken": "out of action", "dented": "damaged"}


def is_machine(battle: Battle, name: object) -> bool:
    """A vehicle, a robot or a fixture."""
    thing = battle.things.get(name) if isinstance(name, str) else None
    return bool(thing and (thing.design or thing.gear))


def is_hostile(battle: Battle, seat: int, machine: str) -> bool:
    owner = battle.things[machine].seat
    return NOBODY not in (seat, owner) and battle.team(owner) != battle.team(seat)


def crew_of(battle: Battle, machine: str) -> list[str]:
    """Its driver, the others aboard, and those who can work its weapons."""
    gunners = [n for n, it in battle.units.items() if any(p.machine == machine for p in it.posts)]
    crew = (driver_of(battle, machine), *aboard(battle, machine), *gunners)
    return [name for name in dict.fromkeys(crew) if name in battle.units]


def height(battle: Battle, machine: str) -> str:
    """`▲ 2 stories` or `▼ 3" deep`; empty on the surface."""
    if airborne(battle, machine):
        tracked = battle.rules.flyer.altitude.tracked
        return f"▲ {stories_phrase(altitude(battle, machine))}" if tracked else "▲ flying"
    if battle.things[machine].aloft:
        return "▲ in mid-jump"
    depth = depth_of(battle, machine) if battle.things[machine].design else 0
    return f"▼ {inches(depth)} deep" if depth > 0.01 else ""


def figures(battle: Battle, machine: str) -> str:
    profile = battle.profile(machine)
    armor = f"Armor {profile.armor}"
    if (drive := profile.drive) is None:
        return armor
    seats = f"{len(occupants(battle, machine))} of {len(berths(battle, machine))} aboard"
    load = f"Load {inches(drive.penalty)} ({inches(drive.capacity)} free)"
    speed = f"Speed {inches(speed_of(battle, machine))} of {inches(drive.top_speed)}"
    return " · ".join((speed, armor, f"Power {profile.power}", load, seats))


def components(battle: Battle, machine: str) -> str:
    """Weapons first. A flaw that its opponents do not know of is left to the army list."""
    found = Counter[str]()
    items = sorted(battle.profile(machine).items, key=lambda it: not stock.is_weapon(it[1]))
    for item, gear in items:
        if item.kind not in UNLISTED and not mark_of(item, "unseen"):
            turret = stock.is_weapon(gear) and item.mount and item.mount.turret
            found[f"{gear.name} (turret)" if turret else gear.name] += 1
    return ", ".join(f"{count} × {what}" if count > 1 else what for what, count in found.items())


def troubles(battle: Battle, machine: str) -> list[str]:
    """What is wrong with its components, whether or not that can be mended."""
    known = {each.item: each.label for each in faults(battle, machine) if each.item}
    said = (
        known.get(item.id) or f"{gear_of(battle.rules, original(item)).name}: {_WEAR[wear(item)]}"
        for item in battle.things[machine].gear
        if item.id in known or wear(item)
    )
    return list(said)
