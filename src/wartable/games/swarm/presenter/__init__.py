"""Shows a battle: as a table for the browser, and in words for the terminal."""

from wartable.engine import Answer
from wartable.games.swarm.presenter.board import board
from wartable.games.swarm.presenter.drafts import pointed
from wartable.games.swarm.presenter.panels import panels, status
from wartable.games.swarm.state import Battle
from wartable.scene import Panel, Pointer, Presenter, Scene, Viewpoint


class SwarmPresenter(Presenter[Battle]):
    def scene(self, field: Battle, viewpoint: Viewpoint) -> Scene:
        return board(field, viewpoint)

    def pointed(self, field: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        return pointed(field, viewpoint, pointer)

    def panels(self, field: Battle, seat: int | None) -> tuple[Panel, ...]:
        return panels(field)

    def status(self, field: Battle) -> str:
        return status(field)
