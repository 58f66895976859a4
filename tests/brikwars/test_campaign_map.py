"""The map game: worlds, rounds, orders, events, treaties and victory."""

import pytest

import wartable
from tests.brikwars.armies import army, trooper
from tests.brikwars.campaign_kit import (
    DONE,
    begun,
    campaign,
    end_councils,
    history,
    log,
    muster,
    offered,
    order,
    rearranged,
    script,
    world,
)
from wartable import BadInput, IllegalAnswer
from wartable.games.brikwars.campaign.records import Truce
from wartable.games.brikwars.campaign.scoring import score
from wartable.games.brikwars.pieces import NOBODY

WIN, LOSE, TIE = (4, 4, 3, 3), (3, 3, 4, 4), (3, 3, 3, 3)
"""The quick result of an attacker and then a defender, with no bonuses."""


def frontier(field):
    world(field, "amber", owner=0)


def owners(game, *keys):
    return [game.battlefield.worlds[key].owner for key in keys]


def scores(game):
    return [score(game.battlefield, seat) for seat in game.battlefield.empires]


def custom(*worlds):
    return {"worlds": [{"name": name, **more} for name, more in worlds]}


@pytest.mark.rule("brikwars.campaign.map")
@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_usual_map(players):
    worlds = campaign(players).battlefield.worlds
    kinds = [each.kind for each in worlds.values()]
    counts = [kinds.count(kind) for kind in ("core", "home", "colony", "frontier")]
    assert counts == [1, players, 2 * players, players]
    assert set(worlds["aster"].links) == {"alcove", "anvil"}
    assert set(worlds["anvil"].links) == {"aster", "alcove", "amber"}
    assert set(worlds["amber"].links) == {"nexus", "anvil", "brindle"}
    last = {2: "bask", 3: "cusp", 8: "haze"}[players]
    assert set(worlds["alcove"].links) == {"aster", "anvil", last}
    assert {key for key, each in worlds.items() if each.owner == 0} == {"aster", "alcove", "anvil"}
    assert {it.kind for it in worlds.values() if it.owner == NOBODY} == {"core", "frontier"}


@pytest.mark.rule("brikwars.campaign.map")
def test_a_connected_map_of_ones_own_is_played():
    start = custom(
        ("Ur", {"kind": "home", "owner": 1, "links": ["Mid"]}),
        ("Mid", {"kind": "core", "site": "forest"}),
        ("Oz", {"kind": "home", "owner": 2, "links": "mid", "at": [1, 0.5]}),
    )
    game = campaign(start=start)
    assert offered(game, 0, "invade") == offered(game, 1, "invade") == {"mid"}
    assert game.battlefield.worlds["mid"].site == "forest"


UR, OZ = ("Ur", {"kind": "home", "owner": 1}), ("Oz", {"kind": "home", "owner": 2, "links": "Ur"})


@pytest.mark.rule("brikwars.campaign.map")
@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (custom(UR, OZ, ("Far", {}), ("Out", {"links": "Far"})), "not connected.*Ur to Far or Out"),
        (custom(UR, ("Oz", {"links": "Ur"})), "Player 2 has 0 Homes"),
        (custom(UR, OZ, ("Far", {"links": "Urr"})), "no world 'Urr'. Did you mean 'Ur'"),
        (custom(UR, OZ, ("ur", {})), "Another world is called"),
        (custom(UR, OZ, ("Far", {"owner": 3})), "from 0 to 2"),
        (custom(UR, OZ, ("Far", {"site": "moon"})), "no choice 'moon'"),
        (custom(*[(f"W{n}", {}) for n in range(41)]), "the most is 40"),
        ({"worlds": [7]}, "Give a table"),
        ({"terrain": []}, "no key 'terrain'"),
    ],
)
def test_a_faulty_map_is_refused_with_the_cause(start, cause):
    with pytest.raises(BadInput, match=cause):
        campaign(start=start)


@pytest.mark.rule("brikwars.campaign.sites")
def test_sites_are_rolled_but_for_homes_and_ruins_have_an_object():
    peoples = [army(trooper(), civilization=key) for key in ("setvia", "aennri")]
    field = begun(1, 2, 3, 4, 5, 6, 1, 1, 1, 1, 1, players=3, armies=peoples).battlefield
    rolled = [field.worlds[key].site for key in ("nexus", "alcove", "anvil", "amber", "brindle")]
    assert rolled == ["plain", "forest", "city", "volcanic", "factory"]
    homes = [field.worlds[key].site for key in ("aster", "bevel", "cobalt")]
    assert homes == ["volcanic", "forest", "city"]
    assert field.worlds["bolt"].site == "ruins"
    assert [(it.world, it.item.kind) for it in field.relics.values()] == [("bolt", "golden-sword")]


