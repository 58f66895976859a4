"""Buying an army afresh, to a budget, after the pattern of another (§ 10.2)."""

import math
from collections.abc import Iterable, Sequence
from operator import gt
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Option
from wartable.forces import Force, Problem
from wartable.games.brikwars.army.catalogue import QUARTERMASTER
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.army.trials import MOST_MACHINES, MOST_MINIFIGS, trial_of
from wartable.games.brikwars.civilizations.heritage import GENERIC
from wartable.games.brikwars.civilizations.johar.army import MountedAttack
from wartable.games.brikwars.civilizations.way import CIVILIZATION, ways_in
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.missions.waves import WAVE
from wartable.games.brikwars.pieces import DOT
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER

RULE = "brikwars.campaign.equal-budget"
_MILITIA = "space-patrol"
_POSTINGS = ("squad", "commander", "reports-to", WAVE)
"""The settings of an entry that make sense only in the list that it came from."""
_CP_A_MINIFIG, _CP_A_MACHINE = 20, 250
"""What a generated army is drawn to, before it is scaled."""
_FULL = 0.85
"""An army that spends less than this share of its budget is padded out."""
_PARKED = 0.4
"""The share of a deployment zone that machines may cover."""
_TRIES = 40


class Means(NamedTuple):
    budget: int
    beside: tuple[forces.Unit, ...] = ()
    """What has been bought already. The army must be legal, and have room, together with it."""
    ground: float = math.inf
    """The square inches of its zone."""


def militia(rules: Rules) -> Force:
    """Of the neutrals, and of a player who brings no army."""
    return QUARTERMASTER.ready_made(rules)[_MILITIA]


def patterns_for(rules: Rules, own: Force) -> dict[str, Force]:
    """The ready-made armies of a player's TekLevel that are generic, or of its civilization."""
    settings, found = roster_of(rules, own).settings, {}
    for key, army in QUARTERMASTER.ready_made(rules).items():
        people = army.spec.get(CIVILIZATION, GENERIC)
        ours = people in (GENERIC, settings[CIVILIZATION])
        if ours and teklevel_of(rules, army) == settings["teklevel"] and army.units != own.units:
            found[key] = replace(army, spec=own.spec)
    return found


