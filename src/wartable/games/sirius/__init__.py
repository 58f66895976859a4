"""Battlespace Sirius, the basic game."""

from pathlib import Path
from random import Random

from wartable.companion import TABLE, table_mode
from wartable.games.sirius.analyst import SiriusAnalyst
from wartable.games.sirius.cards import deck
from wartable.games.sirius.heuristic import greedy
from wartable.games.sirius.learning import SiriusEncoder
from wartable.games.sirius.odds import VolleyOdds
from wartable.games.sirius.perfect import PERFECT, SOLVER
from wartable.games.sirius.presenter import SiriusPresenter
from wartable.games.sirius.referee import SiriusTable
from wartable.games.sirius.strategy import SiriusStrategist
from wartable.games.sirius.tables import TABLES, Rules
from wartable.games.sirius.turn import Sirius
from wartable.titles import Scenario, ScenarioSeat, StandingOrder, Title


def _random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    def ship() -> str:
        return "".join(str(rng.randint(1, rules.ship.power)) for _ in range(4))

    return Scenario(
        id="random",
        name="Random",
        start={"position": f"{rng.choice(('square', 'corner'))} {ship()} {ship()} 0"},
        seats=(ScenarioSeat("Emerald"), ScenarioSeat("Ruby")),
    )


TITLE = Title(
    id="sirius",
    name="Battlespace Sirius",
    blurb="Two starships circle each other. Power is both your shield and your ammunition.",
    credit="Battlespace Sirius is by John Conway (2019).",
    basics=(
        "Your ship has four sides, each with up to 6 Power. A side's Power is also its Shield. "
        "You win by shooting a side that is already at 0.",
        "On your turn, maneuver: moving around the enemy is free, and so is rotating, but doing "
        "both costs 1 Power. Then lock the lane between you, or from a corner one or both lanes.",
        "The enemy may react, by paying to rotate another side into the lane or by taking one "
        "sentry shot at you first. Never show them a side at 0 in a lane that you lock.",
        "Then fire 1 to 4 weapons down each locked lane. The first is free, and each of the others "
        "costs 1 Power from the firing side. Every die that equals or beats the Shield takes "
        "1 Power off it, and matching dice repair your own ship.",
        "Two turns in a row without a shot draw the game.",
    ),
    depth=1,
    folder=Path(__file__).parent,
    tables=TABLES,
    battlefield=Sirius,
    seats=range(2, 3),
    scenario_ids=("duel", "first-game", "knife-fight", "broadsides"),
    random_scenario=_random_scenario,
    presenter=SiriusPresenter(),
    heuristic=greedy,
    strategist=SiriusStrategist(greedy),
    bots=(PERFECT,),
    solver=SOLVER,
    odds=VolleyOdds,
    printer=deck,
    analyst=SiriusAnalyst(),
    encoder=SiriusEncoder,
    modes={TABLE: table_mode(SiriusTable)},
    standing_orders=(
        StandingOrder(
            "reaction",
            "When you are locked",
            (("nothing", "Never react"), ("sentry", "Always give sentry fire")),
        ),
        StandingOrder("repair", "Placing repairs"),
    ),
)