@pytest.mark.rule("brikwars.campaign.sites")
def test_with_supernatural_powers_the_object_is_one_of_their_six_items():
    games = [begun(6, *[1] * 6, face, rules={"brikwars.sp.enabled": True}) for face in range(1, 7)]
    capes = {"little-cape", "big-cape", "superhero-cape"}
    hats = {"hat-of-power", "wizards-hat", "emerald-psihelm"}
    assert {game.battlefield.relics["r1"].item.kind for game in games} == capes | hats


@pytest.mark.rule("brikwars.campaign.round")
def test_orders_are_secret_until_all_are_in():
    game = campaign()
    before = game.view(1)
    game.submit(0, {"action": "invade", "world": "amber"})
    assert game.view(1) == before
    assert '"action"' not in game.dumps_for(1)
    game.submit(1, {"action": "invade", "world": "bask"})
    assert {"Red invades Amber.", "Blue invades Bask."} <= set(log(game, 1))


@pytest.mark.rule("brikwars.campaign.round")
def test_battles_go_in_seat_order_from_a_seat_that_rotates_and_a_council_follows():
    game = order(campaign(), "invade amber", "invade bask")
    assert game.battlefield.clash.world == "amber"
    muster(muster(game, 1, 1, 6, 6), 1, 1, 6, 6)
    assert game.decision.topic == "council"
    order(end_councils(game), "invade amber", "invade bask")
    assert (game.round, game.battlefield.clash.world) == (2, "bask")


@pytest.mark.rule("brikwars.campaign.round")
def test_no_order_fortifies_the_home_if_it_can():
    game = order(campaign(arrange=lambda field: world(field, "bevel", owner=0)))
    assert [key for key, it in game.battlefield.worlds.items() if it.fortified] == ["aster"]


@pytest.mark.rule("brikwars.campaign.invade")
def test_an_invasion_needs_a_link_from_the_team():
    assert offered(campaign(), 0, "invade") == {"amber", "bask"}
    allied = campaign(3, {"treaties.teams": [1, 1, 2]})
    assert offered(allied, 0, "invade") == {"amber", "bask", "cusp"}
    with pytest.raises(IllegalAnswer) as refusal:
        allied.submit(0, {"action": "invade", "world": "nexus"})
    assert refusal.value.rule == "brikwars.campaign.invade"


@pytest.mark.rule("brikwars.campaign.invade")
@pytest.mark.parametrize(("faces", "owner"), [(WIN, 0), (LOSE, 1), (TIE, 1)])
def test_the_winner_takes_the_world(faces, owner):
    game = muster(order(campaign(arrange=frontier), "invade brindle"), *faces)
    assert owners(game, "brindle") == [owner]


@pytest.mark.rule("brikwars.campaign.invade")
def test_an_order_stands_though_its_starting_world_falls():
    def bridgehead(field):
        world(field, "amber", owner=1)

    game = order(campaign(arrange=bridgehead), "invade amber", "invade anvil")
    muster(muster(game, *WIN), *WIN)
    assert owners(game, "amber", "anvil") == [0, 1]


@pytest.mark.rule("brikwars.campaign.invade")
def test_all_who_invade_one_world_fight_one_battle():
    game = order(campaign(), "invade amber", "invade amber")
    assert game.battlefield.clash.sides == (0, 1, NOBODY)
    muster(game, 3, 3, 4, 3, 4, 4)
    assert (owners(game, "amber"), game.decision.topic) == ([1], "council")


@pytest.mark.rule("brikwars.campaign.raid")
def test_a_raid_reaches_an_enemy_world_two_links_away():
    assert offered(campaign(), 0, "raid") == {"brindle", "bolt"}


@pytest.mark.rule("brikwars.campaign.raid")
@pytest.mark.parametrize(
    ("site", "faces", "after"),
    [("plain", WIN, [6, 4]), ("factory", WIN, [7, 4]), ("plain", LOSE, [5, 5])],
)
def test_a_raid_moves_points_and_no_world(site, faces, after):
    game = campaign(arrange=lambda field: world(field, "bolt", site=site))
    muster(order(game, "raid bolt"), *faces)
    assert (scores(game), owners(game, "bolt")) == (after, [1])


@pytest.mark.rule("brikwars.campaign.raid")
def test_raids_follow_invasions_and_lapse_on_a_friendly_world():
    def arrange(field):
        world(field, "bask", owner=1)

    game = campaign(3, {"treaties.teams": [1, 1, 2]}, arrange=arrange)
    order(game, "raid cinder", "invade cinder")
    assert game.battlefield.clash.mission == "invade"
    muster(game, *WIN)
    assert (history(game)[-1], game.decision.topic) == ("The raid on Cinder lapses.", "council")


