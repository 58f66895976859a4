import pytest

import wartable
from tests.sirius.table import (
    HOLD,
    LOCK_BOTH,
    NOTHING,
    STAY,
    asked,
    fire,
    lock,
    play,
    position,
    quarter_turn,
    start,
    written,
)
from wartable.games.sirius import TITLE
from wartable.games.sirius.geometry import HEADINGS, LOCATIONS


@pytest.mark.rule("sirius.setup.players")
def test_two_players_have_one_like_ship_each():
    emerald, ruby = start(None, dice=(6, 6, 1, 1)).battlefield.ships.values()
    assert (emerald.power, emerald.heading) == (ruby.power, ruby.heading)
    with pytest.raises(wartable.BadInput, match="for 2 players, not 3"):
        wartable.new("sirius", seats=["human"] * 3)


@pytest.mark.rule("sirius.setup.power", "sirius.notation.fields")
def test_ships_start_at_full_power():
    assert written(start(None, dice=(6, 6, 1, 1))) == "square 6666 6666 0"


@pytest.mark.rule("sirius.setup.priority")
@pytest.mark.parametrize(
    ("dice", "first"),
    [
        ((4, 4, 6, 1), 0),
        ((6, 1, 4, 4), 1),
        ((3, 4, 6, 1, 1, 1, 1, 2), 1),
        ((3, 3, 5, 1, 2, 2, 1, 3, 1, 2, 1, 1), 0),
    ],
)
def test_the_higher_total_moves_first_and_ties_roll_again(dice, first):
    assert asked(start(None, dice=dice)) == (first, "maneuver")


@pytest.mark.rule("sirius.setup.placement")
@pytest.mark.parametrize("dice", [(6, 6, 1, 1), (1, 1, 6, 6)])
def test_the_first_player_starts_to_the_west_with_both_bows_north(dice):
    duel = start(None, dice=dice).battlefield
    assert LOCATIONS[duel.location_of(duel.mover)] == "west"
    assert [HEADINGS[ship.heading] for ship in duel.ships.values()] == ["north", "north"]


@pytest.mark.rule("sirius.turn.steps")
def test_a_turn_is_maneuver_lock_reaction_fire():
    game, order = start("corner 6666 6666 0", dice=(1,)), []
    for answer in (STAY, lock("a"), NOTHING, fire(1)):
        order.append(asked(game))
        game.answer(answer)
    assert order == [(0, "maneuver"), (0, "lock"), (1, "reaction"), (0, "fire")]


@pytest.mark.rule("sirius.turn.alternate", "sirius.end.no-turn-limit")
def test_turns_alternate_for_as_long_as_anyone_shoots():
    game = start(None, dice=(1, 1, 6, 6, *[1] * 300))
    for turn in range(300):
        assert asked(game) == ((turn + 1) % 2, "maneuver")
        assert game.battlefield.round_number() == turn // 2 + 1
        play(game, STAY, NOTHING, fire(1))
    assert not game.over


@pytest.mark.rule("sirius.turn.carry-over")
def test_all_but_the_locks_carries_over():
    answers = (position("north-east"), LOCK_BOTH, quarter_turn("clockwise", "stern"), HOLD)
    game = start("square 1234 5643 0", *answers)
    assert written(game) == "corner 3563 1234 1"
    assert game.battlefield.locks == ()


@pytest.mark.parametrize("scenario", [*TITLE.scenario_ids, "random"])
def test_seats_are_named_for_their_colours(scenario):
    assert [seat.name for seat in wartable.new("sirius", scenario).setup.seats] == [
        "Emerald",
        "Ruby",
    ]


def test_the_first_game_has_advice_for_every_decision_and_starts_with_the_learner():
    assert set(TITLE.scenarios["first-game"].guide) == {
        "maneuver",
        "lock",
        "reaction",
        "fire",
        "repair",
    }
    assert asked(wartable.new("sirius", "first-game")) == (0, "maneuver")


@pytest.mark.parametrize(
    ("stored", "damaged"),
    [("[3,4,1,2]", "[3,4,1,70]"), ('"location":0', '"location":8'), ('"mover":0', '"mover":2')],
)
def test_a_record_with_an_impossible_figure_is_refused(stored, damaged):
    text = start("square 1234 5600 0").dumps()
    assert stored in text
    with pytest.raises(wartable.BadInput):
        wartable.loads(text.replace(stored, damaged))
