"""Weighs whole turns for every ship that is ready, and plays the best."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from wartable.engine import Answer, Game
from wartable.games.swarm.heuristic import greedy
from wartable.games.swarm.state import Battle
from wartable.games.swarm.strategy.routes import Deed, Turn, route_of, routes, turning
from wartable.games.swarm.tables import turns
from wartable.search import Allowance, Evaluation, Strategist, score

if TYPE_CHECKING:
    from wartable.games.swarm.strategy.weighing import Scales

WEIGHTS = Path(__file__).with_name("weights.toml")

_SETUP = ("deploy", "scenery")


class Admiral(Strategist):
    def __init__(self) -> None:
        super().__init__(greedy)
        self.evaluation = Evaluation(WEIGHTS)

    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        battle, topic = game.battlefield, _topic(game)
        usual = self.heuristic(game, seat, rng)
        yield usual
        if topic in _SETUP:
            return
        allowance.spend()
        scales = self._scales(battle)
        if topic != "move":
            turn = self._rest_of_turn(scales, topic)
            yield turn.deed.answer if topic == "action" else _turn_answer(battle, turn)
            return
        best, ready = -1.0, battle.fleet(seat, "ready")
        # The likeliest ships go first, in case there is no time for them all.
        for piece in sorted(ready, key=lambda each: (each != usual["ship"], scales.lag(each))):
            allowance.spend(2)
            turn = scales.best(piece, routes(battle, piece))
            if turn.worth > best:
                best = turn.worth
                yield turn.route.answer

    def chance(self, game: Game, seat: int) -> float:
        battle, topic = game.battlefield, _topic(game)
        scales = self._scales(battle)
        under_way = topic in ("turn", "action")
        chance = self._rest_of_turn(scales, topic).worth if under_way else scales.chance()
        return chance if seat == battle.mover else 1 - chance

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        if _topic(game) in ("move", "turn", "action"):
            return self._turn_of(game, answer).worth
        after = game.known_to(seat, 0)
        after.submit(seat, answer)
        return score(after.winners, seat) if after.over else self.chance(after, seat)

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        from wartable.games.swarm.strategy import reasons  # NumPy is slow to load.

        if _topic(game) in _SETUP:
            return reasons.for_setup(answer)
        battle, turn = game.battlefield, self._turn_of(game, answer)
        return reasons.for_turn(battle, answer.get("ship", battle.active), turn.route, turn.deed)

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        """A move and an action for each ship that the seat will move before the enemy does."""
        battle: Battle = game.battlefield
        own, theirs = (len(battle.fleet(each, "ready")) for each in (seat, 1 - seat))
        return 2 * max(1, 1 if theirs else own)

    def _scales(self, battle: Battle) -> "Scales":
        from wartable.games.swarm.strategy.weighing import Scales  # NumPy is slow to load.

        return Scales(battle, self.evaluation.weights)

    def _rest_of_turn(self, scales: "Scales", topic: str) -> Turn:
        battle = scales.battle
        angles = sorted(turns(battle.rules), key=abs) if topic == "turn" else [0]
        return scales.best(battle.active, list(turning(battle, {"action": "turn"}, angles)))

    def _turn_of(self, game: Game, answer: Answer) -> Turn:
        """The answer, and the best way to finish the ship's turn after it."""
        battle = game.battlefield
        scales, route = self._scales(battle), route_of(battle, answer)
        if _topic(game) != "action":
            return scales.best(answer.get("ship", battle.active), [route])
        deed = Deed(answer["action"], answer.get("target") or answer.get("base", ""))
        return Turn(scales.worth(battle.active, route, deed), route, deed)


def _topic(game: Game) -> str:
    assert game.decision
    return game.decision.topic


def _turn_answer(battle: Battle, turn: Turn) -> Answer:
    answer = turn.route.answer
    return {"action": "keep"} if answer["turn"] == battle.planned_turn else answer
