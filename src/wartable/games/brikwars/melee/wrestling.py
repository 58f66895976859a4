"""The order to grab, and the tables being turned (§ 3.3.7)."""

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Decision, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.combat.restraints import set_upon
from wartable.games.brikwars.combat.targeting import salvo_obstacle
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import GRAB, grappling
from wartable.games.brikwars.melee.ganging import join_gang
from wartable.games.brikwars.melee.grips import (
    GrabContest,
    Seize,
    captives,
    is_willing,
)
from wartable.games.brikwars.melee.locks import lock
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.items import units_at_hand
from wartable.games.brikwars.pieces import NOBODY, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Salvo
from wartable.games.brikwars.wording import percent


def grab_obstacle(battle: Battle, unit: str, target: str) -> Refusal | None:
    """A grab is barred by whatever would bar a blow at arm's length."""
    profile = battle.profile(unit)
    if profile.free_hands < 1:
        return Refusal(GRAB, "It has no hand free to grab with.")
    if target in captives(battle, unit):
        return Refusal(GRAB, f"It already has hold of {battle.label(target)}.")
    hand = profile.mode(None, replace(armory(battle.rules)["fists"], key="hand"), reach=TOUCH)
    return salvo_obstacle(battle, unit, Salvo("grab", "Grab", (hand,)), target)


class Grab(Order):
    name = "grab"
    label = "Grab"
    rule = GRAB
    takes = "its attack"
    rank = 25

    def offer(self, battle: Battle, unit: str) -> Offer:
        faults = {name: grab_obstacle(battle, unit, name) for name in units_at_hand(battle, unit)}
        options = [Option(name, battle.label(name)) for name, fault in faults.items() if not fault]
        return pick("target", "Target", GRAB, options) or next(iter(faults.values()), None)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        target = answer["target"]
        battle.tally(unit, attacks=battle.activation(unit).attacks + 1, target=target)
        battle.change(unit, facing=battle.bearing(unit, target))
        if not is_willing(battle, unit, target):
            join_gang(battle, unit, target)
            lock(battle, unit, target)
            set_upon(battle, unit, target)
        text = f"{battle.label(unit)} lunges at {battle.label(target)}."
        battle.log(GRAB, text, battle.roller(unit))
        return (GrabContest(unit, target, (Seize(unit, target),), (Reversal(target, unit),)),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        target = answer["target"]
        if is_willing(battle, unit, target):
            return (Fact("Grab", "certain: it does not resist", GRAB),)
        won, lost = grappling(battle, unit, target).chances(battle)
        facts = [Fact("Grab", percent(won), GRAB, won)]
        if battle.profile(target).free_hands > 0:
            facts.append(Fact("It may grab you instead", percent(lost), GRAB, lost, warning=True))
        return tuple(facts)


class Reversal(Ask[Battle], frozen=True):
    """The defender has won the contest for a grab."""

    unit: str
    foe: str

    def question(self, battle: Battle) -> Decision | None:
        unit, foe = self.unit, self.foe
        if not battle.conscious(unit) or foe not in battle.units:
            return None
        seat = battle.units[unit].seat
        if seat == NOBODY or battle.profile(unit).free_hands < 1 or foe in captives(battle, unit):
            return None
        prompt = f"{battle.label(unit)} has the upper hand, and may grab {battle.label(foe)}."
        actions = Action("grab", "Grab back", GRAB), Action("hold", "Leave it", GRAB)
        return Decision(seat, "grab-back", prompt, GRAB, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (Seize(self.unit, self.foe),) if answer["action"] == "grab" else ()


class Wrestler(Trait):
    name = "wrestler"
    rule = GRAB
    universal = True
    orders = (Grab(),)
