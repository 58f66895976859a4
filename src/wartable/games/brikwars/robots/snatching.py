"""A Hand grabbing an unwilling unit, and what a captive can still do (§ RV.3.2, 3.3.7)."""

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps, Throw
from wartable.games.brikwars.combat.attack import obstacle, strike_at
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import (
    BREAK_FREE,
    GRAB,
    Contest,
    Effort,
    Remark,
    grappling,
)
from wartable.games.brikwars.melee.grips import HELD, GrabContest, is_willing
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.shoving import immovable
from wartable.games.brikwars.physics.strength import blox, lifting_cost
from wartable.games.brikwars.rating import MOST_DICE, Rating
from wartable.games.brikwars.robots import carrying
from wartable.games.brikwars.robots.carrying import arms_for, holder_of, pooled, weight_of
from wartable.games.brikwars.robots.hoisting import within_grasp
from wartable.games.brikwars.robots.limbs import ENDS, locked
from wartable.games.brikwars.robots.operating import LimbOrder
from wartable.games.brikwars.robots.striking import limb_mode
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.siege.posts import FIRED
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.wording import percent


def _fault(battle: Battle, unit: str, machine: str, target: str) -> Refusal | None:
    """Whatever would bar a blow of the Limb bars its grab."""
    if refusal := immovable(battle, target):
        return refusal
    arms, mass = arms_for(battle, machine, target), weight_of(battle, target)
    if not arms or lifting_cost(pooled(arms), mass) is None:
        return Refusal(ENDS, f"{battle.label(target)} weighs {blox(mass)}, too much for its Hands.")
    if locked(battle.things[machine].gear, limb := arms[0][0]):
        return Refusal(ENDS, f"Its {limb.name} is rigid.")
    mode = limb_mode(battle, unit, machine, limb)
    return obstacle(battle, strike_at(battle, unit, mode, target))


class Snatch(LimbOrder):
    name = "snatch"
    label = "Grab with a Hand"
    rule = ENDS
    takes = "its attack"
    rank = 25

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        faults = {
            each: _fault(battle, unit, machine, each)
            for each in within_grasp(battle, machine)
            if each in battle.units and not is_willing(battle, unit, each)
        }
        options = [Option(name, battle.label(name)) for name, fault in faults.items() if not fault]
        return pick("target", "Target", GRAB, options) or next(iter(faults.values()), None)

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        target = answer["target"]
        battle.tally(unit, attacks=battle.activation(unit).attacks + 1, target=target)
        for limb, _ in arms_for(battle, machine, target):
            battle.note(FIRED, machine, unit, limb.id)
        text = f"{battle.label(machine)} reaches for {battle.label(target)}."
        battle.log(ENDS, text, battle.roller(unit))
        return (GrabContest(unit, target, (_Pluck(machine, target),)),)

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        won, _ = grappling(battle, unit, answer["target"]).chances(battle)
        return (Fact("Grab", percent(won), GRAB, won),)


class _Pluck(Effect[Battle], frozen=True):
    machine: str
    captive: str

    def apply(self, battle: Battle) -> Steps:
        machine, captive = self.machine, self.captive
        cue = Cue("pulse", captive, style="lift", text="Gotcha!")
        text = f"{battle.label(machine)} plucks up {battle.label(captive)}, kicking and yelling."
        battle.log(ENDS, text, battle.roller(machine), cue=cue)
        return carrying.take_up(battle, machine, captive, arms_for(battle, machine, captive))


class _Straining(Contest, frozen=True):
    """Its second side is a machine."""

    def throw(self, battle: Battle) -> Throw:
        side = self.sides[self.first is not None]
        return Throw(battle.roller(side.unit), self.label, self.rule, side.dice.dice)


def _straining(battle: Battle, captive: str) -> _Straining:
    machine = holder_of(battle, captive)
    grip = pooled(carrying.arms_round(battle.things[machine].gear, captive))
    ours, theirs = (
        Effort(piece, Rating((6,) * min(power, MOST_DICE)))
        for piece, power in ((captive, battle.profile(captive).power), (machine, grip))
    )
    return _Straining(BREAK_FREE, "straining", (ours, theirs), criticals=False)


class _Slip(Effect[Battle], frozen=True):
    captive: str

    def apply(self, battle: Battle) -> Steps:
        machine, label = holder_of(battle, self.captive), battle.label(self.captive)
        battle.log(BREAK_FREE, f"{label} prises the Hand open, and slides to the ground.")
        return carrying.put_down(battle, machine, self.captive)


class BreakLoose(Order):
    name = "break-loose"
    label = "Break free of the Hand"
    rule = BREAK_FREE
    takes = "nothing"
    rank = 5

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not holder_of(battle, unit):
            return None
        done = battle.activation(unit)
        if self.name in done.used:
            return Refusal(BREAK_FREE, "It has had this turn's try.")
        return Refusal(BREAK_FREE, "The try comes before it attacks.") if done.attacks else ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.use(unit, self.name)
        stuck = (Remark(BREAK_FREE, f"{battle.label(unit)} wriggles in vain."),)
        return (replace(_straining(battle, unit), won=(_Slip(unit),), lost=stuck, tied=stuck),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        chance = _straining(battle, unit).chances(battle)[0]
        return (Fact("Escape", percent(chance), BREAK_FREE, chance),)


class Snatching(Trait):
    name = "snatching"
    rule = ENDS
    universal = True
    theme = THEME
    orders = (Snatch(), BreakLoose())

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        free = order.name == "attack" or (order.takes == "nothing" and not order.travels)
        if not free and (machine := holder_of(battle, unit)):
            return Refusal(HELD, f"{battle.label(machine)} holds it fast.")
        return None

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        """`brikwars.close.held`. Its friends may carry it as they please."""
        unit = strike.attacker
        if not (machine := holder_of(battle, unit)):
            return None
        friendly = battle.team(battle.things[machine].seat) == battle.team(battle.units[unit].seat)
        if friendly or strike.target in (machine, *company(battle, machine)):
            return None
        return Refusal(HELD, f"It can attack only {battle.label(machine)}, which holds it.")
