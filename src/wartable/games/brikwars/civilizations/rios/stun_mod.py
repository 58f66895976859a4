"""The Silenced Stun Modification (§ 9.7.1). It is bought as gear, and becomes part of a weapon."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from wartable import forces
from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.civilizations.rios.gadgets import GROUP, SILENCED, STUN_MOD, Concealed
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull

RULE = "brikwars.civ-rios.stun-mod"
_NO_WEAPON = "has no weapon for a Silenced Stun Modification. Add one, or take it out."


def numbed(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    """A blast keeps its radius, and lights nothing."""
    return tuple(
        [
            replace(it, kind="concussion", numbs=True, stuns="both")
            if it.kind in ("blast", "concussion")
            else replace(it, kind="stun", stuns="both", otherwise_normal=False)
            for it in parts
        ]
    )


def _takes_one(rules: Rules, item: Item) -> bool:
    gear = gear_of(rules, item)
    return bool(gear.parts) and gear.group != GROUP and not mark_of(item, SILENCED)


def _silenced(weapon: Item) -> Item:
    changes, marks = (*weapon.changes, (SILENCED, 1)), (*weapon.marks, Mark(SILENCED))
    return replace(weapon, changes=changes, marks=marks)


def fitted(rules: Rules, gear: Sequence[Item]) -> tuple[Item, ...]:
    """Each goes on the nearest weapon before it that has none, or else on the next after it."""
    items = list(gear)
    for mod in [item for item in gear if item.kind == STUN_MOD]:
        place = items.index(mod)
        order = *reversed(range(place)), *range(place + 1, len(items))
        host = next((n for n in order if _takes_one(rules, items[n])), None)
        if host is not None:
            items[host] = _silenced(items[host])
            del items[place]
    return tuple(items)


class Mounted(Fitter):
    """Until the machine is mustered each is a component, which is `on` its weapon."""

    name = "stun-modifications"
    rank = 90

    def parts(self, rules: Rules, chassis: str) -> Iterable[forces.Part]:
        gear = armory(rules)[STUN_MOD]
        words = STUN_MOD.replace("-", " "), gear.name, "Equipment", gear.note
        return (forces.Part(*words, RULE, price=f"{gear.cp} CP"),)

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        for line in lines:
            bill.charge(line.part.label, rules.civ_rios.stun_mod.cp, line.count)
            taken = [it.mount.on for it in bill.items if it.kind == STUN_MOD and it.mount]
            gaps = {
                it.id: line.place - bill.weapons[it.id]
                for it in bill.items
                if it.id in bill.weapons and it.id not in taken
                if stock.is_weapon(gear_of(rules, it))
            }
            hosts = sorted(gaps, key=lambda it: (gaps[it] < 0, abs(gaps[it])))[: line.count]
            for host in hosts:
                bill.fit(Item(0, STUN_MOD, mount=Mount(on=host)))
            if len(hosts) < line.count:
                bill.fault(RULE, f"It {_NO_WEAPON}")


class Modification(Trait):
    name = "stun-modification"
    rule = RULE
    rank = 30
    universal = True

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        if (SILENCED, 1) not in item.changes:
            return gear
        return replace(gear, parts=numbed(gear.parts), cp=gear.cp + rules.civ_rios.stun_mod.cp)

    def judge_army(self, roster: Roster) -> Iterator[forces.Problem]:
        for place, entry, _, _ in roster.members():
            gear = entry.bought.gear if isinstance(entry.bought, Outfit) else ()
            if any(item.kind == STUN_MOD for item in fitted(roster.rules, gear)):
                yield forces.Problem(RULE, f"{entry.title} {_NO_WEAPON}", place)

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        self.deployed(battle, piece)

    def recruited(self, battle: Battle, unit: str) -> None:
        """A copy of a weapon has its changes, and none of its marks."""
        for item in battle.units[unit].gear:
            if (SILENCED, 1) in item.changes:
                mark_item(battle, unit, item, Mark(SILENCED))

    def deployed(self, battle: Battle, unit: str) -> None:
        if unit in battle.units and any(it.kind == STUN_MOD for it in battle.units[unit].gear):
            battle.change(unit, gear=fitted(battle.rules, battle.units[unit].gear))
        gear = battle.things[unit].gear if unit in battle.things else ()
        if hosts := [it.mount.on for it in gear if it.kind == STUN_MOD and it.mount]:
            kept = [_silenced(it) if it.id in hosts else it for it in gear if it.kind != STUN_MOD]
            battle.change(unit, gear=tuple(kept))


class Silenced(Concealed):
    name = SILENCED
    rule = RULE
    rank = 80
    gear = ()

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "silenced stun"

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, parts=numbed(mode.parts))

    def silences(self, battle: Battle, strike: Strike) -> bool:
        return True
