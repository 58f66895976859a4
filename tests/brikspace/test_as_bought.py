"""What `random` games seldom reach, from force files and a scenario, by answers alone."""

import pytest

from tests.brikspace.kit import Play, Script
from wartable.engine import Game
from wartable.engine.setup import Luck
from wartable.games.brikspace import TITLE
from wartable.titles import Scenario, ScenarioSeat
from wartable.titles.preparing import prepare

RAIDER = {"name": "Raider", "type": "frigate", "gear": ["teleporter"]}
DECKED = {"name": "Prize", "type": "frigate", "gear": ["ecm"], "spec": {"deck": "frigate"}}


class Boarding(Play):
    """The Raider is alongside the other side's ship, and has teleported a party aboard."""

    def __init__(self, prize, *dice, options=None):
        forces = ({"game": "brikspace", "unit": [each]} for each in (RAIDER, prize))
        start = {"first": 0, "fleets": [[{"at": [20, 20]}], [{"at": [23, 20]}]]}
        seats = tuple(map(ScenarioSeat, ("Red", "Blue"), forces))
        scenario = Scenario(id="test", name="Test", start=start, seats=seats)
        values = {"brikspace.setup.fleet-size.least": 1} | (options or {})
        setup = prepare(TITLE, scenario, Luck("seeded", "0"), house_rules=values)
        self.dice = Script()
        self.game = Game.start(TITLE, setup, TITLE.begin(setup), dice=self.dice)
        self.do("coast")
        self.do("activate", ability="boarding-teleporter", dice=dice)

    def named(self, name):
        return next(each for each in self.battle.craft.values() if each.name == name)


@pytest.mark.rule("brikspace.boarding.steal-fighters")
def test_a_teleported_party_leaves_in_the_carriers_fighters():
    wing = [{"name": "Wasp", "type": "fighter", "count": 3}]
    play = Boarding({"type": "frigate", "gear": ["landing bay"], "carries": wing}, 5)
    play.do("steal", dice=[3])
    play.do("launch", craft=[each.id for each in play.battle.docked.values()], side=0)
    assert [play.named(f"Wasp {n}").controller for n in (1, 2, 3)] == [0, 0, 0]


@pytest.mark.rule("brikspace.interior.hijack")
def test_a_teleported_minifig_walks_to_a_console_and_uses_the_ships_ecm():
    play = Boarding(DECKED, 1, options={"brikspace.interior.crew": 0})
    play.do("place", at=[7.5, 3.4])
    play.do("hold")
    (unit,) = play.battle.decks[play.named("Prize").id].units
    for spot in [7.3, 6], [3.4, 6]:
        play.skip_to(0, "orders")
        play.do("order", unit=unit, do="move", to=spot)
    play.skip_to(0, "orders")
    play.do("order", unit=unit, do="operate")
    play.skip_to(0, "hijack")
    play.do("activate")
    assert [(run.name, run.seat) for run in play.battle.running] == [("ecm", 0)]
