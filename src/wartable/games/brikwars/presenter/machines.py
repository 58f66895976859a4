"""The picture of a vehicle, a robot or a fixture. It needs a design and its gear, and no battle."""

from collections.abc import Iterator
from functools import lru_cache

from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.pieces import BRIK, DOT, NOBODY, Item, Thing
from wartable.games.brikwars.presenter import components, hulls
from wartable.games.brikwars.presenter.components import original, worn
from wartable.games.brikwars.presenter.figures import part
from wartable.games.brikwars.presenter.giants import superstructure
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import limbs
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import ENGINE
from wartable.scene import Group, Node, Sprite

_DROP = 0.07, 0.17
"""How far east and south of its deck a hull's foot is drawn, for each inch of height."""
_TALLEST = 3
_SHADOW = 0.22, 0.34
"""The same for the shadow of what is in the air."""
_HIGHEST = 9

_FIXTURES = {
    "computer-bank": "computer",
    "robot-brain": "brain",
    "generator": "generator",
    "recovery-bay": "recovery-bay",
}


def colours(seat: int) -> str:
    return "unowned" if seat == NOBODY else f"seat-{seat}"


@lru_cache(maxsize=512)
def machine_nodes(
    rules: Rules, design: Design, gear: tuple[Item, ...], name: str = ""
) -> tuple[Node, ...]:
    """From above, in inches about its middle, bow to the east. They belong in a `machine` group."""
    bow, beam = hulls.halves(design)
    under, over = list[Node](), list[Node]()
    for item in gear:
        drawn = list(hulls.running_gear(design, original(item).kind))
        if drawn and not limbs.bears(item, limbs.Folded):
            layer = over if hulls.is_overhead(original(item).kind) else under
            layer.append(worn(item, drawn, (-bow * 0.6, beam * 1.1)))
    if not under and design.chassis in ("ground", "train"):
        under += hulls.running_gear(design, "wheels")  # A cart has no propulsion, but it rolls.
    if design.model:  # Its picture has its engine, and any wheels or jets.
        picture = Sprite(
            f"brikwars-model-{design.model}", 0, 0, round(2 * bow, 2), round(2 * beam, 2)
        )
        seats = map(hulls.place, design.berths if len(design.berths) > 1 else ())
        treads = under if design.chassis == "treaded" else ()
        return *treads, picture, *seats, *components.mounts(rules, gear, name)
    engines = (it for it in gear if original(it).kind == ENGINE)
    return (
        *under,
        *components.members(gear),
        *hulls.body(design),
        *[worn(it, list(hulls.engine(design)), (-bow * 0.76, 0)) for it in engines],
        *superstructure(design, gear),
        *map(hulls.place, design.berths),
        *components.mounts(rules, gear, name),
        *over,
    )


def standing(
    rules: Rules,
    design: Design,
    gear: tuple[Item, ...],
    facing: float = 0,
    *,
    name: str = "",
    lift: float = 0,
    overturned: bool = False,
) -> Iterator[Node]:
    """Turned to its facing, over its sides and its shadow. `lift` is its inches in the air."""

    def turned(nodes: tuple[Node, ...], key: str, x: float = 0, y: float = 0) -> Group:
        angle = round(facing, 1)
        return Group(nodes, round(x, 2), round(y, 2), angle, id=name and f"{name} {key}")

    height, lift = min(design.height * BRIK, _TALLEST), min(lift, _HIGHEST)
    x, y = (each * height for each in _DROP)
    cast = x * 2 + _SHADOW[0] * lift, y * 1.4 + _SHADOW[1] * lift
    yield turned((hulls.silhouette(design, "shade"),), "shadow", *cast)
    side = (hulls.silhouette(design, "hull side"),)
    courses = () if design.chassis == "flyer" else (1, 0.5)
    yield from (turned(side, f"course {each}", x * each, y * each) for each in courses)
    bow, beam = hulls.halves(design)
    halo = hulls.slab(0, 0, 2 * bow + 0.45, 2 * beam + 0.55, "halo", 0.25)
    if overturned:
        wheels = (it for item in gear for it in hulls.running_gear(design, item.kind))
        yield turned((halo, hulls.silhouette(design, "hull side"), *wheels), "deck")
    else:
        yield turned((halo, *machine_nodes(rules, design, gear, name)), "deck")


@lru_cache(maxsize=256)
def fixture_nodes(rules: Rules, thing: Thing, name: str = "") -> tuple[Node, ...]:
    """A base's gun on its pedestal, or a cabinet."""
    halo = hulls.disc(0, 0, 0.62, "halo")
    if guns := tuple(components.mounts(rules, thing.gear, name)):
        return halo, hulls.disc(0, 0, 0.42, "metal"), Group(guns, angle=thing.facing)
    sprite = part(_FIXTURES.get(thing.kind, "winch"), size=1.25)
    return halo, worn(thing.gear[0], [sprite], (0.3, -0.3))


def extent(rules: Rules, design: Design, gear: tuple[Item, ...]) -> tuple[float, float]:
    """Inches from its middle, along and across it, that hold all of its picture."""
    bow, beam = hulls.halves(design)
    barrel = max([gear_of(rules, it).size * DOT for it in gear], default=0)
    arm = max([limbs.length_of(it) * 0.6 for it in gear if it.kind == limbs.LIMB], default=0)
    mounted = max([abs(it.mount.forward) for it in gear if it.mount], default=0)
    flies = design.chassis in ("flyer", "hover")
    span = max(beam * 1.5, bow * 1.15) + design.wings * DOT**2 / bow / 2 if flies else beam * 1.4
    return max(bow * 1.15, mounted + arm + min(barrel, 6)) + 0.5, span + arm + 0.5
