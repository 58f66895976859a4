"""The scenario that is drawn afresh from each seed. Most are ambushes, at close quarters."""

import math
from functools import reduce
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.engine.pieces import plain
from wartable.forces import Force
from wartable.games.brikwars.army.crowds import weapon_range
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.army.staging import playable, staged
from wartable.games.brikwars.civilizations.drawing import drawn_people
from wartable.games.brikwars.field.generate import random_field, roomy_table
from wartable.games.brikwars.folk.drawing import drawn_bystanders
from wartable.games.brikwars.missions.drawing import drawn_missions
from wartable.games.brikwars.pieces import Unit
from wartable.games.brikwars.tables import SEATS, TABLES, Rules
from wartable.tabletop import Rectangle
from wartable.titles import Scenario, ScenarioSeat

_WIDTH, _DEPTH = "brikwars.setup.table.width", "brikwars.setup.table.depth"
_AMBUSH = "brikwars.setup.scenario-edges.ambush"
_ROOMY_RANGE = 24
"""The longest weapon range that the zones of a roomy table allow for."""
_MECHANISED, _MOST_MECHANISED = 0.4, 4
"""The share of games that have machines, and the most seats at which they do."""
_SWITCHES = {
    "setup.draft": 0.1,
    "turn.phases": 0.25,
    "turn.simultaneous": 0.25,
    "dice.criticals": 0.85,
    "ranged.near-miss": 0.75,
    "ranged.small-target": 0.5,
    "object.impact-dice": 0.5,
    "object.precise-mass": 0.3,
    "vehicle.improvements.enabled": 0.85,
    "flyer.altitude.tracked": 0.5,
    "ker-pow.two-dice": 0.3,
    "building.underground.enabled": 0.5,
    "siege.reload": 0.3,
    "ratio.enabled": 0.15,
    "troop.timmy.enabled": 0.2,
    "civ-setvia.volcanic-ground.enabled": 0.08,
    "feat.enabled": 0.9,
    "sp.enabled": 0.25,
    "weapon.stuck": 0.5,
    "civ-rios.cover.espionage": 0.3,
    "equipment.communications.enabled": 0.3,
    "equipment.conversions.enabled": 0.5,
}
"""The chance that each is on."""
_CHOICES = {
    "civ-kirsiti.farce-mode.powers": ("fixed", "sp"),
    "civ-kirsiti.mission.goal": (*["none"] * 8, "defeat", "retrieve"),
    "civilian.present": (0, 0, 0, 0, 0, 2),
    "civilian.control": (0, 0, 0, 1),
    "drive.inertia": ("zero", "turn-distance", "turn-radius"),
    "command.mode": ("marauders", "marauders", "marauders", "squads", "battalions"),
    "feat.scale": ("serious", "action-movie", "action-movie", "superhuman"),
    "sp.duration": ("pips", "pips", "rolled"),
    "civ-rios.mission.goal": ("none", "documents", "package"),
    "robot.jump.mode": ("simple", "vectors"),
}


def random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    """An option is drawn only if the players left it at its default."""
    edges = rules.setup.scenario_edges
    named = edges.surprise, edges.intelligence, edges.attacker, edges.defender
    seats = seats or max(min(rng.choices(SEATS, k=5)), *named)
    chosen = {id: v for id, usual in TABLES.defaults.items() if (v := _value(rules, id)) != usual}
    options = {id: value for id, value in _options(rng, seats).items() if id not in chosen}
    rules = TABLES.resolve(chosen | options)
    size = rng.randint(3, max(3, 16 // seats))
    mechanised = seats <= _MOST_MECHANISED and rng.random() < _MECHANISED
    peoples = [drawn_people(rng, rules) for _ in range(seats)]
    if mechanised:
        armies = [random_army(rng, rules, size // 2, rng.randint(1, 2), it) for it in peoples]
    else:
        armies = [random_army(rng, rules, size + rng.randint(-1, 1), 0, it) for it in peoples]
    far = not mechanised and max(_longest_range(rules, army) for army in armies) > _ROOMY_RANGE
    if _WIDTH in chosen or _DEPTH in chosen:
        options[_AMBUSH] = True
    elif mechanised:
        options |= {_AMBUSH: True, _WIDTH: 24 + 6 * seats, _DEPTH: 24 + 6 * seats}
    elif far or rng.random() < 0.75:
        options |= {_AMBUSH: True, _WIDTH: 20 + 2 * seats, _DEPTH: 20 + 2 * seats}
    else:
        options |= roomy_table(seats)
    rules = TABLES.resolve(chosen | options)
    start = random_field(rng, rules, seats, houses=mechanised and rng.random() < 0.5)
    if mechanised:
        start, armies = staged(rng, rules, start, armies)
    if "civilians" in start:
        start["civilians"] = drawn_bystanders(rng, rules, start["civilians"])
    if seats > 2 and rng.random() < 0.5:
        sides = rng.randint(2, seats - 1)
        start["teams"] = [seat * sides // seats for seat in range(seats)]
    table = Rectangle(0, 0, rules.setup.table.width, rules.setup.table.depth)
    free = mechanised and not (edges.attacker or edges.defender)
    for mission in drawn_missions(rng, table, start, armies) if free else ():
        more = {id: value for id, value in mission.options.items() if id not in chosen}
        if playable(TABLES.resolve(chosen | options | more), mission.start, mission.armies):
            options, start, armies = options | more, mission.start, mission.armies
            break
    return Scenario(
        id="random",
        name="Random",
        options=options,
        start=start,
        seats=tuple(ScenarioSeat(force=plain(army)) for army in armies),
    )


def _options(rng: Random, seats: int) -> dict[str, Any]:
    drawn: dict[str, Any] = {key: rng.random() < chance for key, chance in _SWITCHES.items()}
    drawn["victory.time-limit"] = rng.randint(5, 12)
    drawn["setup.budget.mode"] = rng.choice(("ignored", "ignored", "matched"))
    drawn |= {key: rng.choice(values) for key, values in _CHOICES.items()}
    for edge in ("surprise", "intelligence"):
        drawn[f"setup.scenario-edges.{edge}"] = rng.randint(1, seats) * (rng.random() < 0.25)
    return {f"brikwars.{key}": value for key, value in drawn.items()}


def _value(rules: Rules, id: str) -> Any:
    def inner(table: Any, key: str) -> Any:
        return table[key] if isinstance(table, dict) else getattr(table, key.replace("-", "_"))

    value = reduce(inner, id.split(".")[1:], rules)
    return list(value) if isinstance(value, tuple) else value


def _longest_range(rules: Rules, army: Force) -> float:
    roster = roster_of(rules, army)
    blank = Unit("", 0, 0, (0, 0), tl=roster.tl)
    ranges = [0.0]
    for member in roster.members():
        if not isinstance(it := member.entry.bought, Outfit):
            return math.inf  # A machine, for which no zone of a roomy table allows.
        unit = replace(blank, type=it.line.key, training=it.training, gear=it.gear)
        ranges.append(weapon_range(rules, unit))
    return max(ranges)
