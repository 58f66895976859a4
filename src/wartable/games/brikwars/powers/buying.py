"""SP in force files: for a minifig or an animal, and for a machine (§ SP.1, SP.3)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Refusal
from wartable.forces import GearReport, Part, SpecField
from wartable.forces.force import Spec, Value
from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.army.wares import change_of
from wartable.games.brikwars.hooks import Trait, traits_named
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.powers.designs import POOL_KEYS, faults_of, settings_of
from wartable.games.brikwars.powers.equipment import CAPES, HATS, POOLS, TABLE
from wartable.games.brikwars.powers.pools import Gifted
from wartable.games.brikwars.powers.spells import WANDS
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull
from wartable.games.brikwars.wording import points

ENABLED = "brikwars.sp.enabled"
_HOLDING = (POOLS, CAPES, HATS)
_POSSESSED = 0.15
"""The share of random machines that have SP, where any may."""


def _switched_off(rules: Rules, gear: Gear) -> Refusal | None:
    if rules.sp.enabled or gear.group not in (*_HOLDING, WANDS):
        return None
    advice = "Switch that option on, or take it out"
    return Refusal(ENABLED, f"{gear.name} is sold only with supernatural powers. {advice}.")


class Occultist(Trait):
    name = "sp-occultist"
    rule = ENABLED

    def gear_settings(self, rules: Rules, gear: Gear) -> Iterable[SpecField]:
        return settings_of(rules, gear.key)

    def withholds(self, rules: Rules, gear: Gear) -> Refusal | None:
        return _switched_off(rules, gear)

    def rebates(self, rules: Rules, outfit: Outfit) -> Iterator[tuple[str, int]]:
        """`brikwars.sp.wands`. What was added to the wand is still paid for."""
        if wand := next((it.gear for it in outfit.bought if it.gear.group == WANDS), None):
            innate = traits_named(frozenset(outfit.line.innate)).members
            bought = any(each.gear.group in _HOLDING for each in outfit.bought)
            if bought or any(isinstance(trait, Gifted) for trait in innate):
                yield f"{wand.name}, free with SP", -armory(rules)[wand.key].cp

    def judge_purchases(self, rules: Rules, outfit: Outfit) -> Iterator[Refusal]:
        held = [each for each in outfit.bought if each.gear.group in _HOLDING]
        for each in held:
            yield from faults_of(rules, each.item)
        for group, noun in ((CAPES, "cape"), (HATS, "hat")):
            if (count := sum([each.count for each in held if each.gear.group == group])) > 1:
                yield Refusal(
                    TABLE, f"It can wear one {noun}, and has {count}. Give up {count - 1}."
                )

    def completes(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        """Gear that is drawn by itself is mostly as it comes, so one Trooper gets a real gift."""
        units = list(force.units)
        plain = [n for n, it in enumerate(units) if it.type == TROOPER and it.count == 1]
        if not rules.sp.enabled or not plain or rules.setup.budget.mode == "capped":
            return force
        units[plain[0]] = replace(units[plain[0]], gear=(*units[plain[0]].gear, _drawn(rng, rules)))
        return replace(force, units=tuple(units))


def _drawn(rng: Random, rules: Rules) -> forces.Gear:
    """A legal pool, with a few of its settings changed."""
    key = rng.choice([*POOL_KEYS])
    settings = [it for it in settings_of(rules, key) if it.choices or it.kind == "switch"]
    picked = rng.sample(settings, rng.randint(0, 4))
    chosen: dict[SpecField, Value] = {
        it: rng.choice(it.choices[1:]) if it.choices else True for it in picked
    }
    while any(faults_of(rules, Item(0, key, changes=tuple(starmap(change_of, chosen.items()))))):
        chosen.popitem()
    spec: Spec = {it.name: value for it, value in chosen.items()}
    return forces.Gear(
        key.replace("-", " "), spec=spec | {"sp": rng.randint(1, min(8, rules.sp.rating))}
    )


class Possession(Fitter):
    """A machine's SP are a component that takes no room."""

    name = "possession"
    rank = 90

    def parts(self, rules: Rules, chassis: str) -> Iterator[Part]:
        for gear in map(armory(rules).__getitem__, POOL_KEYS):
            settings = tuple([it for it in settings_of(rules, gear.key) if it.name != "talisman"])
            words = gear.name, "Superpowers", f"Its driver spends them. {gear.note}", gear.rule
            yield Part(gear.key.replace("-", " "), *words, price=points(gear.cp), settings=settings)

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        for line in lines:
            values = [(it, line.settings.values[it.name]) for it in line.part.settings]
            changes = tuple([change_of(it, value) for it, value in values if value != it.default])
            item = Item(0, line.part.name.replace(" ", "-"), changes=changes)
            gear = gear_of(rules, item)
            for refusal in filter(None, (_switched_off(rules, gear), *faults_of(rules, item))):
                bill.fault(*refusal)
            for _ in range(line.count):
                bill.fit(item)
            bill.charge(gear.name, gear.cp, line.count)
            bill.reports[line.place] = GearReport(gear.name, points(gear.cp), gear.note)

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        if rules.sp.enabled and rng.random() < _POSSESSED:
            gear = _drawn(rng, rules)
            yield replace(gear, spec={k: v for k, v in gear.spec.items() if k != "talisman"})
