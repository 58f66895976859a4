"""Pieces that others see as something else: disguises, decoys, illusions, hidden pockets.

A guise is a trait with `seems`. Once `beguile` has been called, `secrecy.py` puts what a piece
seems to be in its place in every belief, question and answer, and in the log. So the piece itself
always holds the truth, and no other rule has to know. A guise cannot change an id: see `posing.py`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from wartable.engine import Event
from wartable.games.brikwars.hiding.detection import everyone
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, Feature, Piece, Unit
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING

GUISES = "guises"
"""The theme of a battle in which something may seem what it is not."""

T = TypeVar("T")


def beguile(battle: Battle) -> None:
    """Call it at the muster if you can: every player can see which themes a battle has."""
    battle.bring_in(HIDING)
    battle.bring_in(GUISES)


def is_privy(battle: Battle, owner: int, seat: int | None) -> bool:
    """Whether a seat, or with None a spectator, is in on a secret of another."""
    return seat is not None and owner != NOBODY and battle.team(owner) == battle.team(seat)


def is_open_handed(battle: Battle) -> bool:
    """Armies that are drafted or matched in price are public until they deploy."""
    return battle.rules.setup.draft or battle.rules.setup.budget.mode == "matched"


def semblance(battle: Battle, piece: str, seat: int | None) -> Piece:
    """What a seat takes a piece for. It is that very piece if the seat is not deceived."""
    it = battle.piece(piece)
    if GUISES in battle.themes and (it.marks or not isinstance(it, Feature)):
        guises = battle.profile(piece).traits[Trait.seems]
        for trait in guises if guises and not _sees_through(battle, seat, piece) else ():
            it = trait.seems(battle, piece, it, seat)
    return it


def _sees_through(battle: Battle, seat: int | None, piece: str) -> bool:
    traits = battle.traits[Trait.sees_through]
    return seat is not None and any(
        it.sees_through(battle, battle.team(seat), piece) for it in traits
    )


def dress(battle: Battle, seat: int | None) -> dict[str, tuple[Piece, Piece]]:
    """Make every piece what a seat takes it for. Returns the truth and the guise of each."""
    if GUISES not in battle.themes:
        return {}
    names = (*battle.units, *battle.things, *battle.terrain)
    pairs = {name: (battle.piece(name), semblance(battle, name, seat)) for name in names}
    masked = {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}
    for name, (truth, guise) in masked.items():
        _put(battle, name, guise)
        if isinstance(truth, Unit) and isinstance(guise, Unit) and truth.army != guise.army:
            battle.lurking = tuple(sorted({*battle.lurking, truth.army} - {NOBODY}))
    return masked


@contextmanager
def dressed(battle: Battle, seat: int) -> Iterator[None]:
    """`dress` for a moment. What is done meanwhile to a guise is done to the truth."""
    lurking, masked = battle.lurking, dress(battle, seat)
    yield
    battle.lurking = lurking
    for name, (truth, guise) in masked.items():
        if battle.has(name) and type(now := battle.piece(name)) is type(guise):
            was, changes = asdict(guise), dict[str, Any]()
            for key, value in asdict(now).items():
                if value != was[key]:
                    listed = key in ("marks", "gear")
                    changes[key] = (
                        _merged(getattr(truth, key), was[key], value) if listed else value
                    )
            _put(battle, name, replace(truth, **changes))


def retold(battle: Battle, event: Event) -> Event:
    """It calls a piece what the deceived do, and is kept from them if it names what they miss."""
    if GUISES not in battle.themes:
        return event
    text, doer = event.text, event.seat
    audience = [viewer for viewer in everyone(battle) if event.seen_by(viewer)]
    for name in (*battle.units, *battle.things, *battle.terrain):
        truth = battle.piece(name)
        for viewer in tuple(audience) if truth.name in event.text else ():
            if (guise := semblance(battle, name, viewer)) is truth:
                continue
            if any(word in event.text for word in _kit(battle, truth) - _kit(battle, guise)):
                audience.remove(viewer)
                continue
            text = text.replace(truth.name, guise.name)
            if getattr(truth, "seat", None) != getattr(guise, "seat", None):
                doer = None
    told = None if tuple(audience) == everyone(battle) else tuple(audience)
    return replace(event, text=text, seat=doer, audience=told)


def _kit(battle: Battle, piece: Piece) -> set[str]:
    gear = () if isinstance(piece, Feature) else piece.gear
    return {gear_of(battle.rules, item).name for item in gear}


def _put(battle: Battle, name: str, piece: Piece) -> None:
    if isinstance(piece, Unit):
        battle.units[name] = piece
    elif isinstance(piece, Feature):
        battle.terrain[name] = piece
        battle.reshaped()
    else:
        battle.things[name] = piece
        battle.reshaped()


def _merged(truth: tuple[T, ...], was: tuple[T, ...], now: tuple[T, ...]) -> tuple[T, ...]:
    """Items are told apart by their ids, and marks by all that they say."""

    def keys(some: tuple[T, ...]) -> set[object]:
        return {getattr(each, "id", each) for each in some}

    gone, new = keys(was) - keys(now), keys(now) - keys(was)
    kept = [each for each in truth if getattr(each, "id", each) not in gone]
    return (*kept, *[each for each in now if getattr(each, "id", each) in new])
