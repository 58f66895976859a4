"""A bout as a picture for the browser, and in words for the terminal."""

from causeway.bout import Bout
from wartable.scene import Box, Group, Hotspot, Panel, Presenter, Scene, Sprite, Text, Viewpoint

_STONE = 100


class BoutPresenter(Presenter[Bout]):
    def scene(self, field: Bout, viewpoint: Viewpoint) -> Scene:
        stones = 2 * field.rules.bout.stones + 2
        path = [Box(_STONE * n + 104, 330, 92, 44, 16, style="stone") for n in range(stones)]
        giants = [self._giant(field, seat, viewpoint) for seat in (0, 1)]
        return Scene(_STONE * (stones + 2), 500, (*path, *giants))

    def panels(self, field: Bout, seat: int | None) -> tuple[Panel, ...]:
        rows = [(name, str(max(0, field.behind(n)))) for n, name in enumerate(field.names)]
        return (Panel("Stones to the marsh", tuple(rows)),)

    def status(self, field: Bout) -> str:
        return f"Round {field.round_number()} of {field.rules.bout.rounds}"

    def _giant(self, bout: Bout, seat: int, viewpoint: Viewpoint) -> Group:
        hotspot = None
        if viewpoint.decision and seat == viewpoint.decision.seat:
            hotspot = Hotspot("Brace", {"action": "brace"})
        elif viewpoint.decision:
            hotspot = Hotspot(f"Shove {bout.names[seat]}", {"action": "shove"})
        label = "braced" if bout.braced and seat != bout.mover else bout.names[seat]
        figure = Sprite("giant-west" if seat else "giant-east", 0, 0, 100, 160)
        stone = min(max(bout.behind(0) + seat, -1), 2 * bout.rules.bout.stones + 2)
        return Group(
            (figure, Text(0, -105, label, 30, "middle", fit=96)),
            x=_STONE * (stone + 1.5),
            y=330 if bout.behind(seat) < 0 else 252,
            id=f"giant-{seat}",
            hotspot=hotspot,
            style=f"giant seat-{seat}",
        )
