"""Setting up, the order of a turn, and how the game ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from wartable.engine import Action, Answer, Die, Effect, Roll, Rolled, Setup, Steps, Throw
from wartable.engine.names import counted
from wartable.games.sirius import rulings
from wartable.games.sirius.fire import Fire
from wartable.games.sirius.geometry import LOCATIONS
from wartable.games.sirius.lock import Lock
from wartable.games.sirius.maneuver import Maneuver
from wartable.games.sirius.notation import Position
from wartable.games.sirius.reaction import Reaction
from wartable.games.sirius.state import Duel, Ship
from wartable.games.sirius.tables import DIE, Rules

_WEST = LOCATIONS.index("west")


class Priority(Roll[Duel], frozen=True):
    """Seat 0 rolls, then seat 1, who is told the total to beat."""

    seat: int = 0
    to_beat: int = 0

    def throw(self, duel: Duel) -> Throw:
        return Throw(self.seat, "priority", "sirius.setup.priority", (DIE, DIE))

    def rolled(self, duel: Duel, faces: Rolled) -> Steps:
        rule, total = "sirius.setup.priority", sum(faces)
        if duel.listener:
            name = duel.ships[self.seat].name
            text = f"{name} rolls for priority: {faces[0]} + {faces[1]} = {total}."
            duel.log(rule, text, self.seat, dice=tuple(Die(DIE, face) for face in faces))
        if self.seat == 0:
            return (Priority(1, total),)
        if total == self.to_beat:
            duel.log(rule, "A tie: both roll again.")
            return (Priority(),)
        duel.mover, duel.turn_number = int(total > self.to_beat), 1
        duel.place(duel.mover, _WEST)  # `sirius.setup.placement`
        duel.log(rule, f"{duel.ships[duel.mover].name} has priority.", duel.mover)
        return ()


class EndTurn(Effect[Duel], frozen=True):
    def apply(self, duel: Duel) -> Steps:
        duel.quiet = 0 if duel.shot else duel.quiet + 1
        duel.locks, duel.shot = (), False
        limit = duel.rules.end.draw
        if duel.quiet >= limit:
            duel.winners = ()
            text = f"Nobody has shot for {counted(limit, 'turn')}: the game is drawn."
            duel.log("sirius.end.draw", text)
            return ()
        if duel.quiet and duel.listener:
            duel.log("sirius.end.quiet-count", f"Nobody shot: quiet turn {duel.quiet} of {limit}.")
        duel.mover = 1 - duel.mover
        duel.turn_number += 1
        return ()


_TURN = (Maneuver(), Lock(), Reaction(), Fire(), EndTurn())
"""`sirius.turn.steps`."""


@dataclass(kw_only=True)
class Sirius(Duel):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        """A scenario's `start.position` replaces the setup, with seat 0 to move."""
        names = [seat.name for seat in setup.seats]
        if "position" in setup.start:
            return cls.at(Position.under(rules, setup.start["position"]), names)
        power = min(rules.setup.power, rules.ship.power)
        ships = {seat: Ship(name, (power, power, power, power)) for seat, name in enumerate(names)}
        return cls(ships=ships, location=_WEST)

    @classmethod
    def at(cls, position: Position, names: Sequence[str]) -> Self:
        ships, location = position.laid_out(names)
        return cls(ships=ships, location=location, quiet=position.quiet, turn_number=1)

    def turn(self) -> Steps:
        if not self.turn_number:
            return (Priority(),)
        if self.listener:
            text = f"Turn {self.turn_number}: {self.ships[self.mover].name}"
            self.log("sirius.turn.alternate", text, self.mover, heading=True)
        return _TURN

    def round_number(self) -> int:
        return max(1, (self.turn_number + 1) // 2)

    def concede(self, seat: int) -> Steps:
        self.win(1 - seat)
        return ()

    def rulings(self) -> tuple[Action, ...]:
        return rulings.rulings(self)

    def apply_ruling(self, ruling: Answer) -> Steps:
        rulings.apply_ruling(self, ruling)
        return ()
