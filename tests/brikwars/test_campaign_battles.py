"""A campaign's battles on the table: armies, terms, outcomes and what is carried away."""

from random import Random

import pytest

from tests.brikwars.armies import army, trooper
from tests.brikwars.campaign_kit import (
    DONE,
    RETREAT,
    SMALL,
    campaign,
    end_councils,
    ended,
    hero,
    history,
    log,
    muster,
    mustering,
    on_the_table,
    order,
    rearranged,
    script,
    sword,
    table,
    wipe_out,
    world,
)
from wartable import BadInput, forces
from wartable.engine.dice import Seeded
from wartable.forces import force_from_data
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army import parking
from wartable.games.brikwars.army.zones import zones_of
from wartable.games.brikwars.belongings import give, take
from wartable.games.brikwars.campaign import aftermath, armies, booty
from wartable.games.brikwars.campaign.battle import CampaignBattle
from wartable.games.brikwars.campaign.marks import character_in
from wartable.games.brikwars.campaign.state import BATTLE
from wartable.games.brikwars.civilizations.peoples import PEOPLES
from wartable.games.brikwars.civilizations.setvia.surgery import turned, with_computer
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.missions.raid import loot
from wartable.games.brikwars.missions.withdrawal import Depart, exits_of
from wartable.games.brikwars.pieces import NOBODY, UNCONSCIOUS, Mark
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Harm, Part, Wound
from wartable.games.brikwars.trades import patients
from wartable.games.brikwars.trades.patients import ABED, STABLE

ALL = {"characters": ["c1"]}
RIFLEMAN_CP = 10  # A Trooper at 5, and a Gyro Rifle at 5.


def staged(orders=("invade brindle", "wait"), rules=SMALL, arrange=None, armies=(), **musters):
    """Before anyone has deployed."""

    def prepared(field):
        world(field, "amber", owner=0)
        if arrange:
            arrange(field)

    game = order(campaign(len(orders), rules, arrange=prepared, armies=armies), *orders)
    return muster(game, how="hand", **musters)


def spent(battle, side):
    pieces = (*battle.units.values(), *battle.things.values())
    return sum([piece.cp for piece in pieces if piece.army == side])


def boxes(battle):
    bounds = [zone.bounds for zone in zones_of(battle).values()]
    return [(box.left, box.top, box.right, box.bottom) for box in bounds]


def kill(battle, piece, side, by=""):
    harm = Harm(piece, (Part(rating("1d6"), by=by),), "A test", "", side)
    return Destroy(piece, Wound(harm, (), 9, 0, 5, "destroyed")).apply(battle)


def dice(game):
    return [empire.dice for empire in game.battlefield.empires.values()]


@pytest.mark.rule("brikwars.campaign.equal-budget")
def test_every_side_buys_afresh_on_the_same_budget_whatever_it_holds():
    def lopsided(field):
        for key in ("nexus", "bask", "bolt"):
            world(field, key, owner=0)

    battle = table(staged(rules={}, arrange=lopsided))
    assert spent(battle, 0) == spent(battle, 1) == 300
    for budget in (99, 1001):
        with pytest.raises(BadInput, match="from 100 to 1000"):
            campaign(rules={"equal-budget": budget})


@pytest.mark.rule("brikwars.campaign.equal-budget")
def test_each_pattern_is_scaled_to_a_legal_army_that_uses_most_of_the_budget():
    for limit in (100, 250):
        rules = TITLE.tables.resolve({"brikwars.setup.budget": {"mode": "capped", "limit": limit}})
        for key, pattern in TITLE.catalogue.ready_made(rules).items():
            if force := armies.fitted(rules, pattern, armies.Means(limit)):
                verdict = TITLE.catalogue.check(force, rules)
                assert (key, verdict.problems) == (key, ())
                assert verdict.cost > limit / 2 or pattern.spec.get("teklevel") != 5, key


@pytest.mark.rule("brikwars.campaign.equal-budget")
@pytest.mark.parametrize("people", PEOPLES)
def test_each_civilization_can_attack_and_defend_with_a_generated_army(people):
    ready = TITLE.catalogue.ready_made(TITLE.tables.resolve()).values()
    own = next((it for it in ready if it.spec.get("civilization") == people), None)
    own = own or army(trooper(count=5), civilization=people)
    drawn = {"army": "generated", "draw": 1}
    game = staged(rules={}, armies=[own, own], arrange=lambda it: hero(it, 0), red=drawn | ALL)
    assert game.battlefield.clash.how == "hand"
    assert all(150 < host.cp <= 300 for host in game.battlefield.hosts.values())
    assert [each.key for each in table(game).heritages.values()] == [people, people]


