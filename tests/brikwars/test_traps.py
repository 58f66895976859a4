"""Aennri traps, and the Tinkers who tend them (§ 9.4)."""

from random import Random

import pytest

from tests.brikwars.armies import DONE, army, broken, deployed, mustered, trooper, verdict, zone
from tests.brikwars.army_kit import kinds, settled
from tests.brikwars.forest import AENNRI, FOREST, heard, known, piece, woods
from tests.brikwars.kit import (
    END,
    asked,
    at,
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
    unrolled,
)
from wartable.bots import choose
from wartable.engine import IllegalAnswer
from wartable.games.brikwars.civilizations.aennri.traps import is_set
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import parts_of
from wartable.games.brikwars.trades.repairs import barred

PRICE, TRIGGER = "brikwars.civ-aennri.trap-price", "brikwars.civ-aennri.trap-trigger"
TINKER = {"type": "tinker", "gear": ["tools"]}


def tinker(x, y, parts=0, *gear):
    return fig(x, y, "tools", *["trap part"] * parts, *gear, type="tinker")


def trap(x=10, y=10, **spec):
    return piece(x, y, "trap", spec={key.replace("_", "-"): it for key, it in spec.items()})


def ambush(*red, blue=None):
    """It is Blue's turn, and B1 stands 3 inches east of the place 10, 10."""
    return play(woods([tinker(2, 30), *red], blue or [fig(13, 10), fig(40, 30)]), END)


@pytest.mark.rule("brikwars.civ-aennri.trap-price")
@pytest.mark.parametrize(
    ("spec", "cp"),
    [
        ({"weapon": "spear", "size": 2}, 5),
        ({"weapon": "spear", "size": 3, "works": "powered"}, 9),
        ({"weapon": "spear", "works": "computer"}, 9),
        ({"weapon": "pit", "size": 3}, 4),
    ],
)
def test_prices(spec, cp):
    assert verdict(trooper(), {"type": "trap", "spec": spec}, **AENNRI).cost == 5 + cp


@pytest.mark.rule("brikwars.civ-aennri.trap-price")
def test_a_gun_costs_its_list_price_and_an_energy_weapon_needs_power():
    gun = {"type": "trap", "spec": {"weapon": "impact pistol", "works": "powered"}}
    assert verdict(trooper(), gun, **AENNRI).cost == verdict(trooper("impact pistol")).cost + 3
    assert broken(trooper(), gun | {"spec": {"weapon": "impact pistol"}}, **AENNRI) == [PRICE]
    assert broken(trooper(), gun) == ["brikwars.campaign.civ-choice"]
    assert str(profile(ambush(trap()), "AT1").armor) == "1d10"


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_a_trap_goes_off_on_three_and_hits_all_in_its_disc_with_no_attack_roll():
    game = ambush(trap(), blue=[fig(13, 10), fig(10, 11.2), fig(40, 30)])
    assert not known(game, "AT1")
    play(script(game, 3, 3, 3), move("B1", 8.5, 10))
    assert (state(game, "B1"), state(game, "B2")) == ("dead", "dead")
    assert game.battlefield.place("B1")[0] == pytest.approx(11.5, abs=0.11)
    assert known(game, "AT1")
    assert not is_set(game.battlefield, "AT1")
    assert "Attack Roll" not in dict(rolls(game))


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_a_trigger_that_sticks_tells_the_enemy_nothing():
    games = [script(ambush(trap()), 2), ambush(trap(5, 20))]
    for game in games:
        play(game, move("B1", 9, 10))
    assert unrolled(games[0]) == []
    assert games[0].view(1) == games[1].view(1)
    assert games[0].dumps_for(1) == games[1].dumps_for(1)


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_aennri_trip_their_traps_only_on_purpose():
    game = play(woods([fig(7, 10), fig(2, 2), trap()]), move("A1", 10, 10))
    assert is_set(game.battlefield, "AT1")
    assert refusal(game, order("A2", "spring", trap="AT1"))
    assert state(play(script(game, 3), order("A1", "spring", trap="AT1")), "A1") == "dead"


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_a_pit_always_works_and_must_be_climbed_out_of():
    game = play(ambush(trap(weapon="pit", size=2)), move("B1", 9, 10))
    assert heard(game, "Covered Pit goes off")
    assert rolls(game) == []
    play(game, END, END, order("B1", "climb-out"), END, END)
    assert refusal(game, move("B1", 14, 10)) == TRIGGER
    play(game, order("B1", "climb-out"), END, END, move("B1", 14, 10))


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_a_computer_aimed_trap_makes_one_attack_a_turn():
    game = woods(
        [fig(2, 30), trap(weapon="revolver", works="computer")], [fig(14, 10), fig(40, 30)]
    )
    play(script(game, 1), END)
    assert rolls(game) == [("Attack Roll", (6,))]
    assert known(game, "AT1")
    assert state(play(script(game, 6, 6), move("B1", 10.5, 10), END, END), "B1") == "dead"


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_its_owner_marks_the_trigger_at_setup():
    start = {"sides": [zone(1, 1, 8, 30), zone(14, 1, 18, 30)], "terrain": [FOREST]}
    forces = army(trooper(), {"type": "trap"}, **AENNRI), army(trooper())
    game = deployed(
        mustered(*forces, rules={"brikwars.setup.scenario-edges.ambush": True}, **start)
    )
    assert asked(game) == (0, "install")
    put = {"action": "put", "piece": "AT1"}
    wire = {"action": "adjust", "piece": "AT1", "trigger": "wire-3", "facing": 90}
    game.answer(put | {"at": [9, 15.5]})
    for illegal in (put | {"at": [15, 15]}, wire | {"at": [13.2, 15.5]}):
        with pytest.raises(IllegalAnswer):
            game.answer(illegal)
    play(game, wire | {"at": [13, 15.5]}, DONE, END, move("B1", 12, 16.9))
    assert "a trigger" in dict(rolls(game))
    assert state(game, "B1") == "fine"


