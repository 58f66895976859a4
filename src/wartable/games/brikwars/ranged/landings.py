"""Where a missed shot may come down (§ 3.1.1)."""

import math
from collections.abc import Iterator
from functools import cached_property

from wartable.engine import Refusal
from wartable.games.brikwars.combat.origins import ALL_ROUND, Sector, cover_from, origin, sector_of
from wartable.games.brikwars.hazards.extents import point_struck
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.pieces import NOBODY, Target
from wartable.games.brikwars.ranged.watching import FIELD_OF_FIRE
from wartable.games.brikwars.rows import FireRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, within
from wartable.tabletop.measuring import PLACES, rounded
from wartable.tabletop.solids import Body, between

MISSED_BY = "brikwars.ranged.missed-by"
LIMITS = "brikwars.ranged.miss-limits"
CHOOSER = "brikwars.ranged.miss-chooser"

_GRAIN = 10.0**-PLACES
_TURNS = (0, 45, -45, 90, -90, 135, -135, 180)
_HIDDEN = Refusal(LIMITS, "That is hidden from the weapon.")
_OUT_OF_ARC = Refusal(FIELD_OF_FIRE, "That is outside the weapon's arc.")


def has_area(mode: Mode) -> bool:
    row = mode.gear.row
    spills = isinstance(row, FireRow) and row.puddle > 0
    return spills or mode.spreads or explosive(mode.parts)


def is_lobbed(mode: Mode) -> bool:
    return mode.arcs or mode.delivery == "throw"


def multiplier(battle: Battle, mode: Mode) -> float:
    """The inches that a miss strays for each point of MissedBy."""
    table = battle.rules.ranged.missed_by
    if mode.delivery == "throw":
        return table.thrown
    return {"hand": table.hand, "siege": table.siege, "off-table": table.off_table}[mode.mount]


class Scatter:
    """The landings of a strike that has a `missed_by`. Its attacker may be a corpse by now."""

    def __init__(self, battle: Battle, strike: Strike) -> None:
        self.battle, self.strike = battle, strike
        self.radius = strike.missed_by * multiplier(battle, strike.mode)
        self.source = origin(battle, strike.attacker, strike.mode)
        self.target = battle.body(strike.target)
        self.aim = Body(self.target.at, 0, self.target.z, self.target.top)

    def chooser(self) -> int | None:
        """None if the attacker has no enemy left."""
        battle, team = self.battle, self.battle.team(self.strike.seat)
        target = self.strike.target
        if isinstance(target, str) and (target in battle.units or battle.profile(target).machine):
            seat = (battle.units.get(target) or battle.things[target]).seat
            if battle.team(seat) not in (team, NOBODY):
                return seat
        seats = [seat for seat, other in enumerate(battle.teams) if other not in (team, NOBODY)]
        enemies = [
            (math.dist(each.at, self.aim.at), each.seat)
            for each in battle.units.values()
            if each.seat in seats
        ]
        return min(enemies)[1] if enemies else None

    def sky_is_open(self) -> bool:
        mode, target = self.strike.mode, self.target
        grounded = within(target.z, self.battle.floor_by(target.at, target))
        if grounded and (is_lobbed(mode) or has_area(mode)):
            return False
        if target.solid:
            return any(not target.solid.contains(spot) for spot in self._ring(self.radius))
        return not within(self.radius, target.radius)

    def pieces(self) -> list[str]:
        """Those that are near enough to ask `piece_fault` about, the target among them."""
        near = self.battle.near(self.strike.target, self.radius)
        return [*near, self.strike.target] if isinstance(self.strike.target, str) else near

    def piece_fault(self, piece: str, chooser: int) -> Refusal | None:
        battle, strike = self.battle, self.strike
        if piece == strike.target:
            return None
        if unit := battle.units.get(piece):
            teams = (battle.team(chooser), battle.team(strike.seat), NOBODY)
            if battle.team(unit.seat) not in teams:
                return Refusal(CHOOSER, f"{unit.name} belongs to a third party.")
        firer = strike.mode.post.machine if strike.mode.post else strike.attacker
        if piece in (firer, strike.attacker) and not is_lobbed(strike.mode):
            return Refusal(LIMITS, "A direct shot cannot hit its own firer.")
        if piece in battle.terrain and (has_area(strike.mode) or is_lobbed(strike.mode)):
            struck = point_struck(battle, piece, self._muzzle)
            if not within(math.dist(self.aim.at, struck.at), self.radius):
                reason = f"It would come down on {battle.label(piece)} too far from the aim point."
                return Refusal(MISSED_BY, reason)
        return self._fault(piece)

    def spot_fault(self, spot: Point) -> Refusal | None:
        target = self.target
        if spot == self.strike.target:
            return None
        if not self.battle.table.holds(spot):
            return Refusal("brikwars.setup.table", "That is off the table.")
        solid = target.solid
        if solid.contains(spot) if solid else math.dist(spot, target.at) < target.radius:
            return Refusal(CHOOSER, "The target is in the way of that ground.")
        return self._fault(self.battle.beside_target(spot, self.strike.target))

    def spots(self) -> Iterator[Point]:
        """Some ground that may be legal, the farthest from the aim point first."""
        for share in (1, 0.7, 0.4):
            yield from self._ring(self.radius * share - _GRAIN)
        if not isinstance(self.strike.target, str):
            yield self.strike.target

    def _ring(self, radius: float) -> Iterator[Point]:
        onward = self.battle.bearing(self.source, self.aim.at)
        return (rounded(ahead(self.aim.at, onward + turn, radius)) for turn in _TURNS)

    @cached_property
    def _muzzle(self) -> Body:
        return self.battle.body(self.source)

    @cached_property
    def _sector(self) -> Sector:
        """A turret points at what it missed."""
        battle, mode = self.battle, self.strike.mode
        sector = sector_of(battle, self.strike.attacker, mode)
        if mode.post and sector.spread >= ALL_ROUND:
            toward = battle.bearing(sector.at, self.aim.at)
            return Sector(sector.at, toward, battle.rules.siege.arc)
        return sector

    def _fault(self, landing: Target) -> Refusal | None:
        battle, attacker, mode = self.battle, self.strike.attacker, self.strike.mode
        body = battle.body(landing)
        # What is lobbed or explodes comes down, however far below the target the ground is.
        apart = between(self.aim, body) if isinstance(landing, str) else None
        if not within(math.dist(self.aim.at, body.at) if apart is None else apart, self.radius):
            return Refusal(MISSED_BY, f"It lands within {inches(self.radius)} of the aim point.")
        gap = between(self._muzzle, body)
        if not within(gap, mode.reach):
            return Refusal(LIMITS, f"That is beyond the weapon's {inches(mode.reach)}.")
        if is_lobbed(mode):
            walled_off = battle.roofed and cover_from(battle, attacker, mode, landing)
            return _HIDDEN if walled_off else None
        least = battle.rules.ranged.miss_limits
        if attacker in battle.units and not self._sector.holds(body.at):
            return _OUT_OF_ARC
        if not within(least, gap) and within(least, between(self._muzzle, self.target)):
            return Refusal(LIMITS, f"That is within {inches(least)} of the weapon.")
        return _HIDDEN if cover_from(battle, attacker, mode, landing) else None
