"""A data folder that the first release wrote, and what that release's routes said of it.

Never write these files again: they stand for the folders that people already have.
"""

import json
import lzma
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.driving import Seat, Server, accepted
from wartable.server.routes.access import COOKIE
from wartable.store.database import FILE_NAME

RELEASED = Path(__file__).with_name("released")
SAID = json.loads((RELEASED / "answers.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    (folder / FILE_NAME).write_bytes(lzma.decompress((RELEASED / f"{FILE_NAME}.xz").read_bytes()))
    with closing(Server(folder)) as server:
        server.http.cookies.set(COOKIE, SAID["cookie"])
        server.listed = server.games()
        yield server


def test_the_old_cookie_lists_the_same_games_tokens_and_forces(upgraded):
    for now, then in zip(upgraded.listed, SAID["games"], strict=True):
        assert {key: now[key] for key in then} == then
    (now,), (then,) = accepted(upgraded.http.get("/api/titles/brikspace/library")), SAID["library"]
    assert {key: now[key] for key in then} == then


@pytest.mark.parametrize("game", SAID["games"], ids=lambda game: f"{game['game']}-{game['over']}")
def test_each_old_token_finds_its_game_as_it_was_left_and_plays_on(upgraded, game):
    seats = [Seat(upgraded, game["id"], token) for token in (*game["tokens"], game["watch_token"])]
    states = [seat.state() for seat in seats]
    assert [
        [each["revision"], each["over"], each["winners"], (each["decision"] or {}).get("topic")]
        for each in states
    ] == SAID["states"][game["id"]]
    assert seats[0].screen()["log"]
    assert accepted(seats[-1].request("GET", "/frames?count=2"))["frames"]
    assert bool(accepted(seats[-1].request("GET", "/luck"))["seed"]) == game["over"]
    if not game["over"]:
        asked = game["waiting"][0]
        answer = states[asked]["decision"]["candidates"][0]
        assert accepted(seats[asked].send(answer))["revision"] == states[asked]["revision"] + 1


def test_an_old_standing_order_still_stands(upgraded):
    game = next(each for each in SAID["games"] if each["game"] == "sirius" and not each["over"])
    assert Seat(upgraded, game["id"], game["tokens"][1]).screen()["orders"]["reaction"] == "nothing"
