"""What an effect moves when it moves a piece, and what holds the piece back."""

from collections.abc import Iterable

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.crew.aboard import BUILT_IN, company, prime_mover, release
from wartable.games.brikwars.driving.speed import course_of, set_speed, speed_of
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.loads import bearers, let_go, load_of
from wartable.games.brikwars.physics.motion import Motion, motion_of
from wartable.games.brikwars.physics.shoving import immovable
from wartable.games.brikwars.pieces import ABOARD, TOWED, TOWING, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, direction


def is_movable(battle: Battle, piece: str) -> bool:
    """It is no part of the landscape. `fixed` has the last word."""
    thing = battle.things.get(piece)
    return thing.tangible if thing else piece in battle.units


def is_borne(battle: Battle, piece: str) -> bool:
    """An Area moves it only along with whatever carries it."""
    return bool(battle.carrier(piece) or bearers(battle, piece))


def foremost_first(battle: Battle, pieces: Iterable[str], heading: float) -> list[str]:
    """In this order, pieces that all go one way do not meet each other."""
    dx, dy = direction(heading)
    return sorted(pieces, key=lambda it: -dx * battle.place(it)[0] - dy * battle.place(it)[1])


def fixed(battle: Battle, piece: str, mover: str, rule: str) -> Refusal | None:
    """Why the effect of a unit cannot move a piece. What is immovable may still move itself."""
    if piece == mover:
        return None
    it, label = battle.piece(piece), battle.label(piece)
    if refusal := immovable(battle, piece):
        return refusal
    if battle.profile(piece).nailed or ((seat := mark_of(it, ABOARD)) and seat.turns == BUILT_IN):
        return Refusal(rule, f"{label} is fixed in place.")
    if mark_of(it, TOWED) or mark_of(it, TOWING):
        return Refusal(rule, f"{label} is hitched to another vehicle.")
    return None


def mass_moved(battle: Battle, piece: str) -> int:
    """With all that is aboard it or in its arms, and at least one Blok."""
    profiles = [battle.profile(each) for each in (piece, *company(battle, piece))]
    loads = [load.mass for load in map(load_of, profiles) if load]
    return max(1, sum([each.mass for each in profiles]) + sum(loads))


def momentum(battle: Battle, piece: str) -> Motion:
    """Its own, or that of whatever it is aboard."""
    return motion_of(battle, prime_mover(battle, piece))


def accelerate(battle: Battle, vehicle: str, heading: float, inches: float) -> None:
    """A vehicle takes as speed what lies along its course."""
    speed, along = (
        speed_of(battle, vehicle),
        ahead((0, 0), heading - course_of(battle, vehicle), inches)[0],
    )
    set_speed(battle, vehicle, speed + along * (-1 if speed < 0 else 1))


def carry(battle: Battle, piece: str, at: Point, z: float) -> Steps:
    """Out of any seat or arms, to a place. Whatever stood on it is left to fall."""
    stranded = riders(battle, piece)
    release(battle, piece)
    if bearers(battle, piece):
        let_go(battle, piece)
    return (*battle.relocate(piece, at, z), *map(Settle, stranded))