@pytest.mark.rule("brikwars.campaign.fortify")
def test_a_fortification_counts_at_once_and_lasts_until_the_world_falls():
    game = muster(
        order(campaign(arrange=frontier), "invade brindle", "fortify brindle"), 4, 3, 3, 3
    )
    assert "The battle for Brindle is drawn." in history(game)
    end_councils(game)
    assert offered(game, 1, "fortify") == {"bevel", "bolt"}
    muster(order(game, "invade brindle"), *WIN)
    assert owners(game, "brindle") == [0]
    assert not game.battlefield.worlds["brindle"].fortified


@pytest.mark.rule("brikwars.campaign.exile")
def test_a_player_with_no_world_may_attack_any_but_a_home():
    def exiled(field):
        for key in field.held_by(0):
            world(field, key, owner=1)

    game = campaign(arrange=exiled)
    colonies = {"alcove", "anvil", "brindle", "bolt"}
    assert offered(game, 0, "raid") == colonies
    assert offered(game, 0, "invade") == colonies | {"amber", "bask", "nexus"}


def eventful(*faces, arrange=None):
    return campaign(rules={"events": True}, faces=faces, arrange=arrange)


@pytest.mark.rule("brikwars.campaign.events")
def test_a_storm_shields_a_world_for_one_round():
    game = eventful(1, 4)  # Of Nexus, Alcove, Anvil, Amber, Brindle, Bolt and Bask.
    assert game.record.rolls[-1].dice == (7,)
    assert offered(game, 0, "invade") == {"bask"}
    with pytest.raises(IllegalAnswer, match="ion storm"):
        game.submit(0, {"action": "invade", "world": "amber"})
    end_councils(order(script(game, 5)))
    assert offered(game, 0, "invade") == {"amber", "bask"}


@pytest.mark.rule("brikwars.campaign.events")
def test_the_other_events():
    def walls(field):
        world(field, "aster", fortified=True)
        world(field, "bolt", fortified=True, owner=0)

    assert [each.world for each in eventful(2, 5, 1).battlefield.relics.values()] == ["brindle"]
    shaken = eventful(3, 2, arrange=walls).battlefield
    assert [key for key, each in shaken.worlds.items() if each.fortified] == ["aster"]
    empires = eventful(4, arrange=walls).battlefield.empires
    assert [each.prototype for each in empires.values()] == [False, True]
    assert all(eventful(face).battlefield == campaign().battlefield for face in (3, 5, 6))
    assert wartable.new("brikwars").rules.campaign.events


def offer_truce(game, rounds, reply="accept"):
    game.answer({"action": "truce", "rival": 1, "rounds": rounds})
    game.submit(1, {"action": reply})
    return game


@pytest.mark.rule("brikwars.campaign.treaties")
@pytest.mark.parametrize(
    ("reply", "waits", "points"),
    [("accept", 0, -2), ("accept", 1, -2), ("accept", 2, 0), ("decline", 0, 0)],
)
def test_an_attack_during_a_truce_costs_two_points(reply, waits, points):
    game = end_councils(offer_truce(campaign(phase="council"), 2, reply))
    for _ in range(waits):
        end_councils(order(game))
    warned = any(fact.warning for fact in game.preview({"action": "raid", "world": "bolt"}, 0))
    order(game, "raid bolt")
    assert game.battlefield.empires[0].points == points
    assert ("Blue has a grudge" in history(game)[-1]) == warned == bool(points)


@pytest.mark.rule("brikwars.campaign.treaties")
def test_a_truce_is_of_up_to_three_rounds_and_is_offered_once():
    game = campaign(phase="council")
    with pytest.raises(IllegalAnswer, match="from 1 to 3"):
        offer_truce(game, 4)
    assert offer_truce(game, 3).battlefield.truces == (Truce((0, 1), 3),)
    assert not offered(game, 0, "truce")
    assert not offered(offer_truce(campaign(phase="council"), 1, "decline"), 0, "truce")


@pytest.mark.rule("brikwars.campaign.treaties")
@pytest.mark.parametrize(
    ("teams", "cause"), [([1, 1], "two teams"), ([1, 2, 2], "3 numbers for 2")]
)
def test_teams_must_fit_the_players(teams, cause):
    with pytest.raises(BadInput, match=cause):
        campaign(rules={"treaties.teams": teams})


@pytest.mark.rule("brikwars.civ-kraan.no-allies")
def test_kraan_may_be_barred_from_truces_and_teams():
    armies = [army(trooper(count=5), civilization="kraan"), None, None]
    aloof = {"brikwars.civ-kraan.no-allies": True}
    assert offered(campaign(3, phase="council", armies=armies), 0, "truce") == {1, 2}
    game = campaign(3, aloof, phase="council", armies=armies)
    assert not offered(game, 0, "truce")
    game.answer(DONE)
    assert offered(game, 1, "truce") == {2}
    with pytest.raises(BadInput, match="no allies"):
        campaign(3, aloof | {"treaties.teams": [1, 1, 2]}, armies=armies)


