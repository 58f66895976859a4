"""The engine's toy games as titles: one has a clock, and one sealed answers and secrets."""

from dataclasses import dataclass
from pathlib import Path

from tests.engine import toys
from wartable.scene import Presenter, Scene, Text
from wartable.titles import OddsQuery, Scenario, ScenarioSeat, StandingOrder, Title


class Spelling(Presenter):
    """Shows everything that it is given, so that a leak cannot hide."""

    def scene(self, field, viewpoint):
        return Scene(1, 1, (Text(0, 0, self.status(field), 1),))

    def panels(self, field, seat):
        return ()

    def status(self, field):
        pieces = field.distance if isinstance(field, toys.Race) else field.purses
        return " ".join(str(pieces[seat]) for seat in range(len(pieces)))


@dataclass(kw_only=True)
class Auction(toys.Auction):
    @classmethod
    def begin(cls, setup, rules):
        return cls(purses={0: 5, 1: 7})


def first_answer(game, seat, rng):
    return game.decision_for(seat).candidates[0]


def title(id, battlefield, topic):
    return Title(
        id=id,
        name=id,
        blurb="",
        credit="",
        basics=(),
        folder=Path(__file__).parent,
        tables=toys.TABLES,
        battlefield=battlefield,
        seats=range(2, 4),
        scenario_ids=(),
        random_scenario=lambda *_: Scenario(id="random", name="Random", seats=(ScenarioSeat(),)),
        presenter=Spelling(),
        heuristic=first_answer,
        odds=OddsQuery,
        standing_orders=(StandingOrder(topic, "Routine", (("wave", "Always wave"),)),),
    )


TOYS = (title("race", toys.Race, "toy"), title("auction", Auction, "bid"))
