"""Shows a battle as a list of craft."""

from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import point
from wartable.scene import Panel, Presenter, Scene, Viewpoint


class BrikSpacePresenter(Presenter[Battle]):
    def scene(self, battle: Battle, viewpoint: Viewpoint) -> Scene:
        return Scene(battle.table.right, battle.table.bottom, ())

    def panels(self, battle: Battle, seat: int | None) -> tuple[Panel, ...]:
        return (Panel("Craft", tuple((c.name, point(c.at)) for c in battle.craft.values())),)

    def status(self, battle: Battle) -> str:
        return f"Round {battle.round_number()}"
