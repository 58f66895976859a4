"""Play never lets vehicles carry or tow each other in a circle, but a damaged record might."""

from graphlib import CycleError, TopologicalSorter

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.games.brikwars.crew.aboard import FERRYING, LADEN
from wartable.games.brikwars.pieces import ABOARD, TOWED, TOWING, Thing, Unit
from wartable.games.brikwars.state import Battle


def refuse_circles(battle: Battle) -> None:
    haulers = TopologicalSorter[str]()
    pieces: dict[str, Unit | Thing] = {**battle.units, **battle.things}
    for name, piece in pieces.items():
        for mark in piece.marks:
            if mark.trait in (ABOARD, TOWED):
                haulers.add(name, mark.of)
            elif mark.trait in (LADEN, FERRYING, TOWING):
                haulers.add(mark.of, name)
    try:
        haulers.prepare()
    except CycleError as error:
        name = quote(error.args[1][0])
        raise BadInput(f"The record is damaged: {name} is carried or towed in a circle.") from None
