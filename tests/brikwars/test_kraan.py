"""§ 9.6. A Dark Lord has Skill 2d6 and Armor 1d6+4."""

from random import Random

import pytest

from tests.brikwars.armies import army, broken, mustered, trooper, verdict
from tests.brikwars.army_kit import SQUADS, kill, put, squads
from tests.brikwars.farce_kit import DODGE, HOLD, KIRSITI, KRAAN, PARRY, clash, kinds, knight, lord
from tests.brikwars.kit import (
    END,
    FAR_AWAY,
    NORTH,
    asked,
    at,
    attack,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    said,
    script,
    state,
    unit,
    unrolled,
    volley,
)
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.odds import AttackOdds
from wartable.games.brikwars.troop_types import troop_type

RULES = TITLE.tables.resolve()
IMPLANT, THRALLS = "brikwars.civ-kraan.implant", "brikwars.civ-kraan.thralls"
SEVERAL, DRILL = "brikwars.civ-kraan.several-lords", "brikwars.civ-kraan.squads"
OBEY, REFUSE = {"action": "obey"}, {"action": "refuse"}
DETONATE, SPARE = {"action": "detonate"}, {"action": "spare"}
JUMP = attack("A2", "head-jump", "B1")
POND = box(12, 0, 15.8, 36, flags=["liquid"], depth=2)


def ours(red, blue=FAR_AWAY, *others, **more):
    return clash(red, blue, *others, specs=[KRAAN], **more)


def dark_lord(skill="2d6", **entry):
    return {"type": "dark lord", "spec": {"skill": skill}, **entry}


def hugger(x, y):
    return fig(x, y, type="headhugger")


def hugged(victim=None, *, red=(), blue=(), **more):
    """A2 has hold of B1, at (20, 10). A1 is a Dark Lord, far off."""
    victim = victim or fig(20, 10, "gyro rifle")
    game = ours([lord(2, 30), hugger(16, 10), *red], [victim, *FAR_AWAY, *blue], dice=[3], **more)
    play(game, JUMP)
    return play(game, HOLD) if asked(game)[1] == "counterattack" else game


def enthralled(*args, **more):
    """The HeadHugger has gone on its way."""
    return put(play(hugged(*args, **more), END, END), "A2", 5, 5)


def greedy(game):
    seat = game.decision.seat
    return TITLE.heuristic(game.known_to(seat), seat, Random(0))


@pytest.mark.rule("brikwars.civ-kraan.army")
def test_kraan_fields_no_feat_but_a_dark_lords_and_has_its_own_names():
    for entry in (
        {"type": "hero"},
        {"type": "champion"},
        trooper(spec={"feats": 1, "armor": "15"}),
    ):
        assert broken(entry, **KRAAN) == ["brikwars.civ-kraan.army"]
    assert broken(dark_lord(), **KRAAN) == []
    assert verdict({"type": "BlitzTrooper"}, {"type": "NavalTrooper"}, **KRAAN).cost == 5 + 6
    game = ours([fig(5, 5), fig(5, 8, type="pilot"), fig(5, 11, name="Bob")])
    names = [it.name for it in game.battlefield.units.values()]
    assert names == ["A1 BlitzTrooper", "A2 NavalTrooper", "A3 Bob", "B1 Trooper"]


@pytest.mark.rule("brikwars.civ-kraan.dark-lord")
def test_a_dark_lord_is_as_table_9_6_has_it():
    line = troop_type(RULES, "dark-lord")
    assert (line.move, str(line.armor), str(line.skill), line.feats) == (6, "1d6+4", "2d6", 1)
    costs = [verdict(dark_lord(it), **KRAAN).cost for it in ("2d6", "2d6+1", "3d6", "5d6")]
    assert costs == [35, 45, 45, 65]
    assert kinds(ours([lord(5, 5)]), "A1") == ["lightsaber"]


@pytest.mark.rule("brikwars.civ-kraan.several-lords")
@pytest.mark.parametrize("ratios", [False, True])
def test_several_lords_need_a_master_with_2d6_more(ratios):
    rules = {"brikwars.ratio.enabled": ratios}
    assert broken(dark_lord("4d6"), dark_lord(count=2), rules=rules, **KRAAN) == []
    assert broken(dark_lord("4d6"), dark_lord("3d6"), rules=rules, **KRAAN) == [SEVERAL]
    assert broken(dark_lord("4d6", count=2), dark_lord(), rules=rules, **KRAAN) == [SEVERAL]


