"""Resurrection, animation, Move Object, Know and lending (§ SP.2.2 to SP.2.8, SP.2.13)."""

import pytest

from tests.brikwars.army_kit import kill
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    alter,
    at,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    said,
    script,
    state,
    unit,
)
from tests.brikwars.magic import cast, duel, left, mage, pool
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.marvels.animating import in_dice
from wartable.games.brikwars.organization.contact import parties

CRATE = {"kind": "crate", "at": [11.2, 10]}


def thing(game, kind):
    return next(name for name, it in game.battlefield.things.items() if it.kind == kind)


def two_turns_dead(sp=4):
    game = play(duel([mage(10, 10, sp), fig(11.2, 10)]), END)
    return play(kill(game, "A2"), END, END, END)


@pytest.mark.rule("brikwars.sp.resurrect")
def test_the_clerik_saves_a_trooper_who_died_two_turns_ago():
    game = two_turns_dead()
    assert facts(game, cast("A1", "resurrect", "A2", 4))["Saved"].chance == pytest.approx(26 / 36)
    assert refusal(game, cast("A1", "resurrect", "A2", 2)) == "brikwars.sp.commit"
    play(script(game, 3, 4), cast("A1", "resurrect", "A2", 4))
    assert state(game, "A2") == "dead"
    assert state(play(game, END, END), "A2") == "unconscious"


@pytest.mark.rule("brikwars.sp.resurrect")
def test_healing_that_only_equals_the_armor_saves_nobody():
    game = play(script(two_turns_dead(), 2, 3), cast("A1", "resurrect", "A2", 4), END, END)
    assert state(game, "A2") == "dead"


@pytest.mark.rule("brikwars.sp.resurrect")
def test_a_death_in_this_turn_is_one_turn_back_and_the_dead_keep_their_sp():
    game = kill(duel([mage(10, 10, 2), mage(11.2, 10, 3)]), "A2")
    play(script(game, 6), cast("A1", "resurrect", "A2", 2), END, END)
    assert left(alter(game, "A2", stun=0), "A2") == 3


@pytest.mark.rule("brikwars.sp.rewrite-past")
def test_another_effect_on_the_past_is_paid_for_once_the_players_agree():
    game = play(duel([mage(10, 10, 6)]), END, END)
    ruling = {"action": "rewrite-past", "piece": "A1", "turns": 2, "sp": 3}
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "BaleFire"})
    assert left(game, "A1") == 6
    game.submit(1, {"command": "consent", "agree": True})
    assert left(game, "A1") == 1


@pytest.mark.rule("brikwars.sp.animate-skill")
def test_an_objects_skill_always_has_a_die():
    skills = [str(in_dice(points)) for points in (1, 2, 4, 6, 7, 10, 11, 14)]
    assert skills == ["1d6−3", "1d6−2", "1d6", "1d6+2", "2d6", "2d6+3", "3d6", "4d6"]


def zombie(sp=14):
    game = kill(duel([mage(10, 10, 14), fig(11.2, 10)], [fig(24, 10), fig(40, 30)]), "A2")
    return play(game, cast("A1", "animate", "A2", sp, skill=2, armor=4, power=3, duration=3))


@pytest.mark.rule("brikwars.sp.animate-armor")
@pytest.mark.rule("brikwars.sp.animate-skill")
def test_the_necromancers_zombie_costs_fourteen():
    own = profile(zombie(), "A3")
    assert (own.allowance, str(own.skill), str(own.armor), own.power) == (2, "1d6−2", "1d6", 3)
    assert profile(zombie(13), "A3").allowance == 1


@pytest.mark.rule("brikwars.sp.animate")
def test_an_animated_object_acts_from_the_next_turn_and_strikes_once_as_with_fists():
    game = zombie()
    assert refusal(game, move("A3", 12.6, 10)) == "brikwars.turn.activation"
    play(script(game, 3), END, END, move("A3", 12.6, 10))
    assert (unit(game, "A3").seat, at(game, "A2")) == (0, (12.6, 10))
    assert {mode.gear.key for mode in profile(game, "A3").modes} == {"fists"}
    assert profile(game, "A3").attacks == 1


