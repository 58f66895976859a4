"""Pieces that wait off the table, whose traits are told of nothing that happens on it."""

from typing import TypeVar

from msgspec.structs import replace

from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.missions.records import Party
from wartable.games.brikwars.pieces import Thing, Unit

G = TypeVar("G", Contract, Party)
P = TypeVar("P", Unit, Thing)


def unbound(group: G, gone: str) -> G:
    """Without the marks that name a piece which has left the table, unless it is one of them."""
    if any(name == gone for name, _ in (*group.units, *group.things)):
        return group
    return replace(group, units=_freed(group.units, gone), things=_freed(group.things, gone))


def _freed(pieces: tuple[tuple[str, P], ...], gone: str) -> tuple[tuple[str, P], ...]:
    return tuple(
        (name, replace(it, marks=tuple([mark for mark in it.marks if mark.of != gone])))
        for name, it in pieces
    )
