"""Sirius with real cards. Nothing in it is measured, so every step is the game's own."""

from dataclasses import dataclass

from msgspec.structs import replace

from wartable.companion import Card, Refereed, Track
from wartable.engine import Steps
from wartable.games.sirius.geometry import HEADINGS, LOCATIONS, SIDES
from wartable.games.sirius.presenter.panels import status
from wartable.games.sirius.turn import Sirius

_DUEL = "duel"


@dataclass(kw_only=True)
class SiriusTable(Refereed, Sirius):
    def cards(self) -> list[Card]:
        most = max(self.quiet, self.rules.end.draw - 1)
        quiet = Track("quiet", "Quiet turns", self.quiet, most, look="count")
        lanes = tuple(self._lane(name) for name in self.lanes() if self.turn_number)
        return [*map(self._ship, self.ships), Card(_DUEL, None, "Battlespace", (quiet,), (), lanes)]

    def status(self) -> str:
        return status(self)

    def correct(self, card: str, track: str, value: int) -> Steps:
        if card == _DUEL:
            self.quiet = value
            return ()
        seat = int(card.removeprefix("ship-"))
        ship = self.ships[seat]
        if track == "location":
            self.place(seat, value)
        elif track == "heading":
            self.ships[seat] = replace(ship, heading=value)
        else:
            side = SIDES.index(track)
            self.add_power(seat, side, value - ship.power[side])
        return ()

    def _ship(self, seat: int) -> Card:
        ship = self.ships[seat]
        sides = zip(SIDES, ship.power, strict=True)
        tracks = (
            *(Track(side, side.capitalize(), now, self.rules.ship.power) for side, now in sides),
            Track.state("heading", "Heading", ship.heading, HEADINGS),
            Track.state("location", "Lies to the", self.location_of(seat), LOCATIONS),
        )
        moving = self.turn_number and seat == self.mover
        return Card(
            f"ship-{seat}",
            seat,
            ship.name,
            tracks,
            state="out" if ship.destroyed else "active" if moving else "ready",
            sprite=f"sirius-ship-{seat}",
        )

    def _lane(self, name: str) -> str:
        source, target = self.lanes()[name]
        mover, defender = self.ships[self.mover].name, self.ships[self.defender].name
        locked = ", locked" * (name in self.locks)
        return f"{mover}'s {SIDES[source]} → {defender}'s {SIDES[target]}{locked}"
