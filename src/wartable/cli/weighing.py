"""What `balance` and `optimize` share: their match, their tables and their crashes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from rich.table import Column
from typer import Exit, Option

from wartable import lab
from wartable.cli import matches, running
from wartable.cli.output import complain, console, headed, text
from wartable.cli.waiting import ready_bots
from wartable.engine import BadInput
from wartable.engine.names import counted
from wartable.engine.pieces import plain
from wartable.forces import Force, force_toml
from wartable.lab.balance.arena import Bout, appraiser_for, seated
from wartable.lab.sheets import Sheet
from wartable.library import title_of
from wartable.titles import Scenario

MOST_GAMES = 100_000
CrashFolder = Annotated[
    Path | None, Option("--crashes", metavar="DIR", help="Save the forces of crashed games here.")
]


def duel(
    game: str,
    scenario: str | None,
    seats: str | None,
    option: list[str] | None,
    rules: Path | None,
    think: float | None,
    nodes: int | None,
) -> lab.Match:
    """Before its seed and its forces are settled."""
    title, bots = title_of(game), "greedy" if seats is None else seats
    match = matches.plain_match(
        title, scenario, bots, None, option=option, rules=rules, think=think, nodes=nodes
    )
    appraiser_for(match)
    if len(match.bots) > 2:
        raise BadInput(f"Forces meet two at a time: give one bot or two, not {len(match.bots)}.")
    if isinstance(chosen := match.scenario, Scenario) and len(chosen.seats) > 2:
        raise BadInput(f"Forces meet two at a time, and {chosen.name} is for {len(chosen.seats)}.")
    return replace(match, bots=(match.bots[0], match.bots[-1]))


def ready(match: lab.Match, forces: tuple[Force, ...]) -> None:
    ready_bots(seated(match, forces, 0).setup(0))


def whole(bout: Bout) -> Bout:
    """What a saved run keeps of each game."""
    return bout


def heading(match: lab.Match, games: int) -> str:
    scenario = getattr(match.scenario, "id", match.scenario)
    played = f"{counted(games, 'game')} by {' and '.join(dict.fromkeys(match.bots))}"
    return f"{title_of(match.game).name}, {scenario}: {played}, from seed {match.seed}"


def show(sheet: Sheet) -> None:
    first, *rest = sheet.head
    sides = [Column(name, justify="left" if name == "Flag" else "right") for name in rest]
    table = headed(Column(text(first), overflow="fold"), *sides)
    for column in sides:
        column.no_wrap = True
    for row in sheet.rows:
        table.add_row(*map(text, row))
    console().print(table, "")


def crashes_as_data(match: lab.Match, crashes: Sequence[Bout]) -> list[dict[str, Any]]:
    """The bots and the forces are in seat order."""
    return [
        {
            "number": each.number,
            "seed": each.seed,
            "seats": match.seats(each.number),
            "forces": plain(seated(match, each.forces, each.number).forces),
            "error": each.crash,
        }
        for each in crashes
    ]


def crash_report(match: lab.Match, crashes: Sequence[Bout], folder: Path | None) -> Exit:
    status = matches.crash_report(
        [lab.Crash(it.number, it.seed, match.seats(it.number), it.crash or "") for it in crashes]
    )
    if crashes and folder:
        for each in crashes:
            for seat, force in enumerate(each.forces[:: -1 if each.seat else 1], 1):
                with running.writing(folder / f"game-{each.number + 1}-seat-{seat}.toml") as file:
                    file.write(force_toml(force))
    if crashes:
        where = f"They are in {folder}" if folder else "--crashes DIR saves them"
        complain(
            f"{counted(len(crashes), 'game')} crashed, and count for nothing. "
            f"To play one, give its two forces with --force. {where}."
        )
    return status
