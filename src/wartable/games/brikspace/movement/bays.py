"""Launching and recovering fighters and pods. No torpedo docks (`brikspace.torpedo-use.no-hangar`).

Topic "recover": `{"action": "dock", "carrier": id, "craft": [ids]}` or `{"action": "stay"}`.
"""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Decision, Item, Option, Steps, Subset
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.movement.berths import berth, berth_heading, free_side, place_beside
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES, passives_at_work

LAUNCH = "brikspace.bay.launch"
_RECOVER = "brikspace.bay.recover"


def bay_works(battle: Battle, ship: Craft) -> bool:
    return ship.capacity > 0 and any(
        ABILITIES[run.name].capacity(battle.rules, ship.class_number)
        for run in passives_at_work(ship)
    )


def some_of(craft: list[Craft], rule: str, least: int, most: int) -> Subset:
    items = tuple(Item(each.id, each.name) for each in craft)
    return Subset("craft", "Craft", rule, items, least, min(most, len(items)))


def launch_option(battle: Battle, carrier: Craft) -> Option | None:
    """A carrier with its keys `craft` and `side`, if it can launch anything."""
    held = battle.aboard(carrier.id) if bay_works(battle, carrier) else []
    for radius in sorted({each.radius for each in held}, reverse=True):
        if side := berth_heading(battle, carrier.controller, carrier, radius, LAUNCH):
            fitting = [each for each in held if each.radius <= radius]
            return Option(carrier.id, carrier.name, (some_of(fitting, LAUNCH, 1, len(held)), side))
    return None


def launch(battle: Battle, seat: int, carrier: Craft, craft: list[str], side: float) -> None:
    """The first goes at `side`, and the others beside it for as long as there is room."""
    for place, name in enumerate(craft):
        each = battle.docked.pop(name)
        room = berth(battle, seat, carrier, each.radius, apart=True)
        free = free_side(room, side) if place else None
        where = side if free is None else free
        battle.put(place_beside(carrier, each, where, velocity=carrier.velocity, carrier=""))
        battle.log(LAUNCH, f"{each.name} launches from {carrier.name}.", seat)


class Recover(Ask[Battle], frozen=True):
    def question(self, battle: Battle) -> Decision | None:
        seat, options = battle.active, []
        for carrier in battle.ships_of(seat):
            if not bay_works(battle, carrier):
                continue
            room = carrier.capacity - len(battle.aboard(carrier.id))
            near = (
                battle.craft[each] for each in battle.near(carrier.id, battle.rules.bay.recover)
            )
            small = [each for each in near if each.controller == seat and _fits_a_bay(each)]
            if room > 0 and small:
                options.append(
                    Option(carrier.id, carrier.name, (some_of(small, _RECOVER, 1, room),))
                )
        if not options:
            return None
        carriers = Choice("carrier", "Carrier", _RECOVER, tuple(options))
        actions = (
            Action("dock", "Dock", _RECOVER, (carriers,), "Docked fighters are rearmed"),
            Action("stay", "Stay out", _RECOVER),
        )
        return Decision(seat, "recover", "Bring craft into a landing bay?", _RECOVER, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "stay":
            return ()
        carrier = battle.craft[answer["carrier"]]
        for name in answer["craft"]:
            craft = battle.craft[name]
            battle.remove(name)
            battle.docked[name] = replace(_rearmed(craft), carrier=carrier.id, ignores=())
            battle.log(_RECOVER, f"{craft.name} docks in {carrier.name}.", craft.controller)
        return (self,)


def _fits_a_bay(craft: Craft) -> bool:
    return craft.kind == "pod" or (craft.kind == "ship" and craft.type == "fighter")


def _rearmed(craft: Craft) -> Craft:
    """`brikspace.bay.rearm`."""
    parts = (replace(part, ammo=part.magazine) if part.hit_points else part for part in craft.parts)
    return replace(craft, parts=tuple(parts))
