"""The battle in words, with a map for a fixed-width font."""

import math

from wartable.engine.names import victory
from wartable.games.brikspace.combat.firing import describe, missile_fails
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.presenter import wording
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import inches
from wartable.scene import Panel
from wartable.scene.text_map import coordinates, heading_arrow, heading_name, text_map

_SMALL = {"torpedo": "*", "pod": "o", "wreck": "#"}


def status(battle: Battle) -> str:
    if battle.winners is not None:
        names = [battle.names[seat] for seat in battle.winners]
        return victory(names) if names else "Drawn"
    if not battle.round:
        return "Deployment"
    return f"Round {battle.round} · {battle.phase.capitalize()}"


def panels(battle: Battle) -> tuple[Panel, ...]:
    return _table(battle), *(_fleet(battle, seat) for seat in range(len(battle.names)))


def _letters(battle: Battle, craft: Craft) -> str:
    """`A1` for the first seat's first ship on the table."""
    number = [each.id for each in battle.ships_of(craft.controller)].index(craft.id) + 1
    return f"{chr(ord('A') + craft.controller)}{number}"


def _table(battle: Battle) -> Panel:
    ships = [each for each in battle.craft.values() if each.kind == "ship"]
    others = [each for each in battle.craft.values() if each.kind != "ship"]
    marks = (
        *((each.at, _letters(battle, each) + heading_arrow(each.facing)) for each in ships),
        *((each.at, _SMALL[each.kind]) for each in others),
        *(
            (drifted(each), "+")
            for each in ships
            if any(each.velocity) and _drifts_on(battle, each)
        ),
    )
    areas = (
        *((zone, ":") for zone in battle.zones if battle.phase == "deployment"),
        *((each, "▓") for each in battle.obstacles),
    )
    key = "+ where a ship will drift, * torpedo, o pod, # wreck, ▓ obstacle"
    rows = [("Key", key if battle.round else "::: deployment zone, ▓ obstacle")]
    for missile in battle.missiles:
        fault = missile_fails(battle, missile)
        if missile.attack.ship in battle.craft and missile.attack.target in battle.craft:
            outlook = f"would fail, as {fault.reason}" if fault else "locked on"
            rows.append(("Missile", f"{describe(battle, missile.attack)}: {outlook}"))
    rows += [(f"# {each.name}", _motion(each)) for each in others if each.kind == "wreck"]
    picture = text_map(battle.table.right, battle.table.bottom, areas, marks)
    return Panel("Table", tuple(rows), picture)


def _drifts_on(battle: Battle, craft: Craft) -> bool:
    return battle.table.holds(drifted(craft))


def _fleet(battle: Battle, seat: int) -> Panel:
    rows = []
    for craft in battle.craft.values():
        if craft.controller != seat or craft.kind == "wreck":
            continue
        said = [_motion(craft), *wording.condition(battle, craft)]
        if craft.kind != "ship":
            rows.append((f"{_SMALL[craft.kind]} {craft.name}", ", ".join(said)))
            continue
        health = f"{craft.type}, {craft.hit_points}/{craft.full_hit_points} HP"
        rows.append((f"{_letters(battle, craft)} {craft.name}", ", ".join((health, *said))))
        rows += [("", _parts(battle, craft))] if craft.parts else []
    for pool, where in ((battle.reserve, "to be deployed"), (battle.docked, "docked")):
        waiting = [each for each in pool.values() if each.controller == seat]
        rows += [(each.name, f"{wording.kind_name(each).lower()}, {where}") for each in waiting]
    return Panel(battle.names[seat] + " (out)" * (seat in battle.out), tuple(rows), seat=seat)


def _motion(craft: Craft) -> str:
    speed = math.hypot(*craft.velocity)
    vector = f"drifting {inches(speed)} to {coordinates(drifted(craft))}" if speed else "at rest"
    return f"at {coordinates(craft.at)} facing {heading_name(round(craft.facing) % 360)}, {vector}"


def _parts(battle: Battle, ship: Craft) -> str:
    return "; ".join(
        f"{part.label} "
        f"({wording.part_state(battle, ship, n) or wording.part_figures(battle, ship, n)})"
        for n, part in enumerate(ship.parts)
    )
