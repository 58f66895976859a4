"""What the players of a duel may change by agreement."""

from wartable.engine import Action, Answer, Choice, Number, Option
from wartable.engine.rulings import RULE
from wartable.games.sirius.geometry import HEADINGS, LOCATIONS, SIDES
from wartable.games.sirius.state import Duel


def rulings(duel: Duel) -> tuple[Action, ...]:
    ship = Choice(
        "ship", "Ship", RULE, tuple(Option(seat, each.name) for seat, each in duel.ships.items())
    )
    power = Number("power", "Power", RULE, 0, duel.rules.ship.power)
    place = (_one_of("to", "Location", LOCATIONS), _one_of("heading", "Heading", HEADINGS))
    return (
        Action("power", "Set a side's Power", RULE, (ship, _one_of("side", "Side", SIDES), power)),
        Action("move", "Move a ship", RULE, (ship, *place)),
        Action("remove", "Remove a ship", RULE, (ship,)),
    )


def apply_ruling(duel: Duel, ruling: Answer) -> None:
    seat = ruling["ship"]
    ship = duel.ships[seat]
    if ruling["action"] == "power":
        side = SIDES.index(ruling["side"])
        duel.add_power(seat, side, ruling["power"] - ship.power[side])
    elif ruling["action"] == "move":
        duel.place(seat, LOCATIONS.index(ruling["to"]))
        duel.rotate(seat, 90 * (HEADINGS.index(ruling["heading"]) - ship.heading))
    else:
        duel.destroy(seat, RULE, "By agreement")


def _one_of(name: str, label: str, values: tuple[str, ...]) -> Choice:
    return Choice(name, label, RULE, tuple(Option(value, value.capitalize()) for value in values))
