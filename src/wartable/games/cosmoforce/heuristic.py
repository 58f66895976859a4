"""The `greedy` bot. It prices each roster in points of damage, and looks one answer ahead."""

from collections.abc import Iterator
from random import Random

from wartable.engine import Answer, Decision, Game
from wartable.games.cosmoforce.attack import armament, prospect
from wartable.games.cosmoforce.chances import Chances, at_least, effective_dice, mean, showing
from wartable.games.cosmoforce.damage import damaged, endurance
from wartable.games.cosmoforce.dice import CASCADE
from wartable.games.cosmoforce.flight import catches, ram_dice
from wartable.games.cosmoforce.risks import collision_dice, heat_harm, repaired, upkept
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import Rules, System
from wartable.games.cosmoforce.weapons import WEAPONS, Attack

_ELIMINATION = 30.0
_READY, _HURT = 1.8, 1.0
_HARM, _HEAT = 1.3, 0.15
_WORKING: dict[System, float] = {
    "armor": 0.0,
    "dissipator": 0.8,
    "engine": 0.6,
    "afterburner": 0.9,
    "habitat": 0.5,
    "laser": 1.8,
    "missile": 3.0,
    "railgun": 2.2,
    "hangar": 1.8,
}
_UNDER_REPAIR, _REPAIRABLE = 0.7, 0.25
"""The share of its worth that a damaged system keeps."""
_FURTHER_DIE = 0.45
"""A die that a change of Speed adds to the turns to come."""


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    battle, decision = game.battlefield, game.decision_for(seat)
    assert decision
    answers = list(_considered(battle, decision))
    rng.shuffle(answers)
    return max(answers, key=lambda answer: outlook(battle, seat, answer))


def _considered(battle: Battle, decision: Decision) -> Iterator[Answer]:
    """Every answer, except that crew are placed one by one: there can be millions of ways."""
    ship = battle.ships[decision.seat]
    for action in decision.actions:
        if action.name == "stay":
            yield {"action": "stay", "systems": list(ship.repairing)}
        elif action.name != "repair":
            yield from action.answers()
        elif ship.standby:
            yield {"action": "repair", "systems": _best_posts(battle, ship)}


def _best_posts(battle: Battle, ship: Ship) -> list[int]:
    posts = list(ship.repairing)
    for _ in range(ship.standby):
        unfinished = [slot for slot in ship.repairable() if ship.marks[slot] > posts.count(slot)]
        if unfinished:
            posts.append(max(unfinished, key=lambda n: _worth(battle, ship.assigned([*posts, n]))))
    return posts


def outlook(battle: Battle, seat: int, answer: Answer) -> float:
    """The worth of the seat's ship after the answer, plus what the answer costs its enemies."""
    rules, ship = battle.rules, battle.ships[seat]
    match answer["action"]:
        case "attack":
            attack = Attack(seat, answer["weapon"], answer["count"], answer["target"])
            return _worth(battle, ship) + _attack_gain(battle, attack)
        case "ram":
            return _worth(battle, ship) + _ram_gain(battle, ship, battle.ships[answer["target"]])
        case "stand" | "evade":
            assert battle.active is not None
            return _when_rammed(battle, battle.ships[battle.active], ship, answer.get("speed"))
        case "burn":
            after = ship.burned(rules, answer["speed"])
            return _worth(battle, after) + _speed_gain(battle, seat, after)
        case "conserve":
            ship = ship.cooled(rules.heat.conserve)
        case "heal":
            ship = ship.healed(rules)
        case "repair" | "stay" | "return":
            ship = ship.assigned(answer.get("systems", ()))
        case "mark":
            ship = damaged(rules, ship, answer["system"])
        case "harm":
            ship = ship.harmed(answer["crew"])
        case "lose":
            ship = ship.killed(answer["crew"])
    return _worth(battle, ship)


