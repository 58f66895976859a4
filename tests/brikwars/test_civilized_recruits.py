"""What an army buys to match budgets (§ 1.3) is bound by its civilization (§ 9)."""

import pytest

from tests.brikwars.armies import army, mustered, trooper
from tests.brikwars.kit import QUIET, play, refusal, unit
from wartable.games.brikwars.civilizations.rios.agents import is_undercover

BARE = {"action": "recruit", "like": "bare"}


def matching(people, *units, rules=None):
    """Blue has spent 100 CP."""
    rules = QUIET | {"brikwars.setup.budget.mode": "matched"} | (rules or {})
    return mustered(army(*units, civilization=people), army(trooper(count=20)), rules=rules)


def army_of(game):
    return [unit(game, name) for name in game.battlefield.led_by(0)]


@pytest.mark.rule("brikwars.civ-johar.clones")
def test_a_recruit_brings_a_free_clone_who_has_only_what_its_type_is_issued():
    game = matching("johar", {"type": "scout", "gear": ["knife"]})
    price = unit(game, "A1").cp
    play(game, BARE, {"action": "recruit", "like": "A1"})
    assert [(it.type, it.cp) for it in army_of(game)[1:]] == [
        ("trooper", 5),
        ("trooper", 0),
        ("scout", price),
        ("scout", 0),
    ]
    assert [it.kind for it in unit(game, "A5").gear] == ["cb-radio"]
    assert len(army_of(play(matching("generic", trooper()), BARE))) == 2


@pytest.mark.rule("brikwars.civ-johar.mounted-attack")
def test_an_attacking_johar_recruits_nobody_on_foot():
    rider = {"type": "jetboard", "carries": [trooper()]}
    assert play(matching("johar", rider), BARE)
    game = matching("johar", rider, rules={"brikwars.setup.scenario-edges.attacker": 1})
    assert refusal(game, BARE)


@pytest.mark.rule("brikwars.civ-johar.heavy-limit")
def test_johar_buys_no_heavy_weapon_to_match_a_budget():
    game, equip = matching("johar", trooper()), {"action": "equip", "unit": "A1"}
    assert refusal(game, equip | {"gear": "mk3-grenade"})
    assert play(game, equip | {"gear": "mk2-grenade"})


@pytest.mark.rule("brikwars.civ-pantus.army")
def test_pantus_recruits_up_to_ten_soldiers():
    game = play(matching("pantus", trooper(count=9), {"type": "pants lord"}), BARE)
    assert refusal(game, BARE)


@pytest.mark.rule("brikwars.civ-rios.agents", "brikwars.civ-rios.cover")
def test_a_recruit_of_rios_is_a_spy():
    game = matching("rios", trooper(), rules={"brikwars.civ-rios.cover.espionage": True})
    assert is_undercover(play(game, BARE).battlefield, "A2")


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
def test_a_recruit_who_pays_for_a_silenced_gun_has_one():
    game = matching("rios", trooper("revolver", "silenced stun modification"))
    play(game, {"action": "recruit", "like": "A1"})
    assert unit(game, "A2").gear[0].marks == unit(game, "A1").gear[0].marks != ()


@pytest.mark.rule("brikwars.civ-kraan.army")
def test_a_recruit_of_kraan_is_a_blitztrooper():
    assert unit(play(matching("kraan", trooper()), BARE), "A2").name == "A2 BlitzTrooper"