def finished(arrange, players=2, rules=None):
    game = campaign(players, {"victory.rounds": 1} | (rules or {}), arrange=arrange)
    return end_councils(order(game))


@pytest.mark.rule("brikwars.campaign.victory")
def test_holding_every_home_wins_at_the_end_of_the_round():
    game = muster(
        order(campaign(arrange=lambda it: world(it, "bolt", owner=0)), "invade bevel"), 6, 6, 4, 4
    )
    assert not game.over
    assert (end_councils(game).winners, game.round) == ([0], 1)


@pytest.mark.rule("brikwars.campaign.victory")
def test_after_the_last_round_the_highest_score_wins():
    def arrange(field):
        world(field, "nexus", owner=0)
        world(field, "amber", owner=1)
        field.score(1, 2)

    game = finished(arrange)
    assert (scores(game), game.winners) == ([3 + 2 + 3, 3 + 2 + 2 + 2], [1])
    assert campaign().rules.campaign.victory.rounds == 8


@pytest.mark.rule("brikwars.campaign.victory")
def test_a_team_scores_its_average_and_ties_go_to_battles_won():
    teams = {"treaties.teams": [1, 1, 2]}
    assert finished(lambda field: field.score(2, 1), 3, teams).winners == [2]
    assert finished(lambda field: field.score(0, 1), 3, teams).winners == [0, 1]
    assert finished(lambda field: field.change(1, wins=1)).winners == [1]
    assert finished(None).winners == [0, 1]


@pytest.mark.rule("brikwars.campaign.victory")
def test_whoever_concedes_leaves_neutral_worlds_and_a_battle_is_called_anew():
    game = order(campaign(3, arrange=frontier), "invade brindle")
    game.submit(1, {"command": "concede"})
    assert owners(game, "bevel", "brindle") == [NOBODY, NOBODY]
    assert game.battlefield.clash.sides == (0, NOBODY)
    game.submit(0, {"command": "concede"})
    assert game.winners == [2]


@pytest.mark.rule("brikwars.campaign.linked-battles")
def test_in_a_chain_the_players_choose_each_battle_and_most_wins_take_it():
    game = campaign(rules={"linked-battles": True, "victory.rounds": 3, "events": True})
    choosers = []
    for mission, faces in (("invade", LOSE), ("raid", WIN), ("invade", WIN)):
        choosers.append(game.decision.seat)
        game.answer({"action": mission, "world": "thicket"})
        assert game.battlefield.clash.mission == mission
        end_councils(muster(game, *faces))
    assert (choosers, scores(game), game.winners) == ([0, 1, 0], [1, 2], [1])
    assert {each.owner for each in game.battlefield.worlds.values()} == {NOBODY}
    assert not campaign().battlefield.is_chain


@pytest.mark.rule("brikwars.campaign.history")
def test_the_history_keeps_orders_results_and_notes_by_round():
    game = campaign(phase="council")
    game.answer({"action": "note", "text": " <b>Blue</b>,  beware "})
    muster(order(end_councils(game), "invade amber"), *WIN)
    assert [(line.round, line.text) for line in game.battlefield.history.values()] == [
        (0, "Red notes: “<b>Blue</b>, beware”"),
        (1, "Red invades Amber."),
        (1, "Blue fortifies Bevel."),
        (1, "The battle for Amber goes to Red. Red takes the world."),
    ]
    for text in ("", "x" * 201, "a\x1b[2J", 7):
        with pytest.raises(IllegalAnswer, match="1 to 200 printable"):
            game.answer({"action": "note", "text": text})


@pytest.mark.rule("brikwars.campaign.civ-custom")
def test_a_custom_civilization_is_accepted_once_for_the_whole_campaign():
    armies = [army(trooper(), civilization="custom"), None]
    game = begun(armies=armies)
    assert (game.decision.seat, game.decision.topic) == (1, "civilization")
    refused = game.copy()
    refused.answer({"action": "refuse"})
    assert refused.over
    game.answer({"action": "accept"})
    muster(order(end_councils(game), "raid bolt"), how="hand")
    assert game.decision.topic == "deploy"


def test_the_players_may_agree_to_move_points_and_worlds():
    game = rearranged(campaign(bots=(1,), phase="council"), lambda field: None)
    for ruling in (
        {"action": "cede", "world": "nexus", "player": 1},
        {"action": "points", "player": 0, "points": -1},
    ):
        game.submit(0, {"command": "propose", "ruling": ruling, "note": "A bribe."})
    assert scores(game) == [4, 8]
