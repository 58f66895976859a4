"""Head Explosion Devices, and those who bear them (§ 9.6.1).

A soldier's owner is asked, with the topic `veto`, to `obey` or `refuse` each order. After a refusal
the Dark Lord's player is asked, with the topic `defiance`, to `detonate` it or to `spare` it.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Fact,
    Item,
    Preview,
    Refusal,
    Step,
    Steps,
    Subset,
)
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.command import Pending
from wartable.games.brikwars.folk.control import DEVICE, Claim, is_civilian, settle
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import blast_facts
from wartable.games.brikwars.hazards.falloff import Blast, blast_at, plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, Strike
from wartable.titles import StandingOrder

RULE, DETONATE = "brikwars.civ-kraan.thralls", "brikwars.civ-kraan.detonate"
THEME, VETO, DEFIANCE = "thralls", "veto", "defiance"
_REFUSED = "refused an order"


def owner_of_hed(battle: Battle, unit: str) -> int | None:
    """The army whose device is in its head."""
    mark = mark_of(battle.units[unit], Hed.name)
    return int(mark.amount) if mark else None


def bearers_for(battle: Battle, army: int) -> list[str]:
    return [name for name in battle.units if owner_of_hed(battle, name) == army]


def lords_of(battle: Battle, army: int | None) -> list[str]:
    ours = [name for name, unit in battle.units.items() if unit.army == army]
    return [name for name in ours if Master.name in battle.profile(name).traits.names]


def is_unwilling(battle: Battle, unit: str) -> bool:
    """It is a soldier, and under the orders of its army's enemy."""
    it = battle.units[unit]
    return not is_civilian(battle, unit) and battle.team(it.army) not in (
        NOBODY,
        battle.team(it.seat),
    )


def implant(battle: Battle, droid: str, victim: str) -> Steps:
    """It has the whole of the turn that is starting."""
    battle.bring_in(THEME)
    battle.mark(victim, Mark(Hed.name, amount=battle.units[droid].army))
    text = f"{battle.label(droid)} screws a HED into {battle.label(victim)}."
    cue = Cue("pulse", victim, style="stun", text="Click!")
    battle.log("brikwars.civ-kraan.implant", text, battle.roller(droid), cue=cue)
    steps = settle(battle, victim)
    if battle.is_acting(victim):
        battle.activations.pop(victim, None)
    return steps


class Hed(Trait):
    """Its mark's `amount` is the army that put it there."""

    name = "hed"
    rule = RULE
    standing_orders = (
        StandingOrder(VETO, "Orders to your thralls", (("obey", "Obey"), ("refuse", "Refuse"))),
        StandingOrder(DEFIANCE, "Defiant thralls", (("detonate", "Detonate"), ("spare", "Spare"))),
    )

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Has a HED from {battle.names[int(mark.amount)]}"

    def claims(self, battle: Battle, unit: str) -> Iterator[Claim]:
        for lord in lords_of(battle, owner_of_hed(battle, unit))[:1]:
            yield Claim(DEVICE, lord, RULE)

    def contests_order(self, battle: Battle, unit: str, order: Pending) -> Step | None:
        return Veto(unit, order) if is_unwilling(battle, unit) else None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if not is_unwilling(battle, unit):
            return None
        if _REFUSED in battle.activation(unit).used:
            return Refusal(RULE, "It has refused, and takes no more orders this turn.")
        return Refusal(RULE, "A thrall leads no squad.") if order.name == "move-squad" else None

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        """Its owner could not veto a reaction."""
        if strike.occasion == "turn" or not is_unwilling(battle, strike.attacker):
            return None
        return Refusal(RULE, "A soldier in thrall attacks only when it is ordered to.")


class Thralldom(Trait):
    name = "thralldom"
    rule = RULE
    rank = -5
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        bearers = [name for name, unit in battle.units.items() if mark_of(unit, Hed.name)]
        return [step for name in bearers for step in settle(battle, name)]

    def ends_turn(self, battle: Battle) -> Steps:
        return self.between_actions(battle)


