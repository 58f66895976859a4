"""Blue's machine, for Red to penetrate. It is Red's turn.

By default it is a Small Ground Vehicle at (24, 18), facing west: Speed 14", acceleration 7",
TurnRate 2", Power 4, Armor 2d10+4 and Mass 3.
"""

from tests.brikwars.garage import component, machine, vehicle
from tests.brikwars.kit import battle, fig, order, play, script
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.kerpow.faults import faults
from wartable.games.brikwars.kerpow.results import Penetration
from wartable.games.brikwars.kerpow.rolls import KerPow
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.strikes import Harm, Location, Part

CAR = "BV1"
VEHICLE = {"action": "vehicle"}


def range_with(*gear, red=None, blue=1, rules=None, start=None, **car):
    """`blue` Troopers are aboard, or those of a list. One more keeps Blue in the game."""
    crew = [fig(40, 2 + 2 * n) for n in range(blue)] if isinstance(blue, int) else blue
    red = red or [fig(2, 2)]
    game = battle(red, [*crew, fig(47, 35)], rules=rules, **start or {})
    vehicle(game, 24, 18, *gear, seat=1, crew=[f"B{n + 1}" for n in range(len(crew))], **car)
    return game


def run(game, *steps):
    """They follow an idle order, so that they are part of the record and its log."""
    field = game.battlefield
    idler = field.led_by(field.mover)[-1]
    game._machine.stack[-1:-1] = reversed(steps)
    return play(game, order(idler, "face", facing=field.units[idler].facing))


def suffer(game, result, *dice, table="vehicle", part="", by="A1", seat=0):
    """A Ker-Pow roll that comes to `result`, with these dice to follow."""
    item = component(game, CAR, part).id if part and isinstance(part, str) else part or 0
    face = 1 if result == 1 else 2
    hit = Penetration(CAR, Location(item, table), max(1, result - face), seat, by)
    return run(script(game, face, *dice), KerPow(hit))


def harm(points, kind="normal", target=CAR, **more):
    part = Part(Rating(bonus=points), kind, stuns="machines")
    return Harm(target, (part,), "A test", "brikwars.damage.armor-roll", 0, **more)


def damage(game, points, *dice, **more):
    return run(script(game, *dice), DamageRoll(harm(points, **more)))


def picks(game):
    return [option.label for option in game.decision.actions[0].params[0].options]


def choose(game, label):
    options = game.decision.actions[0].params[0].options
    game.answer({"action": "pick", "which": next(it.value for it in options if it.label == label)})
    return game


def kinds(game):
    return [item.kind for item in machine(game, CAR).gear]


def lying(game):
    """The loose items, by kind."""
    return {it.item.kind: name for name, it in game.battlefield.things.items() if it.item}


def repairs(game):
    return sorted(fault.number for fault in faults(game.battlefield, CAR))
