"""The optional rule of Troop Ratios (§ 7.1.1)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from wartable.engine.names import counted, series
from wartable.forces import Problem
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.ratio import BATTLE, TROOP, VEHICLE, Ratio
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, troop_type, type_named

if TYPE_CHECKING:
    from wartable.games.brikwars.army.roster import Roster

_NOUNS = {TROOP: "generic troop", VEHICLE: "vehicle", BATTLE: "battle"}


class Claim(NamedTuple):
    """The units of one type that an army has, where a Ratio limits them."""

    name: str
    ratio: Ratio
    number: int
    place: int

    @property
    def needs(self) -> int:
        """In whole multiples."""
        return -(-self.number // self.ratio.allowed) * self.ratio.per


def base_of(rules: Rules, ratio: Ratio) -> str:
    """What it counts: one of the words of `ratio.py`, or a type's key. BadInput for another."""
    known = ratio.base in ("", *_NOUNS, *_mixed_bases())
    return ratio.base if known else type_named(rules, ratio.base).key


def _mixed_bases() -> dict[str, Trait]:
    return {trait.ratio_base.lower(): trait for trait in every_trait()[Trait.headcount]}


def ratio_in_words(rules: Rules, ratio: Ratio) -> str:
    if not ratio.per:
        return "Troop" if ratio.generic else "Unlimited"
    base = base_of(rules, ratio)
    return f"{ratio.allowed} per {_counted(rules, ratio.per, base).removeprefix('1 ')}"


class TroopRatios(Trait):
    name = "troop-ratios"
    rule = "brikwars.ratio.enabled"

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        rules = roster.rules
        if not rules.ratio.enabled:
            return
        census, claims = _census(roster), defaultdict[str, list[Claim]](list)
        for claim in _claims(roster):
            claims[base_of(rules, claim.ratio)].append(claim)
        for claim in claims.pop(BATTLE, ()):
            if (over := claim.number - claim.ratio.allowed) > 0:
                most = f"An army has at most {claim.ratio.allowed} of the {claim.name}"
                message = f"{most}, and this has {claim.number}: remove {over}."
                yield Problem("brikwars.ratio.per-battle", message, claim.place)
        for base, shared in claims.items():
            yield from _short(rules, base, shared, census[base])


def _census(roster: "Roster") -> Counter[str]:
    """`brikwars.ratio.generic`."""
    census = Counter({base: it.headcount(roster) for base, it in _mixed_bases().items()})
    for _, entry, number, _ in roster.members():
        if line := entry.line:
            bases = {line.key, *line.kin, *[TROOP] * line.ratio.generic}
            census.update(dict.fromkeys(bases, number))
        elif entry.design:
            census[VEHICLE] += number
    return census


def _claims(roster: "Roster") -> list[Claim]:
    """Units of a printed type are one claim however they are modified, and each design another."""
    claims: dict[object, Claim] = {}
    waivers = every_trait()[Trait.waives_ratio]
    for place, entry, number, _ in roster.members():
        line = entry.line
        if line and line.ratio.per and not any(it.waives_ratio(roster, line) for it in waivers):
            printed = _keeps_ratio(roster.rules, line)
            kind = line.key if printed else line
            times = prod(it.ratio_times(roster, line) for it in every_trait()[Trait.ratio_times])
            ratio = replace(line.ratio, per=line.ratio.per * times)
            claim = claims.get(kind, Claim(line.name if printed else entry.title, ratio, 0, 0))
            claims[kind] = claim._replace(number=claim.number + number, place=place)
    return list(claims.values())


def _keeps_ratio(rules: Rules, line: TroopType) -> bool:
    return line.ratio == troop_type(rules, line.key).ratio


def _short(rules: Rules, base: str, claims: Sequence[Claim], has: int) -> Iterator[Problem]:
    """Needs that count the same thing add up."""
    needs = sum([claim.needs for claim in claims])
    if needs <= has:
        return
    who = series([f"{it.name} ×{it.number} ({it.needs})" for it in claims])
    advice = f"add {_counted(rules, needs - has, base)}, or remove {_fewest(claims, needs - has)}"
    wanted = f"The army needs {_counted(rules, needs, base)} for {who}"
    message = f"{wanted}, and has {has}: {advice}."
    rule = "brikwars.ratio.numbered" if base == TROOP else "brikwars.ratio.other-base"
    yield Problem(rule, message, claims[-1].place)


def _fewest(claims: Sequence[Claim], short: int) -> str:
    """The units to remove so that the rest need so much less, the most demanding first."""
    removed = []
    for claim in sorted(claims, key=lambda it: -it.ratio.per / it.ratio.allowed):
        if short > 0:
            kept = max(0, claim.needs - short) // claim.ratio.per * claim.ratio.allowed
            short -= claim.needs - claim._replace(number=kept).needs
            removed.append(f"{claim.name} ×{claim.number - kept}")
    return series(removed)


def _counted(rules: Rules, number: int, base: str) -> str:
    if base in _NOUNS:
        return counted(number, _NOUNS[base])
    if mixed := _mixed_bases().get(base):
        return f"{number} {mixed.ratio_base}"
    line = troop_type(rules, base)
    return counted(number, line.name, line.plural)
