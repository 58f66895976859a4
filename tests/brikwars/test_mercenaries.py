"""Mercenaries (§ 8.2): their types, their hire, and how a group behaves."""

import pytest

from tests.brikwars.armies import army, broken, mustered, trooper, verdict
from tests.brikwars.army_kit import BATTALIONS, SQUADS, bears, kill, kinds, put, settled, squads
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    NORTH,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    script,
    unit,
    wall,
)
from tests.brikwars.merc_kit import BOSS, group, hired, merc, rounds, sign, specialist
from wartable.engine import BadInput
from wartable.games.brikwars.mercenaries.groups import radioman
from wartable.games.brikwars.organization.chain import superior_of
from wartable.games.brikwars.organization.signals import has_radio
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.rating import rating

CAP, OWN_TEAM = "brikwars.merc.cap", "brikwars.merc.own-team"
TACOPS, AID = "brikwars.merc.tacops", "brikwars.merc.aid"
RATIOS = {"brikwars.ratio.enabled": True}
SPECIALIST = {"type": "specialist"}
BREACH = (Mark("breached-hull", turns=4),)


def mercs(count=1, *gear, **spec):
    return {"type": "mercenary", "count": count, "gear": list(gear), "spec": spec}


def capped(limit):
    return {"brikwars.setup.budget.mode": "capped", "brikwars.setup.budget.limit": limit}


def hired_out(*units):
    return army(*units) | {"spec": {"hired-out": True}}


@pytest.mark.rule("brikwars.merc.mercenary", "brikwars.merc.specialist")
@pytest.mark.parametrize(
    ("name", "armor", "skill", "cp", "trainings"),
    [
        ("A1", "1d6+3", "1d6+2", 4, {"piloting"}),
        (
            "A2",
            "1d6+2",
            "1d6+1",
            6,
            {"mechanikal-ability", "medikal-training", "technikal-training"},
        ),
    ],
)
def test_they_take_the_field_with_their_printed_lines(name, armor, skill, cp, trainings):
    game = hired([merc(5, 5), specialist(5, 7)])
    has = profile(game, name)
    assert (has.allowance, has.armor, has.skill) == (6, rating(armor), rating(skill))
    assert unit(game, name).cp == cp
    assert trainings <= set(has.traits.names)


@pytest.mark.rule("brikwars.merc.ratio-erratum")
def test_mercenaries_need_no_troops():
    assert broken(mercs(12), rules=RATIOS | capped(100)) == []


@pytest.mark.rule("brikwars.merc.specialist")
@pytest.mark.parametrize(("count", "legal"), [(9, False), (10, True)])
def test_a_specialist_needs_ten_mercenaries_and_troopers_will_not_do(count, legal):
    assert verdict(trooper(count=20), mercs(count), SPECIALIST, rules=RATIOS).legal == legal


@pytest.mark.rule("brikwars.merc.specialist-tools")
@pytest.mark.parametrize("gear", [[], ["tools"], ["medikit"], ["spraycan"]])
def test_each_tool_costs_five_and_none_is_compulsory(gear):
    found = verdict(SPECIALIST | {"gear": gear}, mercs(), rules=capped(100))
    assert (found.legal, found.cost) == (True, 6 + 5 * len(gear) + 4)


@pytest.mark.rule("brikwars.merc.specialist-tools")
@pytest.mark.parametrize("tool", ["medikit", "tools"])
def test_he_uses_only_the_training_whose_tool_he_has(tool):
    car = {"type": "ground", "carries": [mercs(group="Blitz")]}
    red = [specialist(10, 10, tool), merc(11.2, 10), {"at": [10, 8.4], "facing": 0, "entry": car}]
    game = kill(alter(hired(red), "AV1", marks=BREACH), "A2")
    for needed, work in (
        ("medikit", order("A1", "treat", patient="A2")),
        ("tools", order("A1", "repair")),
    ):
        assert game.preview(work) if tool == needed else refusal(game, work)


@pytest.mark.rule("brikwars.merc.specialist-tools")
@pytest.mark.parametrize("tool", ["spraycan", "tools"])
def test_he_builds_only_with_a_spraycan(tool):
    red = [specialist(9.2, 10, tool), fig(10.8, 10, type="laborer"), merc(5, 5)]
    game, rebuild = hired(red, walls=[wall((10, 9), (10, 11))]), order("A1", "rebuild")
    kill(game, *game.battlefield.terrain)
    assert game.preview(rebuild) if tool == "spraycan" else refusal(game, rebuild)


