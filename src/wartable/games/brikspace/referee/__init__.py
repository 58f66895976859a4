"""BrikSpace on a real table. It runs the steps of the game on screen: see `guiding`."""

from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from wartable.companion import Card, Refereed
from wartable.engine import Action, Answer, Setup, Steps
from wartable.games.brikspace.presenter.panels import status
from wartable.games.brikspace.referee import correcting, roster
from wartable.games.brikspace.referee.guiding import guided
from wartable.games.brikspace.referee.moving import DeployFleets
from wartable.games.brikspace.referee.state import TapedBattle
from wartable.games.brikspace.tables import Rules


@dataclass(kw_only=True)
class BrikSpaceTable(Refereed, TapedBattle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        """No ship gets a deck, so every boarding party rolls on the table."""
        deckless = replace(rules, interior=replace(rules.interior, enabled="off"))
        battle = super().begin(setup, deckless)
        battle.rules = rules
        for ship in battle.reserve.values():
            battle.put(ship)
        battle.reserve = {}
        return battle

    def turn(self) -> Steps:
        if self.order and not self.deployed:
            return (DeployFleets(),)
        self.forget()
        return guided(super().turn())

    def cards(self) -> list[Card]:
        return roster.cards(self)

    def status(self) -> str:
        return status(self)

    def correct(self, card: str, track: str, value: int) -> Steps:
        return guided(correcting.correct(self, card, track, value))

    def more_rulings(self) -> tuple[Action, ...]:
        return correcting.more_rulings(self)

    def apply_other_ruling(self, ruling: Answer) -> Steps:
        return guided(correcting.apply_other_ruling(self, ruling))