def _worth(battle: Battle, ship: Ship) -> float:
    rules = battle.rules
    if not ship.working or not ship.crew:
        return -3 * _ELIMINATION
    mended, next_turn = repaired(rules, ship), upkept(rules, ship)
    worth = (endurance(rules, ship) + endurance(rules, mended)) / 2 - ship.damage_owed
    for slot, system in enumerate(ship.systems):
        if not (ship.destroyed(slot) or (battle.time_up and system in WEAPONS)):
            share = _REPAIRABLE if mended.marks[slot] else _UNDER_REPAIR if ship.marks[slot] else 1
            worth += share * _WORKING[system]
    doomed = max(0, ship.crew - ship.complement(rules))
    worth += _READY * (ship.ready - doomed) + _HURT * ship.hurt - _HEAT * ship.heat
    harm, fatal = heat_harm(rules, next_turn)
    worth -= _HARM * mean(harm) + _ELIMINATION * fatal
    worth -= _loss(rules, next_turn, effective_dice(rules, collision_dice(rules, next_turn)))
    return worth - ship.sitting - (ship.damage_owed > endurance(rules, ship)) * _ELIMINATION


def _loss(rules: Rules, ship: Ship, damage: Chances) -> float:
    return mean(damage) + _ELIMINATION * at_least(damage, endurance(rules, ship) + 1)


def _attack_gain(battle: Battle, attack: Attack) -> float:
    rules, odds = battle.rules, prospect(battle, attack)
    ship, target = battle.ships[attack.seat], battle.ships[attack.target]
    left = endurance(rules, target)
    # Damage counts for more on a ship that has little left, so fire gathers on one target.
    gain = odds.mean_damage * (1.2 + 2 / (left + 4)) + _ELIMINATION * odds.more_than(left)
    effects = WEAPONS[attack.weapon].figures(rules, odds.dice, mean(odds.hits))
    gain += effects.get("mean_target_heat", 0) * _cost_of_heat(battle, target)
    gain -= effects.get("mean_own_heat", 0) * _cost_of_heat(battle, ship)
    disarmed = _ELIMINATION if attack.count == len(ship.working) else 0
    return gain - effects.get("depletion", 0) * (attack.count * _WORKING[attack.weapon] + disarmed)


def _cost_of_heat(battle: Battle, ship: Ship) -> float:
    return (_worth(battle, ship) - _worth(battle, ship.heated(2))) / 2


def _ram_gain(battle: Battle, rammer: Ship, target: Ship) -> float:
    """What the target loses over the rammer, if it answers as well as it can."""
    speeds = [None, *(each for each in target.speeds(battle.rules) if each != target.speed)]
    best = max(_when_rammed(battle, rammer, target, speed) for speed in speeds)
    return _worth(battle, target) - best


def _when_rammed(battle: Battle, rammer: Ship, target: Ship, speed: int | None) -> float:
    """The target's outlook if it evades to `speed`, or stands."""
    rules, dice = battle.rules, ram_dice(battle.rules, rammer)
    if speed is not None:
        target = target.burned(rules, speed)
        if not catches(rammer.speed, speed):
            return _worth(battle, target)
    recoil = _loss(rules, rammer, showing(dice, rules.dice.effective - CASCADE))
    return _worth(battle, target) - _loss(rules, target, effective_dice(rules, dice)) + recoil


def _speed_gain(battle: Battle, seat: int, after: Ship) -> float:
    """The dice that a new Speed adds to the ship's weapons, or takes from its enemies'."""
    if battle.time_up:
        return 0.0
    rules, before = battle.rules, battle.ships[seat]
    enemies = [battle.ships[enemy] for enemy, _ in battle.enemies(seat)]

    def dice(attacker: Ship, target: Ship, fired: tuple[System, ...] = ()) -> int:
        weapons = armament(attacker.working, fired).items()
        return sum(count * WEAPONS[each].dice(rules, attacker, target) for each, count in weapons)

    def edge(ship: Ship) -> float:
        now = max(dice(ship, each, battle.fired) for each in enemies) * (battle.actions_left > 1)
        later = max(dice(ship, each) for each in enemies)
        suffered = sum(dice(each, ship) for each in enemies) / len(enemies)
        return now + _FURTHER_DIE * (later - suffered)

    # A little for Speed itself, which goes first and is harder to overtake.
    return edge(after) - edge(before) + 0.02 * (after.speed - before.speed)
