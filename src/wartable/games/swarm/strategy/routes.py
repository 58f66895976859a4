"""The ways in which a ship might move in its turn, and the actions that each allows."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.swarm.attack import targets
from wartable.games.swarm.movement import primary_course, secondary_course
from wartable.games.swarm.plans import chosen_turn
from wartable.games.swarm.special import claimable
from wartable.games.swarm.state import Battle
from wartable.games.swarm.tables import turns
from wartable.tabletop import Point, ahead
from wartable.tabletop.measuring import PLACES
from wartable.tabletop.sweeps import first_within

_ADVANCES = (1, 0.75, 0.5, 0.25)
_SHUNTS = range(45, 360, 45)
_MOST_TARGETS_MET = 2


class Deed(NamedTuple):
    """A ship's action, and the ship or base that it is aimed at."""

    action: str
    aim: str = ""

    @property
    def answer(self) -> Answer:
        key = {"attack": "target", "claim": "base"}.get(self.action)
        return {"action": self.action} | ({key: self.aim} if key else {})


PASS, BRACE = Deed("pass"), Deed("brace")


class Route(NamedTuple):
    """All of a ship's turn but the choice of its action."""

    answer: Answer
    deeds: tuple[Deed, ...]
    end: Point
    heading: float
    collisions_before: int
    collisions_after: int
    """Before and after the action."""


class Turn(NamedTuple):
    worth: float
    """The mover's expected score."""
    route: Route
    deed: Deed


def routes(battle: Battle, piece: str) -> list[Route]:
    """A spread of the ship's whole turns. Of those that come to the same, the first is kept."""
    found: dict[object, Route] = {}
    for order in _primary_moves(battle, piece):
        for route in turning(battle, order, sorted(turns(battle.rules), key=abs)):
            found.setdefault(route[1:], route)
    return list(found.values())


def route_of(battle: Battle, answer: Answer) -> Route:
    """The route of any legal answer to a question of a ship's turn."""
    (route,) = turning(battle, answer, [chosen_turn(battle, answer)])
    return route._replace(answer=answer)


def turning(battle: Battle, order: Answer, angles: Iterable[int]) -> Iterator[Route]:
    """The order with each of these turns. One that names no ship is the active ship's."""
    piece, trial, before = order.get("ship", battle.active), battle, 0
    if order.get("distance"):
        course, trial = primary_course(battle, order), battle.copy()
        trial.ships[piece] = replace(trial.ships[piece], at=course.end)
        before = len(course.collisions)
    deeds = (
        *(Deed("attack", each) for each in targets(trial, trial, piece)),
        *(Deed("claim", each) for each in claimable(trial, trial, piece)),
        BRACE if battle.profile(piece).may_brace else PASS,
    )
    for turn in angles:
        onward, heading = secondary_course(trial, piece, turn), trial.ships[piece].heading + turn
        after = len(onward.collisions)
        yield Route({**order, "turn": turn}, deeds, onward.end, heading, before, after)


def _primary_moves(battle: Battle, piece: str) -> Iterator[Answer]:
    figures, heading = battle.profile(piece), battle.ships[piece].heading
    yield {"action": "hold", "ship": piece}
    if figures.primary:
        for share in (*_ADVANCES, *_just_in_range(battle, piece)):
            distance = min(figures.primary, round(figures.primary * share, PLACES))
            yield {"action": "advance", "ship": piece, "distance": distance}
    if figures.shunt:
        for aside in _SHUNTS:
            slide = {"direction": round((heading + aside) % 360, PLACES), "distance": figures.shunt}
            yield {"action": "shunt", "ship": piece, **slide}


def _just_in_range(battle: Battle, piece: str) -> list[float]:
    """The shares of a full advance at which the first few enemies come into range."""
    ship, figures = battle.ships[piece], battle.profile(piece)
    end, reach = ahead(ship.at, ship.heading, figures.primary), figures.reach + ship.radius - 0.02
    shares = (
        first_within(ship.at, end, other.at, reach + other.radius)
        for other in battle.on_table().values()
        if other.seat != ship.seat
    )
    return sorted(share for share in shares if share)[:_MOST_TARGETS_MET]
