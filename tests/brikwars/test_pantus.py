"""Pantus (§ 9.8)."""

import pytest

from tests.brikwars.armies import broken, trooper, verdict
from tests.brikwars.army_kit import kill, settled
from tests.brikwars.garage import drive, machine, vehicle
from tests.brikwars.kit import (
    END,
    NORTH,
    alter,
    asked,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    script,
    state,
    unit,
    unrolled,
    wall,
)
from tests.brikwars.magic import SP, cast, mage
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.combat.casualties import Worsen
from wartable.games.brikwars.odds import AttackOdds
from wartable.games.brikwars.physics.shoving import Shove, immovable

PANTUS = {"civilization": "pantus"}
LORD, STONES, PANTS = ({"type": it} for it in ("pants lord", "crawling stone", "ominous pants"))
RATIOS = {"brikwars.ratio.enabled": True}
SPARE = fig(47, 35, facing=NORTH)
HOLD = {"action": "hold"}
ROCK = box(11.6, 5, 14, 15, height=9)
"""At the back of one who stands at 11.1, 10."""


def stone(x, y):
    return fig(x, y, **STONES)


def pants(x, y):
    return fig(x, y, **PANTS)


def pantus(own, foes=(), **more):
    """The Lord is A1, and far away. A spare enemy, listed last, keeps the battle going."""
    return battle([fig(1, 35.2, **LORD), *own], [*foes, SPARE], specs=[PANTUS], **more)


def many(entry, count):
    return entry | {"count": count}


def figures(game, name):
    it = profile(game, name)
    return it.allowance, str(it.armor), str(it.skill), unit(game, name).cp


@pytest.mark.rule("brikwars.civ-pantus.army")
def test_ten_soldiers_and_one_vehicle():
    rule, car = "brikwars.civ-pantus.army", {"type": "ground"}
    assert not broken(many(trooper(), 10), LORD, many(PANTS, 20), car, **PANTUS)
    assert broken(many(trooper(), 10), car | {"carries": [trooper()]}, **PANTUS) == [rule]
    assert broken(trooper(), many(car, 2), **PANTUS) == [rule]
    assert broken(trooper(), {"type": "flyer"}, **PANTUS) == [rule]
    assert not broken(trooper(), {"type": "hover"}, **PANTUS)
    assert not broken(many(trooper(), 11), many(car, 2))


@pytest.mark.rule("brikwars.civ-pantus.army")
def test_its_vehicle_goes_five_inches():
    car = fig(10, 10, type="ground", carries=[trooper()])
    game = pantus([car], [car | {"at": [30, 30]}])
    assert (drive(game, "AV1").top_speed, drive(game, "BV1").top_speed) == (5, 14)
    assert refusal(game, order("A2", "drive", speed=5.5))


@pytest.mark.rule("brikwars.civ-pantus.civilians")
def test_its_civilians_go_for_outsiders():
    citizens = [fig(x, 10, type="normal person") for x in (10, 20)]
    game = pantus([*citizens, fig(10, 20)], [fig(21.2, 10, facing=NORTH)], dice=(1,))
    assert refusal(game, move("A2", 8, 10)) == "brikwars.civ-pantus.civilians"
    play(game, move("A4", 8, 20), END)
    assert unit(game, "A2").at[0] > 13
    assert rolls(game)[-1][0] == "Attack Roll"


@pytest.mark.rule("brikwars.civ-pantus.pants-lord")
@pytest.mark.parametrize(
    ("lords", "stones", "pairs", "legal"),
    [(1, 0, 0, True), (1, 3, 0, True), (2, 10, 9, False), (2, 10, 10, True), (3, 0, 29, False)],
)
def test_one_lord_to_ten_stones_or_pants(lords, stones, pairs, legal):
    units = [many(*it) for it in ((LORD, lords), (STONES, stones), (PANTS, pairs)) if it[1]]
    assert verdict(*units, rules=RATIOS, **PANTUS).legal == legal
    assert not broken(*units, **PANTUS)


