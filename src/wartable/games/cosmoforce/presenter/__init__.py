"""Shows a battle as the ships' rosters, under the turn order."""

from wartable.games.cosmoforce.presenter.board import board
from wartable.games.cosmoforce.presenter.panels import panels
from wartable.games.cosmoforce.state import Battle
from wartable.scene import Panel, Presenter, Scene, Viewpoint


class CosmoforcePresenter(Presenter[Battle]):
    def scene(self, battle: Battle, viewpoint: Viewpoint) -> Scene:
        return board(battle, viewpoint)

    def panels(self, battle: Battle, seat: int | None) -> tuple[Panel, ...]:
        return panels(battle)

    def status(self, battle: Battle) -> str:
        return f"Round {battle.round}" + (", time is up" if battle.time_up else "")
