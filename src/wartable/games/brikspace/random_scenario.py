"""The scenario that is drawn afresh from each seed. Most begin at close quarters."""

from random import Random
from typing import Any

from wartable.engine.pieces import plain
from wartable.games.brikspace.fleet.catalogue import ADMIRALTY
from wartable.games.brikspace.interiors.choosing import random_options, with_a_deck
from wartable.games.brikspace.setup import table_for
from wartable.games.brikspace.tables import SEATS, TABLES, Rules
from wartable.tabletop import Circle, Obstacle, Polygon, Rectangle, ahead
from wartable.tabletop.measuring import rounded
from wartable.titles import Scenario, ScenarioSeat

_INTERIORS = {2: 0.4, 3: 0.25}
"""By the number of seats, the share of battles with decks. A larger one would drag."""
_CLOSE = {2: 8.0, 3: 9.0, 4: 11.0, 5: 13.0, 6: 15.5, 7: 17.5, 8: 20.0}
"""By the number of seats, how far from the centre zones of radius 7.5 nearly touch."""


def random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    """An option is drawn only if the players left it at its default."""
    usual, teams = TABLES.resolve(), rules.setup.players.teams
    seats = seats or max(len(teams), SEATS[0] if teams else min(rng.choices(SEATS, k=3)))
    draws: tuple[tuple[str, bool, object], ...] = (
        ("table.leaving", rules.table == usual.table, rng.choice(("lost", "open"))),
        ("setup.starting-speed", not rules.setup.starting_speed, rng.choice((0, 0, 4))),
        ("victory.round-limit", rules.victory == usual.victory, rng.randint(4, 10)),
        ("move.partial-thrust", rules.move == usual.move, rng.random() < 0.5),
        ("ram.obstacle", rules.ram == usual.ram, rng.choice(("2D6", "4D6"))),
        ("blast.cone", rules.blast == usual.blast, rng.choice((30, 45, 60))),
        ("gunnery.fixed-forward", rules.gunnery == usual.gunnery, rng.choice((0, 5, 15))),
        ("torpedo-use.impact-fuse", rules.torpedo_use == usual.torpedo_use, rng.random() < 0.5),
        ("status.duration", rules.status == usual.status, rng.choice(("one-turn", "literal"))),
        ("wreck.enabled", rules.wreck == usual.wreck, rng.random() < 0.5),
        ("boarding.supply", rules.boarding == usual.boarding, rng.choice((0, 1, 3))),
        ("bay.recover", rules.bay == usual.bay, rng.choice((1, 3))),
        (
            "component.hit-points.subsystem",
            rules.component == usual.component,
            rng.choice((1, 1, 2)),
        ),
        ("setup.players.teams", not teams, _teams(rng, seats)),
    )
    options = {f"brikspace.{key}": value for key, free, value in draws if free}
    table = table_for(rules, seats)
    start: dict[str, Any] = {}
    roomy = (rules.table.size, rules.table.base_radius, rules.setup.zones, rules.setup.fleet_size)
    if roomy == (
        usual.table.size,
        usual.table.base_radius,
        usual.setup.zones,
        usual.setup.fleet_size,
    ):
        start["obstacles"] = [random_obstacle(rng, table) for _ in range(rng.randint(0, 4))]
        if rng.random() < 0.8:
            middle = (table.right / 2, table.bottom / 2)
            centres = (ahead(middle, 180 + 360 * n / seats, _CLOSE[seats]) for n in range(seats))
            start["zones"] = [Circle(rounded(centre), 7.5) for centre in centres]
    fleets = [ADMIRALTY.random_force(rng, rules) for _ in range(seats)]
    aside = Random(repr(fleets))  # A seed's other draws are the same with decks as without.
    if rules.interior == usual.interior and aside.random() < _INTERIORS.get(seats, 0):
        fleets = [with_a_deck(rules, fleet) for fleet in fleets]
        options |= random_options(aside)
        if rules.boarding == usual.boarding:
            options["brikspace.boarding.supply"] = 1
    return Scenario(
        id="random",
        name="Random",
        options=options,
        start=plain(start),
        seats=tuple(ScenarioSeat(force=plain(fleet)) for fleet in fleets),
    )


def _teams(rng: Random, seats: int) -> list[int]:
    if seats == 2 or rng.random() < 0.5:
        return []
    sides = rng.randint(2, seats - 1)
    return rng.sample([seat % sides + 1 for seat in range(seats)], seats)


def random_obstacle(rng: Random, table: Rectangle) -> Obstacle:
    """Too small to crowd a fleet out of its zone."""
    centre = rounded((table.right * rng.uniform(0.25, 0.75), table.bottom * rng.uniform(0.2, 0.8)))
    if rng.random() < 0.5:
        return Circle(centre, round(rng.uniform(1, 2.5), 1))
    corners = (ahead(centre, heading, rng.uniform(1.2, 2.8)) for heading in range(0, 360, 60))
    return Polygon(tuple(map(rounded, corners)))