class Veto(Ask[Battle], frozen=True):
    unit: str
    order: Pending

    def question(self, battle: Battle) -> Decision | None:
        if battle.conceded != self.order.conceded:
            return None
        prompt = f"{battle.label(self.unit)} is ordered to {self._wish(battle)}. Does it obey?"
        refuse = Action("refuse", "Refuse", RULE, hint="The Dark Lord may then set off its HED.")
        actions = Action("obey", "Obey", RULE), refuse
        return Decision(battle.units[self.unit].army, VETO, prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "obey":
            return (self.order,)
        battle.use(self.unit, _REFUSED)
        cue = Cue("pulse", self.unit, text="Never!")
        battle.log(
            RULE, f"{battle.label(self.unit)} refuses!", battle.units[self.unit].army, cue=cue
        )
        return (*self.order.without(self.unit), Defiance(self.unit))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] != "obey":
            return _doom(battle, self.unit, seat, "may be blown up")
        target = battle.units.get(self.order.answer.get("target", ""))
        ours = target is not None and battle.team(target.army) == battle.team(seat)
        return (Fact("It will", self._wish(battle), RULE, warning=ours),)

    def _wish(self, battle: Battle) -> str:
        answer = self.order.answer
        name = answer.get("do") or {"volley": "attack", "advance": "move"}[answer["action"]]
        verb = battle.profile(self.unit).orders[name].label
        words = verb[0].lower() + verb[1:]
        if isinstance(target := answer.get("target"), str) and battle.has(target):
            return f"{words} {battle.label(target)}"
        spots = [key for key in ("to", "at") if isinstance(answer.get(key), list)]
        return " ".join([words, *(f"{key} {battle.label(tuple(answer[key]))}" for key in spots)])


class Defiance(Ask[Battle], frozen=True):
    unit: str

    def question(self, battle: Battle) -> Decision | None:
        army = owner_of_hed(battle, self.unit) if self.unit in battle.units else None
        if army is None or not (lords := list(filter(battle.conscious, lords_of(battle, army)))):
            return None
        prompt = f"{battle.label(self.unit)} has defied {battle.label(lords[0])}."
        actions = Action("detonate", "Detonate it", DETONATE), Action("spare", "Spare it", DETONATE)
        return Decision(battle.roller(lords[0]), DEFIANCE, prompt, DETONATE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (_Pop(self.unit),) if answer["action"] == "detonate" else ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return _doom(battle, self.unit, seat) if answer["action"] == "detonate" else ()


def blast_of(battle: Battle, unit: str, seat: int) -> Blast:
    parts = (Part(rating(battle.rules.civ_kraan.detonate), "blast"),)
    blast = blast_at(battle, unit, parts, seat, f"The HED of {battle.label(unit)}")
    return replace(blast, struck=battle.carrier(unit), spares=(unit,))


def _doom(battle: Battle, unit: str, seat: int, fate: str = "dies") -> Preview:
    others = blast_facts(battle, plan(battle, blast_of(battle, unit, seat)))
    return Fact(battle.label(unit), fate, DETONATE, warning=True), *others


class _Pop(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        army = owner_of_hed(battle, self.unit) if self.unit in battle.units else None
        if army is None:
            return ()
        battle.log(DETONATE, f"The HED of {battle.label(self.unit)} goes off.", army)
        return Destroy(self.unit), Detonate(blast_of(battle, self.unit, army))


class DetonateHeds(Order):
    name = "detonate-heds"
    label = "Detonate HEDs"
    rule = DETONATE
    takes = "nothing"
    hint = "It is free, and has no limit of range."
    rank = 26

    def offer(self, battle: Battle, unit: str) -> Offer:
        bearers = bearers_for(battle, battle.units[unit].army)
        items = tuple([Item(name, battle.label(name)) for name in bearers])
        return (Subset("bearers", "Whose", DETONATE, items, 1, len(items)),) if items else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return list(map(_Pop, answer["bearers"]))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        dooms = [_doom(battle, name, battle.roller(unit)) for name in answer["bearers"]]
        return tuple(dict.fromkeys([fact for facts in dooms for fact in facts]))


class Master(Specialty):
    name = "hed-master"
    rule = RULE
    label = "Master of Thralls"
    blurb = "Commands anyone with a HED, and may set it off"
    orders = (DetonateHeds(),)
