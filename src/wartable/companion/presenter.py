"""The rosters for the terminal and for a replay, which have no cards of their own."""

from itertools import groupby
from random import Random
from typing import Any

from wartable.companion.referee import Refereed
from wartable.companion.roster import Card
from wartable.engine import Answer, Battlefield, Game
from wartable.scene import Panel, Presenter, Scene, Viewpoint
from wartable.scene.nodes import Box, Node, Text
from wartable.titles import Mode

_WIDTH, _ROW = 520, 46


class RosterPresenter(Presenter[Refereed]):
    def scene(self, field: Refereed, viewpoint: Viewpoint) -> Scene:
        cards, columns = field.cards(), 2 if viewpoint.shape == "wide" else 1
        rows = -(-len(cards) // columns) or 1
        nodes: list[Node] = []
        for place, card in enumerate(cards):
            x, y, room = place // rows * _WIDTH, place % rows * _ROW, _WIDTH - 24
            seat = "" if card.seat is None else f" seat-{card.seat}"
            nodes += (
                Box(x + 2, y + 2, _WIDTH - 4, _ROW - 4, 6, style=f"wt-roster-row{seat}"),
                Text(x + 12, y + 15, card.name, 15, fit=room, style="wt-roster-text"),
                Text(x + 12, y + 33, _summary(card), 12, fit=room, style="wt-roster-text"),
            )
        return Scene(columns * _WIDTH, rows * _ROW, tuple(nodes))

    def panels(self, field: Refereed, seat: int | None) -> tuple[Panel, ...]:
        return tuple(
            Panel(
                "Table" if owner is None else f"Roster {owner + 1}",
                tuple((card.name, _summary(card)) for card in cards),
                seat=owner,
            )
            for owner, cards in groupby(field.cards(), lambda card: card.seat)
        )

    def status(self, field: Refereed) -> str:
        return field.status()


def table_mode(battlefield: type[Battlefield[Any]]) -> Mode:
    """The mode of a battlefield that is also Refereed."""
    return Mode(battlefield, RosterPresenter(), _any_answer)


def _summary(card: Card) -> str:
    return ", ".join(filter(None, (*(track.reading for track in card.tracks), *card.notes)))


def _any_answer(game: Game, seat: int, rng: Random) -> Answer:
    """A bot cannot see a real table, so it has nothing to go by."""
    decision = game.decision_for(seat)
    assert decision
    return decision.sample(rng)
