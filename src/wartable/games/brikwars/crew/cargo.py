"""The orders to put a load on a vehicle and to take one off (§ 4.1.3)."""

from functools import partial

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import (
    BUILT_IN,
    PLACES,
    aboard,
    disembark,
    embark,
    free_places,
)
from wartable.games.brikwars.crew.boarding import load_facts, one_of, outpaced, vehicles_near
from wartable.games.brikwars.crew.jumping import RULE as JUMP_OUT
from wartable.games.brikwars.crew.jumping import JumpOut, pace_of, too_fast
from wartable.games.brikwars.crew.load import PASSENGERS, strains
from wartable.games.brikwars.crew.towing import too_big
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.loads import LIFT, bearers, let_go, load_of
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within


def _stow(battle: Battle, load: str, machine: str) -> Steps:
    let_go(battle, load)
    place = free_places(battle, machine)[-1] if load in battle.units else None
    return embark(battle, load, machine, place)


class Stow(Order):
    name = "stow"
    label = "Put the load on a vehicle"
    rule = PASSENGERS
    takes = "inches"
    hint = "Too much load breaks a vehicle, even an enemy's."
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        load = load_of(battle.profile(unit))
        near = vehicles_near(battle, unit, TOUCH) if load else []
        if load is None or not (near := [each for each in near if each != load.piece]):
            return None
        cost = load.cost or 0
        if not all(within(cost, battle.move_left(each)) for each in bearers(battle, load.piece)):
            return Refusal(LIFT, f"That costs each bearer {inches(cost)} of Move.")
        unfold = partial(self._vehicle, battle, unit, load.piece)
        return one_of("vehicle", "Vehicle", self.rule, near, unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load, machine = load_of(battle.profile(unit)), answer["vehicle"]
        assert load
        for each in bearers(battle, load.piece):
            battle.tally(each, spent=battle.activation(each).spent + (load.cost or 0))
        text = f"{battle.label(unit)} heaves {battle.label(load.piece)} onto "
        battle.log(self.rule, f"{text}{battle.label(machine)}.", battle.roller(unit))
        strain = strains(battle, machine)
        return (*_stow(battle, load.piece, machine), *strain)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        load, machine = load_of(battle.profile(unit)), answer["vehicle"]
        assert load
        added = load_facts(battle, machine, lambda trial: _stow(trial, load.piece, machine))
        return (Fact("Move", inches(load.cost or 0), LIFT), *added)

    def _vehicle(self, battle: Battle, unit: str, load: str, machine: str) -> Option | Refusal:
        if load in battle.units and not free_places(battle, machine):
            return Refusal(PLACES, f"{battle.label(machine)} is full.")
        refusal = too_big(battle, load, machine) if battle.profile(load).drive else None
        return refusal or outpaced(battle, unit, machine) or Option(machine, battle.label(machine))


class Unload(Order):
    name = "unload"
    label = "Unload"
    rule = PASSENGERS
    takes = "an inch"
    hint = "Cargo, or someone Unconscious, goes over the side."
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        own = battle.carrier(unit)
        near = [own] if own else vehicles_near(battle, unit, TOUCH)
        loads = [
            piece
            for machine in near
            if own or not too_fast(battle, unit, machine)
            for piece, place in aboard(battle, machine).items()
            if place != BUILT_IN and not battle.conscious(piece)
        ]
        return one_of("load", "Load", self.rule, loads, lambda it: Option(it, battle.label(it)))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load = answer["load"]
        text = f"{battle.label(unit)} tips {battle.label(load)} over the side."
        battle.log(self.rule, text, battle.roller(unit))
        if too_fast(battle, load, battle.carrier(load)):
            return (JumpOut(load),)
        return disembark(battle, load)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine = battle.carrier(answer["load"])
        if not too_fast(battle, answer["load"], machine):
            return ()
        text = f"hits the ground at {inches(pace_of(battle, machine))}"
        return (Fact("The load", text, JUMP_OUT, warning=True),)


class Stevedore(Trait):
    name = "stevedore"
    rule = PASSENGERS
    universal = True
    theme = "machines"
    orders = (Stow(), Unload())