@pytest.mark.rule("brikwars.sp.animate")
@pytest.mark.parametrize("design", [{}, {"skill": 1}, {"power": 1}])
def test_without_both_power_and_skill_it_has_no_attack(design):
    game = duel([mage(10, 10, 6)], objects=[CRATE])
    play(game, cast("A1", "animate", thing(game, "crate"), 6, duration=1, **design))
    own = profile(game, "A2")
    assert (own.modes, str(own.armor), own.allowance) == ((), "1d6", 5 - len(design))


@pytest.mark.rule("brikwars.sp.animate")
def test_it_must_be_loose_and_enduring_and_drops_inert_where_it_has_got_to():
    game = duel([mage(10, 10, 6)], objects=[CRATE], terrain=[box(8, 10.6, 12, 12, height=3)])
    crate, hill = thing(game, "crate"), next(iter(game.battlefield.terrain))
    assert refusal(game, cast("A1", "animate", hill, 6, duration=1)) == "brikwars.sp.animate"
    assert refusal(game, cast("A1", "animate", crate, 6, duration=0)) == "brikwars.sp.duration"
    play(script(game, 2, 1), cast("A1", "animate", crate, 6, duration=1), END, END)
    play(game, move("A2", 15, 10), END, END)
    assert "A2" not in game.battlefield.units
    assert (at(game, crate), game.battlefield.things[crate].tangible) == ((15, 10), True)


@pytest.mark.rule("brikwars.sp.animate")
def test_an_animation_draws_on_each_kind_that_it_buys():
    runner = fig(10, 10, pool("minor aspect", 6, "movement", "skill"))
    game = duel([runner], objects=[CRATE])
    strong = cast("A1", "animate", thing(game, "crate"), 6, duration=1, power=1)
    assert refusal(game, strong) == "brikwars.sp.aspect-scope"


def push(piece, sp, pitch="level", heading=EAST):
    return cast(
        "A1",
        "move-object",
        piece,
        sp,
        pitch=pitch,
        **{"heading": heading} if pitch != "brake" else {},
    )


@pytest.mark.rule("brikwars.sp.move-object")
def test_acceleration_is_divided_by_mass_and_speed_carries_over():
    game = duel([mage(10, 10, 3, "wand")], objects=[{"kind": "boulder", "at": [11.5, 10]}])
    boulder = thing(game, "boulder")
    play(script(game, 5, 5, 1), push(boulder, 3))
    assert at(game, boulder) == (13.5, 10)
    play(game, END, END, move("A1", 12, 10))
    play(script(game, 4), push(boulder, 1))
    assert at(game, boulder) == (16.5, 10)


@pytest.mark.rule("brikwars.sp.move-object")
def test_superfig_flies_for_as_long_as_he_spends_and_then_falls():
    game = play(script(duel([mage(10, 10, 5)]), 3), push("A1", 1, "up"))
    assert unit(game, "A1").z == 3
    assert refusal(game, move("A1", 12, 10)) == "brikwars.sp.move-object"
    play(script(game, 4), END, END, push("A1", 1))
    assert (at(game, "A1"), unit(game, "A1").z) == ((14, 10), 6)
    play(script(game, 5), END, END, push("A1", 1, "brake"), END, END)
    assert (at(game, "A1"), unit(game, "A1").z) == ((14, 10), 6)
    assert unit(play(game, END), "A1").z == 0
    assert said(game, "falls 2 stories")


@pytest.mark.rule("brikwars.sp.move-object")
def test_doris_dane_halves_his_acceleration():
    game = alter(duel([mage(10, 10, 5), fig(10, 11.2)]), "A2", stun=2)
    play(game, order("A1", "lift", load="A2"))
    play(script(game, 3, 3, 3, 3, 3), push("A1", 5))
    assert at(game, "A1") == at(game, "A2").expected == (17, 10)


@pytest.mark.rule("brikwars.sp.move-object")
@pytest.mark.parametrize(("face", "hits"), [(2, False), (3, True)])
def test_flying_debris_is_aimed_with_the_casters_skill(face, hits):
    game = duel([mage(10, 10, 2)], [fig(15, 10)], objects=[CRATE])
    play(script(game, 5, 5, face, 6), push(thing(game, "crate"), 2))
    assert said(game, 'hits B1 Trooper at 10"') == hits


@pytest.mark.rule("brikwars.sp.move-object")
def test_what_is_fixed_cannot_be_moved_and_a_vehicle_takes_it_as_speed():
    game = duel([mage(10, 10, 4)], terrain=[box(8, 10.6, 12, 12, height=3, armor="1d10")])
    hill = next(iter(game.battlefield.terrain))
    assert refusal(game, push(hill, 1)) == "brikwars.sp.move-object"
    car = vehicle(game, 11.7, 9, speed=3)
    mass = profile(game, car).mass
    play(script(game, 6, 6, 6, 6), push(car, 4))
    assert speed_of(game.battlefield, car) == 3 + 24 // mass


