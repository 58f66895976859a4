"""By how many CP an order falls short of the best that the search finds for the same units."""

from collections.abc import Sequence

from wartable.engine import Answer
from wartable.games.brikwars.strategy import shooting
from wartable.games.brikwars.strategy.captain import Captain, units_in
from wartable.games.brikwars.strategy.fray import Stance
from wartable.games.brikwars.strategy.planning import Planner


def regret(captain: Captain, answer: Answer) -> float | None:
    """None if it is not a kind of order that the search weighs."""
    if answer["action"] == "end":
        return _of_ending(captain)
    units = units_in(answer)
    if not units or not all(name in captain.troops for name in units):
        return None
    planner = captain.planner(units[0])
    fray = planner.fray
    if not all(name in fray.numbers for name in units):
        return None
    if shooting.is_attack(captain.battle, answer):
        return _of_attacking(captain, planner, answer)
    if answer.get("do") == "move":
        stance = fray.going(fray.numbers[units[0]], (answer["to"][0], answer["to"][1]))
        return _of_taking(captain, planner, [stance]) if stance else None
    return None


def _of_taking(captain: Captain, planner: Planner, stances: Sequence[Stance]) -> float:
    """The other units make the best of it."""
    fray, taken = planner.fray, {stance.number: stance for stance in stances}
    movers = [fray.numbers[name] for name in captain.movers if name in fray.numbers]
    plan = planner.joint(movers)
    for number in [it for it in taken if it in movers]:
        plan[number] = planner.settled(plan, number)
    amended = [taken.get(number, stance) for number, stance in enumerate(plan)]
    replanned = planner.joint([it for it in movers if it not in taken], stances)
    return max(0, fray.value(plan) - max(fray.value(amended), fray.value(replanned)))


def _of_attacking(captain: Captain, planner: Planner, answer: Answer) -> float:
    """It may be the wrong attack, and it gives up the move of any who had one."""
    fray, units, plan = planner.fray, units_in(answer), planner.sketch()
    rooted = [fray.staying(fray.numbers[name]) for name in units if name in captain.movers]
    for stance in rooted:
        plan[stance.number] = stance
    others = map(shooting.attack_for, captain.outlook.shots(units[0]))
    rivals = [shooting.value(fray, plan, each) for other in others for each in captain.legal(other)]
    own = shooting.value(fray, plan, answer)
    return max([own, *rivals]) - own + (_of_taking(captain, planner, rooted) if rooted else 0)


def _of_ending(captain: Captain) -> float:
    """Nobody makes the move or the attack that they have left."""
    battle, outlook = captain.battle, captain.outlook
    unfired = [name for name in captain.armed if outlook.shots(name)]
    planner = captain.planner(next(iter([*unfired, *captain.movers, *captain.troops])))
    fray, stances = planner.fray, []
    for name in [it for it in captain.troops if it in fray.numbers]:
        stance = fray.staying(fray.numbers[name])
        idle = name in unfired and battle.phase != "movement"
        stances.append(stance._replace(shots=()) if idle else stance)
    return _of_taking(captain, planner, stances)
