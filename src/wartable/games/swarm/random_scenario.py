"""The scenario that is drawn afresh from each seed."""

from random import Random
from typing import Any

from wartable.engine import BadInput
from wartable.engine.pieces import plain
from wartable.games.swarm.catalogue import ADMIRALTY
from wartable.games.swarm.state import scenery_area
from wartable.games.swarm.tables import SCENERY_KINDS, SHIP_TYPES, TABLES, Rules
from wartable.tabletop import Region
from wartable.titles import Scenario, ScenarioSeat


def random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    """An option is drawn only if the players left its table at the default."""
    usual = TABLES.resolve()
    options: dict[str, Any] = {}
    if rules.end == usual.end:
        options["swarm.end.round-limit"] = rng.randint(5, 12)
        options["swarm.end.objectives"] = rng.choice((0, 1, 1, 2, 3))
    if rules.special == usual.special:
        options["swarm.special.brace.dice"] = rng.choice((1, 1, 2))
        options["swarm.special.brace.ships"] = rng.sample(SHIP_TYPES, rng.choice((1, 2, 3, 3)))
        options["swarm.special.claim.ships"] = rng.sample(SHIP_TYPES, rng.choice((1, 2, 3, 3)))
    if rules.turn == usual.turn:
        options |= {f"swarm.turn.shunt.{kind}": rng.choice((0, 1, 1, 2)) for kind in SHIP_TYPES}
    forces = [ADMIRALTY.random_force(rng, rules) for _ in range(2)]
    if not all(force.units for force in forces):
        raise BadInput("The points limit buys no ship at all. [swarm.setup.points]")
    return Scenario(
        id="random",
        name="Random",
        options=options,
        start={"scenery": random_scenery(rng, rules)} if rng.random() < 0.5 else {},
        seats=tuple(
            ScenarioSeat(name, plain(force))
            for name, force in zip(("Azure", "Amber"), forces, strict=True)
        ),
    )


def random_scenery(rng: Random, rules: Rules) -> list[dict[str, Any]]:
    region, objects = Region((scenery_area(rules),)), []
    for kind in rng.choices(SCENERY_KINDS, k=rng.randint(2, 8)):
        radius = rules.scenery.radius(kind)
        if at := region.sample(rng, radius):
            region = region.without(at, radius)
            objects.append({"kind": kind, "at": list(at)})
    return objects
