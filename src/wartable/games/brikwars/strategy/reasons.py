"""Why an answer is good, in a player's words."""

import math

from wartable.engine import Answer, Decision
from wartable.engine.names import counted, series
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.powers.kinds import KINDS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy import shooting
from wartable.games.brikwars.strategy.fray import Fray, Stance
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.wording import percent

_FOES = 10
_REAL_THREAT = 0.1
_BY_TOPIC = {
    ("deploy", "done"): "The army is placed well enough as it stands.",
    ("opportunity", "hold"): "A shot now would risk friends, or is better kept for another target.",
    ("near-miss", "strike"): "Turns the miss on whatever the enemy can least afford to have hit.",
    ("near-miss", "ground"): "Lands the miss where it does your side the least harm.",
    ("near-miss", "sky"): "Sends the miss where it can hurt nobody.",
    ("orders", "end"): "No move or attack that is left would gain anything.",
    ("orders", "next"): "This unit has nothing more to gain from its go.",
    ("orders", "advance"): "Brings the group toward the enemy together.",
}
_BY_ORDER = {
    "drive": "{} drives on toward the best place that the vehicle can reach this turn.",
    "board": "Puts {} aboard, to travel with the vehicle.",
    "reload": "Gets the weapon of {} ready for its next attack.",
    "wield": "Puts in the hands of {} the gear that suits the range.",
    "pick-up": "Gives {} something worth carrying.",
    "roll-around": "Tries to put out the flames before they kill {}.",
    "feat": "A feat costs {} neither its move nor its attack.",
}


def reason(battle: Battle, decision: Decision, answer: Answer, tactics: Tactics) -> str:
    if known := _BY_TOPIC.get((decision.topic, answer["action"])):
        return known
    if decision.topic == "opportunity" and (units := answer.get("units")):
        who = series(map(battle.label, units))
        return f"A free shot for {who}, which does not cost next turn's attack."
    if decision.topic == "orders" and shooting.is_attack(battle, answer):
        return _for_attacking(battle, answer)
    if decision.topic == "orders" and answer["action"] == "order":
        return _for_an_order(battle, answer, tactics)
    action = decision.action_named(answer["action"])
    return f"“{action.label if action else answer['action']}” is the usual answer here."


def _for_attacking(battle: Battle, answer: Answer) -> str:
    odds, target = shooting.odds(battle, answer), battle.label(answer["target"])
    if answer["target"] in battle.units and odds.kill >= odds.stun:
        chance = f"{percent(odds.kill)} to kill {target}"
    else:
        chance = f"{percent(odds.hit)} to hit {target}"
    if answer.get("damage") == "cumulative":
        return f"Their hits add up against its Armor: {chance}."
    if answer["action"] == "volley":
        return f"{chance}, and the rest keep their attacks once it falls."
    return f"{chance}, the attack that costs the enemy most."


def _for_an_order(battle: Battle, answer: Answer, tactics: Tactics) -> str:
    name, label = answer["unit"], battle.label(answer["unit"])
    if answer["do"] == "face":
        return f"Turns {label} to cover the enemy's approach with Opportunity Fire."
    if answer["do"] == "aim":
        target = battle.label(answer["target"])
        return f"One aimed shot at {target} next turn is worth more than two hasty ones."
    if answer["do"] == "move":
        outlook = Outlook(battle, battle.mover)
        fray = Fray(outlook, tactics, [outlook.figures[name]], _FOES)
        if fray.foes and (there := fray.going(0, (answer["to"][0], answer["to"][1]))):
            return _for_moving(fray, fray.staying(0), there)
        return f"Takes {label} on toward where it is needed."
    if answer["do"] == "cast" and (kind := KINDS.get(answer["effect"])):
        return f"SP do not keep, so {label} casts {kind.label}. {kind.hint}".strip()
    if purpose := _BY_ORDER.get(answer["do"]):
        return purpose.format(label)
    order = battle.profile(name).orders[answer["do"]]
    return f"“{order.label}” is the most useful thing that {label} can do now."


def _for_moving(fray: Fray, here: Stance, there: Stance) -> str:
    assert there.to
    battle, unit = fray.battle, fray.friends[0]
    label, start, nearest = battle.label(unit.name), unit.body.at, fray.foes[0]
    threats = sum([aim[1] >= _REAL_THREAT for _, aim in there.replies])
    exposed = f"where {counted(threats, 'enemy', 'enemies')} can strike back"
    safety = exposed if threats else "out of the enemy's reach"
    if not there.watching and there.shots:
        _, harm, foe = there.shots[0]
        attack = f"an attack on {battle.label(fray.foes[foe].name)} (about {percent(harm)} to kill)"
        if here.watching:
            return f"Gives {label} {attack}, from a place {safety}."
        if there.danger < here.danger:
            return f"Makes {label} harder to kill than if it stood still, and leaves it {attack}."
        return f"Leaves {label} {attack}, from a place {safety}."
    if there.danger < here.danger - _REAL_THREAT / 2:
        risk = f"from {percent(here.danger)} to {percent(there.danger)}"
        return f"Cuts the risk to {label} {risk}, should every enemy in reach attack it."
    if math.dist(there.to, nearest.body.at) < math.dist(start, nearest.body.at):
        return f"Brings {label} closer to {battle.label(nearest.name)}, to a place {safety}."
    return f"Keeps {label} at a distance from {battle.label(nearest.name)}, in a place {safety}."
