"""The strategist of a battle."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from wartable.engine import Answer, Game
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.heuristic.machines.theatre import outlook_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy import shooting
from wartable.games.brikwars.strategy.captain import Captain
from wartable.games.brikwars.strategy.prospects import chances
from wartable.games.brikwars.strategy.reasons import reason
from wartable.games.brikwars.strategy.regrets import regret
from wartable.games.brikwars.strategy.tactics import Tactics, tuned
from wartable.games.brikwars.strategy.troops import is_a_firefight, troops
from wartable.games.brikwars.strategy.watch import sparing
from wartable.search import Allowance, Budget, Strategist, score

_SAMPLES = 8
_MOST_REACTIONS = 30


class General(Strategist):
    def __init__(self, tactics: Tactics | None = None) -> None:
        super().__init__(greedy)
        self._tactics = tactics

    @property
    def tactics(self) -> Tactics:
        return self._tactics or tuned()

    def think(self, game: Game, seat: int, rng: Random, allowance: Allowance) -> Iterator[Answer]:
        usual = self.heuristic(game, seat, rng)
        yield usual
        allowance.spend()
        if (decision := game.decision_for(seat)) and decision.topic == "opportunity":
            yield decision.check(sparing(outlook_of(game.battlefield, seat), usual))
        captain = self._captain(game, seat, allowance)
        if captain and (usual["action"] == "end" or captain.commands(usual)):
            yield from captain.orders()

    def _captain(self, game: Game, seat: int, allowance: Allowance) -> Captain | None:
        decision = game.decision_for(seat)
        if not decision or decision.topic != "orders":
            return None
        outlook = outlook_of(game.battlefield, seat)
        if not is_a_firefight(outlook) or not (units := troops(outlook)):
            return None
        return Captain(outlook, decision, units, self.tactics, allowance)

    def chance(self, game: Game, seat: int) -> float:
        return self._chance(game.battlefield, seat)

    def _chance(self, battle: Battle, seat: int, setback: float = 0) -> float:
        if battle.winners is not None:
            return score(battle.winners, seat)
        if seat in battle.conceded:
            return 0
        if any(seat in trait.also_wins(battle) for trait in battle.traits[Trait.also_wins]):
            return 1
        return chances(battle, self.tactics, setback).get(battle.teams[seat], 0)

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        battle, decision = game.battlefield, game.decision_for(seat)
        assert decision
        answer, captain = decision.check(answer), self._captain(game, seat, Allowance(Budget()))
        if captain and (setback := regret(captain, answer)) is not None:
            return self._chance(battle, seat, setback)
        if shooting.is_attack(battle, answer) and (ways := shooting.outcomes(battle, answer)):
            return sum([share * self._chance(after, seat) for share, after in ways])
        # Mustering is slow, and rolls nothing that matters.
        samples = 1 if battle.phase in ("order", "deployment") else _SAMPLES
        return fmean([self._sampled(game, seat, answer, dice) for dice in range(samples)])

    def _sampled(self, game: Game, seat: int, answer: Answer, dice: int) -> float:
        """Once the heuristic has answered every question that the answer raises."""
        after, rng = game.known_to(seat, dice), Random(dice)
        after.submit(seat, answer)
        for _ in range(_MOST_REACTIONS):
            if not (decision := after.decision) or decision.topic in ("orders", "deploy"):
                break
            after.answer(self.heuristic(after, decision.seat, rng))
        return self.chance(after, seat)

    def reason(self, game: Game, seat: int, answer: Answer) -> str:
        decision = game.decision_for(seat)
        assert decision
        return reason(game.battlefield, decision, decision.check(answer), self.tactics)

    def decisions_a_turn(self, game: Game, seat: int) -> int:
        return 1 + len(game.battlefield.led_by(seat))
