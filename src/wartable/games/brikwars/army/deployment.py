"""Putting the armies on the table (§ 1.1)."""

from wartable.engine import Steps
from wartable.games.brikwars.state import Battle


def deploy(battle: Battle) -> Steps:
    battle.phase = "round"
    return ()
