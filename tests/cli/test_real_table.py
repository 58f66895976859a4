"""The table companion in the terminal."""

from pathlib import Path

import wartable


def test_an_attack_takes_a_typed_distance_and_dice_that_are_typed_or_rolled(run):
    opening = ["bare!", "2!", "5!"]
    attack = ["attack S1 N4", "-3", "7,5!", "7", "6241!", "auto"]
    played = run("play swarm --scenario table --real-dice --save game.json", opening + attack)
    assert "A distance cannot be negative" in played.out
    assert "type a number from 1 to 6" in played.out
    assert "at 7.5″, Extended range" in played.out
    # The 6 always stands, and one defence die cancels at most one of the 2 and the 4.
    assert wartable.loads(Path("game.json").read_text()).battlefield.ships["N4"].hull <= 1
