import pytest

from tests.engine.toys import CONCEDE, REST, UNDO, WALK
from tests.server.driving import accepted, refused


def test_a_draft_is_previewed_and_changes_nothing(server):
    first, _, _ = server.start()
    shown = first.screen(draft=WALK, log=False)
    assert (shown["answer"], shown["refusal"], shown["log"]) == (WALK, None, None)
    assert [fact["label"] for fact in shown["preview"]] == ["From"]
    assert [bar["label"] for bar in shown["barred"]] == ["Fly"]
    assert first.state()["revision"] == 0


def test_a_bad_draft_is_a_refusal_on_the_screen(server):
    first, second, watcher = server.start()
    assert first.screen(draft={"action": "fly"})["refusal"]["rule"] == "toy.race.style"
    assert second.screen(draft=WALK)["refusal"]["rule"] == "common.answer.in-turn"
    assert "spectator" in watcher.screen(draft=WALK)["refusal"]["message"]


def test_the_screen_says_what_an_undo_would_need(server):
    first, second, watcher = server.start()
    assert first.screen()["undo"] == "no"
    first.play(WALK, REST)
    assert first.screen()["undo"] == "free"
    second.play(WALK)
    assert first.screen()["undo"] == "consent"
    assert (watcher.screen()["undo"], watcher.screen()["rulings"]) == ("no", None)
    second.play(CONCEDE)
    assert first.screen()["undo"] == "no"


def test_each_token_sees_only_its_own_secrets(server):
    first, second, watcher = server.start("auction")
    first.play({"action": "bid", "coins": 1})
    second.play({"action": "bid", "coins": 1})
    for viewer, status, told in (
        (first, "4 None", ["You have 4 left."]),
        (second, "None 6", ["You have 6 left."]),
        (watcher, "None None", []),
    ):
        shown, frame = viewer.screen(), accepted(viewer.request("GET", "/frames"))["frames"][-1]
        assert shown["scene"]["nodes"][0]["text"] == frame["scene"]["nodes"][0]["text"] == status
        assert [line["event"]["text"] for line in shown["log"]] == told
        assert [event["text"] for event in frame["events"]] == told
        assert viewer.record()["watch_only"]
    assert server.games()[0]["status"] == "None None"


def test_frames_are_paged_and_capped(server):
    first, _, _ = server.start()
    first.play(WALK, UNDO)
    record = first.record()
    record["moves"] += [{"kind": "talk"}] * 110
    *_, watcher = server.seats(server.upload(record))

    def frames(query):
        page = accepted(watcher.request("GET", f"/frames?{query}"))
        assert page["moves"] == 113
        return [(frame["move"], frame["status"]) for frame in page["frames"]]

    assert frames("start=1&count=2&shape=tall") == [(1, "1 0"), (2, "0 0")]
    assert len(frames("count=1000")) == 100
    assert frames(f"start={10**30}") == []


@pytest.mark.parametrize("query", ["start=-1", "count=many", "shape=round"])
def test_a_bad_frames_query_is_named(server, query):
    first, _, _ = server.start()
    assert query[:5] in refused(first.request("GET", f"/frames?{query}"), 422)["message"]
