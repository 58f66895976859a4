"""Battlespace Sirius, the basic game."""

from pathlib import Path
from random import Random

from wartable.games.sirius.heuristic import greedy
from wartable.games.sirius.odds import VolleyOdds
from wartable.games.sirius.presenter import SiriusPresenter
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
    basics=(),
    folder=Path(__file__).parent,
    tables=TABLES,
    battlefield=Sirius,
    seats=range(2, 3),
    scenario_ids=("duel",),
    random_scenario=_random_scenario,
    presenter=SiriusPresenter(),
    heuristic=greedy,
    odds=VolleyOdds,
    standing_orders=(
        StandingOrder(
            "reaction",
            "When you are locked",
            (("nothing", "Never react"), ("sentry", "Always give sentry fire")),
        ),
        StandingOrder("repair", "Placing repairs"),
    ),
)
