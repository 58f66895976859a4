"""`wartable ladder`."""

from collections import Counter
from dataclasses import replace
from typing import Annotated, Any

from msgspec import to_builtins
from rich.table import Column
from typer import Option

from wartable import lab
from wartable.cli import arguments as given
from wartable.cli import running
from wartable.cli.matches import crash_report, plain_match
from wartable.cli.output import console, headed, percent, print_json, text
from wartable.cli.waiting import ready_bots
from wartable.engine import BadInput
from wartable.engine.names import counted, quote
from wartable.lab.ladder import Ladder, Standings
from wartable.library import title_of
from wartable.titles import Scenario

_MOST_BOTS = 16
_WRONG_COUNT = f"--bots needs 2 to {_MOST_BOTS} bots, such as random,greedy,search."


def ladder(
    game: given.GameName,
    bots: Annotated[
        str, Option(metavar="A,B,…", help="Two or more bots.")
    ] = "random,beginner,casual,greedy,search",
    scenario: given.ScenarioName = None,
    games: Annotated[int, Option(min=1, max=10**6, metavar="N", help="For each pair.")] = 20,
    seed: given.Seed = None,
    think: given.Think = None,
    nodes: given.Nodes = None,
    force: given.Forces = None,
    option: given.Options = None,
    rules: given.RulesFile = None,
    jobs: running.Jobs = None,
    scheduler: running.Scheduler = None,
    state: running.StateFile = None,
    fresh: running.Fresh = False,
    as_json: given.AsJson = False,
) -> None:
    """Play every bot against every other, and rate them."""
    title = title_of(game)
    if not bots.strip(", "):
        raise BadInput(_WRONG_COUNT)
    match = plain_match(
        title, scenario, bots, force, option=option, rules=rules, think=think, nodes=nodes
    )
    _vet(match)
    with running.seeded_run(("ladder", match), games, seed, state, fresh) as (saved, settled):
        robin = Ladder(replace(match, seed=settled))
        for pair in robin.pairs:
            ready_bots(replace(robin.match, bots=pair).setup(0))
        robin.prepare()
        count, runner = games * len(robin.pairs), running.runner(jobs, scheduler)
        with running.counting(count, saved) as progress:
            standings = runner.run(robin, count, Standings(), progress=progress, saved=saved)
    data = _as_data(robin, standings, count)
    if as_json:
        print_json(data)
    else:
        _show(f"{title.name}: {counted(count, 'game')} from seed {data['seed']}", data, standings)
    raise crash_report(standings.crashes)


def _vet(match: lab.Match) -> None:
    if not 2 <= len(match.bots) <= _MOST_BOTS:
        raise BadInput(_WRONG_COUNT)
    bot, times = Counter(match.bots).most_common(1)[0]
    if times > 1:
        raise BadInput(f"--bots names {quote(bot)} more than once.")
    if isinstance(scenario := match.scenario, Scenario) and len(scenario.seats) > 2:
        seats = f"{quote(scenario.id)} is for {len(scenario.seats)}"
        raise BadInput(f"A ladder needs a scenario for two players, and {seats}.")


def _as_data(robin: Ladder, standings: Standings, games: int) -> dict[str, Any]:
    from wartable.lab.ratings import ratings  # NumPy loads slowly.

    bots = robin.match.bots
    points = {
        (a, b): standings.between(bot, other).points
        for a, bot in enumerate(bots)
        for b, other in enumerate(bots)
        if a != b
    }
    found = zip(bots, ratings(len(bots), points), strict=True)
    rated = sorted(found, key=lambda each: -each[1].rating)
    return {
        "games": games,
        "seed": robin.match.seed,
        "ratings": [{"bot": bot, **rating._asdict()} for bot, rating in rated],
        "pairs": [{"bots": pair, **to_builtins(standings.between(*pair))} for pair in robin.pairs],
        "crashes": [crash._asdict() for crash in standings.crashes],
    }


def _show(heading: str, data: dict[str, Any], standings: Standings) -> None:
    bots = [each["bot"] for each in data["ratings"]]
    names = "Rating", "95% interval", *(f"v {place + 1}" for place in range(len(bots)))
    table = headed("Bot", *(Column(name, justify="right") for name in names))
    for place, each in enumerate(data["ratings"], 1):
        scores = (standings.between(each["bot"], other) for other in bots)
        table.add_row(
            text(f"{place} {each['bot']}"),
            f"{each['rating']:+z.0f}",
            f"{each['low']:+z.0f} to {each['high']:+z.0f}",
            *(percent(score.points / score.games) if score.games else "" for score in scores),
        )
    out = console()
    out.print(text(heading, "bold"), end="\n\n")
    out.print(table)
    out.print("\nRatings are Elo points above the mean. In a score, a draw counts half.")
    if standings.crashes:
        out.print(f"{counted(len(standings.crashes), 'game')} crashed, and count for nothing.")
