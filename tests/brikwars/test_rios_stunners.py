"""The Silenced Stun Modification fits any weapon (§ 9.7.1)."""

import pytest

from tests.brikwars.armies import broken, verdict
from tests.brikwars.forest import RIOS
from tests.brikwars.kit import attack, battle, fig, order, play, profile, refusal, script, state
from wartable.games.brikwars.profiles import key_of

RULE, MOD = "brikwars.civ-rios.stun-mod", "silenced stun modification"


def car(*gear):
    return {"type": "ground", "gear": list(gear), "carries": [{"type": "pilot"}]}


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
@pytest.mark.parametrize(
    "weapon", ["torch", "oilflask", "greekfire", "firebomb", "flamethrower", "plasmagun"]
)
def test_a_fire_weapon_stuns_and_lights_nothing(weapon):
    game = battle([fig(10, 10, weapon, MOD)], [fig(11.8, 10), fig(40, 30)], specs=[RIOS])
    key = next(key for key in profile(game, "A1").salvos if key.startswith(weapon))
    assert refusal(game, order("A1", "set-off", weapon=weapon))
    play(script(game, *[6] * 12), attack("A1", key, "B1"))
    assert state(game, "B1") == "stunned"
    pieces = *game.battlefield.units.values(), *game.battlefield.things.values()
    assert not any(mark.trait == "burning" for piece in pieces for mark in piece.marks)


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
def test_on_a_vehicle_it_costs_one_and_needs_a_weapon_and_rios():
    plain, modified = verdict(car("mk1 laser"), **RIOS), verdict(car("mk1 laser", MOD), **RIOS)
    assert (modified.problems, modified.cost) == ((), plain.cost + 1)
    assert broken(car("mk1 laser", MOD, MOD), **RIOS) == [RULE]
    assert broken(car("mk1 laser", MOD)) == ["brikwars.campaign.civ-choice"]


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
def test_the_mounted_weapon_before_it_stuns_and_the_next_still_kills():
    entry = {"at": [10, 10], "facing": 0, "entry": car("revolver", MOD, "mk1 laser")}
    game = battle([entry], [fig(15, 10), fig(40, 30)], specs=[RIOS])
    modes = [mode for mode in profile(game, "A1").modes if mode.post]
    assert [mode.parts[0].kind for mode in modes] == ["stun", "blast"]
    play(script(game, *[6] * 8), attack("A1", key_of(modes[0]), "B1"))
    assert state(game, "B1") == "stunned"
