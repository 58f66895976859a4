"""The AntiGrav Pack (§ 9.7.1). Switched on, it flies in place of walking."""

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.belongings import mark_item, unmark_item
from wartable.games.brikwars.civilizations.rios.gadgets import (
    ANTIGRAV,
    Used,
    gadget,
    onlooker_facts,
)
from wartable.games.brikwars.hiding.camouflage import confide
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

RULE = "brikwars.civ-rios.antigrav"


def is_hovering(battle: Battle, unit: str) -> bool:
    return bool(mark_of(gadget(battle, unit, ANTIGRAV), Hovering.name))


class Switch(Order):
    name = "antigrav"
    label = "Switch the AntiGrav Pack on or off"
    button = "AntiGrav", "on or off"
    rule = RULE
    takes = "inches"
    hint = "It is free, before the unit moves."
    rank = 13

    def offer(self, battle: Battle, unit: str) -> Offer:
        moved = battle.activation(unit).travelled
        return Refusal(RULE, "Hovering replaces all of a turn's walking.") if moved else ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        pack = gadget(battle, unit, ANTIGRAV)
        if is_hovering(battle, unit):
            unmark_item(battle, unit, pack, Hovering.name)
            return (Settle(unit),)
        mark_item(battle, unit, pack, Mark(Hovering.name))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        if is_hovering(battle, unit):
            return (Fact("Off", "it sinks gently to the ground, and walks", RULE),)
        move = inches(battle.rules.civ_rios.antigrav.move)
        return Fact("On", f"it flies {move} a turn, across or up", RULE), *onlooker_facts(
            battle, unit
        )


class Hovering(Trait):
    name = "hovering"
    rule = RULE
    rank = 85

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "on"

    def adjust(self, profile: Profile) -> None:
        if profile.conscious:
            profile.flies, profile.perches, profile.doubled = True, False, False
            profile.move = profile.rules.civ_rios.antigrav.move
            profile.move_bonus = profile.move_penalty = 0

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        parting = order.name == "hand-over"
        return Refusal(RULE, "It must switch its pack off first.") if parting else None

    def moved(self, battle: Battle, piece: str) -> Steps:
        flown = battle.conscious(piece) and not battle.carrier(piece)
        return (Used(piece, gadget(battle, piece, ANTIGRAV).id),) if flown else ()

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Settle(unit),)


class AntiGrav(Trait):
    name = "antigrav"
    rule = RULE
    gear = (ANTIGRAV,)
    orders = (Switch(),)

    def breaks_fall(self, battle: Battle, piece: str, stories: int, launched: bool) -> bool:
        if battle.conscious(piece):
            confide(battle, piece, RULE, f"{battle.label(piece)} floats gently down.")
        return battle.conscious(piece)
