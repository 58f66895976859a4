"""Sending boarders across, and choosing what they wreck, seize or steal."""

from wartable.engine import Action, Answer, Decision, Number
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.heuristic.offers import (
    named,
    options,
    side_towards,
    subset,
)
from wartable.games.brikspace.heuristic.worth import boarding_gain, part_worth, worth
from wartable.games.brikspace.state import Battle

_PILOTS = 3
"""About how many fighters a theft gets away with."""


def board(battle: Battle, decision: Decision) -> Answer:
    """While the enemy has parties, one stays behind: that alone stops any capture."""
    action, side = decision.actions[0], battle.sides[decision.seat]
    parties = next(each for each in action.params if isinstance(each, Number))
    threatened = battle.craft[named(action, "ship")].kind == "ship" and any(
        battle.sides[party.owner] != side
        for craft in (*battle.craft.values(), *battle.docked.values())
        for party in craft.parties
    )
    return {"action": "board", "parties": max(1, parties.high - threatened)}


def sabotage(battle: Battle, decision: Decision) -> Answer:
    """Boarders destroy the best part, and the crew give up the worst."""
    action = decision.actions[0]
    ranked = _ranked(battle, battle.craft[named(action, "ship")], action)
    return {"action": "destroy", "part": ranked[-1 if decision.seat == battle.active else 0]}


def seize(battle: Battle, decision: Decision) -> Answer:
    action = decision.action_named("seize")
    if action is None:
        return {"action": "steal"}
    ship = battle.craft[named(action, "ship")]
    if decision.action_named("steal"):
        fighters = [worth(battle.rules, c) for c in battle.aboard(ship.id) if c.kind == "ship"]
        # A stolen fighter counts twice, as the enemy's loss and the thief's gain.
        if 2 * sum(fighters[:_PILOTS]) > boarding_gain(battle, decision.seat, ship):
            return {"action": "steal"}
    return {"action": "seize", "part": _ranked(battle, ship, action)[-1]}


def steal(battle: Battle, decision: Decision) -> Answer:
    action = decision.actions[0]
    fighters = subset(action)
    held = [battle.docked[str(item.value)] for item in fighters.items]
    best = sorted(held, key=lambda each: -worth(battle.rules, each))[: fighters.most]
    side = side_towards(action, battle.craft[named(action, "carrier")].facing + 180)
    return {"action": "launch", "craft": [each.id for each in best], "side": side}


def _ranked(battle: Battle, ship: Craft, action: Action) -> list[int]:
    numbers = [int(option.value) for option in options(action, "part")]
    return sorted(numbers, key=lambda number: part_worth(battle, ship, number))
