"""A Mercenary contract (§ 8.2): entering, being judged, and Ditching."""

from random import Random

import pytest

import wartable
from tests.brikwars.armies import army, deployed, mustered, trooper
from tests.brikwars.army_kit import bears, kill, put
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    NORTH,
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
)
from tests.brikwars.merc_kit import BOSS, FUNDS, agree, group, hired, merc, rounds, sign
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.victory import surviving_points

DITCH = "brikwars.merc.ditch"
WAIT, ACCEPT, REFUSE = {"action": "wait"}, {"action": "accept"}, {"action": "refuse"}
RESERVE = fig(47, 35, facing=NORTH)


def foes(*places):
    return [*[fig(x, y, facing=NORTH) for x, y in places], RESERVE]


def enter(x, y):
    return {"action": "enter", "at": [x, y]}


def waiting(edge="north", *more):
    return hired([merc(5, 5), merc(5, 7), *more], terms=sign(edge=edge))


@pytest.mark.rule("brikwars.merc.entry")
@pytest.mark.parametrize(
    ("edge", "at"),
    [("north", (20, 0)), ("south", (20, 36)), ("west", (0, 20)), ("east", (48, 20))],
)
def test_the_whole_group_comes_on_from_the_edge_that_was_named(edge, at):
    game = waiting(edge)
    assert (list(game.battlefield.units), asked(game)) == (["A3", "B1"], (0, "reserves"))
    assert refusal(game, enter(24, 18))
    play(game, enter(*at))
    for name in ("A1", "A2"):
        assert unit(game, name).at == pytest.approx(at, abs=2)
        assert game.battlefield.move_left(name) == 6


@pytest.mark.rule("brikwars.merc.entry")
def test_a_gunner_whose_cannon_was_destroyed_while_it_waited_comes_on_without_one():
    game = play(waiting("north", merc(5, 9, "cannon")), WAIT)
    (cannon,) = [name for name, it in game.battlefield.things.items() if it.kind == "cannon"]
    play(kill(game, cannon), END, END, enter(20, 0))
    assert not bears(game, "A3", "gunner")
    assert rounds(game, 1).round == 3


@pytest.mark.rule("brikwars.merc.entry")
def test_the_objective_changes_only_until_they_enter():
    change = {"action": "renegotiate", "task": "defend", "at": [30, 5]}
    game = play(waiting(), change, WAIT, END, END, enter(30, 0))
    assert (group(game).task, group(game).at) == ("defend", (30, 5))
    assert refusal(rounds(game, 1), change)


@pytest.mark.rule("brikwars.merc.entry", "brikwars.merc.progress")
def test_their_six_turns_count_from_their_entry():
    game = play(waiting(), WAIT, END, END, WAIT, END, END, enter(40, 0))
    assert group(rounds(game, 4)).status == "hired"
    assert (group(rounds(game, 1)).status, game.round) == ("ditched", 8)


@pytest.mark.rule("brikwars.merc.entry")
def test_they_bring_their_vehicle_after_a_save():
    crew = [{"type": "mercenary", "spec": {"group": "Blitz"}}]
    game = waiting(
        "west", {"at": [9, 9], "facing": 0, "entry": {"type": "ground", "carries": crew}}
    )
    assert not game.battlefield.has("AV1")
    game = play(wartable.loads(play(game, WAIT, END, END).dumps()), enter(0, 20))
    assert game.battlefield.carrier("A3") == "AV1"
    x, y = game.battlefield.place("AV1")
    assert play(game, order("A3", "drive", speed=3)).battlefield.place("AV1") == (x + 3, y)


@pytest.mark.rule("brikwars.merc.entry", "brikwars.merc.own-team")
def test_the_last_of_an_army_cannot_keep_waiting():
    game = play(kill(play(waiting(), WAIT, END), "A3"), END)
    assert (game.over, asked(game)) == (False, (0, "reserves"))
    assert refusal(game, WAIT)


