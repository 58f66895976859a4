"""The players move the bricks. They need only say how far, and what a piece has come to touch."""

from collections.abc import Sequence
from functools import partial

from wartable.companion import tape
from wartable.engine import Action, Answer, Effect, Item, Menu, Option, Refusal, Steps
from wartable.games.brikwars.crew.aboard import follow
from wartable.games.brikwars.driving.control import SetOff
from wartable.games.brikwars.driving.handling import Handling, driven_by, handling, unbidden_speed
from wartable.games.brikwars.driving.moving import drive
from wartable.games.brikwars.driving.order import undrivable
from wartable.games.brikwars.driving.speed import SPEED, speed_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import route_to
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import count_order, hindrance
from wartable.games.brikwars.ranged.opportunity import Spotted
from wartable.games.brikwars.referee.forms import NONE, Ticks, menu_action, one_of, placeless
from wartable.games.brikwars.referee.plots import BESIDE, Leave, stage, troupe
from wartable.games.brikwars.referee.scenery import bystanders
from wartable.games.brikwars.referee.stand_ins import Real, stand_in
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead, within

MOVE = "move"
RULE = "brikwars.move.allowance"

_REVERSE = "reverse"
_GRAIN = 0.05
"""Inches. Speeds are shown rounded."""
_OFF_ROAD = ("boat", "submarine", "train")
"""The staged table has no water and no track for these."""


def move_action(battle: TapedBattle, units: Sequence[str]) -> Action | None:
    """`battle` is a copy."""
    pieces = [driven_by(battle, unit) or unit for unit in units]
    menu = Menu("piece", "Who", RULE, values=pieces, unfold=partial(_mover, battle, pieces))
    return menu_action(MOVE, "Move", menu)


def move(battle: TapedBattle, answer: Answer) -> Steps:
    piece = answer["piece"]
    arrival = _Arrive(piece, answer["beside"])
    if piece in battle.things:
        count_order(battle, handling(battle, piece).driver)
        return (*drive(battle, piece, {**answer, "speed": _speed(answer)}), arrival)
    count_order(battle, piece)
    return (*_walk(battle, piece, answer["distance"]), arrival)


def _mover(battle: TapedBattle, pieces: Sequence[str], piece: str) -> Option | Refusal | None:
    if piece not in pieces:
        return None
    loose = [name for name, thing in battle.things.items() if thing.tangible and not thing.armor]
    own = troupe(battle, piece) if piece in battle.things else [piece]
    others = [it for it in (*bystanders(battle), *loose) if it not in own]
    beside = one_of(battle, "beside", "It ends up touching", RULE, others, "Nothing")
    if piece in battle.units:
        order = battle.profile(piece).orders.get(MOVE)
        if order is None:
            return None
        if refusal := hindrance(battle, piece, order):
            return refusal
        left = battle.move_left(piece)
        far = tape(RULE, left, label=f"Distance, up to {inches(left)}")
        return Option(piece, battle.label(piece), (far, beside)) if left else None
    if refusal := undrivable(battle, piece):
        return refusal
    traits, helm = battle.profile(piece).traits[Trait.drive_params], handling(battle, piece)
    more = placeless(tuple([it for trait in traits for it in trait.drive_params(battle, piece)]))
    speed = tape(SPEED, label=f"Speed: {_speeds(helm)}")
    ticks = Ticks(
        *("ticks", "Tick what applies", SPEED, (Item(_REVERSE, "In reverse"),), 0, 1),
        fault=partial(_speed_fault, battle),
        usual=partial(_usual_speed, battle),
    )
    return Option(piece, battle.label(piece), (*(more or ()), speed, beside, ticks))


def _speed(answer: Answer) -> float:
    return float(-answer["distance"] if _REVERSE in answer["ticks"] else answer["distance"])


def _speed_fault(battle: TapedBattle, answer: Answer) -> Refusal | None:
    helm, speed = handling(battle, answer["piece"], answer), _speed(answer)
    if abs(helm.nearest(speed) - speed) < _GRAIN:
        return None
    return Refusal(helm.rule, f"Its speed must be {_speeds(helm)}.")


def _speeds(helm: Handling) -> str:
    ends = (f"{inches(abs(it))}{' in reverse' * (it < 0)}" for it in (helm.slowest, helm.fastest))
    return " to ".join(dict.fromkeys(ends))


def _usual_speed(battle: TapedBattle, answer: Answer) -> Answer:
    speed = unbidden_speed(battle, handling(battle, answer["piece"], answer))
    return {"distance": abs(speed), "ticks": [_REVERSE] * (speed < 0)}


def _walk(battle: TapedBattle, unit: str, far: float) -> Steps:
    """It walks off on the staged table, so that grips, locks and wounds have their say."""
    if within(far, 0):
        return ()
    for crowded in (True, False):
        for way in range(0, 360, 45):
            route = route_to(battle, unit, ahead(battle.place(unit), way, far))
            if not isinstance(route, Refusal) and within(route.end.inches, far):
                return (*set_off(battle, unit, route), Leave(unit))
        if crowded:
            battle.change(unit, z=0)
            Leave(unit).apply(battle)
    reason = route.reason if isinstance(route, Refusal) else "Something is in the way."
    battle.log(RULE, f"{battle.label(unit)} cannot go {inches(far)}. {reason}")
    return ()


class _Arrive(Effect[TapedBattle], frozen=True):
    piece: str
    beside: str

    def apply(self, battle: TapedBattle) -> Steps:
        piece, other = self.piece, self.beside
        if other == NONE or not battle.has(piece) or not battle.has(other):
            return ()
        fixture = battle.things.get(other)
        if piece in battle.units and fixture and fixture.gear and not fixture.design:
            battle.change(piece, z=fixture.z)
        stage(battle, piece, other, BESIDE)
        text = f"{battle.label(piece)} is touching {battle.label(other)}."
        battle.log("brikwars.setup.measuring", text, battle.roller(piece))
        return ()


@stand_in.register
def _set_off(step: SetOff, battle: TapedBattle) -> Steps:
    """It runs straight on over an empty plot. A collision is for the players to report."""
    machine = step.helm.machine
    if machine not in battle.things or not (far := abs(speed_of(battle, machine))):
        return (Real(step),)
    Leave(machine).apply(battle)
    if not step.answer:
        text = f"{battle.label(machine)} was given no order: move it {inches(far)} on."
        battle.log(SPEED, text, step.helm.seat)
    if step.helm.drive.medium not in _OFF_ROAD:
        return (Real(step),)
    battle.tally(machine, travelled=far)
    return follow(battle, machine)


@stand_in.register
def _spotted(step: Spotted, battle: TapedBattle) -> Steps:
    """Only the players can see who has an opening for Opportunity Fire."""
    return (step.walk,)