@pytest.mark.rule("brikwars.campaign.neutrals")
def test_the_computer_runs_neutrals_of_half_the_budget():
    game = staged(("invade bask", "wait"), {"equal-budget": 200})
    battle = table(game)
    assert (battle.names[1], 90 < spent(battle, 1) <= 100) == ("Neutrals", True)
    before = [unit.at for unit in battle.units.values() if unit.army == 1]
    game._machine.dice = Seeded("0")
    game.answer(DONE)
    game.answer({"action": "end"})
    assert game.decision.seat == 0
    assert [unit.at for unit in table(game).units.values() if unit.army == 1] != before


@pytest.mark.rule("brikwars.campaign.battle")
def test_the_terms_of_a_battle():
    battle = table(staged())
    assert (battle.table.right, battle.table.bottom, battle.order) == (48, 48, (0, 1))
    assert boxes(battle) == [(0, 0, 12, 48), (36, 0, 48, 48)]
    edges = battle.rules.setup.scenario_edges
    assert (edges.defender, edges.surprise, battle.rules.victory.time_limit) == (2, 0, 12)
    assert [exits_of(battle, side) for side in (0, 1)] == [("west",), ("east",)]


@pytest.mark.rule("brikwars.campaign.battle")
def test_further_attackers_take_the_side_edges():
    def frontiers(field):
        for seat, key in enumerate(("amber", "bask", "cusp")):
            world(field, key, owner=seat)

    battle = table(staged(["invade nexus"] * 3, arrange=frontiers))
    assert boxes(battle) == [(0, 0, 12, 48), (12, 0, 36, 12), (12, 36, 36, 48), (36, 0, 48, 48)]


@pytest.mark.rule("brikwars.campaign.battle")
def test_of_eight_invaders_of_a_neutral_world_the_last_finds_no_room():
    def frontiers(field):
        for seat, key in enumerate(field.worlds["nexus"].links):
            world(field, key, owner=seat)

    game = staged(["invade nexus"] * 8, arrange=frontiers)
    assert game.battlefield.clash.sides == (*range(7), NOBODY)
    assert len(zones_of(table(game))) == 8


@pytest.mark.rule("brikwars.campaign.battle")
def test_an_army_that_overflows_its_zone_leaves_some_behind(monkeypatch):
    # A real search for room that is not there takes seconds.
    monkeypatch.setattr(parking, "line_up", lambda *_, **__: False)
    keep = {"type": "building", "spec": {"class": 1, "length": 14, "width": 14}}
    game = staged(rules={}, armies=[None, army(keep, trooper())], blue={"army": "own"})
    battle = table(game)
    assert not [thing for thing in battle.things.values() if thing.army == 1]
    assert 0 < spent(battle, 1) == game.battlefield.hosts[1].cp < 250


@pytest.mark.rule("brikwars.campaign.battle")
def test_no_more_machines_are_bought_than_can_park():
    truck = {"type": "ground", "spec": {"length": 24, "width": 12}, "gear": ["controls"]}
    convoy = force_from_data(army(truck | {"carries": [{"type": "pilot"}]}, trooper()))
    fitted = armies.fitted(TITLE.tables.resolve(), convoy, armies.Means(1000, ground=12 * 24))
    assert fitted.units[0].count == 2  # Each takes 9" by 5" of 40% of the zone.


@pytest.mark.rule("brikwars.campaign.sites")
def test_a_site_sets_the_battlefield():
    def ground(site):
        battle = table(staged(arrange=lambda field: world(field, "brindle", site=site)))
        names = {
            each.name.split()[0] for each in (*battle.terrain.values(), *battle.things.values())
        }
        return names, battle.rules.civ_setvia.volcanic_ground.enabled

    for site, feature in (("forest", "Tree"), ("ruins", "Ruin"), ("volcanic", "Lava")):
        names, volcanic = ground(site)
        assert (feature in names, volcanic) == (True, site == "volcanic")
    assert not {"Tree", "Ruin", "Lava"} & ground("plain")[0]


