"""What the players may change by agreement."""

from collections.abc import Callable

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Heading, Number, Option, Param, Place, Steps
from wartable.engine.rulings import RULE
from wartable.games.brikspace.combat.damage import EXPLOSIONS, harm_hull
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.fleet.muster import commission
from wartable.games.brikspace.fleet.offer import starter
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import label
from wartable.tabletop import Point, Region


def rulings(battle: Battle) -> tuple[Action, ...]:
    """None until every fleet is on the table."""
    if battle.reserve:
        return ()
    region = Region((battle.table,), battle.obstacles)

    def placing(radius: float, near: Point, facing: float) -> tuple[Param, ...]:
        at = region.nearest(near, radius)
        heading = Heading("facing", "Facing", RULE, facing)
        return (Place("at", "Position", RULE, region, radius, at), heading) if at else ()

    def hit_points(most: int) -> tuple[Param, ...]:
        return (Number("points", "Hit points", RULE, 1, most),) if most > 0 else ()

    def offer(
        name: str, text: str, params: Callable[[Craft], tuple[Param, ...]] | None
    ) -> list[Action]:
        options = (Option(c.id, c.name, params(c) if params else ()) for c in battle.craft.values())
        able = tuple(option for option in options if option.params or not params)
        return [Action(name, text, RULE, (Choice("craft", "Craft", RULE, able),))] if able else []

    def missing(craft: Craft) -> int:
        return 0 if craft.kind == "wreck" else craft.full_hit_points - craft.hit_points

    middle = (battle.table.right / 2, battle.table.bottom / 2)
    classes = tuple(
        Option(name, label(name), params)
        for name in battle.rules.classes
        if (params := placing(getattr(battle.rules.table.base_radius, name), middle, 0.0))
    )
    seats = tuple(Option(*each) for each in enumerate(battle.names) if each[0] not in battle.out)
    new_ship = (Choice("seat", "For", RULE, seats), Choice("class", "Class", RULE, classes))
    return (
        *offer("move", "Move a craft", lambda craft: placing(craft.radius, craft.at, craft.facing)),
        *offer("damage", "Damage a craft", lambda craft: hit_points(max(1, craft.hit_points))),
        *offer("heal", "Repair a hull", lambda craft: hit_points(missing(craft))),
        *offer("remove", "Remove a craft", None),
        *([Action("add", "Add a ship", RULE, new_ship)] if seats and classes else []),
    )


def apply_ruling(battle: Battle, ruling: Answer) -> Steps:
    if ruling["action"] == "add":
        ship = commission(battle, ruling["seat"], starter(battle.rules, ruling["class"]))
        battle.put(replace(ship, at=tuple(ruling["at"]), facing=ruling["facing"]))
        return ()
    craft = battle.craft[ruling["craft"]]
    match ruling["action"]:
        case "move":
            battle.change(craft.id, at=tuple(ruling["at"]), facing=ruling["facing"])
        case "damage":
            harm_hull(battle, craft, ruling["points"])
        case "heal":
            battle.change(craft.id, hit_points=craft.hit_points + ruling["points"])
        case _:
            battle.remove(craft.id)
    return (EXPLOSIONS,)