@pytest.mark.rule("brikwars.civ-pantus.pants-lord")
@pytest.mark.rule("brikwars.civ-pantus.stone")
@pytest.mark.rule("brikwars.civ-pantus.pants")
def test_the_printed_lines():
    game = pantus([stone(5, 5), pants(9, 9)])
    assert figures(game, "A1") == (5, "2d6+2", "1d6", 10)
    assert figures(game, "A2") == (2, "2d10+10", "1d6", 3)
    assert figures(game, "A3") == (4, "1d10+5", "1d6", 3)
    assert broken(LORD) == ["brikwars.campaign.civ-choice"]


@pytest.mark.rule("brikwars.civ-pantus.animation")
def test_they_stop_while_no_lord_is_awake():
    game = pantus([stone(45, 2), pants(40, 2)], dice=(1, 6))
    settled(game, Worsen("A1"), Worsen("A1"))
    assert (unit(game, "A2").seat, profile(game, "A3").salvos) == (-1, {})
    assert asked(game) == (1, "orders")
    play(game, END)
    play(game, END, move("A3", 40, 4))
    assert state(game, "A1") == "stunned"
    assert broken(STONES, trooper(), **PANTUS) == ["brikwars.civ-pantus.animation"]


@pytest.mark.rule("brikwars.civ-pantus.animation")
def test_they_do_not_keep_their_side_in_the_battle():
    game = pantus([stone(5, 5), fig(3, 3, **LORD)])
    assert not kill(game, "A1").over
    assert kill(game, "A3").winners == [1]


@pytest.mark.rule("brikwars.civ-pantus.stone")
def test_a_stone_handles_nothing_and_crawls_up_walls():
    blok = {"kind": "blok", "at": [10, 11.1]}
    game = pantus([stone(11.1, 10), stone(10, 10)], terrain=[ROCK], objects=[blok])
    assert refusal(game, order("A3", "lift", load="o1"))
    assert refusal(game, order("A3", "push", load="o1")) == "brikwars.civ-pantus.stone"
    play(game, order("A2", "climb", way="wall", height=2))
    body = game.battlefield.body("A2")
    assert (body.z, body.top - body.z, profile(game, "A2").mass) == (2, 0.75, 1)


@pytest.mark.rule("brikwars.civ-pantus.stone")
def test_one_stone_hides_a_prone_minifig_and_three_a_standing_one():
    stones = [stone(10, y) for y in (10, 11.2, 8.8)]
    game = pantus([fig(8.9, 10), *stones], [fig(25, 10, facing=NORTH)])
    field = game.battlefield
    assert field.in_sight("B1", "A2")
    assert alter(game, "A2", posture="prone").battlefield.cover("B1", "A2") == ("A3",)
    play(alter(game, "A2", posture="standing"), order("A4", "stack", stone="A3"))
    assert game.battlefield.in_sight("B1", "A2")  # Eye to eye, over 4 Brix.
    assert "A4" in play(game, order("A5", "stack", stone="A4")).battlefield.cover("B1", "A2")
    assert game.battlefield.in_sight("B1", "A5")
    play(game, move("A3", 10, 8.5))
    assert (unit(game, "A4").z, game.battlefield.in_sight("B1", "A2")) == (0, True)


def shoved(*dice, foe=None, **more):
    """The dice are the 3d10, then the Armor of the target, any obstacle and the Stone."""
    foe = fig(11.1, 10, facing=NORTH, spec=foe or {})
    game = pantus([stone(10, 10), *more.pop("own", ())], [foe], dice=dice, **more)
    play(game, attack("A2", "shove", "B1"))
    assert not unrolled(game)
    return game


@pytest.mark.rule("brikwars.civ-pantus.stone-shove")
def test_a_shove_pushes_a_free_target_and_crushes_a_pinned_one():
    free = shoved(2, 2, 2, 5, 5)
    assert (state(free, "B1"), at(free, "B1")) == ("fine", (13.1, 10))
    assert at(shoved(1, 1, 2, 5, 5), "B1") == (11.1, 10)
    assert state(shoved(2, 2, 2, 5, 5, terrain=[ROCK]), "B1") == "dead"
    assert state(shoved(2, 2, 2, 5, 5, 5, 5, own=[stone(12.2, 10)]), "B1") == "dead"


