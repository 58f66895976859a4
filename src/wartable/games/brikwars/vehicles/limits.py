"""What holds for a design as a whole: its least price, and how many weapons it may have."""

import math

from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.performance import ONE_PIECE
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege.stock import is_weapon, mk_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.fitters import Hull
from wartable.games.brikwars.vehicles.sizes import AIR


def settle(rules: Rules, bill: Bill, powered: bool) -> None:
    """`brikwars.vehicle.unpowered`, then `brikwars.vehicle.minimum-cost`."""
    table = rules.vehicle
    if not powered:
        bill.charge("No power source", math.ceil(bill.cp * table.unpowered) - bill.cp)
    if bill.cp < table.minimum_cost:
        bill.charge(f"Up to the least price, {table.minimum_cost} CP", table.minimum_cost - bill.cp)


def count_weapons(rules: Rules, hull: Hull, bill: Bill) -> None:
    if hull.size == ONE_PIECE:
        rule, what = "brikwars.vehicle.one-piece-weapons", "A One-Piece vehicle"
        limit = rules.vehicle.one_piece_weapons
    elif hull.design.chassis in AIR:
        rule, what, limit = "brikwars.flyer.weapon-limit", "A flyer", rules.flyer.weapon_limit
    else:
        return
    weapons = [gear for item in bill.items if is_weapon(gear := gear_of(rules, item))]
    if len(weapons) > limit.most:
        bill.fault(
            rule,
            f"{what} carries {limit.most} weapons, and this has {len(weapons)}."
            f" Take {len(weapons) - limit.most} off.",
        )
    for gear in weapons:
        if mk_of(gear) > limit.mk:
            bill.fault(
                rule,
                f"{what} carries nothing above Mk{limit.mk}, so no {gear.name}."
                " Choose a smaller weapon.",
            )
