"""Shows a battle: as a table for the browser, and in words for the terminal."""

from wartable.engine import Answer
from wartable.games.brikspace.presenter.board import board
from wartable.games.brikspace.presenter.panels import panels, status
from wartable.games.brikspace.presenter.topics import pointed
from wartable.games.brikspace.state import Battle
from wartable.scene import Panel, Pointer, Presenter, Scene, Viewpoint


class BrikSpacePresenter(Presenter[Battle]):
    def scene(self, field: Battle, viewpoint: Viewpoint) -> Scene:
        return board(field, viewpoint)

    def pointed(self, field: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        return pointed(field, viewpoint, pointer)

    def panels(self, field: Battle, seat: int | None) -> tuple[Panel, ...]:
        return panels(field)

    def status(self, field: Battle) -> str:
        return status(field)
