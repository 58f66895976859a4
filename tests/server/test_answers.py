from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.engine.toys import AGREE, CONCEDE, DASH, REST, UNDO, WALK
from tests.server.driving import Seat, accepted, refused


def test_only_the_seat_that_is_asked_gets_the_decision(server):
    first, second, watcher = server.start()
    assert first.state()["decision"]["candidates"] == [WALK, DASH]
    idle = {"revision": 0, "over": False, "winners": [], "decision": None}
    assert second.state() == watcher.state() == idle


def test_an_answer_is_on_disk_when_it_is_acknowledged(server):
    first, _, _ = server.start()
    assert accepted(first.send(WALK))["revision"] == 1
    assert '"walk"' in server.sql("select move from moves where number = 1")[0][0]


def test_checks_come_in_the_order_token_revision_answer(server):
    first, second, watcher = server.start()
    other_game, _, _ = server.start()
    path, wrong = f"/api/games/{first.id}/answers", {"revision": 9, "answer": {"action": "fly"}}
    refused(server.http.post(path, json=wrong), 401)
    refused(server.http.post(path, content="{"), 401)
    for intruder in (
        watcher,
        Seat(server, first.id, "x"),
        Seat(server, first.id, other_game.token),
    ):
        refused(intruder.request("POST", "/answers", json=wrong), 403)
        refused(intruder.request("POST", "/answers", content="{"), 403)
    refused(second.request("POST", "/answers", json=wrong), 409)
    assert refused(second.send(WALK), 422)["rule"] == "common.answer.in-turn"
    assert refused(first.send({"action": "fly"}), 422)["rule"] == "toy.race.style"
    assert server.sql("select count(*) from moves where game = ?", first.id) == [(1,)]


def test_a_doubled_answer_never_answers_the_next_question(server):
    first, _, _ = server.start()
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda _: first.send(DASH, revision=0).status_code, range(6)))
    assert sorted(statuses) == [200] + [409] * 5
    assert len(first.record()["moves"]) == 2


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "no body"),
        (b"{", "truncated"),
        (b"[]", "JSON object"),
        (b'{"a": "\xff"}', "JSON object"),
        (b'{"revision": 0}', "answer"),
        (b'{"revision": true, "answer": {}}', "revision"),
        (b'{"revision": 0, "answer": null}', "no answer here"),
        (b'{"revision": 0, "answer": {"command": []}}', "no command"),
        (b'{"revision": 0, "answer": %s}' % (b"[" * 40 + b"]" * 40), "nested"),
        (b'{"revision": 0, "answer": %s}' % (b"[" * 50_000), "nested"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_malformed_submission_names_its_fault(server, body, cause):
    first, _, _ = server.start()
    assert cause in refused(first.request("POST", "/answers", content=body), 422)["message"]


def test_an_undo_gets_a_new_revision(server):
    first, _, _ = server.start()
    first.play(WALK, UNDO)
    assert first.state()["revision"] == 2
    refused(first.send(WALK, revision=0), 409)


def test_commands_go_through_the_same_route(server):
    first, second, watcher = server.start()
    first.play(WALK, REST)
    second.play(WALK)
    first.play(UNDO)
    assert watcher.screen()["proposal"]["waiting"] == [1]
    second.play(AGREE)
    assert watcher.screen()["status"] == "1 0"
    second.play(CONCEDE)
    assert watcher.state()["winners"] == [0]
    assert refused(first.send(REST), 422)["rule"] == "common.answer.over"


def test_a_sealed_answer_advances_only_its_own_revision(server):
    first, second, _ = server.start("auction")
    first.play({"action": "bid", "coins": 1})
    server.restart()
    assert (first.state()["revision"], second.state()["revision"]) == (1, 0)
    assert accepted(second.send({"action": "bid", "coins": 2}, revision=0))["revision"] == 2


def test_real_dice_ask_the_person_for_the_bots_rolls_too(server):
    person, _, _ = server.start("sirius", ("human", "greedy"), real_dice=True)
    person.play({"action": "dice", "faces": [6, 6]})
    assert "Ruby" in person.state()["decision"]["prompt"]
    person.play({"action": "dice", "faces": [1, 1]})
    assert person.state()["decision"]["topic"] == "maneuver"