@pytest.mark.rule("brikwars.civ-pantus.stone-shove")
def test_the_lowest_armor_loses_and_a_tie_falls_on_the_target():
    fence = [wall((11.8, 9), (11.8, 11), armor="1d10")]
    game = shoved(3, 3, 3, 4, 5, 5, walls=fence)
    assert (state(game, "B1"), "w1" in game.battlefield.terrain) == ("fine", False)
    assert state(shoved(3, 3, 3, 5, 5, 5, walls=fence), "B1") == "dead"
    assert state(shoved(5, 5, 5, 2, 2, foe={"armor": "20"}), "A2") == "dead"
    assert state(shoved(5, 5, 5, 2, 2, foe={"armor": "14"}), "A2") == "fine"


@pytest.mark.rule("brikwars.civ-pantus.stone-shove")
def test_the_odds_of_a_shove():
    """3d10 comes to 5 or less in 10 throws of 1000, and to less than 5 in 4."""
    shove, pair = attack("A2", "shove", "B1"), ([stone(10, 10)], [fig(11.1, 10)])
    assert facts(pantus(*pair, terrain=[ROCK]), shove)["Kill"].chance == pytest.approx(0.99)
    assert facts(pantus(*pair), shove)["Kill"].chance == 0


@pytest.mark.rule("brikwars.civ-pantus.stone-shove")
@pytest.mark.rule("brikwars.civ-pantus.pants")
def test_odds_knows_both_attacks():
    """A wall of 1d10 rolls under 5 four times in ten. A kick hits on 2, and kills on a 6."""

    def kill_by(**keys):
        return AttackOdds(armor="5", **keys).odds(TITLE.tables.resolve()).figures["kill"]

    assert kill_by(weapon="shove", skill="stone", pinned="1d10") == pytest.approx(0.6 * 0.99)
    assert kill_by(weapon="kick", skill="pants") == pytest.approx(5 / 36)
    with pytest.raises(BadInput):
        kill_by(weapon="kick", skill="1d6")


@pytest.mark.rule("brikwars.civ-pantus.stone-drop")
@pytest.mark.parametrize(("dice", "fate"), [((2, 2, 2, 2, 5, 5), "dead"), ((1,), "fine")])
def test_a_stone_drops_from_a_story_up(dice, fate):
    """UR 3, with +1 for a target that is still."""
    cliff = box(5, 5, 10.2, 15, height=6)
    game = pantus([stone(10, 10)], [fig(11.5, 10)], terrain=[cliff], dice=dice)
    play(alter(game, "B1", still=True), attack("A2", "drop", "B1"))
    assert (state(game, "B1"), unit(game, "A2").z, unrolled(game)) == (fate, 0, [])
    low = pantus([stone(10, 10)], [fig(11.5, 10)], terrain=[cliff | {"height": 5}])
    assert refusal(low, attack("A2", "drop", "B1"))


def trodden(power, *dice):
    game = pantus([stone(12, 10)], [fig(14, 10, spec={"power": power})], dice=dice)
    play(game, END)
    assert facts(game, move("B1", 10, 10))["Steps on A2 Crawling Stone"].warning
    play(game, move("B1", 10, 10))
    while game.decision.topic != "orders":
        play(game, HOLD)
    assert at(game, "B1") == (13, 10)
    return game


@pytest.mark.rule("brikwars.civ-pantus.stone-cling")
def test_a_stone_holds_power_two_until_it_breaks_free():
    game, tug = trodden(2, 3, 3, 3, 3, 4, 3, 3, 3), order("B1", "pry-off", stone="A2")
    assert refusal(play(game, tug), move("B1", 15, 10)) == "brikwars.civ-pantus.stone-cling"
    assert refusal(game, tug) == "brikwars.civ-pantus.stone-cling"
    play(game, END, END, tug)
    assert not game.battlefield.bonds("B1", "stuck-to-a-stone")


