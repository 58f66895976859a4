"""The arguments that several commands share, and what they stand for."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from wartable.bots import player_named
from wartable.cli.output import complain
from wartable.engine import BadInput
from wartable.engine.names import find, quote
from wartable.engine.record import MOST_BYTES, Record, parse_record
from wartable.forces import Force, read_force
from wartable.forces.documents import read_bytes
from wartable.forces.reading import vet_seats
from wartable.forces.vetting import Fault, unknown_names
from wartable.library import is_path, read_house_rules, scenario_ids, title_of
from wartable.search import Budget
from wartable.titles import Scenario, Title
from wartable.titles.preparing import real_table
from wartable.titles.scenario import TABLE, read_scenario

GameName = Annotated[str, Argument(metavar="GAME", help="An id from `wartable games`.")]
RecordFile = Annotated[Path, Argument(metavar="FILE", help="A saved or exported game.")]
Think = Annotated[
    float | None,
    Option("--think", metavar="SECONDS", help="How long `search` may take over a decision."),
]
Nodes = Annotated[
    int | None,
    Option(
        "--nodes",
        min=1,
        max=10**9,
        metavar="N",
        help="A limit for `search` under which runs repeat.",
    ),
]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]
ScenarioName = Annotated[
    str | None,
    Option("--scenario", metavar="ID", help="An id from `wartable games`, or a scenario file."),
]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same dice.")]
SaveFile = Annotated[
    Path | None, Option("--save", metavar="FILE", help="Write the game here after every move.")
]
Forces = Annotated[
    list[str] | None,
    Option("--force", metavar="FILE", help="A force file or ready-made id. Repeat for each seat."),
]
Options = Annotated[
    list[str] | None,
    Option("--option", metavar="ID=VALUE", help="Set an option by its rule id. Repeatable."),
]
RulesFile = Annotated[
    Path | None, Option("--rules", metavar="FILE", help="A house-rules file, or a rule set's id.")
]


def pairs(typed: Sequence[str] | None) -> dict[str, str]:
    """`KEY=VALUE` arguments as a table."""
    table: dict[str, str] = {}
    for pair in typed or ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals):
            raise BadInput(f"{quote(pair)} should be KEY=VALUE, with no space around the =.")
        if key in table:
            raise BadInput(f"{quote(key)} is given twice.")
        table[key] = value
    return table


def house_rules(title: Title, path: Path | None) -> dict[str, Any] | None:
    return None if path is None else read_house_rules(title, path, complain)


def rules_in_force(title: Title, path: Path | None, options: Sequence[str] | None) -> Any:
    """The tables under `--rules` and `--option`, for a command that has no scenario."""
    return title.tables.resolve(title.tables.merge(house_rules(title, path), pairs(options)))


def chosen_forces(typed: Sequence[str] | None) -> list[Force | str]:
    """Each file read, and each ready-made id as it stands."""
    return [read_force(each, vet) if is_path(each) else each for each in typed or ()]


def vet(force: Force) -> Iterator[Fault]:
    """What is wrong with a force in the game that it names."""
    try:
        title = title_of(force.game)
    except BadInput as error:
        yield "game", str(error)
        return
    if title.catalogue is None:
        yield "game", f"{title.name} is played without forces."
    else:
        yield from unknown_names(force, title.catalogue, title.tables)


def chosen_scenario(title: Title, typed: str | None) -> Scenario | None:
    """A shipped scenario or that of a file. None stands for the random one."""
    if is_path(typed):
        scenario = read_scenario(typed)
        if title.catalogue:
            ready_made = title.catalogue.ready_made(title.tables.resolve())
            vet_seats((seat.force for seat in scenario.seats), typed, vet, ready_made)
        return scenario
    if typed == TABLE and TABLE in title.modes:
        return real_table(title)
    return title.scenarios.get(
        find("scenario", typed or title.scenario_ids[0], scenario_ids(title))
    )


def players(title: Title, typed: str, *, human: bool) -> list[str]:
    names = typed.replace(",", " ").split()
    if not names:
        raise BadInput("--seats needs a player for each seat, such as greedy,random.")
    return [player_named(name, title, human=human, typed=True) for name in names]


def seat_count(title: Title, scenario: Scenario | None, forces: int) -> int:
    """How many play when `--seats` does not say. Forces beyond the scenario's add seats."""
    return max(forces, len(scenario.seats) if scenario else title.seats[0])


def read_record(path: Path) -> Record:
    content = read_bytes(path, MOST_BYTES)
    try:
        return parse_record(content)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def budget(think: float | None, nodes: int | None) -> Budget | None:
    if think is not None and not 0 < think <= 3600:
        raise BadInput(f"--think cannot be {think:g}: give seconds above 0 and up to 3600.")
    return Budget(think, nodes) if think or nodes else None
