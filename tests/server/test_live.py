"""The WebSocket, and the clock that it keeps running."""

import pytest
from litestar.exceptions import WebSocketDisconnect

from tests.engine.toys import WALK
from tests.server.driving import Seat, refused
from wartable.server.host import IDLE_AFTER


def update(socket):
    return socket.receive_json(timeout=60)["revision"]


def closing_code(socket):
    with pytest.raises(WebSocketDisconnect) as closed:
        update(socket)
    return closed.value.code


def test_an_update_comes_at_once_and_after_each_move(server):
    first, _, watcher = server.start()
    with watcher.live() as socket:
        assert update(socket) == 0
        first.play(WALK)
        assert update(socket) == 1


def test_a_sealed_answer_is_announced_without_its_revision(server):
    first, second, _ = server.start("auction")
    with second.live() as socket:
        assert update(socket) == 0
        first.play({"action": "bid", "coins": 1})
        assert update(socket) == 0


def test_a_socket_closes_on_a_wrong_token_and_when_its_game_is_deleted(server):
    first, _, _ = server.start()
    with Seat(server, first.id, "x").live() as socket:
        assert closing_code(socket) == 4403
    with first.live() as socket:
        update(socket)
        first.request("DELETE")
        assert closing_code(socket) == 4404


def test_another_sites_page_cannot_open_a_socket(server):
    first, _, _ = server.start()
    with pytest.raises(WebSocketDisconnect), first.live(Origin="http://elsewhere.example"):
        pass


@pytest.mark.rule("common.clock.expiry")
def test_the_clock_runs_only_while_a_player_is_connected(server):
    first, _, watcher = server.start()
    with watcher.live() as watching:
        update(watching)
        server.wait(100)
        assert first.screen()["clock"] == {"seconds_left": 60, "running": False}
        with first.live() as playing:
            update(playing)
            assert update(watching) == 0
            server.wait(2)
            assert first.screen()["clock"] == {"seconds_left": 58, "running": True}
        assert update(watching) == 0
    server.wait(100)
    server.restart()
    assert first.screen()["clock"] == {"seconds_left": 58, "running": False}
    assert first.record()["seconds"] == 2


@pytest.mark.rule("common.clock.expiry")
def test_only_the_host_submits_the_expiry(server):
    first, _, _ = server.start()
    assert refused(first.send({"command": "expire"}), 422)["rule"] == "common.clock.expiry"
    with first.live() as socket:
        update(socket)
        server.wait(59)
        assert server.sql("select moves, seconds from games") == [(1, 59)]
        server.wait(2)
        assert update(socket) == 1
    assert first.record()["moves"][-1]["kind"] == "expire"
    assert first.screen()["clock"] is None


def test_an_idle_game_leaves_memory_unless_it_is_watched(server):
    idle, _, _ = server.start()
    idle.play(WALK)
    watched, _, _ = server.start("auction")
    with watched.live() as socket:
        update(socket)
        server.wait(IDLE_AFTER)
        assert [match.id for match in server.host.open_matches()] == [watched.id]
    assert idle.screen()["status"] == "1 0"
