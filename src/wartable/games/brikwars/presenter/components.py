"""Weapons, turrets, Limbs and devices, from above, about the middle of their machine."""

from collections.abc import Iterator, Sequence

from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.kerpow.states import STUMP, halved, works
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.presenter.figures import part
from wartable.games.brikwars.presenter.hulls import disc, slab, strokes
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import limbs
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import bins
from wartable.games.brikwars.trades.wreckage import CHASSIS
from wartable.games.brikwars.vehicles.parts import ENGINE, PROPULSION
from wartable.scene import Group, Node
from wartable.tabletop import Point, ahead, bearing

_ABREAST = 0.3
"""Inches between weapons that share a mount."""
_MOST_ABREAST = 8
_SHOWN = (*stock.WEAPONS, stock.SHIELD, stock.DEVICE)


def original(item: Item) -> Item:
    """What a stump stands for."""
    return item.contents[0] if item.kind == STUMP and item.contents else item


def wear(item: Item) -> str:
    """A style: `gone`, `broken`, `dented` or none."""
    if item.kind == STUMP:
        return "gone"
    return "broken" if not works(item) else "dented" if halved(item) else ""


def worn(item: Item, nodes: Sequence[Node], at: Point = (0, 0)) -> Group:
    """A component as its damage leaves it, with the sign of that `at` a place."""
    sign = [part(wear(item), *at, 0.62)] if wear(item) else []
    return Group((Group(tuple(nodes), style=wear(item)), *sign))


def mounts(rules: Rules, gear: Sequence[Item], name: str = "") -> Iterator[Group]:
    """With the `name` of their machine they have ids, so a turret swings to its new bearing."""
    batteries: dict[object, list[tuple[Item, Gear]]] = {}
    for item in gear:
        kind, mount = gear_of(rules, original(item)), item.mount or Mount()
        if (kind.group in _SHOWN or kind.key == bins.VEHICLE) and not _folded(gear, item):
            shared = mount.on, mount.forward, mount.right, mount.bearing, mount.turret
            batteries.setdefault(shared, []).append((item, kind))
    for battery in batteries.values():
        first = battery[0][0]
        mount, count = first.mount or Mount(), min(len(battery), _MOST_ABREAST)
        nodes: list[Node] = []
        for place, (item, kind) in enumerate(battery[:count]):
            aside = round((place - (count - 1) / 2) * _ABREAST, 2)
            nodes.append(Group((worn(item, list(_weapon(kind)), (0.6, 0)),), y=aside))
        bearer = limbs.bearer_of(gear, first)
        if not bearer and any(it.mount and it.mount.turret for it, _ in battery):
            radius = 0.26 + count * _ABREAST / 2
            nodes += disc(0, 0, radius, "hull turret"), disc(0, 0, radius * 0.5, "seam")
        x, y = joints(gear, bearer)[-1] if bearer else (mount.forward, mount.right)
        key = name and f"{name} mount {first.id}"
        yield Group(tuple(nodes), round(x, 2), round(y, 2), mount.bearing, id=key, style="mount")


def members(gear: Sequence[Item]) -> Iterator[Group]:
    """Limbs, with their Hands and Feet."""
    for item in gear:
        if original(item).kind != limbs.LIMB or _folded(gear, item):
            continue
        root, elbow, tip = joints(gear, item)
        if item.kind == STUMP:
            yield worn(item, (), root)
            continue
        nodes: list[Node] = [strokes((root, elbow, tip), style=it) for it in ("limb edge", "limb")]
        nodes += disc(*root, 0.24, "hull"), disc(*elbow, 0.17, "hull")
        for end in gear:
            if end.mount and end.mount.on == item.id and end.kind in (limbs.HAND, limbs.FOOT):
                angle = bearing(elbow, tip) if end.kind == limbs.HAND else 0
                sprite = worn(end, [part(f"robot-{end.kind}", size=1)])
                nodes.append(Group((sprite,), round(tip[0], 2), round(tip[1], 2), round(angle)))
        limp = "limp" * limbs.dangles(gear, item)
        yield Group((worn(item, nodes, elbow),), style=f"member {limp}".strip())


