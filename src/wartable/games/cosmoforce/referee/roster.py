"""A ship's roster as a card. Each correction is one of the game's agreed rulings."""

from collections.abc import Iterator
from typing import Any

from wartable.companion import Card, Track
from wartable.engine import Steps
from wartable.games.cosmoforce.presenter.panels import kind, tagged
from wartable.games.cosmoforce.rulings import HIGHEST, apply_ruling
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle, ship_id


def card(battle: Battle, seat: int) -> Card:
    ship = battle.ships[seat]
    figures = ("Class", kind(battle, ship)), ("Mass", str(ship.mass)), ("Thrust", str(ship.thrust))
    done = battle.active is not None and seat not in battle.waiting
    acting = seat == battle.active
    return Card(
        ship_id(seat),
        seat,
        tagged(battle, ship),
        tuple(_tracks(battle, seat)),
        figures,
        () if ship.eliminated else tuple(_notes(ship)),
        "out" if ship.eliminated else "active" if acting else "done" if done else "ready",
        f"cosmoforce-{ship.ship_class}",
    )


def correct(battle: Battle, seat: int, track: str, value: int) -> Steps:
    ship = battle.ships[seat]

    def rule(action: str, **details: Any) -> Steps:
        return apply_ruling(battle, {"action": action, "ship": seat, **details})

    match track:
        case "actions":
            battle.actions_left = value
            return ()
        case "eliminated" if value == ship.eliminated:
            return ()
        case "eliminated":
            soundest = ship.marks.index(min(ship.marks))
            return rule("remove") if value else rule("return", system=soundest)
        case "heat" | "speed":
            return rule(track, **{track: value})
        case "ready":
            room = ship.complement(battle.rules) - value
            return rule("crew", ready=value, hurt=min(ship.hurt, room))
        case "hurt":
            room = ship.complement(battle.rules) - value
            return rule("crew", ready=min(ship.ready, room), hurt=value)
    slot = int(track.removeprefix("slot-"))
    return rule("marks", system=slot, marks=ship.boxes[slot] - value)


def _tracks(battle: Battle, seat: int) -> Iterator[Track]:
    ship, rules = battle.ships[seat], battle.rules
    if not ship.eliminated:
        if seat == battle.active:
            yield Track("actions", "Actions", battle.actions_left, rules.turn.actions)
        fastest = max(HIGHEST, ship.speed)
        yield Track("speed", "Speed", ship.speed, fastest, rules.speed.floor, "count")
        yield Track("heat", "Heat", ship.heat, max(HIGHEST, ship.heat), look="count")
        crew = max(ship.complement(rules), ship.crew)
        yield Track("ready", "Ready crew", ship.ready, crew, look="count")
        yield Track("hurt", "Hurt crew", ship.hurt, crew, look="count")
        for slot, (boxes, marks) in enumerate(zip(ship.boxes, ship.marks, strict=True)):
            yield Track(f"slot-{slot}", ship.label(slot), boxes - marks, boxes)
    if seat not in battle.conceded:
        yield Track.flag("eliminated", "Eliminated", ship.eliminated)


def _notes(ship: Ship) -> Iterator[str]:
    if ship.sitting:
        yield "Sitting target"
    if ship.damage_owed:
        yield f"{ship.damage_owed} damage to apply"
    if ship.harm_owed:
        yield f"{ship.harm_owed} harm to suffer"
    for slot in ship.repairable():
        crew = ship.repairing.count(slot)
        yield f"{ship.label(slot)} damaged" + f", {crew} repairing" * bool(crew)
