import re
from random import Random

import pytest

import wartable
from tests.sirius.table import (
    LOCK_BOTH,
    NOTHING,
    STAY,
    both,
    events,
    fire,
    half_turn,
    lock,
    position,
    quarter_turn,
    repair,
    rotate,
    sentry,
    sentry_both,
    start,
    written,
)
from wartable.games.sirius import TITLE
from wartable.scene import Group, Sprite, Text, Viewpoint


def walk(nodes):
    for node in nodes:
        yield node
        if isinstance(node, Group):
            yield from walk(node.children)


def scene(game, draft=None, shape="wide"):
    seat = game.decision.seat if game.decision else None
    return TITLE.presenter.scene(game.battlefield, Viewpoint(seat, shape, game.decision, draft))


def groups(game, draft=None):
    return {node.id: node for node in walk(scene(game, draft).nodes) if isinstance(node, Group)}


def tapped(game, *ids):
    draft = None
    for each in ids:
        draft = groups(game, draft)[each].hotspot.draft
    return draft


def texts(group):
    return [node.text for node in walk(group.children) if isinstance(node, Text)]


@pytest.mark.parametrize(
    ("taps", "answer"),
    [
        (["place-east"], position("east")),
        (["place-east", "place-north"], STAY),
        (["handle-anticlockwise"], rotate(270)),
        (["handle-clockwise"] * 2, rotate(180)),
        # The port would face Ruby, so the strongest of the other sides pays.
        (["place-north-west", "handle-anticlockwise"], both("north-west", 270, "starboard")),
        (["handle-clockwise", "place-east", "ship-0-bow"], both("east", 90, "bow")),
    ],
)
def test_maneuvering_by_taps(taps, answer):
    assert tapped(start("square 2634 6666 0"), *taps) == answer


def test_a_ship_with_no_power_is_offered_one_thing_at_a_time():
    assert tapped(start("square 0000 6666 0"), "place-east", "handle-clockwise") == rotate(90)


@pytest.mark.parametrize(
    ("answers", "taps", "answer"),
    [
        ([], ["lane-b"], lock("b")),
        ([], ["lane-b", "lane-a"], LOCK_BOTH),
        ([], ["lane-b", "lane-a", "lane-b"], lock("a")),
        ([LOCK_BOTH], ["lane-b"], sentry("b")),
        ([LOCK_BOTH], ["lane-b", "lane-b"], NOTHING),
        ([LOCK_BOTH], ["lane-a", "lane-b"], sentry_both("starboard")),
        ([LOCK_BOTH], ["handle-clockwise", "ship-1-bow"], quarter_turn("clockwise", "bow")),
        (
            [LOCK_BOTH],
            [*["handle-clockwise"] * 2, "ship-1-port", "ship-1-bow"],
            half_turn("bow", "port"),
        ),
        ([LOCK_BOTH, NOTHING], ["lane-a"] * 3, fire(3)),
        ([LOCK_BOTH, NOTHING], ["lane-b"] * 3, fire(1, "b")),
        ([LOCK_BOTH, NOTHING, fire(3)], ["ship-0-bow", "ship-0-port"], repair("port", "bow")),
    ],
)
def test_the_rest_of_a_turn_by_taps(answers, taps, answer):
    assert tapped(start("corner 6133 4566 0", STAY, *answers, dice=(1, 1, 1)), *taps) == answer


def test_a_draft_shows_its_cost_and_odds_and_changes_nothing():
    game = start("square 6666 6406 0")
    drawn = groups(game, both("south-east", 180, "bow"))
    assert (drawn["ship-0"].angle, texts(drawn["ship-0-bow-clip"])) == (180, ["5"])
    assert {texts(drawn[f"lane-{name}"])[0] for name in "ab"} == {"50%", "KILL"}
    assert written(game) == "square 6666 6406 0"


@pytest.mark.parametrize("seed", range(6))
def test_every_scene_of_a_game_is_sound(seed):
    symbols = re.findall(r'<symbol id="(.+?)"', (TITLE.folder / "art/sprites.svg").read_text())
    game, rng = wartable.new("sirius", "random", seed), Random(seed)
    while not game.over:
        draft = game.decision.sample(rng)
        for shape in ("wide", "tall"):
            drawn = scene(game, draft, shape)
            for node in drawn.nodes:
                assert 0 < node.x < drawn.width
                assert 0 < node.y < drawn.height
                if getattr(node, "id", "").startswith("place-"):
                    assert node.children[0].width * node.scale >= 40
        for node in walk(drawn.nodes):
            if isinstance(node, Sprite):
                assert node.symbol in symbols
            elif isinstance(node, Group) and node.hotspot:
                game.decision.check(node.hotspot.draft)
        game.answer(draft)
    cues = [event["cue"] for event in events(game) if "cue" in event]
    assert {cue.get(end, "") for cue in cues for end in ("source", "target")} <= set(groups(game))


@pytest.mark.parametrize("junk", [None, True, 1.0, -3, "bow", [], [[]], ["bow"] * 9, {"a": []}])
@pytest.mark.parametrize("depth", range(5))
def test_any_draft_can_be_drawn(depth, junk):
    answers = (STAY, LOCK_BOTH, NOTHING, fire(2))[:depth]
    game = start("corner 3333 3333 0", *answers, dice=(1, 1))
    wholes = {each["action"]: each for each in game.decision.answers()}.values()
    for draft in (junk, *({**whole, key: junk} for whole in wholes for key in whole)):
        assert {"ship-0", "ship-1"} <= set(groups(game, draft))


def test_the_terminal_diagram():
    game = start("corner 1234 5600 0", STAY, lock("a"))
    table, emerald, ruby = TITLE.presenter.panels(game.battlefield, 0)
    assert table.picture.splitlines() == [
        "                ┌───── 3 ─────┐",
        "                │   Emerald   │",
        "       ╭┄┄┄┄┄┄┄┄2      ▲      4",
        "       ┆        │             │",
        "       ↓        └───── 1 ─────┘",
        "┌───── 5 ─────┐        ║",
        "│    Ruby     │        ║",
        "0      ▲      6←═══════╝",
        "│             │",
        "└───── 0 ─────┘",
    ]
    assert dict(table.rows)["Position"] == "corner 1234 5600 0"
    assert (dict(emerald.rows)["Bow"], dict(ruby.rows)["Port"]) == ("3", "0, unshielded")
