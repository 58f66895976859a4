"""What a minifig's attacks are good for, wherever it stands. All of it is cached."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.combat.chances import Hit, in_turn, roll_outcome
from wartable.games.brikwars.combat.skill import failures, skill_chance
from wartable.games.brikwars.hazards.falloff import bands, explosive
from wartable.games.brikwars.melee.arms import TURNED, is_weapon
from wartable.games.brikwars.physics.missiles import THROWN
from wartable.games.brikwars.physics.throwing import range_of
from wartable.games.brikwars.pieces import TOUCH, Item
from wartable.games.brikwars.profiles import Profile, unit_profile
from wartable.games.brikwars.rating import spread
from wartable.games.brikwars.rows import FireRow
from wartable.games.brikwars.specialties.reflexes import on_guard
from wartable.games.brikwars.strikes import Mode, Part, Salvo

SNARES = ("bolo", "net")
_RETURNING = ("boomerang", "chakram", "energy-disk")
THRIFT = 0.2
"""The share of a weapon's price that an attack must gain to be worth using it up."""
_STUN_WORTH = (0.3, 0.5, 0)
"""Of a kill, by how far gone the target already is."""
_SNARE_WORTH = 0.3
_DRAINED = 12
"""In CP, what it costs a Dark Lord to spend all of his Skill on lightning."""


class Arm(NamedTuple):
    """An attack that the bot would consider. `mode` is its first."""

    salvo: Salvo
    mode: Mode
    reach: float
    radius: float
    """Of its blast, or of its puddle and the worst of the flames round that."""
    price: float
    """In CP, of what it uses up."""


@lru_cache(maxsize=8192)
def typical(profile: Profile) -> Profile:
    """Without what tells it from its twins, so that they share their cached odds."""
    gear = [replace(item, id=number) for number, (item, _) in enumerate(profile.items, 1)]
    return equipped(profile, tuple(gear))


def equipped(profile: Profile, gear: tuple[Item, ...]) -> Profile:
    marks = tuple([mark for mark in profile.marks if not mark.of or mark.trait == "gunner"])
    state = gear, marks, profile.stun, profile.themes, ()
    return unit_profile(profile.rules, profile.type, profile.tl, *state, profile.training)


@lru_cache(maxsize=4096)
def arms_of(kind: Profile) -> tuple[Arm, ...]:
    found = []
    for salvo in kind.salvos.values():
        mode = salvo.modes[0]
        if (salvo.pooled or len(salvo.modes) == 1) and all(_sensible(kind, m) for m in salvo.modes):
            spent = mode.expends and mode.gear.key not in _RETURNING
            price = THRIFT * mode.gear.cp if spent or mode.style == "launched" else 0
            if mode.gear.key == "lightning":
                price = _DRAINED * (len(mode.parts[0].rating.dice) / len(kind.skill.dice)) ** 2
            found.append(Arm(salvo, mode, salvo.reach, radius_of(kind, mode), price))
    return tuple(found)


def _sensible(kind: Profile, mode: Mode) -> bool:
    if mode.style == THROWN:  # Only a spear or an axe, and never the last weapon.
        spares = sum([is_weapon(gear) for _, gear in kind.items])
        return mode.gear.group in ("spears", "axes") and spares > 1
    if mode.style in (TURNED, "by hand") or (mode.expends and mode.delivery == "blow"):
        return False
    return bool(mode.parts) or mode.gear.key in SNARES


def radius_of(kind: Profile, mode: Mode) -> float:
    if explosive(mode.parts):
        return bands(kind.rules.blast.falloff, mode.parts)[-1].reach
    row = mode.gear.row
    if not isinstance(row, FireRow) or not row.puddle or mode.delivery == "blow":
        return 0
    level = sum([len(part.rating.dice) for part in mode.parts])
    return row.puddle / 2 + max(TOUCH, (level - 1) * kind.rules.fire.heat)


def hits_of(kind: Profile, arm: Arm, modifier: int) -> tuple[Hit, ...]:
    return tuple([(_hit(kind, mode, modifier), mode.parts) for mode in arm.salvo.modes])


@lru_cache(maxsize=8192)
def hit_of(kind: Profile, number: int, modifier: int) -> float:
    return _hit(kind, arms_of(kind)[number].mode, modifier)


def _hit(kind: Profile, mode: Mode, modifier: int) -> float:
    return skill_chance(kind.rules, kind.skill, modifier + _strangeness(kind, mode), mode.ur)


def _strangeness(kind: Profile, mode: Mode) -> int:
    return kind.rules.skill.teklevel if mode.gear.tl > kind.tl else 0


def harm(hits: tuple[Hit, ...], target: Profile) -> float:
    """Of one Damage Roll, in kills."""
    if target.armor is None:
        return 0
    outcome = in_turn([roll_outcome(target.rules, hits, target)], target.stun)
    return outcome.destroyed + _STUN_WORTH[target.stun] * outcome.stunned


@lru_cache(maxsize=4096)
def wound(parts: tuple[Part, ...], target: Profile) -> float:
    return harm(((1, parts),), target)


@lru_cache(maxsize=32768)
def potency(kind: Profile, number: int, target: Profile, modifier: int) -> float:
    """Of the arm at this place in `arms_of`, in kills, if it carries far enough."""
    arm = arms_of(kind)[number]
    if arm.mode.gear.key in SNARES and arm.mode.delivery == "throw":
        free = target.conscious and "entangled" not in target.traits.names
        return free * _SNARE_WORTH * _hit(kind, arm.mode, modifier)
    parried = arm.mode.delivery != "shot" and not arm.radius
    return harm(hits_of(kind, arm, modifier), on_guard(target) if parried else target)


@lru_cache(maxsize=8192)
def straying(kind: Profile, number: int, modifier: int) -> tuple[tuple[float, float], ...]:
    """How far a miss may be put from its target, with the chance of each, farthest first."""
    mode, rules = arms_of(kind)[number].mode, kind.rules
    if mode.delivery == "blow" or not rules.ranged.near_miss or mode.gear.key in _RETURNING:
        return ()
    table, modifier = rules.ranged.missed_by, modifier + _strangeness(kind, mode)
    stride = table.thrown if mode.delivery == "throw" else table.hand
    return tuple(
        (stride * max(1, mode.ur - total), chance)
        for total, chance in failures(rules, kind.skill, modifier, mode.ur)
    )


@lru_cache(maxsize=4096)
def carries(kind: Profile, number: int) -> tuple[tuple[float, float], ...]:
    """Each range that a throw may roll, with its chance."""
    mode = arms_of(kind)[number].mode
    return tuple([(range_of(mode, kind.skill, n), chance) for n, _, chance in spread(kind.skill)])


@lru_cache(maxsize=16384)
def menace(kind: Profile, target: Profile) -> tuple[tuple[float, float], ...]:
    """The potency and the useful range of each arm, the most potent first."""
    found = []
    for number, arm in enumerate(arms_of(kind)):
        throws = arm.mode.delivery == "throw"
        reach = sum(r * chance for r, chance in carries(kind, number)) if throws else arm.reach
        found.append((potency(kind, number, target, 0), reach))
    return tuple(sorted(found, reverse=True))
