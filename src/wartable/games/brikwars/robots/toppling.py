"""Falling over, and getting up again (§ RV.2.2.2)."""

from wartable.engine import Answer, Cue, Effect, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.piloting import PilotingRoll
from wartable.games.brikwars.driving.speed import set_speed, speed_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.robots.carrying import load_in
from wartable.games.brikwars.robots.limbs import end_of, strength
from wartable.games.brikwars.robots.operating import PilotOrder, spend
from wartable.games.brikwars.robots.propulsion import LEGS, in_use
from wartable.games.brikwars.robots.stance import LIMPING, TOPPLED, stance_of, supple
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

RULE = "brikwars.robot.fall"


def is_toppled(battle: Battle, machine: str) -> bool:
    return mark_of(battle.things[machine], TOPPLED) is not None


def on_its_feet(battle: Battle, machine: str) -> bool:
    drive = battle.profile(machine).drive
    return drive is not None and drive.legged


class Topple(Effect[Battle], frozen=True):
    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if machine not in battle.things or not on_its_feet(battle, machine):
            return ()
        speed = speed_of(battle, machine)
        set_speed(battle, machine, 0)
        battle.mark(machine, Mark(TOPPLED))
        cue = Cue("pulse", machine, style="fall", text="Timber!")
        text = f"{battle.label(machine)} trips over its own Feet and falls flat."
        battle.log(RULE, text, battle.roller(machine), cue=cue)
        return (HitGround(machine, speed),)


class Balance(Trait):
    name = "balance"
    rule = RULE
    rank = 50
    gear = (LEGS,)

    def loses_control(self, battle: Battle, machine: str, usual: Steps) -> Steps:
        return (Topple(machine),) if on_its_feet(battle, machine) else usual

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        hull = battle.things.get(piece)
        if hull is None or hull.aloft or battle.carrier(piece) or not on_its_feet(battle, piece):
            return ()
        if stance_of(hull.gear, battle.profile(piece).mass).gait != "hops":
            return ()
        return (PilotingRoll(piece, battle.rules.robot.limping.hop_ur, LIMPING),)


class Toppled(Trait):
    """Its torso is on the ground, so the most that it can do is to drag itself."""

    name = TOPPLED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Fallen over"

    def handle(self, battle: Battle, helm: Handling) -> None:
        system = in_use(battle.things[helm.machine].gear)
        if system is None or system.kind != LEGS:
            helm.barred = Refusal(RULE, "It has fallen over, and must get up first.")


def _rising_cost(battle: Battle, machine: str) -> tuple[float, float]:
    """With the inches that it has to pay from, both as they are once it is up."""
    risen = battle.copy()
    risen.unmark(machine, TOPPLED)
    drive, done = risen.profile(machine).drive, battle.activation(machine)
    assert drive
    left = max(0, drive.top_speed - done.spent - done.travelled)
    return drive.top_speed * battle.rules.robot.fall.rising, left


class Rise(PilotOrder):
    name = "rise"
    label = "Get the robot up"
    rule = RULE
    rank = 5

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        if not is_toppled(battle, machine):
            return None
        gear, mass = battle.things[machine].gear, battle.profile(machine).mass
        free = [it for it in supple(gear) if not ((end := end_of(gear, it)) and load_in(end))]
        if (power := sum(map(strength, free))) < mass:
            return Refusal(RULE, f"Its free Limbs have {power} Power, and its Mass is {mass}.")
        cost, left = _rising_cost(battle, machine)
        if not within(cost, left):
            return Refusal(RULE, f"That costs {inches(cost)}, of {inches(left)} left.")
        return ()

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        cost = _rising_cost(battle, machine)[0]
        battle.unmark(machine, TOPPLED)
        spend(battle, machine, cost)
        text = f"{battle.label(machine)} heaves itself upright, for {inches(cost)}."
        battle.log(RULE, text, battle.roller(unit))
        return ()

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        cost, left = _rising_cost(battle, machine)
        return (Fact("Move", f"{inches(cost)} of {inches(left)}", RULE),)


class Rising(Trait):
    name = "rising"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Rise(),)
