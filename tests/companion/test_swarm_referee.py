"""Space Swarm on a real table. The figures are those of its rule reference."""

import pytest

from tests.companion.kit import card, correct, do, log, reading, roll, table
from wartable.engine import Game, IllegalAnswer


@pytest.fixture
def game() -> Game:
    """South's first turn, with the asteroid field A1 and the objective base B2 on the table."""
    game = table("swarm")
    do(game, "scenery")
    for face in (2, 3, 4):
        roll(game, face)
    do(game, "asteroid-field")
    do(game, "objective-base")
    return game


def test_an_attack_shows_its_odds_and_is_defended(game: Game) -> None:
    attack = {"action": "attack", "ship": "S4", "target": "N4", "distance": "4"}
    # Three hits must stand: every attack die shows 2 or more, and the defence beats none but a 6.
    fatal = sum((7 - max(2, defence)) ** 3 for defence in range(1, 7)) / 6**4
    assert game.preview(attack)[-1].chance == pytest.approx(fatal)
    game.answer(attack)
    roll(game, 2, 4, 6)
    roll(game, 3)
    assert reading(game, "N4", "hull") == 1
    assert "S4 Frigate attacks N4 Frigate at 4″, Short range." in " ".join(log(game))
    do(game, "clear")
    assert card(game, "S4").state == "done"
    assert [decision.seat for decision in game.pending] == [1]


def test_a_frigate_reaches_only_short_range(game: Game) -> None:
    with pytest.raises(IllegalAnswer) as refusal:
        do(game, "attack", ship="S4", target="N4", distance="4 1/8")
    assert refusal.value.rule == "swarm.ship.ranges"


def test_each_object_that_is_crossed_attacks_and_the_ship_keeps_its_action(game: Game) -> None:
    do(game, "collide", ship="S4", crossed=["A1", "B2"])
    for face in (6, 1, 1, 1):
        roll(game, face)
    assert reading(game, "S4", "hull") == 2
    with pytest.raises(IllegalAnswer):
        do(game, "brace", ship="S5")
    do(game, "brace", ship="S4")
    do(game, "collide", crossed=["A1"])
    roll(game, 5)
    roll(game, 1, 5)  # Brace adds a die, and an equal face cancels nothing.
    assert reading(game, "S4", "hull") == 1


def test_the_last_round_is_scored_with_its_claims() -> None:
    game = table("swarm", options={"swarm.end.round-limit": 1})
    do(game, "scenery")
    for face in (1, 3, 4):
        roll(game, face)
    do(game, "objective-base")
    for ship in (f"{side}{number}" for side in "SN" for number in range(2, 9)):
        correct(game, ship, "activated", 1)
    do(game, "claim", ship="S1")
    do(game, "clear")
    do(game, "pass", ship="N1")
    do(game, "clear")
    assert game.winners == [0]
    assert card(game, "score").figures == (("Azure", "1"), ("Amber", "0"))