@pytest.mark.rule("brikwars.merc.progress", "brikwars.merc.objective")
@pytest.mark.parametrize("task", ["take", "defend"])
@pytest.mark.parametrize(("x", "status"), [(16.5, "stayed"), (16.6, "ditched")])
def test_as_the_sixth_turn_starts_a_member_must_be_in_the_area(task, x, status):
    game = rounds(hired([merc(x, 10)], terms=sign(task)), 4)
    assert group(play(game, END)).status == "hired"
    assert (group(play(game, END)).status, rolls(game)) == (status, [])


@pytest.mark.rule("brikwars.merc.progress")
@pytest.mark.parametrize(("dead", "status"), [(2, "hired"), (3, "stayed")])
def test_over_half_of_the_defenders_must_be_gone(dead, status):
    game = hired([merc(6, 10)], foes((12, 7), (12, 9), (12, 11), (12, 13)), dice=[3])
    kill(game, *["B1", "B2", "B3"][:dead])
    assert group(rounds(game, 5)).status == status


@pytest.mark.rule("brikwars.merc.progress", "brikwars.merc.objective")
def test_a_target_is_destroyed_from_anywhere_and_takes_its_area_with_it():
    def hunt():
        return hired([merc(10, 10)], foes((30, 10)), terms=sign("destroy", target="B1"), dice=[3])

    assert group(rounds(kill(hunt(), "B1"), 5)).status == "stayed"
    assert group(rounds(hunt(), 5)).status == "ditched"
    assert group(rounds(put(hunt(), "B1", 15, 10), 5)).status == "hired"


@pytest.mark.rule("brikwars.merc.unclear")
@pytest.mark.parametrize(
    ("faces", "status"),
    [((1,), "ditched"), ((6,), "stayed"), ((2, 5), "hired"), ((5, 2, 6), "stayed")],
)
def test_unclear_progress_is_rolled_for_each_turn(faces, status):
    game = rounds(hired([merc(8, 10)], foes((12, 10)), dice=faces), 4 + len(faces))
    assert (group(game).status, [dice for _, dice in rolls(game)]) == (status, [(6,)] * len(faces))


def staying(*dead):
    game = rounds(hired([merc(10, 8 + 2 * n) for n in range(4)]), 5)
    return kill(game, *dead)


@pytest.mark.rule("brikwars.merc.tide")
def test_over_half_dead_and_alone_they_ditch_on_a_one():
    game = script(staying("A2", "A3", "A4"), 2, 1)
    assert group(rounds(game, 1)).status == "stayed"
    assert group(rounds(game, 1)).status == "ditched"


@pytest.mark.rule("brikwars.merc.tide")
@pytest.mark.parametrize(("dead", "x", "thrown"), [(2, 40, 0), (3, 23, 0), (3, 23.1, 1)])
def test_half_their_number_or_a_friend_within_twelve_inches_steadies_them(dead, x, thrown):
    game = script(put(staying(*["A2", "A3", "A4"][:dead]), "A5", x, 8), 2)
    assert len(rolls(rounds(game, 1))) == thrown


def deserting(*blue, **more):
    red = [merc(10, 10, "gyro rifle"), merc(0.5, 10)]
    return rounds(hired(red, [*blue, RESERVE], terms=sign(at=[40, 5]), **more), 5)


SHOT, RETURN = attack("A1", "gyro-rifle", "B1"), attack("B1", "gyro-rifle", "A1")


@pytest.mark.rule("brikwars.merc.ditch", "brikwars.merc.own-team")
def test_they_no_longer_count_for_their_employer():
    game = deserting()
    assert surviving_points(game.battlefield) == {0: 5, 1: 5}
    assert kill(game, "A3").winners == [1]


@pytest.mark.rule("brikwars.merc.ditch")
def test_they_attack_only_within_five_inches_until_they_are_attacked():
    assert deserting(fig(16, 10, facing=NORTH)).preview(SHOT)
    game = deserting(fig(16.1, 10, "gyro rifle", facing=NORTH))
    assert refusal(game, SHOT) == DITCH
    play(script(game, 1), END, RETURN, END)
    assert game.preview(SHOT)


