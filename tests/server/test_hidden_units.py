"""No route tells an opponent or a spectator anything of a hidden unit."""

import pytest

from tests.brikwars.twins import JUNK, lockstep, twins
from tests.server.driving import accepted
from wartable.engine.setup import Luck

pytestmark = pytest.mark.rule("brikwars.specialty.stealth-view")


def shown(viewer, draft):
    replies = [viewer.state(), viewer.screen(), viewer.screen(draft=draft, log=False)]
    start = max(0, replies[0]["revision"] - 1)
    replies += [viewer.record(), accepted(viewer.request("GET", f"/frames?start={start}"))]
    with viewer.live() as socket:
        replies.append(socket.receive_json())
    return [*replies, *(viewer.send(answer, replies[0]["revision"]).json() for answer in JUNK[:2])]


def test_two_served_games_that_differ_only_in_a_hidden_ninja_look_the_same(
    plain_server, monkeypatch
):
    monkeypatch.setattr(Luck, "secret", lambda since=0: Luck("seeded", "0", since))
    games = twins(1)
    tables = [plain_server.seats(plain_server.upload(game.dumps())) for game in games]

    def send(game, answer):
        tables[games.index(game)][game.decision.seat].play(answer)
        game.answer(answer)

    compared = 0
    for step, answer in enumerate(lockstep(games, 1, 12, send)):
        if step == 6:
            plain_server.restart()
        if step % 3 == 2:
            compared += 1
            for viewer in (1, 2):
                assert shown(tables[0][viewer], answer) == shown(tables[1][viewer], answer)
    assert compared == 4
    assert tables[0][0].state()["revision"] > tables[0][1].state()["revision"]
    assert tables[0][1].screen()["secrets"]
