"""Buying an army afresh, to a budget, after the pattern of another (§ 10.2)."""

from collections.abc import Sequence
from random import Random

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
from wartable.games.brikwars.army.trials import MOST_MINIFIGS, trial_of
from wartable.games.brikwars.civilizations.heritage import GENERIC
from wartable.games.brikwars.civilizations.johar.army import MountedAttack
from wartable.games.brikwars.civilizations.way import CIVILIZATION, ways_in
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.missions.waves import WAVE
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER

RULE = "brikwars.campaign.equal-budget"
_MILITIA = "space-patrol"
_POSTINGS = ("squad", "commander", "reports-to", WAVE)
"""The settings of an entry that make sense only in the list that it came from."""
_CP_A_MINIFIG, _CP_A_MACHINE = 20, 250
"""What a generated army is drawn to, before it is scaled."""
_MOST_OF_A_MACHINE = 6
_TRIES = 40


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


def mounted(rules: Rules, army: Force) -> Force:
    """As it must be to attack (`brikwars.civ-johar.mounted-attack`)."""
    for way in ways_in(army.spec):
        if isinstance(way, MountedAttack):
            return way.conforms(Random(0), rules, army)
    return army


def unattached(entry: forces.Unit) -> forces.Unit:
    spec = {key: value for key, value in entry.spec.items() if key not in _POSTINGS}
    return replace(entry, spec=spec, carries=tuple(map(unattached, entry.carries)))


def price(rules: Rules, tl: int, entry: forces.Unit) -> int:
    return entry_of(rules, tl, entry).cp * entry.count


def is_sound(rules: Rules, tl: int, entry: forces.Unit) -> bool:
    """Whether it is legal by itself, whatever army it is in."""
    return not trial_of(rules, tl, entry_of(rules, tl, entry)).faults


def option_for(rules: Rules, tl: int, entry: forces.Unit, value: int) -> Option:
    read = entry_of(rules, tl, entry)
    gear = [each.name for each in entry.gear] if read.line else []
    return Option(value, read.title, hint=", ".join((f"{read.cp} CP", *dict.fromkeys(gear))))


def cost(rules: Rules, army: Force) -> int:
    return roster_of(rules, army).cp


def fitted(
    rules: Rules, pattern: Force, budget: int, leaders: Sequence[forces.Unit] = (), wave: str = ""
) -> Force | None:
    """As much of a pattern as the budget buys, legal beside `leaders`, who are not in it.

    Where an entry spoils the whole there are fewer of it. None if no such army is legal.
    """
    tl = teklevel_of(rules, pattern)
    entries = [each for each in map(unattached, pattern.units) if is_sound(rules, tl, each)]
    on_foot = [each for each in entries if entry_of(rules, tl, each).line]
    entries += [replace(each, spec={**each.spec, WAVE: wave}) for each in on_foot if wave]
    most = [_most_of(rules, tl, each) for each in entries]
    for _ in range(_TRIES):
        counts = _bought(rules, replace(pattern, units=tuple(entries)), budget, most)
        army = _counted(replace(pattern, units=tuple(entries), options={}), counts)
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


def rabble(own: Force) -> Force:
    """A pattern that any civilization can buy."""
    return replace(own, units=(forces.Unit(TROOPER),))


def _most_of(rules: Rules, tl: int, entry: forces.Unit) -> int:
    bought = entry_of(rules, tl, entry).bought
    if not isinstance(bought, Build):
        return MOST_MINIFIGS
    return max(entry.count, _MOST_OF_A_MACHINE) if bought.design else entry.count


def _counted(pattern: Force, counts: Sequence[int]) -> Force:
    pairs = zip(pattern.units, counts, strict=True)
    return replace(pattern, units=tuple([replace(it, count=count) for it, count in pairs if count]))


def _bought(rules: Rules, pattern: Force, budget: int, most: Sequence[int]) -> list[int]:
    """One of each entry, and then always of that which is furthest behind its share."""
    counts, tl, heads = [0] * len(most), teklevel_of(rules, pattern), 0
    open_ = [place for place, limit in enumerate(most) if limit]
    while open_:
        place = min(open_, key=lambda each: counts[each] / pattern.units[each].count)
        one = entry_of(rules, tl, replace(pattern.units[place], count=1))
        size = sum([count for _, count in one.members()])
        counts[place] += 1
        crowded = counts[place] > most[place] or heads + size > MOST_MINIFIGS
        if crowded or cost(rules, _counted(pattern, counts)) > budget:
            counts[place] -= 1
            open_.remove(place)
        else:
            heads += size
    return counts


def _problems(rules: Rules, army: Force) -> list[Problem]:
    roster = roster_of(rules, army)
    return [it for trait in every_trait()[Trait.judge_army] for it in trait.judge_army(roster)]
