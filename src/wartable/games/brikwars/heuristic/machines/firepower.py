"""What an attack with mounted weapons or Limbs would gain, in CP."""

import math
from collections.abc import Sequence

from wartable.games.brikwars.combat.skill import failures, skill_chance
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.heuristic.outlook import Figure
from wartable.games.brikwars.heuristic.weapons import THRIFT, harm, radius_of, wound
from wartable.games.brikwars.robots.limbs import LIMB
from wartable.games.brikwars.siege.stock import BOMB
from wartable.games.brikwars.strikes import Mode, Salvo
from wartable.tabletop import bearing, turn
from wartable.tabletop.solids import Body, between

_JOLT, _LAMING = 0.3, 1
"""A Limb takes what it deals. Harm to an arm, and to a leg, in penetrations of the hull."""
_ROUND_THRIFT = THRIFT / 2
"""A machine may not live to use a bomb or a missile that it saves."""


def salvo_gain(
    theatre: Theatre, unit: str, salvo: Salvo, target: Figure, modifiers: Sequence[int]
) -> float:
    """`modifiers` has the Skill Modifier of each of its strikes."""
    rules, skill = theatre.battle.rules, theatre.battle.profile(unit).skill
    strikes = list(zip(salvo.modes, modifiers, strict=True))
    hits = [(skill_chance(rules, skill, bonus, mode.ur), mode.parts) for mode, bonus in strikes]
    if salvo.pooled:
        done = harm(tuple(hits), target.kind)
    else:
        done = 1 - math.prod([1 - chance * wound(parts, target.kind) for chance, parts in hits])
    gain = done * target.worth
    for (mode, bonus), (chance, _) in zip(strikes, hits, strict=True):
        gain += chance * _on_a_hit(theatre, unit, mode, target)
        gain -= _on_a_miss(theatre, unit, mode, target, bonus)
        gain -= _ROUND_THRIFT * mode.gear.cp * mode.expends
    return gain


def _on_a_hit(theatre: Theatre, unit: str, mode: Mode, target: Figure) -> float:
    """To everyone but its target."""
    assert mode.post
    if mode.post.item.kind == LIMB:
        hull = theatre.machine(mode.post.machine)
        share = _LAMING if mode.style == "kick" else _JOLT
        return -share * wound(mode.parts, hull.kind) * hull.worth
    radius, spot = radius_of(theatre.battle.profile(unit), mode), _spot(target)
    return sum(
        sign * wound(mode.parts, other.kind) * other.worth
        for others, sign in ((theatre.foes, 1), (theatre.friends, -1))
        for other in (others if radius else ())
        if other.name != target.name and between(spot, other.body) <= radius
    )


def _on_a_miss(theatre: Theatre, unit: str, mode: Mode, target: Figure, modifier: int) -> float:
    """The enemy puts it on the friend who would lose most by it."""
    battle, rules, spot = theatre.battle, theatre.battle.rules, _spot(target)
    if mode.delivery != "shot" or not rules.ranged.near_miss:
        return 0
    assert mode.post
    gunner, gun = battle.profile(unit), battle.place(mode.post.machine)
    radius, losses = radius_of(gunner, mode), list[tuple[float, float]]()
    for friend in theatre.friends:
        apart, slack = math.dist(gun, friend.body.at), radius + friend.body.radius
        aside = abs(turn(bearing(gun, spot.at), bearing(gun, friend.body.at)))
        beyond = math.radians(min(90, max(0, aside - rules.sight.field_of_fire)))
        exposed = apart * math.sin(beyond) <= slack and apart <= mode.reach + slack
        if (exposed or mode.gear.group == BOMB) and (radius or apart > slack):
            loss = friend.worth * wound(mode.parts, friend.kind)
            losses.append((between(spot, friend.body) - radius, loss))
    expected = 0.0
    for total, chance in failures(rules, gunner.skill, modifier, mode.ur):
        stray = rules.ranged.missed_by.siege * max(1, mode.ur - total)
        expected += chance * max([loss for gap, loss in losses if gap <= stray], default=0)
    return expected


def _spot(target: Figure) -> Body:
    return Body(target.body.at, 0, target.body.z, target.body.z)
