"""What an answer or a roll leads to in a duel. The rosters change by the game's own functions."""

from math import inf

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.cosmoforce.damage import damaged
from wartable.games.cosmoforce.flight import catches, ram_dice
from wartable.games.cosmoforce.risks import collision_dice, upkept
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.strategy import rolls
from wartable.games.cosmoforce.strategy.moment import (
    ACTIONS,
    DRIFT,
    IMPACT,
    RAM,
    TIE,
    UPKEEP,
    Moment,
    Side,
    culled,
)
from wartable.games.cosmoforce.tables import Rules, System
from wartable.games.cosmoforce.weapons import WEAPONS

Gamble = list[tuple[float, Moment]]
"""Moments, each after its chance."""


def answered(rules: Rules, moment: Moment, side: Side, answer: Answer) -> Gamble:
    ship = moment.ships[side]
    match answer["action"]:
        case "mark":
            slot = answer["system"]
            ship = damaged(rules, ship, slot)
            ship = culled(rules, ship) if ship.systems[slot] == "habitat" else ship
        case "harm":
            ship = replace(ship.harmed(answer["crew"]), harm_owed=ship.harm_owed - 1)
        case "stand":
            return rolled(rules, replace(moment, phase=IMPACT))
        case "evade":
            moment = moment.having(side, ship.burned(rules, answer["speed"]))
            if catches(moment.ships[1 - side].speed, answer["speed"]):
                return rolled(rules, replace(moment, phase=IMPACT))
            return [(1.0, replace(moment, phase=ACTIONS).onward(rules))]
        case "stay" | "return":
            ship = ship.assigned(answer.get("systems", ()))
        case "attack" | "ram" | "burn" | "conserve" | "heal" | "repair" | "pass":
            return _acted(rules, replace(moment, actions=moment.actions - 1), ship, answer)
    return [(1.0, moment.having(side, ship))]


def rolled(rules: Rules, moment: Moment) -> Gamble:
    """For a moment at which nobody is asked."""
    side = moment.mover
    ship, other = moment.ships[side], moment.ships[1 - side]
    if moment.phase == TIE:
        first = rolls.wins_tie(rules, ship.thrust, other.thrust)
        moment = replace(moment, phase=UPKEEP)
        return [(first, moment), (1 - first, replace(moment, mover=1 - side))]
    if moment.phase == UPKEEP:
        ship = upkept(rules, ship)
        if ship.repairing:
            ship = ship.assigned([slot for slot in ship.repairing if ship.marks[slot]])
        moment = replace(moment, phase=DRIFT if ship.collides(rules) else ACTIONS)
        harms = rolls.effective(rules, ship.heat)
        return [(p, moment.having(side, replace(ship, harm_owed=n))) for p, n, _ in harms]
    moment, colliding = replace(moment, phase=ACTIONS, struck=1 - side), moment.phase == DRIFT
    if colliding:
        hits = rolls.effective(rules, collision_dice(rules, ship))
        return [(p, moment.having(side, _owing(ship, n))) for p, n, _ in hits]
    moment = moment.onward(rules)
    return [
        (chance, _with(moment, side, _owing(ship, recoil), _owing(other, hits)))
        for chance, hits, recoil in rolls.impacts(rules, ram_dice(rules, ship))
    ]


def _acted(rules: Rules, moment: Moment, ship: Ship, answer: Answer) -> Gamble:
    match answer["action"]:
        case "attack":
            return _attacked(rules, moment, answer["weapon"], answer["count"])
        case "ram":
            return [(1.0, replace(moment, phase=RAM))]
        case "burn":
            ship = ship.burned(rules, answer["speed"])
        case "conserve":
            ship = ship.cooled(rules.heat.conserve)
        case "heal":
            ship = ship.healed(rules)
        case "repair":
            ship = ship.assigned(answer["systems"])
        case _:
            moment = replace(moment, actions=0)
    return [(1.0, moment.having(moment.mover, ship).onward(rules))]


def _attacked(rules: Rules, moment: Moment, weapon: System, count: int) -> Gamble:
    side, kind = moment.mover, WEAPONS[weapon]
    ship, target = moment.ships[side], moment.ships[1 - side]
    dice, each = count * kind.dice(rules, ship, target), kind.damage(rules, target.mass)
    moment = replace(moment, fired=(*moment.fired, weapon), struck=1 - side).onward(rules)
    results = rolls.shots(rules, weapon, dice, inf if target.sitting else target.mass)
    gamble = []
    for chance, hits, cost in results:
        own, theirs = ship, _owing(target, hits * each)
        if weapon == "laser":
            own = ship.heated(cost * rules.laser.own_heat)
            theirs = theirs.heated(hits * rules.laser.target_heat)
        elif cost:
            own = _depleted(rules, ship, count)
        gamble.append((chance, _with(moment, side, own, theirs)))
    return gamble


def _depleted(rules: Rules, ship: Ship, count: int) -> Ship:
    loaded = [n for n, each in enumerate(ship.systems) if each == "missile" and not ship.marks[n]]
    for slot in loaded[:count]:
        ship = ship.with_marks(rules, slot, ship.boxes[slot])
    return ship


def _owing(ship: Ship, damage: int) -> Ship:
    return replace(ship, damage_owed=damage)


def _with(moment: Moment, side: Side, own: Ship, other: Ship) -> Moment:
    return replace(moment, ships=(other, own) if side else (own, other))
