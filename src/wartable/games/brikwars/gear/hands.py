"""Changing what a minifig has in its hands (`brikwars.weapon.hands`)."""

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Item, Preview, Steps, Subset
from wartable.engine.names import series
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.state import Battle

RULE = "brikwars.weapon.hands"


class Wield(Order):
    name = "wield"
    label = "Change what is in hand"
    rule = RULE
    takes = "an inch"
    hint = "The rest is stowed. A two-handed weapon works only if it is all that is held."
    rank = 60

    def offer(self, battle: Battle, unit: str) -> Offer:
        profile = battle.profile(unit)
        items = tuple([Item(item.id, gear.name) for item, gear in profile.items if gear.hands])
        most = min(profile.hands, len(items))
        return (Subset("items", "In hand", RULE, items, 0, most),) if most > 0 else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        _hold(battle, unit, answer["items"])
        if battle.listener:
            held = series(gear.name for _, gear in battle.profile(unit).held) or "nothing"
            battle.log(RULE, f"{battle.label(unit)} now holds {held}.", battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        after = battle.copy()
        _hold(after, unit, answer["items"])
        profile = after.profile(unit)
        ready = dict.fromkeys(mode.gear.name for mode in profile.modes)
        return (
            Fact("Can attack with", series(ready) or "nothing", RULE, warning=not ready),
            Fact("Armor", str(profile.armor), "brikwars.equipment.armor"),
        )


class Hands(Trait):
    name = "hands"
    rule = RULE
    universal = True
    orders = (Wield(),)


def _hold(battle: Battle, unit: str, items: list[int]) -> None:
    gear = battle.units[unit].gear
    battle.change(unit, gear=tuple([replace(each, held=each.id in items) for each in gear]))
