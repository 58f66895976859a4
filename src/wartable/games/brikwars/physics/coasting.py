"""Objects that keep going once they have been pushed (§ 3.6.2)."""

from wartable.engine import Effect, Step, Steps
from wartable.games.brikwars.driving.speed import OVERTURNED
from wartable.games.brikwars.field.land import is_slope
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.collisions import Collide
from wartable.games.brikwars.physics.motion import COASTING, Motion, motion_of, set_motion
from wartable.games.brikwars.physics.shoving import is_loose, slide_to
from wartable.games.brikwars.physics.sliding import SLACK, slide
from wartable.games.brikwars.pieces import TOUCH, Feature, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables.infantry import PushTable
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

ROLLING = "brikwars.object.push-rolling"
DRAGGING = "brikwars.object.push-dragging"
SLOPE = "brikwars.object.slope"

_WHEELED = ("ground", "train", "flyer")
"""`brikwars.vehicle.no-propulsion`: these chassis have wheels, driven or not."""

LOST = "speed lost"
"""The Note of the speed that friction has taken this turn. Its `other` is the heading."""
LEFT_BEHIND = "left behind"
"""The Note of a unit, `other`, that was touching it before it coasted `amount` inches."""


class Rolling(Trait):
    """It has wheels or runners, or is round."""

    name = "rolling"
    rule = ROLLING

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Rolls"


def rolls(battle: Battle, thing: str) -> bool:
    """Anything slides freely on ice or water, and so does a vehicle that is on its wheels."""
    drive, design = battle.profile(thing).drive, battle.things[thing].design
    # `brikwars.vehicle.no-propulsion`: a sledge has no wheel height.
    wheeled = drive and design and drive.medium in _WHEELED and design.wheel_height
    if wheeled and not mark_of(battle.things[thing], OVERTURNED):
        return True
    flags = {flag for each in _underfoot(battle, thing) for flag in each.flags}
    return bool(mark_of(battle.things[thing], Rolling.name) or flags & {"slippery", "liquid"})


def going(battle: Battle, thing: str) -> tuple[str, PushTable]:
    """The rule that it moves by, and that rule's figures."""
    table = battle.rules.object
    return (
        (ROLLING, table.push_rolling) if rolls(battle, thing) else (DRAGGING, table.push_dragging)
    )


def _underfoot(battle: Battle, thing: str) -> list[Feature]:
    at, z = battle.things[thing].at, battle.things[thing].z
    return [
        feature
        for name, feature in battle.terrain.items()
        if (solid := battle.land.solids[name]).contains(at) and abs(solid.top(at) - z) < SLACK
    ]


class Coasting(Trait):
    """Friction is taken here, from the speed of the last move, just before the next one."""

    name = COASTING
    rule = ROLLING

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Moving at {inches(mark.amount)} a turn"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        motion, (rule, figures) = motion_of(battle, piece), going(battle, piece)
        text, slopes = (
            f"{battle.label(piece)} was going at {inches(motion.speed)}",
            battle.rules.object.slope,
        )
        for feature in _underfoot(battle, piece):
            if is_slope(feature.flags):
                gain = slopes.steep if "steep" in feature.flags else slopes.gentle
                motion, rule = motion.plus(feature.downhill, gain), SLOPE
                text += f", gains {inches(gain)} downhill"
        lost = min(motion.speed, figures.friction)
        motion = motion._replace(speed=motion.speed - lost)
        set_motion(battle, piece, motion)
        battle.note(LOST, piece, str(round(motion.heading) % 360), lost)
        ending = f"it coasts {inches(motion.speed)}" if motion.speed else "it stops"
        battle.log(rule, f"{text} and loses {inches(lost)} to friction: {ending}.")
        return (Coast(piece, motion.speed),) if motion.speed else ()


class Coast(Effect[Battle], frozen=True):
    """A moving thing goes on by `inches`. It does no harm to the `crew` that is moving it."""

    thing: str
    inches: float
    crew: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> Steps:
        thing = self.thing
        if not is_loose(battle, thing) or not (motion := motion_of(battle, thing)).speed:
            return ()
        end = slide(battle, thing, motion.heading, self.inches)
        if not self.crew:
            for unit in battle.near(thing, TOUCH):
                if unit in battle.units:
                    battle.note(LEFT_BEHIND, thing, unit, end.inches)
        battle.tally(thing, travelled=battle.activation(thing).travelled + end.inches)
        steps: list[Step] = list(slide_to(battle, thing, end))
        if end.obstacle and end.obstacle not in self.crew:
            steps.append(Collide(thing, end.obstacle, motion))
        return steps if within(self.inches, end.inches) else (*steps, _Baulk(thing))


class _Baulk(Effect[Battle], frozen=True):
    """It comes to rest if whatever stopped it is still in its way."""

    thing: str

    def apply(self, battle: Battle) -> Steps:
        thing = self.thing
        if not is_loose(battle, thing) or not (motion := motion_of(battle, thing)).speed:
            return ()
        if not within(SLACK, slide(battle, thing, motion.heading, SLACK).inches):
            set_motion(battle, thing, Motion(0, 0))
            battle.log(going(battle, thing)[0], f"{battle.label(thing)} comes to rest.")
        return ()
