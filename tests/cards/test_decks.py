"""What each game puts on its cards. The expected figures are the books'."""

from random import Random

import pytest

from tests.cards.paper import (
    boxes,
    deck_of,
    keeps_its_margins,
    named,
    pages_of,
    ready_made,
    rows,
    topics,
)
from wartable.engine import BadInput
from wartable.library import title_of, titles
from wartable.titles.printing import IllegalUnit, deck_for

in_each_game = pytest.mark.parametrize("game", [id for id, t in titles().items() if t.catalogue])


def radii(deck, name):
    return [far for far, _ in named(deck.templates, name).rings]


@in_each_game
def test_every_ready_made_force_has_cards(game):
    title = title_of(game)
    for id, force in title.catalogue.ready_made(title.tables.resolve()).items():
        assert len(ready_made(game, id).cards) >= len(force.units), id


@in_each_game
def test_a_random_force_stays_within_the_margins(game):
    title = title_of(game)
    force = title.catalogue.random_force(Random(8), title.tables.resolve())
    assert all(map(keeps_its_margins, pages_of(deck_for(title, force, title.tables.merge()))))


def test_sirius_has_two_ships_with_a_track_on_each_side():
    deck = deck_of("sirius", options={"sirius.ship.power": 5, "sirius.setup.power": 4})
    assert [boxes(card) for card in deck.cards] == [
        {"Bow": 6, "Starboard": 6, "Stern": 6, "Port": 6}
    ] * 2
    assert dict(named(deck.reference, "Options and house rules").notes) == {
        "sirius.setup.power": "4",
        "sirius.ship.power": "5",
    }


def test_a_cosmoforce_roster_has_its_figures_crew_and_boxes():
    deck = deck_of("cosmoforce", {"type": "cruiser", "gear": ["engine", "armor", "habitat"]})
    (card,) = deck.cards
    assert dict(card.figures) == {
        "Mass": "6",
        "Speed": "2",
        "Thrust": "1",
        "Crew": "3",
        "Heat": "1",
    }
    assert boxes(card).items() >= {"Engine": 2, "Armor": 3, "Crew 3": 2}.items()
    actions = dict(named(deck.reference, "Actions").notes)
    assert "Heal Crew" in actions
    assert not {"Attack", "Conserve Energy"} & actions.keys()


def test_swarm_cards_and_gauges_follow_house_rules():
    house = {"swarm.ship.frigate.hull": 4, "swarm.range.short": 5}
    deck = deck_of("swarm", {"type": "frigate", "name": "Gnat", "count": 2}, options=house)
    assert [(card.name, boxes(card)) for card in deck.cards] == [
        ("Gnat 1", {"Hull": 4}),
        ("Gnat 2", {"Hull": 4}),
    ]
    assert named(deck.templates, "Range").marks == ((5, "Short 5″"),)


def test_a_brikspace_card_counts_perks_flaws_and_class():
    gear = ["spinal mass driver", {"name": "nuclear missile", "mount": "left"}, "ecm"]
    deck = deck_of("brikspace", {"type": "cruiser", "traits": ["fast", "fragile"], "gear": gear})
    (card,) = deck.cards
    assert dict(card.figures)["Acceleration"] == "8″"
    assert rows(card) == {
        "Spinal mass driver": ["fixed", "6–24″", "1d6+3", "4d6"],
        "Nuclear missile": ["left", "18″", "6", "3d6, 3″ blast"],
    }
    assert boxes(card) == {
        "Hit points": 7,
        "Engines": 4,
        "Nuclear missile": 1,
        "ECM": 1,
        "Nuclear missile ammo": 4,
    }
    assert radii(deck, "Blast, 3″") == [3.25, 3.5, 3.75, 4, 4.25, 4.5]
    assert "Missiles" in topics(deck)
    assert not {"Torpedoes", "Boarding", "Wrecks"} & topics(deck)


def test_brikspace_cones_and_carried_craft():
    gear = ["plasma wave cannon", "frag torpedo", "landing bay"]
    load = [{"type": "fighter", "count": 2}, {"type": "pod"}]
    deck = deck_of("brikspace", {"type": "cruiser", "name": "Ark", "gear": gear, "carries": load})
    assert [card.kind for card in deck.cards[1:]] == [
        *["Fighter, aboard Ark"] * 2,
        "Boarding pod, aboard Ark",
    ]
    assert (radii(deck, "Plasma wave cannon"), radii(deck, "Frag torpedo")) == ([9], [6.25])
    assert named(deck.templates, "Frag torpedo").degrees == 45


def test_brikwars_troops_show_stowed_weapons_and_only_their_own_rules():
    gear = ["gyro rifle", "plate armor", "epaulets", "mk3 grenade"]
    deck = deck_of("brikwars", {"type": "trooper", "count": 3, "gear": gear})
    (card,) = deck.cards
    assert (card.name, dict(card.figures)["Skill"]) == ("Trooper ×3", "1d6+1")
    assert boxes(card) == {"No. 1": 3, "No. 2": 3, "No. 3": 3}
    assert rows(card)["Gyro Rifle"] == ["", "20″", "3", "1d6+3"]
    assert rows(card)["MkIII Grenade"][-1] == "2d10+3 blast"
    assert radii(deck, "Blast") == [2, 4]
    assert "Explosions" in topics(deck)
    assert not {"Machines", "Ker-Pow: Vehicle", "SuperPowers"} & topics(deck)


