"""The order to drive, and the moves that machines make without one (§ 4.2).

The order takes a `speed`, and a way to `steer`:

- `straight`;
- `toward` the point `to`, or `harshly` toward it with Harsh Turns;
- by a `path`, whose rows each `run` some inches and then `turn` some degrees clockwise, `how` being
  `easy`, `harsh` or `skid`.

Either may be left out. It always travels the whole of its speed, straight on after its last turn.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from wartable.engine import (
    Answer,
    Choice,
    Effect,
    IllegalAnswer,
    Param,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.driving.course import FRESH
from wartable.games.brikwars.driving.forecast import Forecast, drive_preview, forecast
from wartable.games.brikwars.driving.handling import (
    INERTIA,
    Handling,
    driven_by,
    handling,
    is_machine,
    unbidden_speed,
)
from wartable.games.brikwars.driving.moving import drive
from wartable.games.brikwars.driving.params import speed_param, steering_options
from wartable.games.brikwars.driving.speed import SPEED, has_moved
from wartable.games.brikwars.driving.steering import STRAIGHT, declared_speed, legs_of
from wartable.games.brikwars.driving.trailers import in_tow
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.state import Battle


def course_in(battle: Battle, machine: str, answer: Mapping[str, Any]) -> Forecast:
    """For the board and for bots: where a legal order would take it, and at what risk."""
    helm = handling(battle, machine, answer)
    speed = declared_speed(battle, helm, answer)
    legs = legs_of(battle, helm, speed, answer)
    assert not isinstance(legs, Refusal)
    return forecast(battle, helm, speed, legs, FRESH)


def undrivable(battle: Battle, machine: str) -> Refusal | None:
    """Why it cannot be given an order now, though it has a driver."""
    if battle.phase == "combat":
        return Refusal("brikwars.turn.phases", "The Movement phase is over.")
    if has_moved(battle, machine):
        return Refusal("brikwars.drive.boarding", "A vehicle moves once a turn.")
    train = [it for name in (machine, *in_tow(battle, machine)) for it in company(battle, name)]
    if any(battle.activation(it).attacks for it in (machine, *filter(battle.is_acting, train))):
        return Refusal("brikwars.drive.passenger-fire", "It cannot move once it has attacked.")
    return handling(battle, machine).barred


class Drive(Order):
    name = "drive"
    label = "Drive"
    rule = SPEED
    takes = "nothing"
    hint = "It travels the whole of its speed. With no order it runs straight on as the turn ends."
    rank = 9

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not (machine := driven_by(battle, unit)):
            return None
        if refusal := undrivable(battle, machine):
            return refusal
        traits = battle.profile(machine).traits[Trait.drive_params]
        more = tuple([each for trait in traits for each in trait.drive_params(battle, machine)])
        helm = partial(_helm, battle, machine, more)
        ways = steering_options(battle, helm, FRESH, more)
        steer = Choice("steer", "Steer", INERTIA, ways, STRAIGHT)
        return (*more, speed_param(battle, helm), steer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return drive(battle, battle.carrier(unit), answer)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine = battle.carrier(unit)
        helm, seen = handling(battle, machine, answer), course_in(battle, machine, answer)
        return drive_preview(battle, helm, declared_speed(battle, helm, answer), seen)


def _helm(
    battle: Battle, machine: str, more: tuple[Param, ...], draft: Mapping[str, Any]
) -> Handling:
    """A draft may hold anything, so traits are shown only what is legal of it."""
    clean: Answer = {"do": Drive.name}
    for param in more:
        with suppress(IllegalAnswer):
            param.check(draft, clean)
    return handling(battle, machine, clean)


class _Unbidden(Effect[Battle], frozen=True):
    machine: str

    def apply(self, battle: Battle) -> Steps:
        return drive(battle, self.machine, {}) if _is_due(battle, self.machine) else ()


def _is_due(battle: Battle, machine: str) -> bool:
    if not is_machine(battle, machine) or has_moved(battle, machine):
        return False
    helm = handling(battle, machine)
    return not helm.barred and bool(helm.speed or unbidden_speed(battle, helm))


class Motoring(Trait):
    """`brikwars.drive.uncontrolled`: with no driver it moves as its turn opens, as objects coast.

    With a driver who is given no order, it moves as the time for movement ends.
    """

    name = "motoring"
    rule = SPEED
    universal = True
    theme = "machines"
    orders = (Drive(),)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if not _is_due(battle, piece):
            return ()
        helm = handling(battle, piece)
        return (_Unbidden(piece),) if helm.forced or not helm.driver else ()

    def between_actions(self, battle: Battle) -> Steps:
        if battle.phase != "combat":
            return ()
        own = filter(battle.is_acting, battle.things)
        return [_Unbidden(name) for name in own if _is_due(battle, name)]

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return (_Unbidden(piece),) if _is_due(battle, piece) else ()