@pytest.mark.rule("brikwars.civ-pantus.stone-cling")
def test_a_stronger_unit_drags_it():
    game = trodden(3)
    assert profile(game, "B1").allowance == 4
    play(game, move("B1", 15.5, 10))
    while game.decision.topic != "orders":
        play(game, HOLD)
    assert game.battlefield.touching("A2", "B1")


def newcomer(game):
    return next(name for name, it in game.battlefield.units.items() if "Lesser" in it.name)


@pytest.mark.rule("brikwars.civ-pantus.stone-animate")
def test_an_original_stone_animates_a_blok_in_a_full_turn():
    bloks = [{"kind": "blok", "at": [11.1, y]} for y in (10, 11.1)]
    game, animate = pantus([stone(10, 10)], objects=bloks), order("A2", "animate", brik="o1")
    assert refusal(play(game.copy(), move("A2", 10, 10.1)), animate)
    new = newcomer(play(game, animate))
    assert not game.battlefield.has("o1")
    assert figures(game, new) == (2, "2d10+10", "1d6", 0)
    assert refusal(game, move(new, 12, 10))
    rule = refusal(play(game, END, END), order(new, "animate", brik="o2"))
    assert rule == "brikwars.civ-pantus.stone-animate"
    play(game, move(new, 12, 10))


@pytest.mark.rule("brikwars.civ-pantus.stone-animate")
def test_it_animates_out_of_a_wall_or_a_vehicle():
    game = pantus([stone(10, 10)], walls=[wall((10.8, 9), (10.8, 11))])
    assert newcomer(play(game, order("A2", "animate", brik="w1")))
    assert not game.battlefield.has("w1")
    game = pantus([stone(10, 10)])
    vehicle(game, 11.7, 10, "mk1-laser", seat=1)
    assert asked(play(game, order("A2", "animate", brik="BV1"))) == (1, "ker-pow-pick")
    play(game, {"action": "pick", "which": machine(game, "BV1").gear[-1].id})
    assert newcomer(game)
    assert not profile(game, "BV1").having("mk1-laser")


@pytest.mark.rule("brikwars.civ-pantus.pants")
@pytest.mark.parametrize(("dice", "fate"), [((2, 6), "dead"), ((2, 5), "fine")])
def test_pants_kick(dice, fate):
    game = pantus([pants(10, 10)], [fig(11.1, 10)], dice=dice)
    assert "UR 2" in facts(game, attack("A2", "kick", "B1"))["Attack Roll"].value
    assert state(play(game, attack("A2", "kick", "B1")), "B1") == fate


@pytest.mark.rule("brikwars.civ-pantus.pants")
def test_pants_carry_what_is_set_on_them():
    rock = {"kind": "blok", "at": [8, 10], "mass": 10}
    porter = fig(9.1, 10, spec={"power": 6})
    game = pantus([pants(10.2, 10), porter, pants(8, 11.1)], objects=[rock])
    assert refusal(game, order("A4", "lift", load="o1"))
    play(game, order("A3", "lift", load="o1"), order("A3", "burden", pants="A2", load="o1"))
    play(game, move("A2", 14.2, 10))
    assert (at(game, "o1"), [*profile(game, "A2").salvos]) == ((14.2, 10), ["kick"])
    assert refusal(game, order("A2", "set-down", at=[15.3, 10]))
    play(game, END, END, move("A3", 13.1, 10), order("A3", "unburden", pants="A2"))
    assert game.battlefield.things["o1"].z == 0


@pytest.mark.rule("brikwars.civ-pantus.pants-immovable")
def test_nothing_moves_pants_living_or_dead():
    game = pantus([pants(10, 10)], [fig(11.1, 10, spec={"power": 6})], dice=(6, 1))
    assert at(settled(game, Shove("A2", 90, 3)), "A2") == (10, 10)
    play(game, END, order("B1", "grab", target="A2"))
    assert not game.battlefield.bonds("A2", "held")
    assert at(settled(kill(game, "A2"), Shove("A2", 90, 3)), "A2") == (10, 10)
    assert immovable(game.battlefield, "A2").rule == "brikwars.civ-pantus.pants-immovable"
    assert refusal(game, order("B1", "lift", load="A2"))
    assert alter(game, "B1", posture="prone").battlefield.cover("B1", (5, 10)) == ("A2",)


