"""The rest of a ship's turn as an answer would have it, for previews, the board and the bot."""

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.swarm.movement import Course, primary_course, rotate, secondary_course
from wartable.games.swarm.special import brace, unbrace
from wartable.games.swarm.state import Battle


class Plan(Struct, frozen=True):
    piece: str
    primary: Course | None
    """None once it has been made."""
    turn: int
    battle: Battle
    """A copy in which the ship has moved and turned, and stands where it acts."""
    secondary: Course


def plan_for(battle: Battle, answer: Answer) -> Plan:
    """The plan of a legal answer to any question of a ship's turn, if the ship survives it."""
    trial, piece, primary = battle.copy(), answer.get("ship", battle.active), None
    if "ship" in answer:
        primary = primary_course(battle, answer)
        trial.ships[piece] = replace(trial.ships[piece], at=primary.end)
        unbrace(trial, piece)
    turn = chosen_turn(battle, answer)
    rotate(trial, piece, turn)
    if answer["action"] == "brace":
        brace(trial, piece)
    return Plan(piece, primary, turn, trial, secondary_course(trial, piece))


def chosen_turn(battle: Battle, answer: Answer) -> int:
    """An answer that names no turn keeps the one that was planned, if any is outstanding."""
    turn: int = answer.get("turn", battle.planned_turn or 0)
    return turn
