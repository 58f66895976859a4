"""Judging an army (§ 1.3)."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from wartable.engine.names import counted
from wartable.forces import (
    Catalogue,
    Force,
    GearReport,
    Offer,
    Problem,
    UnitReport,
    Verdict,
    force_from_data,
)
from wartable.forces.settings import out_of_bounds
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.appraiser import ArmyAppraiser
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.offer import offer
from wartable.games.brikwars.army.outfit import TROOPER
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.army.trials import MOST_MACHINES, MOST_MINIFIGS, trial_of
from wartable.games.brikwars.civilizations.choosing import army_name
from wartable.games.brikwars.civilizations.drawing import drawn_people
from wartable.games.brikwars.compendium import supplied
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.robots.brain_design import drives_itself
from wartable.games.brikwars.tables import Rules

BUDGET = "brikwars.setup.budget"


def budget_mode(rules: Rules) -> str:
    lifted = any(trait.lifts_budget(rules) for trait in every_trait()[Trait.lifts_budget])
    return "ignored" if lifted else rules.setup.budget.mode


class Quartermaster(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        roster = roster_of(rules, force)
        wrong = out_of_bounds(roster.settings, wares.army_settings(rules))
        problems = [Problem(setting.rule, f"An army's {cause}") for setting, cause in wrong]
        tl, entries, reports = roster.tl, list(roster.entries), []
        discounts = roster.discounts()
        for place, entry in enumerate(entries):
            figures, faults = trial_of(rules, tl, entry)
            problems += [Problem(rule, f"{entry.title}: {why}", place) for rule, why in faults]
            items = tuple([(label, price * entry.count) for label, price in entry.prices])
            items += tuple([(it.label, -it.cp) for it in discounts if it.place == place])
            reports.append(UnitReport(sum([cp for _, cp in items]), items, figures, _gear(entry)))
        census, cost = _census(entries), sum(each.cost for each in reports)
        problems += _size_problems(rules, entries, census)
        for trait in every_trait()[Trait.judge_army]:
            problems += trait.judge_army(roster)
        budget, limit = f"{cost} CP", rules.setup.budget.limit
        if budget_mode(rules) == "capped" and not rules.setup.draft:
            budget = f"{cost} of {limit} CP"
            if cost > limit:
                message = (
                    f"The army costs {cost} CP, which is {cost - limit} over the limit."
                    f" Give up {cost - limit} CP of it."
                )
                problems.append(Problem(BUDGET, message))
        size = ", ".join([counted(number, noun) for noun, number in census.items()])
        summary = f"{size}, TL {tl} ({wares.AGES[tl]}), {cost} CP"
        return Verdict(not problems, cost, tuple(problems), summary, tuple(reports), budget)

    def offer(self, rules: Rules) -> Offer:
        return offer(rules)

    def name_of(self, force: Force) -> str:
        return force.name or army_name(force.spec)

    def ready_made(self, rules: Rules) -> dict[str, Force]:
        return _armies()

    def appraiser(self, rules: Rules) -> ArmyAppraiser:
        return ArmyAppraiser(self, rules)

    def random_force(self, rng: Random, rules: Rules) -> Force:
        size = min(rng.choices(range(2, 33), k=2))
        return random_army(rng, rules, size, rng.choice((0, 0, 1, 2)), drawn_people(rng, rules))


QUARTERMASTER = Quartermaster()


def _gear(entry: Entry) -> tuple[GearReport, ...]:
    if isinstance(entry.bought, Build):
        return entry.bought.reports
    return tuple([described(each.gear) for each in entry.bought.bought])


def _census(entries: list[Entry]) -> Counter[str]:
    census = Counter({"minifig": 0})
    for member, count in (each for entry in entries for each in entry.members()):
        census[member.kind.noun if member.kind else "minifig"] += count
    return census


def _size_problems(rules: Rules, entries: list[Entry], census: Counter[str]) -> Iterator[Problem]:
    """A machine that a Brain drives is an army by itself."""
    size, machines = census["minifig"], census.total() - census["minifig"]
    builds = [each.bought for each in entries if isinstance(each.bought, Build)]
    if size > MOST_MINIFIGS or not (size or any(drives_itself(rules, each) for each in builds)):
        advice = f"Remove {size - MOST_MINIFIGS}" if size else "Add one"
        advice += ", or a powered machine that a Robot Brain drives" * bool(builds and not size)
        yield Problem(
            TROOPER, f"An army has 1 to {MOST_MINIFIGS} minifigs, and this has {size}. {advice}."
        )
    if machines > MOST_MACHINES:
        most = f"An army has at most {MOST_MACHINES} machines and buildings"
        yield Problem(
            "brikwars.vehicle.types",
            f"{most}, and this has {machines}. Remove {machines - MOST_MACHINES}.",
        )


@cache
def _armies() -> dict[str, Force]:
    armies = msgspec.toml.decode(Path(__file__).with_name("armies.toml").read_bytes())
    for path in supplied("army.toml"):
        armies |= msgspec.toml.decode(path.read_bytes())
    return {key: force_from_data({"game": "brikwars", **each}) for key, each in armies.items()}
