"""What the players may change by agreement, once the first round has begun."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Heading, Number, Option, Place
from wartable.engine.rulings import RULE
from wartable.games.swarm.attack import harm
from wartable.games.swarm.state import Battle, whole_table
from wartable.games.swarm.tables import MOST_HULL, SHIP_TYPES, profile
from wartable.games.swarm.victory import check_fleet
from wartable.tabletop import Point, Region
from wartable.tabletop.measuring import rounded


def rulings(battle: Battle) -> tuple[Action, ...]:
    if not battle.round:
        return ()
    table, middle = Region((whole_table(battle.rules),)), battle.rules.table.size / 2
    ships = tuple(Option(piece, ship.label) for piece, ship in battle.on_table().items())
    ship = Choice("ship", "Ship", RULE, ships)
    hull = Number("hull", "Hull", RULE, 1, MOST_HULL)
    place = Place("at", "Place", RULE, table, 0, rounded((middle, middle)))
    heading = Heading("heading", "Heading", RULE, 270)
    seats = tuple(Option(seat, name) for seat, name in enumerate(battle.names))
    types = tuple(Option(kind, kind.capitalize()) for kind in SHIP_TYPES)
    newcomer = Choice("seat", "Player", RULE, seats), Choice("type", "Type", RULE, types)
    nudged = "It goes to the nearest place where its base fits."
    return (
        Action("move", "Move a ship", RULE, (ship, place, heading), nudged),
        Action("damage", "Damage a ship", RULE, (ship, hull)),
        Action("heal", "Restore Hull", RULE, (ship, hull), "Up to the ship's full Hull."),
        Action("add", "Add a ship", RULE, (*newcomer, place, heading), nudged),
        Action("remove", "Remove a ship", RULE, (ship,), "It scores nothing."),
    )


def apply_ruling(battle: Battle, ruling: Answer) -> None:
    if ruling["action"] == "add":
        if at := _room(battle, ruling["at"], profile(battle.rules, ruling["type"]).radius):
            battle.put(battle.enlist(ruling["seat"], ruling["type"]), at, ruling["heading"])
        return
    piece = ruling["ship"]
    ship = battle.ships[piece]
    match ruling["action"]:
        case "move":
            if at := _room(battle, ruling["at"], ship.radius, piece):
                battle.ships[piece] = replace(ship, at=at, heading=ruling["heading"])
                battle.wake = ()
        case "damage":
            harm(battle, piece, ruling["hull"], RULE, "swarm.damage.destroyed")
        case "heal":
            hull = min(ship.hull + ruling["hull"], battle.profile(piece).hull)
            battle.ships[piece] = replace(ship, hull=hull)
        case "remove":
            battle.ships[piece] = replace(ship, status="absent")
            check_fleet(battle, ship.seat)


def _room(battle: Battle, wanted: list[float], radius: float, but: str = "") -> Point | None:
    region = battle.clear_of_ships(whole_table(battle.rules), but)
    at = region.nearest((wanted[0], wanted[1]), radius)
    if at is None:
        battle.log(RULE, "The table has no room for that, so nothing changes.")
    return at
