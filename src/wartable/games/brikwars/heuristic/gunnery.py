"""Choosing attacks: alone, one after another until the target falls, or all in one roll."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wartable.engine import Answer
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import Hit, prospect
from wartable.games.brikwars.combat.targeting import Attack, salvo_obstacle
from wartable.games.brikwars.heuristic.outlook import Outlook, Shot
from wartable.games.brikwars.heuristic.weapons import arms_of, harm, hits_of, potency
from wartable.games.brikwars.melee.arms import RUSH
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.ranged.aiming import Aim
from wartable.games.brikwars.state import Battle

_ATTACK, _AIM = Attack(), Aim()
_MOST_POOLED = 5
_TARGETS_WEIGHED = 3
_GOOD_ENOUGH = 0.7
"""A unit joins a volley if that gains this share of its own best attack."""
WORTH_THE_WAIT = 1.9
"""Aiming takes a turn, so it must about double the gain."""


def order(unit: str, name: str, **params: object) -> Answer:
    return {"action": "order", "unit": unit, "do": name, **params}


def attacks(outlook: Outlook, crew: Sequence[str]) -> Iterator[Answer]:
    """The best first."""
    battle = outlook.battle
    able = [unit for unit in crew if not hindrance(battle, unit, _ATTACK)]
    best = {unit: shots[0].gain for unit in able if (shots := outlook.shots(unit))}
    everything = sorted([it for unit in best for it in outlook.shots(unit)], key=lambda s: -s.gain)
    by_foe: dict[str, list[Shot]] = defaultdict(list)
    for shot in everything:
        if not shot.arm.radius and not shot.arm.mode.expends:
            by_foe[shot.foe.name].append(shot)
    if group := _best_pool(battle, by_foe, best):
        yield _volley(group, "cumulative")
    for shot in everything:
        if not _is_legal(battle, shot):
            continue
        # When units alternate, one that holds its fire in a volley has still had its go.
        if shot in by_foe[shot.foe.name] and not battle.rules.turn.simultaneous:
            keen = [s for s in by_foe[shot.foe.name] if s.gain >= _GOOD_ENOUGH * best[s.unit.name]]
            if len(queue := [each for each in keen if _is_legal(battle, each)]) > 1:
                yield _volley(queue, "separate")
        yield order(shot.unit.name, "attack", weapon=_weapon(battle, shot), target=shot.foe.name)


def _is_legal(battle: Battle, shot: Shot) -> bool:
    salvo = battle.profile(shot.unit.name).salvos.get(shot.arm.salvo.key)
    return salvo is not None and not salvo_obstacle(battle, shot.unit.name, salvo, shot.foe.name)


def _volley(shots: list[Shot], damage: str) -> Answer:
    weapons = {shot.unit.name: shot.arm.salvo.key for shot in shots}
    target = shots[0].foe.name
    return {"action": "volley", "target": target, "units": [*weapons], "damage": damage, **weapons}


def _best_pool(battle: Battle, by_foe: dict[str, list[Shot]], best: dict[str, float]) -> list[Shot]:
    """The group whose one Damage Roll most exceeds what its members would do apart, if any does."""
    choice, edge = list[Shot](), 0.0
    crowds = [shots[:_MOST_POOLED] for shots in by_foe.values() if len(shots) > 1]
    crowds.sort(key=lambda shots: -sum([shot.gain for shot in shots]))
    for shots in crowds[:_TARGETS_WEIGHED]:
        foe, group, hits, apart = shots[0].foe, list[Shot](), list[Hit](), 0.0
        for shot in shots:
            if harm(tuple(hits), foe.kind) * foe.worth + best[shot.unit.name] > 1.1 * foe.worth:
                break
            if not _is_legal(battle, shot):
                continue
            group.append(shot)
            hits += hits_of(shot.unit.kind, shot.arm, shot.modifier)
            alone = potency(shot.unit.kind, shot.number, foe.kind, shot.modifier) * foe.worth
            apart += best[shot.unit.name] + alone - shot.gain
            if len(group) > 1 and (more := harm(tuple(hits), foe.kind) * foe.worth - apart) > edge:
                choice, edge = list(group), more
    return choice


def _weapon(battle: Battle, shot: Shot) -> str:
    """A rush depends on the run that led up to it, so it is judged only now, and exactly."""
    unit, foe, salvos = shot.unit.name, shot.foe.name, battle.profile(shot.unit.name).salvos
    rushes = [
        key
        for key, salvo in salvos.items()
        if salvo.modes[0].style == RUSH and not salvo_obstacle(battle, unit, salvo, foe)
    ]
    if not rushes:
        return shot.arm.salvo.key
    return max([shot.arm.salvo.key, *rushes], key=lambda key: _kill(battle, unit, key, foe))


def _kill(battle: Battle, unit: str, key: str, target: str) -> float:
    strikes = strikes_of(battle, unit, battle.profile(unit).salvos[key], target)
    return prospect(battle, [prepared(battle, strike) for strike in strikes]).kill


def aiming(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """Only for a unit that is not aiming already, so that it fires at least every other turn."""
    figure, now = outlook.figures[unit], outlook.shots(unit)
    if hindrance(outlook.battle, unit, _AIM):
        return
    aimed = [
        shot
        for shot in outlook.shots_from(figure, moved=None, aimed=True)
        if shot.arm.mode.delivery == "shot"
    ]
    best = max(aimed, key=lambda shot: shot.gain, default=None)
    if best and best.gain > WORTH_THE_WAIT * (now[0].gain if now else 0):
        yield order(unit, "aim", target=best.foe.name)


def breaching(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """At whatever stands between it and the nearest enemy, unless that is its own side's."""
    battle, own = outlook.battle, {each.name for each in outlook.friends}
    for foe in outlook.nearest(outlook.figures[unit])[:1]:
        for layer in battle.cover(unit, foe.name)[:1]:
            if layer not in own and layer != battle.carrier(unit):
                yield from battering(outlook, unit, layer)


def battering(outlook: Outlook, unit: str, layer: str) -> Iterator[Answer]:
    """With a weapon that it gets to keep."""
    battle, figure = outlook.battle, outlook.figures[unit]
    if not hindrance(battle, unit, _ATTACK):
        salvos = battle.profile(unit).salvos
        odds = [
            (_kill(battle, unit, arm.salvo.key, layer), arm.salvo.key)
            for arm in arms_of(figure.kind)
            if not arm.mode.expends and arm.salvo.key in salvos
            if not arm.radius or outlook.is_clear(battle.place(layer), arm.radius)
            if not salvo_obstacle(battle, unit, salvos[arm.salvo.key], layer)
        ]
        if odds and max(odds)[0] > 0:
            yield order(unit, "attack", weapon=max(odds)[1], target=layer)
