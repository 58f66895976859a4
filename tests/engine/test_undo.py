import pytest

from tests.engine.toys import (
    AGREE,
    CONCEDE,
    DASH,
    REFUSE,
    REST,
    UNDO,
    WALK,
    log,
    play,
    reopen,
    start,
)
from wartable import IllegalAnswer
from wartable.engine.replay import verify


@pytest.mark.rule("common.undo.free")
def test_answers_come_back_one_by_one_without_a_trace_even_across_a_turn():
    game = play(start(), WALK, REST)
    game.submit(0, UNDO)
    assert game.decision.actions[0].name == "rest"
    game.submit(0, UNDO)
    assert game.battlefield.distance == {0: 0, 1: 0}
    assert (game.proposal, log(game), game.record.decisions) == (None, [], 0)


@pytest.mark.rule("common.undo.free")
@pytest.mark.parametrize("answers", [[DASH], [WALK, REST, WALK]], ids=["roll", "other's answer"])
def test_an_undo_is_not_free_after(answers):
    game = play(start(faces=[3]), *answers)
    distance = dict(game.battlefield.distance)
    game.submit(0, UNDO)
    assert game.proposal.waiting == (1,)
    assert game.battlefield.distance == distance


@pytest.mark.rule("common.undo.consent")
def test_an_undone_roll_stays_in_the_log_and_is_not_rolled_again():
    game = play(start(faces=[3, 5]), DASH)
    game.submit(0, UNDO)
    game.submit(1, AGREE)
    assert game.battlefield.distance[0] == 0
    assert log(play(game, DASH)) == [
        ("Seat 0 goes 3.", True),
        ("Seat 0 asks to take back their last answer.", False),
        ("Seat 0 takes back their last answer and all since.", False),
        ("Seat 0 goes 5.", False),
    ]


@pytest.mark.rule("common.undo.consent")
def test_seeded_dice_do_not_rewind_even_through_a_save():
    straight = play(start(), DASH, REST, DASH).battlefield.distance
    assert straight[0] != straight[1]
    game = play(start(players=["human", "greedy"]), DASH)
    game.submit(0, UNDO)
    game = play(reopen(game), DASH)
    assert game.battlefield.distance[0] == straight[1]
    verify(game.ruleset, game.record)


def test_a_revision_is_never_used_twice():
    game = start()
    revisions = [game.revision(0)]
    for command in (WALK, UNDO, WALK, UNDO):
        game.submit(0, command)
        revisions.append(reopen(game).revision(0))
    assert revisions == [0, 1, 2, 3, 4]


@pytest.mark.rule("common.undo.limits")
def test_what_cannot_be_undone():
    game = start(players=["human"] * 3)
    with pytest.raises(IllegalAnswer, match="no answer to take back"):
        game.submit(0, UNDO)
    play(game, WALK).submit(2, CONCEDE)
    with pytest.raises(IllegalAnswer, match="concession"):
        game.submit(0, UNDO)


@pytest.mark.rule("common.proposal.consent")
def test_every_other_person_must_agree_and_bots_need_not():
    game = play(start(players=["human", "human", "greedy", "human"], faces=[3]), DASH)
    game.submit(0, UNDO)
    for seat, command in ((0, AGREE), (2, AGREE), (0, UNDO)):
        with pytest.raises(IllegalAnswer) as refusal:
            game.submit(seat, command)
        assert refusal.value.rule == "common.proposal.consent"
    game.submit(3, AGREE)
    assert (game.proposal.waiting, game.battlefield.distance[0]) == ((1,), 3)
    game = reopen(game)
    game.submit(1, AGREE)
    assert (game.proposal, game.battlefield.distance[0]) == (None, 0)


@pytest.mark.rule("common.proposal.consent")
@pytest.mark.parametrize(("seat", "command"), [(1, REFUSE), (0, REFUSE), (0, REST)])
def test_a_proposal_ends_if_refused_withdrawn_or_played_past(seat, command):
    game = play(start(faces=[3]), DASH)
    game.submit(0, UNDO)
    game.submit(seat, command)
    assert (game.proposal, game.battlefield.distance[0]) == (None, 3)
