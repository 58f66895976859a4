"""From the seats' forces to units."""

from msgspec.structs import replace

from wartable.engine import Setup
from wartable.engine.names import find
from wartable.forces import Unit as Entry
from wartable.forces import force_from_data
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.field.start import Start
from wartable.games.brikwars.pieces import Item, Unit
from wartable.games.brikwars.state import Battle

LETTERS = "ABCDEFGH"


def muster(battle: Battle, setup: Setup, start: Start) -> None:
    """Seat 0's units are `A1`, `A2`... in the order of its force, seat 1's `B1`, and so on."""
    for seat, player in enumerate(setup.seats):
        entries = [each for each in force_from_data(player.force).units for _ in range(each.count)]
        for number, (entry, place) in enumerate(
            zip(entries, start.sides[seat].places, strict=True), 1
        ):
            name, z = f"{LETTERS[seat]}{number}", battle.land.surface(place.at)
            unit = Unit(f"{name} {entry.name or 'Trooper'}", seat, seat, place.at, z, place.facing)
            battle.units[name] = _equipped(battle, unit, entry)


def _equipped(battle: Battle, unit: Unit, entry: Entry) -> Unit:
    stock, gear, hands, cp = armory(battle.rules), [], 2, battle.rules.setup.trooper.cp
    for each in entry.gear:
        kind = stock[find("gear", each.name, stock)]
        for _ in range(each.count):
            held = 0 < kind.hands <= hands
            hands, cp = hands - kind.hands * held, cp + kind.cp
            gear.append(Item(battle.next_number(), kind.key, held))
    return replace(unit, tl=battle.rules.setup.teklevel, cp=cp, gear=tuple(gear))
