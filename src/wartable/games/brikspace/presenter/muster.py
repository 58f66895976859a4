"""Deploying a fleet and setting it going."""

from math import dist

from msgspec.structs import replace

from wartable.engine import Answer, Deployment
from wartable.games.brikspace.deployment import undeployed
from wartable.games.brikspace.presenter.pieces import ghost, turning_grip
from wartable.games.brikspace.presenter.sketch import FACING, TABLE, Asked, Sketch, proposal
from wartable.games.brikspace.presenter.wording import described
from wartable.games.brikspace.state import Battle
from wartable.scene import Hotspot, Pointer, table
from wartable.scene.drafts import snapped
from wartable.tabletop import Point, ahead, bearing, shifted, vector


def sketch_deployment(sketch: Sketch, asked: Asked) -> None:
    battle, seat = sketch.battle, asked.decision.seat
    ships = undeployed(battle, seat)
    sketch.below.append(table.outline(battle.zones[seat], f"open seat-{seat}"))
    for ship, place in zip(ships, asked.answer["ships"], strict=True):
        placed = replace(ship, at=tuple(place["at"]), facing=place["facing"])
        look = Hotspot(described(battle, ship), focus="" if ship.id == sketch.focus else ship.id)
        sketch.ghosts[ship.id] = placed
        sketch.above.append(ghost(placed, sketch.shape, ship.id, look))
    alone = sketch.focus in sketch.ghosts
    leader = sketch.ghosts[sketch.focus if alone else ships[0].id]
    tooltip = f"Drag to turn {leader.name if alone else 'the fleet'}"
    sketch.above.append(turning_grip(leader, sketch.shape, FACING, tooltip))
    sketch.gripped, sketch.tap = leader.id, TABLE
    sketch.hint = (
        "Drag it or its arrow, or tap where it goes"
        if alone
        else "Drag a ship, or tap the zone to move them all"
    )


def deployed(battle: Battle, asked: Asked, pointer: Pointer, focus: str) -> Answer | None:
    """A tap or the arrow acts on the ship in `focus`, or else on the whole fleet."""
    param, point = asked.draft.params["ships"], (round(pointer.x, 1), round(pointer.y, 1))
    assert isinstance(param, Deployment)
    names = [ship.id for ship in undeployed(battle, asked.decision.seat)]
    rows = [dict(row) for row in asked.answer["ships"]]
    name = focus if pointer.handle in (TABLE, FACING) else pointer.handle
    if name not in names and pointer.handle not in (TABLE, FACING):
        return None
    movers = [names.index(name)] if name in names else list(range(len(names)))
    leader = rows[movers[0]]["at"]
    if pointer.handle == FACING:
        for place in movers:
            rows[place]["facing"] = snapped(bearing(leader, point))
        return {**asked.answer, "ships": rows}
    region = param.region
    for place, row in enumerate(rows):
        if place not in movers:
            region = region.without(tuple(row["at"]), param.pieces[place].radius)
    shift = _kept_in_zone(param, rows, movers, vector(leader, point))
    for place in movers:
        radius = param.pieces[place].radius
        spot = region.nearest(shifted(rows[place]["at"], shift), radius)
        if spot is None:
            return None
        rows[place]["at"], region = list(spot), region.without(spot, radius)
    return {**asked.answer, "ships": rows}


def _kept_in_zone(param: Deployment, rows: list[Answer], movers: list[int], shift: Point) -> Point:
    """As much of a shift as keeps the formation from being squashed against the zone's sides."""
    box, (dx, dy) = param.region.inside[0].bounds, shift
    for place in movers:
        (x, y), radius = rows[place]["at"], param.pieces[place].radius
        dx = min(max(dx, box.left + radius - x), box.right - radius - x)
        dy = min(max(dy, box.top + radius - y), box.bottom - radius - y)
    return dx, dy


def sketch_speeds(sketch: Sketch, asked: Asked) -> None:
    battle, answer = sketch.battle, asked.answer
    sketch.tap, sketch.hint = TABLE, "Drag out a ship's vector, or tap ahead of the fleet"
    for ship in battle.ships_of(asked.decision.seat):
        sketch.handles.add(ship.id)
        draft = {"action": "ship", "craft": ship.id}
        sketch.hotspots[ship.id] = proposal(f"Set the vector of {ship.name}", draft)
        sketch.styles[ship.id] = "waiting"
        if "speed" in answer and answer.get("craft", ship.id) == ship.id:
            end = ahead(ship.at, answer.get("heading", ship.facing), answer["speed"])
            sketch.below.append(table.arrow(ship.at, end, f"thrust seat-{ship.controller}"))


def set_going(battle: Battle, asked: Asked, pointer: Pointer) -> Answer | None:
    ships = {ship.id: ship for ship in battle.ships_of(asked.decision.seat)}
    point, limit = (pointer.x, pointer.y), battle.rules.setup.starting_speed
    name = asked.answer.get("craft") if pointer.handle == TABLE else pointer.handle
    if name in ships:
        at = ships[name].at
        heading, speed = snapped(bearing(at, point)), min(limit, round(dist(at, point), 1))
        return {"action": "ship", "craft": name, "heading": heading, "speed": speed}
    nearest = min(dist(ship.at, point) for ship in ships.values())
    return {"action": "fleet", "speed": min(limit, round(nearest, 1))}
