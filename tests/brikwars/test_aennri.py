"""Aennri troops, their stealth, their hiding places and their bases (§ 9.4)."""

import pytest

from tests.brikwars.armies import army, broken, deployed, mustered, trooper, verdict, zone
from tests.brikwars.army_kit import kill, settled
from tests.brikwars.forest import AENNRI, FOREST, known, piece, woods
from tests.brikwars.kit import (
    EAST,
    END,
    QUIET,
    attack,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    said,
    script,
    wall,
)
from tests.brikwars.test_odds import odds
from wartable.engine import IllegalAnswer
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import parts_of

ARMY, PLACE = "brikwars.civ-aennri.army", "brikwars.civ-aennri.hiding-place"
SIEGE = "brikwars.civ-aennri.siege-visible"
RATIOS = {"brikwars.ratio.enabled": True}
LASER = {"name": "mk1 laser"}


def cart(*gear, length=6, width=4):
    spec = {"length": length, "width": width}
    return {"type": "ground", "spec": spec, "gear": list(gear), "carries": [trooper()]}


@pytest.mark.rule("brikwars.civ-aennri.troops")
def test_troops_lose_armor_and_modern_skill_and_gain_in_close_combat():
    game = woods([fig(10, 10, "revolver"), fig(10, 12, "bow", "quiver")], [fig(14, 11)])
    assert (str(profile(game, "A1").armor), profile(game, "A1").close_bonus) == ("4", 1)
    assert str(profile(game, "B1").armor) == "5"
    play(script(game, 1), attack("A2", "bow", "B1"))
    assert not said(game, "post-medieval")
    play(script(game, 1), attack("A1", "revolver", "B1"))
    assert said(game, "post-medieval weapon −1")
    assert verdict(trooper(), **AENNRI).cost == 5


@pytest.mark.rule("brikwars.civ-aennri.troops")
def test_odds():
    """A Revolver has UR 3 and does 1d6, so it hits on 4 to 6 and kills on 5 or 6."""
    figures = odds("weapon=revolver skill=1d6 armor=5 aennri=both")
    assert (figures["hit"], figures["kill"]) == pytest.approx((1 / 2, 1 / 6))


@pytest.mark.rule("brikwars.civ-aennri.army")
def test_ratios_are_doubled():
    hero = {"type": "hero"}
    assert broken(hero, trooper(count=13), rules=RATIOS, **AENNRI) == ["brikwars.ratio.numbered"]
    assert broken(hero, trooper(count=14), rules=RATIOS, **AENNRI) == []
    assert broken(hero, trooper(count=7), rules=RATIOS) == []


@pytest.mark.rule("brikwars.civ-aennri.army")
def test_the_army_is_rustic():
    for barred in ({"type": "mechanik", "gear": ["tools"]}, {"type": "synthetik"}, cart(length=14)):
        assert ARMY in broken(barred, **AENNRI)
    armed = cart(LASER)
    assert broken(armed) == ["brikwars.specialty.pilot-required"]
    assert broken(armed, **AENNRI) == []
    assert broken(armed, armed, **AENNRI) == [ARMY]
    assert broken({"type": "belligerent person", "gear": ["gyro rifle"]}, **AENNRI) == [ARMY]
    assert profile(woods([fig(5, 5, type="belligerent person")]), "A1").close_bonus == 2


@pytest.mark.rule("brikwars.civ-aennri.stealth")
@pytest.mark.parametrize(
    ("watcher", "start", "seen"),
    [
        (fig(16, 10), {}, True),
        (fig(16.1, 10), {}, False),
        (fig(30, 10), {"terrain": []}, True),
        (fig(14, 10, facing=EAST), {}, False),
        (fig(13, 13.1), {}, False),
        (fig(14, 10), {"walls": [wall((11, 10.3), (11, 12), height=6)]}, False),
    ],
)
def test_who_sees_an_aennri(watcher, start, seen):
    assert known(woods([fig(10, 10)], [watcher], **start), "A1") == seen


@pytest.mark.rule("brikwars.civ-aennri.stealth")
def test_a_scanner_finds_a_ninja_but_no_aennri():
    van = fig(20, 10, {"name": "scanner", "spec": {"units": 3}}, type="ground")
    van["entry"] |= {"spec": {"length": 10, "width": 6}, "carries": [trooper()]}
    ninja = woods([fig(10, 10, type="ninja")], [van], specs=[{}], walls=[wall((12, 5), (12, 15))])
    assert known(ninja, "A1")
    assert not known(woods([fig(10, 10), piece(11, 12, "trap")], [van]), "A1")
    assert not known(woods([fig(10, 10), piece(11, 12, "trap")], [van]), "AT1")


@pytest.mark.rule("brikwars.civ-aennri.revealed")
@pytest.mark.parametrize(
    ("gear", "seen"), [("gyro rifle", True), ("mk1 grenade", True), ("revolver", False)]
)
def test_moving_with_heavy_arms_reveals_it_until_its_next_turn(gear, seen):
    game = woods([fig(10, 10, gear)], [fig(30, 10)])
    assert ("reveals" in facts(game, move("A1", 9, 10))["Stealth"].value) == seen
    assert known(play(game, move("A1", 9, 10), END), "A1") == seen
    assert not known(play(game, END), "A1")


@pytest.mark.rule("brikwars.civ-aennri.revealed")
@pytest.mark.parametrize(("gun", "seen"), [("impact-pistol", True), ("revolver", False)])
def test_an_energy_weapon_reveals_it_and_the_hiding_place_that_it_used(gun, seen):
    game = woods([fig(10, 10, gun), piece(10, 11, "hiding place")], [fig(17, 11)])
    play(game, order("A1", "hide", place="AN1"), order("A1", "emerge", to=[10, 12.1]))
    play(script(game, 1), attack("A1", gun, "B1"))
    assert (known(game, "A1"), known(game, "AN1")) == (seen, seen)


