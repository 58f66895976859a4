"""BrikWars on a real table.

The game's own steps run on a vast table that nobody sees, where each piece has a plot to itself.
`plots.py` brings two of them as close as the tape says, and `stand_ins.py` replaces the steps
that need to know more than that.
"""

from dataclasses import dataclass
from typing import Self

from wartable.companion import Card, Refereed
from wartable.engine import Action, Answer, Setup, Steps
from wartable.games.brikwars import rulings, victory
from wartable.games.brikwars.presenter.panels import status
from wartable.games.brikwars.referee import blasts, landings, roster, scenery, setting_up
from wartable.games.brikwars.referee.command import Command
from wartable.games.brikwars.referee.forms import placeless_actions
from wartable.games.brikwars.referee.mishaps import NearFlames
from wartable.games.brikwars.referee.stand_ins import refereed
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.turn import BrikWars

__all__ = ["BrikWarsTable", "blasts", "landings"]
"""Importing the last two registers their stand-ins."""


@dataclass(kw_only=True)
class BrikWarsTable(Refereed, TapedBattle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        names = tuple([seat.name for seat in setup.seats])
        battle = cls(names=names, teams=tuple(range(len(names))))
        battle.rules = rules
        setting_up.muster(battle, setup)
        return battle

    def turn(self) -> Steps:
        setting_up.tidy(self)
        match self.phase:
            case "deployment":
                setting_up.deploy(self)
                return ()
            case "orders" | "movement" | "combat":
                if victory.check(self):
                    return ()
                return refereed(self._standing_effects() or (Command(self.mover),))
            case "opening":
                return refereed((*BrikWars.turn(self), NearFlames()))
            case _:
                return refereed(BrikWars.turn(self))

    def concede(self, seat: int) -> Steps:
        return refereed(super().concede(seat))

    def cards(self) -> list[Card]:
        return roster.cards(self)

    def status(self) -> str:
        return status(self)

    def correct(self, card: str, track: str, value: int) -> Steps:
        return refereed(roster.correct(self, card, track, value))

    def more_rulings(self) -> tuple[Action, ...]:
        return (scenery.ADD, *placeless_actions(rulings.rulings(self)))

    def apply_other_ruling(self, ruling: Answer) -> Steps:
        if ruling["action"] == scenery.ADD.name:
            scenery.add(self, ruling)
            return ()
        return refereed(rulings.apply_ruling(self, ruling))
