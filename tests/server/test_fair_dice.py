"""The published seed, rolls that nobody can foresee or repeat, and the luck panel."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import wartable
from tests.engine.toys import DASH, REST, WALK
from tests.server.driving import accepted
from wartable.server.luck import normal_range

CONCEDE = {"command": "concede"}
UNDO = {"command": "undo"}
ROLL = {"command": "propose", "ruling": {"action": "roll", "dice": 20, "sides": 6}, "note": "Try."}


def luck(seat):
    return accepted(seat.request("GET", "/luck"))


def rolls(record):
    return [roll for move in record["moves"] for roll in move.get("rolls", [])]


def foretold(seed, number, dice):
    """As docs/records.md describes it."""
    rest = int.from_bytes(hashlib.shake_128(f"{seed}:{number}".encode()).digest(16 + 2 * len(dice)))
    faces = []
    for sides in dice:
        rest, face = divmod(rest, sides)
        faces.append(face + 1)
    return faces


def stored_seed(server, seat):
    ((header,),) = server.sql("select header from games where id = ?", seat.id)
    return json.loads(header)["setup"]["luck"]["seed"]


def test_the_hash_comes_first_and_the_seed_only_at_the_end(server):
    first, _, watcher = server.start()
    seed, published = stored_seed(server, first), luck(watcher)["seed_hash"]
    assert published == hashlib.sha256(seed.encode()).hexdigest()
    assert first.record()["setup"]["luck"]["seed_hash"] == published
    first.play(WALK)
    for route in ("", "/room", "/luck", "/record", "/frames"):
        assert seed not in first.request("GET", route).text
    assert seed not in json.dumps([first.screen(), server.games()])
    first.play(CONCEDE)
    assert (luck(watcher)["seed"], luck(watcher)["seed_hash"]) == (seed, published)


def test_no_undo_preview_or_restart_uses_a_roll_twice_or_skips_one(server):
    person, _, _ = server.start(seats=("human", "greedy"))
    person.play(WALK, UNDO, ROLL, WALK)
    for restart in (False, True, False):
        person.play(REST, ROLL)
        before = rolls(person.record())
        person.play(UNDO)
        person.screen(draft=DASH)
        if restart:
            server.restart()
        assert rolls(person.record()) == before
    person.play(REST, ROLL)
    made, seed = rolls(person.record()), stored_seed(server, person)
    assert len({tuple(roll["faces"]) for roll in made}) == len(made) == 5
    assert [roll["faces"] for roll in made] == [
        foretold(seed, number, roll["dice"]) for number, roll in enumerate(made)
    ]


def test_a_copy_of_a_game_foretells_nothing_of_it(server):
    person, _, _ = server.start(seats=("human", "greedy"))
    copy, _, _ = server.seats(server.upload(person.record()))
    copy.play(ROLL, CONCEDE)
    person.play(ROLL)
    assert luck(copy)["seed"] != stored_seed(server, person)
    assert luck(copy)["seed_hash"] != luck(person)["seed_hash"]
    assert rolls(copy.record()) != rolls(person.record())


def test_two_tabs_that_send_one_answer_make_one_move_and_one_roll(server):
    person, _, _ = server.start(seats=("human", "greedy"))
    with ThreadPoolExecutor(4) as tabs:
        sent = tabs.map(lambda _: person.send(ROLL, revision=0).status_code, range(4))
    assert sorted(sent) == [200, 409, 409, 409]
    assert (len(person.record()["moves"]), len(rolls(person.record()))) == (2, 1)


def test_the_luck_panel_averages_a_seats_dice(server):
    person, _, watcher = server.start(seats=("human", "greedy"))
    person.play(ROLL, ROLL)
    faces = [face for roll in rolls(person.record()) for face in roll["faces"]]
    (tally,) = luck(watcher)["tallies"]
    assert (tally["seat"], tally["sides"], tally["count"]) == (0, 6, 40)
    assert tally["mean"] == sum(faces) / 40


def test_the_luck_panel_leaves_out_a_roll_that_was_made_in_secret(server, monkeypatch):
    monkeypatch.setattr("tests.engine.toys.Race.has_secrets", True)
    person, _, watcher = server.start(seats=("human", "greedy"))
    person.play(ROLL, ROLL)
    server.sql(
        "update moves set move = json_set(move, '$.events', "
        "(select json_group_array(json_set(value, '$.audience', json('[0]'))) "
        "from json_each(move, '$.events'))) where number = 1"
    )
    server.restart()
    assert [luck(each)["tallies"][0]["count"] for each in (person, watcher)] == [40, 20]
    person.play(CONCEDE)
    assert luck(watcher)["tallies"][0]["count"] == 40


@pytest.mark.parametrize(
    ("count", "low"),
    [
        (1, 1),
        (2, 1),  # Two ones come 1 time in 36, which is more often than 1 in 40.
        (3, 5 / 3),  # 4 in 216 total under 5, and 10 in 216 under 6.
        (1000, 3.5 - 1.96 * (35 / 12 / 1000) ** 0.5),
    ],
)
def test_the_normal_range_narrows_with_the_sample(count, low):
    assert normal_range(count, 6) == pytest.approx((low, 7 - low), abs=1e-4)


def test_an_undo_that_reopens_a_finished_game_draws_a_new_seed(plain_server):
    person, *_ = plain_server.start("swarm", scenario="table")
    person.play(CONCEDE)
    shown = luck(person)["seed"]
    person.play(UNDO)
    plain_server.restart()
    assert shown not in (None, stored_seed(plain_server, person))
    assert (luck(person)["seed"], person.state()["over"]) == (None, False)


def test_so_does_one_in_an_imported_game_whose_seed_its_player_chose(plain_server):
    game = wartable.new("swarm", "table", seed=7)
    game.submit(0, CONCEDE)
    person, *_ = plain_server.seats(plain_server.upload(game.dumps()))
    person.play(UNDO)
    assert stored_seed(plain_server, person) != "7"
    assert luck(person)["seed_hash"]
