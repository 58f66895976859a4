"""The simple jump: as far as its legs are long, and half as high (§ RV.2.2.2)."""

import math
from functools import partial

from wartable.engine import Answer, Cue, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.falling import (
    FALL,
    Settle,
    full_stories,
    stories_phrase,
)
from wartable.games.brikwars.robots.bounding import travel
from wartable.games.brikwars.robots.footing import (
    floor_under,
    highest,
    in_the_way,
    off_the_ground,
    unfit,
)
from wartable.games.brikwars.robots.jets import boost
from wartable.games.brikwars.robots.limbs import length_of
from wartable.games.brikwars.robots.operating import PilotOrder, inches_left, spend
from wartable.games.brikwars.robots.stance import legs, sound_legs
from wartable.games.brikwars.robots.toppling import on_its_feet
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, along, within

RULE = "brikwars.robot.jump"


def cannot_spring(battle: Battle, machine: str) -> Refusal | None:
    gear, drive = battle.things[machine].gear, battle.profile(machine).drive
    if not drive or not drive.powered or not drive.propelled or not on_its_feet(battle, machine):
        return Refusal("brikwars.robot.support", "It must be standing on its legs to jump.")
    if len(sound_legs(gear)) < len(legs(gear)):
        return Refusal(RULE, "It can jump only if all its legs are sound.")
    return None


def _span(battle: Battle, machine: str) -> tuple[float, float, float]:
    """How far its legs take it, how much further its JumpJets do, and how high it gets."""
    hull = battle.things[machine]
    length = min(map(length_of, sound_legs(hull.gear)))
    lift = max(0, boost(battle, machine, "up") - battle.rules.robot.jump.gravity)
    room = highest(battle, machine, hull.at, hull.z) - hull.z
    return length, boost(battle, machine, "forward"), min(length / 2 + lift, room)


def _landing(battle: Battle, machine: str, to: Point) -> tuple[float, float] | Refusal:
    """The inches of Move that it costs, and the height of what it lands on."""
    hull, (length, extra, high) = battle.things[machine], _span(battle, machine)
    across, left = math.dist(hull.at, to), inches_left(battle, machine)
    if not within(across, length + extra):
        return Refusal(RULE, f"That is {inches(across)}, and it jumps {inches(length + extra)}.")
    if not within(cost := min(across, length), left):
        return Refusal(RULE, f"That costs {inches(cost)} of Move, of {inches(left)} left.")
    if piece := in_the_way(battle, machine, to, hull.z + high):
        return Refusal(RULE, f"It jumps {inches(high)} high: {battle.label(piece)} is in the way.")
    floor = floor_under(battle, machine, to, hull.z + high)
    return unfit(battle, machine, to, floor, RULE) or (cost, floor)


def _fault(battle: Battle, machine: str, to: Point) -> Refusal | None:
    landing = _landing(battle, machine, to)
    return landing if isinstance(landing, Refusal) else None


class Jump(PilotOrder):
    name = "robot-jump"
    label = "Jump the robot"
    rule = RULE
    rank = 12

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        hull = battle.things[machine]
        if not legs(hull.gear) or off_the_ground(battle, machine):
            return None
        if refusal := cannot_spring(battle, machine):
            return refusal
        reach, fault = sum(_span(battle, machine)[:2]), partial(_fault, battle, machine)
        likely = (ahead(hull.at, hull.facing, reach * 0.95),)
        to = spot_within(battle, machine, reach, "to", "To", RULE, fault, likely=likely)
        return (to,) if to else Refusal(RULE, "It has no Move left, or nowhere to land.")

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        to, (cost, floor) = tuple(answer["to"]), self._landing(battle, machine, answer)
        hull = battle.things[machine]
        spend(battle, machine, cost)
        text = f"{hull.name} jumps {inches(math.dist(hull.at, to))}, for {inches(cost)} of Move."
        cue = Cue("pulse", machine, style="fall", text="Boing!")
        battle.log(RULE, text, battle.roller(unit), cue=cue)
        falls = full_stories(hull.z - floor)
        top = hull.z + _span(battle, machine)[2]
        arc = [(along(hull.at, to, share), top) for share in (1 / 3, 2 / 3)]
        end = to, hull.z if falls else floor
        return travel(battle, machine, *arc, end, then=(Settle(machine),) if falls else ())

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        cost, floor = self._landing(battle, machine, answer)
        facts = [Fact("Move", f"{inches(cost)} of {inches(inches_left(battle, machine))}", RULE)]
        if stories := full_stories(battle.things[machine].z - floor):
            facts.append(Fact("It falls", stories_phrase(stories), FALL, warning=True))
        return tuple(facts)

    def _landing(self, battle: Battle, machine: str, answer: Answer) -> tuple[float, float]:
        landing = _landing(battle, machine, tuple(answer["to"]))
        assert not isinstance(landing, Refusal)
        return landing


class SimpleJumps(Trait):
    name = "simple-jumps"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Jump(),)

    def in_force(self, rules: Rules) -> bool:
        return rules.robot.jump.mode == "simple"
