"""The `greedy` bot, one habit at a time."""

import math
from random import Random

import pytest

import wartable
from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    box,
    fig,
    move,
    order,
    play,
    script,
    unit,
    wall,
)
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.pieces import Mark

NEAR_MISSES = {"brikwars.ranged.near-miss": True}


def advice(game):
    return greedy(game, game.decision.seat, Random(0))


def turn(game):
    """Red's answers until it ends its turn. Blue declines whatever it can."""
    answers = []
    while not game.over and END not in answers:
        if game.decision.seat == 0:
            answers.append(advice(game))
            game.answer(answers[-1])
        else:
            choices = game.decision.candidates
            game.answer(
                next((it for it in choices if it["action"] in ("hold", "pass")), choices[0])
            )
    return answers


def deeds(answers):
    return [answer.get("do", answer["action"]) for answer in answers]


def first(answers, deed):
    return answers[deeds(answers).index(deed)]


def turns_to_attack(game, most):
    """While Blue stands about."""
    for number in range(1, most + 1):
        if any(answer.get("target") == "B1" for answer in turn(game) if answer.get("do") != "aim"):
            return number
        game.answer(END)
    return math.inf


def seeded(*armies, **more):
    return battle(*armies, dice=None, **more)


def test_it_walks_into_range_and_fires_in_one_turn():
    answers = turn(seeded([fig(5, 18, "revolver")], [fig(20, 18)]))
    assert deeds(answers)[:2] == ["move", "attack"]


def test_it_keeps_a_swordsman_at_a_distance():
    game = seeded([fig(20, 18, "gyro rifle")], [fig(25, 18, "katana")])
    step = advice(game)
    assert step["do"] == "move"
    assert math.dist(step["to"], (25, 18)) > 1 + 5 + 1


def test_it_shoots_from_where_the_other_enemy_cannot_see_it():
    blue = [fig(28, 18, "revolver"), fig(20, 3, "impact rifle")]
    game = seeded([fig(20, 18, "revolver")], blue, walls=[wall((21.5, 15), (27, 15))])
    assert game.battlefield.in_sight("B2", "A1")
    assert first(turn(game), "attack")["target"] == "B1"
    assert not game.battlefield.in_sight("B2", "A1")


def test_it_advances_behind_cover():
    walls = [wall((15.5, 19), (15.5, 23))]
    game = seeded([fig(10, 18, "katana")], [fig(30, 18, "gyro rifle")], walls=walls)
    turn(game)
    assert unit(game, "A1").at[0] > 12
    assert not game.battlefield.in_sight("B1", "A1")


def test_weak_guns_pool_their_damage():
    red = [fig(10, y, "revolver") for y in (15, 18, 21)]
    volley = first(turn(seeded(red, [fig(18, 18, "shield")])), "volley")
    assert (volley["damage"], len(volley["units"])) == ("cumulative", 3)


def test_strong_guns_fire_one_by_one_to_save_shots():
    red = [fig(10, y, "gyro rifle") for y in (15, 18, 21)]
    assert first(turn(seeded(red, [fig(25, 16), fig(25, 20)])), "volley")["damage"] == "separate"


@pytest.mark.parametrize("gear", [["sniper cannon"], ["bazooka", "mk1 missile"]])
def test_it_aims_a_hard_shot_and_then_takes_it(gear):
    game = seeded([fig(5, 18, *gear)], [fig(20, 18)], tl=6)
    assert turn(game) == [order("A1", "aim", target="B1"), END]
    game.answer(END)
    assert (advice(game)["do"], advice(game)["target"]) == ("attack", "B1")


def test_it_throws_a_grenade_into_a_crowd():
    game = seeded([fig(10, 18, "revolver", "mk1 grenade")], [fig(17, y) for y in (17, 18, 19)])
    assert first(turn(game), "attack")["weapon"] == "mk1-grenade"


def test_it_does_not_blow_up_its_friends():
    red = [fig(10, 18, "revolver", "mk1 grenade"), fig(17, 16.8), fig(17, 19.2)]
    game = seeded(red, [fig(17, 18)])
    for friend in ("A2", "A3"):
        alter(game, friend, stun=2)
    assert "mk1-grenade" not in [answer.get("weapon") for answer in turn(game)]


def test_it_holds_a_wild_shot_that_would_be_steered_into_a_friend():
    def reply(*friends):
        blue = [fig(20, 18, "pirate rifle"), *friends]
        return advice(play(battle([fig(6, 18)], blue, rules=NEAR_MISSES), move("A1", 10, 18)))

    assert reply()["units"] == ["B1"]
    assert reply(fig(10, 20, facing=0)) == {"action": "hold"}


def test_it_charges_with_both_blades():
    answers = turn(seeded([fig(10, 18, "saber", "shortsword")], [fig(16, 18)]))
    assert "-and-" in first(answers, "attack")["weapon"]


def test_it_strikes_back():
    game = battle([fig(10, 18, "knife")], [fig(11.5, 18, "saber")], dice=[1])
    assert advice(play(game, attack("A1", "knife", "B1"))) == {
        "action": "strike",
        "weapon": "saber",
    }


def test_it_reloads_a_crossbow_and_fires_it():
    game = seeded([fig(10, 18, "crossbow", "quiver")], [fig(17, 18)])
    play(game, attack("A1", "crossbow", (12, 12)), END, END)
    assert deeds(turn(game))[:2] == ["reload", "attack"]


