import json

import pytest

import wartable
from tests.engine import toys
from tests.engine.toys import DASH, REST, WALK, log, play, reopen, start
from wartable import BadInput
from wartable.engine import Effect
from wartable.engine.branching import branch
from wartable.engine.record import parse_record
from wartable.engine.replay import Diverged, verify
from wartable.engine.watching import battlefields


def edited(game, change):
    data = json.loads(game.dumps())
    change(data)
    return json.dumps(data)


def test_a_move_stores_only_the_pieces_that_changed():
    game = play(start(), WALK)
    assert game.record.moves[-1].changes.put == {"distance/0": 1}


def test_watching_runs_no_rules(monkeypatch):
    game = play(start(faces=[4]), WALK, REST, DASH)
    monkeypatch.delattr(toys.Race, "turn")
    monkeypatch.delattr(toys.Race, "advance")
    watched = battlefields(game.ruleset, parse_record(game.dumps()), None)
    assert [list(field.distance.values()) for field in watched] == [[0, 0], [1, 0], [1, 0], [1, 4]]


def walk_further(monkeypatch):
    advance = toys.Race.advance
    monkeypatch.setattr(toys.Race, "advance", lambda race, length: advance(race, length + 1))


@pytest.mark.rule("common.record.corrected")
def test_a_corrected_rule_leaves_finished_turns_as_they_were(monkeypatch):
    game = play(start(), WALK, REST)
    walk_further(monkeypatch)
    assert reopen(game).dumps() == game.dumps()


@pytest.mark.rule("common.record.corrected")
def test_a_turn_that_now_diverges_resumes_from_the_last_good_point(monkeypatch):
    game = play(start(), WALK, REST, WALK)
    walk_further(monkeypatch)
    resumed = reopen(game)
    assert (resumed.battlefield.distance, resumed.decision.seat) == ({0: 1, 1: 0}, 1)
    assert log(resumed)[-2] == ("Seat 1 goes 1.", True)
    assert "last good point" in log(resumed)[-1][0]
    assert reopen(play(resumed, WALK)).battlefield.distance == {0: 1, 1: 2}


@pytest.mark.rule("common.record.corrected")
def test_a_turn_whose_very_opening_diverges_starts_again(monkeypatch):
    game = play(start(), WALK, REST, WALK)
    monkeypatch.setattr(toys.Race, "turn", lambda race: (toys.Dash(), toys.Breather()))
    resumed = reopen(game)
    assert resumed.record.moves[-1].kind == "restart"
    assert (resumed.battlefield.distance[0], resumed.decision.seat) == (1, 1)
    assert reopen(resumed).dumps() == resumed.dumps()


class Nudge(Effect, frozen=True):
    def apply(self, race):
        race.advance(1)
        return ()


def test_a_branch_across_a_restart_has_the_position_that_the_game_had(monkeypatch):
    game = play(start(), WALK, REST, WALK)
    monkeypatch.setattr(toys.Race, "turn", lambda race: (Nudge(), toys.Breather()))
    record = reopen(game).record
    # The nudge takes seat 1 as far as its void walk did, so the restart stores no change.
    assert (record.moves[4].kind, record.moves[4].changes.put) == ("restart", {})
    past = branch(record, 4, ["human", "human"])
    assert (len(past.moves), past.pieces(3)["distance/1"]) == (4, 1)
    assert reopen(type(game).resume(game.ruleset, past)).battlefield.distance == {0: 1, 1: 1}


def test_a_finished_game_stays_finished_whatever_the_rules_become(monkeypatch):
    game = play(start(faces=[6, 4]), DASH)
    monkeypatch.delattr(toys.Race, "turn")
    assert reopen(game).winners == [0]


@pytest.mark.parametrize(
    ("tamper", "reason"),
    [
        (lambda move: move["changes"]["put"].update({"distance/0": 9}), "another position"),
        (lambda move: move.update(answer={"action": "fly"}), "cannot fly"),
        (
            lambda move: move["rolls"][0].update(faces=[move["rolls"][0]["faces"][0] % 5 + 1]),
            "seed",
        ),
        (lambda move: move.update(rolls=[]), "does not have"),
    ],
)
def test_verifying_finds_tampering(tamper, reason):
    game = play(start(), DASH, REST)
    verify(game.ruleset, game.record)
    record = parse_record(edited(game, lambda data: tamper(data["moves"][1])))
    with pytest.raises(Diverged, match=f"move 1: .*{reason}"):
        verify(game.ruleset, record)


def test_a_record_cut_off_anywhere_is_called_truncated():
    text = play(start(), DASH, REST).dumps()
    for length in range(1, len(text)):
        with pytest.raises(BadInput, match="truncated"):
            parse_record(text[:length])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("game = 'sirius'", "not a wartable record"),
        (b"\x89PNG\xff\x00", "not a wartable record"),
        ("[" * 100_000, "not a wartable record"),
        ('{"game": "sirius"}', "not a wartable record"),
        ('{"format": "wartable-record", "version": 2, "new": 1}', "later wartable"),
        ('{"format": "wartable-record", "version": 1}', "damaged"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        wartable.loads(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_an_editor_opens_the_same(encoding):
    game = play(start(), DASH)
    text = json.dumps(json.loads(game.dumps()), indent=2).replace("\n", "\r\n")
    assert reopen(game, text.encode(encoding)).dumps() == game.dumps()


def test_a_record_of_a_game_that_is_not_installed_says_so():
    with pytest.raises(BadInput, match="'toy', a game that is not installed"):
        wartable.loads(start().dumps())


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["moves"][1].pop("seat"),
        lambda data: data["moves"][1].update(kind="ruling"),
        lambda data: data["moves"][1]["changes"]["put"].update(winners=[7]),
        lambda data: data["moves"][1]["changes"]["put"].update(conceded=[-1]),
    ],
)
def test_a_move_that_makes_no_sense_is_called_damaged(damage):
    game = play(start(), WALK)
    with pytest.raises(BadInput, match="damaged"):
        reopen(game, edited(game, damage))


@pytest.mark.parametrize(("title", "scenario"), [("sirius", "duel"), ("cosmoforce", "brawl")])
def test_a_record_that_has_lost_a_seat_is_called_damaged(title, scenario):
    def unseat(data):
        data["setup"]["seats"].pop()
        data["moves"][0]["events"] = []

    with pytest.raises(BadInput, match="damaged"):
        wartable.loads(edited(wartable.new(title, scenario, 1), unseat))


def test_a_move_after_the_end_fails_verification():
    game = wartable.new("sirius", seed=1)
    game.submit(0, toys.CONCEDE)
    late = {"kind": "concede", "seat": 1, "changes": {"put": {"winners": [0], "conceded": [0, 1]}}}
    record = parse_record(edited(game, lambda data: data["moves"].append(late)))
    with pytest.raises(Diverged, match="move 2: The game is over"):
        verify(game.ruleset, record)