@pytest.mark.rule("brikwars.civ-aennri.hiding-place")
def test_a_hiding_place_hides_its_occupant_from_the_closest_look():
    assert verdict(trooper(), {"type": "hiding place"}, **AENNRI).cost == 5 + 3
    game = woods([fig(10, 10), piece(10, 11, "hiding place")], [fig(16.5, 11)])
    play(game, order("A1", "hide", place="AN1"))
    assert game.battlefield.move_left("A1") == 4
    assert refusal(game, move("A1", 8, 11)) == PLACE
    play(game, END, move("B1", 12, 11))
    assert not known(game, "A1")
    assert not known(game, "AN1")
    play(game, END, order("A1", "emerge", to=[10.5, 12]))
    assert known(game, "AN1")
    assert game.battlefield.move_left("A1") == 4


@pytest.mark.rule("brikwars.civ-aennri.hiding-place")
def test_a_hiding_place_that_is_seen_in_use_can_be_shot_and_covers_like_a_wall():
    game = woods([fig(10, 10), piece(10, 11, "hiding place")], [fig(14, 10, "gyro rifle")])
    play(game, order("A1", "hide", place="AN1"), END)
    assert str(profile(game, "AN1").armor) == "1d10"
    assert game.battlefield.cover("B1", "A1") == ("AN1",)
    assert not known(game, "A1")
    play(script(game, 6, 6, 1), attack("B1", "gyro-rifle", "AN1"))
    assert not game.battlefield.has("AN1")
    assert known(game, "A1")


def hideout(x=10, y=10, **more):
    gear = [{"name": "door", "spec": {"x": 2, "open": True}}]
    return piece(x, y, "building", gear=gear, spec={"length": 4, "width": 4}, **more)


@pytest.mark.rule("brikwars.civ-aennri.hidden-base")
def test_nothing_that_an_enemy_is_shown_depends_on_where_the_base_is():
    games = [woods([hideout(x, carries=[trooper()])], [fig(30, 30)]) for x in (6, 14)]
    for game in games:
        play(game, END, move("B1", 28, 28))
    for seat in (1, None):
        assert games[0].view(seat) == games[1].view(seat)
        assert games[0].dumps_for(seat) == games[1].dumps_for(seat)
    assert list(games[0].known_to(1).battlefield.terrain) == ["g1"]
    assert known(woods([hideout(30, carries=[trooper()])], [fig(40, 30)]), "AH1")


@pytest.mark.rule("brikwars.civ-aennri.hidden-base")
@pytest.mark.parametrize(("watcher", "found"), [(fig(17, 10), True), (fig(20, 10), False)])
def test_a_base_is_found_when_an_enemy_sees_its_entrance_used(watcher, found):
    game = woods([hideout(carries=[trooper()])], [watcher])
    assert not known(game, "AH1")
    assert known(play(game, move("A1", 13, 10)), "AH1") == found


@pytest.mark.rule("brikwars.civ-aennri.hidden-base")
def test_walking_into_a_base_does_not_find_it_but_a_breach_does():
    game = woods([hideout(carries=[trooper()])], [fig(10, 14.5)])
    play(game, END, move("B1", 10, 11))
    assert game.battlefield.place("B1")[1] > 12.4
    assert not known(game, "AH1")
    script(game, 10, 1, *[1] * 30)
    settled(game, Explosion((7.2, 10), parts_of(rating("1d10")), 1))
    assert known(game, "AH1")


@pytest.mark.rule("brikwars.civ-aennri.hidden-base")
def test_a_rope_bridge_is_free_and_can_be_climbed():
    assert verdict(trooper(), {"type": "rope bridge"}, **AENNRI).cost == 5
    game = woods([fig(6.4, 10), piece(10, 10, "rope bridge")])
    play(game, order("A1", "move", to=[8.5, 10], level=1))
    assert game.battlefield.units["A1"].z == 2.25
    assert not known(game, "AH1")
    floor = next(n for n, it in game.battlefield.terrain.items() if it.role == "floor")
    assert kill(game, floor).battlefield.units["A1"].z == 0


@pytest.mark.rule("brikwars.civ-aennri.siege-visible")
def test_a_siege_weapon_stands_in_view_and_six_inches_from_the_base():
    base = {"type": "building", "gear": [{"name": "door", "spec": {"x": 3}}]}
    assert SIEGE in broken(trooper(), base | {"gear": [*base["gear"], LASER]}, **AENNRI)
    gun = {"type": "emplacement", "gear": [LASER | {"spec": {"packs": 1}}]}
    start = {"sides": [zone(1, 1, 30, 30), zone(44, 1, 47, 30)], "terrain": [FOREST]}
    game = mustered(army(trooper(), base, gun, **AENNRI), army(trooper()), rules=QUIET, **start)
    assert (known(game, "AH1"), known(game, "AH2")) == (False, True)
    game.answer({"action": "park", "machine": "AH2", "at": [27, 27], "facing": 0})
    game.answer({"action": "park", "machine": "AH1", "at": [5, 5], "facing": 0})
    with pytest.raises(IllegalAnswer) as refused:
        game.answer({"action": "park", "machine": "AH2", "at": [15, 5], "facing": 0})
    assert refused.value.rule == SIEGE
    game.answer({"action": "park", "machine": "AH2", "at": [16, 5], "facing": 0})
    assert not known(deployed(game), "AH1")
