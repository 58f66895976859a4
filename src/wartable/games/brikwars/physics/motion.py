"""How fast a piece is going, and which way."""

import math
from typing import NamedTuple

from wartable.games.brikwars.driving.speed import UNDER_WAY, course_of, set_speed, speed_of
from wartable.games.brikwars.pieces import TOWED, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, bearing, within

COASTING = "coasting"
"""Its mark's `amount` is the latest speed, before friction, and `turns` is the heading."""


class Motion(NamedTuple):
    heading: float
    speed: float
    """Inches a turn."""

    def plus(self, heading: float, speed: float) -> "Motion":
        end = ahead(ahead((0, 0), self.heading, self.speed), heading, speed)
        total = round(math.hypot(*end), 6)
        return Motion(bearing((0, 0), end) if total else self.heading, total)


def motion_of(battle: Battle, piece: str) -> Motion:
    """In its latest turn."""
    if tractor := mark_of(battle.piece(piece), TOWED):
        return motion_of(battle, tractor.of)
    if mark := mark_of(battle.piece(piece), COASTING):
        return Motion(mark.turns, mark.amount)
    if mark_of(battle.piece(piece), UNDER_WAY):
        return Motion(course_of(battle, piece), abs(speed_of(battle, piece)))
    speed = battle.latest_travel(piece) if piece in battle.units else 0
    return Motion(battle.activation(piece).heading, speed)


def set_motion(battle: Battle, thing: str, motion: Motion) -> None:
    if mark_of(battle.things[thing], UNDER_WAY):
        set_speed(battle, thing, 0)
    if within(motion.speed, 0):
        battle.unmark(thing, COASTING)
    else:
        battle.mark(thing, Mark(COASTING, amount=motion.speed, turns=round(motion.heading) % 360))