def stalked(sp, *dice):
    ninja = fig(18, 10, type="ninja")
    red = [mage(10, 10, sp, facing=WEST), fig(30, 30, facing=EAST)]
    return duel(red, [ninja, fig(47, 35), fig(47, 33)], dice=dice)


@pytest.mark.rule("brikwars.sp.know")
@pytest.mark.parametrize(("faces", "shown"), [((4, 4), True), ((3, 4), False)])
def test_sensing_shows_what_is_hidden_in_its_area_until_the_next_turn(faces, shown):
    game = stalked(3, *faces)
    assert "B1" not in game.known_to(0).battlefield.units
    play(game, cast("A1", "sense", "A1", 3, area=2))
    assert ("B1" in game.known_to(0).battlefield.units) == shown
    assert ("B1" in play(game, END).known_to(0).battlefield.units) == shown
    assert "B1" not in play(game, END).known_to(0).battlefield.units


@pytest.mark.rule("brikwars.sp.know")
def test_a_message_is_radio_contact_for_the_turn_and_a_relay_pays_range_to_each_end():
    game = duel([mage(10, 10, 4), fig(15, 10), fig(10, 15)])
    relay = {"end": "relay", "other": "A3"}
    assert refusal(game, cast("A1", "message", "A2", 2, **relay)) == "brikwars.sp.commit"
    play(script(game, 4, 4, 3), cast("A1", "message", "A2", 3, **relay))
    assert [parties(game.battlefield)[it].radio for it in ("A1", "A2", "A3")] == [False, True, True]
    assert not parties(play(game, END).battlefield)["A2"].radio


@pytest.mark.rule("brikwars.sp.lend")
def test_flynn_borrows_six_from_his_friends_for_one_effect():
    game = duel([mage(10, 10, 10), mage(10, 11.2, 8), mage(13, 10, 5)])
    play(script(game, 3, 3), cast("A2", "lend", "A1", 8), cast("A3", "lend", "A1", 5))
    assert [left(game, it) for it in ("A1", "A2", "A3")] == [16, 0, 0]
    assert refusal(game, cast("A1", "lend", "A2", 12)) == "brikwars.sp.rating"
    play(game, cast("A1", "armor", "A1", 3, duration=1))
    assert left(game, "A1") == 10


@pytest.mark.rule("brikwars.sp.lend")
def test_a_loan_keeps_the_lenders_scope_and_lapses_with_the_turn():
    water = fig(10, 11.2, pool("minor aspect", 5, "protection"))
    game = play(duel([mage(10, 10, 1), water], [fig(11.2, 10)]), cast("A2", "lend", "A1", 5))
    assert left(game, "A1") == 3
    assert refusal(game, cast("A1", "bolt", "B1", 3)) == "brikwars.sp.rating"
    assert "Cost" in facts(game, cast("A1", "armor", "A1", 3))
    assert left(play(game, END, END), "A1") == 1


@pytest.mark.rule("brikwars.sp.lend")
def test_one_who_never_learned_to_share_borrows_nothing():
    miser = fig(10, 11.2, pool("unlimited", 2, "no-lending"))
    game = duel([mage(10, 10, 2), miser])
    assert refusal(game, cast("A1", "lend", "A2", 2)) == "brikwars.sp.lend"
    assert "Cost" in facts(duel([mage(10, 10, 2), mage(10, 11.2, 2)]), cast("A1", "lend", "A2", 2))


@pytest.mark.rule("brikwars.sp.lend")
@pytest.mark.parametrize(
    ("own", "rule"),
    [
        (pool("single ability", 1, bolt="others"), "brikwars.sp.listed-abilities"),
        (pool("unlimited", 1, "zero-range"), "brikwars.sp.limit-reach"),
    ],
)
def test_a_loan_adds_only_to_an_effect_that_the_borrower_could_make(own, rule):
    game = duel([fig(10, 10, own), mage(10, 11.2, 8)], [fig(15, 10)])
    assert refusal(play(game, cast("A2", "lend", "A1", 8)), cast("A1", "fire", "B1", 4)) == rule
