"""A position's best line: one turn of perfect play, in the words of the game's own log."""

from wartable.engine import Ask, Effect, Event, Roll, Steps
from wartable.games.sirius.geometry import LOCATIONS, SIDES
from wartable.games.sirius.heuristic import favorite
from wartable.games.sirius.notation import Position
from wartable.games.sirius.solver.chances import equal_best
from wartable.games.sirius.solver.search import Ahead, Search, rolls
from wartable.games.sirius.solver.table import Solution
from wartable.games.sirius.state import Duel
from wartable.games.sirius.tables import Rules
from wartable.games.sirius.turn import Sirius
from wartable.titles.minds import Play, Solved

_NAMES = ("Emerald", "Ruby")


def best_line(table: Solution, rules: Rules, position: Position) -> Solved:
    """Each roll takes its likeliest result."""
    duel = Sirius.at(position, _NAMES)
    duel.rules = rules
    search, layout, steps, line = Search(table, 0), _layout(duel), tuple(duel.turn()), []
    while steps and duel.winners is None:
        events: list[Event] = []
        after = duel.copy()
        after.listener = events.append
        steps = (*_taken(search, duel, steps, after), *steps[1:])
        duel, duel.listener = after, None
        if events:
            line.append(Play(" ".join(each.text for each in events), search.value(duel, steps)))
    if duel.winners is None:
        line.append(Play(f"{_NAMES[1]} moves from {Position.of(duel)}.", search.value(duel, ())))
    return Solved(str(position), table.value(position), layout, tuple(line))


def _taken(search: Search, duel: Duel, steps: Ahead, after: Duel) -> Steps:
    """Take the next step in `after`, which is a copy of `duel`."""
    step = steps[0]
    if isinstance(step, Effect):
        return step.apply(after)
    if isinstance(step, Roll):
        faces, _ = max(rolls(duel, step), key=lambda roll: roll[1])
        return step.rolled(after, faces)
    assert isinstance(step, Ask)
    if (decision := step.question(duel)) is None:
        return ()
    sign = -1 if decision.seat else 1
    chances = [(each, sign * search.answered(duel, steps, each)) for each in decision.answers()]
    return step.answered(after, favorite(duel, decision.topic, equal_best(chances)))


def _layout(duel: Duel) -> str:
    ships = (
        f"{ship.name}: " + ", ".join(map("{} {}".format, SIDES, ship.power)) + "."
        for ship in duel.ships.values()
    )
    where = f"{_NAMES[0]}, to move, is {LOCATIONS[duel.location]} of {_NAMES[1]}."
    return "\n".join([f"{where} Both bows point north.", *ships])
