"""The ground as something to collide with (§ 4.1.3)."""

import math

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.physics.collisions import multiplier
from wartable.games.brikwars.physics.impacts import impact, strike_ground
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.profiles import POINTS_PER_BLOK
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Jolt
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point

RULE = "brikwars.crash.ground"


def ground_mass(battle: Battle, at: Point) -> int:
    """Water counts as dirt."""
    table = battle.rules.crash.ground
    paved = any("paved" in it.flags or it.role == "paving" for it in battle.land.features_at(at))
    return math.ceil(rating(table.paved if paved else table.dirt).points / POINTS_PER_BLOK)


class HitGround(Effect[Battle], frozen=True):
    """A piece hits the ground where it is, or else `at` a point."""

    piece: str
    speed: float
    at: Point | None = None

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not battle.has(piece):
            return ()
        mass = ground_mass(battle, self.at or battle.place(piece))
        times, seat = multiplier(battle, abs(self.speed)), battle.roller(piece)
        verdict = f"{blox(mass)} × {times} = {mass * times} damage!" if times else "just a bump."
        text = f"{battle.label(piece)} hits the ground at {inches(abs(self.speed))}: {verdict}"
        cue = Cue("pulse", piece, style="crash", text="Crunch!" if times else "Bump")
        battle.log(RULE, text, seat, cue=cue)
        parts = (impact(battle.rules, mass * times),)
        if not times:
            return ()
        at, dealt = self.at or battle.place(piece), battle.profile(piece).mass * times
        jolt = Jolt(
            at, battle.floor_by(at, piece, piece), (impact(battle.rules, dealt),), "The crash", seat
        )
        harm = Harm(piece, parts, "The ground", RULE, seat)
        return (DamageRoll(harm), *strike_ground(battle, jolt))