def test_it_reloads_a_bazooka():
    game = seeded([fig(10, 18, "bazooka", "mk1 grenade", "mk1 grenade")], [fig(25, 18)])
    play(game, attack("A1", "mk1-grenade-launched", (10, 5)), END, END)
    assert advice(game)["do"] == "load"


def test_it_draws_a_stowed_weapon():
    gun = {"name": "gyro rifle", "spec": {"carry": "stowed"}}
    answers = turn(seeded([fig(10, 18, "knife", gun)], [fig(25, 18)]))
    assert deeds(answers)[0] == "wield"
    assert first(answers, "attack")["weapon"].startswith("gyro-rifle")


def test_it_saves_a_potion_for_the_fight():
    def drinks(x, potion):
        return "drink" in deeds(turn(seeded([fig(5, 18, "saber", potion)], [fig(x, 18, "saber")])))

    for potion in ("strength potion", "speed potion", "protection potion"):
        assert drinks(10, potion)
        assert not drinks(40, potion)
    assert not drinks(10, "yaks blood")


def test_it_drinks_off_a_stun():
    game = alter(seeded([fig(5, 18, "saber", "energy potion")]), "A1", stun=1)
    assert advice(game) == order("A1", "drink", potion="energy-potion")


def test_it_rolls_when_it_is_on_fire():
    game = seeded([fig(5, 18, "revolver")], [fig(12, 18)])
    game.battlefield.notes = ()
    assert advice(alter(game, "A1", marks=(Mark("burning", amount=1),)))["do"] == "roll-around"


def test_an_unarmed_minifig_fetches_the_best_weapon_nearby():
    objects = [{"at": [5, 14], "item": "gyro rifle"}, {"at": [5, 21], "item": "knife"}]
    answers = turn(seeded([fig(5, 18)], [fig(20, 18)], objects=objects))
    assert deeds(answers)[:3] == ["move", "pick-up", "attack"]
    assert answers[2]["weapon"].startswith("gyro-rifle")


def test_it_finds_its_way_out_of_a_dead_end():
    walls = [wall((8, 13), (14, 13), (14, 23), (8, 23), armor="4d10")]
    assert turns_to_attack(seeded([fig(12, 18, "saber")], [fig(18, 18)], walls=walls), 8) <= 7


def test_it_comes_down_from_a_tower_to_an_enemy_at_its_foot():
    game = seeded([fig(10.5, 18, "saber")], [fig(9.3, 18)], terrain=[box(10, 15, 16, 21, height=8)])
    assert turns_to_attack(game, 3) <= 2


def test_it_breaks_through_when_there_is_no_way_round():
    walls = [wall((14, 0), (14, 36), armor="2")]
    assert turns_to_attack(seeded([fig(12, 18, "katana")], [fig(18, 18)], walls=walls), 8) <= 8


def test_a_large_army_advances_in_squads():
    red = [fig(3 + 3 * (n % 2), 4 + 2 * (n // 2), "revolver") for n in range(30)]
    game = seeded(red, [fig(45, 18)])
    assert len(turn(game)) <= 8
    assert all(unit(game, f"A{n + 1}").at[0] > red[n]["at"][0] + 2 for n in range(30))


def test_it_catches_what_would_hit_it_anyway():
    game = battle([fig(10, 18, "mk1 grenade")], [fig(16, 18)], dice=[6])
    assert advice(play(game, attack("A1", "mk1-grenade", "B1"))) == {
        "action": "catch",
        "unit": "B1",
    }


def test_a_chakram_bounces_on_to_an_enemy_and_never_to_a_friend():
    def after_a_hit(friends, foes):
        busy = ("shield", "knife")
        game = battle([fig(10, 18, "chakram"), *friends], [fig(14, 18, *busy), *foes])
        return advice(play(script(game, 6, 4, 2), attack("A1", "chakram", "B1")))

    assert after_a_hit([], [fig(14, 21, "shield", "knife")]) == {"action": "bounce", "target": "B2"}
    assert after_a_hit([fig(14, 21)], []) == {"action": "catch"}


def _started(scenario, seed, **options):
    return wartable.new("brikwars", scenario, seed=seed, options=options, record=False)


def test_it_drafts_an_armed_army():
    game = _started("first-game", 0, **{"brikwars.setup.draft": True})
    while game.decision.topic == "draft":
        game.answer(advice(game))
    army = game.battlefield.units
    assert len(army) == 7
    assert all(any(gear.use for _, gear in game.battlefield.profile(name).items) for name in army)


def test_it_spends_a_matched_budget():
    game = _started("castle", 0, **{"brikwars.setup.budget.mode": "matched"})
    assert game.decision.topic == "reinforce"
    while game.decision.topic == "reinforce":
        game.answer(advice(game))
    units = game.battlefield.units.values()
    red, blue = (sum(each.cp for each in units if each.seat == seat) for seat in (0, 1))
    assert abs(red - blue) <= 2


@pytest.mark.parametrize(
    "options", [{}, {"brikwars.turn.phases": True}, {"brikwars.turn.simultaneous": True}]
)
def test_it_wipes_out_random_in_any_turn_order(options):
    game, rng = _started("skirmish", 1, **options), Random(1)
    while not game.over:
        game.answer(advice(game) if game.decision.seat == 1 else game.decision.sample(rng))
    assert {each.seat for each in game.battlefield.units.values()} == {1}