@pytest.mark.rule("brikwars.civ-kraan.dark-side")
def test_a_dark_lord_has_the_farce_and_needs_no_provocation():
    game = ours([lord(10, 10)], [fig(11.2, 10, "gyro rifle"), fig(7, 10, type="ninja")])
    assert "B2" in game.known_to(0).battlefield.units
    assert facts(game, order("A1", "farce-float", thing="B1", part=0, to=[13, 10]))
    play(game, order("A1", "feat", feat="attack-again", weapon="lightsaber", target="B1"))
    assert asked(game) == (1, "feat")


@pytest.mark.rule("brikwars.civ-kraan.contempt")
@pytest.mark.parametrize(
    ("face", "roll", "defense", "topic", "scorn"),
    [
        (6, (3, 3), DODGE, "orders", True),
        (6, (3, 2), DODGE, "near-miss", False),
        (4, (1, 1), PARRY, "orders", False),  # Twice the margin, but no parry
    ],
)
def test_a_defense_of_twice_the_margin_absorbs_the_attack(face, roll, defense, topic, scorn):
    rules, blue = {"brikwars.ranged.near-miss": True}, [lord(10, 10), fig(10, 11.2)]
    game = clash([fig(5, 10, "gyro rifle")], blue, specs=[{}, KRAAN], rules=rules)
    play(script(game, face, *roll, 1, 6), attack("A1", "gyro-rifle", "B1"), defense)
    assert (asked(game)[1], said(game, "bare hand")) == (topic, scorn)


@pytest.mark.rule("brikwars.civ-kraan.lightning")
def test_lightning_costs_its_dice_until_the_end_of_the_next_turn():
    game = ours([lord(10, 10, spec={"skill": "3d6"})], [fig(14, 10), fig(10, 14.2), *FAR_AWAY])
    refusal(game, attack("A1", "lightning-2d6", "B2"))
    refusal(game, attack("A1", "lightning-4d6", "B1"))
    bolt = attack("A1", "lightning-2d6", "B1")
    assert facts(game, bolt)["Attack Roll"].value.startswith("3d6 against UR 1")
    play(script(game, 1, 1, 1, 3, 3), bolt)
    assert (state(game, "B1"), unrolled(game)) == ("dead", [])
    play(put(game, "B2", 10, 13), END, END)
    assert str(profile(game, "A1").skill) == "1d6"
    refusal(game, attack("A1", "lightning-2d6", "B2"))
    play(script(game, 1, 1), attack("A1", "lightning-1d6", "B2"))
    assert str(profile(game, "A1").skill) == "0"
    assert str(profile(play(game, END), "A1").skill) == "2d6"
    assert str(profile(play(game, END, END), "A1").skill) == "3d6"


@pytest.mark.rule("brikwars.civ-kraan.lightning")
def test_odds_know_lightning_and_the_head_jump():
    rules = TITLE.tables.resolve({"brikwars.dice.criticals": False})
    bolt = AttackOdds(weapon="lightning-2d6", skill="dark lord", armor="5").odds(rules).figures
    assert (bolt["hit"], bolt["kill"]) == pytest.approx((1, 26 / 36))
    jump = AttackOdds(weapon="head jump", skill="headhugger", armor="5").odds(rules).figures
    assert (jump["hit"], jump["kill"]) == pytest.approx((4 / 6, 0))


@pytest.mark.rule("brikwars.civ-kraan.headhugger")
def test_a_headhugger_is_as_table_9_7_has_it_and_has_no_other_attack():
    line = troop_type(RULES, "headhugger")
    assert (line.move, str(line.armor), str(line.skill), line.ratio.per) == (6, "1d6−1", "1d6", 4)
    alone = verdict({"type": "headhugger"}, rules=SQUADS, **KRAAN)
    assert (alone.cost, alone.problems) == (4, ())
    assert list(profile(ours([hugger(5, 5)]), "A1").salvos) == ["head-jump"]


