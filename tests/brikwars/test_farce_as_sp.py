"""Knights and Dark Lords under supplement SP (§ 9.5.1, 9.6.1)."""

import pytest

from tests.brikwars.farce_kit import KIRSITI, KRAAN, clash, knight, lord
from tests.brikwars.forest import known
from tests.brikwars.kit import attack, facts, fig, order, play, profile, refusal, script
from tests.brikwars.magic import SP, cast, left, mage
from wartable.games.brikwars.powers.kinds import KINDS
from wartable.games.brikwars.powers.limits import covers
from wartable.games.brikwars.powers.pools import pools_of

MODE = {"brikwars.civ-kirsiti.farce-mode.powers": "sp"}


def facing_a_trooper(adept, people, rules):
    return clash([adept(10, 10)], [fig(11.2, 10)], specs=[people], rules=rules)


@pytest.mark.rule("brikwars.civ-kirsiti.farce-mode")
@pytest.mark.parametrize(("rules", "sp"), [(SP, 0), (MODE, 0), (SP | MODE, 5)])
def test_a_knight_has_sp_or_the_fixed_rules_and_its_feat_either_way(rules, sp):
    game = facing_a_trooper(knight, KIRSITI, rules)
    fixed = {"farce-sense", "farce-defense", "farce-telekinesis"}
    assert left(game, "A1") == sp
    assert fixed & profile(game, "A1").traits.names == (set() if sp else fixed)
    assert facts(game, order("A1", "feat", feat="leap", to=[10, 20]))


@pytest.mark.rule("brikwars.civ-kirsiti.farce-mode")
def test_a_knights_3_sp_never_harm_and_are_under_its_code_and_2_more_only_know():
    game = facing_a_trooper(knight, KIRSITI, SP | MODE)
    aspect, insight = pools_of(game.battlefield, "A1")
    assert set(aspect.schools) == {"protection", "skill", "movement", "move-object", "influence"}
    for kind in KINDS.values():
        assert not kind.ability or covers(insight, kind) == (kind.school == "know")
    assert facts(game, cast("A1", "bless", "A1", 3))
    refusal(game, cast("A1", "bless", "A1", 4))
    refusal(game, cast("A1", "bolt", "B1", 1))
    assert "Breaks its code" in facts(game, cast("A1", "jinx", "B1", 1))


@pytest.mark.rule("brikwars.civ-kirsiti.farce-mode")
def test_a_knights_2_sp_buy_the_range_of_a_sense_and_leave_it_the_other_3():
    ninja = fig(13, 10, type="ninja", facing=0)
    game = clash([knight(10, 10, facing=180)], [ninja], specs=[KIRSITI], rules=SP | MODE)
    assert not known(game, "B1", 0)
    play(script(game, 6, 3, 3), cast("A1", "sense", (13, 10), 2))
    assert known(game, "B1", 0)
    assert left(game, "A1") == 3
    assert facts(game, cast("A1", "bless", "A1", 3))
    assert refusal(game, cast("A1", "sense", (10, 10), 1))


@pytest.mark.rule("brikwars.civ-kraan.dark-side")
def test_a_dark_lords_sp_may_harm_anyone_and_replace_his_lightning():
    game = facing_a_trooper(lord, KRAAN, SP | MODE)
    assert left(game, "A1") == 5
    assert "Breaks its code" not in facts(game, cast("A1", "bolt", "B1", 3))
    refusal(game, cast("A1", "haste", "A1", 1))
    assert not any(key.startswith("lightning") for key in profile(game, "A1").salvos)


@pytest.mark.rule("brikwars.sp.skill")
def test_a_dodge_is_the_one_roll_that_a_jinx_lasts_for():
    red, specs = [mage(10, 10, 1, "revolver")], [{}, KIRSITI]
    game = clash(red, [knight(11.2, 10)], specs=specs, rules=SP)
    usual = profile(game, "B1").skill
    play(script(game, 1), cast("A1", "jinx", "B1", 1))
    assert profile(game, "B1").skill == usual + -1
    play(script(game, 5, 6, 6), attack("A1", "revolver", "B1"), {"action": "dodge"})
    assert profile(game, "B1").skill == usual
