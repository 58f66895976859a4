"""What the commands that play a match share: making it from the flags, and reporting crashes."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from pathlib import Path

from typer import Exit

from wartable import lab
from wartable.cli import arguments as given
from wartable.cli.output import complain
from wartable.titles import Title
from wartable.titles.scenario import RANDOM, TABLE

_MOST_CRASHES_SHOWN = 10


def plain_match(
    title: Title,
    scenario: str | None,
    seats: str | None,
    force: Sequence[str] | None,
    *,
    option: Sequence[str] | None = None,
    rules: Path | None = None,
    think: float | None = None,
    nodes: int | None = None,
    rival: str = "greedy",
) -> lab.Match:
    """Before its seed is settled. Without `seats`, `greedy` meets `rival` in every other seat."""
    chosen, forces = given.chosen_scenario(title, scenario), given.chosen_forces(force)
    if chosen and chosen.mode == TABLE:
        complain("Bots cannot see a real table, so these games say nothing of who would win.")
    if seats is None:
        seats = "greedy" + f",{rival}" * (given.seat_count(title, chosen, len(forces)) - 1)
    return lab.Match(
        game=title.id,
        scenario=chosen or RANDOM,
        bots=tuple(given.players(title, seats, human=False)),
        seed=0,
        forces=forces,
        options=given.pairs(option),
        house_rules=given.house_rules(title, rules),
        budget=given.budget(think, nodes),
    )


def crash_report(crashes: Sequence[lab.Crash], labels: Sequence[str] = ()) -> Exit:
    """Tell how to repeat the first few. `labels` names the rules under which each was played."""
    for crash, label in islice(zip_longest(crashes, labels), _MOST_CRASHES_SHOWN):
        under = f" under {label}" if label else ""
        again = f"--seed {crash.seed} --seats {','.join(crash.seats)}"
        complain(f"Game {crash.number + 1} crashed{under} (play it with {again}): {crash.error}")
    if len(crashes) > _MOST_CRASHES_SHOWN:
        complain(f"--json lists all {len(crashes):,} crashes with their seeds.")
    return Exit(1 if crashes else 0)