@pytest.mark.parametrize(("kind", "damage"), [("amazon", "1d6 +2"), ("synthetik", "1d6 × 2")])
def test_a_blow_counts_power_and_the_close_combat_bonus(kind, damage):
    card, _ = deck_of("brikwars", {"type": kind, "gear": ["saber"]}, {"type": "trooper"}).cards
    assert rows(card)["Saber"][-1].startswith(damage)


def test_a_cannon_is_listed_and_does_not_slow_its_gunner():
    (card,) = deck_of("brikwars", {"type": "trooper", "gear": ["cannon"]}).cards
    assert dict(card.figures)["Move"] == "5″"
    assert rows(card)["Cannon's ball, launched"][1:3] == ["16″", "6"]


def test_an_army_is_printed_under_a_mission_that_names_another_player():
    title = title_of("brikwars")
    force = title.catalogue.ready_made(title.tables.resolve())["police"]
    raid = title.tables.merge(title.scenarios["factory-raid"].options)
    assert len(deck_for(title, force, raid).cards) == len(force.units)


def test_a_brikwars_blast_template_follows_house_rules():
    grenadier = {"type": "trooper", "gear": ["mk3 grenade"]}
    deck = deck_of("brikwars", grenadier, options={"brikwars.blast.falloff": 3})
    assert radii(deck, "Blast") == [3, 6]


def test_brikwars_vehicles_robots_and_buildings_show_their_own_weapons():
    platoon, meks = ready_made("brikwars", "tank-platoon"), ready_made("brikwars", "mek-troop")
    assert rows(named(platoon.cards, "Tank"))["MkI Mortar"] == ["turret", "20″", "5", "1d20 blast"]
    assert {"Machines", "Ker-Pow: Vehicle"} <= topics(platoon)
    assert "Ker-Pow: Limb" in topics(meks) - topics(platoon)
    grasshopper = rows(named(meks.cards, "Grasshopper"))
    assert "Leg 1, kick" in grasshopper
    assert not {"Impact Pistol", "Fist, punch"} & grasshopper.keys()
    station = named(ready_made("brikwars", "ground-crew").cards, "Radar Station")
    assert rows(station)["MkI Laser"][-1] == "1d10+4 blast"
    assert "Generator" in boxes(station)


def test_machines_of_one_name_are_numbered_across_entries_and_those_in_orbit_have_cards():
    names = [card.name for card in ready_made("brikwars", "johari-marauders").cards]
    assert [each for each in names if "JetBoard" in each] == [f"JetBoard {n}" for n in range(1, 10)]
    assert "DropShip" in names


def test_a_civilization_and_superpowers_are_explained():
    kirsiti = ready_made("brikwars", "kirsiti-rescue")
    assert "Kirsiti" in topics(kirsiti)
    assert "Farce Sense" in dict(kirsiti.cards[0].notes)
    wizard = {"type": "trooper", "gear": [{"name": "unlimited sp", "count": 3}]}
    deck = deck_of("brikwars", wizard, options={"brikwars.sp.enabled": True})
    assert dict(deck.cards[0].figures)["SP"] == "3"
    assert "SuperPowers" in topics(deck)


def test_a_fault_of_the_whole_force_is_a_warning_and_that_of_a_unit_a_refusal():
    (warning,) = deck_of("brikspace", {"type": "frigate"}).warnings
    assert warning.endswith("[brikspace.setup.fleet-size]")
    with pytest.raises(IllegalUnit, match=r"brikspace\.design\.fighter-weapons"):
        deck_of("brikspace", {"type": "fighter", "gear": ["heavy laser"]})


def test_an_illegal_force_is_printed_only_up_to_a_size():
    assert len(deck_of("swarm", {"type": "frigate", "count": 300}).cards) == 300
    with pytest.raises(BadInput, match="up to 300 units, and this has 301"):
        deck_of("swarm", {"type": "frigate", "count": 301})


@pytest.mark.rule("brikwars.weapon.stun-guns")
@pytest.mark.parametrize(("tl", "stuns"), [(4, False), (5, False), (6, True)])
def test_a_mounted_rifle_switches_to_stun_only_from_teklevel_6(tl, stuns):
    jeep = {"type": "ground", "spec": {"length": 6, "width": 4}, "gear": ["machine gun"]}
    deck = deck_of("brikwars", jeep | {"carries": [{"type": "pilot"}]}, spec={"teklevel": tl})
    assert any("stun" in name for name in rows(deck.cards[0])) == stuns


def test_an_army_s_discounts_are_listed():
    deck = deck_of("brikwars", {"type": "trooper", "count": 2}, spec={"civilization": "johar"})
    ((label, text),) = named(deck.reference, "Discounts").notes
    assert label == "Cloned Trooper"
    assert text.startswith(f"{deck.cards[0].badge.removesuffix(' each')} off")
