"""A legal army, drawn from the whole catalogue."""

from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.forces.force import Spec, Value
from wartable.forces.settings import SpecField
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import bare_price, outfit_of
from wartable.games.brikwars.army.random_machines import random_machine
from wartable.games.brikwars.tables import TABLES, Rules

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
_TRIES = 5


def random_army(rng: Random, rules: Rules, size: int, machines: int = 0) -> forces.Force:
    """Of `size` minifigs on foot and up to so many machines, as far as a capped budget pays.

    Its TekLevel is drawn too, unless the players have set one.
    """
    budget, tl = rules.setup.budget, rng.choice(_TEKLEVELS)
    tl = tl if rules.setup.teklevel == TABLES.resolve().setup.teklevel else rules.setup.teklevel
    left = budget.limit if budget.mode == "capped" else float("inf")
    tl = tl if bare_price(rules, tl) <= left else 0
    stock = [gear for gear in wares.wares(rules).values() if not wares.unsold(rules, tl, gear)]
    entries: list[forces.Unit] = []
    for _ in range(size * _TRIES):
        entry = _trooper(rng, rules, stock)
        outfit = outfit_of(rules, tl, entry)
        count = int(min(rng.choice((1, 1, 1, 2, 3)), size, left / max(1, outfit.cp)))
        if count and not outfit.faults:
            entries.append(replace(entry, count=count))
            size, left = size - count, left - count * outfit.cp
        if not size:
            break
    if not entries:
        entries, left = [forces.Unit("trooper")], left - bare_price(rules, tl)
    for _ in range(machines):
        if machine := random_machine(rng, rules, tl, left, lambda: _trooper(rng, rules, stock)):
            entries.append(machine)
            left -= entry_of(rules, tl, machine).cp
    return forces.Force("brikwars", units=tuple(entries), spec={"teklevel": tl})


def _trooper(rng: Random, rules: Rules, stock: list[Gear]) -> forces.Unit:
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
    return forces.Unit("trooper", gear=tuple(gear))


def _drawn(rng: Random, setting: SpecField) -> Value:
    if setting.kind == "number":
        values = range(setting.low, setting.high + 1, setting.step)
        return rng.choice([n for n in values if abs(n) <= 3 * setting.step])
    return rng.choice(setting.choices[1:]) if setting.choices else setting.kind == "switch"
