"""Force and scenario files against the names and tables of the real games."""

import pytest

import wartable
from wartable.cli.arguments import chosen_scenario, vet
from wartable.engine import BadInput
from wartable.forces import force_from_data, parse_force, respelled
from wartable.library import title_of, titles

CLEAN = """game = "brikspace"
[[unit]]
name = "Résolue"
type = "cruiser"
traits = ["fast", "fragile"]
gear = ["heavy laser", "landing bay", { name = "standard torpedo", count = 2 }]
carries = [{ type = "boarding pod", count = 2 }]
[[unit]]
type = "frigate"
count = 2
"""
TYPED = """\ufeffGAME = "BrikSpace"\r
[[Units]]\r
Name = "Re\u0301solue"\r
Type = "CRUISER"\r
Trait = "Fast, Fragile"\r
Gear = ["Heavy-Lasers", "hangar", { Name = "Standard Torpedoes", Count = "2" }]\r
Carries = [{ type = "pods", count = "2" }]\r
[[Units]]\r
type = "Frígates"\r
count = " 2 "\r
"""


def test_a_typed_fleet_is_respelled_as_the_clean_one():
    title = title_of("brikspace")
    offer = title.catalogue.offer(title.tables.resolve())
    assert respelled(parse_force(TYPED, vet=vet), offer).units == parse_force(CLEAN).units


@pytest.mark.parametrize("title", [t for t in titles().values() if t.catalogue], ids=lambda t: t.id)
def test_every_alias_in_an_offer_is_judged_as_the_name_it_stands_for(title):
    rules = title.tables.resolve()

    def reports(unit):
        force = force_from_data({"game": title.id, "unit": unit})
        return [(each.cost, each.stats) for each in title.catalogue.check(force, rules).units]

    for kind in title.catalogue.offer(rules).types:
        for name in (kind.label, *kind.aliases):
            assert reports(name) == reports(kind.name)
        for key, parts in (("gear", kind.gear), ("traits", kind.traits)):
            for part in parts:
                proper = reports({"type": kind.name, key: [part.name]})
                for name in part.aliases:
                    assert reports({"type": kind.name, key: [name]}) == proper


def test_wrong_keys_and_wrong_names_are_reported_together_with_their_places():
    text = CLEAN.replace('"fast"', '"fats"').replace("heavy laser", "heavy lazer")
    text = text.replace("boarding pod", "dinghy").replace('"frigate"\ncount', '"frigat"\ncuont')
    with pytest.raises(BadInput) as refusal:
        parse_force(f'options = {{ "brikspace.no-such" = 1 }}\n{text}', "fleet.toml", vet)
    heading, *faults = str(refusal.value).split("\n- ")
    assert heading == "fleet.toml has 6 mistakes:"
    assert [fault.split(": ")[0] for fault in faults] == [
        "unit 2 ('frigat')",
        "options",
        "unit 1 ('Résolue'), trait 1",
        "unit 1 ('Résolue'), gear 1",
        "unit 1 ('Résolue'), carried unit 1 ('dinghy'), type",
        "unit 2 ('frigat'), type",
    ]
    assert faults[3].endswith("Did you mean 'heavy laser'?")


def test_a_missing_name_is_one_mistake():
    with pytest.raises(BadInput, match=r"^f.toml: unit 1, type: It is missing.$"):
        parse_force("game = 'swarm'\n[[unit]]\ncount = 2", "f.toml", vet)


def test_a_scenario_names_each_seat_whose_force_is_wrong(tmp_path):
    path = tmp_path / "raid.toml"
    path.write_text("seat = [{force = 'defalt'}, {force = {game = 'swarm', unit = 'sloop'}}]")
    with pytest.raises(BadInput) as refusal:
        chosen_scenario(title_of("swarm"), str(path))
    first, second = str(refusal.value).splitlines()
    assert first.startswith(f"{path}, force of seat 1: There is no ready-made force 'defalt'.")
    assert second.startswith(f"{path}, force of seat 2: unit 1 ('sloop'), type: There is no type")


STARTS = {
    "swarm": ("default", "scenery = [{ kind = 'asteroid field', at = [X, 12] }]", "scenery 1, at"),
    "brikspace": (
        "patrol",
        "obstacles = [{ shape = 'circle', centre = [X, 12], radius = 2 }]",
        "obstacles 1, centre",
    ),
}


@pytest.mark.parametrize("game", STARTS)
def test_a_coordinate_must_be_a_finite_number_on_the_table(game, tmp_path):
    force, start, place = STARTS[game]
    path = tmp_path / "rocks.toml"

    def begin(x):
        seat = f"{{force = '{force}'}}"
        path.write_text(f"seat = [{seat}, {seat}]\n[start]\n{start.replace('X', x)}")
        return wartable.new(game, path, seed=1)

    assert begin("'20'").view(seat=0) == begin("20").view(seat=0)
    for x in ("nan", "-inf", "1e999"):
        with pytest.raises(BadInput, match=f"rocks.toml: start, {place} 1: .* not a finite number"):
            begin(x)
    for x in ("'nan'", "'inf'", "500", "-30"):
        with pytest.raises(BadInput):
            begin(x)
