"""Mutiny and withdrawal (§ 8.3)."""

from random import Random

import pytest

import wartable
from tests.brikwars.army_kit import kill
from tests.brikwars.kit import (
    END,
    alter,
    asked,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    script,
    unit,
    unrolled,
)
from wartable.games.brikwars import TITLE

MUTINEERS = "brikwars.pirate.mutineers"
HOME = {"brikwars.pirate.aboard": False}
CAPTAIN = fig(5, 5, "saber", type="captain")
CREW = [fig(10, 3 + 2 * n, "revolver", type="matey") for n in range(6)]
"""A2 to A7. The Cap'n rolls 1d10+4, so he needs a 3 to quiet them."""
FOE = [fig(20, 9)]
REVOLT = (1, 2)


def crew(*more, dice=REVOLT, rules=None, others=(FOE,), **start):
    return battle([CAPTAIN, *CREW, *more], *others, dice=dice, rules=HOME | (rules or {}), **start)


def labels(game):
    return [label for label, _ in rolls(game)]


def seats(game, *names):
    field = game.battlefield
    return [(field.units.get(name) or field.things[name]).seat for name in names]


@pytest.mark.rule("brikwars.pirate.mutiny")
def test_one_die_is_rolled_in_each_of_the_pirates_turns():
    game = play(crew(dice=(2, 6)), move("A2", 11, 3), END)
    assert (rolls(game), asked(game)) == ([("mutiny", (6,))], (1, "orders"))
    assert (labels(play(game, END)), asked(game)) == (["mutiny"] * 2, (0, "orders"))


@pytest.mark.rule("brikwars.pirate.control-roll")
@pytest.mark.parametrize(("face", "leader"), [(2, 1), (3, 0)])
def test_the_total_must_be_above_the_number_of_mutineers(face, leader):
    game = crew(dice=(1, face))
    assert (game.decision.seat, seats(game, "A1", "A2", "A7")) == (leader, [0, leader, leader])


@pytest.mark.rule("brikwars.pirate.control-roll")
def test_officers_add_their_rolls_and_ones_are_no_failure():
    game = crew(fig(5, 8, type="first mate"), fig(5, 11, type="doc"), dice=(1, 1, 1))
    assert rolls(game) == [("mutiny", (6,)), *[("Control Roll", (10,))] * 2]
    assert game.decision.seat == 0


@pytest.mark.rule("brikwars.pirate.control-roll")
def test_the_unconscious_count_for_neither_side():
    game = play(crew(fig(5, 8, type="first mate"), dice=(6, 1, 2)), END)
    play(alter(alter(game, "A7", stun=2), "A8", stun=2), END)
    assert (labels(game).count("Control Roll"), game.decision.seat) == (1, 0)


@pytest.mark.rule("brikwars.pirate.mutineers")
@pytest.mark.parametrize("phases", [False, True])
def test_an_enemy_moves_the_mutineers_first_in_the_pirates_turn(phases):
    game = crew(fig(5, 11, type="doc"), rules={"brikwars.turn.phases": phases})
    endings = [END] * (1 + phases)
    assert refusal(game, move("B1", 21, 9)) == MUTINEERS
    play(game, move("A2", 12, 3), *endings)
    assert asked(game) == (0, "orders")
    assert refusal(game, move("A3", 11, 5))
    play(game, move("A8", 4, 11), *endings)
    assert asked(game) == (1, "orders")
    assert refusal(game, move("A3", 11, 5)) == MUTINEERS
    assert game.battlefield.activation("A2").travelled == 2
    play(game, move("B1", 21, 9))


@pytest.mark.rule("brikwars.pirate.mutineers")
def test_mutineers_go_first_when_units_alternate():
    game = crew(dice=(1, 2), rules={"brikwars.turn.simultaneous": True})
    play(game, move("A2", 12, 3), END)
    assert (asked(game), game.battlefield.acting) == ((0, "orders"), (0, 1))


@pytest.mark.rule("brikwars.pirate.mutineers")
def test_the_next_enemy_leads_them_against_loyal_pirates_only():
    game = crew(others=([fig(40, 30)], [fig(40, 5)], [fig(14, 5)]), teams=[0, 0, 1, 2])
    assert asked(game) == (2, "orders")
    for target in ("D1", "A2"):
        assert refusal(game, attack("A3", "revolver", target)) == MUTINEERS
    assert game.preview(attack("A3", "revolver", "A1"))


@pytest.mark.rule("brikwars.pirate.mutiny", "brikwars.pirate.mutineers")
def test_a_turn_that_begins_in_mutiny_has_only_the_control_roll():
    game = play(script(crew(), 2), END, END, END)
    assert (labels(game), game.decision.seat) == (["mutiny", *["Control Roll"] * 2], 1)
    play(script(game, 3), END, END, END, move("A2", 12, 3))
    assert (seats(game, "A2", "A7"), unrolled(game)) == ([0, 0], [])


@pytest.mark.rule("brikwars.pirate.mutineers")
def test_they_take_every_vehicle_that_no_loyal_pirate_drives():
    def car(y, *aboard):
        carries = [{"type": each} for each in aboard]
        return {"at": [5, y], "facing": None, "entry": {"type": "ground", "carries": carries}}

    game = crew(car(18, "matey"), car(22), car(26, "doc"))
    assert seats(game, "AV1", "AV2", "AV3") == [1, 1, 0]
    play(script(game, 9), order("A8", "drive", speed=3), END, END, END)
    assert game.battlefield.place("AV1") == (8, 18)
    assert seats(game, "AV1", "AV2", "AV3") == [0, 0, 0]


@pytest.mark.rule("brikwars.pirate.mutineers")
def test_a_mutiny_survives_a_save_and_its_leader_conceding():
    game = crew(others=(FOE, [fig(40, 30)]))
    assert wartable.loads(game.dumps()).view(1) == game.view(1)
    game.submit(1, {"command": "concede"})
    play(script(game, 2), END, END)
    assert (asked(game), seats(game, "A2")) == ((2, "orders"), [2])


@pytest.mark.rule("brikwars.pirate.mutineers")
def test_greedy_leads_them_against_the_captain():
    game = crew(fig(5, 8, type="doc"))
    while "target" not in (answer := TITLE.heuristic(game, 1, Random(0))):
        play(game, answer)
    assert answer["target"] == "A1"


@pytest.mark.rule("brikwars.pirate.withdraw")
def test_they_leave_at_the_end_of_the_turn_in_which_the_last_captain_dies():
    game = play(kill(crew(fig(5, 8, type="captain"), dice=(6,)), "A1"), END)
    assert not kill(game, "A8").over
    assert unit(game, "A2")
    assert (play(game, END).winners, list(game.battlefield.units)) == ([1], ["B1"])


@pytest.mark.rule("brikwars.pirate.withdraw")
def test_mutineers_leave_too_and_an_ally_fights_on():
    car = {"at": [5, 20], "facing": None, "entry": {"type": "ground"}}
    game = play(kill(crew(car, others=(FOE, [fig(40, 30)]), teams=[0, 1, 0]), "A1"), END, END)
    assert (list(game.battlefield.units), game.over) == (["B1", "C1"], False)
    assert not game.battlefield.has("AV1")
