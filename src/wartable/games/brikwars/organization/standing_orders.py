"""The last order that a unit was given, and following it when cut off (§ 7.3.1)."""

from typing import Any

from wartable.engine import Answer, Choice, Fact, Heading, Option, Place, Preview, Refusal, Steps
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge, urge_of
from wartable.games.brikwars.organization.contact import Party, parties, title_of
from wartable.games.brikwars.organization.knowledge import enemies_in_reach, is_enemy, known_to
from wartable.games.brikwars.organization.squads import BATTALIONS
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Mark, Target, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Region, ahead, along, last_on_table, within
from wartable.tabletop.measuring import rounded

RULE = "brikwars.command.orders"
CUT_OFF = "brikwars.command.cut-off"

HOLD, ATTACK, GUARD, HEAD = "order-hold", "order-attack", "order-guard", "order-head"
_KINDS = (HOLD, ATTACK, GUARD, HEAD)
_FINE = 1000
"""A mark keeps a place as its `amount`, and as `turns` in these parts of an inch."""


def at_place(trait: str, at: Point, of: str = "") -> Mark:
    return Mark(trait, of, at[0], round(at[1] * _FINE))


def _place_in(mark: Mark) -> Point:
    return mark.amount, mark.turns / _FINE


def order_of(battle: Battle, unit: str) -> Mark | None:
    return next((mark for mark in battle.units[unit].marks if mark.trait in _KINDS), None)


def _worded(battle: Battle, mark: Mark) -> str:
    if mark.trait == HEAD:
        return f"head {mark.amount:g}°"
    if mark.trait == HOLD:
        return f"hold {battle.label(_place_in(mark))}"
    whom = battle.label(mark.of) if battle.has(mark.of) else "a unit out of sight"
    return f"{'attack' if mark.trait == ATTACK else 'guard'} {whom}"


class _StandingOrder(Trait):
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Orders: {_worded(battle, mark)}" if BATTALIONS in battle.themes else ""


class Holding(_StandingOrder):
    name = HOLD


class Attacking(_StandingOrder):
    name = ATTACK


class Guarding(_StandingOrder):
    name = GUARD


class Marching(_StandingOrder):
    name = HEAD


class CutOff(Compulsion):
    """The mark names the unit whose last order binds it, and keeps the place where it waits."""

    name = "incommunicado"
    rule = CUT_OFF
    rank = 20

    def caption(self, battle: Battle, mark: Mark) -> str:
        order = order_of(battle, mark.of) if mark.of in battle.units else None
        return f"Cut off: must {_worded(battle, order) if order else 'hold where it is'}"

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        mark = mark_of(battle.units[unit], self.name)
        if mark is None:
            return None
        order = order_of(battle, mark.of) if mark.of in battle.units else None
        if order is None or (order.of and not battle.has(order.of)):
            order = at_place(HOLD, _place_in(mark))
        targets, near = enemies_in_reach(battle, unit), battle.rules.command.orders
        goal: Target = order.of or _place_in(order)
        if order.trait == HEAD:
            goal, near = _horizon(battle, unit, order.amount), TOUCH
        elif order.trait == ATTACK:
            targets, near = tuple(sorted(targets, key=lambda it: it != order.of)), TOUCH
        fight = ", and attack enemies in range" if targets else ""
        reason = f"Cut off, it must {_worded(battle, order)}{fight}."
        return Urge(CUT_OFF, reason, targets, goal=goal, near=near)


def _horizon(battle: Battle, unit: str, heading: float) -> Point:
    """Where that heading meets the edge of the table."""
    at, table = battle.place(unit), battle.table
    end = ahead(at, heading, table.right + table.bottom)
    return along(at, end, last_on_table(at, end, RADIUS, table.right, table.bottom))


class GiveOrder(Order):
    name = "standing-order"
    label = "Set its standing order"
    rule = RULE
    takes = "nothing"
    hint = "It is free. It is what they will do if they are cut off."
    rank = 75

    def offer(self, battle: Battle, unit: str) -> Offer:
        party = parties(battle).get(unit)
        if party is None or not party.superior:
            return None
        if party.standing == "cut off" or mark_of(battle.units[unit], CutOff.name):
            return Refusal(CUT_OFF, "No new orders can reach it.")
        if party.root is party:
            return None
        if self.name in battle.activation(unit).used:
            return Refusal(RULE, "Its order has been changed once this turn.")
        return (Choice("task", "Order", RULE, tuple(_tasks(battle, unit, party)), "hold"),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        party, order = parties(battle)[unit], _order_in(answer)
        for name in party.members:
            for kind in _KINDS:
                battle.unmark(name, kind)
            battle.mark(name, order)
            battle.use(name, self.name)
        text = f"{title_of(battle, party)} is ordered to {_worded(battle, order)}."
        battle.log(RULE, text, battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("If cut off", f"it must {_worded(battle, _order_in(answer))}", RULE),)


def _tasks(battle: Battle, unit: str, party: Party) -> list[Option]:
    it, vehicles = battle.units[unit], [n for n, thing in battle.things.items() if thing.design]
    others = [
        n for n in (*battle.units, *vehicles) if n not in (*party.members, battle.carrier(unit))
    ]
    foes = [n for n in others if is_enemy(battle, it.seat, n) and known_to(battle, unit, n)]
    friends = [
        n
        for n in others
        if battle.team((battle.units.get(n) or battle.things[n]).seat) == party.team
    ]
    here = rounded(battle.table.clamp(it.at, RADIUS))
    area = Place("at", "Area", RULE, Region((battle.table,)), 0, here)
    way = Heading("heading", "Direction", RULE, round(it.facing) % 360)
    tasks = [Option("hold", "Take and hold an area", (area,))]
    for task, label, names in (("attack", "Attack a target", foes), ("guard", "Guard", friends)):
        if names:
            options = tuple([Option(name, battle.label(name)) for name in names])
            tasks.append(Option(task, label, (Choice("whom", "Whom", RULE, options),)))
    return [*tasks, Option("head", "Head in a direction", (way,))]


def _order_in(answer: dict[str, Any]) -> Mark:
    kind = f"order-{answer['task']}"
    if kind == HOLD:
        return at_place(HOLD, tuple(answer["at"]))
    return Mark(HEAD, amount=answer["heading"]) if kind == HEAD else Mark(kind, answer["whom"])


class UnderOrders(Trait):
    name = "under-orders"
    rule = RULE
    rank = 47
    universal = True
    theme = BATTALIONS
    orders = (GiveOrder(),)

    def handle(self, battle: Battle, helm: Handling) -> None:
        """A driver who is cut off steers for his goal, and stops there if he can."""
        urge = urge_of(battle, helm.driver) if helm.driver else None
        if not urge or urge.rule != CUT_OFF or urge.goal is None:
            return
        gap, helm.goal = battle.gap(helm.machine, urge.goal), battle.place(urge.goal)
        most = 0 if within(gap, urge.near) else gap
        helm.slowest, helm.fastest, helm.rule = helm.nearest(0), helm.nearest(most), CUT_OFF
