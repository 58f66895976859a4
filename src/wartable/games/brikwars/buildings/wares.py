"""What a force file may say about a building, an emplacement or a wall."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from wartable.forces import Part, SpecField
from wartable.games.brikwars.buildings.fixtures import FURNISHERS
from wartable.games.brikwars.buildings.inspection import ACCESS, ARMOR_TABLE, FITTINGS
from wartable.games.brikwars.buildings.plans import NUMERALS, STORY_BRIX, Kind
from wartable.games.brikwars.buildings.pricing import STORY_COST, STRENGTHEN, UNDERGROUND, WALL_COST
from wartable.games.brikwars.field.layout import HIGHEST
from wartable.games.brikwars.tables import Rules

MOST_STORIES = 12
"""Above the ground, and again below it."""
OWN = ("Stories", "Fittings")
"""The headings of the gear that is no fixture."""
WIDEST = 48
_BANK = "computer bank"
LONGEST_WALL = 240


def _inches(name: str, label: str, rule: str, usual: int, low: int, high: int) -> SpecField:
    return SpecField(name, label, rule, "number", usual, low, high, measure="″")


def _brix(name: str, label: str, rule: str, usual: int, low: int) -> SpecField:
    return SpecField(name, label, rule, "number", usual, low, HIGHEST, measure=" Brix")


def _place(x: str, y: str, group: str) -> tuple[SpecField, ...]:
    labels = (x, "Ahead of the middle"), (y, "Right of the middle")
    fields = [_inches(*each, FITTINGS, 0, -LONGEST_WALL // 2, LONGEST_WALL // 2) for each in labels]
    return tuple([replace(each, group=group) for each in fields])


_CLASS = SpecField("class", "Class", ARMOR_TABLE, "number", 1, 1, len(NUMERALS), choices=NUMERALS)
_STRONGER = SpecField(
    "class", "Strengthened to", STRENGTHEN, "number", 0, 0, 5, choices=("As built", *NUMERALS)
)
_CORNERS = SpecField(
    "corners", "Corners", STORY_COST, "text", "", hint="For another shape: 0,0 6,0 3,5"
)
_FLAMMABLE = SpecField("flammable", "Flammable", ARMOR_TABLE, "switch", False)
_STORY = SpecField(
    "story",
    "Story",
    FITTINGS,
    "number",
    1,
    -MOST_STORIES,
    MOST_STORIES + 1,
    group="Place",
    hint="1 is on the ground, -1 below it, and the roof is one above the top",
)
PLACE = (_STORY, *_place("x", "y", "Place"))
_OTHER_END = _place("to-x", "to-y", "Other end")
_HEIGHT = _brix("height", "Height", STORY_COST, STORY_BRIX, 1)


def _size(length: int, width: int) -> tuple[SpecField, ...]:
    low, hint = (2, "") if length else (0, "At 0 it is that of the story before")
    sides = ("length", "Length", STORY_COST, length), ("width", "Width", STORY_COST, width)
    return (*[replace(_inches(*side, low, WIDEST), hint=hint) for side in sides], _CORNERS)


SETTINGS: dict[Kind, tuple[SpecField, ...]] = {
    "building": (
        _CLASS,
        *_size(6, 4),
        _HEIGHT,
        SpecField("roof", "Roof", STORY_COST, "switch", True),
        SpecField("battlements", "Battlements", STORY_COST, "number", 0, 0, 5, measure=" Brix"),
        _FLAMMABLE,
    ),
    "emplacement": (_CLASS, *_size(3, 3), replace(_HEIGHT, default=3, high=6), _FLAMMABLE),
    "wall": (
        _CLASS,
        _inches("length", "Length", WALL_COST, 5, 1, LONGEST_WALL),
        replace(
            _CORNERS, label="Points", rule=WALL_COST, hint="For a wall that bends: 0,0 6,0 6,4"
        ),
        _brix("height", "Height", WALL_COST, 3, 1),
        _FLAMMABLE,
    ),
}


@lru_cache(maxsize=64)
def parts(rules: Rules, kind: Kind) -> tuple[Part, ...]:
    """Its own, with the settings that other rules add, and then the fixtures."""
    sold = [each for each in _own(rules) if kind == "building" or each.group != "Stories"]
    if kind == "wall":
        return tuple([each for each in sold if each.name in ("door", "window")])
    for furnisher in FURNISHERS:
        sold += [replace(it, settings=(*it.settings, *PLACE)) for it in furnisher.wares(rules)]
    if kind == "emplacement":
        sold = [each for each in sold if each.name != _BANK]
    more = [each for furnisher in FURNISHERS for each in furnisher.settings(rules).items()]
    return tuple([_with(part, more) for part in sold])


def _with(part: Part, more: list[tuple[str, tuple[SpecField, ...]]]) -> Part:
    return replace(
        part, settings=(*part.settings, *[f for n, it in more if n == part.name for f in it])
    )


def _own(rules: Rules) -> Iterator[Part]:
    def fitting(name: str, blurb: str, *settings: SpecField, rule: str = FITTINGS) -> Part:
        return Part(
            name, name.capitalize(), "Fittings", blurb, rule, price="Free", settings=settings
        )

    rate, shape = rules.building.story_cost, (*_size(0, 0), _HEIGHT, *PLACE[1:])
    blurb, price = "One more, on top of the last.", f"{rate} CP an inch across"
    yield Part("story", "Story", "Stories", blurb, STORY_COST, price=price, settings=shape)
    blurb = "An underground story, beneath the last. It needs stairs or a ladder."
    price = f"{rate * rules.building.underground.times} CP an inch across"
    aliases = ("underground story", "basement")
    yield Part(
        "cellar", "Cellar", "Stories", blurb, UNDERGROUND, (), False, price, aliases, settings=shape
    )
    width = _inches("width", "Width", ACCESS, 2, 1, 24)
    height, ajar = (
        _brix("height", "Height", ACCESS, 6, 4),
        SpecField("open", "Open", ACCESS, "switch", False),
    )
    blurb = "In the nearest wall. It passes whatever is no wider or taller."
    yield replace(fitting("door", blurb, *PLACE, width, height, ajar, _STRONGER), aliases=("gate",))
    blurb = "In the nearest wall, above a sill 2 Brix high. It never blocks sight."
    yield fitting("window", blurb, *PLACE, width, _STRONGER)
    yield fitting("interior wall", "From one place to another.", *PLACE, *_OTHER_END, _STRONGER)
    blurb = f"Up from its story, for {rules.building.access:g}″ of Move."
    for name in ("stairs", "ladder"):
        yield fitting(name, blurb, *PLACE, _STRONGER, rule=ACCESS)
    floor = fitting("floor", "A stronger floor or roof.", replace(_STORY, default=2), _STRONGER)
    yield replace(
        floor, rule=STRENGTHEN, price=f"{rules.building.strengthen.wall} CP for 5″ across"
    )
    width = replace(width, default=4)
    yield fitting("landing pad", "Cleared ground, or a mark on the roof.", *PLACE, width)
    yield fitting(
        "runway", "Cleared ground, from one place to another.", *PLACE, *_OTHER_END, width
    )
