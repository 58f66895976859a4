"""Where a machine's legs take it over the table as it is. Play and previews both ask this."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.driving.course import Leg, Progress
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.obstacles import Hump, Wheels, humps_near
from wartable.games.brikwars.driving.speed import skid_of
from wartable.games.brikwars.driving.surfaces import FLOATING, water_depth
from wartable.games.brikwars.driving.trailers import Convoy, Snag, length_in_tow, partway
from wartable.games.brikwars.driving.turning import run_since_turning
from wartable.games.brikwars.movement.routes import Waypoint
from wartable.games.brikwars.movement.slopes import Slopes
from wartable.games.brikwars.physics.sliding import KERB, SLACK
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, shifted, turn, within
from wartable.tabletop.hulls import Hull
from wartable.tabletop.solids import beside

Why = Literal[
    "done", "pause", "harsh", "derail", "buffers", "edge", "collision", "trip", "stuck", "fall",
    "flooded", "aground",
]  # fmt: skip
_SLIVER = 1e-6


class Halt(NamedTuple):
    why: Why
    piece: str = ""


class Run:
    """`go` takes it as far as the next thing that happens. It leaves the battle as it is."""

    def __init__(
        self,
        battle: Battle,
        helm: Handling,
        speed: float,
        legs: tuple[Leg, ...],
        progress: Progress,
    ) -> None:
        thing = battle.things[helm.machine]
        self.battle, self.helm, self.speed = battle, helm, abs(speed)
        self.legs, self.progress, self.wheels = list(legs), progress, Wheels(battle, helm)
        self.hull, self.z, self.astern = thing.hull, thing.z, 180 * (speed < 0)
        self.skid, line = skid_of(battle, helm.machine)
        self.heading, self.since = line + self.astern, run_since_turning(battle, helm.machine)
        self.gone, self.points = 0.0, [Waypoint(thing.at, thing.z, 0, 0)]
        self.slowed: set[str] = set()
        reach = thing.radius + sum([leg.inches * leg.stretch for leg in legs])
        train = length_in_tow(battle, helm.machine)
        self.humps = list(humps_near(battle, helm, reach + train))
        self.convoy = Convoy(battle, helm, self.humps, astern=speed < 0) if train else None
        self.striker = helm.machine
        """In a collision: the machine, or something that it tows."""
        self.felt = beside(battle.land.uneven, thing.at, thing.at, reach)

    def left(self, slopes: Slopes | None = None) -> float:
        whole = self.speed - self.slope_cost(slopes or self.progress.slopes)
        return min(whole, self.helm.furthest) - self.progress.spent

    def slope_cost(self, slopes: Slopes) -> float:
        """`brikwars.move.slopes`."""
        move = self.battle.rules.move
        cost = slopes.cost(move.slopes) * move.vehicle_obstacles.slopes
        return cost * self.helm.drive.rough_times if cost > 0 else cost

    def go(self, until: float = math.inf) -> Halt:
        """It pauses once it has gone `until` inches, and before a leg that has a risk."""
        while self.legs:
            leg = self.legs[0]
            if leg.inches and self.left() <= _SLIVER:
                break
            if leg.risk:
                return Halt(leg.risk)
            if halt := self._swing(leg) or (self._travel(leg, until) if leg.inches else None):
                return halt
            del self.legs[0]
        if self.gone >= until - _SLIVER:
            return Halt("pause")
        return Halt("buffers" if self.left() > _SLIVER and not self.legs else "done")

    def dare(self) -> None:
        """The Harsh Turn that it has come to is made."""
        self.legs[0] = replace(self.legs[0], risk="")
        self.progress = replace(self.progress, harsh=self.progress.harsh + 1)

    def _swing(self, leg: Leg) -> Halt | None:
        if leg.facing != self.hull.facing:
            hull, under = self.hull._replace(facing=leg.facing), self._under(self.hull)
            for hump in self._under(hull):
                corners = [at for at in hull.corners if hump.shape.holds(at)]
                point = corners[0] if corners else self._closest(hump)
                if hump not in under and self.wheels.meets(hump, point, self.z, under) == "wall":
                    return Halt("collision", hump.name)
            if snag := self._tow(hull):
                self.hull = partway(self.hull, hull, snag.share)
                return Halt("collision", snag.obstacle)
            self.hull = hull
        self.heading, self.skid = leg.heading, leg.skid
        if leg.turns:
            self.since = 0
            self.progress = replace(self.progress, steps=self.progress.steps + leg.steps)
        return None

    def _tow(self, to: Hull) -> Snag | None:
        snag = self.convoy.follow(self.hull, to, self.z) if self.convoy else None
        if snag:
            self.striker = snag.trailer
        return snag

    def _closest(self, hump: Hump) -> Point:
        solid = hump.body.solid
        corners = solid.outline.corners if solid else (hump.body.at,)
        return min(corners, key=lambda corner: math.dist(corner, self.hull.at))

    def _under(self, hull: Hull) -> list[Hump]:
        reach = math.hypot(hull.bow, hull.beam)
        return [
            hump
            for hump in self.humps
            if math.dist(hull.at, hump.body.at) < reach + (hump.body.solid or hump.body).radius
            and not self.wheels.overhead(hump, self.z)
            and hull.overlaps(hump.shape)
        ]

    def _travel(self, leg: Leg, until: float) -> Halt | None:
        """The leg is cut wherever anything changes, so each stretch is the same throughout."""
        start, shift = self.hull, ahead((0, 0), leg.heading, leg.inches * leg.stretch)
        events = sorted(self._events(start, shift), key=lambda each: each[0])
        cuts = sorted({0.0, 1.0, *[each[0] for each in events], *self._cuts(start, shift)})
        halt, share = None, 0.0
        for share, last in pairwise(cuts):
            due = (self._meet(*each[1:]) for each in events if each[0] == share)
            if halt := Halt("done") if self.left() <= _SLIVER else next(filter(None, due), None):
                break
            if last - share > _SLIVER:
                made, halt = self._cross(leg, start.moved(shift, share), last - share, until)
                if halt:
                    share += made
                    break
        if halt:
            rest = leg.inches * (1 - share)
            self.legs[0] = replace(leg, inches=max(rest, _SLIVER), skid=self.skid)
        return halt

    def _events(self, hull: Hull, shift: Point) -> Iterator[tuple[float, Why, Hump | None, Point]]:
        """Where it comes to something, which may or may not stop it."""
        inside = hull.last_inside(shift, self.battle.table)
        if inside < 1 and not self.battle.things[self.helm.machine].aloft:
            yield inside, "edge", None, hull.at
        belly = hull._replace(bow=SLACK)
        for hump in self.humps:
            clear = not hull.overlaps(hump.shape)
            if clear and (contact := hull.first_contact(shift, hump.shape)):
                yield contact[0], "collision", hump, contact[1]
            elif clear:
                continue
            if not belly.overlaps(hump.shape) and (met := belly.first_contact(shift, hump.shape)):
                yield met[0], "stuck", hump, met[1]
            if off := hull.moved(shift).first_contact((-shift[0], -shift[1]), hump.shape):
                yield 1 - off[0], "done", None, off[1]

    def _cuts(self, hull: Hull, shift: Point) -> Iterator[float]:
        """Where its middle, or the bow of a Boat, goes from one kind of ground to another."""
        starts = [hull.at]
        if self.helm.drive.medium in FLOATING:
            starts.append(ahead(hull.at, self.heading, hull.bow))
        for start in starts:
            for solid in self.felt:
                for span in solid.spans(start, shifted(start, shift)):
                    yield from span

    def _meet(self, why: Why, hump: Hump | None, point: Point) -> Halt | None:
        if hump is None:
            return Halt(why) if why == "edge" else None
        wheels, under, grounded = self.wheels, self._under(self.hull), self.helm.grounded
        met = wheels.meets(hump, point, self.z, under)
        if why == "stuck":
            high = met == "bump" and wheels.rise(hump, point, self.z, under) > wheels.clearance
            return Halt(why, hump.name) if high and grounded else None
        trip, askew = self.battle.rules.crash.trip, abs(turn(self.heading, self.hull.facing))
        sideways = self.skid and within(trip.least, round(askew, 2)) and askew < trip.most + SLACK
        if met != "nothing" and sideways and grounded:
            return Halt("trip", hump.name)
        return Halt(why, hump.name) if met == "wall" else None

    def _cross(self, leg: Leg, hull: Hull, share: float, until: float) -> tuple[float, Halt | None]:
        """One stretch. It returns the share of the leg that was made."""
        helm, length = self.helm, leg.inches * share
        middle = hull._replace(at=ahead(hull.at, leg.heading, length * leg.stretch / 2))
        floor, grade, price = None, "", 1.0
        if helm.drive.medium in FLOATING and not self.battle.things[helm.machine].aloft:
            if water_depth(self.battle, ahead(middle.at, leg.heading, hull.bow), self.z) is None:
                return 0, Halt("aground")
        elif helm.grounded:
            under = self._under(middle)
            floor = self._floor(middle.at, under)
            level = floor.top(hull.at) if floor else self.battle.land.ground(middle.at, self.z)
            if self.z - level > max(KERB, self.wheels.bumper):
                held = [it for it in under if it.body.solid and within(self.z - KERB, it.body.top)]
                if not held:
                    return 0, Halt("fall")
                floor = held[0]
            grade, price = self._grade(floor, hull.at, middle.at), self._price(middle, under)
        slopes = self.progress.slopes
        after = slopes.after(grade, min(length, self.left() / price)) if grade else slopes
        flooded = self._floods(middle.at)
        most = max(0, self.left(after)) / price, max(0, until - self.gone) / leg.stretch
        made = min(length, *most, SLACK if flooded else length)
        if snag := self._tow(hull._replace(at=ahead(hull.at, leg.heading, made * leg.stretch))):
            made *= snag.share
        if made > 0:
            self._advance(leg, made, floor)
            slopes = slopes.after(grade, made) if grade else slopes
            spent = self.progress.spent + made * price
            self.progress = replace(self.progress, spent=spent, slopes=slopes)
        if snag:
            return made / leg.inches, Halt("collision", snag.obstacle)
        if flooded and made > 0:
            return made / leg.inches, Halt("flooded")
        if made < length - _SLIVER:
            return made / leg.inches, Halt("pause" if most[1] <= most[0] else "done")
        return share, None

    def _floor(self, at: Point, under: list[Hump]) -> Hump | None:
        """What its middle is on, unless that is the table."""
        tops = [
            hump
            for hump in under
            if (solid := hump.body.solid) and solid.contains(at)
            if hump.top(self.hull.at) <= self.z + self.wheels.bumper
        ]
        return max(tops, key=lambda hump: hump.top(at), default=None)

    def _grade(self, floor: Hump | None, start: Point, end: Point) -> str:
        climb = floor.top(end) - floor.top(start) if floor else 0
        if not floor or abs(climb) < _SLIVER:
            return ""
        steeply = "steeply " * self.battle.land.is_steep(floor.name)
        return steeply + ("uphill" if climb > 0 else "downhill")

    def _price(self, hull: Hull, under: list[Hump]) -> float:
        """Of an inch (`brikwars.move.liquid`)."""
        move, land, price = self.battle.rules.move, self.battle.land, 1.0
        for solid in self.felt:
            wet = {"liquid", "swamp"}.intersection(land.flags(solid.name))
            if wet and solid.contains(hull.at) and within(self.z, solid.top(hull.at)):
                price = 1 + (move.liquid - 1) * self.helm.drive.rough_times
                self.slowed.add("liquid")
        if self.wheels.labours(hull, under):
            price *= move.vehicle_obstacles.cost
            self.slowed.add("obstacle")
        return price

    def _floods(self, at: Point) -> bool:
        if not self.helm.grounded or self.helm.drive.medium in FLOATING:
            return False
        return not within(water_depth(self.battle, at, self.z) or 0, self.wheels.height)

    def _advance(self, leg: Leg, length: float, floor: Hump | None) -> None:
        helm, covered = self.helm, length * leg.stretch
        at = self.battle.table.clamp(ahead(self.hull.at, leg.heading, covered))
        if helm.altitude is not None:
            self.z = helm.altitude
        elif helm.hover is not None:
            below = [it for it in self.humps if not it.aloft and it.body.solid]
            self.z = helm.hover + max([it.top(at) for it in below if it.shape.holds(at)], default=0)
        elif helm.drive.medium not in FLOATING:
            self.z = floor.top(at) if floor else self.battle.land.ground(at, self.z)
        self.hull, self.gone = self.hull._replace(at=at), self.gone + covered
        self.skid, self.since = max(0, self.skid - length), self.since + length
        self.points.append(Waypoint(at, self.z, self.gone, self.gone, facing=self.hull.facing))
