"""Commandos who work at one job together (§ 9.3.2)."""

from collections.abc import Callable

from wartable.engine import Answer, Item, Param
from wartable.games.brikwars.orders import Order, count_order, give_up_attack, pay
from wartable.games.brikwars.physics.crews import HELPERS, Crew, crew_in, may_help
from wartable.games.brikwars.state import Battle

SURVIVAL = "survival-training"


def comrades(
    battle: Battle, unit: str, order: Order, at_hand: Callable[[str], bool]
) -> tuple[Param, ...]:
    """The choice of helpers, if there is any. All of them are suggested."""
    willing = [
        name
        for name in battle.led_by(battle.units[unit].seat)
        if SURVIVAL in battle.profile(name).traits.names and may_help(battle, unit, name, order)
        if at_hand(name)
    ]
    items = tuple([Item(name, battle.label(name)) for name in willing])
    crew = Crew(HELPERS, "Helpers", order.rule, items, 0, len(items), default=(*willing,))
    return (crew,) if items else ()


def set_to_work(battle: Battle, unit: str, order: Order, answer: Answer) -> tuple[str, ...]:
    """Its helpers pay as it has. Returns them all."""
    crew = crew_in(unit, answer)
    for helper in crew[1:]:
        count_order(battle, helper)
        pay(battle, helper, order.takes)
        if order.takes == "its attack":
            give_up_attack(battle, helper)
    return crew


def d6_chance(needs: int) -> float:
    return min(1, max(0, 7 - needs) / 6)
