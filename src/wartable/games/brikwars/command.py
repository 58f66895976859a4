"""The question of a turn: which unit does what next?

Its topic is `orders`, and its actions are:

- `order`: a `unit`, what it is to `do`, and that Order's own parameters;
- `advance`: `units` move in formation `to` a place;
- `volley`: `units` attack one `target`;
- `next`, when units alternate: the go of the unit that has begun, or of its squad, is over;
- `end`: the phase or the turn is over. When units alternate, it is a pass.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Agenda,
    Answer,
    Ask,
    Barred,
    Decision,
    Effect,
    Fact,
    Menu,
    Option,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.combat.attack import assault
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.combat.volley import volley_action, volley_attacks
from wartable.games.brikwars.hiding.guises import dressed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.formation import advance, advance_action, advance_preview
from wartable.games.brikwars.orders import MOST_ORDERS, count_order, hindrance, pay
from wartable.games.brikwars.pieces import UNCONSCIOUS, lender_of, mark_of
from wartable.games.brikwars.rounds import end_go, end_phase, next_to_go
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.unseen import set_aside, unknown_to

RULE = "brikwars.turn.activation"
ALTERNATE = "brikwars.turn.simultaneous"

_PROMPTS = {
    "orders": "Move and attack with your units.",
    "movement": "Movement phase: move your units.",
    "combat": "Combat phase: make your attacks.",
}
_ENDINGS = {
    "orders": Action("end", "End turn", "brikwars.turn.round"),
    "movement": Action("end", "End movement", "brikwars.turn.phases"),
    "combat": Action("end", "End turn", "brikwars.turn.phases"),
}
_NEXT = Action("next", "Done with this unit", ALTERNATE)
_NEXT_SQUAD = Action("next", "Done with this squad", ALTERNATE)
_PASS = Action("end", "Pass", ALTERNATE, hint="Your other units do nothing this time round.")


def unready(battle: Battle, unit: str) -> Refusal | None:
    """Why the mover can give a unit no order at all."""
    piece = battle.units[unit]
    if piece.seat != battle.mover:
        return Refusal(RULE, f"{battle.label(unit)} does not take orders from you.")
    if piece.stun >= UNCONSCIOUS:
        return Refusal("brikwars.damage.stun-steps", f"{battle.label(unit)} is Unconscious.")
    if battle.interlude and not mark_of(piece, "dealt"):
        return Refusal("brikwars.civilian.control", "Only the neutrals dealt to you act now.")
    if lender_of(piece) != battle.lender:
        why = "Only the mutineers act now." if battle.suspended else "It acts in the Pirates' turn."
        return Refusal("brikwars.pirate.mutineers", why)
    if unit in battle.gone:
        return Refusal(ALTERNATE, f"{battle.label(unit)} has had its go.")
    if battle.gone and (due := next_to_go(battle)) and unit not in (*due, battle.active):
        return Refusal("brikwars.squad.together", "The rest of the squad goes first.")
    if battle.activation(unit).orders >= MOST_ORDERS:
        return Refusal(RULE, f"{battle.label(unit)} has had {MOST_ORDERS} orders this turn.")
    return None


def order_option(battle: Battle, unit: str, name: str) -> Option | Refusal | None:
    """One of a ready unit's orders, or why it cannot be given. `battle` must be a copy."""
    order = battle.profile(unit).orders.get(name)
    if order is None:
        return None
    offer = hindrance(battle, unit, order) or order.offer(battle, unit)
    if offer is None or isinstance(offer, Refusal):
        return offer
    return Option(name, order.label, offer, order.hint)