@pytest.mark.rule("brikwars.merc.ditch")
def test_they_leave_by_an_edge_and_need_not_keep_together():
    assert refusal(hired([merc(0.5, 10)]), order("A1", "leave-table"))
    game = play(deserting(), move("A1", 16, 10))
    assert refusal(game, order("A1", "leave-table")) == DITCH
    assert not play(game, order("A2", "leave-table")).battlefield.has("A2")


@pytest.mark.rule("brikwars.merc.ditch", "brikwars.merc.tacops")
def test_a_truce_needs_the_radio_and_consent_and_binds_both():
    plea = order("A1", "parley", army=1)
    game = deserting(fig(14, 10, "gyro rifle", facing=NORTH))
    assert refusal(game, order("A2", "parley", army=1)) == "brikwars.merc.tacops"
    assert asked(play(game, plea)) == (1, "parley")
    assert play(game, REFUSE).preview(SHOT)
    assert refusal(game, plea) == DITCH
    play(rounds(game, 1), plea, ACCEPT)
    assert refusal(game, SHOT) == refusal(play(game, END), RETURN) == DITCH


@pytest.mark.rule("brikwars.merc.ditch")
def test_they_board_the_employer_s_vehicle_only_once_he_shelters_them():
    game, board = deserting(), order("A1", "board", vehicle="AV1")
    vehicle(game, 10, 8.6)
    assert refusal(game, board) == DITCH
    assert play(game, order("A1", "parley", army=0), board).battlefield.carrier("A1") == "AV1"


@pytest.mark.rule("brikwars.merc.ditch", "brikwars.merc.own-team")
def test_their_own_player_still_runs_them_and_wins_nothing():
    company = army({"type": "mercenary"}) | {"spec": {"hired-out": True}}
    game = deployed(mustered(company, army(trooper()), army(trooper()), teams=[0, 1, 0]))
    rounds(agree(play(game, sign()), "ditch"), 1)
    assert asked(game) == (0, "orders")
    assert asked(play(game, order("A1", "parley", army=2))) == (2, "parley")
    assert kill(play(game, REFUSE), "B1").winners == [2]


@pytest.mark.rule("brikwars.merc.contract")
def test_the_players_may_agree_on_an_early_ditch_and_on_leniency():
    game = agree(hired([merc(30, 30)]), "ditch")
    assert (group(game).status, bears(game, "A1", "ditched")) == ("ditched", True)
    rounds(agree(game, "stay"), 6)
    assert (group(game).status, bears(game, "A1", "ditched")) == ("stayed", False)


@pytest.mark.rule("brikwars.merc.contract", "brikwars.merc.unclear")
def test_an_objective_of_the_players_own_is_rolled_for_unless_they_rule_on_it():
    game = rounds(agree(hired([merc(30, 30)], dice=[6]), "agreed"), 5)
    assert (group(game).status, len(rolls(game))) == ("stayed", 1)


@pytest.mark.rule("brikwars.merc.contract")
def test_they_may_betray_their_employer():
    game = play(agree(hired([merc(30, 30)]), "betray", army=1), END, move("A1", 32, 30))
    assert surviving_points(game.battlefield) == {0: 5, 1: 5 + 4}


def greedy(game, until):
    rng = Random(0)
    while not game.over and game.round < until:
        seat = game.decision.seat
        game.answer(END if asked(game) == (1, "orders") else TITLE.heuristic(game, seat, rng))
    return game


@pytest.mark.rule("brikwars.merc.progress")
def test_greedy_signs_a_contract_that_it_keeps():
    red, blue = [merc(3, 3), merc(3, 5), BOSS], [fig(47, 3, spec={"armor": "30"})]
    game = battle(red, blue, dice=None, rules=FUNDS)
    assert group(greedy(game, 7)).status == "stayed"


@pytest.mark.rule("brikwars.merc.ditch")
def test_greedy_gets_deserters_off_the_table():
    game = agree(hired([merc(8, 10), merc(8, 12)]), "ditch")
    assert not {"A1", "A2"} & set(greedy(game, 4).battlefield.units)
