"""Quick results, and the Characters who are named, improved and lost."""

import pytest

from tests.brikwars.campaign_kit import (
    DONE,
    campaign,
    end_councils,
    hero,
    history,
    log,
    muster,
    mustering,
    offered,
    order,
    script,
    sword,
    world,
)
from wartable import IllegalAnswer, forces
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.rating import rating

ALL = {"characters": ["c1"]}


def clash(arrange=None, orders=("invade brindle",), **more):
    def prepared(field):
        world(field, "amber", owner=0)
        if arrange:
            arrange(field)

    return order(campaign(arrange=prepared, **more), *orders)


def dice(game):
    return [empire.dice for empire in game.battlefield.empires.values()]


def in_council(dice=3, rules=None, **figures):
    def arrange(field):
        hero(field, 0, **figures)
        field.change(0, dice=dice)

    return campaign(rules=rules, phase="council", arrange=arrange, bots=(1,))


def figures(game):
    return game.battlefield.characters["c1"].figures


def spend(game, action, *faces, **more):
    script(game, *faces).answer({"action": action, **more})
    return game


@pytest.mark.rule("brikwars.campaign.quick-result")
def test_every_bonus_to_a_quick_result():
    def arrange(field):
        world(field, "bolt", owner=0)
        for name in "ABC":
            hero(field, 0, name)
        sword(field, bearer="c1")

    game, everyone = clash(arrange, ["invade bevel"]), {"characters": ["c1", "c2", "c3"]}
    foreseen = game.preview(mustering(game, 0, **everyone), 0)[0].value
    assert foreseen == "2d6, Characters +2, object or booty +1"
    muster(game, 3, 3, 3, 3, 2, 2, 2, red=everyone)
    assert "Red: 2d6 rolled 6, Characters +2, object or booty +1: 9." in log(game)
    assert "Blue: 2d6 rolled 6, fortified +1, Home +1: 8." in log(game)


@pytest.mark.rule("brikwars.campaign.quick-result")
@pytest.mark.rule("brikwars.campaign.neutrals")
def test_neutrals_roll_at_minus_two_and_their_dice_are_discarded():
    assert "The battle for Bask is drawn." in history(
        muster(clash(None, ["invade bask"]), 2, 2, 3, 3)
    )
    won = muster(clash(None, ["invade bask"]), 3, 2, 3, 3)
    assert dice(won) == [3, 0]  # 450 CP give 4 dice, of which the loser has one.


@pytest.mark.rule("brikwars.campaign.quick-result")
@pytest.mark.rule("brikwars.campaign.quick-aftermath")
@pytest.mark.rule("brikwars.campaign.dice-pool")
@pytest.mark.parametrize(
    ("faces", "budget", "shares"),
    [
        ((4, 3, 1, 1), 300, [5, 1]),
        ((4, 4, 1, 1), 300, [6, 0]),
        ((1, 1, 4, 4), 300, [0, 6]),
        ((2, 2, 1, 3), 300, [3, 3]),
        ((2, 2, 1, 3), 199, [1, 1]),
    ],
)
def test_a_lead_of_six_is_a_rout_and_takes_all_the_dice(faces, budget, shares):
    assert dice(muster(clash(rules={"equal-budget": budget}), *faces)) == shares


@pytest.mark.rule("brikwars.campaign.quick-aftermath")
@pytest.mark.parametrize(
    ("faces", "needed"),
    [((6, 6, 5, 5), 2), ((3, 2, 3, 3), 2), ((2, 2, 5, 5), 4), ((2, 2, 6, 5), 6)],
)
def test_a_committed_character_rolls_to_survive(faces, needed):
    for face in (needed - 1, needed):
        game = muster(clash(lambda it: (hero(it, 0), hero(it, 0, "Idle"))), *faces, face, red=ALL)
        assert set(game.battlefield.characters) == ({"c1", "c2"} if face == needed else {"c2"})


@pytest.mark.rule("brikwars.campaign.quick-aftermath")
@pytest.mark.rule("brikwars.campaign.objects")
def test_the_winner_takes_the_worlds_object_and_those_of_the_dead():
    def arrange(field):
        sword(field, bearer=hero(field, 0))
        sword(field, world="brindle")

    game = muster(clash(arrange), 1, 1, 4, 4, 1, red=ALL)
    assert (game.decision.seat, game.decision.topic) == (1, "bestow")
    game.answer({"action": "bestow", "name": "Lucky"})
    game.answer({"action": "bestow", "character": "c4"})
    field = game.battlefield
    assert (field.characters["c4"].name, field.borne_by("c4")) == ("Lucky", ["r2", "r3"])
    drawn = muster(clash(arrange), 2, 2, 3, 3, 1, red=ALL).battlefield
    assert drawn.lying_on("brindle") == ["r2", "r3"]
    assert {relic.owed for relic in drawn.relics.values()} == {NOBODY}


@pytest.mark.rule("brikwars.campaign.quick-aftermath")
@pytest.mark.rule("brikwars.campaign.booty")
def test_a_winning_raider_has_three_crates_for_its_next_battle_only():
    game = muster(clash(None, ["raid bolt"]), 4, 4, 3, 3)
    assert game.battlefield.empires[0].crates == 3
    order(end_councils(game), "invade nexus")
    with pytest.raises(IllegalAnswer, match="0 to 3"):
        game.answer(mustering(game, 0, crates=[0, 0, 0, 0]))
    muster(game, 3, 3, 3, 3, red={"crates": [0]})
    assert "Red: 2d6 rolled 6, object or booty +1: 7." in log(game)
    assert game.battlefield.empires[0].crates == 0


