"""The orders to drive a vehicle onto a larger one, and off again (§ 4.1.3)."""

from functools import partial

from wartable.engine import Answer, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import (
    BOARDING,
    disembark,
    embark,
    hauler_of,
)
from wartable.games.brikwars.crew.boarding import load_facts, one_of, outpaced, vehicles_near
from wartable.games.brikwars.crew.jumping import RULE as JUMP_OUT
from wartable.games.brikwars.crew.jumping import JumpOut, pace_of, too_fast
from wartable.games.brikwars.crew.load import strains
from wartable.games.brikwars.crew.towing import RULE as TOWING_RULE
from wartable.games.brikwars.crew.towing import too_big
from wartable.games.brikwars.driving.handling import Handling, driven_by, handling
from wartable.games.brikwars.driving.moving import RunOn
from wartable.games.brikwars.driving.order import undrivable
from wartable.games.brikwars.driving.speed import DRIVEN, has_moved, set_speed
from wartable.games.brikwars.flying.heights import medium_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import TOUCH, TOWING
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead

NO_PROPULSION = "brikwars.vehicle.no-propulsion"

_APPROACH = "approach"
"""The Note on a vehicle that is driving up to a ramp, with the inches to it."""


def _approach(battle: Battle, vehicle: str, ferry: str) -> float | None:
    """The inches straight ahead to its edge; None if this turn's move cannot end there."""
    if battle.touching(vehicle, ferry):
        return 0
    hull, helm = battle.things[vehicle], handling(battle, vehicle)
    deck = battle.things[ferry]
    apart = max(deck.z - hull.z - hull.height, hull.z - deck.z - deck.height)
    if has_moved(battle, vehicle) or helm.fastest <= 0 or apart > TOUCH:
        return None
    shift = ahead((0, 0), hull.facing, helm.fastest + TOUCH)
    contact = hull.hull.first_contact(shift, deck.outline)
    return min(helm.fastest, contact[0] * (helm.fastest + TOUCH) - SLACK) if contact else None


class DriveAboard(Order):
    name = "drive-aboard"
    label = "Drive aboard"
    rule = BOARDING
    takes = "inches"
    hint = "Onto a larger vehicle that is touching, or straight ahead and within this turn's move."
    rank = 33

    def offer(self, battle: Battle, unit: str) -> Offer:
        vehicle = driven_by(battle, unit)
        if not vehicle or hauler_of(battle, vehicle):
            return None
        helm = handling(battle, vehicle)
        near = vehicles_near(battle, vehicle, max(0, helm.fastest) + TOUCH)
        if not (near := [each for each in near if not too_big(battle, vehicle, each)]):
            return None
        if battle.bonds(vehicle, TOWING):
            return Refusal(TOWING_RULE, "It must unhitch what it is towing first.")
        if not helm.drive.driven:
            return Refusal(NO_PROPULSION, "It cannot move under its own way.")
        unfold = partial(self._ferry, battle, vehicle)
        return helm.barred or one_of("vehicle", "Vehicle", BOARDING, near, unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        vehicle, ferry = battle.carrier(unit), answer["vehicle"]
        if not (length := _approach(battle, vehicle, ferry)):
            return (_RollOn(vehicle, ferry),)
        battle.note(_APPROACH, vehicle, amount=length)
        return RunOn(vehicle, handling(battle, vehicle).nearest(length)), _RollOn(vehicle, ferry)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        vehicle, ferry = battle.carrier(unit), answer["vehicle"]
        return (
            Fact("To its edge", inches(_approach(battle, vehicle, ferry) or 0), BOARDING),
            *load_facts(battle, ferry, lambda trial: embark(trial, vehicle, ferry)),
        )

    def _ferry(self, battle: Battle, vehicle: str, ferry: str) -> Option | Refusal:
        if (length := _approach(battle, vehicle, ferry)) is None:
            reason = (
                f"{battle.label(ferry)} is neither touching nor straight ahead within its move."
            )
            return Refusal(BOARDING, reason)
        if length and (refusal := undrivable(battle, vehicle)):
            return refusal
        return outpaced(battle, vehicle, ferry) or Option(ferry, battle.label(ferry))


class _RollOn(Effect[Battle], frozen=True):
    vehicle: str
    ferry: str

    def apply(self, battle: Battle) -> Steps:
        vehicle, ferry = self.vehicle, self.ferry
        if not medium_of(battle, vehicle) or ferry not in vehicles_near(battle, vehicle, TOUCH):
            return ()
        text = f"{battle.label(vehicle)} drives aboard {battle.label(ferry)}."
        battle.log(BOARDING, text, battle.roller(vehicle))
        set_speed(battle, vehicle, 0)
        battle.use(vehicle, DRIVEN)
        strain = strains(battle, ferry)
        return (*embark(battle, vehicle, ferry), *strain)


class DriveOff(Order):
    name = "drive-off"
    label = "Drive off"
    rule = BOARDING
    takes = "inches"
    hint = "It is put beside its carrier, and may then make its move from there."
    rank = 33

    def offer(self, battle: Battle, unit: str) -> Offer:
        vehicle = driven_by(battle, unit)
        if not vehicle or not battle.carrier(vehicle):
            return None
        drive = battle.profile(vehicle).drive
        if (drive and drive.propelled) or _takes_wing(battle, vehicle):
            return ()
        return Refusal(NO_PROPULSION, f"Nothing propels {battle.label(vehicle)}: unload it.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        vehicle = battle.carrier(unit)
        ferry = battle.carrier(vehicle)
        text = f"{battle.label(vehicle)} drives off {battle.label(ferry)}."
        battle.log(BOARDING, text, battle.roller(unit))
        if _takes_wing(battle, vehicle):
            set_speed(battle, vehicle, pace_of(battle, ferry))
            steps = disembark(battle, vehicle)
            battle.change(vehicle, aloft=True)
            return steps
        if too_fast(battle, vehicle, ferry):
            return (JumpOut(vehicle),)
        return disembark(battle, vehicle)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        vehicle = battle.carrier(unit)
        ferry = battle.carrier(vehicle)
        if _takes_wing(battle, vehicle):
            return (Fact("It flies on", f"at {inches(pace_of(battle, ferry))}", BOARDING),)
        if too_fast(battle, vehicle, ferry) or battle.things[ferry].aloft:
            text = f"hits the ground at {inches(pace_of(battle, ferry))}"
            return (Fact("Jump", text, JUMP_OUT, warning=True),)
        return ()


def _takes_wing(battle: Battle, vehicle: str) -> bool:
    aloft = battle.things[battle.carrier(vehicle)].aloft
    return aloft and medium_of(battle, vehicle) in ("flyer", "hover")


class Ferryman(Trait):
    name = "ferryman"
    rule = BOARDING
    universal = True
    theme = "machines"
    orders = (DriveAboard(), DriveOff())

    def handle(self, battle: Battle, helm: Handling) -> None:
        for note in battle.noted(_APPROACH, helm.machine):
            helm.furthest = note.amount