def wrecked(parts=0):
    game = woods([tinker(9, 10, parts), trap()])
    game.battlefield.change("A1", at=(2, 2))
    settled(script(game, 9, 2), Explosion((11, 10), parts_of(rating("1d10")), 1))
    game.battlefield.change("A1", at=(9, 10))
    return settled(game)


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_a_blast_wrecks_an_unseen_trap_unbeknown():
    game = wrecked()
    assert not is_set(game.battlefield, "AT1")
    assert not heard(game, "Trap")


@pytest.mark.rule("brikwars.civ-aennri.stealth-computer")
def test_a_stealth_computer_interrupts_a_move_with_no_roll():
    wired = {"type": "trap", "spec": {"stealth-computer": True}}
    assert verdict(TINKER, wired, **AENNRI).cost == verdict(TINKER, **AENNRI).cost + 5 + 2
    assert broken(trooper(), wired, **AENNRI) == ["brikwars.civ-aennri.stealth-computer"]
    game = play(script(ambush(trap(stealth_computer=True)), 3), move("B1", 8.2, 10))
    assert state(game, "B1") == "dead"
    assert "a trigger" not in dict(rolls(game))


@pytest.mark.rule("brikwars.civ-aennri.stealth-computer")
def test_a_fitted_computer_can_wait_for_the_word():
    game = woods(
        [tinker(9, 10, 0, "stealth computer"), fig(2, 2), trap()], [fig(14, 10), fig(40, 3)]
    )
    play(
        game, order("A1", "fit-computer", trap="AT1"), order("A2", "instruct", trap="AT1", crowd=0)
    )
    assert kinds(game, "A1") == ["tools"]
    play(game, END, move("B1", 11.2, 10), END)
    assert is_set(game.battlefield, "AT1")
    assert state(play(script(game, 1, 3), order("A2", "spring", trap="AT1")), "B1") == "dead"


@pytest.mark.rule("brikwars.civ-aennri.tinker")
def test_a_tinker():
    ratios = {"rules": {"brikwars.ratio.enabled": True}, **AENNRI}
    assert verdict(TINKER, **AENNRI).units[0].items[0] == ("Tinker", 6)
    assert broken({"type": "tinker"}, **AENNRI) == ["brikwars.civ-aennri.tinker"]
    assert broken(TINKER, trooper(count=5), **ratios) == []
    assert broken(TINKER, trooper(count=4), **ratios) == ["brikwars.ratio.numbered"]
    game = woods([tinker(5, 5), piece(5, 10, "ground")], [fig(40, 30), piece(30, 5, "ground")])
    own = profile(game, "A1")
    assert (own.allowance, str(own.armor), str(own.skill)) == (5, "4", "1d6")
    assert {"repair", "salvage", "rebuild"} <= set(own.orders)
    ours, theirs = (barred(game.battlefield, "A1", it) for it in game.battlefield.machines())
    assert (ours, theirs.rule) == (None, "brikwars.civ-aennri.tinker")