@pytest.mark.rule("brikwars.campaign.character")
def test_any_minifig_gains_a_name_and_no_bonus():
    game = campaign(phase="council")
    game.answer({"action": "name", "who": 0, "name": "Sgt. Pepper"})
    game.answer({"action": "rename", "name": "Capt. Pepper"})
    character = game.battlefield.characters["c1"]
    assert (character.name, character.entry.type) == ("Capt. Pepper", "trooper")
    now = character.figures
    assert (now.move, str(now.armor), str(now.skill), now.feats) == (5, "5", "1d6", 0)


@pytest.mark.rule("brikwars.campaign.improve")
@pytest.mark.parametrize(
    ("stat", "spent", "faces", "after", "chance"),
    [
        ("move", 1, (6,), 6, 0.5),
        ("move", 1, (5,), 5, 0.5),
        ("armor", 1, (7, 4), rating("1d6+3"), 0.45),  # The book's example: 7 beats 4 + 2.
        ("armor", 1, (6, 4), rating("1d6+2"), 0.45),
        ("skill", 2, (3, 4, 6), rating("1d6+1"), 1 - 35 / 600),
    ],
)
def test_d10s_must_beat_a_roll_of_the_stat(stat, spent, faces, after, chance):
    game = in_council(armor=rating("1d6+2"))
    (fact,) = game.preview({"action": "improve", "stat": stat, "dice": spent})
    assert fact.chance == pytest.approx(chance)
    spend(game, "improve", *faces, stat=stat, dice=spent)
    assert (getattr(figures(game), stat), dice(game)[0]) == (after, 3 - spent)


@pytest.mark.rule("brikwars.campaign.improve")
def test_no_more_dice_are_spent_than_were_earned_and_the_rest_are_lost():
    game = in_council()
    with pytest.raises(IllegalAnswer, match="from 1 to 3"):
        game.answer({"action": "improve", "stat": "move", "dice": 4})
    game.answer(DONE)
    assert dice(game) == [0, 0]


@pytest.mark.rule("brikwars.campaign.convert")
def test_three_points_become_a_d6_and_five_a_d10():
    game = in_council(0, skill=rating("1d6+3"))
    game.answer({"action": "convert", "to": "skill-d6"})
    game.answer({"action": "convert", "to": "armor-d10"})
    assert (str(figures(game).skill), str(figures(game).armor)) == ("2d6", "1d10")
    assert not offered(game, 0, "convert")
    with pytest.raises(IllegalAnswer):
        in_council(0, skill=rating("1d6+4")).answer({"action": "convert", "to": "skill-d10"})


@pytest.mark.rule("brikwars.campaign.gain-feat")
def test_a_ten_gains_a_feat_up_to_three():
    game = in_council(feats=2)
    assert game.preview({"action": "feat"})[0].chance == pytest.approx(0.1)
    assert figures(spend(game, "feat", 9)).feats == 2
    assert figures(spend(game, "feat", 10)).feats == 3
    assert (dice(game)[0], offered(game, 0, "feat")) == (1, set())


@pytest.mark.rule("brikwars.campaign.gain-ability")
def test_an_ability_must_beat_six_plus_its_price():
    game = in_council(5)
    assert figures(spend(game, "ability", 8, ability="stealth")).traits == ()
    assert figures(spend(game, "ability", 9, ability="stealth")).traits == ("stealth",)
    assert figures(spend(game, "ability", 9, ability="power")).power == 1
    assert figures(spend(game, "ability", 10, ability="power")).power == 2
    for barred in ("stealth", "pacifism"):
        with pytest.raises(IllegalAnswer):
            spend(game, "ability", 10, ability=barred)


@pytest.mark.rule("brikwars.campaign.gain-ability")
def test_the_players_may_agree_on_another_number():
    game, ruling = in_council(), {"action": "ability", "ability": "stealth", "number": 3}
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "He is very small."})
    assert figures(spend(game, "ability", 4, ability="stealth")).traits == ("stealth",)


@pytest.mark.rule("brikwars.campaign.field-character")
def test_a_character_fights_one_battle_a_round():
    game = clash(lambda field: hero(field, 0), ("invade brindle", "raid anvil"))
    muster(game, 4, 4, 3, 3, 6, red=ALL)
    assert "characters" not in mustering(game, 0)
    order(end_councils(muster(game, 3, 3, 3, 3)), "invade nexus")
    assert "characters" in mustering(game, 0)


@pytest.mark.rule("brikwars.campaign.field-character")
def test_a_character_that_the_budget_cannot_pay_for_stays_home():
    laden = forces.Unit("trooper", gear=(forces.Gear("golden sword", 10),))  # 55 CP
    game = clash(
        lambda it: [hero(it, 0, name, laden) for name in "AB"], rules={"equal-budget": 100}
    )
    both = {"characters": ["c1", "c2"]}
    assert [it.value for it in game.preview(mustering(game, 0, **both), 0) if it.warning] == ["B"]
    assert "Red: 2d6 rolled 6, Characters +1: 7." in log(muster(game, 3, 3, 3, 3, 6, red=both))


@pytest.mark.rule("brikwars.campaign.objects")
def test_an_object_changes_hands_within_a_roster():
    def arrange(field):
        sword(field, bearer=hero(field, 0))
        hero(field, 0, "Heir")
        hero(field, 1, "Rival")

    game = campaign(phase="council", arrange=arrange)
    with pytest.raises(IllegalAnswer):
        game.answer({"action": "hand-over", "character": "c4"})
    game.answer({"action": "hand-over", "character": "c3"})
    assert game.battlefield.borne_by("c3") == ["r2"]
