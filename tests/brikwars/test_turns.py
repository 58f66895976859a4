"""Turns, the three turn orders, and the end of a battle (§ 1.2)."""

import pytest

from tests.brikwars.kit import (
    END,
    NEXT,
    alter,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    script,
    state,
    volley,
)
from wartable.games.brikwars.pieces import Mark

PHASES = {"brikwars.turn.phases": True}
ALTERNATE = {"brikwars.turn.simultaneous": True}
CONCEDE = {"command": "concede"}
MISS, KILL = [2], [3, 6]
"""The dice of a Revolver."""
IDLE = fig(1, 30)
"""It keeps open a turn that would end by itself, once nobody else can act."""


def gunner(x, y):
    return fig(x, y, "revolver")


def unarmed_enemies():
    return [fig(12, 5), fig(12, 9)]


def shoot(unit="A1", target="B1"):
    return attack(unit, "revolver", target)


def seats_after(game, *answers):
    return [play(game, answer).decision.seat for answer in answers]


@pytest.mark.rule("brikwars.turn.round")
def test_the_order_is_rolled_once_with_ties_rolled_again():
    game = battle([fig(2, 2)], [fig(20, 2)], [fig(40, 2)], order=[], dice=[4, 2, 4, 1, 5])
    assert game.decision.seat == 2
    assert seats_after(game, END, END, END, END) == [0, 1, 2, 0]
    assert game.round == 2


@pytest.mark.rule("brikwars.turn.round")
def test_a_defeated_player_is_skipped():
    game = battle([gunner(5, 5), IDLE], [fig(9, 5)], [fig(40, 5)], dice=KILL)
    assert seats_after(game, shoot(), END, END) == [0, 2, 0]


@pytest.mark.rule("brikwars.turn.activation")
def test_a_unit_moves_in_legs_between_other_units_but_not_after_attacking():
    game = battle([gunner(5, 5), gunner(5, 9)], unarmed_enemies(), dice=MISS)
    play(game, move("A1", 6, 5), move("A2", 6, 9), move("A1", 7, 5), shoot())
    assert refusal(game, move("A1", 8, 5)) == "brikwars.turn.activation"
    assert refusal(game, move("B1", 13, 5)) == "brikwars.turn.activation"
    play(game, END, END, move("A1", 2, 5))


@pytest.mark.rule("brikwars.turn.activation")
def test_a_unit_takes_thirty_orders_at_most():
    turn = order("A1", "face", facing=10)
    game = play(battle([fig(5, 5), fig(5, 9)]), *[turn] * 30)
    assert refusal(game, turn) == "brikwars.turn.activation"


@pytest.mark.rule("brikwars.general.unit")
def test_a_corpse_is_an_object_and_takes_no_orders():
    game = play(battle([gunner(5, 5), IDLE], unarmed_enemies(), dice=KILL), shoot(), END)
    assert "B1" in game.battlefield.things
    assert {each["unit"] for each in game.decision.candidates if "unit" in each} == {"B2"}


@pytest.mark.rule("brikwars.turn.upkeep")
def test_recurring_effects_come_in_order_and_in_their_own_units_turn():
    marks = Mark("strength-potion", turns=1), Mark("bleeding"), Mark("burning", amount=1)
    game = alter(battle([fig(5, 5)], dice=[2, 3]), "B1", marks=marks, stun=1)

    def cited():
        return [event.rule for event in game.record.moves[-1].events]

    opening = play(game, END) and cited()
    assert opening.index("brikwars.fire.burning") < opening.index("brikwars.damage.bleeding")
    closing = play(script(game, 1), END) and cited()
    assert closing[:2] == ["brikwars.damage.stun-recovery", "brikwars.equipment.potions"]
    assert "brikwars.fire.burning" not in closing


@pytest.mark.rule("brikwars.turn.phases")
def test_with_phases_all_movement_comes_before_all_attacks():
    game = battle([gunner(5, 5), gunner(5, 9)], unarmed_enemies(), rules=PHASES, dice=MISS)
    assert refusal(game, shoot()) == "brikwars.turn.phases"
    assert seats_after(game, move("A1", 6, 5), END, shoot()) == [0, 0, 0]
    assert refusal(game, move("A2", 6, 9)) == "brikwars.turn.phases"
    assert seats_after(game, END) == [1]


