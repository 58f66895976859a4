"""The battle in words, with a map for a fixed-width font."""

import math
from functools import lru_cache

from wartable.engine.names import victory
from wartable.games.brikwars.army.zones import zones_of
from wartable.games.brikwars.buildings.structure import BUILDING, PART
from wartable.games.brikwars.civilizations.consent import in_words
from wartable.games.brikwars.pieces import NOBODY, Feature, Thing, Unit, mark_of, without
from wartable.games.brikwars.presenter import dashboard, wording
from wartable.games.brikwars.presenter.contracts import contract_rows
from wartable.games.brikwars.presenter.missions import mission_rows, mission_status
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.terrain import material, sloping
from wartable.games.brikwars.state import Battle
from wartable.scene import Panel
from wartable.scene.text_map import coordinates, heading_arrow, heading_name, text_map

_MOST_COLUMNS = 64
_CELL_STEP = 0.25
"""A letter covers a multiple of this many inches, so that the map's scale has round figures."""

_GROUNDS = {"liquid": "~", "swamp": ",", "snow": "*", "slippery": "=", "foliage": '"'}
_THINGS = {"corpse": "x", "item": "!", "crater": "O", "fire": "^", "puddle": "^", "rubble": "%"}
_SIGNS = {"door": "+", "doorway": "/", "stairs": ">", "ladder": ">"}
_KEY = {
    "█": "machine",
    "╪": "track",
    "+": "shut door",
    "/": "open door",
    ">": "way up",
    "#": "wall",
    "▓": "high ground",
    "░": "slope",
    "~": "liquid",
    ",": "swamp",
    "*": "snow",
    "=": "slippery",
    '"': "woods",
    ".": "flat ground",
    ":": "deployment zone",
    "x": "corpse",
    "!": "dropped gear",
    "O": "crater",
    "^": "fire",
    "%": "rubble",
    "o": "object",
}


def status(battle: Battle) -> str:
    if battle.winners is not None:
        names = [battle.names[seat] for seat in battle.winners]
        return victory(names) if names else "Drawn"
    if not battle.round:
        return "Deployment"
    limit = battle.rules.victory.time_limit
    phase = f" · {battle.phase.capitalize()}" if battle.phase in ("movement", "combat") else ""
    return f"Round {battle.round}{f' of {limit}' if limit else ''}{phase}{mission_status(battle)}"


@lru_cache(maxsize=8)
def panels(position: Position) -> tuple[Panel, ...]:
    battle = position.battle
    armies = (_army(battle, seat) for seat in (*range(len(battle.names)), NOBODY))
    return _table(battle), *(each for each in armies if each.rows or each.seat is not None)


def _fill(feature: Feature) -> str:
    if feature.role in _SIGNS or "track" in feature.flags:
        return _SIGNS.get(feature.role, "╪")
    if sloping(feature):
        return "░"
    return "▓" if feature.height else _GROUNDS.get(material(feature), ".")


def _is_mapped(feature: Feature) -> bool:
    """Of a building, the map has the ground story."""
    if mark := mark_of(feature, PART):
        return mark.turns == 1 and feature.role not in ("room", "lintel", "floor")
    return not mark_of(feature, "zone")


def _is_listed(battle: Battle, name: str) -> bool:
    """Plain walls are too many, and machines are listed with their armies."""
    if name in battle.things:
        return not dashboard.is_machine(battle, name)
    feature = battle.terrain[name]
    return (
        "wall" not in feature.flags or feature.role in _SIGNS or bool(without(feature.marks, PART))
    )


def _table(battle: Battle) -> Panel:
    terrain = {name: each for name, each in battle.terrain.items() if _is_mapped(each)}
    hulls = {name: thing for name, thing in battle.things.items() if thing.design}
    walls = [name for name, each in terrain.items() if "wall" in each.flags]
    areas = [(zone, ":") for zone in zones_of(battle).values()]
    areas += [(each.outline, _fill(each)) for name, each in terrain.items() if name not in walls]
    areas += [(thing.outline, "█") for thing in hulls.values()]
    pieces: list[tuple[str, Thing | Unit]] = [*hulls.items(), *battle.units.items()]
    marks = [
        (it.at, name + heading_arrow(it.facing)) for name, it in pieces if not battle.carrier(name)
    ]
    loose = [it for it in battle.things.values() if not it.design and it.kind != BUILDING]
    signs = [(thing.at, _THINGS.get(thing.kind, "o")) for thing in loose]
    # A wall is thinner than a letter, so it is traced and not filled.
    lines = [
        (edge, _SIGNS.get(terrain[name].role, "#"))
        for name in walls
        for edge in terrain[name].outline.edges()
    ]
    used = {sign for drawn in (areas, signs, lines) for _, sign in drawn}
    key = ", ".join(f"{sign} {meaning}" for sign, meaning in _KEY.items() if sign in used)
    rows = [("Key", key)] if key else []
    for name in (*terrain, *battle.things):
        if _is_listed(battle, name):
            place = coordinates(battle.place(name))
            rows.append((name, f"{wording.summary(battle, name)}, at {place}"))
    cell = math.ceil(battle.table.right / _MOST_COLUMNS / _CELL_STEP) * _CELL_STEP
    columns = math.ceil(battle.table.right / cell)
    picture = text_map(columns * cell, battle.table.bottom, areas, marks + signs, columns, lines)
    return Panel("Table", tuple(rows), picture)


def _army(battle: Battle, seat: int) -> Panel:
    rows = [*mission_rows(battle, seat), *contract_rows(battle, seat)]
    if heritage := battle.heritages.get(seat):
        rows.insert(0, ("Civilization", in_words(heritage)))
    for name in battle.led_by(seat):
        unit, stage = battle.units[name], wording.progress(battle, name)
        place = f"at {coordinates(unit.at)} facing {heading_name(round(unit.facing) % 360)}"
        said = [
            *wording.kind(battle, name),
            place,
            *wording.condition(battle, name),
            *[stage] * (stage in ("moved", "done")),
        ]
        details = ", ".join(said), wording.kit(battle, name), wording.figures(battle, name)
        rows.append((unit.name, "; ".join(details)))
    for name in [each for each in battle.machines() if battle.things[each].seat == seat]:
        thing, crew = battle.things[name], dashboard.crew_of(battle, name)
        place = f"at {coordinates(thing.at)} facing {heading_name(round(thing.facing) % 360)}"
        parts = [
            ", ".join((place, *wording.condition(battle, name))),
            wording.figures(battle, name),
        ]
        parts += [dashboard.components(battle, name), *dashboard.troubles(battle, name)]
        parts += [f"crew {', '.join(crew)}"] * bool(crew)
        rows.append((thing.name if thing.design else f"{name} {thing.name}", "; ".join(parts)))
    if seat == NOBODY:
        return Panel("Bystanders", tuple(rows))
    return Panel(battle.names[seat], tuple(rows), seat=seat)
