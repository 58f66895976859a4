"""From a scenario and the players' choices to a Setup. Nothing here opens a user's file."""

from collections.abc import Mapping, Sequence
from itertools import count
from random import Random
from typing import Any

from wartable.engine import BadInput
from wartable.engine.names import find
from wartable.engine.pieces import plain
from wartable.engine.setup import PROGRAM, Briefing, Luck, Seat, Setup
from wartable.forces import Force, force_from_data
from wartable.titles.scenario import RANDOM, TABLE, Scenario, ScenarioSeat
from wartable.titles.title import Title

ForceChoice = Force | Mapping[str, Any] | str | None
"""A force, its JSON form, the id of a ready-made one, or None for the scenario's."""


def prepare(
    title: Title,
    scenario: Scenario | str | None,
    luck: Luck,
    *,
    players: Sequence[str] = (),
    forces: Sequence[ForceChoice] = (),
    options: Mapping[str, Any] | None = None,
    house_rules: Mapping[str, Any] | None = None,
) -> Setup:
    """Settle a game. It has as many seats as `players`, else `forces`, else the scenario.

    Too few forces for a game leave the other seats to the scenario.
    """
    if scenario == TABLE and TABLE in title.modes:
        scenario = real_table(title)
    size = len(players) or (len(forces) if len(forces) >= title.seats[0] else None)
    if isinstance(scenario, Scenario):
        size = size or len(scenario.seats)
    if size is not None and size not in title.seats:
        least, most = title.seats[0], title.seats[-1]
        allowed = str(least) if least == most else f"{least} to {most}"
        raise BadInput(f"{title.name} is for {allowed} players, not {size}.")
    if size is not None and len(forces) > size:
        raise BadInput(f"There are {len(forces)} forces for {size} seats.")
    if not isinstance(scenario, Scenario):
        chosen = find("scenario", scenario or title.scenario_ids[0], [*title.scenario_ids, RANDOM])
        if chosen == RANDOM:
            rules = title.tables.resolve(title.tables.merge(house_rules, options))
            rng = Random(luck.seed if luck.kind == "seeded" else None)
            scenario = title.random_scenario(rng, rules, size)
        else:
            scenario = title.scenarios[chosen]
    values = title.tables.merge(house_rules, scenario.options, options)
    rules = title.tables.resolve(values)
    seats: list[Seat] = []
    for number in range(size or len(scenario.seats)):
        place = scenario.seats[number % len(scenario.seats)]
        brought = forces[number] if number < len(forces) else None
        name, force = _equip(title, place, brought, rules)
        name = _unused(name or f"Player {number + 1}", seats)
        seats.append(Seat(name, players[number] if players else PROGRAM, force))
    # Copies, so that a game shares nothing mutable with its title, its caller or another game.
    briefing = Briefing(scenario.name, scenario.blurb, dict(scenario.guide))
    values, start = plain(values), plain(scenario.start)
    return Setup(title.id, scenario.id, tuple(seats), values, start, luck, briefing, scenario.mode)


def chosen_force(title: Title, choice: Force | Mapping[str, Any] | str, rules: Any) -> Force:
    """The force that a choice stands for, which must be for this game but need not be legal."""
    if title.catalogue is None:
        raise BadInput(f"{title.name} is played without forces.")
    if isinstance(choice, str):
        ready_made = title.catalogue.ready_made(rules)
        return ready_made[find("ready-made force", choice, ready_made)]
    force = choice if isinstance(choice, Force) else force_from_data(choice)
    try:
        find("game", force.game, (title.id, title.name))
    except BadInput:
        raise BadInput(f"That force is for {force.game!r}, not {title.id!r}.") from None
    return force


def real_table(title: Title) -> Scenario:
    """The sides and options of the default scenario, without its opening position."""
    usual = title.scenarios[title.scenario_ids[0]]
    blurb = "You move the models and roll the dice. A phone keeps the rosters and the rules."
    return Scenario(
        id=TABLE,
        name="Real table",
        blurb=blurb,
        options=usual.options,
        seats=usual.seats,
        mode=TABLE,
    )


def _equip(title: Title, place: ScenarioSeat, brought: ForceChoice, rules: Any) -> tuple[str, Any]:
    """A seat's name and the JSON form of its force."""
    choice = place.force if brought is None else brought
    if choice is None:
        return place.name, None
    force = chosen_force(title, choice, rules)
    assert title.catalogue
    own_name = title.catalogue.name_of(force)
    name = (place.name or own_name) if brought is None else (own_name or place.name)
    if problems := title.catalogue.check(force, rules).problems:
        listed = " ".join(f"{problem.message} [{problem.rule}]" for problem in problems)
        raise BadInput(f"{name or 'A force'} is not legal: {listed}")
    return name, plain(force)


def _unused(name: str, seats: list[Seat]) -> str:
    taken = {seat.name for seat in seats}
    return (
        name
        if name not in taken
        else next(numbered for n in count(2) if (numbered := f"{name} {n}") not in taken)
    )
