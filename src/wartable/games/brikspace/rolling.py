"""Rolling a dice expression, which may have no dice left to throw."""

from wartable.engine import Effect, Roll, Rolled, Step, Steps, Throw
from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.state import Battle


class DiceRoll(Roll[Battle], frozen=True):
    """Push `step()`, not the roll itself. `rolled` gets no faces for a fixed number."""

    dice: Dice

    def purpose(self, battle: Battle) -> tuple[int, str, str] | None:
        """Who rolls, for what and under which rule; None if the roll is no longer wanted."""
        raise NotImplementedError

    def throw(self, battle: Battle) -> Throw | None:
        if purpose := self.purpose(battle):
            seat, label, rule = purpose
            return Throw(battle.roller(seat), label, rule, self.dice.thrown)
        return None

    def step(self) -> Step:
        return self if self.dice.count else _Unthrown(self)


class _Unthrown(Effect[Battle], frozen=True):
    roll: DiceRoll

    def apply(self, battle: Battle) -> Steps:
        no_faces: Rolled = ()
        return self.roll.rolled(battle, no_faces) if self.roll.purpose(battle) else ()
