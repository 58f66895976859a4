"""Getting into the air, and being able to stay there (§ 4.1.3, 4.2)."""

from wartable.engine import Cue, Steps
from wartable.games.brikwars.crew.aboard import hauler_of
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.moving import RunOn
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.crashes import Crash
from wartable.games.brikwars.flying.heights import MINIMUM, airborne, lift_off, medium_of
from wartable.games.brikwars.flying.landing import CRAWL, MAYDAY, strip_length
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

TAKE_OFF = "brikwars.flyer.take-off"
TAKING_OFF = "taking-off"
_LIFTED = "lifted"
"""The Note on a Flyer that has just left the ground, with the inches that are left of its move."""


def to_go(battle: Battle, machine: str) -> float:
    """What is left of its run."""
    mark = mark_of(battle.things[machine], TAKING_OFF)
    return mark.amount if mark and speed_of(battle, machine) else strip_length(battle, machine)


def run_up(battle: Battle, helm: Handling) -> None:
    """The part of this turn's move that is on the strip."""
    helm.steers, helm.rule = False, TAKE_OFF
    helm.slowest = max(helm.slowest, min(CRAWL, helm.fastest))
    speed = helm.answer.get("speed", helm.nearest(helm.speed))
    if within(battle.rules.flyer.minimum_speed, speed):
        helm.furthest = to_go(battle, helm.machine)


def run_on(battle: Battle, helm: Handling) -> Steps:
    """It has made that part, and flies the rest if it is fast enough and has run far enough."""
    machine, hull = helm.machine, battle.things[helm.machine]
    speed, run = speed_of(battle, machine), battle.activation(machine).travelled
    if hull.aloft:
        return ()
    left = max(0, to_go(battle, machine) - run)
    battle.unmark(machine, TAKING_OFF)
    if not within(left, 0.01) or not within(battle.rules.flyer.minimum_speed, speed):
        if speed > 0:
            battle.mark(machine, Mark(TAKING_OFF, amount=left))
        return ()
    cue = Cue("pulse", machine, style="heal", text="Whoosh!")
    text = (
        f"{hull.name} leaves the ground after its run of {inches(strip_length(battle, machine))}."
    )
    battle.log(TAKE_OFF, text, helm.seat, cue=cue)
    battle.note(_LIFTED, machine, amount=speed - run)
    return (*lift_off(battle, machine), *([] if within(speed, run) else [RunOn(machine, speed)]))


class TakingOff(Trait):
    """Its mark's `amount` is the inches that it has still to run."""

    name = TAKING_OFF
    rule = TAKE_OFF

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Taking off: {inches(mark.amount)} to run"


class Airworthy(Trait):
    name = "airworthy"
    rule = MINIMUM
    rank = 50
    universal = True
    theme = "machines"

    def handle(self, battle: Battle, helm: Handling) -> None:
        for note in battle.noted(_LIFTED, helm.machine):
            helm.furthest = note.amount

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return airborne(battle, piece)

    def between_actions(self, battle: Battle) -> Steps:
        least = battle.rules.flyer.minimum_speed
        for name, thing in battle.things.items():
            flying = thing.aloft and medium_of(battle, name) == "flyer"
            if not flying or mark_of(thing, MAYDAY) or hauler_of(battle, name):
                continue
            if not within(least, speed := speed_of(battle, name)):
                text = f"{thing.name} stalls at {inches(speed)}, under {inches(least)}."
                battle.log(MINIMUM, text, thing.seat)
                return (Crash(name),)
        return ()
