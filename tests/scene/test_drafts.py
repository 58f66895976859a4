"""Reading a draft that may be half made, or nonsense."""

from wartable.engine import Action, Choice, Decision, Distance, Item, Option, Subset
from wartable.scene.drafts import completed, snapped, tidied

RANGE = Distance("range", "Range", "rule", 0, 6, 4)
GUN = Choice("gun", "Gun", "rule", (Option("bow", "Bow", (RANGE,)), Option("stern", "Stern")))
CREW = Subset("crew", "Crew", "rule", (Item("a", "A"), Item("b", "B"), Item("c", "C")), 1, 2)
ACTIONS = Action("fire", "Fire", "rule", (GUN,)), Action("send", "Send", "rule", (CREW,))
DECISION = Decision(0, "orders", "Give an order.", "rule", ACTIONS)


def test_a_draft_keeps_what_is_legal_and_takes_defaults_for_the_rest():
    draft = tidied(DECISION, {"action": "fire", "gun": "bow", "range": 99, "junk": 1})
    assert draft.answer == {"action": "fire", "gun": "bow", "range": 4}
    assert tidied(DECISION, {"action": "send", "crew": ["z", "b", {}]}).answer["crew"] == ["b"]
    assert tidied(DECISION, {"action": ["fire"]}).answer == {}


def test_an_open_choice_stays_open_and_lists_its_options():
    draft = tidied(DECISION, {"action": "fire", "gun": {}, "range": 2})
    assert draft.answer == {"action": "fire"}
    assert [option.value for option in draft.options("gun")] == ["bow", "stern"]
    assert draft.options("range") == ()


def test_completing_takes_the_first_option_but_never_changes_a_wanted_value():
    assert completed(DECISION, {"action": "fire"}) == {"action": "fire", "gun": "bow", "range": 4}
    assert completed(DECISION, {"action": "send"}) == {"action": "send", "crew": ["a", "b"]}
    assert completed(DECISION, {"action": "fire", "gun": "keel"}) is None
    assert completed(DECISION, {"action": "flee"}) is None


def test_a_heading_snaps_to_a_compass_point_only_when_it_is_near():
    assert [snapped(each) for each in (356, 50.9, 52.4)] == [0, 45, 52]
