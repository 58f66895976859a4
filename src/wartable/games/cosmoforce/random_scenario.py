"""The scenario that is drawn afresh from each seed."""

from random import Random
from typing import Any

from wartable.engine.pieces import plain
from wartable.games.cosmoforce.catalogue import SHIPYARD
from wartable.games.cosmoforce.tables import SEATS, TABLES, Rules
from wartable.titles import Scenario, ScenarioSeat


def random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    """An option is drawn only if the players left it at its default."""
    usual = TABLES.resolve()
    seats = seats or max(len(rules.setup.teams) or rng.choice(SEATS), SEATS[0])
    options: dict[str, Any] = {}
    if not rules.setup.teams and seats > 2 and rng.random() < 0.5:
        sides = rng.randint(2, seats - 1)
        teams = [seat % sides + 1 for seat in range(seats)]
        options["cosmoforce.setup.teams"] = rng.sample(teams, seats)
    if rules.time == usual.time:
        options["cosmoforce.time.mode"] = rng.choice(("auto", "rounds", "off"))
        options["cosmoforce.time.rounds"] = rng.randint(2, 12)
        options["cosmoforce.time.round-cap"] = rng.randint(20, 50)
    forces = (plain(SHIPYARD.random_force(rng, rules)) for _ in range(seats))
    return Scenario(
        id="random",
        name="Random",
        options=options,
        seats=tuple(ScenarioSeat(force=force) for force in forces),
    )
