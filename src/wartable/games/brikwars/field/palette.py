"""What the battlefield editor offers, and how it shows each figure."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import asdict

from wartable.games.brikwars.field import layout, populace, premises, scenery
from wartable.games.brikwars.field.land import is_slope
from wartable.games.brikwars.pieces import BRIK, RADIUS, Ground
from wartable.games.brikwars.tables import Rules
from wartable.tabletop.measuring import rounded
from wartable.titles.mapmaker import SEAT, Attribute, Figure, Layer, Look, Tool, Value

GROUND = Look("Baseplate", "#4f9148", "studs")

_SHADOW = 0.14
"""Inches of shadow to an inch of height."""
_OBJECTS = {
    "blok": ("#d94a3d", "M5 10h14v7H5zM8 10V8h2v2M14 10V8h2v2"),
    "crate": ("#c8965a", "M6 6h12v12H6zM6 6l12 12M18 6L6 18"),
    "barrel": ("#a9784a", "M8 5h8l1.5 7L16 19H8l-1.5-7zM7 10h10M7 14h10"),
    "fuel-barrel": ("#f0662e", "M12 4c1 4 5 6 5 10a5 5 0 01-10 0c0-2 1-3 2-4l1 2c1-2 2-5 2-8z"),
    "boulder": ("#9a9da3", "M5 15l2-7 6-3 6 5-1 7-7 2zM7 8l5 4 7-2M12 12l-1 7"),
    "bush": ("#7cc45c", "M12 19v-7M12 15l-5-5M12 15l5-5M12 12V6"),
    "cannon": ("#aab3c0", "M4 11l14-4 1 4-8 3M9 12a3 3 0 100 6 3 3 0 000-6z"),
    "bottle": ("#8fd8c4", "M11 4h2v5l2 3v8H9v-8l2-3z"),
    "extinguisher": ("#ef7f76", "M9 10h6v9H9zM12 10V6h5M12 6H9"),
    layout.GEAR: ("#f1d45c", "M6 18L18 6M7 13l4 4"),
}
_GROUNDS = {
    "lava": Look("", "#f0541e", "waves"),
    "volcanic": Look("", "#4a4048", "dots"),
    "liquid": Look("", "#3f8fd6", "waves"),
    "swamp": Look("", "#5d6b3a", "tufts"),
    "snow": Look("", "#eef3f7", "dots"),
    "paved": Look("", "#73767c", "studs"),
    "slippery": Look("", "#b5e3ee", "stripes"),
}


def layers(rules: Rules) -> tuple[Layer, ...]:
    player, name = Attribute(SEAT, "Player", "seat", 1), Attribute("name", "Name", "text", "")
    height = Attribute("height", "Height (Brix)", "number", 0, high=layout.HIGHEST)
    armor = Attribute("armor", "Armor", "text", "", hint="Indestructible")
    flammable = Attribute("flammable", "Flammable", "flag", False)
    fuel = Attribute(
        "fuel", "Soaked in", "choice", "", choices=("", *rules.fire.fuel), hint="Nothing"
    )
    level = Attribute("level", "Stories up, in a building", "number", 0, -12, 12)
    terrain = (
        Attribute("flags", "Flags", "flags", [], choices=get_args(Ground)),
        Attribute("downhill", "Downhill", "heading", 0, needs=("slope", "steep")),
        Attribute("depth", "Depth (Brix)", "number", 0, high=layout.HIGHEST, needs=("liquid",)),
    )
    loose = (
        Attribute("radius", "Radius (inches)", "number", RADIUS, 0.1, layout.WIDEST_RADIUS, 0.1),
        Attribute("mass", "Mass (Blox)", "number", high=layout.HEAVIEST, hint="Usual"),
        Attribute(
            "item",
            "Is the item",
            "choice",
            "",
            choices=("", *layout.loose_gear(rules)),
            hint="None",
        ),
    )
    return (
        Layer("zone", "area", (player,), zone=True),
        Layer("terrain", "area", (name, height, armor, fuel, *terrain)),
        Layer("wall", "line", (name, height, armor, fuel, flammable)),
        Layer("track", "line", (name,)),
        premises.LAYER,
        Layer("object", "point", (name, height, armor, fuel, *loose, flammable)),
        populace.layer(rules),
        Layer("place", "point", (player, Attribute("facing", "Facing", "heading", 0), level)),
    )


def tools(rules: Rules) -> Iterator[Tool]:
    yield _area("Hill", height=3)
    yield _area("Slope", height=3, flags=["slope"], downhill=0)
    yield _area("Rock", oval=True, height=8, flags=["rock"])
    yield _area("Pond", oval=True, flags=["liquid"], depth=3)
    yield _area("Swamp", oval=True, flags=["swamp"])
    yield _area("Snow", oval=True, flags=["snow"])
    yield _area("Ice", oval=True, flags=["slippery"])
    yield _area("Woods", oval=True, flags=["flammable", "forest"])
    yield _area("Lava", oval=True, flags=["lava"])
    yield _area("Volcanic ground", flags=["volcanic"])
    yield _area("Paving", flags=["paved"])
    yield _tool("Terrain", "track", name="Track")
    tree = scenery.TREE
    tool = _area(tree.name, height=tree.height, armor=tree.armor, flags=list(tree.flags))
    trunk = tuple(map(rounded, scenery.ring(scenery.TREE_RADIUS, 6)))
    yield Tool(tool.group, tool.layer, tool.values, tool.look, round=True, stamp=trunk)
    yield _tool("Walls", "wall", name="Wall", height=6, armor="1d10")
    yield _tool("Walls", "wall", name="Low wall", height=3, armor="1d10")
    yield _tool("Walls", "wall", name="Fence", height=3, armor="1d6", flammable=True)
    yield from premises.tools(rules)
    for kind, loose in layout.object_kinds().items():
        values = asdict(loose) | {"traits": list(loose.traits)}
        del values["at"]
        yield _tool(
            "Objects", "object", **values | ({"item": "spear"} if kind == layout.GEAR else {})
        )
    yield Tool("Deployment", "zone", {}, Look("Zone"))
    yield Tool(
        "Deployment", "place", {}, Look("Unit’s place", radius=RADIUS, icon=populace.MINIFIG)
    )
    yield from populace.tools()


def _area(name: str, *, oval: bool = False, **values: Value) -> Tool:
    tool = _tool("Terrain", "terrain", name=name, **values)
    return Tool(tool.group, tool.layer, tool.values, tool.look, round=oval)


def _tool(group: str, layer: str, **values: Value) -> Tool:
    return Tool(group, layer, values, look(Figure(layer, (), values)))


def look(figure: Figure) -> Look:
    name, brix = figure.get("name"), figure.get("height") or 0
    rise = min(brix * BRIK * _SHADOW, 1)
    match figure.layer:
        case "terrain":
            return _terrain_look(name or "Terrain", figure, brix, rise)
        case "wall":
            colour = "#b98a52" if figure.get("flammable") else "#d9d4c7" if brix > 5 else "#aaa79e"
            return Look(name or "Wall", colour, radius=layout.THICKNESS / 2, rise=rise)
        case "track":
            return Look(name or "Track", "#6f6558", radius=layout.TRACK_WIDTH / 2)
        case "object":
            kind = str(figure.get("kind") or "blok")
            colour, icon = _OBJECTS.get(kind, _OBJECTS["blok"])
            name = name or kind.replace("-", " ").capitalize()
            return Look(name, colour, radius=figure.get("radius"), rise=rise, icon=icon)
        case "civilian":
            return populace.look(figure)
        case "place":
            name = f"Player {figure.seat + 1}’s unit"
            return Look(name, radius=RADIUS, arrow=figure.get("facing"), icon=populace.MINIFIG)
    player = f"Player {figure.seat + 1}"
    return Look(f"{player}’s zone", caption=player)


def _terrain_look(name: str, figure: Figure, brix: float, rise: float) -> Look:
    flags, caption = figure.get("flags") or [], f"{brix:g} Brix" if brix else name
    plain = Look("", "#8d9096" if brix > 4 else "#9cc665" if brix else "#b9a06a", "studs")
    if "flammable" in flags or "forest" in flags:
        plain = Look("", "#1f5a2c", "dots") if brix else Look("", "#37713a", "tufts")
    ground = next((_GROUNDS[flag] for flag in flags if flag in _GROUNDS), plain)
    if is_slope(flags):
        colour = "#79ab52" if ground is plain else ground.colour
        return Look(name, colour, arrow=figure.get("downhill"))
    return Look(name, ground.colour, ground.texture, rise=rise, caption=caption)
