"""Leaving a machine in a hurry (§ 4.1.3)."""

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.crew.aboard import disembark, prime_mover
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within

RULE = "brikwars.crash.jump-out"


def pace_of(battle: Battle, machine: str) -> float:
    """How fast it is going over the ground, under its own way or another's."""
    return abs(speed_of(battle, prime_mover(battle, machine)))


def best_speed(battle: Battle, piece: str) -> float:
    profile = battle.profile(piece)
    return profile.drive.top_speed if profile.drive else profile.allowance


def too_fast(battle: Battle, piece: str, machine: str) -> bool:
    """For the piece to get on, or to get off unhurt (`brikwars.drive.boarding`)."""
    return not within(pace_of(battle, machine), best_speed(battle, piece))


class JumpOut(Effect[Battle], frozen=True):
    """It falls, and hits the ground at `speed`, by default that of the machine."""

    piece: str
    speed: float | None = None
    at: Point | None = None

    def apply(self, battle: Battle) -> Steps:
        piece, machine = self.piece, battle.carrier(self.piece)
        if machine not in battle.things:
            return ()
        speed = pace_of(battle, machine) if self.speed is None else abs(self.speed)
        text = f"{battle.label(piece)} parts company with {battle.label(machine)}"
        cue = Cue("pulse", piece, style="fall", text="Geronimo!")
        battle.log(RULE, f"{text} at {inches(speed)} a turn.", battle.roller(piece), cue=cue)
        if piece in battle.units:
            battle.change(piece, posture="prone")
        return (*disembark(battle, piece, self.at), HitGround(piece, speed))
