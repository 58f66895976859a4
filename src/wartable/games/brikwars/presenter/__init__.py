"""Shows a battle: as a table for the browser, and in words for the terminal."""

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.brikwars.civilizations.uniforms import paints
from wartable.games.brikwars.presenter.board import board
from wartable.games.brikwars.presenter.panels import panels, status
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.topics import pointed
from wartable.games.brikwars.state import Battle
from wartable.scene import Panel, Pointer, Presenter, Scene, Viewpoint


class BrikWarsPresenter(Presenter[Battle]):
    def scene(self, field: Battle, viewpoint: Viewpoint) -> Scene:
        return replace(board(field, viewpoint), colors=paints(field))

    def pointed(self, field: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        return pointed(field, viewpoint, pointer)

    def panels(self, field: Battle, seat: int | None) -> tuple[Panel, ...]:
        return panels(Position(field))

    def status(self, field: Battle) -> str:
        return status(field)
