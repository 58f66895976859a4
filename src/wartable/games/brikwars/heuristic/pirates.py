"""What Pirates change about the worth of a target."""

from wartable.games.brikwars.pirates.crew import CAPTAIN
from wartable.games.brikwars.pirates.mutiny import is_fair_game
from wartable.games.brikwars.pirates.withdrawal import captains
from wartable.games.brikwars.state import Battle

_AT_STAKE = 0.5
"""The share of a Pirate army's price that its Cap'ns are worth, besides their own."""


def ransom(battle: Battle, unit: str) -> float:
    """In CP. The whole army leaves with its last Cap'n."""
    it = battle.units[unit]
    if it.type != CAPTAIN:
        return 0
    army = sum([each.cp for each in battle.units.values() if each.army == it.army])
    return _AT_STAKE * army / len(captains(battle, it.army))


def is_spared(battle: Battle, seat: int, piece: str) -> bool:
    """Whether a player who is leading a mutiny just now must leave a piece alone."""
    leading = bool(battle.suspended) and seat == battle.mover
    return leading and not is_fair_game(battle, battle.lender, piece)