@pytest.mark.rule("brikwars.civ-pantus.pants-immovable")
@pytest.mark.parametrize("dead", [False, True])
def test_pants_stop_a_monster_truck(dead):
    game = pantus([pants(10, 10)], [fig(30, 30)], dice=None)
    vehicle(game, 14, 10, seat=1, crew="B1", speed=7, wheel_height=12, clearance=8)
    play(kill(game, "A2") if dead else game, END, order("B1", "drive", speed=7))
    while game.decision.topic != "orders":
        play(game, next(game.decision.answers()))
    assert at(game, "A2") == (10, 10)
    assert game.battlefield.place("BV1")[0] > 11


@pytest.mark.rule("brikwars.civ-pantus.pants-detonate")
def test_a_lord_detonates_dead_pants_for_free():
    foes = [fig(41.5, 5, facing=NORTH), fig(33.5, 5, facing=NORTH)]
    game = pantus([pants(40, 5), pants(30, 5), pants(20, 5)], foes)
    bang = order("A1", "detonate-pants", pants=["A2", "A3"])
    assert refusal(game, bang)
    play(script(kill(game, "A2", "A3"), 3, 3, 4), bang)
    assert [dice for _, dice in rolls(game) if dice] == [(10, 10), (10,)]
    assert (state(game, "B1"), state(game, "B2")) == ("dead", "fine")
    assert not any(map(game.battlefield.has, ("A2", "A3")))
    play(game, move("A1", 6, 35.2))


def on_a_quest(**more):
    pan = {"kind": "item", "item": "club", "at": [2, 35], "name": "Frying pan"}
    rules = {"brikwars.civ-pantus.objective": True}
    return pantus([pants(20, 20)], objects=[pan], civilians=[[21.1, 20]], rules=rules, **more)


@pytest.mark.rule("brikwars.civ-pantus.objective")
def test_pantus_wins_by_seizing_its_object_and_getting_a_lord_out():
    assert asked(pantus([pants(20, 20)], civilians=[[30, 20]]))[1] == "orders"
    game = play(on_a_quest(), {"action": "seize", "piece": "o1"})
    assert play(game.copy(), order("A1", "withdraw")).winners == [1]
    play(game, order("A1", "pick-up", thing="o1"))
    assert not game.over
    assert play(game, order("A1", "withdraw")).winners == [0]


@pytest.mark.rule("brikwars.civ-pantus.objective")
def test_the_goal_is_secret_and_may_be_a_killing():
    game = on_a_quest()
    bystander = next(name for name, it in game.battlefield.units.items() if it.army < 0)
    other = play(on_a_quest(), {"action": "seize", "piece": "o1"})
    play(game, {"action": "kill", "piece": bystander})
    assert game.view(1) == other.view(1)
    assert game.dumps_for(1) == other.dumps_for(1)
    assert game.known_to(0).battlefield.briefings[0].quest.piece == bystander
    assert play(kill(game, bystander), order("A1", "withdraw")).winners == [0]


@pytest.mark.rule("brikwars.civ-pantus.pants-immovable")
@pytest.mark.parametrize(
    ("effect", "plan"),
    [("move-object", {"pitch": "level", "heading": 0}), ("teleport", {"to": [12, 12]})],
)
def test_no_spell_moves_pants(effect, plan):
    game = play(pantus([pants(12, 10)], [mage(10, 10, 12)], rules=SP, dice=None), END)
    spell, rule = cast("B1", effect, "A2", 10, **plan), "brikwars.civ-pantus.pants-immovable"
    assert refusal(game, spell) == refusal(kill(game, "A2"), spell) == rule
