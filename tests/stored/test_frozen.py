"""Everything that users store, as a release wrote it, with what that release said of each.

Never write the files in `frozen/` again: they stand for what people already have. A new format
gets new files beside them.
"""

import json
import lzma
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import wartable
from tests.server.driving import Seat, Server, accepted
from tests.server.friends import Browser
from wartable.bots import choose
from wartable.forces import read_force
from wartable.library import title_of
from wartable.server.keys import BrowserKey
from wartable.store.database import FILE_NAME

FROZEN = Path(__file__).with_name("frozen")
SAID = json.loads((FROZEN / "expected.json").read_text(encoding="utf-8"))


def each(kind):
    return pytest.mark.parametrize(("name", "then"), SAID[kind].items(), ids=list(SAID[kind]))


def play_out(game):
    rng = Random(1)
    for _ in range(50_000):
        if game.over:
            return game
        game.answer(choose("random", game, game.decision.seat, rng))
    pytest.fail("The game did not end.")


@each("records")
def test_a_record_opens_where_it_was_left_and_plays_to_the_end(name, then):
    game = wartable.loads(lzma.decompress((FROZEN / "records" / f"{name}.json.xz").read_bytes()))
    assert then == {
        "over": game.over,
        "winners": game.winners,
        "round": game.round,
        "moves": len(game.record.moves),
        "lines": len(game.view(0)["log"]),
        "asked": [[decision.seat, decision.topic] for decision in game.pending],
    }
    play_out(game if game.setup.luck.kind == "asked" else game.known_to(0, seed=1))


@each("forces")
def test_a_force_file_is_judged_and_priced_as_it_was(name, then):
    force = read_force(FROZEN / "forces" / name)
    title = title_of(force.game)
    verdict = title.catalogue.check(force, title.tables.resolve(title.tables.merge(force.options)))
    assert {"legal": not verdict.problems, "cost": verdict.cost} == then


@each("scenarios")
def test_a_scenario_file_starts_a_game(name, then):
    game = wartable.new(name.split("-")[0], FROZEN / "scenarios" / name, 1)
    assert [seat.name for seat in game.setup.seats] == then
    game.answer(game.decision.candidates[0])


@each("house-rules")
def test_a_house_rules_file_still_holds(name, then):
    game = wartable.new(name.removesuffix(".toml"), house_rules=FROZEN / "house-rules" / name)
    assert {key: game.setup.rules[key] for key in then} == then


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("frozen")
    (folder / FILE_NAME).write_bytes(lzma.decompress((FROZEN / f"{FILE_NAME}.xz").read_bytes()))
    with closing(Server(folder)) as server:
        yield server


@pytest.mark.parametrize("then", SAID["browsers"], ids=["host", "guest", "waiting", "alone"])
def test_a_browser_finds_its_games_and_forces_and_they_play_to_the_end(server, then):
    browser = Browser(server)
    browser.key = BrowserKey(then["cookie"])
    for now, listed in zip(browser.games(), then["games"], strict=True):
        assert {key: now[key] for key in listed} == listed
    forces = accepted(browser.request("GET", "/api/titles/swarm/library"))
    assert [force["name"] for force in forces] == then["forces"]
    for listed in then["games"]:
        watcher = Seat(server, listed["id"], listed["watch_token"])
        if watcher.request("GET").status_code != 409:  # It is past its waiting room.
            game = wartable.loads(json.dumps(watcher.record()))
            assert game.over == listed["over"]
            play_out(game.known_to(0, seed=1))


def test_the_chat_is_kept(server):
    listed = SAID["browsers"][0]["games"][0]
    room = accepted(Seat(server, listed["id"], listed["watch_token"]).request("GET", "/room"))
    assert "Good luck <3" in [line["text"] for line in room["chat"]]
