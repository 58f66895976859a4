"""How one game of a match went."""

from msgspec import Struct

from wartable.lab.accounts import Account, Key


class Outcome(Struct, frozen=True, kw_only=True):
    number: int
    """In its match, from 0."""
    seed: int
    seats: tuple[str, ...]
    """The bot in each seat."""
    places: tuple[int, ...]
    """For each seat, the place of its bot in `Match.bots`."""
    names: tuple[str, ...] = ()
    """Of the seats, which are usually named after their forces."""
    winners: tuple[int, ...] = ()
    """Seats. It is empty for a draw, and for a crash."""
    rounds: int = 0
    decisions: int = 0
    ending: str = ""
    """The id of the rule that ended it."""
    at_limit: bool = False
    """It was stopped by the round limit."""
    first: int | None = None
    """The seat that moved first, if the game says."""
    crash: str | None = None
    """The fault that stopped it. Leave such a game out of every rate, and report it."""
    damage: float = 0.0
    """All that was dealt, by anything."""
    rules_seen: dict[str, int] = {}
    units: dict[Key, Account] = {}
    weapons: dict[Key, Account] = {}
    answers: bytes = b""
    """All that the bots answered, packed for `Match.replay`."""

    def score(self, seat: int) -> float:
        """1 for a win and 0 for a loss. A draw is shared equally among the seats."""
        return float(seat in self.winners) if self.winners else 1 / len(self.seats)

    def bot_score(self, place: int) -> float:
        """The score of the bot at this place in `Match.bots`, wherever it sat."""
        return self.score(self.places.index(place))
