from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wartable.engine import (
    Action,
    Choice,
    Decision,
    IllegalAnswer,
    Item,
    Number,
    Option,
    Records,
    Subset,
)
from wartable.engine.params import Faces

COUNT = Number("count", "Count", "count rule", 1, 3)
GUN = Choice("gun", "Gun", "gun rule", (Option("laser", "Laser", (COUNT,)), Option(1, "Ram")))
PAY = Subset("pay", "Pay", "pay rule", (Item("bow", "Bow", 2), Item("port", "Port")), 1, 2)
FACES = Faces("faces", "Faces", "dice rule", (2, 3))
ORDERS = Records("orders", "Orders", "orders rule", (GUN,), 1, 2)


def decision(*params):
    return Decision(0, "topic", "Go.", "decision rule", (Action("go", "Go", "go rule", params),))


@pytest.mark.parametrize(
    ("param", "ways"),
    [(COUNT, 3), (GUN, 3 + 1), (PAY, 2 + 2), (FACES, 2 * 3), (ORDERS, 4 + 4 * 4)],
)
def test_listing_checking_and_sampling_agree(param, ways):
    asked, rng = decision(param), Random(1)
    listed = list(asked.answers())
    assert len(listed) == ways
    assert [asked.check(answer) for answer in listed] == listed
    sampled = [asked.check(asked.sample(rng)) for _ in range(500)]
    assert all(answer in sampled for answer in listed)


@pytest.mark.parametrize(
    ("param", "values", "rule", "hint"),
    [
        (COUNT, {"count": 4}, "count rule", "from 1 to 3"),
        (COUNT, {"count": True}, "count rule", "from 1 to 3"),
        (COUNT, {"count": 2.0}, "count rule", "from 1 to 3"),
        (COUNT, {}, "count rule", "is missing"),
        (COUNT, {"count": 1, "extra": 1}, "go rule", "'extra'"),
        (GUN, {"gun": True}, "gun rule", "'laser' or 1"),
        (GUN, {"gun": "laser"}, "count rule", "is missing"),
        (GUN, {"gun": 1, "count": 1}, "go rule", "'count'"),
        (PAY, {"pay": ["port", "port"]}, "pay rule", "'bow' (up to 2 times)"),
        (PAY, {"pay": []}, "pay rule", "1 to 2"),
        (PAY, {"pay": "bow"}, "pay rule", "a list"),
        (FACES, {"faces": [3, 3]}, "dice rule", "1 face from 1 to 2"),
        (FACES, {"faces": [1]}, "dice rule", "1 face from 1 to 3"),
        (ORDERS, {"orders": [{"gun": 1, "x": 1}]}, "orders rule", "'x'"),
        (ORDERS, {"orders": [7]}, "orders rule", "an object"),
        (COUNT, {"action": "stop"}, "decision rule", "'go'"),
    ],
)
def test_a_refusal_names_its_rule_and_what_would_be_legal(param, values, rule, hint):
    with pytest.raises(IllegalAnswer) as refusal:
        decision(param).check({"action": "go", **values})
    assert refusal.value.rule == rule
    assert hint in refusal.value.message


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["bow", "laser", ""]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["gun", "count"]), inner),
    max_leaves=5,
)


@given(st.sampled_from([COUNT, GUN, PAY, FACES, ORDERS]), JSON)
def test_any_json_is_either_refused_or_legal(param, value):
    asked = decision(param)
    try:
        clean = asked.check({"action": "go", param.name: value})
    except IllegalAnswer:
        return
    if param is PAY:
        clean["pay"].sort()
    assert clean in list(asked.answers())


@given(st.lists(st.integers(1, 3), min_size=1, max_size=3), st.integers(0, 4), st.integers(0, 3))
def test_a_subset_has_an_only_answer_just_when_it_lists_one(copies, least, more):
    least = min(least, sum(copies))
    items = tuple(Item(n, "", each) for n, each in enumerate(copies))
    asked = decision(Subset("some", "", "", items, least, least + more))
    listed = list(asked.answers())
    assert asked.only_answer() == (listed[0] if len(listed) == 1 else None)


def test_a_parameter_with_one_value_may_be_left_out():
    asked = decision(
        Choice("gun", "", "", (Option("laser", "", (Number("count", "", "", 2, 2),)),))
    )
    whole = {"action": "go", "gun": "laser", "count": 2}
    assert asked.check({"action": "go"}) == asked.only_answer() == whole


def test_samples_are_uniform_among_actions_however_many_answers_each_has():
    wide = Action("wide", "", "", (Number("n", "", "", 1, 1000),))
    asked, rng = Decision(0, "", "", "", (wide, Action("narrow", "", ""))), Random(1)
    counts = Counter(asked.sample(rng)["action"] for _ in range(4000))
    assert counts["narrow"] == pytest.approx(2000, abs=130)
    assert len(asked.candidates) == 100
    assert {"action": "narrow"} in asked.candidates
