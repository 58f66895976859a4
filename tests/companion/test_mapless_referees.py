"""Sirius and Cosmoforce, whose referees add only rosters to the game's own steps."""

from tests.companion.kit import card, correct, do, reading, roll, table
from wartable.engine import Game


def duel() -> Game:
    """Seat 0 has priority, so it lies west of seat 1 and shows its starboard."""
    game = table("sirius")
    roll(game, 6, 6)
    roll(game, 1, 1)
    return game


def brawl() -> Game:
    """Seat 0 wins the tie for the order, and is asked for its first action."""
    game = table("cosmoforce")
    roll(game, 2, 2, 2)
    roll(game, 8, 8, 8)
    return game


def test_a_volley_is_rolled_against_a_corrected_shield() -> None:
    game = duel()
    correct(game, "ship-1", "port", 3)
    do(game, "stay")
    assert card(game, "duel").notes == ("Emerald's starboard → Ruby's port, locked",)
    do(game, "nothing")
    do(game, "fire", weapons=3)
    roll(game, 2, 3, 5)
    assert (reading(game, "ship-1", "port"), reading(game, "ship-0", "starboard")) == (1, 4)


def test_correcting_where_a_ship_stands_changes_the_lanes() -> None:
    game = duel()
    correct(game, "ship-1", "location", 0)  # North of seat 0.
    correct(game, "ship-1", "heading", 2)  # South.
    assert card(game, "duel").notes == ("Emerald's bow → Ruby's bow",)


def test_corrected_heat_is_shed_and_rolled_for_when_the_ships_turn_comes() -> None:
    game = brawl()
    correct(game, "ship-1", "heat", 3)
    do(game, "pass")
    # Two Dissipators shed 1 heat each, and the rest is a die that harms the crew.
    assert reading(game, "ship-1", "heat") == 1
    roll(game, 4)
    assert (reading(game, "ship-1", "ready"), reading(game, "ship-1", "hurt")) == (2, 1)


def test_a_marked_engine_gives_no_thrust() -> None:
    game = brawl()
    correct(game, "ship-0", "slot-0", 1)
    assert card(game, "ship-0").notes == ("Engine 1 damaged",)
    assert ("Thrust", "1") in card(game, "ship-0").figures
