"""The actions of the topic `deploy` for machines and buildings.

- `park`: one `machine` or building stands with a `facing` `at` a place. A machine has a starting
  `speed`, and a flyer first has a `height`, `ground` or `air`;
- `board`: one `unit` starts in a `machine`.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from wartable.engine import (
    Action,
    Answer,
    Choice,
    Heading,
    IllegalAnswer,
    Menu,
    Number,
    Option,
    Param,
    Place,
    Refusal,
)
from wartable.games.brikwars.army import parking
from wartable.games.brikwars.army.crowds import crowd_for, everyone, reach_of
from wartable.games.brikwars.army.lodging import hardware, on_foot
from wartable.games.brikwars.army.zones import RULE
from wartable.games.brikwars.crew.aboard import embark, free_places
from wartable.games.brikwars.driving.speed import SPEED, speed_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Region

ACTIONS = ("park", "board")
_TRIES = 8


class _Stance(Place, frozen=True):
    """A Place that is judged together with the facing before it. `default` is legal at `facing`."""

    facing: float
    fault: Callable[[Point, float], Refusal | None]

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check(given, clean)
        if refusal := self.fault(tuple(clean[self.name]), clean["facing"]):
            raise IllegalAnswer(refusal.rule, f"{refusal.reason} Give another place or facing.")

    def sample(self, rng: Random, answer: Answer) -> None:
        for _ in range(_TRIES):
            spot = self.region.sample(rng, self.radius)
            if spot and not self.fault(spot, answer["facing"]):
                break
        else:
            spot, answer["facing"] = self.default, self.facing
        answer[self.name] = list(spot)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        places = super().extend(answer)
        return (it for it in places if not self.fault(tuple(it[self.name]), it["facing"]))

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Place(self.name, self.label, self.rule, self.region, self.radius, self.default)


def actions(battle: Battle, seat: int, region: Region) -> Iterator[Action]:
    machines = hardware(battle, seat)
    if not machines:
        return
    unfold = partial(_parking, battle, machines, region)
    which = Menu("machine", "Which", RULE, values=machines, unfold=unfold)
    yield Action("park", "Move a machine or a building", RULE, (which,))
    if riders := tuple(_riders(battle, seat, machines)):
        yield Action("board", "Put a unit aboard", RULE, (Choice("unit", "Unit", RULE, riders),))


def carry_out(battle: Battle, answer: Answer) -> None:
    name = answer["machine"]
    if answer["action"] == "board":
        embark(battle, answer["unit"], name)
        return
    parking.park(battle, name, tuple(answer["at"]), answer["facing"])
    if battle.things[name].design:
        parking.start_up(battle, name, answer["speed"], flying=answer.get("height") == "air")


def _parking(battle: Battle, machines: list[str], region: Region, name: str) -> Option | None:
    if name not in machines:
        return None
    thing = battle.things[name]
    crowd = crowd_for(battle, thing.seat, everyone(battle))

    def fault(at: Point, facing: float) -> Refusal | None:
        moved = (at, facing) != (thing.at, thing.facing)
        return parking.parking_fault(battle, name, at, facing, crowd) if moved else None

    where = _Stance("at", "Place", RULE, region, 0, thing.at, thing.facing, fault)
    facing = Heading("facing", "Facing", RULE, thing.facing)
    return Option(name, thing.name, (facing, where, *_pace(battle, name)))


def _pace(battle: Battle, name: str) -> tuple[Param, ...]:
    drive = battle.profile(name).drive
    if drive is None:
        return ()

    def speed(least: int, most: int) -> tuple[Number]:
        usual = min(max(int(speed_of(battle, name)), least), most)
        return (Number("speed", "Starting speed", SPEED, least, most, usual),)

    moves = drive.propelled and not parking.is_stranded(battle, name)
    top = math.floor(drive.top_speed) if moves else 0
    if not parking.can_start_flying(battle, name):
        return speed(0, 0 if drive.medium in ("flyer", "hover") else top)
    ground = Option("ground", "On the ground", speed(0, 0))
    air = Option("air", "In the air", speed(parking.least_airspeed(battle, name), top))
    heights = (air, ground) if battle.things[name].aloft else (ground, air)
    return (Choice("height", "Starts", RULE, heights),)


def _riders(battle: Battle, seat: int, machines: list[str]) -> Iterator[Option]:
    """A unit's weapons must not reach the enemy from its machine."""
    roomy = [name for name in machines if battle.things[name].design and free_places(battle, name)]
    crowd = crowd_for(battle, seat, everyone(battle)) if roomy else None
    for unit in on_foot(battle, seat) if crowd else ():
        assert crowd
        reach = reach_of(battle, unit)
        safe = [name for name in roomy if not crowd.range_fault(unit, reach, battle.body(name))]
        if options := tuple([Option(name, battle.label(name)) for name in safe]):
            yield Option(unit, battle.label(unit), (Choice("machine", "Aboard", RULE, options),))
