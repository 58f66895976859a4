"""A legal army, drawn from the whole catalogue."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.forces.force import Spec, Value
from wartable.forces.settings import SpecField
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import bare_price, outfit_of, starter
from wartable.games.brikwars.army.random_machines import random_machine
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.civilizations.way import reserved
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.tables import TABLES, Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType, troop_type, troop_types
from wartable.games.brikwars.troops.designing import specialties

_TEKLEVELS = (0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7)
_NEEDS = {
    "bow": ("quiver",),
    "crossbow": ("quiver",),
    "bazooka": ("mk1-missile", "mk2-missile", "mk3-missile", "mk1-grenade", "firebomb"),
    "cannon": ("cannonball",),
    "banner": ("wood-lance",),
    "iron-lance": ("strength-potion",),
}
"""One of these goes with the gear, which would be of no use alone."""
_CHANGED = 0.2
"""The share of purchases that are not left as the book has them."""
_VARIETIES = (0, 0.3, 0.6, 0.9)
"""An army has one of these shares of its entries drawn from every type, and Troopers besides."""
_TYPICAL = 0.35
"""The share of entries and of gear that a civilization draws from its own specials."""
_DESIGNED = 0.08
_TRIES = 5


def random_army(
    rng: Random, rules: Rules, size: int, machines: int = 0, people: Spec | None = None
) -> forces.Force:
    """Of `size` minifigs on foot and up to so many machines, as far as a capped budget pays.

    Its TekLevel is drawn too, unless the players have set one. `people` are the settings of
    its civilization, with its TekLevel; a budget too small for that gets a generic army.
    """
    budget, tl = rules.setup.budget, rng.choice(_TEKLEVELS)
    tl = tl if rules.setup.teklevel == TABLES.resolve().setup.teklevel else rules.setup.teklevel
    left = budget.limit if budget.mode == "capped" else float("inf")
    tl = tl if bare_price(rules, tl) <= left else 0
    people = people if people and bare_price(rules, int(people["teklevel"])) <= left else {}
    tl = int(people.get("teklevel", tl))
    barred, variety = frozenset(reserved(people)), rng.choice(_VARIETIES)
    lines = [line for line in _lines(rules) if line.key not in barred]
    own = [line for line in lines if line.key in reserved()]
    entries: list[forces.Unit] = []
    for _ in range(size * _TRIES):
        line = rng.choice(lines) if rng.random() < variety else troop_type(rules, TROOPER)
        line = rng.choice(own) if own and rng.random() < _TYPICAL else line
        entry = random_entry(rng, rules, tl, line, barred)
        outfit = outfit_of(rules, tl, entry)
        count = int(min(rng.choice((1, 1, 1, 2, 3)), size, left / max(1, outfit.cp)))
        if count and not outfit.faults:
            entries.append(replace(entry, count=count))
            size, left = size - count, left - count * outfit.cp
        if not size:
            break
    if not entries:
        entries, left = [forces.Unit("trooper")], left - bare_price(rules, tl)

    def crew(place: int) -> forces.Unit:
        return random_entry(rng, rules, tl, troop_type(rules, TROOPER if place else "pilot"))

    for _ in range(machines):
        if machine := random_machine(rng, rules, tl, left, crew, barred):
            entries.append(machine)
            left -= entry_of(rules, tl, machine).cp
    army = forces.Force("brikwars", units=tuple(entries), spec={**people, "teklevel": tl})
    return made_legal(rng, rules, army)


def made_legal(
    rng: Random, rules: Rules, army: forces.Force, *, complete: bool = True
) -> forces.Force:
    """Of one whose entries are each legal. Where one spoils the whole, Troopers take its place."""
    plain, budget = troop_type(rules, TROOPER), rules.setup.budget
    for _ in range(2 * len(army.units) + 1):
        whole = army
        for trait in every_trait()[Trait.completes] if complete else ():
            whole = trait.completes(rng, rules, whole)
        roster = roster_of(rules, whole)
        problems = [
            it for trait in every_trait()[Trait.judge_army] for it in trait.judge_army(roster)
        ]
        dear = budget.mode == "capped" and roster.cp > budget.limit
        if whole.units and not problems and not dear:
            return whole
        blamed = [whole.units[it.unit] for it in problems if it.unit is not None]
        units = list(army.units)
        special = [n for n, it in enumerate(units) if it.type != TROOPER or it.spec or it.traits]
        if dear or not special:
            del units[-1:]
        else:
            kinds = {each.type for each in blamed}
            place = max(special, key=lambda n: (units[n] in blamed, units[n].type in kinds, n))
            count = units.pop(place).count
            units.insert(0, replace(random_entry(rng, rules, roster.tl, plain), count=count))
        army = replace(army, units=tuple(units))
    return replace(army, units=(forces.Unit(TROOPER),))


def random_entry(
    rng: Random, rules: Rules, tl: int, line: TroopType, barred: frozenset[str] | None = None
) -> forces.Unit:
    """One of a type, perhaps modified, with such gear as it may have.

    `barred` is what its army may not buy: by default, the specials of every civilization.
    """
    specials = frozenset(reserved())
    stock = _stock(rules, tl, specials if barred is None else barred) if line.hands else ()
    bare, own = starter(rules, tl, line), [gear for gear in stock if gear.key in specials]
    for _ in range(_TRIES):
        gear = _gear(rng, rules, stock)
        if own and rng.random() < _TYPICAL:
            gear.append(forces.Gear(rng.choice(own).key.replace("-", " ")))
        entry = replace(bare, gear=(*gear, *bare.gear))
        if rng.random() < _DESIGNED:
            entry = _redesigned(rng, rules, line, entry)
        if not outfit_of(rules, tl, entry).faults:
            return entry
    return bare


def _lines(rules: Rules) -> list[TroopType]:
    return [line for line in troop_types(rules).values() if line.group]


@lru_cache(maxsize=64)
def _stock(rules: Rules, tl: int, barred: frozenset[str]) -> tuple[Gear, ...]:
    stock = [gear for key, gear in wares.wares(rules).items() if key not in barred]
    return tuple([gear for gear in stock if not wares.unsold(rules, tl, gear)])


def _redesigned(rng: Random, rules: Rules, line: TroopType, entry: forces.Unit) -> forces.Unit:
    changes: Spec = {
        "move": max(1, int(line.move) + rng.choice((-2, 2, 4))),
        "armor": str(line.armor + rng.choice((Rating((6,)), -1, 2))),
        "skill": str(line.skill + rng.choice((Rating((6,)), -1, 2))),
        "close-bonus": rng.choice((-1, 1, 4)),
        "power": line.power + 1,
        "feats": line.feats + 1,
    }
    priced = [each.name for each in specialties() if each.price(rules) is not None]
    traits = tuple([name.replace("-", " ") for name in rng.sample(priced, rng.randint(0, 2))])
    return replace(entry, traits=traits, spec=dict(rng.sample(list(changes.items()), 3)))


def _gear(rng: Random, rules: Rules, stock: Sequence[Gear]) -> list[forces.Gear]:
    weapons = [gear for gear in stock if gear.use or gear.key in ("bazooka", "cannon")]
    # The more advanced of two draws, so that a starship's crew does not mostly carry clubs.
    picks = [max(rng.choices(weapons, k=2), key=lambda gear: gear.tl)] if weapons else []
    picks += rng.choices(stock, k=rng.randint(0, 3)) if stock else []
    keys = [gear.key for gear in picks]
    keys += [rng.choice(_NEEDS[key]) for key in keys if key in _NEEDS]
    gear = []
    for place, key in enumerate(keys):
        settings, spec = wares.gear_settings(rules, key), Spec()
        packable = wares.CARRY in settings or wares.WEAR in settings
        if place and key != "container" and "container" in keys and packable:
            spec["carry"] = "packed"
        elif settings not in ((), (wares.WEAR,)) and rng.random() < _CHANGED:
            spec = {each.name: _drawn(rng, each) for each in rng.choices(settings, k=2)}
            spec = {each.name: spec[each.name] for each in settings if spec.get(each.name)}
        gear.append(forces.Gear(key.replace("-", " "), spec=spec))
    return gear


def _drawn(rng: Random, setting: SpecField) -> Value:
    if setting.kind == "number":
        values = range(setting.low, setting.high + 1, setting.step)
        return rng.choice([n for n in values if abs(n) <= 3 * setting.step])
    return rng.choice(setting.choices[1:]) if setting.choices else setting.kind == "switch"
