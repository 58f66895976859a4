"""Shows a duel: as a board for the browser, and in words for the terminal."""

from wartable.games.sirius.presenter.board import board
from wartable.games.sirius.presenter.controls import controls_for
from wartable.games.sirius.presenter.panels import panels, status
from wartable.games.sirius.state import Duel
from wartable.scene import Panel, Presenter, Scene, Viewpoint


class SiriusPresenter(Presenter[Duel]):
    def scene(self, field: Duel, viewpoint: Viewpoint) -> Scene:
        return board(field, controls_for(field, viewpoint), viewpoint.shape)

    def panels(self, field: Duel, seat: int | None) -> tuple[Panel, ...]:
        return panels(field)

    def status(self, field: Duel) -> str:
        return status(field)