@pytest.mark.rule("brikwars.turn.simultaneous")
def test_players_alternate_one_unit_at_a_time_and_roll_for_order_each_round():
    red = [fig(5, 5), fig(5, 9), fig(5, 13)]
    game = play(battle(red, unarmed_enemies(), rules=ALTERNATE, dice=[2, 5]), move("A1", 6, 5))
    assert refusal(game, move("A2", 6, 9)) == "brikwars.turn.simultaneous"
    assert seats_after(game, NEXT, move("B1", 13, 5), NEXT) == [1, 1, 0]
    assert refusal(game, move("A1", 7, 5)) == "brikwars.turn.simultaneous"
    # Blue's pass is final, so Red goes on alone.
    assert seats_after(game, move("A2", 6, 9), NEXT, END, move("A3", 6, 13)) == [0, 1, 0, 0]
    play(game, END)
    assert (game.round, game.decision.seat) == (2, 1)


@pytest.mark.rule("brikwars.turn.simultaneous")
def test_a_combined_attack_is_one_go_and_phases_alternate_too():
    red = [gunner(5, 5), gunner(5, 7), gunner(5, 9)]
    blue = [fig(12, 5, "revolver", facing=0), fig(12, 9)]
    game = battle(red, blue, rules=ALTERNATE | PHASES, dice=MISS * 2)
    assert seats_after(game, move("A1", 6, 5), NEXT, END, END) == [0, 1, 0, 0]
    assert seats_after(game, volley("B1", "A1", "A2")) == [1]


@pytest.mark.rule("brikwars.victory.last-team", "brikwars.setup.players")
def test_the_last_team_wins_together_and_an_unconscious_unit_keeps_one_alive():
    armies = [gunner(5, 5), gunner(5, 9)], unarmed_enemies(), [fig(40, 5)]
    game = alter(battle(*armies, teams=[1, 2, 1], dice=KILL * 2), "B2", stun=2)
    assert not play(game, shoot()).over
    assert play(game, shoot("A2", "B2")).winners == [0, 2]


@pytest.mark.rule("brikwars.victory.last-team")
def test_it_is_a_draw_if_nobody_is_left():
    game = battle([fig(5, 5, "siege pistol")], [fig(7, 5)], dice=[4, 7, 7])
    play(game, attack("A1", "siege-pistol", "B1"))
    assert (game.over, game.winners) == (True, [])


@pytest.mark.rule("brikwars.victory.surrender")
def test_a_player_surrenders_at_any_time_and_allies_play_on():
    game = battle([fig(5, 5)], [fig(20, 5)], [fig(40, 5)], teams=[1, 2, 2])
    game.submit(1, CONCEDE)
    assert (list(game.battlefield.units), game.over) == (["A1", "C1"], False)
    assert seats_after(game, END) == [2]
    game.submit(0, CONCEDE)
    assert game.winners == [2]


@pytest.mark.rule("brikwars.victory.time-limit")
@pytest.mark.parametrize(
    ("gear", "winners"), [("knife", [0]), ("impact pistol", []), ("shotgun", [1])]
)
def test_at_the_round_limit_the_most_surviving_points_win(gear, winners):
    game = battle([gunner(5, 5)], [fig(40, 5, gear)], rules={"brikwars.victory.time-limit": 2})
    assert not play(game, END, END, END).over
    assert (play(game, END).over, game.winners) == (True, winners)


@pytest.mark.rule("brikwars.action.long")
def test_a_long_action_needs_all_of_a_units_move_and_leaves_its_attack():
    red = [fig(5, 5, "crossbow", "quiver"), IDLE]
    shot, reload = attack("A1", "crossbow", "B1"), order("A1", "reload")
    game = play(battle(red, unarmed_enemies(), dice=[1, 1]), shot, END, END)
    moved = play(game.copy(), move("A1", 5, 6))
    assert refusal(moved, reload) == "brikwars.action.long"
    assert refusal(play(game, reload), move("A1", 5, 6)) == "brikwars.action.long"
    assert (len(rolls(play(game, shot))), state(game, "B1")) == (2, "fine")
