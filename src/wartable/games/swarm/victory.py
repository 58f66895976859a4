"""The score, and the two ways in which a battle ends."""

from typing import NamedTuple

from wartable.engine.names import victory
from wartable.games.swarm.state import Battle


class Score(NamedTuple):
    ships: int
    bases: int

    @property
    def total(self) -> int:
        return self.ships + self.bases


def score(battle: Battle, seat: int) -> Score:
    """`swarm.end.score` and `swarm.end.objectives`, as they stand."""
    ships = sum(battle.profile(piece).points for piece in battle.fleet(1 - seat, "destroyed"))
    held = sum(each.holder == seat for each in battle.scenery.values())
    return Score(ships, held * battle.rules.end.objectives)


def check_fleet(battle: Battle, seat: int) -> None:
    """End the game if the seat has just lost its last ship."""
    if not any(battle.fleet(seat, status) for status in ("ready", "activated", "reserve")):
        battle.winners = (1 - seat,)
        text = f"{battle.names[seat]} has no ships left. {victory([battle.names[1 - seat]])}."
        battle.log("swarm.end.last-fleet", text, 1 - seat)


def settle_on_points(battle: Battle) -> None:
    scores = score(battle, 0), score(battle, 1)
    for seat, each in enumerate(scores):
        parts = f"{each.ships} for ships destroyed + {each.bases} for objective bases"
        battle.log("swarm.end.score", f"{battle.names[seat]} scores {parts} = {each.total}.", seat)
    south, north = scores[0].total, scores[1].total
    if south == north:
        battle.winners, result = (), f"A draw at {south} each"
    else:
        winner = int(north > south)
        battle.winners = (winner,)
        result = f"{victory([battle.names[winner]])}, {max(south, north)} to {min(south, north)}"
    battle.log("swarm.end.round-limit", f"Round {battle.round} was the last. {result}.")
