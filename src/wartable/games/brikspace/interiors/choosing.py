"""Choosing a shipped deck plan in a force file or the builder: `spec = { deck = "cruiser" }`."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from msgspec.structs import replace

from wartable.forces import Force, Unit
from wartable.forces.settings import SpecField, read_spec
from wartable.games.brikspace.interiors.checking import misfits
from wartable.games.brikspace.interiors.plan import Plan
from wartable.games.brikspace.interiors.reading import shipped_plans
from wartable.games.brikspace.tables import Rules, Sidearm, TroopType

_NONE = "none"
_DECK = SpecField(
    "deck",
    "Deck plan",
    "brikspace.interior.enabled",
    "choice",
    _NONE,
    choices=(_NONE, "frigate", "cruiser", "battleship", "mothership"),
    group="Interior",
    hint="With one, boarding is fought by minifigs, and every console needs its crew.",
)


def settings(class_number: int) -> tuple[SpecField, ...]:
    return (replace(_DECK, dormant=not class_number),)


def chosen_plan(unit: Unit) -> Plan | None:
    name = read_spec(unit.spec, (_DECK,)).get(_DECK.name, _NONE)
    return None if name == _NONE else shipped_plans()[str(name)]


def plan_faults(rules: Rules, unit: Unit, class_name: str) -> Iterator[tuple[str, str]]:
    """Each is a rule and a message."""
    if plan := chosen_plan(unit):
        yield from (flaw[:2] for flaw in misfits(rules, plan, class_name))


def plan_stats(rules: Rules, unit: Unit) -> dict[str, str]:
    if (plan := chosen_plan(unit)) is None:
        return {}
    consoles = len(plan.stations())
    figures = consoles, consoles * rules.interior.crew, len(plan.airlocks)
    return dict(zip(("Consoles", "Crew", "Airlocks"), map(str, figures), strict=True))


def with_a_deck(rules: Rules, fleet: Force) -> Force:
    """Its first ship has the plan of its class, if that is legal."""
    first, *others = fleet.units
    refitted = replace(first, spec={_DECK.name: first.type})
    if first.type not in shipped_plans() or any(plan_faults(rules, refitted, first.type)):
        return fleet
    return replace(fleet, units=(refitted, *others))


def random_options(rng: Random) -> dict[str, object]:
    drawn: dict[str, object] = {
        "crew": rng.choice((1, 1, 2)),
        "squads": rng.randint(2, 4),
        "operate": rng.choice((1, 1, 2)),
    }
    for whose in ("crew", "boarders") if rng.random() < 0.5 else ():
        drawn[f"troopers.{whose}.type"] = rng.choice(get_args(TroopType))
        drawn[f"troopers.{whose}.weapon"] = rng.choice(get_args(Sidearm))
    return {f"brikspace.interior.{key}": value for key, value in drawn.items()}
