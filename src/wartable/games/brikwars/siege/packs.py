"""Plugging a Power Pack into a device, and taking it out again (§ 2.4.2)."""

from collections.abc import Iterator

from wartable.engine import Answer, Option, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import change_item, give, item_of, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.fitting import MOST_PACKS
from wartable.games.brikwars.siege.posts import within_reach
from wartable.games.brikwars.siege.power import supply
from wartable.games.brikwars.state import Battle

RULE = "brikwars.equipment.power-pack"


def _devices(battle: Battle, unit: str) -> Iterator[tuple[Item, Gear]]:
    for machine in battle.machines():
        for item, gear in battle.profile(machine).having(*stock.GROUPS):
            if gear.needs and within_reach(battle, unit, machine, item):
                yield item, gear


def _rewire(battle: Battle, unit: str, device: int, packs: int, deed: str) -> None:
    machine, item = next((m, it) for m in battle.machines() if (it := item_of(battle, m, device)))
    changes = dict(item.changes) | {"packs": stock.figure(item, "packs") + packs}
    change_item(battle, machine, device, changes=tuple([it for it in changes.items() if it[1]]))
    power = supply(battle, machine, item) + packs * battle.rules.equipment.power_pack
    text = f"{battle.label(unit)} {deed} the {gear_of(battle.rules, item).name}"
    battle.log(RULE, f"{text}, which now has {power} Power.", battle.units[unit].seat)


class Attach(Order):
    name = "attach-pack"
    label = "Attach a Power Pack"
    rule = RULE
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not battle.profile(unit).having(stock.POWER_PACK):
            return None
        options = [
            Option(item.id, gear.name)
            for item, gear in _devices(battle, unit)
            if stock.figure(item, "packs") < MOST_PACKS
        ]
        return pick("device", "To", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        take(battle, unit, battle.profile(unit).having(stock.POWER_PACK)[0][0].id)
        _rewire(battle, unit, answer["device"], 1, "plugs a Power Pack into")
        return ()


class Detach(Order):
    name = "detach-pack"
    label = "Remove a Power Pack"
    rule = RULE
    takes = "an inch"

    def offer(self, battle: Battle, unit: str) -> Offer:
        packed = (each for each in _devices(battle, unit) if stock.figure(each[0], "packs"))
        return pick("device", "From", RULE, [Option(item.id, gear.name) for item, gear in packed])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        pack = Item(battle.next_number(), stock.POWER_PACK)
        give(battle, unit, pack, held=battle.profile(unit).free_hands > 0)
        _rewire(battle, unit, answer["device"], -1, "yanks a Power Pack out of")
        return ()


class Electrician(Trait):
    name = "electrician"
    rule = RULE
    universal = True
    theme = "machines"
    orders = (Attach(), Detach())