def generated(rng: Random, rules: Rules, own: Force) -> Force:
    """Of a player's civilization and TekLevel. The rules must cap the budget."""
    budget, people = rules.setup.budget.limit, {**own.spec, "teklevel": teklevel_of(rules, own)}
    return random_army(rng, rules, budget // _CP_A_MINIFIG, budget // _CP_A_MACHINE, people)


def must_ride(army: Force) -> bool:
    """When it attacks (`brikwars.civ-johar.mounted-attack`)."""
    return any(isinstance(way, MountedAttack) for way in ways_in(army.spec))


def mounted(rules: Rules, army: Force) -> Force:
    tl = teklevel_of(rules, army)
    units = [each for each in army.units if not each.carries or is_vehicle(rules, tl, each)]
    return MountedAttack().conforms(Random(0), rules, replace(army, units=tuple(units)))


def unattached(entry: forces.Unit) -> forces.Unit:
    spec = {key: value for key, value in entry.spec.items() if key not in _POSTINGS}
    return replace(entry, spec=spec, carries=tuple(map(unattached, entry.carries)))


def price(rules: Rules, tl: int, entry: forces.Unit) -> int:
    return entry_of(rules, tl, entry).cp * entry.count


def is_vehicle(rules: Rules, tl: int, entry: forces.Unit) -> bool:
    bought = entry_of(rules, tl, entry).bought
    return isinstance(bought, Build) and bought.design is not None


def is_sound(rules: Rules, tl: int, entry: forces.Unit) -> bool:
    """Whether it is legal by itself, whatever army it is in."""
    return not trial_of(rules, tl, entry_of(rules, tl, entry)).faults


def option_for(rules: Rules, tl: int, entry: forces.Unit, value: int) -> Option:
    read = entry_of(rules, tl, entry)
    gear = [each.name for each in entry.gear] if read.line else []
    return Option(value, read.title, hint=", ".join((f"{read.cp} CP", *dict.fromkeys(gear))))


def cost(rules: Rules, army: Force) -> int:
    return roster_of(rules, army).cp


def fitted(rules: Rules, pattern: Force, means: Means, wave: str = "") -> Force | None:
    """As much of a pattern as there are means for, with half of its infantry in any `wave`.

    Where an entry spoils the whole there are fewer of it. None if no such army is legal.
    """
    tl, leaders = teklevel_of(rules, pattern), means.beside
    entries = [each for each in map(unattached, pattern.units) if is_sound(rules, tl, each)]
    on_foot = [each for each in entries if entry_of(rules, tl, each).line]
    entries += [replace(each, spec={**each.spec, WAVE: wave}) for each in on_foot if wave]
    most = [_most_of(rules, tl, each) for each in entries]
    for _ in range(_TRIES):
        counts = _bought(rules, replace(pattern, units=tuple(entries)), means, most)
        army = recounted(replace(pattern, units=tuple(entries), options={}), counts)
        problems = _problems(rules, replace(army, units=(*leaders, *army.units)))
        if not problems and (army.units or leaders):
            return army
        places = [place for place, count in enumerate(counts) if count]
        blamed = [it.unit - len(leaders) for it in problems if it.unit is not None]
        if not places or (blamed and max(blamed) < 0):
            break
        suspects = [places[each] for each in blamed if each >= 0] or places
        worst = max(suspects, key=lambda place: entry_of(rules, tl, entries[place]).cp)
        most[worst] = counts[worst] * 2 // 3
    return None


def padded(rules: Rules, army: Force, filler: Force, means: Means) -> Force:
    """A fitted army with as much of `filler` as it takes to use up the budget."""
    spent = cost(rules, army)
    if spent >= _FULL * means.budget:
        return army
    rest = Means(means.budget - spent, (*means.beside, *army.units), means.ground)
    more = fitted(rules, filler, rest)
    return replace(army, units=(*army.units, *more.units)) if more else army


def rabble(own: Force) -> Force:
    """A pattern that any civilization can buy."""
    return replace(own, units=(forces.Unit(TROOPER),))


def _most_of(rules: Rules, tl: int, entry: forces.Unit) -> int:
    """There are no more buildings than the pattern has."""
    movable = entry_of(rules, tl, entry).line or is_vehicle(rules, tl, entry)
    return MOST_MINIFIGS if movable else entry.count


def recounted(pattern: Force, counts: Sequence[int]) -> Force:
    pairs = zip(pattern.units, counts, strict=True)
    return replace(pattern, units=tuple([replace(it, count=count) for it, count in pairs if count]))


def _bulk(rules: Rules, tl: int, entries: Iterable[forces.Unit]) -> tuple[int, int, float]:
    """Minifigs, machines, and the square inches that it takes to park those."""
    read = [entry_of(rules, tl, entry) for entry in entries]
    members = [member for entry in read for member in entry.members()]
    hulls = [(it.bought.design, it.count) for it in read if isinstance(it.bought, Build)]
    return (
        sum([count for each, count in members if each.line]),
        sum([count for each, count in members if not each.line]),
        sum([(it.length * DOT + 1) * (it.width * DOT + 1) * count for it, count in hulls if it]),
    )


def _bought(rules: Rules, pattern: Force, means: Means, most: Sequence[int]) -> list[int]:
    """One of each entry, and then always of that which is furthest behind its share."""
    counts, tl = [0] * len(most), teklevel_of(rules, pattern)
    limits = MOST_MINIFIGS, MOST_MACHINES, means.ground * _PARKED
    open_ = [place for place, limit in enumerate(most) if limit]
    while open_:
        place = min(open_, key=lambda each: counts[each] / pattern.units[each].count)
        counts[place] += 1
        army = recounted(pattern, counts)
        crowded = any(map(gt, _bulk(rules, tl, (*means.beside, *army.units)), limits))
        if crowded or counts[place] > most[place] or cost(rules, army) > means.budget:
            counts[place] -= 1
            open_.remove(place)
    return counts


def _problems(rules: Rules, army: Force) -> list[Problem]:
    roster = roster_of(rules, army)
    return [it for trait in every_trait()[Trait.judge_army] for it in trait.judge_army(roster)]
