"""Roles, raids and reinforcements for the `random` scenario."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from wartable.forces import Force
from wartable.games.brikwars.army.zones import middle
from wartable.games.brikwars.missions.raid import raid_on
from wartable.games.brikwars.missions.waves import WAVE, WAVES
from wartable.tabletop import Polygon, Rectangle

_MISSIONS, _RAIDS = 0.4, 0.7
_YARD = 7
"""Inches from the middle of a raided army's zone to its sides, so that a factory fits."""


class Mission(NamedTuple):
    options: dict[str, Any]
    start: dict[str, Any]
    armies: list[Force]


def drawn_missions(
    rng: Random, table: Rectangle, start: dict[str, Any], armies: Sequence[Force]
) -> Iterator[Mission]:
    """The most eventful first. The caller takes one that is legal and has room, if any is."""
    if rng.random() >= _MISSIONS:
        return
    seat = rng.randrange(len(armies))
    options: dict[str, Any] = {
        "brikwars.setup.scenario-edges.defender": seat + 1,
        "brikwars.mission.withdrawal": rng.choice(("none", "own", "any")),
        "brikwars.mission.waves.first.turns": rng.randint(1, 6),
        "brikwars.civ-meikon.special-mission": rng.random() < 1 / 2,
    }
    *early, last = armies[seat].units
    late = replace(last, spec={**last.spec, WAVE: rng.choice((WAVES[0], *WAVES))})
    reinforced = list(armies)
    reinforced[seat] = replace(armies[seat], units=(*early, late))
    settings = [(options | raid_on(seat), _widened(table, start, seat))] * (rng.random() < _RAIDS)
    for each, field in (*settings, (options, start)):
        yield Mission(each, field, reinforced)
        yield Mission(each, field, list(armies))


def _widened(table: Rectangle, start: dict[str, Any], seat: int) -> dict[str, Any]:
    sides = list(start["sides"])
    x, y = table.clamp(middle(Polygon(tuple(map(tuple, sides[seat]["zone"])))), _YARD)
    corners = (-1, -1), (1, -1), (1, 1), (-1, 1)
    sides[seat] = {"zone": [[round(x + i * _YARD, 2), round(y + j * _YARD, 2)] for i, j in corners]}
    return start | {"sides": sides}
