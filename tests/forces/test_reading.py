import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wartable.engine import BadInput
from wartable.forces import Force, Gear, Unit, force_from_data, parse_force, read_force

CLEAN = """game = "toy"
options = { "toy.wreck.enabled" = true }

[[unit]]
name = "Hawk’s Étoile"
type = "cruiser"
count = 2
traits = ["fast"]
gear = ["heavy laser", "ecm"]
"""
UNIT = Unit("cruiser", "Hawk’s Étoile", 2, ("fast",), (Gear("heavy laser"), Gear("ecm")))
FORCE = Force("toy", options={"toy.wreck.enabled": True}, units=(UNIT,))
AS_JSON = json.dumps(msgspec.to_builtins(FORCE))

SAME = {
    "clean": CLEAN,
    "json": AS_JSON,
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no bom": AS_JSON.encode("utf-16-le"),
    "ansi": CLEAN.encode("cp1252"),
    "capitals and plurals": CLEAN.replace("[[unit]]", "[[Units]]").replace("traits", "TRAIT"),
    "number in quotes": CLEAN.replace("2", '" 2"'),
    "number with a point": CLEAN.replace("2", "2.0"),
    "single table": CLEAN.replace("[[unit]]", "[unit]"),
    "one string": CLEAN.replace('["heavy laser", "ecm"]', '"heavy  laser, ecm"'),
    "smart quotes": CLEAN.replace('"Hawk’s Étoile"', "“Hawk’s Étoile”").replace('"ecm"', "‘ecm’"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "separate accent": CLEAN.replace("É", "E\u0301"),
    "option id without quotes": CLEAN.replace('"toy.wreck.enabled"', "toy.wreck.enabled"),
    "code fence": f"```json\n{AS_JSON}\n```\n",
    "null": AS_JSON.replace('"game"', '"name": null, "game"'),
}


@pytest.mark.parametrize("form", SAME)
def test_a_file_as_people_save_it_gives_the_same_force(form):
    assert parse_force(SAME[form]) == FORCE


def test_gear_tables_and_carried_units():
    gear = {"Name": "turret", "mount": 360, "count": "2"}
    data = {"game": "toy", "unit": {"type": "carrier", "gear": gear, "carries": ["fighter"]}}
    force = force_from_data(data)
    carrier = Unit("carrier", gear=(Gear("turret", 2, "360"),), carries=(Unit("fighter"),))
    assert force.units == (carrier,)
    assert force_from_data(force) == force


def test_every_mistake_is_reported_with_its_file_unit_and_field(tmp_path):
    path = tmp_path / "fleet.toml"
    path.write_text(
        'game = "toy"\n[[unit]]\nname = "Ace"\ncuont = 1\n'
        '[[unit]]\ntype = "tug"\ngear = [{name = "gun", count = 0}]\noptions = {}'
    )
    with pytest.raises(BadInput) as refusal:
        read_force(path)
    assert str(refusal.value).split("\n- ") == [
        f"{path} has 4 mistakes:",
        "unit 1 ('Ace'): There is no key 'cuont'. Did you mean 'count'?",
        "unit 1 ('Ace'), type: It is missing.",
        "unit 2 ('tug'): 'options' belongs at the top, above the first [[...]] line.",
        "unit 2 ('tug'), gear 1 ('gun'), count: Give a whole number from 1 to 1000, not 0.",
    ]


REFUSED = {
    "game: It is missing": "",
    "line 1.*That line reads 'game = toy'": "game = toy",
    "'game' is given twice": '{"game": "a", "game": "b"}',
    "second time as 'Units'": 'game = "toy"\nunit = []\nUnits = []',
    "options, a: nan is not a finite": '{"game": "toy", "options": {"a": NaN}}',
    "options, a: inf is not a finite": 'game = "toy"\noptions.a = inf',
    "U\\+001B": CLEAN.replace("Hawk", "\\u001b[2J"),
    "U\\+202E": CLEAN.replace("Hawk", "\u202e"),
    "U\\+D800": '{"game": "\\ud800"}',
    "the most is 60": CLEAN.replace("Hawk", "x" * 61),
    "not True": CLEAN.replace("2", "true"),
    "not 2.5": CLEAN.replace("2", "2.5"),
    "not 1001": CLEAN.replace("2", "1001"),
    "the most is 200": json.dumps({"game": "toy", "unit": ["tug"] * 201}),
    "larger than 200 kB": "#" * 200_001,
    "nested too deeply": '{"a":' * 30_000,
    "holds a list": '[{"game": "toy"}]',
    "not plain text": b"PK\x03\x04\x14\x00\x00\x08",
    "known encoding": b"game = '\x81\xff'",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=cause):
        parse_force(REFUSED[cause])


def test_data_that_contains_itself_is_refused():
    unit, options = {"type": "tug"}, {}
    unit["carries"] = [unit] * 200
    options |= dict.fromkeys(map(str, range(200)), options)
    with pytest.raises(BadInput, match="at most 3 deep"):
        force_from_data({"game": "toy", "unit": unit})
    with pytest.raises(BadInput, match="not a table"):
        force_from_data({"game": "toy", "options": options})


KEYS = st.sampled_from(["game", "name", "options", "unit", "type", "count", "gear", "carries", 1])
ODDITIES = st.sampled_from([(10,) * 2, b"1", "\ud800", object(), {1}, 1j])
HUGE = st.just(5000).map(lambda digits: 10**digits)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | ODDITIES | HUGE,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(ANYTHING)
def test_any_data_is_a_force_that_survives_json_or_else_bad_input(value):
    units = [{"type": "tug", key: value} for key in ("name", "count", "traits", "gear", "carries")]
    forces = [{"game": "toy", "unit": unit} for unit in units]
    for data in (value, {"game": "toy", "options": {"a": value}}, *forces):
        try:
            force = force_from_data(data)
        except BadInput:
            continue
        assert parse_force(msgspec.json.encode(force)) == force