@pytest.mark.rule("brikwars.campaign.fortify")
def test_a_fortified_defender_deploys_last_and_moves_first():
    game, asked = staged(("invade brindle", "fortify brindle")), []
    while game.decision.topic == "deploy":
        asked.append(game.decision.seat)
        game.answer(DONE)
    assert (asked, game.decision.seat) == ([0, 1], 1)
    assert spent(table(game), 1) == spent(table(game), 0)


@pytest.mark.rule("brikwars.campaign.raid")
@pytest.mark.rule("brikwars.campaign.booty")
def test_a_raid_is_fought_for_the_crates_in_a_factory():
    game = on_the_table(("raid bolt", "wait"), blue={"wave": "first"})
    battle = table(game)
    assert (len(loot(battle)), battle.rules.victory.time_limit) == (100 // 25, 18)
    assert [party.why for party in battle.away] == ["wave"]
    assert spent(battle, 1) < 100

    def steal(battle):
        for crate in loot(battle)[:2]:
            Depart(crate, 0).apply(battle)

    field = ended(game, steal).battlefield
    assert [(each.points, each.crates) for each in field.empires.values()] == [(1, 2), (-1, 0)]
    assert field.worlds["bolt"].owner == 1


@pytest.mark.rule("brikwars.campaign.resolve-mode")
@pytest.mark.parametrize(
    ("red", "blue", "topic"),
    [("quick", "hand", "deploy"), ("computer", "quick", "watch"), ("quick", "quick", "council")],
)
def test_a_battle_is_fought_by_hand_if_anyone_asks(red, blue, topic):
    game = order(campaign(2, SMALL, arrange=lambda it: world(it, "amber", owner=0)), "raid bolt")
    assert game.decision.actions[0].params[0].default == "hand"
    assert muster(game, 3, 3, 3, 3, red={"how": red}, blue={"how": blue}).decision.topic == topic


@pytest.mark.rule("brikwars.campaign.resolve-mode")
def test_bots_alone_use_the_quick_result():
    game = order(campaign(bots=(1,)), "wait", "invade amber")
    assert "how" not in mustering(game, 1)
    assert muster(game, 3, 3, 3, 3, how="hand").decision.topic == "council"


@pytest.mark.rule("brikwars.campaign.resolve-mode")
def test_computer_commanders_play_a_turn_at_a_time_until_someone_takes_command():
    game = order(campaign(2, SMALL), "invade amber")
    muster(game, how="computer")._machine.dice = Seeded("0")
    before = dict(table(game).units)
    game.answer({"action": "next"})
    moved = {unit.army for name, unit in table(game).units.items() if unit.at != before[name].at}
    assert (moved, game.decision.topic) == ({0}, "watch")
    game.answer({"action": "command"})
    assert (game.decision.seat, game.battlefield.clash.how) == (0, "hand")
    assert game.decision.topic in ("opportunity", "orders")


def at_the_limit(battle):
    battle.round, battle.phase = 12, "round"


@pytest.mark.rule("brikwars.campaign.outcome")
def test_at_the_limit_the_larger_share_wins_though_it_is_fewer_cp():
    def attrition(battle):
        battle.remove("A1")
        at_the_limit(battle)

    game = ended(on_the_table(("invade bask", "wait")), attrition)
    assert any("Red 90% and Neutrals 100%. Victory to Neutrals" in line for line in log(game))
    assert game.battlefield.worlds["bask"].owner == NOBODY
    assert "The battle for Brindle is drawn." in history(ended(on_the_table(), at_the_limit))


@pytest.mark.rule("brikwars.campaign.outcome")
@pytest.mark.parametrize(("lost", "fled", "rout"), [(5, 0, True), (6, 0, False), (0, 1, False)])
def test_a_rout_leaves_no_loser_alive_and_half_of_the_winner(lost, fled, rout):
    def slaughter(battle):
        for number in range(lost):  # Of 10.
            battle.remove(f"A{number + 1}")
        if fled:
            Depart("B1", 1).apply(battle)
        wipe_out(battle, 1)

    game = ended(on_the_table(), slaughter)
    assert any("in a rout" in line for line in history(game)) == rout
    assert dice(game) == ([2, 0] if rout else [1, 1])
    assert game.battlefield.worlds["brindle"].owner == 0


@pytest.mark.rule("brikwars.campaign.outcome")
@pytest.mark.rule("brikwars.campaign.character-death")
def test_a_retreat_saves_the_conscious_and_loses_only_the_battle():
    game = on_the_table(
        arrange=lambda it: [hero(it, 0), hero(it, 0, "Dozy")], red={"characters": ["c1", "c2"]}
    )
    game = rearranged(game, lambda field: field.inner(BATTLE).change("A2", stun=UNCONSCIOUS))
    game.answer(RETREAT)
    game.answer(DONE)
    field = game.battlefield
    assert (list(field.characters), field.empires[1].wins, game.over) == (["c1"], 1, False)


@pytest.mark.rule("brikwars.campaign.outcome")
def test_conceding_the_campaign_in_a_battle_loses_the_battle_too():
    game = on_the_table(("invade brindle", "wait", "wait"))
    game.submit(2, {"command": "concede"})
    assert game.decision.topic == "orders"
    game = on_the_table(("invade brindle", "wait", "wait"))
    game.submit(1, {"command": "concede"})
    game.answer(DONE)
    assert game.battlefield.worlds["brindle"].owner == 0


@pytest.mark.rule("brikwars.campaign.dice-pool")
@pytest.mark.rule("brikwars.campaign.dice-split")
def test_dice_are_shared_by_enemy_cp_destroyed():
    def fight(battle):
        for name in ("B1", "B2", "B3"):
            kill(battle, name, 0)
        kill(battle, "A1", 1)
        kill(battle, "A2", 0)  # A friend counts for nothing.

    # 2 x 300 CP give 6 dice: one each, and 4 more as 3 to 1.
    assert dice(ended(on_the_table(rules={}), fight, (1,))) == [1 + 3, 1 + 1]


@pytest.mark.rule("brikwars.campaign.dice-split")
def test_an_odd_die_goes_to_the_best_minifig_and_then_to_the_winner():
    def fight(*killers):
        battle = table(on_the_table())
        for victim, side, by in zip(("B1", "B2", "A1", "A2"), (0, 0, 1, 1), killers, strict=True):
            kill(battle, victim, side, by)
        return battle

    assert aftermath.split(fight("A3", "A3", "B3", "B4"), 5, [1], rout=False) == [3, 2]
    assert aftermath.split(fight("A3", "A4", "B3", "B4"), 5, [1], rout=False) == [2, 3]
    assert aftermath.split(fight("A3", "A4", "B3", "B4"), 5, [1], rout=True) == [0, 5]


@pytest.mark.rule("brikwars.campaign.field-character")
@pytest.mark.rule("brikwars.campaign.objects")
def test_a_character_comes_with_its_gains_and_objects_at_its_first_price():
    def arrange(field):
        gains = {"armor": rating("1d10+2"), "move": 7, "feats": 1, "traits": ("piloting",)}
        sword(field, bearer=hero(field, 0, **gains))

    battle = table(on_the_table(arrange=arrange, red=ALL))
    unit, profile = battle.units["A1"], battle.profile("A1")
    assert (unit.name, unit.cp, spent(battle, 0)) == ("A1 Hero", RIFLEMAN_CP, 100)
    assert (str(profile.armor), profile.move, profile.feats) == ("1d10+2", 7, 1)
    assert [gear.name for _, gear in profile.items] == ["Gyro Rifle", "Sword of Tests"]


@pytest.mark.rule("brikwars.campaign.field-character")
def test_a_character_counts_in_ratios_as_its_type():
    def arrange(field):
        for name in ("One", "Two"):
            hero(field, 0, name, forces.Unit("hero"))

    ratios = SMALL | {"brikwars.ratio.enabled": True}  # A Hero needs 7 troops.
    both = {"characters": ["c1", "c2"]}
    assert len(table(staged(arrange=arrange, red=both)).veterans) == 2
    assert len(table(staged(rules=ratios, arrange=arrange, red=both)).veterans) == 1


@pytest.mark.rule("brikwars.campaign.field-character")
def test_a_character_gets_no_clone():
    johar = army(trooper(), civilization="johar")
    three = {"characters": ["c1", "c2", "c3"]}

    def arrange(field):
        for name in "XYZ":
            hero(field, 1, name, forces.Unit("trooper"))

    battle = table(staged(arrange=arrange, armies=[None, johar], blue=three))
    assert len(battle.led_by(1)) == 3 + 2 * (100 - 3 * 5) // 5
    assert [battle.units[name].cp for name in ("B1", "B2", "B3", "B4", "B5")] == [5, 5, 5, 5, 0]


@pytest.mark.rule("brikwars.campaign.character")
def test_a_thinking_machine_is_a_character_too():
    gear = (forces.Gear("robot brain", spec={"drives": True}),)
    drone = forces.Unit("ground vehicle", "Drone", gear=gear)

    def arrange(field):
        hero(field, 0, "Plain", drone)
        first = field.characters["c1"].figures
        gains = {"move": first.move + 1, "armor": first.armor + 1, "skill": rating("2d6+1")}
        hero(field, 0, "Keen", drone, **gains)

    battle = table(on_the_table(rules={}, arrange=arrange, red={"characters": ["c1", "c2"]}))
    plain, keen = battle.profile("AV1"), battle.profile("AV2")
    assert (keen.drive.top_speed, keen.armor) == (plain.drive.top_speed + 1, plain.armor + 1)
    minds = [name for name in battle.units if battle.carrier(name)]
    assert [str(battle.profile(name).skill) for name in minds] == ["1d6", "2d6+1"]


def _dozing(battle):
    battle.change("A1", stun=UNCONSCIOUS)


def _stable(battle):
    battle.bring_in(patients.THEME)
    for step in kill(battle, "A1", 1):
        step.apply(battle)
    battle.change("A1", marks=(Mark(STABLE), Mark(ABED)))


def _disguised(battle):
    """As a Rios Spy is, under an id of the other side's."""
    battle.units["B99"] = battle.units.pop("A1")


@pytest.mark.rule("brikwars.campaign.character-death")
@pytest.mark.parametrize(
    ("fate", "if_won", "if_lost"),
    [
        (lambda battle: None, True, True),
        (lambda battle: Depart("A1", 0).apply(battle), True, True),
        (_disguised, True, True),
        (_dozing, True, False),
        (_stable, True, False),
        (lambda battle: kill(battle, "A1", 1), False, False),
    ],
)
def test_who_survives(fate, if_won, if_lost):
    game = on_the_table(arrange=lambda field: hero(field, 0), red=ALL)
    for winner, lives in ((0, if_won), (1, if_lost)):
        assert ("c1" in ended(game, fate, (winner,)).battlefield.characters) == lives


@pytest.mark.rule("brikwars.campaign.objects")
def test_whoever_ends_with_an_object_becomes_a_character():
    game = on_the_table(arrange=lambda field: sword(field, world="brindle"))
    (name,) = [name for name, thing in table(game).things.items() if thing.item]
    assert table(game).things[name].at == (24, 24)

    def grab(battle):
        give(battle, "B2", battle.things.pop(name).item, held=False)

    field = ended(game, grab, (0,)).battlefield
    assert [(it.seat, field.borne_by(key)) for key, it in field.characters.items()] == [(1, ["r1"])]
    assert ended(game, lambda battle: None, ()).battlefield.lying_on("brindle") == ["r1"]
    left = ended(game, lambda battle: None, (0,)).decision
    assert (left.seat, left.topic) == (0, "bestow")
    assert not ended(game, lambda battle: battle.remove(name), (0,)).battlefield.relics


@pytest.mark.rule("brikwars.campaign.character-death")
def test_a_character_made_an_enemys_android_is_lost_with_its_object():
    def convert(battle):
        battle.units["A1"] = turned(battle, with_computer(battle.units["A1"]), 1)

    game = on_the_table(arrange=lambda field: sword(field, bearer=hero(field, 0)), red=ALL)
    field = ended(game, convert, (1,)).battlefield
    assert [(it.seat, field.borne_by(key)) for key, it in field.characters.items()] == [(1, ["r2"])]


@pytest.mark.rule("brikwars.campaign.objects")
def test_an_object_falls_into_enemy_hands():
    game = on_the_table(arrange=lambda field: sword(field, bearer=hero(field, 0)), red=ALL)
    game = ended(game, lambda battle: kill(battle, "A1", 1), (1,))
    game.answer(next(game.decision.answers()))
    field = game.battlefield
    assert [(it.seat, field.borne_by(key)) for key, it in field.characters.items()] == [(1, ["r2"])]


@pytest.mark.rule("brikwars.campaign.booty")
def test_captured_weapons_and_vehicles_are_fielded_once_at_list_price():
    platoon = TITLE.catalogue.ready_made(TITLE.tables.resolve())["tank-platoon"]
    johar = army(trooper(), civilization="johar")
    game = staged(("wait", "invade amber"), {"equal-budget": 299}, armies=[johar, platoon])
    tank = table(game).things["AV1"]

    def capture(battle):
        armed = next(name for name in battle.led_by(0) if "Foot" in battle.units[name].name)
        give(battle, "B1", take(battle, armed, battle.units[armed].gear[0].id), held=False)
        battle.change("AV1", seat=1)

    game = ended(game, capture, (1,))
    weapon, vehicle = game.battlefield.empires[0].booty
    assert (weapon.type, len(weapon.gear), f"AV1 {vehicle.name}") == ("trooper", 1, tank.name)
    order(end_councils(game), "wait", "invade amber")
    muster(game, how="hand", red={"booty": [1]})
    assert table(game).things["BV1"].cp == tank.cp
    assert game.battlefield.hosts[0].cp <= 299
    assert not game.battlefield.empires[0].booty


@pytest.mark.rule("brikwars.campaign.events")
def test_a_breakthrough_fields_one_tl6_item_with_no_penalty():
    game = order(campaign(rules=SMALL | {"events": True}, faces=(4,)), "invade amber")
    key = next(iter(booty.prototypes(game.rules)))
    battle = table(muster(game, how="hand", red={"prototype": key}))
    advanced = [(unit.tl, unit.gear[0].kind) for unit in battle.units.values() if unit.tl != 5]
    assert advanced == [(6, key)]
    assert [each.prototype for each in game.battlefield.empires.values()] == [False, True]


def test_hidden_units_are_a_secret_from_the_enemy_and_from_onlookers():
    def arrange(field):
        world(field, "bask", owner=2)
        hero(field, 2, "Shade", forces.Unit("trooper"), traits=("stealth",))

    game = campaign(3, SMALL, arrange=arrange)
    muster(order(game, "wait", "wait", "invade bolt"), how="hand", green=ALL)

    def sneak(field):
        battle = field.inner(BATTLE)
        battle.change("A1", at=(1, 1), posture="prone")
        for name in battle.led_by(1):
            battle.change(name, facing=0)

    game = script(rearranged(game, sneak))
    while game.decision.topic == "deploy":
        game.answer(DONE)
    for seat, sees in ((0, False), (1, False), (2, True), (None, False)):
        view = game.view(seat)["battlefield"]
        assert ("A1" in view["battles"][BATTLE]["units"]) == sees
        assert ("A1 Shade" in game.dumps_for(seat)) == sees
        assert bool(view["hosts"]["2"]["force"].get("unit")) == sees
    assert game.known_to(2).decision.sample(Random(0))


@pytest.mark.rule("brikwars.campaign.resolve-mode")
def test_a_battle_that_cannot_be_set_out_is_settled_by_a_quick_result(monkeypatch):
    def no_room(*_):
        raise BadInput("There is no room.")

    monkeypatch.setattr(CampaignBattle, "begin", no_room)
    game = campaign(2, SMALL, arrange=lambda field: world(field, "amber", owner=0))
    muster(order(game, "invade brindle"), 4, 4, 3, 3, how="hand")
    assert "A quick result must serve. There is no room." in log(game)
    assert (game.battlefield.worlds["brindle"].owner, game.decision.topic) == (0, "council")


@pytest.mark.rule("brikwars.campaign.character-death")
def test_a_character_in_disguise_is_not_known_for_one_and_comes_home():
    spy = forces.Unit("trooper", gear=(forces.Gear("holographic disguise"),))
    game = staged(
        arrange=lambda field: hero(field, 0, "Shade", spy, feats=1),
        armies=[army(trooper(), civilization="rios"), None],
        red=ALL,
    )
    while game.decision.topic != "orders":
        wear = {"action": "wear", "side": "side-2", "type": "medik"}
        game.answer(wear if game.decision.topic == "disguise" else DONE)
    (name,) = [name for name, it in table(game).units.items() if character_in(it)]
    seen = game.view(1)["battlefield"]["battles"][BATTLE]
    assert seen["units"][name]["name"] == f"{name} Medik"
    assert "Shade" not in str(seen)
    assert "'character'" not in str(seen)
    assert ended(game, lambda _: None, (0,)).battlefield.characters["c1"].name == "Shade"
