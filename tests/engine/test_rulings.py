import pytest

from tests.engine.toys import AGREE, DASH, REST, WALK, log, play, reopen, start
from wartable import IllegalAnswer

pytestmark = pytest.mark.rule("common.ruling.agreed")


def propose(note="It fell over.", **ruling):
    return {"command": "propose", "ruling": ruling, "note": note}


def test_a_ruling_takes_effect_once_agreed_and_is_logged_with_its_note():
    game = start()
    game.submit(1, propose(action="carry", to=7))
    assert game.battlefield.distance[0] == 0
    game.submit(0, AGREE)
    assert reopen(game).battlefield.distance[0] == 7
    assert log(game)[-1] == ("By agreement: Carry seat 0 (To: 7). “It fell over.”", False)


def test_a_ruling_waits_for_the_action_to_end_even_through_a_save():
    game = play(start(players=["human", "greedy"]), WALK)
    game.submit(0, propose(action="carry", to=7))
    assert game.battlefield.distance[0] == 1
    game = play(reopen(game), REST)
    assert reopen(game).battlefield.distance[0] == 7


def test_a_ruling_that_no_longer_fits_lapses():
    game = play(start(players=["human", "greedy"], faces=[3]), DASH)
    game.submit(0, propose(action="carry", to=8))
    game.submit(0, propose(action="carry", to=4))
    play(game, REST)
    assert game.battlefield.distance[0] == 8
    assert "lapses" in log(game)[-1][0]


def test_the_players_can_call_a_roll():
    game = start(players=["human", "greedy"], faces=[2, 9])
    game.submit(0, propose(action="roll", dice=2, sides=10))
    assert log(game)[-1] == ("2d10 rolled 2 and 9: total 11.", False)
    assert game.decision.actions[0].name == "walk"


@pytest.mark.parametrize(
    "command",
    [
        propose(action="carry", to=10),
        propose(" ", action="carry", to=1),
        propose("x" * 201, action="carry", to=1),
    ],
)
def test_a_ruling_must_be_on_offer_and_have_a_short_note(command):
    game = start()
    with pytest.raises(IllegalAnswer):
        game.submit(0, command)
    assert game.proposal is None
