"""Which weapons may fire, at what, and with what Accuracy. Nothing here changes the battle."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikspace.craft import DIRECTIONS, FIXED, TURRETS, Attack, Craft, Modifier, Part
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import Weapon, armory
from wartable.tabletop import within

AIMED = ("gun", "special", "missile")
"""The kinds of weapon that are fired at a target."""


class Hindrance(NamedTuple):
    rule: str
    reason: str


DISABLED = Hindrance("brikspace.status.disabled", "It is disabled.")
UNMANNED = Hindrance("brikspace.interior.unmanned", "It was given up for want of crew.")
_SEIZED = Hindrance("brikspace.boarding.seize", "Boarders have seized it.")
_DESTROYED = Hindrance("brikspace.component.weapon-lost", "It has been destroyed.")
_EMPTY = Hindrance("brikspace.design.ammo", "It has no ammunition left.")
_FIRED = Hindrance("brikspace.gunnery.once", "It has already fired this turn.")
_SILENT = Hindrance(
    "brikspace.ability-use.no-guns", "A ship cannot fire guns in a turn that it uses an ability."
)
_FAR = Hindrance("brikspace.gunnery.target", "The target is out of range.")
_CLOSE = Hindrance("brikspace.gun.spinal-mass-driver", "The target is too close.")
_ASIDE = Hindrance("brikspace.gunnery.target", "The target is outside its arc.")
_COVERED = Hindrance("brikspace.table.line-of-sight", "The line of sight is blocked.")
_HIDDEN = Hindrance(
    "brikspace.ability.stealth-field-generator", "A stealth field hides the target at this range."
)
_NO_LOCK = Hindrance(
    "brikspace.missile-use.lock", "The target's Silhouette is above the missile's Accuracy."
)
_NO_SNAP = Hindrance("brikspace.missile-use.snap-shot", "The target is too far for a snap shot.")


def weapon_of(battle: Battle, attack: Attack) -> Weapon:
    return armory(battle.rules)[battle.craft[attack.ship].parts[attack.part].name]


def modifiers(battle: Battle, attack: Attack) -> tuple[Modifier, ...]:
    """Each kind counts once (`brikspace.gunnery.modifiers`)."""
    found = []
    for run in battle.running:
        modifier = ABILITIES[run.name].accuracy(battle, run, attack)
        if modifier and modifier not in found:
            found.append(modifier)
    if battle.craft[attack.ship].dimmed:
        found.append(Modifier("dimmed", battle.rules.status.dimmed))
    if attack.snap:
        found.append(Modifier("snap shot", battle.rules.missile_use.snap_penalty))
    return tuple(found)


def silhouette(battle: Battle, attack: Attack) -> int:
    """`brikspace.component.stats`, `brikspace.wreck.target`."""
    hull = battle.craft[attack.target].silhouette
    return hull if attack.component is None else hull + battle.rules.component.stats.silhouette


def hit_chance(battle: Battle, attack: Attack) -> float:
    """Of the Accuracy test alone, which for a missile is 0 or 1 (`brikspace.table.dice`)."""
    needed = silhouette(battle, attack)
    for modifier in modifiers(battle, attack):
        needed -= modifier.amount
    return weapon_of(battle, attack).accuracy.at_least(needed)


def bears(battle: Battle, ship: str, mount: str, target: str) -> bool:
    """Whether the target is in a mount's arc (`brikspace.missile-use.arc`)."""
    if mount == FIXED:
        return battle.dead_ahead(ship, target)
    middle, width = TURRETS.get(mount) or (DIRECTIONS[mount], battle.rules.missile_use.arc)
    return battle.in_arc(ship, middle, width, target)


