"""Composing an effect: on the board, by `greedy`, and for `odds`."""

from random import Random

import pytest

from tests.brikwars.army_kit import settled
from tests.brikwars.kit import END, alter, attack, fig, play, refusal
from tests.brikwars.magic import cast, duel, left, mage, pool
from tests.brikwars.screen import Screen
from wartable.bots import choose
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.hazards.flames import Fire, set_level
from wartable.games.brikwars.odds import AttackOdds

RANGE = {"action": "range"}


def field(**more):
    return duel([mage(10, 10, 6), fig(17, 13)], [fig(16, 10), fig(19, 8)], dice=None, **more)


def advice(game):
    return choose("greedy", game, game.decision.seat, Random(0))


def plain(answer):
    return tuple(answer.get(key) for key in ("effect", "target", "sp"))


def test_a_fireball_at_the_nearest_enemy_takes_three_taps():
    screen = Screen(field()).tap("A1", "Fireball")
    assert plain(screen.answer) == ("fire", "B1", 6)
    assert screen.notes(16, 10)[0].endswith("% kill")
    assert left(screen.tap("B1").game, "A1") == 0


def test_assigning_by_hand_shows_the_range_and_the_area_so_far():
    game = duel([mage(10, 10, 6)], [fig(20, 10)], dice=(3, 4))
    screen = Screen(play(game, cast("A1", "bolt", "B1", 6, area=1, assign="by hand"), RANGE))
    rings = [(it.x, it.radius) for style in ("range", "band") for it in screen.styled(style)]
    assert rings == [(10, 4.5), (20, 3)]


def test_a_tap_on_an_enemy_means_an_effect_only_if_it_beats_the_weapon():
    assert plain(Screen(field()).tap("A1", "B2").answer) == ("bolt", "B2", 6)
    game = duel([mage(10, 10, 2, "gyro rifle")], [fig(16, 10)])
    assert Screen(game).tap("A1", "B1").answer["do"] == "attack"


def test_the_board_changes_the_plan_and_warns_of_a_friend_in_the_area():
    screen = Screen(field()).tap("A1", "Bolt", "Change the Area", "Change the SP")
    assert screen.notes(17, 13) == ["⚠ Friend 67%"]
    assert [(it.x, it.y) for it in screen.styled("band")] == [(16, 10)]
    answer = screen.tap("B2").answer
    assert (*plain(answer), answer["area"]) == ("bolt", "B2", 5, 1)
    assert screen.ground(14, 6).answer["at"] == [14, 6]


def test_a_favourite_is_the_whole_effect_for_any_caster():
    kept = Screen(field()).tap("A1", "Fireball", "Change the Area").scene.shelf.current
    assert (kept.label, kept.detail) == ("Fireball", "6 SP, 1d6″ Area")
    game = duel([fig(5, 5), mage(10, 10, 9)], [fig(16, 10)])
    shelf = Screen(game).tap("A2").scene.shelf
    assert kept.values["effect"] in shelf.needs["effect"]
    assert plain(game.decision.check(kept.values | shelf.base)) == ("fire", "B1", 6)
    assert Screen(game).tap("A1").scene.shelf is None


def test_a_reaction_is_composed_on_the_board_for_whoever_is_attacked():
    game = duel([mage(10, 10, 6), fig(12, 12)], [fig(18, 10, "gyro rifle")], dice=None)
    screen = Screen(play(game, END, attack("B1", "gyro-rifle", "A2")))
    assert plain(screen.tap("A1", "Ward").answer)[:2] == ("armor", "A2")
    assert plain(screen.tap("Choose another effect", "Jinx").answer)[:2] == ("jinx", "B1")


def test_a_caster_shows_what_it_wears():
    cape = {"name": "big cape", "spec": {"color": "black"}}
    screen = Screen(duel([fig(10, 10, cape, "wizards hat", "wand"), mage(5, 5, 1)], dice=(1, 1)))
    assert {"big-cape", "wizards-hat", "wand"} <= screen.sprites("A1")
    assert screen.styled("cape-black")
    assert "amulet" in screen.sprites("A2")


