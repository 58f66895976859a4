"""The parameters of a move: a speed, and a way to steer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Choice,
    Distance,
    IllegalAnswer,
    Option,
    Param,
    Place,
    Records,
    Refusal,
)
from wartable.games.brikwars.driving import steering
from wartable.games.brikwars.driving.course import Progress, Turn
from wartable.games.brikwars.driving.handling import INERTIA, Handling, unbidden_speed
from wartable.games.brikwars.driving.piloting import HARSH_TURN
from wartable.games.brikwars.driving.speed import SPEED, course_of
from wartable.games.brikwars.driving.steering import declared_speed, legs_of, make_for, rows_of
from wartable.games.brikwars.driving.turning import Plotter
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Region, ahead
from wartable.tabletop.measuring import PLACES, rounded

Helm = Callable[[Mapping[str, Any]], Handling]
"""What the machine may do, given the answer so far."""

_LONGEST = 1000
_HOW = (
    Option("easy", "Ordinary turn"),
    Option("harsh", "Harsh Turn", hint="Twice as tight, for a Piloting Roll."),
    Option("skid", "Controlled skid", hint="It swings round, and keeps its course."),
)


class Speed(Distance, frozen=True):
    """Its limits follow from the choices before it. It may be left out."""

    battle: Battle
    helm: Helm

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        if (value := given.get(self.name)) is None:
            return
        helm, plain = self.helm(clean), self.spelled(clean)
        try:
            plain.check(given, clean)
        except IllegalAnswer:
            if not isinstance(value, int | float) or isinstance(value, bool):
                raise
            span = f"from {helm.slowest:.4g} to {helm.fastest:.4g} inches"
            message = f"Its speed is {helm.speed:.4g}, and may become {span}."
            raise IllegalAnswer(helm.rule, message) from None

    def sample(self, rng: Random, answer: Answer) -> None:
        self.spelled(answer).sample(rng, answer)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return self.spelled(answer).extend(answer)

    def settle(self, answer: Answer) -> bool:
        return self.low == self.high

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        helm = self.helm(draft)
        low, high = round(helm.slowest, PLACES) + 0.0, round(helm.fastest, PLACES) + 0.0
        usual = round(unbidden_speed(self.battle, helm), PLACES) + 0.0
        return Distance(self.name, self.label, helm.rule, low, high, usual)


class _Amount(Distance, frozen=True):
    """It may be left out."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check({self.name: given.get(self.name, self.default)}, clean)

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Distance(self.name, self.label, self.rule, self.low, self.high, self.default)


class Path(Records, frozen=True):
    """Turns that the machine can make. After the last it runs straight on."""

    battle: Battle
    helm: Helm
    progress: Progress

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check(given, clean)
        if refusal := self._fault(clean):
            raise IllegalAnswer(*refusal)

    def sample(self, rng: Random, answer: Answer) -> None:
        helm, table = self.helm(answer), self.battle.table
        plotter = Plotter(
            self.battle, helm, declared_speed(self.battle, helm, answer), self.progress
        )
        goal = rng.random() * table.right, rng.random() * table.bottom
        turns = make_for(plotter, goal, harsh=rng.random() < 0.5)[: self.most - 1]
        flourish = Turn(0, rng.choice((-plotter.step, plotter.step)), "skid")
        tries = ([*turns, flourish], turns, []) if rng.random() < 0.5 else (turns, [])
        paths = ({**answer, self.name: rows_of(each)} for each in tries)
        answer.update(next(each for each in paths if not self._fault(each)))

    def extend(self, answer: Answer) -> Iterator[Answer]:
        step = self.battle.rules.drive.turn_distance.step
        for turns in ([], [Turn(0, step)], [Turn(0, -step)]):
            if not self._fault(each := {**answer, self.name: rows_of(turns)}):
                yield each

    def settle(self, answer: Answer) -> bool:
        return False

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        params = tuple([each.spelled({}) for each in self.params])
        return Records(self.name, self.label, self.rule, params, self.least, self.most)

    def _fault(self, answer: Answer) -> Refusal | None:
        helm = self.helm(answer)
        speed = declared_speed(self.battle, helm, answer)
        legs = legs_of(self.battle, helm, speed, answer, self.progress)
        return legs if isinstance(legs, Refusal) else None


def speed_param(battle: Battle, helm: Helm) -> Speed:
    blank = Speed("speed", "Speed (negative to reverse)", SPEED, 0, 0, 0, battle, helm)
    plain = blank.spelled({})
    assert isinstance(plain, Distance)
    return replace(blank, low=plain.low, high=plain.high, default=plain.default)


def steering_options(
    battle: Battle, helm: Helm, progress: Progress, choices: Sequence[Param] = ()
) -> tuple[Option, ...]:
    """`choices` come before it in the order. A Flyer steers as it taxis, but not in its run."""
    now, table = helm({}), battle.table
    onward = ahead(battle.place(now.machine), course_of(battle, now.machine), now.fastest)
    to = Place("to", "Toward", INERTIA, Region((table,)), 0, rounded(table.clamp(onward)))
    row = (
        _Amount("run", "First run straight", SPEED, 0, _LONGEST, 0),
        _Amount("turn", "Then turn, in degrees to the right", INERTIA, -360, 360, 0),
        Choice("how", "How", HARSH_TURN, _HOW, "easy"),
    )
    path = Path("path", "Turns", INERTIA, row, 0, steering.MOST_TURNS, battle, helm, progress)
    options = (
        Option(steering.STRAIGHT, "Straight on"),
        Option(steering.TOWARD, "Toward a point", (to,), "It takes no risk that it can avoid."),
        Option(steering.HARSHLY, "Hard toward a point", (to,), "It makes Harsh Turns."),
        Option(steering.PATH, "Turn by turn", (path,)),
    )
    ways = set(steering.ways_to_steer(battle, now))
    for choice in choices if not now.steers else ():
        for option in choice.options if isinstance(choice, Choice) else ():
            ways.update(steering.ways_to_steer(battle, helm({choice.name: option.value})))
    return tuple([each for each in options if each.value in ways])
