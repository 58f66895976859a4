"""Holding a course, and losing it (§ 4.2).

A player is asked how to go on after a skid, and to steer a move that is forced. That question's
topic is `steer`, and its actions are the ways to steer of the `drive` order.
"""

import dataclasses
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Effect, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.course import FRESH, Leg, Progress
from wartable.games.brikwars.driving.forecast import drive_preview, forecast, harsh_ur, top_heavy
from wartable.games.brikwars.driving.handling import Handling, is_machine
from wartable.games.brikwars.driving.journey import UNSEEN, Journey, report
from wartable.games.brikwars.driving.params import steering_options
from wartable.games.brikwars.driving.piloting import HARSH_TURN, PilotingRoll
from wartable.games.brikwars.driving.rollover import RollOver
from wartable.games.brikwars.driving.running import Halt, Run
from wartable.games.brikwars.driving.speed import SKID, SPEED, course_of, set_skid, speed_of
from wartable.games.brikwars.driving.steering import legs_of
from wartable.games.brikwars.ranged.opportunity import Spotted
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.victory import standing
from wartable.games.brikwars.wording import inches


class SetOff(Effect[Battle], frozen=True):
    """Lays out the rest of the move."""

    helm: Handling
    answer: Mapping[str, Any]
    progress: Progress = FRESH

    def apply(self, battle: Battle) -> Steps:
        helm, progress = self.helm, self.progress
        if not is_machine(battle, helm.machine):
            return ()
        legs, speed = _legs(battle, helm, self.answer, progress), speed_of(battle, helm.machine)
        return _Upright(helm.machine, UNSEEN, helm, legs, progress, bool(speed)).onward(battle)


def _legs(
    battle: Battle, helm: Handling, answer: Mapping[str, Any], progress: Progress
) -> tuple[Leg, ...]:
    """A path that has become too much for the machine since it was given is not followed."""
    legs = legs_of(battle, helm, speed_of(battle, helm.machine), answer, progress)
    return _legs(battle, helm, {}, progress) if isinstance(legs, Refusal) else legs


class _Upright(Journey, frozen=True):
    def verb(self, run: Run) -> str:
        return "reverses" if run.astern else "travels"

    def onward(self, battle: Battle) -> Steps:
        """Its route is shown to whoever may take Opportunity Fire."""
        journey = self.laid_out(battle)
        return (Spotted(journey) if journey.route.end.inches else journey,)

    def apply(self, battle: Battle) -> Steps:
        helm, machine = self.helm, self.unit
        if helm.steers and helm.driver and not self.is_over(battle):
            figures = battle.profile(machine).drive
            if not (driver_of(battle, machine) and figures and figures.steers):
                helm = dataclasses.replace(helm, steers=False, driver="")
                return (replace(self, helm=helm, legs=_legs(battle, helm, {}, self.progress)),)
        return super().apply(battle)

    def upset(self, battle: Battle, run: Run, halt: Halt) -> Steps:
        if halt.why != "harsh":
            report(battle, self.helm, halt)
            return (RollOver(self.unit),)
        ur, spun = harsh_ur(battle, run.progress), run.legs[0].spun
        run.dare()
        made = replace(self, legs=tuple(run.legs), progress=run.progress)
        lost = LoseGrip(self.helm, run.progress, spun)
        return (PilotingRoll(self.unit, ur, HARSH_TURN, (made,), (lost,)),)


class Steer(Ask[Battle], frozen=True):
    helm: Handling
    progress: Progress = FRESH

    def question(self, battle: Battle) -> Decision | None:
        if not is_machine(battle, self.helm.machine):
            return None
        helm, seats = self._helm(battle), standing(battle)
        options = steering_options(battle.copy(), lambda _: helm, self.progress)
        actions = tuple([Action(str(it.value), it.label, SPEED, it.params) for it in options])
        left = abs(helm.fastest) - self.progress.spent
        prompt = f"{battle.label(helm.machine)} has {inches(left)} still to go. Steer it."
        if helm.seat not in seats:
            return Decision(seats[0], "steer", prompt, SPEED, actions[:1])
        return Decision(helm.seat, "steer", prompt, SPEED, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (SetOff(self.helm, {**answer, "steer": answer["action"]}, self.progress),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        helm, progress = self._helm(battle), self.progress
        legs = _legs(battle, helm, {**answer, "steer": answer["action"]}, progress)
        seen = forecast(battle, helm, helm.fastest, legs, progress)
        return drive_preview(battle, helm, helm.fastest, seen)

    def _helm(self, battle: Battle) -> Handling:
        speed = speed_of(battle, self.helm.machine)
        return dataclasses.replace(self.helm, slowest=speed, fastest=speed)


class LoseGrip(Effect[Battle], frozen=True):
    helm: Handling
    progress: Progress
    facing: float

    def apply(self, battle: Battle) -> Steps:
        helm, machine = self.helm, self.helm.machine
        if not is_machine(battle, machine):
            return ()
        thing, speed = battle.things[machine], speed_of(battle, machine)
        if top_heavy(battle, helm, thing.at, course_of(battle, machine)):
            return (RollOver(machine),)
        length = helm.drive.class_number if speed else 0
        set_skid(battle, machine, length, thing.facing)
        text = (
            f"{thing.name} skids for {inches(length)}!" if speed else f"{thing.name} slews round."
        )
        battle.log(SKID, text, helm.seat, cue=Cue("pulse", machine, text="Screeech!"))
        line = course_of(battle, machine)
        legs = (Leg(0, line, self.facing, skid=length, turns=True),)
        swing = _Upright(machine, UNSEEN, helm, legs, self.progress, moving=False)
        return swing, _Recover(helm, self.progress)


class _Recover(Effect[Battle], frozen=True):
    helm: Handling
    progress: Progress

    def apply(self, battle: Battle) -> Steps:
        left = abs(speed_of(battle, self.helm.machine)) - self.progress.spent
        return (Steer(self.helm, self.progress),) if left > 1e-6 else ()
