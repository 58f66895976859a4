"""Orders that a unit gives to the machine whose controls it has (§ RV.4)."""

from typing import ClassVar

from wartable.engine import Answer, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import at_controls, company, driver_of
from wartable.games.brikwars.kerpow.states import silenced
from wartable.games.brikwars.orders import Offer, Order, Takes
from wartable.games.brikwars.state import Battle


def inches_left(battle: Battle, machine: str) -> float:
    """Of this turn's top speed."""
    drive, done = battle.profile(machine).drive, battle.activation(machine)
    return max(0, drive.top_speed - done.spent - done.travelled) if drive else 0


def spend(battle: Battle, machine: str, inches: float) -> None:
    battle.tally(machine, spent=battle.activation(machine).spent + inches)


def done_moving(battle: Battle, machine: str) -> Refusal | None:
    if any(battle.activation(each).attacks for each in company(battle, machine)):
        reason = "An attack has been made from it, which ends its movement."
        return Refusal("brikwars.turn.activation", reason)
    return None


class LimbOrder(Order):
    """For anyone at the controls. Its methods are those of Order, with the machine as well."""

    def may_give(self, battle: Battle, unit: str, machine: str) -> bool:
        mine = battle.things[machine].seat == battle.units[unit].seat
        return mine and (bool(at_controls(battle, unit)) or driver_of(battle, machine) == unit)

    def offer(self, battle: Battle, unit: str) -> Offer:
        machine = battle.carrier(unit)
        if machine not in battle.things or not self.may_give(battle, unit, machine):
            return None
        offer = self.offer_for(battle, unit, machine)
        if offer is None:
            return None
        late = done_moving(battle, machine) if self.takes == "inches" else None
        return silenced(battle.things[machine], remote=True) or late or offer

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return self.carry_out_for(battle, unit, battle.carrier(unit), answer)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return self.preview_for(battle, unit, battle.carrier(unit), answer)

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        raise NotImplementedError

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        raise NotImplementedError

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        return ()


class PilotOrder(LimbOrder):
    """For the driver of a robot that is not itself being carried."""

    takes: ClassVar[Takes] = "inches"

    def may_give(self, battle: Battle, unit: str, machine: str) -> bool:
        design = battle.things[machine].design
        robot = design is not None and design.torso is not None
        return robot and driver_of(battle, machine) == unit and not battle.carrier(machine)
