"""Taking off the table what a player does not know of, along with every mention of it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from wartable.games.brikwars.pieces import NOBODY, Feature, Piece, Thing, Unit

if TYPE_CHECKING:
    from wartable.games.brikwars.state import Battle

HIDING = "hiding"
"""The theme of a battle in which something can hide."""

FIGMENT = "figment"
"""The mark of an image. See `hiding/figments.py`."""
PHANTOM = "phantom"
"""The mark of an image that neither a touch nor a hit dispels. See `marvels/phantoms.py`."""
STRANGER = "stranger"
"""In a belief, the mark of a unit that passes for one of the believer's team."""

P = TypeVar("P", Unit, Thing, Feature)


def unknown_to(battle: "Battle", seat: int | None) -> list[str]:
    """None is a spectator."""
    return [name for name, viewers in battle.hidden.items() if seat not in viewers]


def strike_out(battle: "Battle", names: Collection[str]) -> None:
    armies = {battle.units[name].army for name in names if name in battle.units}
    battle.lurking = tuple(sorted(armies.union(battle.lurking) - {NOBODY}))
    for name in names:
        battle.units.pop(name, None)
        battle.activations.pop(name, None)
        battle.hidden.pop(name, None)
        thing = battle.things.pop(name, None)
        if battle.terrain.pop(name, None) or (thing and thing.blocks):
            battle.reshaped()
    battle.notes = tuple(
        [note for note in battle.notes if note.piece not in names and note.other not in names]
    )
    for name, piece in _pieces(battle):
        if any(mark.of in names for mark in piece.marks):
            battle.change(name, marks=tuple([it for it in piece.marks if it.of not in names]))
        if isinstance(piece, Unit) and any(post.machine in names for post in piece.posts):
            battle.change(name, posts=tuple([it for it in piece.posts if it.machine not in names]))


@contextmanager
def set_aside(battle: "Battle", names: Collection[str]) -> Iterator[None]:
    """`strike_out` for a moment. What is done meanwhile to the other pieces stands."""
    whole = battle.copy()
    strike_out(battle, names)
    notes = set(whole.notes).difference(battle.notes)
    yield
    battle.units = _merged(whole.units, battle.units, names)
    battle.things = _merged(whole.things, battle.things, names)
    battle.terrain = _merged(whole.terrain, battle.terrain, names)
    battle.activations |= {name: it for name, it in whole.activations.items() if name in names}
    battle.notes = (*[note for note in whole.notes if note in notes], *battle.notes)
    battle.hidden, battle.lurking = whole.hidden, whole.lurking
    if any(name not in whole.units for name in names):
        battle.reshaped()
    for name, piece in _pieces(whole):
        if name in names or not battle.has(name):
            continue
        if bonds := [mark for mark in piece.marks if mark.of in names]:
            battle.change(name, marks=(*battle.piece(name).marks, *bonds))
        if name in battle.units and isinstance(piece, Unit):
            posts = [post for post in piece.posts if post.machine in names]
            if posts:
                battle.change(name, posts=(*battle.units[name].posts, *posts))


def _pieces(battle: "Battle") -> list[tuple[str, Piece]]:
    return [*battle.units.items(), *battle.things.items(), *battle.terrain.items()]


def _merged(before: dict[str, P], now: dict[str, P], names: Collection[str]) -> dict[str, P]:
    """In their old order, which is the order of upkeep."""
    return {name: it for name, it in before.items() if name in names or name in now} | now
