"""Lying on its side, and being put back on its wheels (§ 4.3.1)."""

from collections.abc import Sequence
from functools import partial

from wartable.engine import Answer, Cue, Effect, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.engine.names import series
from wartable.games.brikwars.crew.aboard import CARGO, aboard, disembark
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.speed import OVERTURNED, set_speed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pay
from wartable.games.brikwars.physics.crews import crew_in, helpers_param, may_help
from wartable.games.brikwars.physics.strength import blox, lifting_cost, power_of
from wartable.games.brikwars.pieces import TOUCH, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike

RULE = "brikwars.crash.righting"


def is_overturned(battle: Battle, machine: str) -> bool:
    return machine in battle.things and bool(mark_of(battle.things[machine], OVERTURNED))


class Overturn(Effect[Battle], frozen=True):
    """It stops, sheds its cargo and lies there. The harm to it and its crew is for the caller."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if machine not in battle.things or not battle.profile(machine).drive:
            return ()
        set_speed(battle, machine, 0)
        battle.mark(machine, Mark(OVERTURNED))
        battle.bring_in(OVERTURNED)
        cue = Cue("pulse", machine, style="crash", text="Clang!")
        battle.log(RULE, f"{battle.label(machine)} comes to rest upside down.", cue=cue)
        cargo = [piece for piece, place in aboard(battle, machine).items() if place == CARGO]
        return [step for piece in cargo for step in disembark(battle, piece)]


class Overturned(Trait):
    name = OVERTURNED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Overturned"

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(RULE, "It is overturned, and useless until it is righted.")


class Right(Order):
    name = "right"
    label = "Right a vehicle"
    rule = RULE
    takes = "its turn"
    rank = 45

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = [each for each in battle.near(unit, TOUCH) if is_overturned(battle, each)]
        if not near:
            return None
        if battle.carrier(unit):
            return Refusal(RULE, "It must get out first.")
        unfold = partial(self._vehicle, battle, unit, near)
        menu = Menu("vehicle", "Vehicle", RULE, values=near, unfold=unfold)
        refusal = None if menu.is_open() else menu.option(near[0])
        return refusal if isinstance(refusal, Refusal) else (menu,)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, crew = answer["vehicle"], crew_in(unit, answer)
        for each in crew:
            pay(battle, each, self.takes)
        battle.unmark(machine, OVERTURNED)
        text = (
            f"Heave-ho! {battle.label(machine)} is righted by {series(map(battle.label, crew))}: "
            f"{_figures(battle, machine, crew)}."
        )
        battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", machine, text="Heave!"))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Effort", _figures(battle, answer["vehicle"], crew_in(unit, answer)), RULE),)

    def _vehicle(
        self, battle: Battle, unit: str, near: list[str], machine: str
    ) -> Option | Refusal | None:
        if machine not in near:
            return None

        def fault(helpers: Sequence[str]) -> Refusal | None:
            crew = unit, *helpers
            if lifting_cost(power_of(battle, crew), battle.profile(machine).mass) is None:
                return Refusal(RULE, f"It is too heavy: {_figures(battle, machine, crew)}.")
            return None

        willing = [
            each
            for each in battle.near(machine, TOUCH)
            if each in battle.units and not battle.carrier(each)
            if may_help(battle, unit, each, self)
        ]
        helpers = helpers_param(battle, willing, fault)
        if isinstance(helpers, Refusal):
            return helpers
        return Option(machine, battle.label(machine), helpers)


def _figures(battle: Battle, machine: str, crew: Sequence[str]) -> str:
    return f"Power {power_of(battle, crew)} against {blox(battle.profile(machine).mass)}"


class Righter(Trait):
    name = "righter"
    rule = RULE
    universal = True
    theme = OVERTURNED
    orders = (Right(),)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        post = strike.mode.post
        if post and is_overturned(battle, post.machine):
            return Refusal(RULE, f"{battle.label(post.machine)} is overturned, and cannot fire.")
        return None
