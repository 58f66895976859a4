"""What a force file may say about a robot, and what the builder offers for one."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from wartable.forces import Part, SpecField
from wartable.games.brikwars.robots.controls import CONTROLS
from wartable.games.brikwars.robots.fittings import MOST_POWER
from wartable.games.brikwars.robots.judging import ARMOR, ENGINE_SIZE, LIMITS
from wartable.games.brikwars.robots.muscle import GALLEY
from wartable.games.brikwars.robots.propulsion import (
    JETS,
    JUMP_JETS,
    LEGS,
    MEDIA,
    POINTINGS,
    ROLLING,
    TABLES,
    WHEELS,
)
from wartable.games.brikwars.robots.shapes import RULE as TRANSFORM
from wartable.games.brikwars.robots.shapes import SHAPE
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import cabin, parts
from wartable.games.brikwars.vehicles.blueprints import MOST_BRIX, MOST_DOTS
from wartable.games.brikwars.vehicles.fitters import parts_for

SIZE = "brikwars.robot.size"
STORY, ROWER, JUMPJETS = "story", "galley rower", JETS.replace("-", " ")
MOST_SIZE = 10_000

_ALIASES = {
    "ground-propulsion": ("wheels", "tires", "tyres"),
    "treaded-propulsion": ("treads", "tracks", "stilts"),
    "boat-propulsion": ("sails", "oars"),
    "flyer-propulsion": ("jets",),
    "hover-propulsion": ("rotors",),
}


def _side(name: str, usual: int, most: int, measure: str, hint: str) -> SpecField:
    return SpecField(name, name.title(), SIZE, "number", usual, 1, most, measure=measure, hint=hint)


SETTINGS = (
    _side("length", 4, MOST_DOTS, " dots", "Of the torso, without its Limbs"),
    _side("width", 4, MOST_DOTS, " dots", "Length times width is the area of its first story"),
    _side("height", 6, MOST_BRIX, " Brix", "In all, with its legs"),
    SpecField("one-piece", "One piece", SIZE, "switch", False, hint="Its Size is the least"),
    SpecField("armor", "Armor", ARMOR, "text", "1d10+4", hint="Such as 2d10+4"),
    SpecField("power", "Power", LIMITS, "number", 2, 0, MOST_POWER),
    SpecField("muscle", "Muscle-powered", ENGINE_SIZE, "switch", False, hint="Always, up to TL 2"),
    cabin.CABIN,
    *cabin.DRIVERS_SEAT,
)


def system_names(kind: str) -> tuple[str, ...]:
    return kind, kind.removesuffix("-propulsion"), *_ALIASES.get(kind, ())


def _systems(rules: Rules) -> Iterator[Part]:
    hint = "At 0 it is the engine's"
    power = SpecField("power", "Power", TABLES, "number", 0, 0, MOST_POWER, hint=hint)
    hint = f"1 CP for each full {rules.robot.wheel_height}"
    height = SpecField(
        "height", "Height", WHEELS, "number", 1, 0, MOST_BRIX, measure=" Brix", hint=hint
    )
    for kind in [each for each in MEDIA if each != LEGS]:
        row, name = rules.robot.propulsion_tables[MEDIA[kind]], kind.replace("-", " ")
        blurb = (
            f"Cargo Capacity {row.capacity:g}″ for each Power. "
            f"Gains 1/{row.turns_to_top} of its top speed a turn{'. Turns in place' * row.pivots}"
        )
        yield Part(
            name,
            name.title(),
            "Propulsion",
            blurb,
            TABLES,
            price=f"{f'{row.cp} CP and ' * bool(row.cp)}{row.cp_per_power:g} CP per Power",
            aliases=system_names(kind)[1:],
            settings=(power, height) if kind in ROLLING else (power,),
        )


def _own_parts(rules: Rules) -> Iterator[Part]:
    table, hint = rules.robot, "Their names, with commas between. Empty for all, or none"
    area = SpecField("area", "Area", SIZE, "number", 16, 1, MOST_SIZE, measure=" dots")
    yield Part(
        STORY,
        "Story",
        "Torso",
        "A further story of torso, which adds to its Size",
        SIZE,
        aliases=("storey", "stories"),
        settings=(area,),
    )
    yield from _systems(rules)
    yield Part(
        JUMPJETS,
        "JumpJets",
        "Propulsion",
        "Add 5″ × Power / Mass a turn in the way that they point",
        JUMP_JETS,
        price=f"{table.jump_jets.cp} CP per Power",
        aliases=("jump jet",),
        settings=(
            SpecField("power", "Power", JUMP_JETS, "number", 1, 1, MOST_POWER),
            SpecField("points", "Point", JUMP_JETS, "choice", "up", choices=POINTINGS),
        ),
    )
    yield Part(
        ROWER,
        "Galley Rower",
        "Propulsion",
        f"Takes a place on a boat that has no engine, and gives {table.galley.power} Power",
        GALLEY,
        price=f"{table.galley.cp} CP",
        aliases=("rower",),
        settings=(SpecField("chained", "Chained", GALLEY, "switch", False), cabin.SHELTER),
    )
    yield Part(
        SHAPE,
        "Shape",
        "Torso",
        "One of several that it transforms between. It starts in the first",
        TRANSFORM,
        price="0 CP",
        settings=(
            SpecField("called", "Name", TRANSFORM, "text", ""),
            SpecField("propulsion", "Propulsion", TRANSFORM, "text", "", hint=hint),
            SpecField("limbs", "Limbs", TRANSFORM, "text", "", hint=hint),
        ),
    )


@lru_cache(maxsize=64)
def robot_parts(rules: Rules) -> tuple[Part, ...]:
    hint = "The propulsion that it runs, with commas between. Empty for all"
    runs = SpecField("runs", "Runs", CONTROLS, "text", "", hint=hint)
    shared = [
        replace(part, rule=CONTROLS, price="Class Numbers in CP", settings=(*part.settings, runs))
        if part.name == parts.CONTROLS
        else part
        for part in parts_for(rules, "robot")
    ]
    return (*_own_parts(rules), *shared)