@pytest.mark.parametrize(
    "wrong",
    [
        {"sp": 0},
        {"sp": "6"},
        {"sp": 10**9},
        {"area": -1},
        {"with": ["bolt"]},
        {"with": "fire"},
        {"item": 9},
        {"target": "Z9"},
        {"effect": []},
    ],
)
def test_a_malformed_effect_is_refused_and_spends_nothing(wrong):
    assert refusal(field(), cast("A1", "bolt", "B1", 6) | wrong).startswith("brikwars.")


@pytest.mark.parametrize("limitation", ["zero-range", "forced-area", "always-blocked"])
def test_sampled_effects_are_legal(limitation):
    gear = pool("unlimited", 4, limitation), pool("indexed", 3, fire="others", armor="self"), "wand"
    decision = duel([fig(10, 10, *gear)], [fig(11.2, 10), fig(19, 8)]).decision
    units, rng = decision.actions[0].params[0], Random(1)
    (effects,) = units.option("A1").params[0].option("cast").params
    for _ in range(40):
        effects.sample(rng, answer := {"action": "order", "unit": "A1", "do": "cast"})
        decision.check(answer)


def test_greedy_attacks_from_where_it_stands_and_spreads_it_over_a_crowd():
    assert plain(advice(field())) == ("bolt", "B1", 6)
    crowd = [fig(20, 9), fig(20, 10.1), fig(20, 11.2), fig(21.1, 10)]
    answer = advice(duel([mage(10, 10, 10)], crowd))
    assert answer["area"] or answer["effect"] == "explosion"


def test_greedy_tends_its_friends():
    medic = fig(10, 10, pool("indexed", 4, heal="others", douse="others"))
    game = alter(duel([medic, fig(11.2, 10)], rules={"brikwars.turn.phases": True}), "A2", stun=2)
    assert plain(advice(play(game, END))) == ("heal", "A2", 4)
    set_level(alter(game, "A2", stun=0).battlefield, Fire("A2"), 1)
    assert plain(advice(settled(game))) == ("douse", "A2", 2)


def test_greedy_wards_itself_when_attacked_and_keeps_its_code():
    game = duel([fig(10, 10, pool("unlimited", 6, code="knight"))], [fig(16, 10, "gyro rifle")])
    assert advice(game).get("effect") not in ("bolt", "fire", "explosion", "stun")
    assert plain(advice(play(game, END, attack("B1", "gyro-rifle", "A1")))) == ("armor", "A1", 2)


def odds(**keys):
    return AttackOdds(skill="1d6", armor=5, **keys).odds(TITLE.tables.resolve()).figures


@pytest.mark.rule("brikwars.sp.damage")
def test_the_odds_of_an_effect():
    assert odds(weapon="fireball", sp=4)["kill"] == pytest.approx(26 / 36)
    found = odds(weapon="bolt", sp=2, range=4)
    assert (found["hit"], found["kill"]) == pytest.approx((3 / 6 * 5 / 6, 3 / 6 * 5 / 6 / 6))
    plain, added = odds(weapon="gyro-rifle"), odds(weapon="gyro-rifle", effect="add-damage", sp=5)
    assert plain["kill"] < added["kill"] == pytest.approx(plain["hit"], abs=1e-4)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"weapon": "fireball", "sp": 2, "range": 5}, "at least 3 SP"),
        ({"weapon": "gyro-rifle", "sp": 2}, "no effect 'gyro-rifle'"),
        ({"weapon": "bolt", "sp": 2, "auto": True}, "do not take auto"),
        ({"weapon": "knife", "effect": "add-fire", "sp": 1}, "sp=2"),
    ],
)
def test_odds_that_make_no_sense_name_the_cause(keys, cause):
    with pytest.raises(BadInput, match=cause):
        odds(**keys)
