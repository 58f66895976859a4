import json

import pytest

from tests.engine.toys import DASH, REST, UNDO, Auction, log, play, reopen, start
from wartable import BadInput, IllegalAnswer
from wartable.engine.record import parse_record
from wartable.engine.replay import verify
from wartable.engine.setup import Luck
from wartable.engine.watching import battlefields


def bid(coins):
    return {"action": "bid", "coins": coins}


@pytest.mark.rule("common.answer.in-turn")
def test_sealed_answers_come_in_any_order_and_do_not_make_each_other_stale():
    game = start(Auction, forces=[5, 9])
    assert [decision.seat for decision in game.pending] == [0, 1]
    game.submit(1, bid(4))
    game = reopen(game)
    assert (game.revision(0), game.revision(1)) == (0, 1)
    assert game.battlefield.purses == {0: 5, 1: 9}
    with pytest.raises(IllegalAnswer, match="waiting for Seat 0"):
        game.submit(1, bid(3))
    game.submit(0, bid(2))
    assert (game.revision(0), game.revision(1)) == (2, 2)
    assert game.battlefield.purses == {0: 3, 1: 5}


@pytest.mark.parametrize("viewer", [0, None])
def test_games_that_differ_only_in_a_secret_look_the_same(viewer):
    def seen(purse, coins):
        game, glimpses = start(Auction, forces=[5, purse]), []
        for seat, answer in ((1, bid(coins)), (0, bid(1))):
            game.submit(seat, answer)
            known = game.known_to(viewer, seed=1)
            glimpses += [game.view(viewer), game.dumps_for(viewer), known.view(1), known.setup]
        return glimpses

    assert seen(9, 4) == seen(7, 6)


def test_an_event_reaches_only_its_audience():
    game = play(start(Auction, forces=[5, 9]), bid(1), bid(2))
    assert (log(game, 0), log(game, 1)) == (
        [("You have 4 left.", False)],
        [("You have 7 left.", False)],
    )
    assert log(game, None) == []


def test_a_question_is_asked_even_when_a_secret_leaves_one_answer():
    game = play(start(Auction, forces=[5, 9]), bid(5), bid(0))
    assert game.decision.candidates == [{"action": "keep"}]


@pytest.mark.rule("common.undo.free")
def test_a_reveal_ends_free_undo():
    game = play(start(Auction, forces=[5, 9]), bid(1), bid(2), {"action": "show"})
    game.submit(0, UNDO)
    assert game.proposal.waiting == (1,)


def test_a_download_with_secrets_can_only_be_watched():
    game = play(start(Auction, forces=[5, 9]), bid(1), bid(2))
    download = game.dumps_for(0)
    with pytest.raises(BadInput, match="only be watched"):
        reopen(game, download)
    watched = battlefields(game.ruleset, parse_record(download), 0)
    assert [field.purses for field in watched] == [{0: 5, 1: None}] * 2 + [{0: 4, 1: None}]


def test_a_download_lacks_the_seed_but_plays_on_and_verifies():
    game = play(start(luck=Luck("secret", "hush")), DASH)
    assert "hush" in game.dumps()
    assert "hush" not in game.dumps_for(0) + json.dumps(game.view(0)) + repr(game.known_to(0).setup)
    resumed = reopen(game, game.dumps_for(0))
    assert resumed.view(0) == game.view(0)
    verify(game.ruleset, play(resumed, REST, DASH).record)


def test_what_a_seat_knows_does_not_foretell_the_dice():
    def dash(seed, fresh):
        known = start(luck=Luck("secret", seed)).known_to(0, seed=fresh)
        return play(known, DASH).battlefield.distance[0]

    rolls = [dash("one", fresh) for fresh in range(20)]
    assert rolls == [dash("another", fresh) for fresh in range(20)]
    assert len(set(rolls)) > 1