@pytest.mark.rule("brikwars.civ-kraan.headhugger")
def test_a_headhugger_climbs_walls_and_leaps_4_inches_of_water_but_dies_in_it():
    game = ours([hugger(11, 10), hugger(11, 20), lord(10, 22)], terrain=[POND])
    assert at(play(game, move("A1", 16.5, 10)), "A1") == (16.5, 10)
    refusal(game, move("A2", 14, 20))
    play(game, order("A3", "farce-float", thing="A2", part=0, to=[13, 20]))
    assert state(game, "A2") == "dead"
    game = ours([hugger(11, 10)], terrain=[box(11.6, 8, 15, 12, height=8)])
    assert unit(play(game, order("A1", "climb", way="top", to=[13, 10])), "A1").z == 3


@pytest.mark.rule("brikwars.civ-kraan.implant")
def test_the_head_jump_reaches_3_inches_at_ur_3_and_only_living_minifigs():
    blue = [fig(20, 10), fig(16, 14.2), fig(16, 7, type="synthetik")]
    game = ours([lord(2, 30), hugger(16, 10)], blue, dice=[2])
    assert facts(game, JUMP)["Hit"].chance == pytest.approx(4 / 6)
    assert refusal(game, attack("A2", "head-jump", "B3")) == IMPLANT
    refusal(game, attack("A2", "head-jump", "B2"))
    play(game, JUMP, HOLD, END, END)
    assert unit(game, "B1").seat == 1


@pytest.mark.rule("brikwars.civ-kraan.implant")
@pytest.mark.parametrize(("rolls", "seat"), [((6, 3, 2), 1), ((5, 3, 2), 0)])
def test_a_victim_has_one_try_against_power_2_before_the_implant(rolls, seat):
    game = play(hugged(), END)
    assert unit(game, "B1").seat == 1
    play(script(game, *rolls), order("B1", "break-free", target="A2"), END)
    assert (unit(game, "B1").seat, unrolled(game)) == (seat, [])


@pytest.mark.rule("brikwars.civ-kraan.implant")
def test_a_headhugger_never_runs_out():
    game = play(hugged(blue=[fig(19, 13)]), END, END)
    assert refusal(game, JUMP) == IMPLANT
    play(script(game, 3), attack("A2", "head-jump", "B3"), HOLD, END, END)
    assert game.battlefield.led_by(0) == ["A1", "A2", "B1", "B3"]


@pytest.mark.rule("brikwars.civ-kraan.thralls")
def test_a_soldier_in_thrall_acts_in_the_kraan_turn_unless_its_owner_refuses():
    game = play(enthralled(), move("B1", 22, 10))
    assert asked(game) == (1, "veto")
    assert at(play(game, OBEY), "B1") == (22, 10)
    play(game, move("B1", 23, 10), REFUSE, SPARE)
    assert at(game, "B1") == (22, 10)
    assert refusal(game, move("B1", 23, 10))
    assert refusal(play(game, END), move("B1", 23, 10)) == "brikwars.turn.activation"
    assert unit(kill(game, "A1"), "B1").seat == 1


@pytest.mark.rule("brikwars.civ-kraan.thralls")
def test_a_volley_goes_on_without_one_who_refuses_and_a_civilian_never_does():
    game = enthralled(red=[fig(20, 20, "gyro rifle")], blue=[fig(30, 10)])
    rifles = {"B1": "gyro-rifle", "A3": "gyro-rifle"}
    play(script(game, 3, 3), volley("B3", *rifles, **rifles), REFUSE, SPARE)
    assert (state(game, "B3"), unrolled(game)) == ("dead", [])
    game = play(enthralled(fig(20, 10, type="normal person")), move("B1", 22, 10))
    assert (asked(game), at(game, "B1")) == ((0, "orders"), (22, 10))


@pytest.mark.rule("brikwars.civ-kraan.detonate")
@pytest.mark.parametrize(("face", "fate"), [(6, "dead"), (5, "fine")])
def test_a_hed_kills_its_bearer_in_a_blast_of_1d10(face, fate):
    game = script(enthralled(blue=[fig(22, 10)]), face, *[1] * 8)
    play(game, order("A1", "detonate-heds", bearers=["B1"]))
    assert (state(game, "B1"), state(game, "B3")) == ("dead", fate)
    assert facts(game, move("A1", 8, 30))  # It was free.


