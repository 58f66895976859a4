"""A small seeded piece of each of the scripts that `make stress` runs."""

import json
import re
from random import Random

import pytest
from sqlalchemy import event

import wartable
from benchmarks import kills
from benchmarks.flatness import flatness
from benchmarks.fuzz import KINDS, Fuzzer
from benchmarks.mutations import NUMBERS, OTHERS, TEXTS
from benchmarks.rig import multiply
from tests.server.driving import accepted, refused
from wartable.engine.watching import battlefields


def test_no_acknowledged_move_is_lost_to_a_kill(tmp_path):
    tally = kills.run(tmp_path, kills=2, seed=1, titles=("swarm",))
    assert [tally[each] for each in kills.FAILURES] == [0] * len(kills.FAILURES)
    assert tally["resumptions"] >= 1
    assert tally["moves acknowledged"] >= 3


def test_stored_games_add_no_work_to_start_up_or_the_lobby(server):
    def steps():
        """Of SQLite's virtual machine, which unlike time are the same on every run."""
        server.restart()
        assert server.host.resumed.wait(60)
        counted = []

        @event.listens_for(server.host.store.database._engine, "checkout")
        def count(connection, *_):
            connection.set_progress_handler(lambda: counted.append(1), 1)

        assert (len(server.games()), server.host.store.waiting_for_bots()) == (1, [])
        assert server.host.open_matches() == []
        return len(counted)

    server.start()
    few = steps()
    multiply(server.folder, 500)
    assert steps() < few + 50


def test_a_finished_game_soon_leaves_memory(server):
    playing, *_ = server.start()
    server.start()[0].play({"command": "concede"})
    server.wait(30)
    assert [match.id for match in server.host.open_matches()] == [playing.id]


@pytest.mark.parametrize(
    ("minutes", "rise", "verdict"),
    [
        (10, 0.5, "is flat"),
        (10, 1.5, "is not flat"),
        (10, 12, "is not flat"),
        (7, 12, "not judged"),
    ],
)
def test_the_load_script_calls_memory_flat_only_if_it_is(minutes, rise, verdict):
    memory = {60 * minute: 200 + rise * minute for minute in range(2, minutes + 1)} | {60: 100}
    passed, said = flatness(memory)
    assert verdict in said
    assert passed == (verdict != "is not flat")


def test_a_packed_record_saves_and_shows_the_same():
    game, rng = wartable.new("swarm", seed=1), Random(1)
    for _ in range(30):
        game.answer(game.decision.sample(rng))
    packed = game.copy()
    packed.record.pack()
    assert packed.record != game.record
    assert packed.dumps() == game.dumps()
    shown = [list(battlefields(each.ruleset, each.record, 0)) for each in (packed, game)]
    assert shown[0] == shown[1]


@pytest.mark.parametrize("kind", KINDS)
def test_damaged_files_get_refusals(plain_server, kind):
    def send(method, path, body=None, token=""):
        content = body if isinstance(body, bytes | None) else json.dumps(body)
        headers = {"Authorization": f"Bearer {token}"}
        reply = plain_server.http.request(method, f"/api{path}", content=content, headers=headers)
        return reply.status_code, reply.content

    attempt = getattr(Fuzzer(send, seed=1), kind)
    assert {attempt("cosmoforce") for _ in range(15)} == {True, False}


def test_no_described_route_fails_on_nonsense(server):
    described, rng = accepted(server.http.get("/api/openapi.json")), Random(1)
    routes = [(path, *each) for path, it in described["paths"].items() for each in it.items()]
    for path, method, operation in routes:
        if "requestBody" not in operation:
            continue
        seat, *_ = server.start()
        url = re.sub(r"{\w+}", "1", path.replace("{id}", seat.id if "games" in path else "swarm"))
        named = re.search(r"schemas/(\w+)", json.dumps(operation["requestBody"]))
        keys = described["components"]["schemas"][named[1]]["properties"] if named else ["a"]
        for _ in range(4):
            body = json.dumps({key: rng.choice(NUMBERS[:8] + OTHERS + TEXTS) for key in keys})
            headers = {"Authorization": f"Bearer {seat.token}"}
            response = server.http.request(method, url, content=body, headers=headers)
            assert response.status_code < 500, (path, body)


@pytest.mark.parametrize("text", ['{"sirius.ship.power": "\\ud800"}', '{"\\udfff": 1}'])
def test_half_a_character_in_a_file_is_refused(plain_server, text):
    response = plain_server.http.post("/api/titles/sirius/house-rules/check", json={"text": text})
    assert "is not valid text" in refused(response, 422)["message"]


def test_a_vehicle_that_comes_in_one_size_is_drawn_with_no_grip_to_resize_it(plain_server):
    force = {"game": "brikwars", "spec": {"civilization": "johar"}, "unit": [{"type": "jetboard"}]}
    file = {"text": json.dumps(force)}
    drawn = accepted(plain_server.http.post("/api/titles/brikwars/forces/blueprint", json=file))
    assert "Resize" not in [grip["label"] for grip in drawn["sheets"][0]["grips"]]


@pytest.mark.parametrize("type", ["trap", "hiding place"])
def test_what_is_neither_a_machine_nor_a_building_has_no_blueprint(plain_server, type):
    file = {"text": json.dumps({"game": "brikwars", "unit": [{"type": type}]})}
    drawn = accepted(plain_server.http.post("/api/titles/brikwars/forces/blueprint", json=file))
    assert drawn["sheets"] == []
