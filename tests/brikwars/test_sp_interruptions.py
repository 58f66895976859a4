"""What a reaction does to the very action that it answers (§ SP)."""

import pytest

from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    asked,
    at,
    attack,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    said,
    script,
    state,
    unit,
    unrolled,
)
from tests.brikwars.magic import PASS, cast, duel, mage, react
from wartable.games.brikwars.driving.speed import speed_of

pytestmark = pytest.mark.rule("brikwars.sp.reaction")

SHOT = attack("B1", "gyro-rifle", "A1")
WALL = react("A1", "create-blox", (13, 10), 6, heading=0, courses=5)


def under_fire(*blue, red=()):
    """It is Blue's turn. B1 is 5 inches from the caster, base to base."""
    game = duel([mage(10, 10, 9), *red], blue or [fig(16, 10, "gyro rifle")])
    return play(game, END)


def labels(game):
    return [label for label, _ in rolls(game)]


@pytest.mark.rule("brikwars.sp.alter-reach")
@pytest.mark.parametrize(("last_die", "fired"), [(3, True), (4, False)])
def test_shortening_a_range_tells_on_that_shot_and_on_no_other(last_die, fired):
    """The rifle reaches 20 inches."""
    game = play(under_fire(), SHOT)
    play(script(game, 5, 4, 6, 6, last_die, 1), react("A1", "shorten", "B1", 4))
    assert labels(game).count("Attack Roll") == 1 + fired
    assert profile(game, "B1").salvos["gyro-rifle"].reach == 20


@pytest.mark.rule("brikwars.sp.alter-reach")
@pytest.mark.parametrize(
    ("answer", "dice", "hurt"),
    [(PASS, (), True), (react("A1", "narrow", "B1", 2), (6, 4, 2), False)],
)
def test_narrowing_a_blast_tells_on_that_grenade(answer, dice, hurt):
    """Its one d10 reaches 2 inches, and A2 is 1½ from the center."""
    game = under_fire(fig(15, 10, "mk1 grenade"), red=[fig(10, 12)])
    play(script(game, *dice, *[5] * 6), attack("B1", "mk1-grenade", "A1"), answer)
    game.answer(next(game.decision.answers()))  # Nobody catches it.
    assert said(game, "A2 Trooper") == hurt


@pytest.mark.rule("brikwars.sp.portal")
def test_one_who_teleports_out_of_reach_is_not_struck():
    game = play(under_fire(fig(11.2, 10, "katana")), attack("B1", "katana", "A1"))
    play(script(game, 6, 6, 6, 6), react("A1", "teleport", "A1", 2, to=[5, 10]))
    assert (state(game, "A1"), unrolled(game)) == ("fine", [6, 6, 6])


@pytest.mark.rule("brikwars.sp.range")
def test_range_is_bought_to_where_the_target_has_got_to():
    game = play(under_fire(mage(11.2, 10, 2)), cast("B1", "weaken", "A1", 1))
    play(script(game, 6, 6), react("A1", "teleport", "A1", 2, to=[5, 10]))
    assert said(game, "No SP are left for the Weaken")


@pytest.mark.rule("brikwars.sp.create")
def test_a_wall_that_is_thrown_up_stands_against_that_shot():
    game = play(under_fire(), SHOT)
    play(script(game, 3, 3, 5), WALL)
    assert said(game, "unseen target −5")
    assert not game.battlefield.terrain


@pytest.mark.rule("brikwars.sp.obstacle")
def test_a_wall_that_is_thrown_up_costs_an_effect_its_last_sp():
    game = play(under_fire(mage(16, 10, 2)), cast("B1", "weaken", "A1", 2))
    play(script(game, 3, 3, 6), WALL)
    assert said(game, "No SP are left for the Weaken")


@pytest.mark.rule("brikwars.sp.create")
@pytest.mark.parametrize(("to", "ends"), [((12.5, 10), (16, 10)), ((19, 10), (19, 10))])
def test_nobody_walks_through_a_wall_that_is_thrown_up(to, ends):
    game = play(under_fire(), move("B1", *to))
    play(script(game, 4, 3), WALL | {"at": [14, 10]})
    assert at(game, "B1") == ends


@pytest.mark.rule("brikwars.sp.create")
def test_angelicas_armor_lasts_for_the_one_attack_that_it_answers():
    game = play(under_fire(), SHOT)
    play(script(game, 1), react("A1", "create", "A1", 1, gear="plate-armor"))
    assert "plate-armor" not in [item.kind for item in unit(game, "A1").gear]


def in_traffic():
    """Blue's vehicle, going west at 8 inches, has been told to run Marvin down."""
    game = duel([mage(20, 10, 14)], [fig(30, 30), fig(30, 14)])
    bike = vehicle(game, 22.5, 10, seat=1, crew="B1", speed=8)
    play(game, END, order("B1", "drive", speed=8))
    assert asked(game) == (0, "sp-move")
    return game, bike


@pytest.mark.rule("brikwars.sp.portal-momentum")
def test_marvin_teleports_the_motorcycle_that_is_about_to_hit_him():
    game, bike = in_traffic()
    sp = 1 + 1 + profile(game, bike).mass + 1
    play(script(game, 1, 2, 5), react("A1", "teleport", bike, sp, to=[17.5, 10]))
    assert (state(game, "A1"), at(game, bike)) == ("fine", (9.5, 10))


@pytest.mark.rule("brikwars.sp.movement")
def test_a_vehicle_that_is_slowed_to_nothing_does_not_arrive():
    game, bike = in_traffic()
    play(script(game, 1, 5, *[6] * 6), react("A1", "slow", bike, 7))
    assert (at(game, bike), speed_of(game.battlefield, bike)) == ((22.5, 10), 0)


def test_a_bolt_at_a_vehicle_is_its_opportunity_fire():
    game, bike = in_traffic()
    assert facts(game, react("A1", "bolt", bike, 2))["Opportunity Fire"].value == "−2"
    assert refusal(game, react("A1", "bolt", "B2", 14)) == "brikwars.sp.reaction"


@pytest.mark.rule("brikwars.sp.influence")
def test_a_mover_who_is_sent_elsewhere_does_not_also_make_its_own_move():
    game = play(under_fire(), move("B1", 20, 10))
    play(script(game, 5, 4), react("A1", "influence", "B1", 7))
    play(script(game, 2), move("B1", 16, 13))
    while asked(game) == (0, "sp-move"):
        game.answer(PASS)
    assert at(game, "B1") == (16, 13)
    assert refusal(play(game, END, END), move("B1", 16, 16))
