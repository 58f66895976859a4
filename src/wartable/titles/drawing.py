"""A scenario as the battlefield editor holds it: opening one, writing it and judging it."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import find, fold, quote
from wartable.engine.setup import Luck, Setup
from wartable.tabletop import Point
from wartable.titles.mapmaker import (
    SEAT,
    Attribute,
    Figure,
    Layer,
    Look,
    Mapmaker,
    Value,
    Written,
    corners_of,
)
from wartable.titles.preparing import prepare
from wartable.titles.scenario import Scenario, parse_scenario
from wartable.titles.title import Title
from wartable.titles.writing import scenario_toml

MOST_FIGURES = 1000
_CITING = re.compile(r"(.*) \[([a-z]+\.[\w.-]+)\]")
_LEAST_POINTS = {"area": 3, "line": 2, "point": 1}
_TYPES: dict[str, type] = {"text": str, "choice": str, "flag": bool, "flags": list}


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    base: Scenario
    """All that is not drawn. Its seats are repeated or cut to the number of `players`."""
    players: int
    width: float
    depth: float
    figures: Annotated[tuple[Figure, ...], Meta(max_length=MOST_FIGURES)]


class Flaw(Struct, frozen=True):
    message: str
    figures: tuple[int, ...] = ()
    """The ids of those that it names."""
    rule: str | None = None


class Review(Struct, frozen=True):
    flaws: tuple[Flaw, ...]
    """Why no game could begin."""
    looks: dict[int, Look]
    """By the figure's id."""
    zones: dict[int, tuple[Point, ...]]
    """By seat: the usual zone of each that has none drawn."""


def mapmaker_of(title: Title) -> Mapmaker[Any]:
    if title.mapmaker is None:
        raise BadInput(f"{title.name} has no battlefield to edit.")
    return title.mapmaker


def blank(title: Title) -> Drawing:
    """The default scenario's forces on an empty table."""
    usual = title.scenarios[title.scenario_ids[0]]
    return drawing_of(title, replace(usual, name="New battlefield", blurb="", start={}, guide={}))


def drawing_of(title: Title, scenario: Scenario) -> Drawing:
    if scenario.mode:
        raise BadInput(f"{scenario.name} is a {scenario.mode}, and has no battlefield to edit.")
    maker, setup = mapmaker_of(title), _setup(title, scenario)
    rules, seats = title.tables.resolve(setup.rules), len(setup.seats)
    figures = tuple(replace(each, id=n) for n, each in enumerate(maker.figures(setup, rules), 1))
    width, depth = maker.table(rules, seats)
    drawn = {fold(key).removesuffix("s") for key in maker.keys}
    # An empty list may say something, such as that the players place no scenery.
    start = {
        key: value
        for key, value in scenario.start.items()
        if fold(key).removesuffix("s") not in drawn or (key in maker.keys and value == [])
    }
    options = {find("option", key, setup.rules): each for key, each in scenario.options.items()}
    return Drawing(replace(scenario, start=start, options=options), seats, width, depth, figures)


def redrawn(title: Title, drawing: Drawing, rng: Random) -> Drawing:
    """With random figures in place of its own."""
    scenario = _scenario(title, drawing, {})
    rules = title.tables.resolve(scenario.options)
    start = mapmaker_of(title).random_start(rng, rules, drawing.players)
    return replace(drawing, figures=drawing_of(title, replace(scenario, start=start)).figures)


def file_of(title: Title, drawing: Drawing) -> str:
    """Its TOML, playable or not, unless the file would lack one of its figures."""
    layers = _layers(title)
    figures = _figures(title, drawing, layers)
    for flaw in _strays(drawing, figures, layers):
        raise BadInput(flaw.message)
    written = mapmaker_of(title).written(figures, drawing.players)
    return scenario_toml(_scenario(title, drawing, written.start))


