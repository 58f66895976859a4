"""`greedy` with specialists, squads and hidden enemies. It is given only its own seat's view."""

from random import Random

import pytest

from tests.brikwars.army_kit import BATTALIONS, SQUADS, column, kill, kinds, speed, squads
from tests.brikwars.estate import house, piece
from tests.brikwars.garage import vehicle
from tests.brikwars.ker_pow_kit import repairs, run, suffer
from tests.brikwars.kit import (
    END,
    NORTH,
    WEST,
    alter,
    battle,
    box,
    fig,
    play,
    refresh,
    said,
    script,
    state,
    unit,
    wall,
)
from wartable.bots import choose
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.trades.brix import is_welded, piled

FAR_OFF = [fig(47, 35, facing=0)]


def seeded(red, blue=FAR_OFF, **more):
    return battle(red, blue, dice=None, **more)


def turns(game, count=1, seat=0):
    """The answers of one seat in so many turns, while the other declines whatever it can."""
    answers = []
    while not game.over and answers.count(END) < count:
        if game.decision.seat == seat:
            answers.append(choose("greedy", game, seat, Random(0)))
            game.answer(answers[-1])
        else:
            choices = list(game.decision.candidates)
            idle = (it for it in choices if it["action"] in ("hold", "pass", "end"))
            game.answer(next(idle, choices[0]))
    return answers


def deeds(answers, who):
    return [answer["do"] for answer in answers if answer.get("unit") == who]


def ninja(x, y):
    return fig(x, y, "katana", type="ninja")


def test_a_scout_runs_up_and_tags_before_the_rifle_fires():
    red = [fig(14, 18, "gyro rifle"), fig(6, 22, type="scout")]
    answers = turns(seeded(red, [fig(25, 18)]))
    assert deeds(answers[:2], "A2") == ["move", "tag"]
    assert "attack" in deeds(answers[2:], "A1")


def test_a_scout_with_nothing_to_tag_stays_with_the_guns():
    game = seeded([fig(4, 4, "revolver"), fig(4, 6, type="scout")])
    turns(game, 2)
    assert game.battlefield.gap("A1", "A2") <= 10


def test_an_archer_does_not_wait_to_lob_arrows_at_what_nobody_has_tagged():
    game = seeded([fig(10, 18, "bow", "quiver")], [fig(14, 18)], walls=[wall((12, 15), (12, 21))])
    game.battlefield.bring_in("tags")
    assert "move" in deeds(turns(refresh(game)), "A1")


@pytest.mark.parametrize("rules", [{}, {"brikwars.turn.phases": True}])
def test_a_medik_puts_his_gun_away_walks_over_and_treats(rules):
    red = [fig(5, 5, "revolver", type="medik"), fig(11, 5), fig(2, 30)]
    game = kill(seeded(red, rules=rules), "A2")
    done = deeds(turns(game, 4 if rules else 2), "A1")
    assert (done[:2], done[-1]) == (["move", "wield"], "treat")


def test_a_medik_does_not_set_out_for_one_who_cannot_wait_so_long():
    game = kill(seeded([fig(5, 5, type="medik"), fig(5, 30), fig(8, 5, "revolver")]), "A2")
    turns(game)
    assert unit(game, "A1").at[1] < 8


def test_a_mechanik_walks_to_a_stopped_car_and_works_until_it_is_mended():
    game = battle([fig(2, 2)], [fig(40, 2), fig(24, 23, "tools", "tools", type="mechanik")])
    vehicle(game, 24, 18, seat=1, crew="B1")
    script(suffer(game, 12), 4, 4)
    game.battlefield.remove("B1")
    assert deeds(turns(refresh(game), 2, seat=1), "B2") == ["move", "repair"]
    assert repairs(game) == []


