"""Judging an army (§ 1.3)."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from wartable.engine.names import counted
from wartable.forces import Catalogue, Force, Offer, Problem, UnitReport, Verdict, force_from_data
from wartable.forces.settings import out_of_bounds
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.army.offer import offer, stats
from wartable.games.brikwars.army.outfit import TROOPER, Outfit, outfit_of, teklevel_of
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.gear.squads import SIZES
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import Rules

BUDGET = "brikwars.setup.budget"
MOST_MINIFIGS = 200


class Quartermaster(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        named = teklevel_of(rules, force)
        wrong = out_of_bounds({"teklevel": named}, wares.army_settings(rules))
        problems = [Problem(setting.rule, f"An army's {cause}") for setting, cause in wrong]
        tl = min(max(named, 0), MOST_TEKLEVEL)
        outfits, reports = [outfit_of(rules, tl, entry) for entry in force.units], []
        for place, (entry, outfit) in enumerate(zip(force.units, outfits, strict=True)):
            name = entry.name or outfit.type.title()
            problems += [Problem(rule, f"{name}: {why}", place) for rule, why in outfit.faults]
            items = tuple([(label, price * entry.count) for label, price in outfit.prices])
            gear = tuple([described(each.gear) for each in outfit.bought])
            figures = stats(rules, tl, outfit)
            reports.append(UnitReport(outfit.cp * entry.count, items, figures, gear))
        size, cost = sum(each.count for each in force.units), sum(each.cost for each in reports)
        if not 1 <= size <= MOST_MINIFIGS:
            message = f"An army has 1 to {MOST_MINIFIGS} minifigs, and this has {size}."
            problems.append(Problem(TROOPER, message))
        if rules.equipment.communications.enabled:
            problems += _squad_problems(force, outfits)
        budget, limit = f"{cost} CP", rules.setup.budget.limit
        if rules.setup.budget.mode == "capped" and not rules.setup.draft:
            budget = f"{cost} of {limit} CP"
            if cost > limit:
                message = f"The army costs {cost} CP, which is {cost - limit} over the limit."
                problems.append(Problem(BUDGET, message))
        summary = f"{counted(size, 'minifig')}, TL {tl} ({wares.AGES[tl]}), {cost} CP"
        return Verdict(not problems, cost, tuple(problems), summary, tuple(reports), budget)

    def offer(self, rules: Rules) -> Offer:
        return offer(rules)

    def ready_made(self, rules: Rules) -> dict[str, Force]:
        return _armies()

    def random_force(self, rng: Random, rules: Rules) -> Force:
        return random_army(rng, rules, min(rng.choices(range(2, 33), k=2)))


QUARTERMASTER = Quartermaster()


def _squad_problems(force: Force, outfits: list[Outfit]) -> Iterator[Problem]:
    """An army that names no squads is divided into them when it musters."""
    sizes = Counter[int]()
    for entry, outfit in zip(force.units, outfits, strict=True):
        sizes[outfit.squad] += entry.count
    for squad, size in sizes.items():
        place = next(n for n, outfit in enumerate(outfits) if outfit.squad == squad)
        if squad and size not in SIZES:
            message = f"A squad has 3 to 5 minifigs, and squad {squad} has {size}."
            yield Problem(wares.SQUADS, message, place)
        elif not squad and len(sizes) > 1:
            yield Problem(wares.SQUADS, "Put every minifig in a squad, or none of them.", place)


@cache
def _armies() -> dict[str, Force]:
    armies = msgspec.toml.decode(Path(__file__).with_name("armies.toml").read_bytes())
    return {key: force_from_data({"game": "brikwars", **each}) for key, each in armies.items()}