@pytest.mark.rule("brikwars.merc.cap")
def test_half_of_the_total_may_go_on_them_and_their_gear():
    assert broken(trooper(count=4), mercs(5)) == []
    assert broken(trooper(count=4), mercs(4), mercs(1, "knife")) == [CAP]
    # 24 CP of them need 24 of others; without 4 of those CP it would be 20 and 20.
    (problem,) = verdict(trooper(count=4), mercs(6)).problems
    assert "add 4 CP of other troops, or give up 4 CP" in problem.message


@pytest.mark.rule("brikwars.merc.cap")
def test_under_a_limit_it_is_half_of_the_limit():
    assert broken(mercs(5), rules=capped(40)) == []
    assert broken(mercs(5), rules=capped(39)) == [CAP]


@pytest.mark.rule("brikwars.merc.cap")
def test_their_vehicles_count_at_full_price():
    price = verdict({"type": "ground"}).cost + 4
    car = {"type": "ground", "carries": [mercs()]}
    assert broken(car, rules=capped(2 * price)) == []
    assert broken(car, rules=capped(2 * price - 1)) == [CAP]


@pytest.mark.rule("brikwars.merc.own-team")
def test_they_share_no_squad_or_starting_vehicle_with_the_employer_s_troops():
    mixed = [trooper(count=3, spec={"squad": 1}), mercs(3, squad=1)]
    assert broken(*mixed, rules=SQUADS)
    bus = {"type": "ground", "gear": ["place"], "carries": [mercs(), trooper()]}
    assert broken(bus, rules=capped(500)) == [OWN_TEAM]
    red = [merc(5, 5), merc(5, 7), merc(5, 9), fig(7, 5), fig(7, 7), fig(7, 9)]
    formed = squads(hired(red, rules=SQUADS))
    assert all(len({name < "A4" for name in formed[it]}) == 1 for it in formed if it)


@pytest.mark.rule("brikwars.merc.own-team")
def test_they_keep_their_employer_in_the_battle():
    assert not rounds(kill(hired([merc(5, 5)]), "A2"), 1).over


@pytest.mark.rule("brikwars.merc.own-team", "brikwars.merc.cap")
def test_with_their_own_player_they_work_for_an_ally_within_his_means():
    def game(count, teams):
        return mustered(
            army(trooper(count=4)), army(trooper()), hired_out(mercs(count)), teams=teams
        )

    contract = group(game(5, [0, 1, 0]))
    assert (contract.seat, contract.employer) == (2, 0)
    with pytest.raises(BadInput, match=CAP):
        game(6, [0, 1, 0])
    with pytest.raises(BadInput, match=OWN_TEAM):
        game(5, [0, 1, 2])
    with pytest.raises(BadInput, match="all Mercenaries"):
        mustered(
            army(trooper(count=9)), army(trooper()), hired_out(mercs(), trooper()), teams=[0, 1, 0]
        )


@pytest.mark.rule("brikwars.merc.same-group")
def test_enemies_cannot_hire_from_one_group():
    def hiring(name):
        return army(trooper(), mercs(group=name))

    with pytest.raises(BadInput, match="same-group"):
        mustered(hiring("X Brigade"), hiring("x brigade"))
    assert mustered(hiring("X Brigade"), hiring("Blitz"))
    assert mustered(hiring(""), hiring(""))
    assert mustered(hiring("Blitz"), hiring("Blitz"), army(trooper()), teams=[0, 0, 1])


@pytest.mark.rule("brikwars.merc.tacops")
def test_one_ordinary_mercenary_has_the_radio_for_nothing():
    game = hired([specialist(5, 5), merc(5, 7), merc(5, 9, tacops=True)])
    assert [has_radio(game.battlefield, it) for it in ("A1", "A2", "A3")] == [False, False, True]
    assert unit(game, "A3").cp == 4
    assert kinds(hired([specialist(5, 5), merc(5, 7), merc(5, 9)]), "A2")
    assert broken(SPECIALIST, rules=capped(99)) == [TACOPS]
    assert broken(mercs(2, tacops=True), rules=capped(99)) == [TACOPS]


@pytest.mark.rule("brikwars.merc.tacops")
def test_the_employer_s_tags_help_only_while_a_member_has_the_radio():
    red = [merc(10, 10), merc(11.2, 10, "gyro pistol"), fig(20, 16, type="scout")]
    game = hired(red, [fig(16, 10, facing=NORTH)])
    play(game, order("A3", "tag", target="B1"))
    shot = attack("A2", "gyro-pistol", "B1")
    assert "Tagged target" in facts(game, shot)
    assert "Tagged target" not in facts(kill(game, "A1"), shot)
    radio = next(name for name, it in game.battlefield.things.items() if it.item)
    game.battlefield.change(radio, at=(11.2, 10.7))
    play(settled(game), order("A2", "pick-up", thing=radio))
    assert radioman(game.battlefield, group(game)) == "A2"
    assert "Tagged target" in facts(game, shot)


