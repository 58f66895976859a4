"""What the players settle by agreement, and the rule sets that they choose from."""

from random import Random

import pytest

from tests.brikwars.kit import battle, fig, profile, state, transcript, unit, wall
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.pieces import mark_of
from wartable.library import read_house_rules

pytestmark = pytest.mark.rule("brikwars.general.agreed-ruling")


def propose(game, **ruling):
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "it would be funnier"})


def agree(game, **ruling):
    propose(game, **ruling)
    game.submit(1, {"command": "consent", "agree": True})
    return game


def field(*dice):
    red, blue = [fig(5, 5, "revolver")], [fig(20, 5), fig(20, 9)]
    return battle(red, blue, walls=[wall((9, 9), (11, 9))], dice=dice)


def test_a_ruling_needs_every_opponent_and_is_logged():
    game = field()
    propose(game, action="destroy", piece="B1")
    game.submit(1, {"command": "consent", "agree": False})
    assert state(game, "B1") == "fine"
    assert state(agree(game, action="destroy", piece="B1"), "B1") == "dead"
    assert any("By agreement" in line and "funnier" in line for line in transcript(game))


@pytest.mark.rule("brikwars.action.difficult")
@pytest.mark.parametrize(("face", "ending"), [(4, "it works!"), (3, "it does not work.")])
def test_an_unusual_action_is_a_skill_roll_against_an_agreed_difficulty(face, ending):
    game = agree(field(face), action="attempt", piece="A1", difficulty=4)
    assert transcript(game)[-1].endswith(ending)


def test_a_piece_is_moved_to_where_there_is_room():
    game = agree(field(), action="move", piece="A1", at=[30, 30])
    assert unit(game, "A1").at == (30, 30)
    assert 0 <= agree(game, action="move", piece="A1", at=[20, 5]).battlefield.gap("A1", "B1") < 1
    assert unit(game, "A1").at != (20, 5)


def test_damage_is_rolled_against_armor():
    ruling = {"action": "damage", "piece": "B1", "dice": 2, "sides": 4, "plus": 1}
    assert [state(agree(field(2, n), **ruling), "B1") for n in (2, 3)] == ["fine", "dead"]


def test_harm_is_done_and_undone():
    game = field()
    for action in ("stun", "maim", "ignite"):
        agree(game, action=action, piece="B1")
    assert (state(game, "B1"), str(profile(game, "B1").skill)) == ("stunned", "1d6−2")
    assert mark_of(unit(game, "B1"), "burning").amount == 1
    agree(game, action="heal", piece="B1")
    assert (state(game, "B1"), unit(game, "B1").marks) == ("fine", ())


def test_pieces_and_gear_come_and_go():
    game = agree(field(), action="add", seat=0, at=[7, 7])
    (recruit,) = set(game.battlefield.led_by(0)) - {"A1"}
    assert (
        "katana"
        in profile(agree(game, action="equip", piece=recruit, gear="katana"), recruit).salvos
    )
    assert not agree(game, action="remove", piece="w1").battlefield.terrain


@pytest.mark.rule("brikwars.victory.time-limit")
def test_the_players_may_agree_to_stop():
    assert agree(field(), action="stop").winners == [1]  # 10 CP against 8


def test_any_ruling_can_be_carried_out():
    rng = Random(1)
    for _ in range(15):
        red = [fig(5, 5 + 2 * n, "revolver", "mk1 grenade") for n in range(3)]
        game = battle(red, [fig(20, 5), fig(20, 9)], walls=[wall((9, 9), (11, 9))], dice=None)
        while not game.over:
            ruling = game.rulings_for(0).sample(rng)
            assert any("By agreement" in line for line in transcript(agree(game, **ruling)))


def test_a_rule_set_stands_for_a_house_rules_file():
    basic, standard, everything = (
        TITLE.tables.resolve(TITLE.tables.merge(read_house_rules(TITLE, each)))
        for each in ("Basic", "standard", "everything")
    )
    assert [each.ranged.near_miss for each in (basic, standard, everything)] == [False, True, True]
    assert [each.weapon.stuck for each in (basic, standard, everything)] == [False, False, True]
    assert all(TITLE.tables.defaults[key] == on for key, on in TITLE.presets[1].options.items())
    with pytest.raises(BadInput, match="Did you mean 'basic'"):
        read_house_rules(TITLE, "basik")
