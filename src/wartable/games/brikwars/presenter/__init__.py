"""The battlefield, seen from above."""

from wartable.games.brikwars.state import Battle
from wartable.scene import Presenter


class BrikWarsPresenter(Presenter[Battle]):
    def status(self, battle: Battle) -> str:
        return f"Round {battle.round_number()}"
