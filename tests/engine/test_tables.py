import pytest

from tests.engine.toys import TABLES
from wartable import BadInput
from wartable.engine.tables import typed_value


def test_later_layers_win_and_keys_may_be_nested_or_dotted():
    house = {"toy": {"race": {"goal": 5}, "runner": {"hare": {"speed": 7}}}}
    rules = TABLES.resolve(TABLES.merge(house, None, {"toy.race.goal": 6}))
    assert (rules.race.goal, rules.runner["hare"].speed, rules.runner["tortoise"].speed) == (
        6,
        7,
        1,
    )


def test_equal_rules_are_one_object():
    assert TABLES.resolve({"toy.race.goal": 6}) is TABLES.resolve({"toy.race.goal": 6})


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("goal", " 12 ", 12),
        ("style", "Cross Country", "cross-country"),
        ("lanes", "3, 4", [3, 4]),
        ("lanes", "[3,4]", [3, 4]),
        ("lanes", "off", []),
        ("open", "No", False),
    ],
)
def test_values_as_people_type_them(key, typed, meant):
    assert TABLES.merge({f"Toy.Race.{key}": typed})[f"toy.race.{key}"] == meant


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ({"toy.race.gaol": 1}, "Did you mean 'toy.race.goal'"),
        ({"toy.race.goal": 0}, "toy.race.goal cannot be 0: give a whole number from 1 to 99"),
        ({"toy.race.goal": "many"}, "toy.race.goal cannot be 'many'"),
        ({"toy.race.style": "plane"}, "toy.race.style.*Did you mean 'plain'"),
    ],
)
def test_a_bad_value_is_refused_by_its_id(layer, message):
    with pytest.raises(BadInput, match=message):
        TABLES.merge(layer)


@pytest.mark.parametrize(("typed", "value"), [("+2", 2), ("−5", -5), (' 6" ', 6), ("6″", 6)])
def test_a_number_may_be_typed_as_a_book_prints_it(typed, value):
    assert typed_value("modifier", typed, int) == typed_value("range", typed, float | None) == value
