"""Lying under something heavy (§ 3.3.3)."""

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.pinning import PINNING, RULE, TRAPPED, covers, price_to_lift
from wartable.games.brikwars.physics.shoving import slide_to
from wartable.games.brikwars.physics.sliding import Slide, room_near
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within


class LiftOff(Order):
    name = "lift-off"
    label = "Lift it off"
    rule = RULE
    takes = "inches"
    rank = 5

    def offer(self, battle: Battle, unit: str) -> Offer:
        thing, price = self._burden(battle, unit)
        if price is None:
            return Refusal(RULE, f"{battle.label(thing)} is too heavy for it to lift.")
        if not within(price, battle.move_left(unit)):
            return Refusal(RULE, f"That costs {inches(price)} of Move, which it does not have.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        thing, price = self._burden(battle, unit)
        victim = battle.units[unit]
        battle.tally(unit, spent=battle.activation(unit).spent + (price or 0))
        battle.log(RULE, f"{victim.name} heaves {battle.label(thing)} aside.", victim.seat)
        _release(battle, thing, unit)
        aside = room_near(battle, thing, victim.at, victim.z, victim.facing + 180)
        return slide_to(battle, thing, Slide(aside, victim.z, 0))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Move", inches(self._burden(battle, unit)[1] or 0), "brikwars.object.lift"),)

    def _burden(self, battle: Battle, unit: str) -> tuple[str, int | None]:
        mark = mark_of(battle.units[unit], Trapped.name)
        assert mark
        return mark.of, price_to_lift(battle, unit, mark.of)


class Trapped(Trait):
    """Its mark names what lies on it."""

    name = TRAPPED
    rule = RULE
    orders = (LiftOff(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Trapped under {battle.label(mark.of)}"

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels or order.name in ("stand", "get-down"):
            return Refusal(RULE, "Something heavy is lying on it.")
        return None

    def moved(self, battle: Battle, piece: str) -> Steps:
        for mark in battle.piece(piece).marks:
            if mark.trait == self.name and not covers(battle, mark.of, piece):
                _release(battle, mark.of, piece)
        return ()


class Pinning(Trait):
    """Its mark names a unit that it lies on."""

    name = PINNING
    rule = RULE

    def moved(self, battle: Battle, piece: str) -> Steps:
        for mark in battle.piece(piece).marks:
            if mark.trait == self.name and not covers(battle, piece, mark.of):
                _release(battle, piece, mark.of)
                battle.log(RULE, f"{battle.label(mark.of)} is no longer trapped.")
        return ()


def _release(battle: Battle, thing: str, unit: str) -> None:
    battle.unmark(thing, Pinning.name, unit)
    battle.unmark(unit, Trapped.name, thing)
