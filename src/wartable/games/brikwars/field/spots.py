"""A place on the table that only the rules can judge, such as one that a unit can walk to."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from random import Random
from typing import Any

from wartable.engine import Answer, IllegalAnswer, Param, Place, Refusal
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Circle, Point, Region, ahead
from wartable.tabletop.measuring import rounded
from wartable.tabletop.solids import Body

Fault = Callable[[Point], Refusal | None]
_TRIES = 12


class Judged(Place, frozen=True):
    """A Place in `region` for which `fault` finds nothing. `default` must be one."""

    fault: Fault

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        anywhere = Place(
            self.name,
            self.label,
            self.rule,
            Region(self.region.inside[-1:]),
            self.radius,
            self.default,
        )
        anywhere.check(given, clean)
        if refusal := self.fault(tuple(clean[self.name])):
            raise IllegalAnswer(refusal.rule, f"{refusal.reason} Give {self.legal()}.")

    def sample(self, rng: Random, answer: Answer) -> None:
        for _ in range(_TRIES):
            spot = self.region.sample(rng, self.radius)
            if spot and not self.fault(spot):
                break
        else:
            spot = self.default
        answer[self.name] = list(spot)

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Place(self.name, self.label, self.rule, self.region, self.radius, self.default)


def spot_within(
    battle: Battle,
    piece: str | Body,
    reach: float,
    name: str,
    label: str,
    rule: str,
    fault: Fault,
    *,
    radius: float = 0,
    likely: tuple[Point, ...] = (),
) -> Judged | None:
    """A parameter for a base of `radius` on the table; None if no place seems to be legal.

    `fault` decides. `reach`, from the piece's edge, only bounds where places are looked for, after
    the `likely` ones.
    """
    body, table = battle.body(piece), battle.table
    facing = battle.units[piece].facing if isinstance(piece, str) and piece in battle.units else 0
    for spot in map(rounded, chain(likely, _around(body.at, facing, reach))):
        if table.holds(spot, radius) and not fault(spot):
            area = Circle(body.at, reach + body.radius + radius + 0.001)
            return Judged(name, label, rule, Region((area, table)), radius, spot, fault)
    return None


def _around(centre: Point, facing: float, reach: float) -> Iterator[Point]:
    for share in (0.5, 0.95, 0.15):
        for turn in (0, 45, -45, 90, -90, 135, -135, 180):
            yield ahead(centre, facing + turn, reach * share)
