"""What an attack or a volley is worth, by its exact odds."""

from collections.abc import Sequence

from wartable.engine import Answer
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import Prospect, prospect
from wartable.games.brikwars.combat.volley import volley_attacks
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook, Shot
from wartable.games.brikwars.heuristic.weapons import arms_of, potency
from wartable.games.brikwars.ranged.landings import has_area
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy.fray import Fray, Stance
from wartable.games.brikwars.strikes import Strike

_STUN = 0.3
"""Of a kill."""


def harm_of(shot: Shot) -> float:
    return potency(shot.unit.kind, shot.number, shot.foe.kind, shot.modifier)


def attack_for(shot: Shot) -> Answer:
    return order(shot.unit.name, "attack", weapon=shot.arm.salvo.key, target=shot.foe.name)


def is_attack(battle: Battle, answer: Answer) -> bool:
    """On a piece, as opposed to a spot."""
    attacks = answer["action"] == "volley" or answer.get("do") == "attack"
    return attacks and isinstance(target := answer.get("target"), str) and battle.has(target)


def weapons_in(answer: Answer) -> dict[str, str]:
    if answer["action"] == "volley":
        return {unit: answer[unit] for unit in answer["units"]}
    return {answer["unit"]: answer["weapon"]}


def _attacks(battle: Battle, answer: Answer) -> list[list[Strike]]:
    if answer["action"] == "volley":
        attacks = volley_attacks(battle, answer)
    else:
        salvo = battle.profile(answer["unit"]).salvos[answer["weapon"]]
        attacks = [strikes_of(battle, answer["unit"], salvo, answer["target"])]
    return [[prepared(battle, strike) for strike in each] for each in attacks]


def odds(battle: Battle, answer: Answer) -> Prospect:
    return prospect(battle, [strike for each in _attacks(battle, answer) for strike in each])


def outcomes(battle: Battle, answer: Answer) -> list[tuple[float, Battle]]:
    """Its target dead or alive, each after its chance. Empty if more than that may happen."""
    strikes, target = [it for each in _attacks(battle, answer) for it in each], answer["target"]
    if target not in battle.units or any(has_area(strike.mode) for strike in strikes):
        return []
    kill, missed = prospect(battle, strikes).kill, battle.copy()
    for unit in weapons_in(answer):
        missed.tally(unit, attacks=battle.activation(unit).attacks + 1)
    killed = missed.copy()
    return [] if killed.remove(target) else [(kill, killed), (1 - kill, missed)]


def value(fray: Fray, plan: Sequence[Stance], answer: Answer) -> float:
    """Of the plan, if it begins with this attack."""
    battle, target, weapons = fray.battle, answer["target"], weapons_in(answer)
    attacks = _attacks(battle, answer)
    groups = [[it for each in attacks for it in each]]
    groups = attacks if answer.get("damage") == "separate" else groups
    harms = {}
    for strikes in groups:
        outcome = prospect(battle, strikes)
        harms[strikes[0].attacker] = outcome.kill + _STUN * outcome.stun
    hostile = any(it.name == target for it in fray.foes)
    first, rest = list[Stance](), list[Stance]()
    for stance in plan:
        name = fray.friends[stance.number].name
        if name not in weapons:
            rest.append(stance)
            continue
        shots = [fray.aim_at(fray.numbers[target], harms.get(name, 0))] if hostile else []
        if first and groups is attacks and not stance.watching:
            shots += [aim for aim in stance.shots if not hostile or aim[2] != shots[0][2]]
        first.append(stance._replace(shots=shots, watching=False))
    friendly = sum([it.worth for it in fray.outlook.friends if it.name == target])
    side = sum([_side_effects(fray.outlook, weapons[it[0].attacker], it[0]) for it in attacks])
    return fray.value([*first, *rest]) + side - friendly * min(1, sum(harms.values()))


def _side_effects(outlook: Outlook, weapon: str, strike: Strike) -> float:
    """In CP: its blast, its misses, and what it uses up."""
    unit = outlook.figures[strike.attacker]
    foe = next((it for it in outlook.foes if it.name == strike.target), None)
    modifier = sum([each.value for each in strike.modifiers])
    for number, arm in enumerate(arms_of(unit.kind)):
        if foe and arm.salvo.key == weapon:
            direct = potency(unit.kind, number, foe.kind, modifier) * foe.worth
            return outlook.gain(unit, number, foe, modifier) - direct
    return 0
