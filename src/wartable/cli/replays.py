"""The games of a simulation, as records for `wartable replay`."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from wartable import lab
from wartable.cli import running
from wartable.cli.output import complain
from wartable.cli.terminal.saving import SaveSlot
from wartable.engine import BadInput
from wartable.lab.errands import MOST_EMBEDDED
from wartable.lab.running.shift import cause


def vet_folder(folder: Path | None) -> None:
    if folder:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"Cannot make the folder {folder}: {error.strerror}.") from None
        SaveSlot.reopen(folder / "game-1.json")


def records(match: lab.Match, games: Sequence[lab.Outcome]) -> Iterator[tuple[int, str]]:
    """Each game's number from 1, and its record. One that crashed as it began has none."""
    for game in games:
        try:
            yield game.number + 1, match.replay(game).dumps()
        except Exception as error:
            complain(f"Game {game.number + 1} has no replay: {cause(error)}")


def embedded(match: lab.Match, games: Sequence[lab.Outcome]) -> dict[int, str]:
    """The first records, as many as fit in a page."""
    chosen, room = {}, MOST_EMBEDDED
    for number, record in records(match, games):
        room -= len(record)
        if room < 0:
            break
        chosen[number] = record
    return chosen


def save(match: lab.Match, games: Sequence[lab.Outcome], folder: Path) -> list[Path]:
    """Another game that has one of these file names is kept beside it."""
    paths = []
    for number, record in records(match, games):
        path = folder / f"game-{number}.json"
        if not (path.is_file() and path.read_bytes() == record.encode()):
            if spare := SaveSlot.claim(path).displaced:
                running.say(f"What was in {path} is now in {spare}.")
            with running.writing(path) as file:
                file.write(record)
        paths.append(path)
    return paths


def chosen(match: lab.Match, numbers: Sequence[int], saved: lab.SavedRun) -> list[lab.Outcome]:
    """Those of `--replay`: as they were played if the saved run has the answers, or else anew."""
    games = []
    for number in numbers:
        game = next(saved.rows(lab.Outcome, number - 1), None)
        if game is None or not game.answers:
            if not match.repeats:
                running.say(
                    f"Game {number} is played again with the same dice. Under --think it may go "
                    "another way: give a run --state to keep every game's answers."
                )
            game = lab.Runner().one(match, number - 1)
        games.append(game)
    return games


def command(game: str, **flags: object) -> str:
    """A `simulate` command line. A list stands for a flag that is repeated."""
    words = ["wartable", "simulate", game]
    for name, given in flags.items():
        for value in given if isinstance(given, list) else [given]:
            words += [] if value is None else [f"--{name}", str(value)]
    return shlex.join(words)
