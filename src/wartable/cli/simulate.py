"""`wartable simulate`."""

from typing import Annotated, Any

from rich.table import Column
from typer import Exit, Option

from wartable import lab
from wartable.cli import arguments as given
from wartable.cli import running
from wartable.cli.output import complain, console, headed, percent, print_json, text
from wartable.cli.waiting import ready_bots
from wartable.engine.names import counted
from wartable.library import title_of
from wartable.titles.scenario import RANDOM

_MOST_CRASHES_SHOWN = 10


def simulate(
    game: given.GameName,
    scenario: given.ScenarioName = None,
    seats: Annotated[
        str | None,
        Option(metavar="A,B", help="A bot for each seat.", show_default="greedy,random"),
    ] = None,
    games: Annotated[int, Option(min=1, max=10**7, metavar="N", help="How many to play.")] = 100,
    seed: given.Seed = None,
    jobs: running.Jobs = None,
    scheduler: running.Scheduler = None,
    think: given.Think = None,
    nodes: given.Nodes = None,
    force: given.Forces = None,
    option: given.Options = None,
    rules: given.RulesFile = None,
    as_json: given.AsJson = False,
) -> None:
    """Play many games between bots, which change sides every game."""
    title = title_of(game)
    chosen, forces = given.chosen_scenario(title, scenario), given.chosen_forces(force)
    if seats is None:
        seats = "greedy" + ",random" * (given.seat_count(title, chosen, len(forces)) - 1)
    match = lab.Match(
        game=title.id,
        scenario=chosen or RANDOM,
        bots=tuple(given.players(title, seats, human=False)),
        seed=running.seed_or_any(seed),
        forces=forces,
        options=given.pairs(option),
        house_rules=given.house_rules(title, rules),
        budget=given.budget(think, nodes),
    )
    ready_bots(match.setup(0))
    with running.counting(games) as progress:
        tally = lab.simulate(match, games, running.runner(jobs, scheduler), progress)
    if as_json:
        print_json(_as_data(match, tally))
    else:
        _show(match, tally)
    for crash in tally.crashes[:_MOST_CRASHES_SHOWN]:
        again = f"--seed {crash.seed} --seats {','.join(crash.seats)}"
        complain(f"Game {crash.number + 1} crashed (play it with {again}): {crash.error}")
    raise Exit(1 if tally.crashes else 0)


def _as_data(match: lab.Match, tally: lab.Tally) -> dict[str, Any]:
    places = range(len(match.bots))
    return {
        "games": tally.games,
        "seed": match.seed,
        "seats": match.bots,
        "wins": [tally.wins[place] for place in places],
        "seat_wins": [tally.seat_wins[seat] for seat in places],
        "draws": tally.draws,
        "decisions": tally.decisions,
        "crashes": [crash._asdict() for crash in tally.crashes],
        "rules_seen": dict(sorted(tally.rules_seen.items())),
    }


def _show(match: lab.Match, tally: lab.Tally) -> None:
    figures = (Column(name, justify="right") for name in ("Games", "Rate", "95% interval"))
    table = headed("Result", *figures)

    def add(label: str, count: int) -> None:
        low, high = lab.interval(count, tally.finished)
        rate = percent(count / max(tally.finished, 1))
        table.add_row(text(label), f"{count:,}", rate, f"{low:.1%} to {high:.1%}")

    for place, bot in enumerate(match.bots):
        name = f"{bot} {place + 1}" if match.bots.count(bot) > 1 else bot
        add(f"{name} wins", tally.wins[place])
    add("Draws", tally.draws)
    table.add_row()
    setup = match.setup(0)
    for number, seat in enumerate(setup.seats):
        name = "" if match.scenario == RANDOM else f" ({seat.name})"
        add(f"Seat {number + 1}{name} wins", tally.seat_wins[number])
    out = console()
    heading = f"{title_of(match.game).name}, {setup.scenario}: {counted(tally.games, 'game')}"
    out.print(text(f"{heading} from seed {match.seed}", "bold"), end="\n\n")
    out.print(table)
    out.print(f"\nA game took {tally.decisions / max(tally.finished, 1):.1f} decisions on average.")
    if tally.crashes:
        out.print(f"{counted(len(tally.crashes), 'game')} crashed. The rates leave those out.")
