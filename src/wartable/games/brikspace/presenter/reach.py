"""How far things reach: arcs of fire, blasts, fields and missiles in flight."""

from collections.abc import Iterator
from math import dist

from wartable.games.brikspace.combat.firing import missile_fails
from wartable.games.brikspace.craft import DIRECTIONS, FIXED, TURRETS, Craft, Missile
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import grids
from wartable.games.brikspace.traits.weapons import FragTorpedo, armory
from wartable.scene import Group, Node, Sprite, table
from wartable.tabletop import Circle, Obstacle, ahead, along, bearing

_AREA_ABILITIES = ("shield-generator", "ecm", "stealth-field-generator", "point-defense-grid")
"""Those that work on everything in range for as long as they are on."""


def arc_of(battle: Battle, ship: Craft, number: int) -> tuple[float, float]:
    """The heading of the middle of a weapon's arc, and its width."""
    mount, rules = ship.parts[number].mount, battle.rules
    if mount == FIXED:
        return ship.facing, 2 * rules.gunnery.fixed_forward
    middle, width = TURRETS.get(mount) or (DIRECTIONS[mount], rules.missile_use.arc)
    return ship.facing + middle, width


def arcs(battle: Battle, ship: Craft, numbers: list[int], style: str) -> Group:
    """A base that touches an arc's rim is in range. A craft with its centre in shadow is hidden."""
    nodes: list[Node] = []
    farthest = 0.0
    for number in numbers:
        weapon = armory(battle.rules)[ship.parts[number].name]
        middle, width = arc_of(battle, ship, number)
        farthest = max(farthest, weapon.range)
        nodes.append(table.sector(ship.at, middle, width, ship.radius + weapon.range, "reach"))
        if weapon.least_range:
            inner = ship.radius + weapon.least_range
            nodes.append(table.sector(ship.at, middle, width, inner, "shadow"))
        if weapon.kind == "missile" and len(numbers) == 1:
            inner = ship.radius + weapon.range / battle.rules.missile_use.snap_shot
            nodes.append(table.sector(ship.at, middle, width, inner, "short"))
    if farthest:
        nodes.append(table.shadows(ship.at, _cover(battle), ship.radius + farthest, "shadow"))
    many = " many" * (len(numbers) > 1)
    return Group(tuple(nodes), style=f"arcs seat-{ship.controller}{many} {style}".strip())


def aimed_weapons(ship: Craft) -> list[int]:
    return [number for number, part in enumerate(ship.parts) if part.mount and part.usable]


def blast(battle: Battle, craft: Craft, style: str = "") -> Node:
    """Of a torpedo or a wreck."""
    style = f"blast {style}".strip()
    if craft.kind == "wreck":
        return table.ring(craft.at, craft.radius + craft.class_number, style)
    weapon = armory(battle.rules)[craft.type]
    width = battle.rules.blast.cone if isinstance(weapon, FragTorpedo) else 360
    return table.sector(craft.at, craft.facing, width, craft.radius + weapon.blast, style)


def ability_ring(battle: Battle, ship: Craft, name: str, seat: int) -> Iterator[Node]:
    """Nothing for an ability that has no range."""
    row = getattr(battle.rules.ability, name.replace("-", "_"))
    if reach := getattr(row, "range", 0):
        yield table.ring(ship.at, ship.radius + reach, f"field {name} seat-{seat}")


def fields(battle: Battle) -> Iterator[Node]:
    """The abilities at work, and the reach of each mine."""
    for run in battle.running:
        ship, target = battle.craft[run.ship], battle.craft.get(run.target)
        if run.name in _AREA_ABILITIES:
            yield from ability_ring(battle, ship, run.name, run.seat)
        elif run.name == "target-painter" and target:
            yield table.line((ship.at, target.at), f"painting seat-{run.seat}")
    for guard, (seat, _) in grids(battle).items():
        yield from ability_ring(battle, battle.craft[guard], "point-defense-grid", seat)
    for craft in battle.craft.values():
        if craft.kind == "torpedo" and not craft.acceleration:
            yield blast(battle, craft, "latent")


def missiles(battle: Battle) -> Iterator[Node]:
    """Each on the line from its launcher to its target, faded if it would fail as things stand."""
    flights: dict[tuple[str, str], int] = {}
    for missile in battle.missiles:
        pair = missile.attack.ship, missile.attack.target
        if all(each in battle.craft for each in pair):
            start, end = (battle.craft[each].at for each in pair)
            earlier = flights[pair] = flights.get(pair, -1) + 1
            heading = bearing(start, end)
            art = Sprite("brikspace-missile", -14 * (earlier // 2), 9 * (earlier % 2), 26, 26)
            nodes = (
                table.line((start, end), "trail"),
                Group((art,), *along(start, end, 0.6), angle=heading, pixels=True),
            )
            yield Group(nodes, style="flight" + " astray" * bool(missile_fails(battle, missile)))


def lock(battle: Battle, missile: Missile, beyond: float, style: str) -> Iterator[Node]:
    """The arc that a missile's target must be in. It has no range, so it is left open."""
    ship, target = battle.craft.get(missile.attack.ship), battle.craft.get(missile.attack.target)
    if ship and target:
        middle, width = arc_of(battle, ship, missile.attack.part)
        length = round(dist(ship.at, target.at) + beyond, 1)
        first, last = (ahead(ship.at, middle + side * width / 2, length) for side in (-1, 1))
        wedge = table.sector(ship.at, middle, width, length, "wedge")
        yield Group((wedge, table.line((first, ship.at, last), "edges")), style=f"lock-arc {style}")


def _cover(battle: Battle) -> list[Obstacle]:
    wrecks = (battle.craft[each] for each in battle.wrecks)
    return [*battle.obstacles, *(Circle(wreck.at, wreck.radius) for wreck in wrecks)]