def loose(rules: Rules, gear: Gear) -> list[Node]:
    """A component that has come off. Nothing for what is a minifig's gear."""
    if gear.group in _SHOWN:
        return [Group(tuple(_weapon(gear)), -0.4)]
    if gear.group == PROPULSION:
        tyres = ((-0.2, -0.1), (0.25, 0.15))
        return [disc(*at, *each) for at in tyres for each in ((0.3, "rubber"), (0.12, "metal"))]
    if gear.group in (limbs.LIMB, limbs.EXTREMITY):
        bone = (-0.6, 0.1), (0, -0.2), (0.5, 0)
        return [strokes(bone, style="limb edge"), strokes(bone, style="limb")]
    if gear.key == CHASSIS:
        return [part(CHASSIS, size=1.6)]
    if gear.group == ENGINE:
        return [part("generator", size=1.1)]
    return [] if gear.key in armory(rules) else [part("spare-part", size=0.9)]


def _folded(gear: Sequence[Item], item: Item) -> bool:
    return any(limbs.bears(it, limbs.Folded) for it in (item, *limbs.bearers_of(gear, item)))


def joints(gear: Sequence[Item], item: Item, depth: int = 0) -> tuple[Point, Point, Point]:
    """Of the Limb that an item is, or is on. Arms reach forward, and legs stand to the side."""
    limb = limbs.limb_of(gear, item) or item
    mount, bearer = limb.mount or Mount(), limbs.bearer_of(gear, limb)
    root = mount.forward, mount.right
    if bearer and depth < limbs.DEEPEST:
        root = joints(gear, bearer, depth + 1)[-1]
    leg = any(it.kind == limbs.FOOT and it.mount and it.mount.on == limb.id for it in gear)
    side, length = -1 if root[1] < 0 else 1, min(limbs.length_of(limb), 4)
    turns, share = ((125, 60), 0.16) if leg else ((55, -5), 0.36)
    if limbs.dangles(gear, limb):
        turns = 130, 170
    elbow = ahead(root, side * turns[0], length * share)
    return root, elbow, ahead(elbow, side * turns[1], length * share)


def _weapon(gear: Gear) -> Iterator[Node]:
    length, bore = min(max(gear.size * DOT, 0.9), 6), 0.13 + 0.035 * stock.mk_of(gear)
    match gear.group:
        case _ if gear.key == stock.CANNON:
            yield part("field-gun", 0.25, 0, 1.4)
        case bins.GROUP:
            yield part("crane", -0.9, 0, 2.2)
        case stock.MORTAR:
            yield slab(length / 2 - 0.1, 0, length, bore * 1.6, "metal", 0.08)
            yield slab(length - 0.14, 0, 0.18, bore * 2, "rubber")
        case stock.DRIVER:
            yield slab(0, 0, length * 0.6, bore * 3.4, "planks")
            yield slab(0, 0, length, bore, "planks")
            yield from (disc(-length / 2, 0, bore * 1.5, "rubber"), disc(0, 0, 0.1, "metal"))
        case stock.MISSILE:
            fins = (0.2, 0), (-0.25, bore * 1.3), (-0.25, -bore * 1.3)
            nose = (length - 0.45, -bore / 2), (length - 0.1, 0), (length - 0.45, bore / 2)
            yield strokes(fins, nose, style="ray", closed=True)
            yield slab(length / 2 - 0.33, 0, length - 0.24, bore, "canvas")
        case stock.BOMB:
            yield strokes(((0, 0), (-0.4, bore), (-0.4, -bore)), style="metal", closed=True)
            yield slab(0, 0, 0.5, bore * 1.5, "rubber", bore * 0.75)
        case stock.BLADE:
            edge = (0, -0.1), (length, -0.1), (length + 0.3, 0), (length, 0.1), (0, 0.1)
            yield strokes(edge, style="canvas", closed=True)
        case stock.SHIELD:
            yield slab(0.3, 0, 0.14, 0.8, "metal", 0.07)
        case stock.DEVICE:
            yield from (disc(-0.3, 0, 0.2, "canvas"), disc(-0.3, 0, 0.07, "glass"))
        case _:
            yield slab(length / 2, 0, length, bore, "metal")
            yield slab(0.1, 0, 0.5, bore * 1.7, "rubber")
            yield slab(
                length, 0, 0.16, bore * 1.5, "ray" if gear.group == stock.LASER else "rubber"
            )
