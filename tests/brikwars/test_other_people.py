"""Other People, and Awful Green Things from Outer Space (§ 8.4)."""

import pytest

from tests.brikwars.armies import verdict
from tests.brikwars.estate import fit, house
from tests.brikwars.kit import (
    END,
    alter,
    at,
    attack,
    battle,
    box,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    script,
    state,
    unit,
    unrolled,
    wall,
)
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.shoving import Shove
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.strikes import Harm, Part

BODY, SCARY = "brikwars.irregular.green-body", "brikwars.irregular.green-scary"
RATIOS = {"brikwars.ratio.enabled": True}
NO_CRITICALS = {"brikwars.dice.criticals": False}


def green(x, y):
    return fig(x, y, type="Awful Green Thing from Outer Space")


def greens(game):
    return [name for name, it in game.battlefield.units.items() if it.type == "green-thing"]


def possessed(victim, face=5):
    game = battle([green(5, 5)], [victim, fig(10, 5, "impact pistol")], dice=[face])
    return play(game, order("A1", "take-over", victim="B1"))


@pytest.mark.rule("brikwars.irregular.conehead")
@pytest.mark.rule("brikwars.irregular.blokhead")
@pytest.mark.rule("brikwars.irregular.enormous-head")
@pytest.mark.rule("brikwars.irregular.large-stumpy")
@pytest.mark.rule("brikwars.irregular.teknik-giant")
@pytest.mark.rule("brikwars.irregular.off-brand")
@pytest.mark.rule("brikwars.irregular.green-thing")
@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("Coneheads", (4, "1d6−1", "1d6+1", 1, 2, 3)),
        ("Blokhead", (4, "6", "1d6−2", 1, 2, 3)),
        ("Enormous-Head No-Limb Person", (3, "1d6+5", "1d6−2", 1, 0, 3)),
        ("Large Stumpy", (4, "1d6+2", "1d6", 1, 2, 3)),
        ("Teknik Giant", (8, "1d6−1", "1d6−2", 1, 2, 3)),
        ("Off-Brand People", (3, "1d6−2", "1d6−3", 1, 2, 1)),
        ("Green Thing", (3, "1d20−3", "1d6−1", 1, 0, 4)),
    ],
)
def test_their_lines(kind, line):
    game = battle([fig(5, 5, type=kind)])
    it = profile(game, "A1")
    assert (it.move, str(it.armor), str(it.skill), it.power, it.hands, unit(game, "A1").cp) == line


@pytest.mark.rule("brikwars.irregular.other-people")
def test_other_people_count_as_normal_people_and_share_their_limits():
    assert not verdict(
        {"type": "blokhead", "count": 10}, {"type": "abnormal person"}, rules=RATIOS
    ).problems
    assert verdict({"type": "large stumpy", "gear": ["gyro rifle"]}).problems


@pytest.mark.rule("brikwars.irregular.enormous-head")
def test_an_enormous_head_neither_holds_punches_nor_drives():
    head = {"type": "enormous head"}
    club = {"at": [5, 6], "item": "club"}
    game = battle([fig(5, 5, **head), fig(20, 20, type="ground", carries=[head])], objects=[club])
    assert refusal(game, order("A1", "pick-up", thing="o1")) == "brikwars.weapon.hands"
    assert (profile(game, "A1").salvos, driver_of(game.battlefield, "AV1")) == ({}, "")


@pytest.mark.rule("brikwars.irregular.green-thing")
def test_a_green_thing_has_no_weapons_and_needs_three_troops():
    assert not profile(battle([green(5, 5)]), "A1").salvos
    troops = {"type": "trooper", "count": 3}
    assert not verdict(troops, {"type": "green thing"}, rules=RATIOS).problems
    assert verdict(troops, {"type": "green thing", "count": 2}, rules=RATIOS).problems


@pytest.mark.rule("brikwars.irregular.green-split")
@pytest.mark.parametrize(("face", "left"), [(20, 2), (19, 1)])
def test_a_twenty_splits_it(face, left):
    game = battle(
        [fig(5, 5, "impact pistol")], [green(9, 5)], dice=[6, 6, face], rules=NO_CRITICALS
    )
    names = greens(play(game, attack("A1", "impact-pistol", "B1"), END))
    assert len(names) == left
    assert game.battlefield.touching("B1", names[-1])
    assert game.battlefield.move_left(names[-1]) == 3


@pytest.mark.rule("brikwars.irregular.green-split")
def test_a_twenty_resists_any_damage_and_the_odds_say_so():
    game = battle([green(5, 5), fig(9, 9)], rules=NO_CRITICALS)
    harm = Harm("A1", (Part(Rating((), 30)),), "An anvil", BODY, 1)
    assert harm_outcome(game.battlefield, harm).destroyed == pytest.approx(19 / 20)
    script(game, 20)._machine.run((DamageRoll(harm),))
    assert len(greens(game)) == 2
    assert refusal(game, move(greens(game)[1], 5, 7)) == "brikwars.turn.activation"


@pytest.mark.rule("brikwars.irregular.green-takeover")
def test_it_takes_a_body_on_a_five_once_a_turn():
    game = possessed(fig(6, 5), face=4)
    assert state(game, "B1") == "fine"
    assert refusal(game, order("A1", "take-over", victim="B1"))
    assert not possessed(fig(6, 5)).battlefield.has("B1")


