"""The fleets and the objective bases as cards, and their correction by hand."""

from typing import Literal

from msgspec.structs import replace

from wartable.companion import Card, Track
from wartable.games.swarm.state import Battle, Status
from wartable.games.swarm.victory import check_fleet, score
from wartable.games.swarm.wording import figures


def cards(battle: Battle) -> list[Card]:
    holders = ("nobody", *battle.names)
    bases = (
        Card(
            piece,
            None,
            battle.label(piece).title(),
            (Track.state("holder", "Held by", 0 if it.holder is None else it.holder + 1, holders),),
            sprite=f"swarm-{it.kind}",
        )
        for piece, it in battle.scenery.items()
        if it.kind == "objective-base"
    )
    return [*(_ship(battle, piece) for piece in battle.ships), *bases, _score(battle)]


def correct(battle: Battle, piece: str, track: str, value: int) -> None:
    if track == "round":
        battle.round = value
    elif track == "holder":
        battle.scenery[piece] = replace(battle.scenery[piece], holder=value - 1 if value else None)
    elif track == "braced":
        battle.ships[piece] = replace(battle.ships[piece], braced=bool(value))
    else:
        ship = battle.ships[piece]
        hull = value if track == "hull" else ship.hull
        marked = value if track == "activated" else ship.status == "activated"
        status: Status = "destroyed" if not hull else "activated" if marked else "ready"
        battle.ships[piece] = replace(ship, hull=hull, status=status)
        check_fleet(battle, ship.seat)


def _ship(battle: Battle, piece: str) -> Card:
    ship = battle.ships[piece]
    tracks = (
        Track("hull", "Hull", ship.hull, battle.profile(piece).hull),
        Track.flag("activated", "Activated", ship.status == "activated"),
        Track.flag("braced", "Braced", ship.braced),
    )
    shown = tuple(each for each in figures(battle.rules, ship.type) if each[0] != "Hull")
    state, sprite = _state(battle, piece), f"swarm-{ship.type}"
    return Card(piece, ship.seat, ship.label, tracks, shown, state=state, sprite=sprite)


def _state(battle: Battle, piece: str) -> Literal["ready", "active", "done", "out"]:
    status = battle.ships[piece].status
    if status == "ready":
        return "active" if piece == battle.active else "ready"
    return "done" if status == "activated" else "out"


def _score(battle: Battle) -> Card:
    points = tuple((name, str(score(battle, seat).total)) for seat, name in enumerate(battle.names))
    rounds = Track("round", "Round", battle.round, battle.rules.end.round_limit, 1, "count")
    return Card("score", None, "Score", (rounds,) if battle.round else (), points)
