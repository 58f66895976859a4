"""Showing an inner battlefield, such as a campaign's battle, to the seats of the whole game."""

import re
from typing import Generic, TypeVar

from msgspec.structs import replace

from wartable.engine import Answer, Seating
from wartable.scene.nodes import Group, Node, Scene
from wartable.scene.presenter import Panel, Pointer, Presenter, Viewpoint

B = TypeVar("B")

_SIDE = re.compile(r"\bseat-(\d)\b")


class Seated(Presenter[B], Generic[B]):
    """A presenter that thinks in sides, for viewers who have seats. Sides take their colours."""

    def __init__(self, presenter: Presenter[B], seating: Seating) -> None:
        self._presenter = presenter
        self._seating = seating

    def scene(self, field: B, viewpoint: Viewpoint) -> Scene:
        scene = self._presenter.scene(field, self._within(viewpoint))
        table = scene.measured
        table = table and replace(table, dock=self._repainted(table.dock))
        return replace(scene, nodes=self._repainted(scene.nodes), measured=table)

    def pointed(self, field: B, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        return self._presenter.pointed(field, self._within(viewpoint), pointer)

    def panels(self, field: B, seat: int | None) -> tuple[Panel, ...]:
        seating = self._seating
        return tuple(
            panel if panel.seat is None else replace(panel, seat=seating.seats[panel.seat])
            for panel in self._presenter.panels(field, seating.side_of(seat))
        )

    def status(self, field: B) -> str:
        return self._presenter.status(field)

    def _within(self, viewpoint: Viewpoint) -> Viewpoint:
        side, decision = self._seating.side_of(viewpoint.seat), viewpoint.decision
        asked = replace(decision, seat=side) if decision and side is not None else None
        return replace(viewpoint, seat=side, decision=asked)

    def _repainted(self, nodes: tuple[Node, ...]) -> tuple[Node, ...]:
        return tuple([self._painted(node) for node in nodes])

    def _painted(self, node: Node) -> Node:
        if "seat-" in node.style:
            node = replace(node, style=_SIDE.sub(self._paint, node.style))
        if isinstance(node, Group):
            return replace(node, children=self._repainted(node.children))
        return node

    def _paint(self, side: re.Match[str]) -> str:
        seat = self._seating.seats[int(side[1])]
        return "seatless" if seat is None else f"seat-{seat}"
