"""Roles, raids and reinforcements for the `random` scenario."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.forces import Force
from wartable.games.brikwars.missions.raid import raid_on
from wartable.games.brikwars.missions.waves import WAVE, WAVES

_MISSIONS, _RAIDS = 0.3, 0.6


def drawn_mission(rng: Random, armies: Sequence[Force]) -> tuple[dict[str, Any], list[list[Force]]]:
    """Options, and the armies as they might be under them, the most eventful first.

    The caller takes the first that is legal and has room. There may be none.
    """
    if rng.random() >= _MISSIONS:
        return {}, []
    seat = rng.randrange(len(armies))
    options: dict[str, Any] = {
        "brikwars.setup.scenario-edges.defender": seat + 1,
        "brikwars.mission.withdrawal": rng.choice(("none", "own", "any")),
        "brikwars.mission.waves.first.turns": rng.randint(1, 6),
        "brikwars.civ-meikon.special-mission": rng.random() < 1 / 2,
    }
    options |= raid_on(seat) if rng.random() < _RAIDS else {}
    *early, last = armies[seat].units
    late = replace(last, spec={**last.spec, WAVE: rng.choice((WAVES[0], *WAVES))})
    reinforced = list(armies)
    reinforced[seat] = replace(armies[seat], units=(*early, late))
    return options, [reinforced, list(armies)]