def review(title: Title, drawing: Drawing) -> Review:
    """It is judged by beginning a game from its file, so the two cannot disagree."""
    maker, layers = mapmaker_of(title), _layers(title)
    figures = _figures(title, drawing, layers)
    rules = title.tables.resolve(drawing.base.options)
    looks = {each.id: maker.look(each, rules) for each in figures}
    flaws = tuple(_strays(drawing, figures, layers))
    astray = {flaw.figures[0] for flaw in flaws}
    written = maker.written([each for each in figures if each.id not in astray], drawing.players)
    try:
        text = scenario_toml(_scenario(title, drawing, written.start))
        battlefield = title.begin(_setup(title, parse_scenario(text, "The scenario")))
    except BadInput as error:
        return Review((*flaws, *_flaws(error, written, looks)), looks, {})
    zoned = {each.seat for each in figures if layers[each.layer].zone}
    zones = maker.zones(battlefield).items()
    return Review(flaws, looks, {n: corners_of(zone) for n, zone in zones if n not in zoned})


def _setup(title: Title, scenario: Scenario) -> Setup:
    return prepare(title, scenario, Luck("asked"))


def _scenario(title: Title, drawing: Drawing, start: dict[str, Any]) -> Scenario:
    base, players = drawing.base, drawing.players
    if players not in title.seats or not base.seats:
        raise BadInput(f"{title.name} cannot be played by {players if base.seats else 0} players.")
    more = (replace(seat, name="") for seat in cycle(base.seats))
    seats = (*base.seats, *islice(more, players))[:players]
    options = base.options | mapmaker_of(title).sized(drawing.width, drawing.depth, players)
    return replace(base, seats=seats, options=options, start=base.start | start)


def _layers(title: Title) -> dict[str, Layer]:
    return {each.id: each for each in mapmaker_of(title).palette(title.tables.resolve()).layers}


def _figures(title: Title, drawing: Drawing, layers: dict[str, Layer]) -> list[Figure]:
    """Each with every setting of its layer, of the right type. Only a faulty client fails here."""
    _scenario(title, drawing, {})
    figures = []
    for figure in drawing.figures:
        layer = layers[find("layer", figure.layer, layers)]
        if len(figure.points) < _LEAST_POINTS[layer.form]:
            raise BadInput(f"Figure {figure.id} has too few points.")
        values = {each.key: _value(figure, each) for each in layer.settings}
        figures.append(replace(figure, layer=layer.id, values=figure.values | values))
    return figures


def _value(figure: Figure, setting: Attribute) -> Value:
    value = figure.values.get(setting.key)
    if value is None:
        return setting.default
    kinds = [_TYPES[setting.kind]] if setting.kind in _TYPES else [int, float]
    if type(value) not in kinds or (setting.kind == "choice" and value not in setting.choices):
        raise BadInput(f"The {setting.key} of figure {figure.id} cannot be {quote(value)}.")
    return value


def _strays(drawing: Drawing, figures: list[Figure], layers: dict[str, Layer]) -> Iterator[Flaw]:
    """The figures for which a file has no place."""
    zones: dict[int, int] = {}
    for each in figures:
        layer = layers[each.layer]
        if not any(setting.key == SEAT for setting in layer.settings):
            continue
        if each.seat not in range(drawing.players):
            yield Flaw(f"There is no player {each.seat + 1}.", (each.id,))
        elif layer.zone and each.seat in zones:
            yield Flaw(f"Player {each.seat + 1} has two zones.", (each.id, zones[each.seat]))
        elif layer.zone:
            zones[each.seat] = each.id


def _flaws(error: BadInput, written: Written, looks: dict[int, Look]) -> Iterator[Flaw]:
    """One for each line of a refusal, which calls the figures by their names in the editor."""
    first, *listed = str(error).split("\n- ")
    longest_first = sorted(written.places, key=len, reverse=True)
    place = re.compile(rf"\b({'|'.join(map(re.escape, longest_first)) or '(?!)'})\b")
    for line in listed or [re.sub(r"^The (start of )?scenario( '.*?')?: ", "", first)]:
        text, rule = cited.groups() if (cited := _CITING.fullmatch(line)) else (line, None)
        named = tuple(written.places[each].id for each in place.findall(text))
        message = place.sub(lambda found: looks[written.places[found[0]].id].name, text)
        yield Flaw(message[:1].upper() + message[1:], named, rule)
