"""Pirates (§ 8.3): their types and their fleets."""

from random import Random

import pytest

from tests.brikwars.armies import army, broken, mustered, place, trooper, verdict
from tests.brikwars.army_kit import kill
from tests.brikwars.kit import (
    END,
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
    unit,
)
from wartable.engine import BadInput
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.hiding.targeting import is_tagged
from wartable.games.brikwars.melee.contests import grappling
from wartable.games.brikwars.organization.signals import has_radio
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.troops.ratios import ratio_in_words

RULES = TITLE.tables.resolve()
HOME = {"brikwars.pirate.aboard": False}
CAPTAIN, MATEY = {"type": "Cap'n"}, {"type": "matey"}
FORCE, ABOARD = "brikwars.pirate.force", "brikwars.pirate.aboard"
TOWER = [box(8, 2, 12, 8, height=8)]
"""It is 3 inches high."""


def ashore(*pirates, **more):
    """The Cap'n comes last, and stands well back."""
    return battle([*pirates, fig(2, 30, type="captain")], rules=HOME, **{"dice": [6] * 2} | more)


def ship(chassis, *gear, crew=(CAPTAIN,), **spec):
    return {"type": chassis, "gear": list(gear), "carries": list(crew), "spec": spec}


@pytest.mark.rule("brikwars.pirate.captain", "brikwars.pirate.first-mate", "brikwars.pirate.matey")
@pytest.mark.rule("brikwars.pirate.doc", "brikwars.pirate.parrot", "brikwars.pirate.monkey")
@pytest.mark.rule("brikwars.pirate.mate-droid")
@pytest.mark.rule("brikwars.pirate.chart-erratum", "brikwars.pirate.close-combat")
@pytest.mark.parametrize(
    ("kind", "figures", "limit", "specialty"),
    [
        ("captain", (10, "2d10+1", "1d10+4", 1, 3, 21), "1 per 10 Mateys", "feats"),
        ("first-mate", (8, "1d10+1", "1d10+2", 1, 1, 13), "2 per Cap'n", "feats"),
        ("matey", (6, "1d6", "1d6", 1, 0, 5), "Troop", "piloting"),
        ("doc", (6, "1d6", "1d6", 1, 0, 7), "1 per 8 Mateys", "pirate-medikine"),
        ("parrot", (12, "1d6-2", "0", 1, 0, 5), "1 per 5 Mateys", "pirate-targeting"),
        ("monkey", (7, "1d6-1", "1d6-3", 1, 0, 4), "1 per 5 Mateys", "pirate-targeting"),
        ("mate-droid", (7, "1d6", "1d10", 2, 0, 6), "1 per 7 Mateys", "robot-brain"),
    ],
)
def test_a_pirate_takes_the_field_with_its_printed_line(kind, figures, limit, specialty):
    pace, armor, skill, power, feats, cp = figures
    game = ashore(fig(5, 5, type=kind))
    has = profile(game, "A1")
    assert (has.allowance, has.armor, has.skill) == (pace, rating(armor), rating(skill))
    assert (has.power, has.feats, has.close_bonus, unit(game, "A1").cp) == (power, feats, 2, cp)
    assert (ratio_in_words(RULES, has.line.ratio), unit(game, "A1").gear) == (limit, ())
    assert specialty in has.traits.names
    assert has_radio(game.battlefield, "A1") == (kind == "mate-droid") != has.living


@pytest.mark.rule("brikwars.pirate.close-combat")
def test_the_odds_of_a_blow_count_the_bonus():
    # A Knife's UR is 2, so at -3 a Matey needs a 3.
    odds = TITLE.odds(weapon="knife", skill="matey", armor="Cap'n", modifier=-3).odds(RULES)
    assert odds.figures["hit"] == pytest.approx(4 / 6)
    with pytest.raises(BadInput, match="cannot attack"):
        TITLE.odds(weapon="knife", skill="parrot", armor=5).odds(RULES)


@pytest.mark.rule("brikwars.pirate.doc")
@pytest.mark.parametrize(("face", "saved"), [(4, False), (5, True)])
def test_a_doc_rolls_one_d6_with_his_hands_full(face, saved):
    game = ashore(fig(5, 5, "saber", "knife", type="doc"), fig(6.2, 5, type="matey"), dice=[6])
    treat = order("A1", "treat", patient="A2")
    assert facts(kill(game, "A2"), treat)["Saved"].chance == pytest.approx(2 / 6)
    play(script(game, face, 6), treat, END, END)
    assert ("treatment", (6,)) in rolls(game)
    assert ("A2" in game.battlefield.units) == saved