@pytest.mark.rule("brikwars.irregular.green-takeover")
@pytest.mark.parametrize("victim", [fig(6, 5, type="droid"), fig(6, 5, type="horse"), fig(7, 5)])
def test_it_needs_a_human_to_touch(victim):
    assert refusal(
        battle([green(5, 5)], [victim, fig(30, 30)]), order("A1", "take-over", victim="B1")
    )


@pytest.mark.rule("brikwars.irregular.green-host")
def test_a_host_keeps_its_body_and_gear_and_loses_its_mind():
    game = possessed(fig(6, 5, "impact pistol", type="champion"))
    host = profile(game, "A1")
    assert (host.move, str(host.armor), str(host.skill), host.feats) == (10, "2d10+1", "1d6−1", 0)
    assert (at(game, "A1"), host.human) == ((6, 5), False)
    assert "impact-pistol" in host.salvos
    assert "take-over" not in host.orders
    scout = possessed(fig(6, 5, type="scout"))
    assert "targeting" not in profile(scout, "A1").traits.names
    play(script(scout, 6, 6, 1), END, attack("B2", "impact-pistol", "A1"))
    assert list(scout.battlefield.units) == ["B2"]


@pytest.mark.rule("brikwars.irregular.green-consume")
def test_consuming_the_host_leaves_two_green_things_and_its_gear():
    game = play(possessed(fig(6, 5, "club")), order("A1", "consume"))
    assert len(greens(game)) == 2
    assert [it.item.kind for it in game.battlefield.things.values()] == ["club"]
    assert game.battlefield.move_left(greens(game)[1]) == 0


@pytest.mark.rule("brikwars.irregular.green-body")
def test_it_is_neither_knocked_back_nor_hurt_by_a_fall():
    game = battle([green(5, 5)], terrain=[box(3, 3, 5.6, 7, height=18)])
    assert not Shove("A1", 180, 3).apply(game.battlefield)
    alter(game, "A1", at=(9, 5))._machine.run((Settle("A1"),))
    assert (unit(game, "A1").z, state(game, "A1")) == (0, "fine")


@pytest.mark.rule("brikwars.irregular.green-body")
def test_it_creeps_over_a_wall():
    game = battle([green(5, 5), fig(5, 9)], walls=[wall((5.7, 0), (5.7, 36))])
    assert refusal(game, move("A2", 5.7, 9)) == "brikwars.move.obstacles"
    assert unit(play(game, move("A1", 5.7, 5)), "A1").z == 2.25


@pytest.mark.rule("brikwars.irregular.green-body")
@pytest.mark.parametrize(("width", "legal"), [(5, True), (5.5, False)])
def test_it_stretches_across_five_inches(width, legal):
    cliffs = [box(2, 2, 5.5, 8, height=12), box(5.5 + width, 2, 15, 8, height=12)]
    game, leap = battle([green(5, 5)], terrain=cliffs), order("A1", "stretch", to=[6 + width, 5])
    if legal:
        assert at(play(game, leap), "A1") == (11, 5)
    else:
        assert refusal(game, leap)


@pytest.mark.rule("brikwars.irregular.green-body")
def test_it_passes_under_a_door_but_not_through_a_wall():
    game = battle([green(24.5, 20)], buildings=[house(fit("door", x=24), at=[20, 20])])
    field = game.battlefield
    x, y = next(field.place(name) for name, it in field.terrain.items() if it.role == "door")
    alter(game, "A1", at=(x + 1, y))
    assert refusal(game, order("A1", "stretch", to=[x - 0.8, y + 3])) == BODY
    assert at(play(game, order("A1", "stretch", to=[x - 1, y])), "A1") == (x - 1, y)


@pytest.mark.rule("brikwars.irregular.green-scary")
def test_a_normal_person_runs_from_a_green_thing_of_any_side():
    game = battle([fig(10, 5, type="normal person"), green(5, 5), fig(10, 9)])
    assert refusal(game, move("A1", 8, 5)) == SCARY
    play(game, move("A3", 8, 9), move("A1", 11, 5), END)
    assert game.battlefield.place("A1")[0] == pytest.approx(14, abs=0.05)


@pytest.mark.rule("brikwars.irregular.green-scary")
def test_or_attacks_it_and_even_a_neutral_one_does():
    armed = {"at": [10, 5], "gear": ["impact pistol"]}
    game = battle(
        [green(6, 5)], civilians=[armed], rules={"brikwars.civilian.control": 1}, dice=[1]
    )
    play(game, END, END, {"action": "leave"})
    assert (unrolled(game), at(game, "n1")) == ([], (10, 5))


@pytest.mark.rule("brikwars.irregular.green-scary")
def test_what_he_cannot_see_does_not_scare_him():
    game = battle([fig(10, 5, type="normal person")], [green(5, 5)], walls=[wall((7, 0), (7, 10))])
    assert at(play(game, END), "A1") == (10, 5)


@pytest.mark.rule("brikwars.irregular.green-host")
def test_a_stone_age_host_keeps_his_extra_power():
    game = battle([green(5, 5)], [fig(6, 5, type="belligerent-person"), fig(10, 5)], dice=[5])
    game.battlefield.change("B1", tl=0)
    play(game, order("A1", "take-over", victim="B1"))
    assert profile(game, "A1").power == 1 + 1