class Orders(Ask[Battle], frozen=True):
    between_actions = True

    seat: int

    def question(self, battle: Battle) -> Decision | None:
        if battle.mover != self.seat or battle.winners is not None:
            return None
        battle, alternate = battle.copy(), battle.rules.turn.simultaneous
        ready = [unit for unit in battle.led_by(self.seat) if not unready(battle, unit)]
        free = [unit for unit in ready if unit == battle.active] if battle.active else ready
        units = Menu("unit", "Unit", RULE, values=free, unfold=partial(_unit, battle))
        able = units.is_open()
        # A go that is under way may end in a volley only while its own unit could still attack.
        done = battle.activation(battle.active)
        joint = not battle.active or (able and not done.attacks and not done.busy)
        actions = Agenda(
            order=Action("order", "Give an order", RULE, (units,)) if able else None,
            advance=None if alternate else partial(advance_action, battle, ready),
            volley=partial(volley_action, battle, ready) if joint else None,
            next=_going_on(battle) if alternate and self.seat not in battle.conceded else None,
            end=_PASS if alternate else _ENDINGS[battle.phase],
        )
        prompt = _PROMPTS[battle.phase] + (" It is one unit's go." if alternate else "")
        prompt = "Give orders to the neutrals dealt to you." if battle.interlude else prompt
        prompt = f"Mutiny! Lead it against the Cap'n. {prompt}" if battle.suspended else prompt
        return Decision(self.seat, "orders", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        named = [answer["unit"]] if answer["action"] == "order" else answer.get("units", ())
        contest = Pending(self, answer, tuple(named), battle.conceded).contest(battle)
        return (contest,) if contest else self.obeyed(battle, answer)

    def obeyed(self, battle: Battle, answer: Answer) -> Steps:
        match answer["action"]:
            case "order":
                unit = answer["unit"]
                order = battle.profile(unit).orders[answer["do"]]
                count_order(battle, unit)
                pay(battle, unit, order.takes)
                battle.active = unit if battle.rules.turn.simultaneous else ""
                return order.carry_out(battle, unit, answer)
            case "advance":
                for unit in answer["units"]:
                    count_order(battle, unit)
                return advance(battle, answer)
            case "volley":
                return self._volley(battle, answer)
            case ending:
                units = _finishing(battle, ending)
                steps = [
                    step
                    for unit in units
                    for trait in battle.profile(unit).traits[Trait.left_undone]
                    for step in trait.left_undone(battle, unit)
                ]
                last = (
                    _EndGo(() if battle.active else tuple(units))
                    if ending == "next"
                    else _EndPhase()
                )
                return (*steps, last) if steps else last.apply(battle)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        match answer["action"]:
            case "order":
                order = battle.profile(answer["unit"]).orders[answer["do"]]
                return order.preview(battle, answer["unit"], answer)
            case "advance":
                return advance_preview(battle, answer)
            case "volley":
                return _volley_preview(battle, answer)
            case ending:
                return tuple(
                    fact
                    for unit in _finishing(battle, ending)
                    for trait in battle.profile(unit).traits[Trait.ending_facts]
                    for fact in trait.ending_facts(battle, unit)
                )

    def barred(self, battle: Battle, seat: int) -> Iterator[Barred]:
        if battle.rules.turn.simultaneous:
            yield Barred({"action": "advance"}, "Advance", ALTERNATE, "Units move one at a time.")

    def _volley(self, battle: Battle, answer: Answer) -> Steps:
        groups = _coordinated(battle, answer)
        if answer["damage"] != "cumulative":
            groups = [[each] for each in groups[0]]
        steps: list[Step] = [step for group in groups for step in assault(group)]
        for unit in answer["units"]:
            count_order(battle, unit)
        if battle.rules.turn.simultaneous:
            battle.gone += tuple(answer["units"])
            steps.append(_EndGo())
        return steps


class Pending(Effect[Battle], frozen=True):
    """An order that has been given, while its `unheard` units have their say about it."""

    orders: Orders
    answer: Answer
    unheard: tuple[str, ...]
    conceded: tuple[int, ...]
    """If anyone concedes meanwhile, its pieces may be gone, so it lapses."""

    def contest(self, battle: Battle) -> Step | None:
        for place, unit in enumerate(self.unheard, 1):
            for trait in battle.profile(unit).traits[Trait.contests_order]:
                rest = replace(self, unheard=self.unheard[place:])
                if step := trait.contests_order(battle, unit, rest):
                    return step
        return None

    def without(self, unit: str) -> Steps:
        """What is left of it when one unit takes no part."""
        group = self.answer["units"] if self.answer["action"] != "order" else ()
        others = [name for name in group if name != unit]
        return (replace(self, answer={**self.answer, "units": others}),) if others else ()

    def apply(self, battle: Battle) -> Steps:
        if battle.conceded != self.conceded:
            return ()
        if contest := self.contest(battle):
            return (contest,)
        seat = self.orders.seat
        with set_aside(battle, unknown_to(battle, seat)), dressed(battle, seat):
            return self.orders.obeyed(battle, self.answer)


class _EndGo(Effect[Battle], frozen=True):
    skipped: tuple[str, ...] = ()

    def apply(self, battle: Battle) -> Steps:
        battle.gone += self.skipped
        end_go(battle)
        return ()


class _EndPhase(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        end_phase(battle)
        return ()


def _finishing(battle: Battle, ending: str) -> list[str]:
    """The units that can be given no more orders in this phase, once it is answered so."""
    units = [unit for unit in battle.led_by(battle.mover) if unit not in battle.gone]
    units = [unit for unit in units if lender_of(battle.units[unit]) == battle.lender]
    going = [battle.active] if battle.active else next_to_go(battle)
    return [unit for unit in units if ending != "next" or unit in going]


def _going_on(battle: Battle) -> Action | None:
    return _NEXT if battle.active else _NEXT_SQUAD if next_to_go(battle) else None


def _coordinated(battle: Battle, answer: Answer) -> list[list[tuple[Strike, ...]]]:
    """The attacks of a volley, in the groups that may share a Damage Roll."""
    groups: dict[tuple[str, ...], list[tuple[Strike, ...]]] = {}
    for unit, attack in zip(answer["units"], volley_attacks(battle, answer), strict=True):
        traits = battle.traits[Trait.coordinates_under] if answer["damage"] == "cumulative" else ()
        heads = tuple([trait.coordinates_under(battle, unit) for trait in traits])
        groups.setdefault(heads, []).append(attack)
    return list(groups.values())


def _volley_preview(battle: Battle, answer: Answer) -> Preview:
    first, *others = _coordinated(battle, answer)
    facts = attack_preview(battle, [strike for each in first for strike in each])
    if not others:
        return facts
    text = f"{len(others) + 1} groups, each with its own Damage Roll; these odds are the first's"
    return (Fact("Uncoordinated", text, "brikwars.command.independent", warning=True), *facts)


def _unit(battle: Battle, unit: str) -> Option | Refusal | None:
    if unit not in battle.units:
        return None
    if refusal := unready(battle, unit):
        return refusal
    if battle.active not in ("", unit):
        return Refusal(ALTERNATE, "Another unit's go is under way.")
    names, unfold = tuple(battle.profile(unit).orders), partial(order_option, battle, unit)
    orders = Menu("do", "Order", RULE, values=names, unfold=unfold)
    # Turning on the spot is nearly always open, and the costly orders are at the top of the menu.
    if Option in map(type, map(orders.option, ("face", *reversed(names)))):
        return Option(unit, battle.label(unit), (orders,))
    return Refusal(RULE, f"{battle.label(unit)} can do nothing more this turn.")