@pytest.mark.rule("brikwars.pirate.parrot", "brikwars.pirate.monkey")
@pytest.mark.parametrize("kind", ["parrot", "monkey"])
def test_a_pet_tags_with_no_radio(kind):
    game = battle([fig(5, 5, type=kind), fig(2, 30, type="captain")], [fig(12, 5)], rules=HOME)
    assert is_tagged(play(game, order("A1", "tag", target="B1")).battlefield, "B1", 0)


@pytest.mark.rule("brikwars.pirate.parrot")
def test_a_parrot_flies_over_a_tower_and_lands():
    game = ashore(fig(6, 5, type="parrot"), terrain=TOWER)
    assert unit(play(game.copy(), move("A1", 10, 5)), "A1").z == 3
    assert unit(play(game, move("A1", 13.5, 5)), "A1").z == 0


@pytest.mark.rule("brikwars.pirate.parrot")
def test_a_parrot_that_leaves_a_roof_cannot_stay_in_the_air():
    game = play(ashore(fig(6, 5, type="parrot"), terrain=TOWER), move("A1", 11, 5), END, END)
    assert unit(play(game, move("A1", 20, 5)), "A1").z == 0


@pytest.mark.rule("brikwars.pirate.parrot")
def test_a_parrot_carries_nothing_attacks_nobody_and_wins_no_contest():
    assert broken(CAPTAIN, {"type": "parrot", "gear": ["knife"]}, rules=HOME) == [
        "brikwars.pirate.parrot"
    ]
    game = battle([fig(5, 5, type="parrot"), fig(2, 30, type="captain")], [fig(6.2, 5)], rules=HOME)
    assert refusal(game, attack("A1", "fists", "B1")) == "brikwars.pirate.parrot"
    # Its Close Combat bonus would beat a Trooper's 1 and tie with his 2.
    wins, loses = grappling(game.battlefield, "B1", "A1").chances(game.battlefield)
    assert (wins, loses) == (pytest.approx(1), 0)


@pytest.mark.rule("brikwars.pirate.monkey")
def test_a_monkey_climbs_an_inch_for_an_inch():
    game = ashore(fig(6, 5, type="monkey"), fig(6, 7, type="matey"), terrain=TOWER)
    play(game, move("A1", 9, 5))
    assert (unit(game, "A1").z, game.battlefield.move_left("A1")) == (3, pytest.approx(7 - 3 - 3))
    assert refusal(game, move("A2", 9, 7))


@pytest.mark.rule("brikwars.pirate.monkey")
def test_a_monkey_strikes_with_four_blades_or_fires_one_pistol():
    pets = [fig(5, 5, *["knife"] * 4, type="monkey"), fig(5, 9, *["revolver"] * 4, type="monkey")]
    game = battle([*pets, fig(2, 30, type="captain")], [fig(6.2, 5)], rules=HOME)
    assert max(len(it.modes) for it in profile(game, "A1").salvos.values()) == 4
    shots = [
        it.modes for it in profile(game, "A2").salvos.values() if it.modes[0].delivery == "shot"
    ]
    assert {len(each) for each in shots} == {1}
    assert facts(game, attack("A1", "knife-and-knife-and-knife-and-knife", "B1"))
    assert broken(CAPTAIN, {"type": "monkey", "gear": ["pirate rifle"]}, rules=HOME) == [
        "brikwars.troop.scout-kit"
    ]


@pytest.mark.rule("brikwars.pirate.force")
def test_pirates_need_a_captain_and_keep_to_themselves():
    assert broken(CAPTAIN, MATEY, rules=HOME) == []
    assert broken(MATEY, rules=HOME) == broken(CAPTAIN, trooper(), rules=HOME) == [FORCE]


@pytest.mark.rule("brikwars.pirate.force", "brikwars.pirate.first-mate")
def test_their_ratios_count_mateys_and_captains():
    def faults(mateys, *others):
        rules = HOME | {"brikwars.ratio.enabled": True}
        return len(broken(CAPTAIN, MATEY | {"count": mateys}, *others, rules=rules))

    assert (faults(10), faults(9)) == (0, 1)
    assert (faults(15, {"type": "parrot"}), faults(14, {"type": "parrot"})) == (0, 1)
    assert [faults(10, {"type": "first mate", "count": n}) for n in (2, 3)] == [0, 1]


@pytest.mark.rule("brikwars.pirate.aboard")
def test_they_start_aboard_unless_they_have_a_base():
    assert broken(ship("ground")) == []
    assert broken(ship("ground"), MATEY) == [ABOARD]
    assert broken(CAPTAIN, MATEY, {"type": "building"}) == []
    assert broken(CAPTAIN, {"type": "wall"}) == [ABOARD]


@pytest.mark.rule("brikwars.pirate.aboard")
@pytest.mark.parametrize("home", [[], [{"type": "building"}]])
def test_only_at_their_base_may_they_deploy_on_foot(home):
    game = mustered(army(ship("ground"), *home), army(trooper()))
    ashore = place("A1", 1, 1)
    if home:
        assert not play(game, ashore).battlefield.carrier("A1")
    else:
        assert refusal(game, ashore) == ABOARD


