"""Cosmoforce with real dice and no paper. It has no map, so every step is the game's own."""

from dataclasses import dataclass

from wartable.companion import Card, Refereed
from wartable.engine import Steps
from wartable.games.cosmoforce.presenter import CosmoforcePresenter
from wartable.games.cosmoforce.referee import roster
from wartable.games.cosmoforce.turn import Cosmoforce


@dataclass(kw_only=True)
class CosmoforceTable(Refereed, Cosmoforce):
    def cards(self) -> list[Card]:
        return [roster.card(self, seat) for seat in self.ships]

    def status(self) -> str:
        return CosmoforcePresenter().status(self)

    def correct(self, card: str, track: str, value: int) -> Steps:
        return roster.correct(self, int(card.removeprefix("ship-")), track, value)
