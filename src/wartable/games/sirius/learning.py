"""Sirius as numbers, for the learning environments."""

from array import array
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
_NO_LANE = array("f", [0] * sum([field.width for field in _LANE]))


class SiriusEncoder(Numbered):
    die = DIE
    topics = ("maneuver", "lock", "reaction", "fire", "repair")
    longest_list = DIE
    needs_clipping = False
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
        """Put together from cached parts, since converting numbers costs as much as a move."""
        own, enemy, moving = duel.ships[seat], duel.ships[1 - seat], duel.mover == seat
        spare = duel.rules.end.draw - duel.quiet
        values = _game(moving, duel.shot, duel.quiet, spare, duel.location_of(seat))
        values = values + _ship(own.power, own.heading) + _ship(enemy.power, enemy.heading)
        lanes = duel.lanes()
        for name, lane in lanes.items():
            mine, theirs = lane if moving else lane[::-1]
            values += _lane(name in duel.locks, own.power[mine], enemy.power[theirs], mine)
        if len(lanes) == 1:
            values += _NO_LANE
        return values


@cache
def _game(moving: bool, shot: bool, quiet: int, spare: int, location: int) -> "array[float]":
    return array("f", (moving, shot, quiet, spare, *one_hot(LOCATIONS[location], LOCATIONS)))


@cache
def _ship(power: Power, heading: int) -> "array[float]":
    compass = [power[(way - heading) % 4] for way in range(4)]
    return array("f", (*power, *compass, *one_hot(HEADINGS[heading], HEADINGS)))


@cache
def _lane(locked: bool, own: int, theirs: int, side: int) -> "array[float]":
    return array("f", (1, locked, own, theirs, *one_hot(SIDES[side], SIDES)))