def test_a_mechanik_builds_a_vehicle_from_a_wreck():
    game = seeded([fig(20, 18, "tools", "tools", type="mechanik"), fig(2, 2)])
    run(game, Destroy(vehicle(game, 24, 18)))
    assert deeds(turns(game, 5), "A1")[:2] == ["move", "salvage"]
    assert game.battlefield.profile("AV1").drive.propelled


def builders(x, y):
    return [fig(x, y, "SprayCan", type="technik"), fig(x, y + 3, type="laborer"), fig(2, 2, "club")]


def test_a_technik_and_a_laborer_close_a_breach_in_their_own_building():
    game = seeded(builders(27, 18), buildings=[house(owner=1)])
    segment = piece(game, "wall", 23, 19)
    turns(run(game, Destroy(segment)), 3)
    assert segment in game.battlefield.terrain


@pytest.mark.parametrize(("helped", "count"), [(True, 5), (False, 7)])
def test_a_technik_piles_a_barricade_toward_the_enemy_and_welds_it(helped, count):
    red = builders(10, 18)
    game = seeded(red if helped else red[::2], [fig(47, 18, facing=0)])
    turns(game, count)
    field = game.battlefield
    assert max(field.terrain[name].height for name in piled(field)) == pytest.approx(3 * BRIK)
    assert all(is_welded(field, name) and field.place(name)[0] > 10 for name in piled(field))


def test_a_ninja_goes_round_a_sentry_and_strikes_from_behind():
    game = seeded([ninja(14, 18)], [fig(20, 18, "spear"), *FAR_OFF])
    assert deeds(turns(game), "A1") == ["move", "attack"]
    assert said(game, "strikes from behind")


def test_a_ninja_ends_his_move_where_he_cannot_be_seen():
    game = seeded([ninja(4, 18)], [fig(30, 18)], terrain=[box(12, 20, 14, 23, height=6)])
    turns(game)
    assert unit(game, "A1").at[0] > 8
    assert "A1" not in game.known_to(1).battlefield.units


@pytest.mark.parametrize("stories", [3, 6])
def test_a_ninja_climbs_to_an_enemy_on_a_tower(stories):
    tower = box(20, 15, 26, 21, height=6 * stories)
    game = seeded([ninja(16, 18)], [fig(24, 18), *FAR_OFF], terrain=[tower])
    done = deeds(turns(game, 3), "A1")
    assert done.index("climb") < done.index("attack")


def test_a_ninja_climbs_the_outside_of_a_building():
    shogun = fig(21, 20)
    game = seeded([ninja(13, 20)], [shogun, *FAR_OFF], buildings=[house(owner=2, height=18)])
    done = deeds(turns(alter(game, "B1", z=18 * BRIK), 3), "A1")
    assert done.index("climb") < done.index("attack")


def test_a_ninja_crosses_a_wall_that_has_no_way_round():
    game = seeded([ninja(16, 18)], [fig(30, 18)], terrain=[box(20, 0, 22, 36, height=18)])
    assert {"climb", "attack"} <= set(deeds(turns(game, 4), "A1"))


def test_a_kamikaze_uses_half_his_move_and_goes_off_in_a_crowd():
    blue = [fig(16, y) for y in (17, 18.1, 19.2)]
    game = seeded([fig(11, 18, type="kamikaze"), fig(2, 2)], blue)
    assert deeds(turns(game), "A1") == ["move", "detonate"]
    assert state(game, "A1") == "dead"


def test_a_kamikaze_holds_off_among_friends():
    red = [fig(14, 18, type="kamikaze"), *[fig(15, y) for y in (16.9, 19.1)], fig(16.3, 18.6)]
    assert "detonate" not in deeds(turns(seeded(red, [fig(15.2, 18)])), "A1")


def test_a_soldier_turns_on_a_timmy_without_being_made_to():
    red = [fig(10, 18, "shortsword"), fig(10, 22, type="timmy")]
    game = seeded(red, rules={"brikwars.troop.timmy.enabled": True})
    answers = turns(game)
    assert [it.get("target") for it in answers if it.get("unit") == "A1"] == [None, "A2"]
    assert not said(game, "unbidden")


