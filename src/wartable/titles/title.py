"""One game, with everything that the product needs in order to offer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict

from wartable.cards import Printer
from wartable.encoding import Encoder, General
from wartable.engine import Answer, Battlefield, Game, Setup
from wartable.engine.names import find
from wartable.engine.reference import Rule, read_reference
from wartable.engine.ruleset import Ruleset
from wartable.forces import Catalogue
from wartable.scene import Presenter
from wartable.search.strategist import Bot, Strategist
from wartable.titles.analyst import Analyst
from wartable.titles.draughtsman import Draughtsman
from wartable.titles.mapmaker import Mapmaker
from wartable.titles.minds import OwnBot, Solver
from wartable.titles.odds import OddsQuery
from wartable.titles.scenario import Scenario, read_scenario


class StandingOrder(Struct, frozen=True):
    """A routine question that a player may settle in advance.

    Any of them can be left at "ask" or set to "auto", which lets `greedy` answer. `always` pairs
    the name of an action with a label, for each action that may be the standing answer.
    """

    topic: str
    label: str
    always: tuple[tuple[str, str], ...] = ()
    opening: bool = False
    """It is asked only as the battle is set up, by turns, so "do the rest" sets it to "auto"."""


class Preset(Struct, frozen=True):
    """A rule set: options that go well together. Its id may stand for a house-rules file."""

    id: str
    name: str
    blurb: str
    options: dict[str, Any]


class Mode(Struct, frozen=True):
    """Another way to play a game, such as a campaign. A scenario asks for it by `mode`."""

    battlefield: type[Battlefield[Any]]
    presenter: Presenter[Any]
    heuristic: Bot
    strategist: Strategist | None = None
    analyst: Analyst[Any] | None = None
    encoder: type[Encoder] = General


@dataclass(frozen=True, kw_only=True, eq=False)
class Title(Ruleset):
    name: str
    blurb: str
    credit: str
    basics: tuple[str, ...]
    """How to play, in a few short paragraphs."""
    depth: int = 9
    """How much there is to learn, from 1. Games are listed from the lightest."""
    folder: Path
    """Holds `rules.md`, `scenarios/<id>.toml` and `art/{sprites.svg,style.css,cover.svg}`."""
    supplements: tuple[str, ...] = ()
    """Folders under that one whose `rules.md`, `sprites.svg` and `style.css` add to those."""
    seats: range
    """How many may play."""
    scenario_ids: tuple[str, ...]
    """The shipped scenario files, the default first."""
    scenario_groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a long list: the ids under each heading. Any other goes under the first."""
    random_scenario: Callable[[Random, Any, int | None], Scenario]
    """Draws a scenario under the given rules, for so many seats (None: it picks how many)."""
    presenter: Presenter[Any]
    heuristic: Callable[[Game, int, Random], Answer]
    """The `greedy` bot: answers for a seat, in a game that holds only what the seat knows."""
    strategist: Strategist | None = None
    """For `search`, hints and reviews. Without one they play the heuristic out to the end."""
    odds: type[OddsQuery]
    catalogue: Catalogue[Any] | None = None
    """None if the players bring no forces."""
    printer: Printer | None = None
    """None if it has no cards to print."""
    draughtsman: Draughtsman[Any] | None = None
    """None if no type of unit is designed on a picture."""
    mapmaker: Mapmaker[Any] | None = None
    """None if it has no battlefield to edit."""
    analyst: Analyst[Any] | None = None
    """Without one, a simulation reports no first mover, round limit, damage or survival."""
    encoder: type[Encoder] = General
    """Its observations and action numbers, for the learning environments."""
    bots: tuple[OwnBot, ...] = ()
    """Offered after those that play any game."""
    solver: Solver | None = None
    """None if the game has not been solved."""
    standing_orders: tuple[StandingOrder, ...] = ()
    presets: tuple[Preset, ...] = ()
    """From the simplest. They all set the same options."""
    chapters: tuple[tuple[str, str], ...] = ()
    """For a long reference: each chapter's name, and the heading of its first section."""
    guests: tuple[str, ...] = ()
    """The other games under whose rules parts of this one are played. It may cite their ids."""
    modes: Mapping[str, Mode] = field(default_factory=dict)

    def played_as(self, setup: Setup) -> Self:
        if not setup.mode:
            return self
        return self._in_modes[find(f"{self.name} mode", setup.mode, self.modes)]

    @cached_property
    def _in_modes(self) -> dict[str, Self]:
        return {name: replace(self, **asdict(mode)) for name, mode in self.modes.items()}

    @cached_property
    def thinker(self) -> Strategist:
        return self.strategist or Strategist(self.heuristic)

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        """The shipped scenarios by id. The random one is not among them."""
        folder = self.folder / "scenarios"
        return {each: read_scenario(folder / f"{each}.toml") for each in self.scenario_ids}

    @cached_property
    def reference(self) -> tuple[Rule, ...]:
        return tuple([rule for path in self._parts("rules.md") for rule in read_reference(path)])

    def art(self, name: str) -> str:
        """The text of `sprites.svg`, `style.css` or `cover.svg`."""
        first, *more = [path.read_text(encoding="utf-8") for path in self._parts(f"art/{name}")]
        if not name.endswith(".svg"):
            return "\n".join([first, *more])
        inner = [text[text.index(">") + 1 : text.rindex("</svg>")] for text in more]
        return first[: first.rindex("</svg>")] + "".join(inner) + "</svg>\n"

    def _parts(self, path: str) -> list[Path]:
        more = [self.folder / each / Path(path).name for each in self.supplements]
        return [self.folder / path, *filter(Path.exists, more)]
