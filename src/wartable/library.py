"""The installed games, and the ways to start or reopen one."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from importlib.metadata import entry_points
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, TypeGuard

from msgspec.structs import replace

from wartable.engine import BadInput, Battlefield, Game, Setup
from wartable.engine.names import find, fold, quote
from wartable.engine.record import parse_record
from wartable.engine.setup import HUMAN, PROGRAM, Luck
from wartable.forces import read_force
from wartable.forces.documents import MOST_BYTES, read_bytes
from wartable.titles import Title
from wartable.titles.house_rules import parse_house_rules
from wartable.titles.preparing import ForceChoice, prepare
from wartable.titles.scenario import RANDOM, Scenario, read_scenario


@cache
def titles() -> dict[str, Title]:
    """Every installed game by id, the lightest first."""
    found: list[Title] = [entry.load() for entry in entry_points(group="wartable.games")]
    return {each.id: each for each in sorted(found, key=lambda each: each.depth)}


def title_of(game: str) -> Title:
    """The game with this id or name, however it is capitalised or spaced."""
    if not isinstance(game, str):
        raise BadInput(f"game cannot be {quote(game)}: give an id, such as 'sirius'.")
    if title := titles().get(game):
        return title
    named = {each.name: each for each in titles().values()} | titles()
    return named[find("game", game, named)]


def new(
    game: str,
    scenario: Scenario | str | PathLike[str] | None = None,
    seed: int | None = None,
    *,
    forces: Sequence[ForceChoice | PathLike[str]] | None = None,
    options: Mapping[str, Any] | None = None,
    house_rules: Mapping[str, Any] | str | PathLike[str] | None = None,
    seats: Sequence[str] | None = None,
    real_dice: bool = False,
    record: bool = True,
) -> Game:
    """Start a game. See docs/python.md for the arguments."""
    title = title_of(game)
    _expect("seed", seed, (int, Integral), "a whole number")
    seeded = Luck.secret() if seed is None else Luck("seeded", str(seed))
    luck = Luck("asked") if real_dice else seeded
    usual = not (forces or options or house_rules or seats)
    if usual and not record and scenario in (None, *title.scenario_ids):
        setup, battlefield = _unaltered(title, scenario)
        return Game.start(title, replace(setup, luck=luck), battlefield.copy(), record=False)
    _expect("scenario", scenario, (str, PathLike, Scenario), "an id or a path")
    _expect("forces", forces, (list, tuple), "a list, with a force for each seat")
    _expect("options", options, (Mapping,), "a dict from rule id to value")
    _expect("house_rules", house_rules, (Mapping, str, PathLike), "a dict or a path")
    _expect("seats", seats, (list, tuple), "a list, with a player for each seat")
    if house_rules is not None and not isinstance(house_rules, Mapping):
        house_rules = read_house_rules(title, house_rules)
    setup = prepare(
        title,
        _opened_scenario(scenario),
        seeded,  # It draws the `random` scenario, even for real dice.
        players=[_player(name) for name in seats or ()],
        forces=[_opened(force) for force in forces or ()],
        options=options,
        house_rules=house_rules,
    )
    setup = replace(setup, luck=luck)
    return Game.start(title, setup, title.begin(setup), record=record)


def read_house_rules(
    title: Title, source: str | PathLike[str], warn: Callable[[str], object] | None = None
) -> dict[str, Any]:
    """The values in a house-rules file, or those of the game's rule set with this id."""
    presets = {each.id: each for each in title.presets}
    if presets and not is_path(str(source)) and not Path(source).is_file():
        return dict(presets[find("rule set", str(source), presets)].options)
    content = read_bytes(source, MOST_BYTES)
    return parse_house_rules(title, content, str(source), titles().values(), warn=warn)


def loads(text: str | bytes) -> Game:
    """Reopen the game that `Game.dumps` saved. BadInput names what is wrong with the text."""
    if not isinstance(text, str | bytes):
        raise BadInput(f"A record is JSON text, not {quote(text)}.")
    record = parse_record(text)
    return Game.resume(title_for(record.setup), record)


def title_for(setup: Setup) -> Title:
    """The game that a record was made with, in the mode that it was played in."""
    if setup.game not in titles():
        raise BadInput(f"This record is of {quote(setup.game)}, a game that is not installed.")
    title = titles()[setup.game]
    if len(setup.seats) not in title.seats:
        raise BadInput(f"The record is damaged: it has the wrong number of seats for {title.name}.")
    return title.played_as(setup)


def scenario_ids(title: Title) -> list[str]:
    return [*title.scenario_ids, RANDOM]


def _expect(name: str, value: object, kinds: tuple[type, ...], wanted: str) -> None:
    if value is not None and not isinstance(value, kinds):
        raise BadInput(f"{name} cannot be {quote(value)}: give {wanted}.")


def _player(name: object) -> str:
    """Any other name is a bot's, so a mistyped person would lose their say over undo."""
    if not isinstance(name, str) or not name.isprintable():
        raise BadInput(f"A seat cannot be {quote(name)}: give {HUMAN!r}, {PROGRAM!r} or a bot.")
    people = (HUMAN, PROGRAM)
    nearly = get_close_matches(fold(name), people, cutoff=0.75)
    return find("player", name, people) if nearly else name


def _opened_scenario(scenario: Scenario | str | PathLike[str] | None) -> Scenario | str | None:
    """A path read as a scenario file, and anything else as it stands."""
    if isinstance(scenario, PathLike) or is_path(scenario):
        return read_scenario(scenario)
    return scenario


@cache
def _unaltered(title: Title, scenario: str | None) -> tuple[Setup, Battlefield[Any]]:
    """A shipped scenario, prepared once: that costs more than a short game with no record."""
    setup = prepare(title, scenario, Luck("asked"))
    return setup, title.begin(setup)


def _opened(force: ForceChoice | PathLike[str]) -> ForceChoice:
    if isinstance(force, PathLike) or is_path(force):
        return read_force(force)
    return force


def is_path(name: object) -> TypeGuard[str]:
    """No id has a dot or a slash."""
    return isinstance(name, str) and any(mark in name for mark in "./\\")
