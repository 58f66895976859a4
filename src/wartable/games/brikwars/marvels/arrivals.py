"""How a piece comes out at the far end of a teleport or a Portal (§ SP.2.12)."""

from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Refusal, Steps
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import company, embark, free_places
from wartable.games.brikwars.marvels.cargo import (
    accelerate,
    carry,
    is_movable,
    momentum,
)
from wartable.games.brikwars.physics.collisions import DAMAGE, collision_speed, mass_of, multiplier
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.motion import Motion, set_motion
from wartable.games.brikwars.physics.sliding import KERB, fits
from wartable.games.brikwars.pieces import RADIUS, Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Circle, Obstacle, Point

RULE, MOMENTUM = "brikwars.sp.portal", "brikwars.sp.portal-momentum"


class Arrival(NamedTuple):
    at: Point
    z: float
    host: str = ""
    """The vehicle that it arrives aboard."""


def arrival(battle: Battle, piece: str, to: Target) -> Arrival | Refusal:
    """On a vehicle's outline, a minifig takes a free place and an object is cargo."""
    at, thing = battle.place(to), battle.things.get(piece)
    cramped = Refusal(RULE, f"There is no room for {battle.label(piece)} there.")
    z = battle.floor_by(at, to, piece)
    if thing and thing.design:
        z = max(z, thing.z * thing.aloft)
        return Arrival(at, z) if _has_room(battle, piece, at, z) else cramped
    for name in battle.machines():
        hull = battle.things[name]
        if hull.design and not hull.aloft and hull.outline.holds(at):
            return Arrival(at, hull.z, name) if thing or free_places(battle, name) else cramped
    radius = battle.body(piece).radius
    return Arrival(at, z) if fits(battle, piece, at, z, radius, company(battle, piece)) else cramped


def _has_room(battle: Battle, vehicle: str, at: Point, z: float) -> bool:
    moved, own = replace(battle.things[vehicle], at=at), (vehicle, *company(battle, vehicle))
    solids = [
        it.outline
        for it in battle.land.raised
        if it.name not in own and it.base < z + moved.height
        if it.top(at) > z + KERB or (it.name in battle.things and it.top(at) >= z)
    ]
    units = [it for name, it in battle.units.items() if name not in own and abs(it.z - z) <= KERB]
    shapes: tuple[Obstacle, ...] = (*solids, *[Circle(unit.at, RADIUS) for unit in units])
    on_table = all(battle.table.holds(corner) for corner in moved.outline.corners)
    return on_table and not any(map(moved.hull.overlaps, shapes))


def jolt(battle: Battle, piece: str, host: str, motion: Motion) -> float:
    """The speed at which it meets what it lands on. Wheels and running legs keep up."""
    if host:
        return collision_speed(motion, momentum(battle, host))
    return motion.speed if battle.carrier(piece) and piece in battle.units else 0


class Jump(Effect[Battle], frozen=True):
    piece: str
    to: Target
    change: int = 0
    """Of its speed."""

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not is_movable(battle, piece):
            return ()
        found, label = arrival(battle, piece, self.to), battle.label(piece)
        if isinstance(found, Refusal):
            battle.log(RULE, f"{found.reason} It stays where it is.")
            return ()
        (heading, was), host = momentum(battle, piece), found.host
        if host and not was:
            heading = momentum(battle, host).heading
        motion = Motion(heading, max(0, was + self.change))
        harm = self._harm(battle, host, jolt(battle, piece, host, motion))
        where = battle.label(host or found.at)
        cue = Cue("pulse", piece, style="spell spell-teleport", text="Zwip!")
        battle.log(RULE, f"{label} is teleported to {where}.", cue=cue)
        if host:
            steps = carry(battle, piece, found.at, found.z)
            if piece in battle.things:
                set_motion(battle, piece, Motion(0, 0))
            return (*steps, *embark(battle, piece, host), *harm)
        steps = carry(battle, piece, found.at, found.z)
        if battle.profile(piece).drive:
            accelerate(battle, piece, heading, motion.speed - momentum(battle, piece).speed)
        elif piece in battle.things:
            set_motion(battle, piece, motion)
        return (*steps, *harm, Settle(piece))

    def _harm(self, battle: Battle, host: str, speed: float) -> Steps:
        if not (times := multiplier(battle, speed)):
            return ()
        piece, ground = self.piece, battle.rules.object.collision_damage.ground_mass
        battle.log(MOMENTUM, f"It arrives {inches(speed)} out of step: Damage Multiplier {times}!")
        blows = [(piece, mass_of(battle, host) if host else ground), (host, mass_of(battle, piece))]
        return [
            DamageRoll(
                Harm(
                    it, (impact(battle.rules, mass * times),), "The collision", DAMAGE, battle.mover
                )
            )
            for it, mass in blows
            if it and mass
        ]
