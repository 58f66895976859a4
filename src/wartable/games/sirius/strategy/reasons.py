"""What an answer achieves, in a player's words."""

from collections.abc import Iterable

from wartable.engine import Answer
from wartable.engine.names import counted, series
from wartable.games.sirius.geometry import SIDES
from wartable.games.sirius.lock import locked_by
from wartable.games.sirius.maneuver import maneuver
from wartable.games.sirius.reaction import react, rotation
from wartable.games.sirius.shots import hit_chance
from wartable.games.sirius.state import Duel


def reason(duel: Duel, answer: Answer) -> str:
    after = duel.copy()
    match answer["action"]:
        case "stay" | "rotate" | "position" | "both":
            maneuver(after, answer)
            verb = "Keeps" if answer["action"] == "stay" else "Brings"
            price = ", which is worth the Power" if answer.get("pay") else ""
            return f"{verb} {_facing(after, after.lanes())}{price}."
        case "lock":
            lane = _facing(duel, locked_by(answer))
            return f"Sets {lane}, and leaves the other lane closed to sentry fire."
        case "lock-both":
            return f"Gives you two volleys, with {_facing(duel, locked_by(answer))}."
        case "fire":
            return _volley(duel, answer["lane"], answer["weapons"])
        case "hold":
            if not duel.shot and duel.quiet + 1 >= duel.rules.end.draw:
                return "Takes the draw, which is more than fighting on would be likely to bring."
            return "Another volley would not leave you any better placed."
        case "repair":
            return _repair(duel, answer["sides"])
        case "nothing":
            return "Keeps your Power: no reaction here is worth what it costs."
        case "rotate-90" | "rotate-180" | "sentry" | "sentry-both":
            return _reaction(duel, answer)
    return "The dice leave nothing to choose."


def _side(duel: Duel, seat: int, side: int) -> str:
    power = duel.ships[seat].power[side]
    return f"{SIDES[side]} ({power})" if power else f"unshielded {SIDES[side]}"


def _facing(duel: Duel, names: Iterable[str]) -> str:
    lanes = [duel.lanes()[name] for name in names]
    own = series(_side(duel, duel.mover, lane.mover_side) for lane in lanes)
    theirs = series(_side(duel, duel.defender, lane.defender_side) for lane in lanes)
    return f"your {own} against {duel.ships[duel.defender].name}'s {theirs}"


def _volley(duel: Duel, lane: str, weapons: int) -> str:
    side, enemy = duel.lanes()[lane].defender_side, duel.ships[duel.defender]
    odds = f"{hit_chance(weapons, enemy.power[side]):.0%}"
    aim = f"hits {enemy.name}'s {_side(duel, duel.defender, side)} {odds} of the time"
    if cost := duel.rules.fire.cost[weapons - 1]:
        return f"A volley of {counted(weapons, 'weapon')} {aim}, which is worth {cost} Power."
    return f"A free shot {aim}, and leaves your own Shield whole."


def _repair(duel: Duel, sides: list[str]) -> str:
    power = duel.ships[duel.mover].power
    before = {side: power[SIDES.index(side)] for side in sides}
    raised = series(f"{side} to {each + sides.count(side)}" for side, each in before.items())
    if 0 in before.values():
        return f"Closes a breach before it can be shot, by raising your {raised}."
    return f"Raises your {raised}, where the Power will do most good."


def _reaction(duel: Duel, answer: Answer) -> str:
    after = duel.copy()
    shots, lanes = react(after, answer), after.lanes()
    if rotation(answer):
        old, new = (
            series(_side(each, duel.defender, each.lanes()[n].defender_side) for n in duel.locks)
            for each in (duel, after)
        )
        return f"Takes the volley on your {new} instead of your {old}."
    targets = [lanes[name].mover_side for name in shots]
    enemy = duel.ships[duel.mover]
    aim = f"{enemy.name}'s {series(_side(duel, duel.mover, side) for side in targets)}"
    if not all(enemy.power[side] for side in targets):
        return f"Wins at once, by sentry fire at {aim}."
    free = after.ships[duel.defender].power == duel.ships[duel.defender].power
    return f"Shoots first at {aim}, {'at no cost' if free else 'which is worth the Power'}."
