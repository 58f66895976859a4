"""What every referee has, shown on Space Swarm."""

import pytest

import wartable
from tests.companion.kit import correct, do, log, reading, roll, table, undo
from wartable.engine import Game, IllegalAnswer


@pytest.fixture
def game() -> Game:
    """Round 1 on a bare table. North won the roll-off, so South moves first."""
    game = table("swarm")
    do(game, "bare")
    roll(game, 1)
    roll(game, 6)
    return game


@pytest.mark.rule("common.table.tape")
@pytest.mark.parametrize(
    ("typed", "inches"),
    [
        *((text, 7.5) for text in ("7.5", "7,5", "7 1/2", '7.5"', "7½", " 7.5 IN ", "15/2″", 7.5)),
        ("19 cm", 7.48),
        ("127mm", 5),
        (",5", 0.5),
    ],
)
def test_a_distance_is_read_as_typed(game: Game, typed: str, inches: float) -> None:
    do(game, "attack", ship="S1", target="N1", distance=typed)
    assert game.battlefield.measured == inches


@pytest.mark.rule("common.table.tape")
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-1", "negative"),
        (-0.5, "negative"),
        ("8.1", "the most is 8″"),
        (float("nan"), "a distance from 0 to 8"),
        *((text, "not a distance") for text in ("", "far", "1/0", "7 5", "nan", "1e1", "1" * 9999)),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_distance_is_refused(game: Game, typed: object, cause: str) -> None:
    with pytest.raises(IllegalAnswer, match=cause):
        do(game, "attack", ship="S1", target="N1", distance=typed)


@pytest.mark.rule("common.table.trust")
def test_anyone_answers_for_any_side(game: Game) -> None:
    game.submit(1, {"action": "brace", "ship": "S1"})
    assert reading(game, "S1", "braced") == 1


@pytest.mark.rule("common.table.correct")
def test_a_correction_is_logged_and_waits_only_for_the_attack_in_hand(game: Game) -> None:
    correct(game, "N1", "hull", 5)
    assert reading(game, "N1", "hull") == 5
    assert log(game)[-1] == "N1 Battleship is corrected: Hull 7 → 5."
    do(game, "attack", ship="S1", target="N1", distance=3)
    correct(game, "S1", "hull", 2)
    assert reading(game, "S1", "hull") == 7
    roll(game, 1, 1, 1, 1)
    roll(game, 1, 1)
    assert reading(game, "S1", "hull") == 2
    with pytest.raises(IllegalAnswer, match="0 to 7"):
        correct(game, "S1", "hull", 8)


@pytest.mark.rule("common.table.undo")
def test_entries_are_taken_back_one_by_one_even_after_the_end(game: Game) -> None:
    for ship in range(2, 9):
        correct(game, f"N{ship}", "hull", 0)
    correct(game, "N1", "hull", 1)
    do(game, "attack", ship="S1", target="N1", distance=3)
    roll(game, 6, 1, 1, 1)
    roll(game, 1, 1)
    game = wartable.loads(game.dumps())
    assert game.winners == [0]
    undo(game)
    assert (game.over, reading(game, "N1", "hull")) == (False, 1)
    assert log(game)[-1] == "The last entry is taken back."
    for _ in range(3):
        undo(game)
    assert (reading(game, "N1", "hull"), reading(game, "N2", "hull")) == (7, 0)
    for _ in range(7 + 3):
        undo(game)
    with pytest.raises(IllegalAnswer, match="nothing to take back"):
        undo(game)
