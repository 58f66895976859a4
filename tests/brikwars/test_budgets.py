"""The three ways with Construction Points, and the draft (§ 1.3)."""

import pytest

from tests.brikwars.armies import DONE, army, broken, deployed, made, mustered, trooper, verdict
from tests.brikwars.kit import asked, play, profile, refusal, unit
from wartable.engine import BadInput

BUDGET, DRAFT = "brikwars.setup.budget", "brikwars.setup.draft"
MATCHED = {f"{BUDGET}.mode": "matched"}
MINIFIG, PASS = {"action": "minifig"}, {"action": "pass"}


def capped(limit):
    return {f"{BUDGET}.mode": "capped", f"{BUDGET}.limit": limit}


def actions(game):
    return [action.name for action in game.decision.actions]


def pile(game):
    """The id of each thing on offer, by its label."""
    items = [action for action in game.decision.actions if action.name == "item"]
    return {option.label: option.value for each in items for option in each.params[0].options}


def take(game, label, unit):
    return play(game, {"action": "item", "item": pile(game)[label], "unit": unit})


@pytest.mark.rule("brikwars.setup.budget")
def test_points_are_shown_but_ignored_by_default():
    judged = verdict(trooper("lightsaber", count=40))
    assert (judged.legal, judged.budget) == (True, "600 CP")
    assert asked(mustered(army(trooper(count=9)), army(trooper()))) == (0, "deploy")


@pytest.mark.rule("brikwars.setup.budget")
def test_an_army_may_be_under_a_cap_but_never_over():
    two = trooper("revolver", count=2)
    assert [broken(two, rules=capped(limit)) for limit in (17, 16, 15)] == [[], [], [BUDGET]]
    with pytest.raises(BadInput, match="1 over the limit"):
        mustered(army(two), army(trooper()), rules=capped(15))


@pytest.mark.rule("brikwars.setup.budget")
def test_the_cheaper_army_may_add_up_to_the_price_of_the_dearest():
    # 20 CP against 8.
    game = mustered(army(trooper(count=4)), army(trooper("revolver"), tl=4), rules=MATCHED)
    assert asked(game) == (1, "reinforce")
    assert refusal(game, {"action": "equip", "gear": "lightsaber", "unit": "B1"}) == BUDGET
    play(game, {"action": "recruit", "like": "B1"})
    assert actions(game) == ["equip", "done"]
    assert refusal(game, {"action": "equip", "gear": "shotgun", "unit": "B2"}) == BUDGET
    play(game, {"action": "equip", "gear": "katana", "unit": "B2"})
    assert asked(game) == (0, "deploy")
    assert [gear.key for _, gear in profile(game, "B2").held] == ["revolver", "katana"]
    assert (unit(game, "B2").cp, unit(game, "B2").tl) == (12, 4)
    assert deployed(game).battlefield.gap("B1", "B2") > 0


@pytest.mark.rule("brikwars.setup.budget")
def test_packed_gear_counts_in_matching():
    # 5 + 1 + 10 CP against 15.
    smuggler = trooper("container", made("lightsaber", carry="packed"))
    assert asked(mustered(army(smuggler), army(trooper(count=3)), rules=MATCHED)) == (
        1,
        "reinforce",
    )


@pytest.mark.rule("brikwars.setup.budget")
def test_the_cheaper_army_may_stay_under():
    game = mustered(army(trooper()), army(trooper(count=4)), rules=MATCHED)
    assert deployed(play(game, DONE)).battlefield.led_by(0) == ["A1"]


@pytest.mark.rule("brikwars.setup.draft")
def test_players_pick_one_thing_in_turn_until_all_pass():
    red, blue = army(trooper("katana", "shield", count=2)), army(trooper("shotgun", count=2))
    game = mustered(red, blue, order=[2, 1], rules={DRAFT: True} | capped(1))
    # Each first pick can only be a minifig, and so is made unasked.
    assert (list(game.battlefield.units), asked(game)) == (["B1", "A1"], (1, "draft"))
    take(game, "Katana (2 left)", "B1")
    assert asked(game) == (0, "draft")
    assert refusal(game, {"action": "item", "item": pile(game)["Katana (1 left)"], "unit": "B1"})
    play(game, PASS, MINIFIG)
    take(game, "Shotgun (2 left)", "A1")
    play(game, MINIFIG)
    assert actions(game) == ["item", "pass"]
    assert asked(play(game, PASS)) == (1, "draft")
    assert asked(play(game, PASS)) == (1, "deploy")
    battle = deployed(game).battlefield
    held = {name: [gear.key for _, gear in battle.profile(name).held] for name in battle.units}
    assert held == {"A1": ["shotgun"], "B1": ["katana"], "B2": [], "B3": []}
    assert {each.type for each in battle.units.values()} == {"trooper"}
    assert (battle.things, asked(game)) == ({}, (1, "orders"))


@pytest.mark.rule("brikwars.setup.draft")
def test_an_army_drafts_only_what_its_teklevel_allows():
    red = army(trooper("club"), tl=1)
    blue = army(trooper("container", "revolver", made("katana", called="Edge", carry="packed")))
    game = mustered(red, blue, rules={DRAFT: True})
    while actions(game) == ["minifig"]:
        game.answer(MINIFIG)
    assert set(pile(game)) == {"Club (1 left)", "Container (1 left)", "Edge (1 left)"}
    assert "Revolver (1 left)" in pile(play(game, PASS))
    assert (unit(game, "A1").tl, unit(game, "B1").tl) == (1, 5)