@pytest.mark.rule("brikwars.civ-aennri.trap-repair")
@pytest.mark.parametrize(("watcher", "hidden"), [(fig(30, 10), True), (fig(13, 10), False)])
def test_a_sprung_trap_is_reset_with_no_roll_and_hidden_unless_watched(watcher, hidden):
    game = woods([tinker(8, 10), trap(stealth_computer=True)], [watcher])
    play(game, order("A1", "spring", trap="AT1"), move("A1", 9, 10))
    assert refusal(game, order("A1", "mend-trap", trap="AT1"))
    play(game, END, END, order("A1", "mend-trap", trap="AT1"))
    assert is_set(game.battlefield, "AT1")
    assert known(game, "AT1") != hidden


@pytest.mark.rule("brikwars.civ-aennri.trap-repair")
@pytest.mark.parametrize(
    ("aim", "face", "mended", "parts"),
    [
        ("mend", 5, True, 0),
        ("salvage", 5, False, 5),
        ("mend", 4, False, 2),
        ("mend", 3, False, 2),
        ("mend", 2, False, 0),
    ],
)
def test_a_wrecked_trap(aim, face, mended, parts):
    game = play(script(wrecked(), face), order("A1", "mend-trap", trap="AT1", aim=aim))
    assert is_set(game.battlefield, "AT1") == game.battlefield.has("AT1") == mended
    assert kinds(game, "A1").count("trap-part") == parts


@pytest.mark.rule("brikwars.civ-aennri.trap-repair")
def test_nothing_is_left_of_a_spent_explosive():
    game = woods([tinker(2, 2), trap(weapon="mk1 grenade", stealth_computer=True)])
    assert not play(game, order("A1", "spring", trap="AT1")).battlefield.has("AT1")


@pytest.mark.rule("brikwars.civ-aennri.trap-build")
def test_a_new_trap_takes_a_three_and_its_price_in_parts():
    game = woods([tinker(8, 10, 6)])
    build = order("A1", "build-trap", trap="spear", make="mechanical-2", at=[10, 10])
    assert refusal(game, build | {"make": "mechanical-3"})
    assert facts(game, build)["Set"].chance == pytest.approx(4 / 6)
    play(script(game, 2), build, END, END)
    assert kinds(game, "A1").count("trap-part") == 6
    play(script(game, 3), build)
    assert kinds(game, "A1").count("trap-part") == 1
    assert at(game, "AT1") == (10, 10)
    assert not known(game, "AT1")
    assert not heard(game, "Trap")


@pytest.mark.rule("brikwars.civ-aennri.trap-build")
def test_a_tree_is_rigged_for_one_part_and_falls():
    tree = box(7, 9, 8, 10, name="Tree", height=12, armor="2d10")
    game = woods(
        [tinker(8.6, 9.5, 1), fig(2, 2)], [fig(14, 10), fig(40, 3)], terrain=[FOREST, tree]
    )
    play(script(game, 3), order("A1", "build-trap", trap="g2", at=[10.4, 10]), END)
    play(script(game, 3), move("B1", 11, 10))
    # AV 2d10 is 11 points, so 3 Blox, from 2 stories.
    assert heard(game, "Damage 6 against Armor 5")
    assert not game.battlefield.has("AT1")
    assert "g2" not in game.battlefield.terrain


def test_greedy_sets_traps_and_takes_to_its_hole_while_the_enemy_is_far_off():
    game = woods(
        [tinker(8, 10, 5), fig(8, 20, "bow", "quiver"), piece(9, 20, "hiding place")], dice=(3,)
    )
    while game.decision.seat == 0:
        game.answer(choose("greedy", game, 0, Random(0)))
    assert is_set(game.battlefield, "AT1")
    assert at(game, "A2") == (9, 20)
