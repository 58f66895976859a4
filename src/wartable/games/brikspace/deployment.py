"""Rolling for the first turn, and placing the fleets.

Topic "deploy": `{"action": "deploy", "ships": [{"at": [x, y], "facing": degrees}, ...]}`, in the
order of `undeployed`.

Topic "starting-speed", if the option allows any: `{"action": "fleet", "speed": inches}` sets every
ship going the way it faces; `{"action": "ship", "craft": id, "heading": degrees, "speed": inches}`
sets one and asks again; `{"action": "done"}`.
"""

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    BadInput,
    Choice,
    Decision,
    Deployment,
    Distance,
    Effect,
    Heading,
    Option,
    Piece,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import shown
from wartable.tabletop import Circle, Point, Rectangle, Region, ahead, bearing

_FIRST = "brikspace.setup.first-player"
_DEPLOY = "brikspace.setup.deployment"
_SPEED = "brikspace.setup.starting-speed"
_ELBOW_ROOM = 5
"""Inches between centres in the default formation, which is beyond most blasts."""


def roll_for_first(seats: tuple[int, ...]) -> Steps:
    return (*map(_RollForFirst, seats), _PickFirst(seats))


class _RollForFirst(Roll[Battle], frozen=True):
    seat: int

    def throw(self, battle: Battle) -> Throw | None:
        return None if self.seat in battle.out else Throw(self.seat, "who starts", _FIRST, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        battle.opening_rolls[self.seat] = faces[0]
        if battle.listener:
            text = f"{battle.names[self.seat]} rolls {faces[0]} for the first turn."
            battle.log(_FIRST, text, self.seat, dice=shown(faces))
        return ()


class _PickFirst(Effect[Battle], frozen=True):
    seats: tuple[int, ...]

    def apply(self, battle: Battle) -> Steps:
        rolls, battle.opening_rolls = battle.opening_rolls, {}
        best = max(rolls.values(), default=0)
        highest = [seat for seat in rolls if rolls[seat] == best] or self.seats[:1]
        if len(highest) > 1:
            return roll_for_first(tuple(highest))
        first = highest[0]
        battle.order = (*range(first, len(battle.names)), *range(first))
        battle.log(_FIRST, f"{battle.names[first]} goes first.", first)
        return ()


def undeployed(battle: Battle, seat: int) -> list[Craft]:
    return [ship for ship in battle.reserve.values() if ship.controller == seat]


def deployment_region(battle: Battle, seat: int) -> Region:
    zone = battle.zones[seat]
    box = zone.bounds
    bases = [Circle(c.at, c.radius) for c in battle.craft.values() if box.holds(c.at, -c.radius)]
    return Region((zone, battle.table), (*battle.obstacles, *bases))


def formation(battle: Battle, seat: int, region: Region) -> dict[str, Craft]:
    """A line abreast with the first ship in the middle, facing the middle of the table."""
    middle, placed = _middle(battle.zones[seat].bounds), {}
    facing = float(round(bearing(middle, _middle(battle.table))) % 360)
    for place, ship in enumerate(undeployed(battle, seat)):
        aside = (place + 1) // 2 * (1 if place % 2 else -1) * _ELBOW_ROOM
        at = region.nearest(ahead(middle, facing + 90, aside), ship.radius)
        if at is None:
            raise BadInput(f"{battle.names[seat]}'s fleet does not fit in its zone. [{_DEPLOY}]")
        region = region.without(at, ship.radius)
        placed[ship.id] = replace(ship, at=at, facing=facing)
    return placed


def _middle(box: Rectangle) -> Point:
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2


class Deploy(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        ships = undeployed(battle, self.seat)
        if not ships:
            return None
        pieces = tuple([Piece(ship.name, ship.radius, ship.at, ship.facing) for ship in ships])
        fleet = Deployment("ships", "Fleet", _DEPLOY, pieces, deployment_region(battle, self.seat))
        action = Action("deploy", "Deploy", _DEPLOY, (fleet,))
        return Decision(self.seat, "deploy", "Place your fleet in its zone.", _DEPLOY, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        for ship, place in zip(undeployed(battle, self.seat), answer["ships"], strict=True):
            del battle.reserve[ship.id]
            battle.put(replace(ship, at=tuple(place["at"]), facing=place["facing"]))
        battle.log(_DEPLOY, f"{battle.names[self.seat]} deploys.", self.seat)
        return (SetSpeed(self.seat),) if battle.rules.setup.starting_speed else ()


class SetSpeed(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        limit = battle.rules.setup.starting_speed
        speed = Distance("speed", "Speed", _SPEED, 0, limit, limit)
        ships = tuple(
            Option(ship.id, ship.name, (Heading("heading", "Heading", _SPEED, ship.facing), speed))
            for ship in battle.ships_of(self.seat)
        )
        actions = (
            Action("fleet", "Set every ship going the way it faces", _SPEED, (speed,)),
            Action(
                "ship", "Set one ship's vector", _SPEED, (Choice("craft", "Ship", _SPEED, ships),)
            ),
            Action("done", "Start as they are", _SPEED),
        )
        prompt = "Choose your starting vectors."
        return Decision(self.seat, "starting-speed", prompt, _SPEED, actions) if ships else None

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "done":
            return ()
        for ship in battle.ships_of(self.seat):
            if answer.get("craft", ship.id) == ship.id:
                heading = answer.get("heading", ship.facing)
                battle.change(ship.id, velocity=ahead((0.0, 0.0), heading, answer["speed"]))
                battle.log(_SPEED, f"{ship.name} starts at {answer['speed']:g}″ a turn.", self.seat)
        return (self,) if answer["action"] == "ship" else ()
