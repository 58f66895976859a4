"""The walls and objects of a real table, of which the referee needs only the Armor."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Number, Option
from wartable.engine.phrase import Phrase
from wartable.games.brikwars.buildings.plans import armor_of
from wartable.games.brikwars.field.layout import object_kinds
from wartable.games.brikwars.field.start import thing_of
from wartable.games.brikwars.hazards.fire import soak
from wartable.games.brikwars.pieces import BRIK, STORY, Feature
from wartable.games.brikwars.rating import FACES, Rating
from wartable.games.brikwars.referee.plots import vacant
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.tabletop import Polygon, ahead

RULE = "brikwars.setup.terrain"

_ANY_WALL = "any-wall-"
_WALL = "wall"
_ARMOR = (
    Number("dice", "Dice of Armor", RULE, 1, 12, 1),
    Choice("sides", "Kind", RULE, tuple([Option(each, f"d{each}") for each in FACES]), 10),
    Number("plus", "Plus", RULE, 0, 50),
)
_KINDS = (
    Option(_WALL, "Wall", _ARMOR),
    *(
        Option(kind, kind.replace("-", " ").capitalize())
        for kind, each in object_kinds().items()
        if each.armor
    ),
)
ADD = Action(
    "scenery",
    "Add scenery",
    RULE,
    (Choice("kind", "What", RULE, _KINDS), Phrase("name", "Name", RULE, 40, "Scenery")),
    "It gets a card, and can be attacked or give cover.",
)


def add(battle: TapedBattle, ruling: Answer) -> None:
    number = battle.next_number()
    name, label = f"s{number}", f"S{number} {ruling['name']}"
    if ruling["kind"] == _WALL:
        _build(battle, name, label, Rating((ruling["sides"],) * ruling["dice"], ruling["plus"]))
        return
    loose = replace(object_kinds()[ruling["kind"]], at=vacant(battle), name=label)
    battle.add(thing_of(battle, loose, 0), name)
    if loose.fuel:
        soak(battle, name, loose.fuel)


def renew_walls(battle: TapedBattle) -> None:
    """There is always a wall of each Class to hide behind, which remembers nothing."""
    for grade in range(1, len(battle.rules.building.armor_table) + 1):
        name, armor = f"{_ANY_WALL}{grade}", armor_of(battle.rules, grade)
        if name in battle.things:
            battle.remove(name)
        if name not in battle.terrain:
            _build(battle, name, f"A wall (Armor {armor})", armor)
        elif battle.terrain[name].marks:
            battle.change(name, marks=())


def is_any_wall(piece: str) -> bool:
    return piece.startswith(_ANY_WALL)


def screens(battle: TapedBattle) -> list[str]:
    """What something can be hidden by."""
    walls = [name for name, it in battle.terrain.items() if it.armor and it.height > 2 * BRIK]
    walls.sort(key=lambda name: not is_any_wall(name))
    return [*walls, *[name for name, it in battle.things.items() if it.blocks]]


def bystanders(battle: TapedBattle) -> list[str]:
    """All that can be harmed and has a name of its own, units first."""
    things = [name for name, it in battle.things.items() if it.tangible and it.armor]
    walls = [name for name, it in battle.terrain.items() if it.armor and not is_any_wall(name)]
    return [*battle.units, *things, *walls]


def _build(battle: TapedBattle, name: str, label: str, armor: Rating) -> None:
    at = vacant(battle)
    outline = Polygon(tuple([ahead(at, way, 0.5) for way in (45, 135, 225, 315)]))
    battle.add(Feature(label, outline, STORY, armor, ("wall", "nailed")), name)
