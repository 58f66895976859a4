"""What being aboard does to a unit's actions and attacks (§ 3.5, 4.1.3)."""

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.crew.aboard import hauler_of
from wartable.games.brikwars.crew.jumping import pace_of
from wartable.games.brikwars.driving.handling import Handling, driven_by, must_move
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import SMALL_ACTION, Order, Takes
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Blanket, Strike

DRIVER = "brikwars.action.driver"
FIRE = "brikwars.drive.passenger-fire"

DISTRACTED, STEERED = "distracted", "steered"
"""In a machine's `used`: once for each small action of its driver's; and if it has been turned."""
_DISTRACTIONS: dict[Takes, int] = {"an inch": 1, "its move": 2, "its turn": 2}


class Driver(Trait):
    name = "driver-actions"
    rule = DRIVER
    universal = True
    theme = "machines"

    def pays(self, battle: Battle, unit: str, takes: Takes) -> bool:
        if takes not in _DISTRACTIONS or not (machine := driven_by(battle, unit)):
            return False
        battle.use(machine, *[DISTRACTED] * _DISTRACTIONS[takes])
        if takes != "an inch":  # His feet can do no more, but they still reach the pedals.
            done, move = battle.activation(unit), battle.profile(unit).allowance
            battle.tally(unit, spent=max(move, SMALL_ACTION), busy=done.busy or takes == "its turn")
        return True

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        machine = driven_by(battle, unit) if order.takes in _DISTRACTIONS else ""
        if machine and STEERED in battle.activation(machine).used and pace_of(battle, machine):
            return Refusal(
                DRIVER, "Its hands have been on the wheel: a driver acts before steering."
            )
        return None

    def handle(self, battle: Battle, helm: Handling) -> None:
        distractions = battle.activation(helm.machine).used.count(DISTRACTED)
        if distractions == 1:
            helm.turn_rate *= 2
        elif distractions:
            helm.steers = helm.skids = False

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        if helm.answer.get("to") or helm.answer.get("path"):
            battle.use(helm.machine, STEERED)
        return ()


class PassengerFire(Trait):
    """The penalty for speed is `brikwars.skill.fast-attacker`, and the cover is `Battle.cover`."""

    name = "passenger-fire"
    rule = FIRE
    rank = -1
    universal = True
    theme = "machines"

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        own, shelter = battle.shelter(strike.attacker)
        theirs, cover = battle.shelter(strike.target)
        indoors = own == theirs or own == strike.target or strike.mode.post
        if own and shelter == "enclosed" and not indoors:
            return Refusal(FIRE, "An enclosed place has no window to attack from.")
        if own and shelter == "slitted" and not indoors and strike.mode.delivery == "blow":
            return Refusal(FIRE, "There is no swinging a weapon through a slit.")
        if cover != "open" and own != theirs and strike.mode.arcs:
            return Refusal("brikwars.cover.lobbed", "The target has a roof over it.")
        while own and strike.occasion == "turn":
            if battle.is_acting(own) and _still_to_move(battle, own):
                return Blanket(
                    FIRE, f"{battle.label(own)} must move before anyone attacks from it."
                )
            own = hauler_of(battle, own)
        return None


def _still_to_move(battle: Battle, machine: str) -> bool:
    return battle.phase != "combat" and must_move(battle, machine)