@pytest.mark.rule("brikwars.pirate.aboard", "brikwars.pirate.force")
def test_a_matched_fleet_recruits_nobody_to_walk_behind_it():
    fleet = army(ship("ground", "place", crew=[MATEY | {"gear": ["knife"]}, CAPTAIN]))
    game = mustered(fleet, army(trooper(count=12)), rules={"brikwars.setup.budget.mode": "matched"})
    assert [each.name for each in game.decision.actions] == ["equip", "done"]


@pytest.mark.rule("brikwars.pirate.one-type")
@pytest.mark.parametrize(
    ("flagship", "escort", "legal"),
    [
        (ship("boat"), "submarine", True),
        (ship("ground"), "treaded", True),
        (ship("flyer"), "hover", True),
        (ship("boat", "antigravity"), "flyer", True),
        (ship("boat", "antigravity"), "boat", False),
        (ship("ground"), "train", False),
        (ship("boat"), "ground", False),
    ],
)
def test_a_fleet_is_of_one_general_type(flagship, escort, legal):
    assert broken(flagship, {"type": escort}) == ([] if legal else ["brikwars.pirate.one-type"])


@pytest.mark.rule("brikwars.pirate.flyers")
def test_a_pirate_flyer_mounts_up_to_mk5_from_tl5():
    def faults(*guns, crew=(MATEY, CAPTAIN), tl=5):
        return set(broken(ship("flyer", "place", *guns, crew=crew, length=25, width=12), tl=tl))

    limit = "brikwars.flyer.weapon-limit"
    assert faults("mk5 missile") == set()
    assert faults("mk4 missile", crew=[{"type": "pilot"}]) == {limit}
    assert limit in faults("mk4 missile", tl=4)
    assert faults({"name": "mk1 missile", "count": 5}) == {limit}
    tiny = ship("flyer", "mk3 missile", length=4, width=2)
    assert "brikwars.vehicle.one-piece-weapons" in broken(tiny)


@pytest.mark.rule("brikwars.pirate.antigrav")
def test_an_antigravity_ship_is_priced_and_armed_as_a_boat():
    guns = {"name": "mk1 missile", "count": 5}
    boat, galleon = (
        verdict(ship("boat", guns, "place", *more, crew=[MATEY, CAPTAIN], length=16, width=8))
        for more in ([], ["antigravity"])
    )
    assert (galleon.legal, galleon.cost) == (True, boat.cost)
    assert galleon.units[0].stats == boat.units[0].stats
    assert broken(ship("boat", "antigravity"), tl=4) == ["brikwars.pirate.antigrav"]
    assert broken(ship("boat", "antigravity", crew=[trooper()])) == ["brikwars.pirate.antigrav"]


@pytest.mark.rule("brikwars.pirate.antigrav")
def test_it_hangs_over_dry_land_and_gathers_way_as_a_boat():
    galleon = {"at": [10, 10], "facing": None, "entry": ship("boat", "antigravity")}
    game = play(battle([galleon]), END, END)
    assert (game.battlefield.things["AV1"].z, game.battlefield.things["AV1"].aloft) == (STORY, True)
    # A Small Boat makes 14 inches, and takes four turns to get there.
    assert refusal(game, order("A1", "drive", speed=4))
    assert play(game, order("A1", "drive", speed=3.5)).battlefield.place("AV1") == (13.5, 10)


def test_random_armies_include_legal_fleets():
    rng = Random(1)
    armies = [random_army(rng, RULES, 8, 1) for _ in range(12)]
    fleets = [
        each
        for each in armies
        if any(
            it.entry.line and it.entry.line.key == "captain"
            for it in roster_of(RULES, each).members()
        )
    ]
    assert fleets
    assert [TITLE.catalogue.check(each, RULES).problems for each in fleets] == [()] * len(fleets)


@pytest.mark.rule("brikwars.pirate.parrot", "brikwars.pirate.monkey")
@pytest.mark.parametrize("mode", ["squads", "battalions"])
@pytest.mark.parametrize("kind", ["parrot", "monkey"])
def test_a_pet_s_tag_reaches_a_squad_that_is_in_contact(kind, mode):
    mateys = [fig(16, y, "gyro rifle", type="matey") for y in (20, 22, 24)]
    red = [fig(30, 14, type=kind), *mateys, fig(2, 2, type="captain")]
    game = battle(red, [fig(24, 20)], dice=[6] * 2, rules=HOME | {"brikwars.command.mode": mode})
    play(game, order("A1", "tag", target="B1"))
    shot = attack("A3", "gyro-rifle", "B1")
    assert "Tagged target" in facts(game, shot)
    assert "Tagged target" not in facts(kill(game, "A2"), shot)
