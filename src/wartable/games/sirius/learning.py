"""Sirius as numbers, for the learning environments."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from wartable.encoding import Block, Field, Numbered, flags, one_hot
from wartable.games.sirius.geometry import HEADINGS, LOCATIONS, SIDES
from wartable.games.sirius.state import Duel, Power
from wartable.games.sirius.tables import DIE, Rules

_LANES = "ab"
_TURNS = (90, 180, 270)
_MOST_WEAPONS = 6
"""The largest volley that house rules can allow."""

_GAME = (
    Field("moving", "It is the seat's own turn"),
    Field("shot", "Somebody has shot this turn"),
    Field("quiet", "Turns in a row without a shot", 9),
    Field("spare", "Further such turns that would draw the game", 9),
    flags("location", "Where the seat's ship is, seen from the other", LOCATIONS),
)
_SHIP = (
    Field("power", "Of its bow, starboard, stern and port", DIE, 4),
    Field("compass", "The same, of the sides that face north, east, south and west", DIE, 4),
    flags("heading", "Where its bow points", HEADINGS),
)
_LANE = (
    Field("present", "The lane exists"),
    Field("locked", "It is locked, and has yet to fire"),
    Field("power", "Of the seat's side in it, and of the enemy's", DIE, 2),
    flags("side", "The seat's side in it", SIDES),
)
_NO_LANE = (0,) * 8
_AT = [one_hot(location, LOCATIONS) for location in LOCATIONS]
_SIDE = [one_hot(side, SIDES) for side in SIDES]


class SiriusEncoder(Numbered):
    die = DIE
    topics = ("maneuver", "lock", "reaction", "fire", "repair")
    longest_list = DIE
    reuses_decisions = True
    board_blocks = (
        Block("game", "Where the turn stands", _GAME),
        Block("ships", "The seat's ship, then the enemy's", _SHIP, 2),
        Block("lanes", "Lanes a and b", _LANE, 2),
    )

    def vocabulary(self, rules: Rules) -> Iterator[str]:
        yield "stay"
        yield from (f"rotate turn={turn}" for turn in _TURNS)
        yield from (f"position to={to}" for to in LOCATIONS)
        yield from (f"both to={to} turn={turn}" for to, turn in product(LOCATIONS, _TURNS))
        yield from ("lock lane=a", "lock lane=b", "lock-both")
        yield from ("nothing", "rotate-90 direction=clockwise", "rotate-90 direction=anticlockwise")
        yield from ("rotate-180", "sentry lane=a", "sentry lane=b", "sentry-both")
        volleys = product(_LANES, range(1, _MOST_WEAPONS + 1))
        yield from (f"fire lane={lane} weapons={weapons}" for lane, weapons in volleys)
        yield from ("hold", "repair")
        yield from (f"{key}={side}" for key, side in product(("pay", "sides"), SIDES))

    def board(self, duel: Duel, seat: int) -> Sequence[float]:
        own, enemy, moving = duel.ships[seat], duel.ships[1 - seat], duel.mover == seat
        values = [
            moving,
            duel.shot,
            duel.quiet,
            duel.rules.end.draw - duel.quiet,
            *_AT[duel.location_of(seat)],
            *_ship(own.power, own.heading),
            *_ship(enemy.power, enemy.heading),
        ]
        lanes = duel.lanes()
        for name, lane in lanes.items():
            mine, theirs = lane if moving else lane[::-1]
            values += (1, name in duel.locks, own.power[mine], enemy.power[theirs], *_SIDE[mine])
        if len(lanes) == 1:
            values += _NO_LANE
        return values


@cache
def _ship(power: Power, heading: int) -> tuple[int, ...]:
    compass = [power[(way - heading) % 4] for way in range(4)]
    return (*power, *compass, *one_hot(heading, range(4)))
