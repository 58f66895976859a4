"""What a force file may add to a building to make a base of it (§ 5.1.1 to 5.1.3)."""

from collections.abc import Iterator
from random import Random

from wartable.forces import Gear, Part, SpecField
from wartable.games.brikwars.bases.control import BANKS, CAPTURE, CONSOLES
from wartable.games.brikwars.bases.decks import FEATURES
from wartable.games.brikwars.bases.features import OTHER, OTHER_FEATURE
from wartable.games.brikwars.bases.power import GENERATOR, POWER
from wartable.games.brikwars.buildings.plans import Fixture, Plan
from wartable.games.brikwars.robots.brain_design import ROBOT_BRAIN, brain_parts, drawn_program
from wartable.games.brikwars.tables import Rules

COMPUTER_BANK = "computer bank"
FEATURE = "feature"
GATES = ("drawbridge", "portcullis")

_MOST_POWER, _LONGEST, _MOST_STORIES = 60, 24, 12


def _length(label: str, usual: int) -> SpecField:
    return SpecField("length", label, FEATURES, "number", usual, 1, _LONGEST, measure="″")


_BEARING = SpecField("bearing", "Facing", FEATURES, "number", 0, -180, 359, measure="°")
_WIDTH = SpecField("width", "Width", FEATURES, "number", 2, 1, _LONGEST, measure="″")
_STORIES = SpecField("stories", "Stories that it rises", FEATURES, "number", 1, 1, _MOST_STORIES)
_STANDARD = {
    "drawbridge": ("Makes the nearest door a bridge, which it lowers", (_length("Length", 4),)),
    "portcullis": ("Makes the nearest door one that only this winch moves", ()),
    "elevator": ("A platform that moves one story a turn", (_STORIES,)),
    "crane": ("Moves whatever the base's Power can lift", (_length("Jib", 4),)),
    "walkway": ("A deck that runs out from here", (_length("Length", 4), _WIDTH, _BEARING)),
    "trapdoor": ("A square of floor that opens", ()),
}
FEATURE_KEYS = {**{key: key for key in _STANDARD}, FEATURE: OTHER_FEATURE}
"""The key of each kind of feature, by its name in a force file."""


def console_setting(rules: Rules) -> SpecField:
    hint = f"{rules.base.console} CP: it can be worked from any ComputerBank, and outlasts them"
    return SpecField("console", "ComputerConsole", CONSOLES, "switch", False, hint=hint)


def powered_setting() -> SpecField:
    hint = "It opens only for the side that has the computers"
    return SpecField("powered", "Powered", CAPTURE, "switch", False, hint=hint)


def base_parts(rules: Rules) -> Iterator[Part]:
    table, console = rules.base, console_setting(rules)
    yield Part(
        COMPUTER_BANK,
        "ComputerBank",
        "Base",
        "Runs the base for its owner, until enemies have taken every one",
        BANKS,
        price=f"The first is free, then {table.computer_banks.backup} CP",
        aliases=("computer banx", "computer"),
        least={"teklevel": table.computer_banks.tl},
    )
    hint = "0 is the standard Power of its Class"
    yield Part(
        GENERATOR,
        "Generator",
        "Base",
        "Only the largest that works counts. It explodes when it has no Power left",
        POWER,
        price=f"The first is free, then {table.power.cp} CP a point",
        settings=(SpecField("power", "Power", POWER, "number", 0, 0, _MOST_POWER, hint=hint),),
    )
    price = f"{table.features.cp} CP"
    for key, (blurb, settings) in _STANDARD.items():
        yield Part(
            key,
            key.title(),
            "Features",
            blurb,
            FEATURES,
            price=price,
            settings=(*settings, console),
        )
    agreed = table.other_features.cp
    yield Part(
        FEATURE,
        "Other feature",
        "Features",
        "What it does is for the players to agree",
        OTHER,
        price=f"{agreed} CP, or as agreed",
        settings=(
            SpecField("called", "Name", OTHER, "text", ""),
            SpecField("price", "Price", OTHER, "number", agreed, 0, 1000, measure=" CP"),
            console,
        ),
    )
    yield from brain_parts(rules, ())


def drawn(rng: Random, rules: Rules, tl: int) -> Iterator[Gear]:
    """For a small building with a door at its front and a way up to its roof."""
    wired = tl >= rules.base.computer_banks.tl and rng.random() < 2 / 3
    if wired:
        yield Gear(COMPUTER_BANK, spec={"x": -1, "y": -1})
    if rng.random() < 1 / 2:
        yield Gear(GENERATOR, spec={"x": 1, "y": -1})
    name = rng.choice(list(FEATURE_KEYS))
    story = 2 if name in ("trapdoor", "walkway", "crane") else 1
    yield Gear(name, spec={"story": story, "x": 1, "y": 1, "console": wired and rng.random() < 0.5})
    if wired and rng.random() < 1 / 2:
        yield Gear("mk1-laser", spec={"story": 2, "turret": True, "console": True})
        yield Gear(ROBOT_BRAIN, spec={"y": -1})
        yield from drawn_program(rng, vehicle=False)


def listed(plan: Plan, *names: str) -> list[Fixture]:
    """Its fixtures of these names, each as many times as it is bought."""
    found = [each for each in plan.fixtures if each.entry.name in names]
    return [each for each in found for _ in range(each.entry.count)]


def number(fixture: Fixture, key: str) -> int:
    return int(fixture.entry.spec[key])
