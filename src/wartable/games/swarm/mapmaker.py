"""Scenery in the battlefield editor. With none drawn, the players place it as usual."""

from collections.abc import Iterator
from random import Random
from typing import Any

from wartable.engine import Setup
from wartable.games.swarm.random_scenario import random_scenery
from wartable.games.swarm.state import Battle, deployment_area
from wartable.games.swarm.tables import SCENERY_KINDS, Rules
from wartable.games.swarm.turn import Swarm
from wartable.tabletop import Point, Zone
from wartable.titles.mapmaker import (
    Attribute,
    Figure,
    Layer,
    Look,
    Mapmaker,
    Palette,
    Tool,
    Written,
)

_LAYER = "scenery"
_LOOKS = {
    "asteroid-field": ("#8a7866", "M6 9l4-4 4 2-1 5-5 1zM14 16l3-2 3 3-3 3zM6 17l2-1 1 2-2 1z"),
    "objective-base": ("#d8b24a", "M12 4l7 4v8l-7 4-7-4V8zM12 10v4M10 12h4"),
    "neutral-ship": ("#8fa3bd", "M20 12L6 6l3 6-3 6z"),
}


class SwarmMapmaker(Mapmaker[Rules]):
    keys = (_LAYER,)

    def palette(self, rules: Rules) -> Palette:
        kind = Attribute("kind", "Kind", "choice", SCENERY_KINDS[0], choices=SCENERY_KINDS)
        examples = (Figure(_LAYER, (), {"kind": each}) for each in SCENERY_KINDS)
        return Palette(
            (Layer(_LAYER, "point", (kind,)),),
            tuple(Tool("Scenery", _LAYER, e.values, self.look(e, rules)) for e in examples),
            Look("Space", "#111a33"),
            least=8,
            most=96,
            usual={2: self.table(rules, 2)},
            square=True,
        )

    def table(self, rules: Rules, seats: int) -> Point:
        return rules.table.size, rules.table.size

    def sized(self, width: float, depth: float, seats: int) -> dict[str, Any]:
        return {"swarm.table.size": width}

    def figures(self, setup: Setup, rules: Rules) -> Iterator[Figure]:
        for each in Swarm.begin(setup, rules).scenery.values():
            yield Figure(_LAYER, (each.shape.centre,), {"kind": each.kind})

    def written(self, figures: list[Figure], seats: int) -> Written:
        scenery = [{"kind": each.get("kind"), "at": each.points[0]} for each in figures]
        places = {f"scenery {n}": each for n, each in enumerate(figures, 1)}
        return Written({_LAYER: scenery} if scenery else {}, places)

    def look(self, figure: Figure, rules: Rules) -> Look:
        colour, icon = _LOOKS[kind := figure.get("kind")]
        return Look(
            kind.replace("-", " ").capitalize(),
            colour,
            radius=rules.scenery.radius(kind),
            icon=icon,
        )

    def random_start(self, rng: Random, rules: Rules, seats: int) -> dict[str, Any]:
        return {_LAYER: random_scenery(rng, rules)}

    def zones(self, battlefield: Battle) -> dict[int, Zone]:
        return {seat: deployment_area(battlefield.rules, seat) for seat in (0, 1)}
