"""The order of play."""

from dataclasses import dataclass
from typing import Self

from wartable.engine import Action, Answer, Setup, Steps
from wartable.engine.names import victory
from wartable.games.swarm import placing, rulings
from wartable.games.swarm.activation import Move
from wartable.games.swarm.catalogue import muster
from wartable.games.swarm.opening import set_out
from wartable.games.swarm.rounds import BeginRound, EndTurn, RollOff
from wartable.games.swarm.state import Battle
from wartable.games.swarm.tables import Rules

_SHIP_TURN = (Move(), EndTurn())


@dataclass(kw_only=True)
class Swarm(Battle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        south, north = setup.seats
        battle = cls(names=(south.name, north.name), ships={}, scenery={})
        battle.rules = rules
        muster(battle, setup)
        set_out(battle, setup)
        return battle

    def turn(self) -> Steps:
        """The phases of setup are `swarm.setup.order`."""
        match self.phase:
            case "turns":
                if self.listener:
                    text = f"Turn of {self.names[self.mover]}"
                    self.log("swarm.round.alternate", text, self.mover, heading=True)
                return _SHIP_TURN
            case "initiative":
                return (BeginRound(),)
            case "deployment":
                return placing.Deploy(), placing.EndDeployment(placing.next_to_deploy(self))
            case "roll-off":
                if self.opener is not None and self.to_place == 0:
                    return (placing.BeginScenery(),)
                roll_off = RollOff("the roll-off", "swarm.setup.roll-off")
                return placing.SceneryCount(), roll_off, placing.BeginScenery()
            case "scenery":
                return placing.PlaceScenery(), placing.EndPlacement(len(self.scenery))

    def round_number(self) -> int:
        return max(1, self.round)

    def concede(self, seat: int) -> Steps:
        self.winners = (1 - seat,)
        self.log("common.concede.any-time", f"{victory([self.names[1 - seat]])}.", 1 - seat)
        return ()

    def rulings(self) -> tuple[Action, ...]:
        return rulings.rulings(self)

    def apply_ruling(self, ruling: Answer) -> Steps:
        rulings.apply_ruling(self, ruling)
        return ()
