"""The shipped scenarios and armies, and the random ones."""

from random import Random

import pytest

from tests.brikwars.armies import deployed, place
from wartable.engine import Game
from wartable.engine.setup import Luck
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.wares import gear_named, wares
from wartable.games.brikwars.civilizations.drawing import people_named
from wartable.games.brikwars.civilizations.peoples import PEOPLES
from wartable.games.brikwars.organization.cohesion import parts_of
from wartable.games.brikwars.organization.squads import squad_of
from wartable.games.brikwars.troop_types import troop_types
from wartable.titles.preparing import prepare

RULES = TITLE.tables.resolve()
ARMIES = TITLE.catalogue.ready_made(RULES)


def begun(scenario, seed=0, **choices):
    setup = prepare(TITLE, scenario, Luck("seeded", str(seed)), **choices)
    return Game.start(TITLE, setup, TITLE.begin(setup))


def played_out(game, seed=0):
    rng = Random(seed)
    for _ in range(50_000):
        if game.over:
            return game
        game.answer(game.decision.sample(rng))
    pytest.fail("It did not end.")


@pytest.mark.parametrize("scenario", TITLE.scenario_ids)
def test_a_scenario_has_a_round_limit_and_ends(scenario):
    game = begun(scenario)
    limit = game.rules.campaign.victory.rounds if game.setup.mode else game.rules.victory.time_limit
    assert played_out(game).battlefield.round <= limit


@pytest.mark.parametrize(("scenario", "size"), [(None, 10), ("big-battle", 30)])
def test_an_even_match_looks_the_same_from_either_end(scenario, size):
    battle = deployed(begun(scenario)).battlefield

    def seen(turned):
        def spot(x, y):
            x, y = (battle.table.right - x, battle.table.bottom - y) if turned else (x, y)
            return round(x, 2), round(y, 2)

        return (
            {(spot(*u.at), u.cp, u.seat ^ turned) for u in battle.units.values()},
            {(spot(*thing.at), thing.name) for thing in battle.things.values()},
            {(spot(*at), f.height) for f in battle.terrain.values() for at in f.outline.corners},
        )

    assert len(battle.led_by(0)) == size
    assert seen(False) == seen(True)


@pytest.mark.parametrize("name", ARMIES)
def test_a_ready_made_army_can_play_the_default_scenario(name):
    battle = deployed(begun(None, forces=[name, name])).battlefield
    away = [piece for party in battle.away for _, piece in (*party.units, *party.things)]
    assert (
        sum(each.cp for each in (*battle.units.values(), *battle.things.values(), *away))
        == 2 * TITLE.catalogue.check(ARMIES[name], RULES).cost
    )


def test_random_armies_are_legal_and_draw_on_the_whole_catalogue():
    options = {
        f"brikwars.equipment.{each}.enabled": True for each in ("communications", "conversions")
    } | {"brikwars.sp.enabled": True}
    rules, rng, kinds, settings = TITLE.tables.resolve(options), Random(0), set(), set()

    def is_minifig(entry):
        return entry.type.replace(" ", "-") in troop_types(rules)

    for people in [None] * 200 + [people_named(key) for key in PEOPLES] * 12:
        force = random_army(rng, rules, 12, people=people)
        assert TITLE.catalogue.check(force, rules).legal
        entries = [*force.units, *(aboard for entry in force.units for aboard in entry.carries)]
        for gear in (it for entry in entries if is_minifig(entry) for it in entry.gear):
            kinds.add(gear_named(rules, gear.name).key)
            settings.update(gear.spec)
    assert kinds == set(wares(rules))
    assert settings >= {"carry", "length", "stun", "shootfar", "tl", "reach", "explosion"}


@pytest.mark.parametrize("limit", [4, 5, 30])
def test_a_random_army_keeps_to_a_cap(limit):
    options = {"brikwars.setup.budget": {"mode": "capped", "limit": limit}}
    rules, rng = TITLE.tables.resolve(options), Random(limit)
    for _ in range(10):
        assert TITLE.catalogue.check(TITLE.catalogue.random_force(rng, rules), rules).legal


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_random_scenario_keeps_the_players_choices_and_ends(seats):
    rules = {"brikwars.victory.time-limit": 2, "brikwars.setup.draft": seats % 2 == 1}
    game = begun("random", seats, players=["program"] * seats, house_rules=rules)
    assert (len(game.setup.seats), game.rules.victory.time_limit) == (seats, 2)
    assert played_out(game).over


@pytest.mark.rule("brikwars.squad.together")
def test_the_usual_formation_splits_no_squad():
    battle = deployed(begun("battalion")).battlefield
    for name in battle.units:
        assert len(parts_of(battle, squad_of(battle, name) or [name])) == 1, name


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_the_log_does_not_name_ninjas_who_were_never_seen():
    game = begun("infiltration")
    for number, y in enumerate((5.5, 7, 23), 1):
        game.answer(place(f"A{number}", 5, y))
    deployed(game)
    assert not [line for line in game.view(1)["log"] if "Ninja " in line["event"]["text"]]
