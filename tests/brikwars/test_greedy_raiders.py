"""What `greedy` makes of Johar, Meikon and a raid."""

from random import Random

import pytest

from tests.brikwars.armies import army, deployed, mustered, trooper, zone
from tests.brikwars.army_kit import kill
from tests.brikwars.estate import fit, house
from tests.brikwars.kit import END, battle, fig, said, state, wall
from wartable.bots import choose
from wartable.games.brikwars.missions import raid

JOHAR, MEIKON = {"civilization": "johar"}, {"civilization": "meikon"}


def played(game, turns):
    """By `greedy` for the first seat, against a player who does nothing. Returns its orders."""
    given, last = [], game.battlefield.round + turns
    while not game.over and game.battlefield.round < last:
        idle = END if game.decision.topic == "orders" else next(game.decision.answers())
        answer = idle if game.decision.seat else choose("greedy", game, 0, Random(0))
        given.append(answer.get("do"))
        game.answer(answer)
    return given


@pytest.mark.parametrize("foe", [(11.2, 10), (16, 10), (45, 30)])
def test_a_maniak_runs_its_ten_inches_wherever_the_enemy_is(foe):
    foes = [fig(*foe), fig(47, 35)]
    game = battle([fig(10, 10, "katana", type="maniak")], foes, specs=[JOHAR], dice=None)
    assert "attack" in played(game, 3)
    assert state(game, "A1") == "fine"


def raiding(*raiders):
    """The one defender is walled in, far from the factory."""
    rules = raid.raid_on(1) | {
        "brikwars.setup.table": {"width": 30, "depth": 24},
        "brikwars.setup.scenario-edges.ambush": True,
    }
    cell = wall((26, 20), (29.5, 20), (29.5, 23.5), (26, 23.5), (26, 20), height=30, armor="99")
    armies = army(*raiders, **JOHAR), army(trooper())
    sides = [zone(0, 0, 6, 24), zone(14, 2, 28, 16)]
    game = deployed(mustered(*armies, rules=rules, sides=sides, walls=[cell]))
    game.battlefield.relocate("B1", (27.7, 21.7), 0)
    return game


def test_a_rider_fetches_a_crate_and_flies_it_home():
    game = raiding({"type": "jetboard", "carries": [trooper("gyro rifle")]})
    assert {"lift", "stow", "withdraw"} <= {*played(game, 12)}
    assert said(game, "The raid has scored 1")


def test_a_dropship_is_summoned_loaded_and_sent_home():
    ship = {"type": "dropship", "carries": [{"type": "pilot"}]}
    game = raiding({"type": "jetboard", "carries": [trooper()]}, ship)
    assert {"summon", "return-to-orbit"} <= {*played(game, 12)}
    assert said(game, "The raid has scored 1")


def test_a_commando_slips_into_cover_before_it_shoots():
    sniper = fig(10, 10, "gyro rifle", type="commando")
    foe = fig(19, 10, spec={"armor": "7"})
    low = wall((12, 11), (12, 15), height=3)
    game = battle([sniper], [foe], specs=[MEIKON], walls=[low], dice=None)
    game.answer(choose("greedy", game, 0, Random(0)))
    assert "A1" not in game.known_to(1).battlefield.units
    assert "attack" in played(game, 1)


def test_a_commando_gives_first_aid_and_scrambles_a_door():
    squad = [fig(23.7, 20, type="commando"), fig(5, 5, type="commando"), fig(7, 5, type="hero")]
    fort = house(fit("door", x=3), owner=2)
    game = kill(battle(squad, [fig(19, 20)], specs=[MEIKON], buildings=[fort], dice=None), "A3")
    assert {"scramble", "first-aid"} <= {*played(game, 1)}


def test_a_defender_stays_by_the_factory_while_the_raiders_are_far_off():
    sides = [zone(34, 8, 48, 24), zone(0, 0, 6, 36)]
    game = deployed(
        mustered(army(trooper("knife")), army(trooper()), rules=raid.raid_on(0), sides=sides)
    )
    played(game, 4)
    assert game.battlefield.place("A1")[0] > 28