@pytest.mark.rule("brikwars.merc.tacops")
@pytest.mark.parametrize("edge", ["none", "north"])
def test_in_a_battalion_they_report_through_their_commander(edge):
    red = [merc(10, 10), merc(10, 12), merc(10, 14), fig(2, 30, type="hero")]
    game = hired(red, rules=BATTALIONS, terms=sign(edge=edge))
    if edge != "none":
        play(game, {"action": "wait"}, END, END, {"action": "enter", "at": [30, 0]})
    assert [superior_of(game.battlefield, it) for it in ("A1", "A2", "A3")] == ["A4", "A1", "A1"]
    assert not any(bears(game, it, "incommunicado") for it in ("A1", "A2", "A3"))


@pytest.mark.rule("brikwars.merc.objective")
def test_a_member_may_not_open_a_gap_of_over_twelve_inches():
    game = hired([merc(5, 5), merc(14, 5)])
    assert refusal(game, move("A2", 18.1, 5)) == "brikwars.merc.objective"
    play(game, move("A2", 18, 5))


@pytest.mark.rule("brikwars.merc.objective")
def test_the_middle_of_a_chain_may_not_break_it():
    game = hired([merc(5, 5), merc(17, 5), merc(29, 5)])
    assert refusal(game, move("A2", 15, 5)) == "brikwars.merc.objective"


@pytest.mark.rule("brikwars.merc.objective")
def test_a_straggler_makes_for_the_main_body():
    game = play(hired([merc(5, 5), merc(7, 5), merc(9, 5)]), END)
    play(put(game, "A3", 30, 5), END)
    assert refusal(game, move("A3", 32, 5)) == "brikwars.merc.objective"
    assert unit(play(game, END), "A3").at == pytest.approx((24, 5), abs=0.1)


@pytest.mark.rule("brikwars.merc.objective")
def test_only_an_enemy_can_be_the_target():
    game = battle([merc(5, 5), BOSS])
    assert refusal(game, sign("destroy", target="A2"))
    assert group(play(game, sign("destroy", target="B1"))).target == "B1"


TREAT = order("A1", "treat", patient="A4")


def clinic(*blue, **more):
    """The Specialist stands between the Mercenary A2 and the employer's A4, who is dead."""
    red = [specialist(10, 10, "medikit"), merc(8.8, 10), merc(5, 5), fig(11.2, 10)]
    return kill(hired(red, *[blue] if blue else [], **more), "A4")


@pytest.mark.rule("brikwars.merc.aid")
def test_a_specialist_treats_his_own_first():
    assert rolls(play(script(clinic(), 5), TREAT)) == [("treatment", (10,))]
    game = kill(clinic(), "A2")
    assert refusal(game, TREAT) == AID
    rounds(play(script(game, 1), order("A1", "treat", patient="A2")), 1)
    assert game.preview(TREAT)


@pytest.mark.rule("brikwars.merc.aid")
def test_he_takes_no_risks_for_the_employer():
    gunman = fig(16, 10, "gyro rifle", facing=NORTH)
    assert refusal(clinic(gunman), TREAT) == AID
    assert clinic(gunman, walls=[wall((14, 2), (14, 18))]).preview(TREAT)
    assert clinic(fig(45, 10, "gyro rifle", facing=NORTH)).preview(TREAT)
    assert kill(clinic(gunman), "A2").preview(order("A1", "treat", patient="A2"))


@pytest.mark.rule("brikwars.merc.aid")
def test_he_mends_the_employer_s_vehicle_only_when_theirs_is_sound():
    theirs = {"type": "ground", "carries": [mercs(group="Blitz")]}
    game = hired([specialist(10, 10, "tools"), {"at": [10, 18], "facing": 0, "entry": theirs}])
    vehicle(game, 10, 8.6)
    assert alter(game, "AV2", marks=BREACH).preview(order("A1", "repair"))
    assert refusal(alter(game, "AV1", marks=BREACH), order("A1", "repair")) == AID


@pytest.mark.rule("brikwars.merc.objective")
def test_two_groups_are_never_put_in_one_squad():
    red = [merc(5, y) for y in (5, 7, 9)] + [merc(7, y, group="Krieg") for y in range(3, 17, 2)]
    game = play(hired(red, rules=SQUADS), sign(at=[40, 30]))
    assert ["A1", "A2", "A3"] in map(sorted, squads(game).values())
    kill(game, "A1", "A2")
    assert refusal(game, order("A3", "merge", **{"with": "A4"}))
