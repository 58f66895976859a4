from wartable.games.sirius.state import Duel
from wartable.scene import Panel, Presenter, Scene, Text, Viewpoint


class SiriusPresenter(Presenter[Duel]):
    def scene(self, field: Duel, viewpoint: Viewpoint) -> Scene:
        return Scene(400, 400, (Text(20, 20, str(field.ships[0].power), 14),))

    def panels(self, field: Duel, seat: int | None) -> tuple[Panel, ...]:
        return tuple(
            Panel(s.name, (("Power", str(s.power)),), seat=n) for n, s in field.ships.items()
        )

    def status(self, field: Duel) -> str:
        return f"Turn {field.turn_number}"
