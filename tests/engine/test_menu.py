from collections import Counter
from random import Random

import msgspec
import pytest

from wartable import IllegalAnswer
from wartable.engine import Action, Choice, Decision, Item, Menu, Number, Option, Refusal, Subset

RULE = "common.answer.legal"


def decision(looked_at):
    """Even numbers under 10 may be picked, each with a count up to itself."""

    def unfold(value):
        looked_at.append(value)
        if value not in range(10):
            return None
        if value % 2:
            return Refusal("common.answer.in-turn", "That one is odd.")
        return Option(value, f"No. {value}", (Number("count", "Count", RULE, 0, value),))

    menu = Menu("number", "Number", RULE, values=range(10), unfold=unfold)
    return Decision(0, "pick", "Pick.", RULE, (Action("pick", "Pick", RULE, (menu,)),))


def test_checking_an_answer_unfolds_only_its_own_option():
    answer = {"action": "pick", "number": 4, "count": 3}
    assert decision(looked_at := []).check(answer) == answer
    assert looked_at == [4]


@pytest.mark.parametrize(
    ("number", "rule", "words"),
    [(3, "common.answer.in-turn", "odd"), (12, RULE, "cannot be 12"), ([4], RULE, "cannot be")],
)
def test_a_refusal_gives_the_reason_and_what_is_legal(number, rule, words):
    with pytest.raises(IllegalAnswer, match=f"{words}.*0, 2, 4, 6 or 8") as refused:
        decision([]).check({"action": "pick", "number": number, "count": 0})
    assert refused.value.rule == rule


def test_samples_are_uniform_among_the_legal_options():
    asked, rng = decision([]), Random(1)
    counts = Counter(asked.sample(rng)["number"] for _ in range(5000))
    assert counts == pytest.approx(dict.fromkeys((0, 2, 4, 6, 8), 1000), rel=0.1)
    assert len(list(asked.answers())) == 1 + 3 + 5 + 7 + 9


def test_a_menu_is_spelled_out_only_along_the_draft():
    spelled = msgspec.to_builtins(decision([]).spelled({"action": "pick", "number": 2}))
    (menu,) = spelled["actions"][0]["params"]
    assert menu["type"] == "choice"
    details = [(each["value"], len(each["params"]), each["folded"]) for each in menu["options"]]
    assert details == [(0, 0, True), (2, 1, False), (4, 0, True), (6, 0, True), (8, 0, True)]


def test_an_item_calls_for_its_own_parameters_and_a_default_may_be_left_out():
    side = Choice("side", "Side", RULE, (Option("left", "Left"), Option("right", "Right")), "left")
    items = Subset("items", "Items", RULE, (Item("a", "A", params=(side,)), Item("b", "B")), 1, 1)
    asked = Decision(0, "pick", "Pick.", RULE, (Action("pick", "Pick", RULE, (items,)),))
    assert asked.check({"action": "pick", "items": ["a"]})["side"] == "left"
    assert [answer.get("side") for answer in asked.answers()] == ["left", "right", None]
    with pytest.raises(IllegalAnswer, match="takes no 'side'"):
        asked.check({"action": "pick", "items": ["b"], "side": "left"})
