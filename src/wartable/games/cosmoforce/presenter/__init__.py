"""Shows a battle as a row of rosters."""

from wartable.games.cosmoforce.presenter.panels import panels
from wartable.games.cosmoforce.state import Battle
from wartable.scene import Panel, Presenter, Scene, Viewpoint


class CosmoforcePresenter(Presenter[Battle]):
    def scene(self, battle: Battle, viewpoint: Viewpoint) -> Scene:
        return Scene(1000, 800, ())

    def panels(self, battle: Battle, seat: int | None) -> tuple[Panel, ...]:
        return panels(battle)

    def status(self, battle: Battle) -> str:
        return f"Round {battle.round}" + (", time is up" if battle.time_up else "")
