"""Fleets, our ship statistics, and replacing them."""

from random import Random

import pytest

import wartable
from tests.swarm.table import (
    PASS,
    advance,
    at,
    attack,
    battle,
    battleship,
    fleet,
    hull,
    play,
    refusal,
    rolls,
    ship,
)
from wartable.engine import BadInput
from wartable.forces import Force, Unit, force_from_data
from wartable.games.swarm import TITLE

CATALOGUE, RULES = TITLE.catalogue, TITLE.tables.resolve()


def check(*units, rules=None):
    force = force_from_data({"game": "swarm", "unit": list(units)})
    return CATALOGUE.check(force, TITLE.tables.resolve(rules))


@pytest.mark.rule("swarm.ship.types")
def test_the_three_types_cost_three_two_and_one():
    verdict = check("Battleship", {"type": "cruisers", "count": 2}, {"type": "FRIGATE", "count": 4})
    assert [unit.cost for unit in verdict.units] == [3, 4, 4]
    assert (verdict.legal, verdict.cost, verdict.budget) == (True, 11, "11 of 12 points")
    assert verdict.summary == "1 Battleship, 2 Cruisers and 4 Frigates: 11 points"
    with pytest.raises(BadInput, match="Did you mean 'frigate'"):
        check("frigat")


@pytest.mark.rule("swarm.setup.points")
def test_a_fleet_has_a_ship_and_keeps_to_the_limit():
    assert check("frigate").legal
    assert check({"type": "battleship", "count": 4}).legal
    thirteen = {"type": "frigate", "count": 13}
    assert [each.rule for each in check(thirteen).problems] == ["swarm.setup.points"]
    assert check(thirteen, rules={"swarm.setup.points": 13}).legal
    for units in (
        (),
        (Unit("frigate", count=10**12),),
        (Unit("frigate"), Unit("cruiser", count=-1)),
    ):
        assert not CATALOGUE.check(Force("swarm", units=units), RULES).legal


def test_what_the_game_lacks_is_refused_all_at_once():
    verdict = check(
        {"type": "battleship", "count": 5, "traits": ["fast"]},
        {"type": "cruiser", "gear": ["laser"], "carries": ["frigate"]},
    )
    assert [(each.rule, each.unit) for each in verdict.problems] == [
        ("swarm.setup.points", None),
        ("swarm.ship.types", 0),
        ("swarm.ship.types", 1),
        ("swarm.ship.types", 1),
    ]


@pytest.mark.rule("swarm.setup.fleet")
def test_the_default_fleet_and_its_option():
    def types(**options):
        ships = wartable.new("swarm", options=options).battlefield.ships.values()
        return [each.type for each in ships]

    assert types() == ["battleship", *["cruiser"] * 2, *["frigate"] * 5] * 2
    changed = {"swarm.setup.fleet.cruiser": 0, "swarm.setup.fleet.frigate": 1}
    assert types(**changed) == ["battleship", "frigate"] * 2


def test_ships_keep_their_names():
    force = {"game": "swarm", "unit": [{"type": "frigate", "name": "Wasp", "count": 2}, "cruiser"]}
    ships = wartable.new("swarm", forces=[force, fleet("frigate")]).battlefield.ships.values()
    assert [each.label for each in ships] == ["S1 Cruiser", "S2 Wasp 1", "S3 Wasp 2", "N1 Frigate"]


@pytest.mark.rule("swarm.ship.battleship", "swarm.ship.cruiser", "swarm.ship.frigate")
@pytest.mark.parametrize(
    ("kind", "dice", "defense", "full", "primary", "secondary", "width"),
    [
        ("battleship", 4, 2, 7, 2, 1, 2),
        ("cruiser", 3, 2, 5, 3, 2, 1.5),
        ("frigate", 3, 1, 3, 4, 2, 1),
    ],
)
def test_our_figures_are_those_played(kind, dice, defense, full, primary, secondary, width):
    game = battle([ship(kind, 12, 16)], [ship(kind, 16, 16 - primary)], dice=[1] * (dice + defense))
    assert refusal(game, advance("S1", primary + 0.01)) == "swarm.turn.primary"
    game.answer(advance("S1", primary))
    assert game.battlefield.gap("S1", "N1") == 4 - width
    game.answer(attack("N1"))
    assert (rolls(game), hull(game, "N1")) == ([dice, defense], full)
    assert at(game, "S1") == (12, 16 - primary - secondary)


@pytest.mark.rule("swarm.ship.data", "swarm.ship.battleship")
def test_a_house_rules_file_replaces_our_figures(tmp_path):
    path = tmp_path / "ships.toml"
    path.write_text("[swarm.ship.battleship]\nhull = 9\nbase = 4\nprimary = 2.5\nsecondary = 0\n")
    first = wartable.new("swarm", house_rules=path).battlefield.ships["S1"]
    assert (first.hull, first.radius) == (9, 2)
    rules = {"swarm.ship.battleship": {"primary": 2.5, "secondary": 0}}
    game = play(battle([battleship(5, 16)], rules=rules), advance("S1", 2.5), PASS)
    assert at(game, "S1") == (5, 13.5)


@pytest.mark.rule("swarm.ship.data")
@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("types.frigate", 0), ("types.frigate", 1.5), ("frigate.attack", 0),
        ("frigate.attack", 2.5), ("frigate.hull", 0), ("frigate.defense", -1),
        ("frigate.defense", 0.5), ("cruiser.primary", -0.1), ("cruiser.secondary", float("nan")),
        ("cruiser.secondary", float("inf")), ("battleship.base", 0), ("battleship.base", 4.01),
    ],
)  # fmt: skip
def test_bad_figures_are_refused_before_the_game(key, value):
    with pytest.raises(BadInput, match=r"swarm\.ship\."):
        wartable.new("swarm", house_rules={f"swarm.ship.{key}": value})


def test_our_figures_are_marked_as_ours_until_they_are_replaced():
    assert "wartable's own" in TITLE.credit
    assert "wartable's own" in CATALOGUE.offer(RULES).note
    replaced = TITLE.tables.resolve({"swarm.ship.frigate.hull": 4})
    assert "wartable's own" not in CATALOGUE.offer(replaced).note


@pytest.mark.parametrize("points", [1, 2, 7, 12, 25])
def test_ready_made_and_random_fleets_spend_the_limit(points):
    rules, rng = TITLE.tables.resolve({"swarm.setup.points": points}), Random(points)
    forces = [force for key, force in CATALOGUE.ready_made(rules).items() if key != "default"]
    for force in (*forces, *(CATALOGUE.random_force(rng, rules) for _ in range(10))):
        verdict = CATALOGUE.check(force, rules)
        assert (verdict.legal, verdict.cost) == (True, points)


def test_the_builder_offers_legal_starters_with_artwork():
    sprites = (TITLE.folder / "art" / "sprites.svg").read_text()
    for each in CATALOGUE.offer(RULES).types:
        assert CATALOGUE.check(Force("swarm", units=(each.starter,)), RULES).legal
        assert f'id="{each.sprite}"' in sprites
