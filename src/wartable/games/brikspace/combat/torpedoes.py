"""Launching, steering and detonating torpedoes.

Topic "torpedo" is a new torpedo's first move: `{"action": "steer", "craft": id, ...}` with the
keys of `movement.course`.
"""

from wartable.engine import Action, Answer, Ask, Choice, Decision, Effect, Option, Preview, Steps
from wartable.games.brikspace.combat.damage import EXPLOSIONS
from wartable.games.brikspace.combat.firing import can_still_fire, pre_empted, spend_ammunition
from wartable.games.brikspace.combat.shots import weapon_label
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.facts import move_facts
from wartable.games.brikspace.movement.berths import berth_heading, place_beside
from wartable.games.brikspace.movement.course import Course, helm_option, plot
from wartable.games.brikspace.movement.flight import Coast, fly
from wartable.games.brikspace.movement.ramming import COLLISIONS
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.status import set_off_by_dimness
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.words import label

LAUNCH = "brikspace.torpedo-use.launch"
_FIRST_MOVE = "brikspace.torpedo-use.first-move"


def new_torpedo(battle: Battle, seat: int, name: str, number: int) -> Craft:
    """`brikspace.torpedo-use.craft`. It is the seat's (`brikspace.torpedo-use.independent`)."""
    row = battle.rules.torpedo[name]
    return Craft(
        id=f"t{number}",
        serial=number,
        name=f"{label(name)} {number}",
        kind="torpedo",
        type=name,
        owner=seat,
        controller=seat,
        side=battle.sides[seat],
        radius=battle.rules.table.base_radius.torpedo,
        acceleration=row.acceleration,
        silhouette=row.silhouette,
        armor=row.armor,
        full_hit_points=row.hit_points,
        hit_points=row.hit_points,
    )


def launch_option(battle: Battle, seat: int, ship: Craft, launchers: list[int]) -> Option | None:
    """A ship with its keys `weapon` and `side`, unless it is hemmed in."""
    side = berth_heading(battle, seat, ship, battle.rules.table.base_radius.torpedo, LAUNCH)
    if side is None:
        return None
    weapons = tuple([Option(number, weapon_label(ship.parts[number])) for number in launchers])
    return Option(ship.id, ship.name, (Choice("weapon", "Launcher", LAUNCH, weapons), side))


def steerable(torpedo: Craft) -> bool:
    """A mine has no engines to point."""
    return not torpedo.disabled and torpedo.acceleration > 0


def steer(battle: Battle, course: Course) -> Steps:
    """Its collision is resolved at once (`brikspace.torpedo-use.collision`)."""
    return (*fly(battle, course), COLLISIONS)


def coast(torpedo: Craft) -> Steps:
    return (Coast(torpedo.id), COLLISIONS)


class Launch(Effect[Battle], frozen=True):
    seat: int
    ship: str
    part: int
    side: float

    def apply(self, battle: Battle) -> Steps:
        if not can_still_fire(battle, self.seat, self.ship, self.part):
            return pre_empted(battle, self.seat)
        spend_ammunition(battle, self.ship, self.part)
        ship = battle.craft[self.ship]
        name = ship.parts[self.part].name
        torpedo = place_beside(
            ship,
            new_torpedo(battle, self.seat, name, battle.number()),
            self.side,
            velocity=armory(battle.rules)[name].launch_velocity(ship),
            carrier=ship.id,
        )
        battle.put(torpedo)
        battle.log(LAUNCH, f"{ship.name} launches {torpedo.name}.", self.seat)
        if ship.dimmed:
            set_off_by_dimness(battle, torpedo)
            return (EXPLOSIONS,)
        return (FirstMove(torpedo.id),) if steerable(torpedo) else coast(torpedo)


class FirstMove(Ask[Battle], frozen=True):
    torpedo: str

    def question(self, battle: Battle) -> Decision | None:
        torpedo = battle.craft.get(self.torpedo)
        if torpedo is None:
            return None
        craft = Choice("craft", "Torpedo", _FIRST_MOVE, (helm_option(battle, torpedo),))
        action = Action("steer", "Send it on its way", _FIRST_MOVE, (craft,))
        prompt = f"Steer {torpedo.name}. It can be detonated from your next turn."
        return Decision(torpedo.controller, "torpedo", prompt, _FIRST_MOVE, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return steer(battle, plot(battle, answer))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return move_facts(battle, plot(battle, answer))


class Detonate(Effect[Battle], frozen=True):
    seat: int
    torpedo: str

    def apply(self, battle: Battle) -> Steps:
        torpedo = battle.present(self.torpedo)
        if torpedo is None or torpedo.disabled:
            return pre_empted(battle, self.seat)
        text = f"{battle.names[self.seat]} detonates {torpedo.name}."
        battle.log("brikspace.torpedo-use.detonate", text, self.seat)
        battle.exploding += (torpedo.id,)
        return (EXPLOSIONS,)