@pytest.mark.rule("brikwars.civ-kraan.detonate")
def test_a_hed_may_be_set_off_straight_after_a_veto():
    game = play(script(enthralled(), *[1] * 4), move("B1", 22, 10), REFUSE)
    assert asked(game) == (0, "defiance")
    assert state(play(game, DETONATE), "B1") == "dead"


def squad(size, *gear, number=1):
    return trooper(*gear, count=size, spec={"squad": number})


def file_of(x, size, number):
    return [fig(x, 5 + 2 * n, spec={"squad": number}) for n in range(size)]


@pytest.mark.rule("brikwars.civ-kraan.squads")
def test_a_kraan_squad_is_five_to_nine_with_the_same_gear_when_squads_are_in_use():
    sizes = {size: broken(squad(size), rules=SQUADS, **KRAAN) for size in (4, 5, 9, 10)}
    assert sizes == {4: [DRILL], 5: [], 9: [], 10: [DRILL]}
    mixed = squad(4, "gyro rifle"), squad(1, "saber")
    assert broken(*mixed, rules=SQUADS, **KRAAN) == [DRILL]
    assert broken(*mixed, **KRAAN) == broken(*mixed, rules=SQUADS) == []
    red = [fig(5 + 2 * (n % 2), 3 + n, "saber" if n % 2 else "club") for n in range(14)]
    formed = squads(ours(red, rules=SQUADS)).values()
    assert sorted(map(len, formed)) == [7, 7]


@pytest.mark.rule("brikwars.civ-kraan.squads")
def test_members_keep_within_2_inches_and_a_short_squad_goes_no_farther_from_the_next():
    game = ours([*file_of(10, 5, 1), *file_of(16, 5, 2)], [fig(47, 35, facing=NORTH)], rules=SQUADS)
    for name in ("A2", "A3", "A4", "A5"):
        game.battlefield.tally(name, halted=True)
    put(game, "A1", 10, 5)
    assert refusal(game, move("A1", 10, 3.8)) == "brikwars.squad.together"
    assert facts(game, move("A1", 10, 4.1))
    assert facts(game, move("A6", 17, 5))
    kill(game, "A10")
    assert refusal(game, move("A6", 17, 5)) == DRILL
    play(game, move("A6", 12.9, 5), order("A6", "merge", **{"with": "A1"}))
    assert list(map(len, squads(game).values())) == [9]


@pytest.mark.rule("brikwars.civ-kraan.no-allies")
def test_with_the_option_kraan_shares_a_team_only_with_kraan():
    kraan, other, rules = (
        army(trooper(), **KRAAN),
        army(trooper()),
        {"brikwars.civ-kraan.no-allies": True},
    )
    assert mustered(kraan, other, other, teams=[0, 0, 1]).decision
    assert mustered(kraan, kraan, other, teams=[0, 0, 1], rules=rules).decision
    with pytest.raises(BadInput, match="Kraan has no allies"):
        mustered(other, kraan, other, teams=[0, 0, 1], rules=rules)


def test_greedy_jumps_on_heads_refuses_treason_and_punishes_it():
    assert greedy(ours([lord(2, 30), hugger(16, 10)], [fig(20, 10)])) == JUMP
    game = play(enthralled(blue=[fig(30, 10)]), attack("B1", "gyro-rifle", "B3"))
    assert greedy(game) == REFUSE
    assert greedy(play(game, REFUSE)) == DETONATE
    game = play(enthralled(red=[fig(21.2, 10), fig(20, 11.2), fig(20, 8.8)]), move("B1", 17, 10))
    assert greedy(play(game, REFUSE)) == SPARE


def test_greedy_parries_a_weak_blow_and_dodges_a_deadly_one():
    for weapon, face, answer in (("saber", 2, PARRY), ("lightsaber", 6, DODGE)):
        game = clash([fig(8.8, 10, weapon)], [knight(10, 10)], specs=[{}, KIRSITI], dice=[face])
        assert greedy(play(game, attack("A1", weapon, "B1"))) == answer
