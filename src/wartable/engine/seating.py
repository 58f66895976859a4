"""Who plays the sides of an inner battlefield, which numbers them from 0 in its own way."""

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine.dice import Throw
from wartable.engine.events import Event


class Seating(Struct, frozen=True):
    seats: tuple[int | None, ...]
    """For each side, the seat that it belongs to, or None. No seat has two sides."""
    relieved: tuple[int, ...] = ()
    """The sides that have a seat, and are run by the computer all the same."""

    def side_of(self, seat: int | None) -> int | None:
        """None for a seat that has no side, and so is a spectator."""
        return self.seats.index(seat) if seat is not None and seat in self.seats else None

    def player_of(self, side: int) -> int | None:
        """The seat that answers for a side. With None, `Battlefield.stand_in` does."""
        return None if side in self.relieved else self.seats[side]

    def told(self, event: Event, seats: int) -> Event:
        """An inner event as the players of a game with so many seats hear of it."""
        audience = event.audience
        if audience is not None:
            viewers = (*range(seats), None)
            audience = tuple([each for each in viewers if event.seen_by(self.side_of(each))])
        seat = None if event.seat is None else self.seats[event.seat]
        return replace(event, seat=seat, audience=audience)

    def thrown(self, throw: Throw) -> Throw:
        """Somebody has to throw the real dice of a side that has no seat."""
        seat = self.seats[throw.seat]
        if seat is not None:
            return replace(throw, seat=seat)
        first = next((each for each in self.seats if each is not None), 0)
        return replace(throw, seat=first, label=f"{throw.label}, on behalf of the computer's side")
