import pytest

from tests.engine.toys import CONCEDE, DASH, REST, WALK, HandOver, Meeting, log, play, reopen, start
from wartable import BadInput, IllegalAnswer
from wartable.engine.dice import OutOfDice
from wartable.engine.replay import verify


def refused(game, seat, command):
    before = game.dumps()
    with pytest.raises(IllegalAnswer) as refusal:
        game.submit(seat, command)
    assert game.dumps() == before
    return refusal.value


@pytest.mark.rule("common.answer.legal")
@pytest.mark.parametrize("command", [{"command": "win"}, {"command": "consent"}, {"command": []}])
def test_an_unknown_command_is_refused(command):
    assert refused(start(), 0, command).rule == "common.answer.legal"


def test_a_barred_answer_is_refused_with_its_own_rule():
    refusal = refused(start(), 0, {"action": "fly"})
    assert refusal.rule == "toy.race.style"
    assert "cannot fly" in refusal.message
    assert "'walk' or 'dash'" in refusal.message


@pytest.mark.rule("common.answer.legal")
def test_a_move_that_fails_halfway_changes_nothing():
    game = start(faces=[6])
    before = game.dumps()
    with pytest.raises(OutOfDice):
        game.answer(DASH)
    assert game.dumps() == before
    assert play(game, WALK).battlefield.distance == {0: 1, 1: 0}


def test_steps_that_go_round_in_a_circle_fail_and_change_nothing(monkeypatch):
    game = play(start(), WALK)
    before = game.dumps()
    monkeypatch.setattr(HandOver, "apply", lambda step, race: (step,))
    with pytest.raises(RuntimeError, match="HandOver"):
        game.answer(REST)
    assert game.dumps() == before


@pytest.mark.rule("common.answer.in-turn")
@pytest.mark.parametrize("seat", [1, 2, -1, "0"])
def test_only_the_seat_that_is_asked_may_answer(seat):
    assert refused(start(), seat, WALK).rule == "common.answer.in-turn"


@pytest.mark.rule("common.answer.over")
@pytest.mark.parametrize("command", [WALK, CONCEDE, {"command": "undo"}])
def test_a_finished_game_takes_nothing_more(command):
    game = play(start(faces=[6, 4]), DASH)
    assert (game.over, game.winners, game.decision) == (True, [0], None)
    assert refused(game, 0, command).rule == "common.answer.over"


@pytest.mark.rule("common.concede.any-time")
def test_a_player_concedes_out_of_turn_and_the_rest_play_on():
    game = start(players=["human"] * 3)
    game.submit(1, CONCEDE)
    assert refused(game, 1, CONCEDE).rule == "common.concede.any-time"
    assert play(game, WALK, REST).decision.seat == 2
    game.submit(2, CONCEDE)
    assert game.winners == [0]
    assert ("Seat 1 concedes.", False) in log(game)


@pytest.mark.rule("common.clock.expiry")
def test_an_expiry_is_part_of_the_record():
    game = play(start(), WALK)
    assert game.time_limit() == 60
    game.submit(0, {"command": "expire"})
    assert reopen(game).time_limit() is None
    assert refused(game, 0, {"command": "expire"}).rule == "common.clock.expiry"


def test_a_game_without_a_record_plays_but_cannot_be_saved():
    game = play(start(record=False), WALK, REST)
    assert game.view(0)["battlefield"]["distance"] == {"0": 1, "1": 0}
    with pytest.raises(BadInput, match="record=False"):
        game.dumps()


def test_inner_battlefields_share_the_dice_and_the_record():
    game = play(start(Meeting, faces=[6, 5, 6, 4]), DASH)
    assert (game.over, game.battlefield.results) == (False, (0,))
    play(game, WALK)
    twin = game.copy()
    assert reopen(game).decision == game.decision
    play(game, REST, DASH)
    assert game.winners == [1]
    assert [text for text, _ in log(game)] == [
        "Seat 0 goes 11.",
        "Seat 0 goes 1.",
        "Seat 1 goes 10.",
    ]
    assert twin.battlefield.heats["current"].distance == {0: 1, 1: 0}


def test_a_game_of_inner_battlefields_verifies():
    game = start(Meeting)
    while not game.over:
        game.answer(game.decision.candidates[-1])
    verify(game.ruleset, game.record)
    assert reopen(game).winners == game.winners
