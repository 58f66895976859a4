"""What one pool may be spent on: its scope and its Limitations (§ SP.1, SP.1.1)."""

from collections.abc import Iterable, Iterator
from itertools import starmap
from typing import NamedTuple

from wartable.engine import Refusal
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.powers.classes import TARGETS, admits
from wartable.games.brikwars.powers.kinds import KINDS, LENDING, Kind, is_single, kinds_of
from wartable.games.brikwars.powers.pools import SCHOOLS, Pool
from wartable.games.brikwars.powers.spells import Spell, is_obstructed, touches
from wartable.games.brikwars.state import Battle

SCOPE = "brikwars.sp.aspect-scope"
LISTED = "brikwars.sp.listed-abilities"
REACH = "brikwars.sp.limit-reach"
EFFECTS = "brikwars.sp.limit-effects"


class Limitation(NamedTuple):
    label: str
    rule: str
    hint: str = ""
    bans: tuple[str, ...] = ()
    """Schools."""


def _ban(label: str, school: str) -> Limitation:
    return Limitation(label, EFFECTS, bans=(school,))


LIMITATIONS = {
    "zero-range": Limitation("Zero Range", REACH, "Only itself and what it touches"),
    "forced-range": Limitation("Forced Range", REACH, "Never itself or what it touches"),
    "zero-area": Limitation("Zero Area", REACH, "Only single targets"),
    "forced-area": Limitation("Forced Area", REACH, "Always at least 1 SP of Area"),
    "always-blocked": Limitation("Always Blocked", REACH, "Never through an obstacle"),
    "zero-duration": Limitation("Zero Duration", EFFECTS, "Only instant effects"),
    "illusions-only": Limitation(
        "Illusions Only", EFFECTS, bans=("", *(it for it in SCHOOLS if it != "illusion"))
    ),
    "increase-damage-only": _ban("Increase Damage Only", "protection"),
    "decrease-damage-only": _ban("Decrease Damage Only", "harm"),
    "no-skill": _ban("Cannot Modify Skill", "skill"),
    "no-movement": _ban("Cannot Modify Movement", "movement"),
    "no-power": _ban("Cannot Modify Power", "power"),
    "no-move-object": _ban("Cannot Move Objects", "move-object"),
    "no-create": _ban("Cannot Create Matter", "create"),
    "no-illusions": _ban("Cannot Create Illusions", "illusion"),
    "no-influence": _ban("Cannot Influence", "influence"),
    "no-portal": _ban("Cannot Teleport Objects", "portal"),
    "no-lending": _ban("Never Learned to Share", LENDING),
}
CONTRADICTIONS = (
    ("zero-range", "forced-range"),
    ("zero-area", "forced-area"),
    ("increase-damage-only", "decrease-damage-only"),
    ("no-illusions", "illusions-only"),
)


def outside(pool: Pool, school: str, ability: str = "") -> Refusal | None:
    """Why a pool can make no effect of a school, on any target. Its fringe is within it."""
    for key in pool.limitations:
        if school in LIMITATIONS[key].bans and (school or ability):
            return _limited(pool, key)
    if pool.listed:
        listed = [KINDS[name] for name, _ in pool.abilities if name in KINDS]
        if ability and all(kind.name != ability for kind in listed):
            return Refusal(LISTED, f"That is not among the abilities of its {pool.name} SP.")
        if school in SCHOOLS and all(kind.school != school for kind in listed):
            return Refusal(LISTED, f"Its {pool.name} SP list no ability of {SCHOOLS[school]}.")
    elif (
        pool.grade != "unlimited"
        and school in SCHOOLS
        and school not in (*pool.schools, pool.fringe)
    ):
        return Refusal(SCOPE, f"{SCHOOLS[school]} is outside its {pool.name}.")
    return None


def covers(pool: Pool, kind: Kind) -> bool:
    return outside(pool, kind.school, kind.ability) is None


def may_reach_spots(pool: Pool, kind: Kind, plainest: Spell) -> bool:
    """False if it has an `objection` to this on any spot, and to whatever has more dice."""
    if not covers(pool, kind):
        return False
    if pool.listed and kind.ability and _wrong_whom(pool, plainest, kind.ability):
        return False
    planned = ("zero-area", plainest.area), ("zero-duration", plainest.duration)
    return not any(dice and key in pool.limitations for key, dice in planned)


def is_fringe(pool: Pool, school: str) -> bool:
    """`brikwars.sp.flexibility`."""
    return bool(school) and school == pool.fringe and school not in pool.schools


def stretches(battle: Battle, pool: Pool, spell: Spell) -> bool:
    return any(
        is_fringe(pool, school)
        for kind in kinds_of(spell)
        for school in (kind.scope(battle, spell)[0], *kind.draws_on(battle, spell))
    )


def objection(battle: Battle, pool: Pool, spell: Spell) -> Refusal | None:
    """`brikwars.sp.pools`: a pool contributes only if it allows every part of an effect."""
    return next(filter(None, _objections(battle, pool, spell)), None)


def out_of_reach(battle: Battle, pools: Iterable[Pool], spell: Spell) -> Refusal | None:
    """The first Limitation of Range, Area or Duration that it breaks."""
    broken = ((it, key) for it in pools for key in it.limitations if _breaks(battle, spell, key))
    return next(starmap(_limited, broken), None)


def ends_of(battle: Battle, spell: Spell) -> list[Target]:
    """Everywhere that its Range must reach."""
    return [spell.target, *(end for kind in kinds_of(spell) for end in kind.ends(battle, spell))]


def _objections(battle: Battle, pool: Pool, spell: Spell) -> Iterator[Refusal | None]:
    for kind in kinds_of(spell):
        school, ability = kind.scope(battle, spell)
        yield outside(pool, school, ability)
        if pool.listed and ability:
            yield _wrong_whom(pool, spell, ability)
        further = (outside(pool, it) for it in kind.draws_on(battle, spell))
        yield from (it for it in further if it and it.rule != LISTED)
    if isinstance(spell.target, str) and not spell.area and not admits(battle, pool, spell.target):
        target = battle.label(spell.target)
        yield Refusal(TARGETS, f"Its {pool.name} SP cannot affect {target}: {pool.targets}.")
    yield out_of_reach(battle, (pool,), spell)


def _wrong_whom(pool: Pool, spell: Spell, ability: str) -> Refusal | None:
    whom = "self" if spell.target == spell.caster and not spell.area else "others"
    if (ability, whom) in pool.abilities:
        return None
    only = "others" if whom == "self" else "itself"
    return Refusal(LISTED, f"Its {pool.name} SP give it that ability only for {only}.")


def _breaks(battle: Battle, spell: Spell, limitation: str) -> bool:
    caster = spell.caster
    match limitation:
        case "zero-range":
            return not all(touches(battle, caster, end) for end in ends_of(battle, spell))
        case "forced-range":
            return touches(battle, caster, spell.target)
        case "zero-area":
            return not is_single(spell)
        case "forced-area":
            return not spell.area
        case "always-blocked":
            ends = ends_of(battle, spell)
            return spell.unblocked or any(is_obstructed(battle, caster, end) for end in ends)
    return limitation == "zero-duration" and spell.enduring


def _limited(pool: Pool, key: str) -> Refusal:
    limitation = LIMITATIONS[key]
    return Refusal(limitation.rule, f"Its {pool.name} SP have the Limitation {limitation.label}.")
