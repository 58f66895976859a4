"""The High-Power Transponder (§ 9.7.1). Once set up, it is loose gear that bears a mark."""

from msgspec.structs import replace

from wartable.engine import Answer, Effect, Fact, Preview, Steps
from wartable.games.brikwars.belongings import lay_beside, take
from wartable.games.brikwars.civilizations.rios.gadgets import (
    TRANSPONDER,
    Used,
    gadget,
    onlooker_facts,
)
from wartable.games.brikwars.hiding.camouflage import confide
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle

RULE = "brikwars.civ-rios.transponder"


def transmitters(battle: Battle, *, ready: bool = True) -> list[str]:
    marks = {name: mark_of(thing, OnAir.name) for name, thing in battle.things.items()}
    return [name for name, mark in marks.items() if mark and mark.turns >= ready]


class _Unfold(Effect[Battle], frozen=True):
    unit: str
    item: int

    def apply(self, battle: Battle) -> Steps:
        if item := take(battle, self.unit, self.item):
            name = lay_beside(battle, replace(item, marks=()), self.unit)
            seat, marks = battle.roller(self.unit), (Mark(OnAir.name),)
            battle.change(name, kind="transponder", seat=seat, marks=marks)
            confide(battle, self.unit, RULE, f"{battle.label(self.unit)} unfolds an aerial.")
        return ()


class SetUp(Order):
    name = "set-up"
    label = "Set up the Transponder"
    button = "Set up", "the transponder"
    rule = RULE
    takes = "its turn"
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        return None if battle.carrier(unit) else ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item = gadget(battle, unit, TRANSPONDER).id
        return Used(unit, item), _Unfold(unit, item)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return Fact("Ready", "from your next turn", RULE), *onlooker_facts(battle, unit)


class Transponder(Trait):
    name = "transponder"
    rule = RULE
    gear = (TRANSPONDER,)
    orders = (SetUp(),)


class OnAir(Trait):
    """The mark's `turns` is 1 once it is ready."""

    name = "on-air"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Ready to transmit" if mark.turns else "Warming up"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.mark(piece, Mark(self.name, turns=1))
        return ()

    def moved(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
