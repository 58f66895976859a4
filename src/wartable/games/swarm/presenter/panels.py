"""The battle in words, with a map for a fixed-width font."""

from wartable.engine.names import counted, victory
from wartable.games.swarm.presenter.pieces import condition
from wartable.games.swarm.state import ON_TABLE, Battle
from wartable.games.swarm.tables import SHIP_TYPES, SceneryKind
from wartable.games.swarm.victory import score
from wartable.games.swarm.wording import SIDES, figures_line, inches, kind_name, whose_figures
from wartable.scene import Panel
from wartable.scene.text_map import coordinates, heading_arrow, heading_name, text_map

_FILLS: dict[SceneryKind, str] = {"asteroid-field": "░", "objective-base": "▒", "neutral-ship": "▓"}
_OFF_TABLE = {"reserve": "to be deployed", "destroyed": "destroyed", "absent": "out of the game"}


def status(battle: Battle) -> str:
    if battle.winners is not None:
        return victory([battle.names[battle.winners[0]]]) if battle.winners else "Drawn"
    if battle.round:
        return f"Round {battle.round} of {battle.rules.end.round_limit}"
    return "Deployment" if battle.phase == "deployment" else "Scenery"


def score_line(battle: Battle) -> str:
    south, north = battle.names
    return f"{south} {score(battle, 0).total} – {score(battle, 1).total} {north}"


def panels(battle: Battle) -> tuple[Panel, ...]:
    rules = battle.rules
    fielded = {ship.type for ship in battle.ships.values()}
    cards = (
        (kind.capitalize(), figures_line(rules, kind)) for kind in SHIP_TYPES if kind in fielded
    )
    return (
        _table(battle),
        *(_fleet(battle, seat) for seat in (0, 1)),
        Panel("Ships", (*cards, ("Source", whose_figures(rules)))),
    )


def _table(battle: Battle) -> Panel:
    rows, size = [("Score", score_line(battle))], battle.rules.table.size
    for piece, each in battle.scenery.items():
        where = f"at {coordinates(each.shape.centre)}, {inches(2 * each.shape.radius)} across"
        holder = "" if each.holder is None else f", held by {battle.names[each.holder]}"
        rows.append((piece, f"{kind_name(each.kind)} {where}{holder}"))
    areas = ((each.shape, _FILLS[each.kind]) for each in battle.scenery.values())
    marks = (
        *(
            (ship.at, piece + heading_arrow(ship.heading))
            for piece, ship in battle.on_table().items()
        ),
        *((each.shape.centre, piece) for piece, each in battle.scenery.items()),
    )
    return Panel("Table", tuple(rows), text_map(size, size, areas, marks))


def _fleet(battle: Battle, seat: int) -> Panel:
    rows = []
    for piece, ship in battle.ships.items():
        if ship.seat == seat and ship.status in ON_TABLE:
            where = f"{coordinates(ship.at)} {heading_name(ship.heading)}"
            rows.append((ship.label, f"{where}, {condition(battle, piece)}"))
        elif ship.seat == seat:
            rows.append((ship.label, _OFF_TABLE[ship.status]))
    points = counted(score(battle, seat).total, "point")
    return Panel(f"{battle.names[seat]} ({SIDES[seat]}, {points})", tuple(rows), seat=seat)
