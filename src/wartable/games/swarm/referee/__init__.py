"""Space Swarm on a real table."""

from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from wartable.companion import Card, Refereed
from wartable.engine import Setup, Steps
from wartable.games.swarm.catalogue import muster
from wartable.games.swarm.presenter.panels import status
from wartable.games.swarm.referee import roster
from wartable.games.swarm.referee.activation import Activate
from wartable.games.swarm.referee.setting_up import Deploy, NameScenery
from wartable.games.swarm.referee.state import TapedBattle
from wartable.games.swarm.rounds import EndTurn
from wartable.games.swarm.tables import Rules
from wartable.games.swarm.turn import Swarm


@dataclass(kw_only=True)
class SwarmTable(Refereed, TapedBattle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        south, north = setup.seats
        battle = cls(names=(south.name, north.name), ships={}, scenery={})
        battle.rules = rules
        muster(battle, setup)
        battle.ships = {piece: replace(it, status="ready") for piece, it in battle.ships.items()}
        return battle

    def turn(self) -> Steps:
        match self.phase:
            case "deployment":
                return (Deploy(),)
            case "scenery":
                return (NameScenery(),)
            case "turns":
                return Activate(), EndTurn()
            case _:
                return Swarm.turn(self)

    def cards(self) -> list[Card]:
        return roster.cards(self)

    def status(self) -> str:
        return status(self)

    def correct(self, card: str, track: str, value: int) -> Steps:
        roster.correct(self, card, track, value)
        return ()