def hindrance(battle: Battle, attack: Attack) -> Hindrance | None:
    """Why a weapon that is free to fire cannot fire at this enemy; None if it can."""
    weapon, gap = weapon_of(battle, attack), battle.gap(attack.ship, attack.target)
    if not within(gap, weapon.range):
        return _FAR
    if not within(weapon.least_range, gap):
        return _CLOSE
    mount = battle.craft[attack.ship].parts[attack.part].mount
    if not bears(battle, attack.ship, mount, attack.target):
        return _ASIDE
    if not battle.in_sight(attack.ship, attack.target):
        return _COVERED
    for run in battle.running:
        if ABILITIES[run.name].hides(battle, run, attack):
            return _HIDDEN
    if attack.snap and not within(gap, weapon.range / battle.rules.missile_use.snap_shot):
        return _NO_SNAP
    return _NO_LOCK if weapon.kind == "missile" and not hit_chance(battle, attack) else None


def shots_left(battle: Battle, ship: Craft, number: int) -> int:
    """How many more attacks a weapon has in its controller's turn."""
    part, shots = ship.parts[number], 1
    if part.kind == "gun":
        shots = ship.gun_shots
    elif part.kind == "missile":
        for run in battle.running:
            if run.ship == ship.id:
                shots = max(shots, ABILITIES[run.name].missile_shots(battle.rules))
    shots -= ship.fired.count(number)
    return shots if part.ammo is None else min(shots, part.ammo)


def denial(part: Part) -> Hindrance:
    """Why a part that is not destroyed is not `usable`."""
    return _SEIZED if part.seized else UNMANNED if part.unmanned else _EMPTY


def unready(battle: Battle, ship: Craft, number: int) -> Hindrance | None:
    """Why a weapon cannot attack in its controller's Attack phase; None if it can."""
    part = ship.parts[number]
    if ship.disabled:
        return DISABLED
    if not part.usable:
        return denial(part) if part.hit_points else _DESTROYED
    if ship.activated and part.kind in ("gun", "special"):
        return _SILENT
    return _FIRED if number in ship.fired and shots_left(battle, ship, number) < 1 else None


def ready_to_respond(battle: Battle, ship: Craft, number: int) -> bool:
    """`brikspace.response.ready`, `brikspace.response.once`, `brikspace.response.barred`.

    Only rams escape `brikspace.ability-use.no-response` (`brikspace.contact-use.with-abilities`).
    """
    part = ship.parts[number]
    return (
        part.kind != "ability"
        and number not in ship.fired
        and number not in ship.responded
        and not ship.disabled
        and (not ship.activated or part.kind == "contact")
        and part.usable
        and armory(battle.rules)[part.name].responds
    )


def attacks_with(
    battle: Battle, seat: int, ship: Craft, number: int, targets: Iterable[str]
) -> list[Attack]:
    """The plain attacks, on the hull and not snap shots, that one weapon can make."""
    attacks = [Attack(seat, ship.id, number, target) for target in targets]
    return [attack for attack in attacks if not hindrance(battle, attack)]


def open_attacks(
    battle: Battle, seat: int, targets: Iterable[Craft], *, responding: bool = False
) -> list[Attack]:
    """Every plain attack that a seat can make now on these targets, by ship and weapon."""
    attacks: list[Attack] = []
    enemies = [each.id for each in targets]
    for ship in battle.ships_of(seat):
        near = [each for each in enemies if within(battle.gap(ship.id, each), ship.reach)]
        for number, part in enumerate(ship.parts if near else ()):
            if part.kind in AIMED and (
                ready_to_respond(battle, ship, number)
                if responding
                else not unready(battle, ship, number)
            ):
                attacks += attacks_with(battle, seat, ship, number, near)
    return attacks


def futile(battle: Battle, attack: Attack) -> bool:
    """Whether even a hit would do nothing. Such a shot is legal (`brikspace.status.aiming`)."""
    return not weapon_of(battle, attack).affects(battle.craft[attack.target])


def as_snap_shot(battle: Battle, attack: Attack) -> Attack | None:
    """A legal missile attack as a snap shot, if that is legal too."""
    if weapon_of(battle, attack).kind != "missile":
        return None
    snap = replace(attack, snap=True)
    return None if hindrance(battle, snap) else snap
