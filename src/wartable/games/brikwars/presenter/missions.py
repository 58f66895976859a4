"""A mission on the board and in words: ways off the table, the alarm, and how goals stand."""

from collections.abc import Iterator

from wartable.engine.names import series
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Objective
from wartable.games.brikwars.missions.edges import foot_on, own_edge, strip
from wartable.games.brikwars.missions.parties import withdrawn
from wartable.games.brikwars.missions.withdrawal import exits_of
from wartable.games.brikwars.state import Battle
from wartable.scene import Node, Shape, table

_AND = " · "
_EXIT_DEPTH = 1
"""Inches. A minifig whose middle is in this strip touches the edge."""


def objectives(battle: Battle) -> list[Objective]:
    return [it for trait in battle.traits[Trait.objectives] for it in trait.objectives(battle)]


def mission_nodes(battle: Battle, shape: Shape) -> Iterator[Node]:
    if shape == "tall" and (status := mission_status(battle)):  # A phone's heading cuts it off.
        foot = battle.table.right / 2, battle.table.bottom
        yield table.label(foot, status.removeprefix(_AND), below=14, size=11)
    for seat in battle.briefings if battle.round else ():
        for edge in exits_of(battle, seat):
            yield table.outline(strip(battle.table, edge, _EXIT_DEPTH), f"zone seat-{seat}")
        if exits_of(battle, seat):
            edge = own_edge(battle, seat)
            at = foot_on(battle.table, edge, (battle.table.right / 8, battle.table.bottom / 8))
            yield table.label(battle.table.clamp(at, 1.5), "Way out", size=10)
    for goal in objectives(battle):
        if goal.at:
            yield from [table.ring(goal.at, goal.radius, f"zone seat-{goal.seat}")] * (
                goal.radius > 0
            )
            yield table.label((goal.at[0], max(goal.at[1] - goal.radius, 1)), goal.text, size=10)


def mission_rows(battle: Battle, seat: int) -> Iterator[tuple[str, str]]:
    yield from (("Mission", goal.text) for goal in objectives(battle) if goal.seat == seat)
    if edges := exits_of(battle, seat):
        yield "Way out", f"the {edges[0]} edge" if len(edges) == 1 else "any edge"
    if gone := [piece.name for _, piece in withdrawn(battle, seat)]:
        yield "Withdrawn", series(gone)


def mission_status(battle: Battle) -> str:
    """What has no place on the board, to follow the round."""
    return "".join([_AND + goal.text for goal in objectives(battle) if not goal.at])
