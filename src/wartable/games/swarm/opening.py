"""A scenario's `[start]`: scenery and ships that are already on the table, and who goes first."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from wartable.engine import Setup
from wartable.engine.names import counted
from wartable.games.swarm.state import Battle, Degrees, facing_the_enemy, whole_table
from wartable.games.swarm.tables import SceneryKind
from wartable.games.swarm.wording import SIDES
from wartable.tabletop import Point, Region
from wartable.tabletop.measuring import rounded
from wartable.titles.opening import OpeningReader, Pair

_MOST_SCENERY = 24


def set_out(battle: Battle, setup: Setup) -> None:
    """Apply the start to a battle whose ships are in reserve. BadInput lists all its faults."""
    reader = _StartReader(setup, battle)
    reader.start(setup.start)
    if reader.faults:
        raise reader.refusal()
    waiting = [seat for seat in (0, 1) if battle.fleet(seat, "reserve")]
    if waiting:
        battle.mover = waiting[0]
    else:
        battle.phase = "roll-off"


class _StartReader(OpeningReader):
    def __init__(self, setup: Setup, battle: Battle) -> None:
        super().__init__(setup)
        self.battle = battle

    def start(self, table: dict[str, Any]) -> None:
        given = self.fields("start", table, ("scenery", *SIDES, "first"))
        if "scenery" in given:
            self.battle.to_place = 0
            for place, entry in self.entries("scenery", given["scenery"]):
                self._object(place, self.entry(place, entry, ("kind", "at")))
        for seat, side in enumerate(SIDES):
            if side in given:
                self._fleet(seat, self.entries(side, given[side]))
        if "first" in given and (side := self.value("", given, "first", Literal[SIDES])):
            self.battle.opener = SIDES.index(side)

    def _object(self, place: str, given: dict[str, Any]) -> None:
        battle, kind = self.battle, self.value(place, given, "kind", SceneryKind)
        if len(battle.scenery) == _MOST_SCENERY:
            self.fault(place, f"A table holds at most {_MOST_SCENERY} objects.")
        elif kind:
            shapes = tuple(each.shape for each in battle.scenery.values())
            region = Region((whole_table(battle.rules),), shapes)
            if at := self._spot(place, given, region, battle.rules.scenery.radius(kind)):
                battle.add_scenery(kind, at)

    def _fleet(self, seat: int, entries: list[tuple[str, Any]]) -> None:
        battle, fleet = self.battle, self.battle.fleet(seat, "reserve")
        if len(entries) != len(fleet):
            ships = counted(len(fleet), "ship")
            self.fault(SIDES[seat], f"The fleet has {ships}, and this places {len(entries)}.")
        for piece, (place, entry) in zip(fleet, entries, strict=False):
            ship = battle.ships[piece]
            given = {"heading": facing_the_enemy(seat), "hull": ship.hull}
            given |= self.entry(place, entry, ("at", "heading", "hull"))
            region = battle.clear_of_ships(whole_table(battle.rules))
            at = self._spot(place, given, region, ship.radius)
            heading = self.value(place, given, "heading", Degrees)
            hull = self.value(place, given, "hull", Annotated[int, Meta(ge=1, le=ship.hull)])
            if at and hull and heading is not None:
                battle.ships[piece] = replace(ship, hull=hull)
                battle.put(piece, at, heading % 360)

    def _spot(
        self, place: str, given: dict[str, Any], region: Region, radius: float
    ) -> Point | None:
        pair = self.value(place, given, "at", Pair)
        at = rounded(pair) if pair else None
        if at and (fault := region.fault(at, radius)):
            self.fault(place, f"It cannot be at [{at[0]:g}, {at[1]:g}], as {fault}.")
            return None
        return at
