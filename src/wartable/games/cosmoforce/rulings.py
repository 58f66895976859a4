"""What the players may change by agreement. A ruling detonates nothing and harms nobody."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from wartable.engine import Action, Answer, Choice, Number, Option, Param, Steps
from wartable.engine.rulings import RULE
from wartable.games.cosmoforce.crew import LoseCrew
from wartable.games.cosmoforce.ship import Ship, slot_labels
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.victory import CHECK_VICTORY

HIGHEST = 99
"""The rules put no limit on heat or Speed, but a form needs one."""


def rulings(battle: Battle) -> tuple[Action, ...]:
    rules, living = battle.rules, battle.survivors()
    lost = [n for n in battle.ships if n not in living and n not in battle.conceded]

    def offer(
        name: str, label: str, seats: Iterable[int], params: Callable[[Ship], tuple[Param, ...]]
    ) -> list[Action]:
        ships = tuple(Option(n, battle.ships[n].name, params(battle.ships[n])) for n in seats)
        return [Action(name, label, RULE, (Choice("ship", "Ship", RULE, ships),))] if ships else []

    def marks(ship: Ship) -> tuple[Param, ...]:
        slots = tuple(
            Option(n, label, (Number("marks", "Marks", RULE, 0, ship.boxes[n], ship.marks[n]),))
            for n, label in enumerate(slot_labels(ship.systems))
        )
        return (Choice("system", "System", RULE, slots),)

    def crew(ship: Ship) -> tuple[Param, ...]:
        most = ship.complement(rules)
        counts = tuple(
            Option(ready, str(ready), (Number("hurt", "Hurt", RULE, 0, most - ready),))
            for ready in range(most + 1)
        )
        return (Choice("ready", "Ready", RULE, counts),)

    def heat(ship: Ship) -> tuple[Param, ...]:
        return (Number("heat", "Heat", RULE, 0, HIGHEST, min(ship.heat, HIGHEST)),)

    def speed(ship: Ship) -> tuple[Param, ...]:
        now = min(ship.speed, HIGHEST)
        return (Number("speed", "Speed", RULE, rules.speed.floor, HIGHEST, now),)

    def restored(ship: Ship) -> tuple[Param, ...]:
        slots = tuple(Option(*each) for each in enumerate(slot_labels(ship.systems)))
        return (Choice("system", "With this system working", RULE, slots),)

    return (
        *offer("marks", "Mark or repair a system", living, marks),
        *offer("crew", "Set the crew", living, crew),
        *offer("heat", "Set the heat", living, heat),
        *offer("speed", "Set the Speed", living, speed),
        *offer("remove", "Remove a ship", living, lambda ship: ()),
        *offer("return", "Bring a ship back", lost, restored),
    )


def apply_ruling(battle: Battle, ruling: Answer) -> Steps:
    seat, rules = ruling["ship"], battle.rules
    ship = battle.ships[seat]
    match ruling["action"]:
        case "remove":
            battle.eliminate(seat, "cosmoforce.end.removed", "is removed by agreement")
            return (CHECK_VICTORY,)
        case "marks":
            ship = ship.with_marks(rules, ruling["system"], ruling["marks"])
        case "crew":
            posts = ship.repairing[: ruling["ready"]]
            standby = ruling["ready"] - len(posts)
            ship = replace(ship, standby=standby, repairing=posts, hurt=ruling["hurt"])
        case "heat":
            ship = replace(ship, heat=ruling["heat"])
        case "speed":
            ship = replace(ship, speed=ruling["speed"])
        case _:
            ship = ship.with_marks(rules, ruling["system"], 0)
            ship = replace(ship, eliminated=False, standby=ship.standby if ship.crew else 1)
    battle.ships[seat] = ship.assigned(n for n in ship.repairing if n in ship.repairable())
    battle.check_elimination(seat)
    return (LoseCrew(seat), CHECK_VICTORY)
