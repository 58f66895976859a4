"""What `greedy` does about vehicles, robots and buildings. Nothing here runs without them."""

from collections.abc import Iterator, Sequence

from wartable.engine import Answer
from wartable.games.brikwars.heuristic.machines import guns, helm, riding, storming
from wartable.games.brikwars.heuristic.machines.theatre import Theatre


def plans(theatre: Theatre, crew: Sequence[str]) -> Iterator[Answer]:
    """All that comes before the infantry's moves: get in, drive, get out, and open fire."""
    if theatre.battle.phase != "combat":
        for stage in (riding.embarking, helm.driving, riding.alighting):
            for unit in crew:
                yield from stage(theatre, unit)
    for unit in crew:
        yield from storming.capture(theatre, unit)
    yield from guns.barrage(theatre, crew)
