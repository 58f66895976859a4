"""Causeway: two giants shove each other along a row of stones."""

from pathlib import Path
from random import Random

from causeway.bout import Bout
from causeway.odds import ShoveOdds, ground_won, slip_chance
from causeway.presenter import BoutPresenter
from causeway.tables import TABLES, Rules
from wartable.engine import Answer, Game
from wartable.titles import Scenario, ScenarioSeat, Title


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    """The shove that gains most on average, counting no stone beyond the marsh."""
    bout: Bout = game.battlefield

    def gain(dice: int) -> float:
        won = enumerate(ground_won(dice, bout.need()))
        enough, slip = bout.behind(1 - seat) + 1, 1 if bout.behind(seat) else 3
        return sum(min(n, enough) * chance for n, chance in won) - slip * slip_chance(dice)

    dice = max(range(1, bout.rules.shove.dice + 1), key=gain)
    return {"action": "shove", "dice": dice} if gain(dice) >= 0 else {"action": "brace"}


def random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    return Scenario(
        id="random",
        name="Random",
        options={"causeway.bout.stones": rng.randint(2, 6)},
        seats=(ScenarioSeat("Moss"), ScenarioSeat("Ember")),
    )


TITLE = Title(
    id="causeway",
    name="Causeway",
    blurb="Two giants, one row of stones, and a marsh at each end.",
    credit="Causeway is wartable's example of a game in a package of its own.",
    basics=(
        "Shove with up to 4 dice. Each 4 or more gains a stone, but any 1 costs you one instead.",
        "Or brace, so that your rival needs 6s. Whoever runs out of stones loses.",
    ),
    folder=Path(__file__).parent,
    tables=TABLES,
    battlefield=Bout,
    seats=range(2, 3),
    scenario_ids=("bout",),
    random_scenario=random_scenario,
    presenter=BoutPresenter(),
    heuristic=greedy,
    odds=ShoveOdds,
)