def test_a_squad_marches_as_one():
    answers = turns(seeded([*column(2, 2, 1), *column(4, 2, 2)], rules=SQUADS))
    assert [it["units"] for it in answers[:2]] == [["A1", "A2", "A3"], ["A4", "A5", "A6"]]


def test_a_squad_picks_up_the_radio_of_its_fallen_operator():
    game = kill(seeded(column(10, 10, 1, size=4), rules=SQUADS), "A1")
    turns(game)
    assert "cb-radio" in kinds(game, "A2")


def test_the_last_of_a_squad_join_another():
    game = kill(seeded([*column(2, 2, 1), *column(4, 2, 2)], rules=SQUADS), "A5", "A6")
    turns(game)
    assert squads(game) == {1: ["A1", "A2", "A3", "A4"]}


def divisions(x, *gear):
    red = [*column(2, 2, 1), *column(x, 2, 2)]
    red[0] = fig(2, 2, *gear, spec={"squad": 1, "leader": True})
    return seeded(red, rules=SQUADS, tl=3)


def test_a_leader_sends_a_pigeon_to_a_squad_that_is_out_of_contact():
    game = divisions(40, "pigeon")
    assert "send-pigeon" in deeds(turns(game), "A1")
    assert speed(play(game, END), "A5") == 5


def test_a_runner_takes_word_to_one_that_is_nearer():
    game = divisions(15)
    assert deeds(turns(game), "A2")[:2] == ["run-message", "move"]
    assert said(game, "Squad 2 is back in contact")


def test_a_battalion_is_left_orders_that_lead_to_the_enemy():
    chief = fig(2, 10, type="hero", spec={"commander": True})
    answers = turns(seeded([*column(2, 2, 1), chief], rules=BATTALIONS))
    assert [it["at"] for it in answers if it.get("do") == "standing-order"] == [[47, 35]]


def test_a_sentry_looks_round_and_finds_a_ninja_at_his_back():
    game = seeded([fig(20, 18, "revolver")], [ninja(15, 18)])
    done = deeds(turns(game), "A1")
    assert done[:2] == ["face", "face"]
    assert "attack" in done


def test_a_patrol_finds_a_ninja_behind_a_rock():
    game = seeded(
        [fig(5, 18, "revolver")], [ninja(40, 18)], terrain=[box(36, 15, 38, 21, height=6)]
    )
    assert any("attack" in deeds(turns(game), "A1") for _ in range(10))


def test_the_hunt_is_the_same_wherever_the_ninja_hides():
    rock = [box(36, 10, 38, 26, height=6)]
    one, other = (seeded([fig(5, 18)], [ninja(40, y)], terrain=rock) for y in (16, 20))
    assert turns(one, 2) == turns(other, 2)


def test_one_turns_to_face_what_only_a_friend_has_noticed():
    red = [fig(10, 18, "revolver", facing=NORTH), fig(40, 18, facing=WEST)]
    assert deeds(turns(seeded(red, [ninja(14, 18)])), "A1")[0] == "face"


def test_a_hero_attempts_a_feat():
    game = seeded([fig(10, 18, "club", type="hero")], [fig(11.2, 18, type="champion")])
    assert "attack-again" in [it.get("feat") for it in turns(game)]


@pytest.mark.parametrize(("foe_at", "inspires"), [((15, 22), True), ((45, 33), False)])
def test_a_hero_rouses_civilians_only_when_an_enemy_is_in_their_reach(foe_at, inspires):
    game = seeded([fig(10, 18, type="hero")], [fig(*foe_at)], civilians=[[13, 20], [13, 22]])
    game.battlefield.tally("A1", halted=True)
    assert ("inspire" in [it.get("feat") for it in turns(game)]) == inspires
