"""The figures of a dodge or a parry (§ 9.5.1), which play and previews share."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine.exact import estimated
from wartable.games.brikwars.civilizations.kirsiti.sabers import SABER
from wartable.games.brikwars.combat.attack import damage_of
from wartable.games.brikwars.combat.skill import fails_on, lucky_spread, skill_chance, succeeds
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.ganging import outnumbered
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.ranged.landings import has_area
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike

FATIGUE = "brikwars.civ-kirsiti.defense-fatigue"
MOST_PATTERNS = 100
"""Of hits, to be weighed one by one. Six unlike strikes have 64, and 90 shots of one kind 91."""

Pattern = tuple[float, ...]


class Winded(Trait):
    """Its mark's `turns` counts the unit's dodges and parries since its turn began."""

    name = "farce-fatigue"
    rule = FATIGUE

    def caption(self, battle: Battle, mark: Mark) -> str:
        penalty = mark.turns * battle.rules.civ_kirsiti.defense_fatigue
        return f"Next dodge or parry at {penalty}".replace("-", "−")

    def opens_turn(self, battle: Battle, piece: str) -> tuple[()]:
        battle.unmark(piece, self.name)
        return ()


def defenses_made(battle: Battle, unit: str) -> int:
    mark = mark_of(battle.units[unit], Winded.name)
    return mark.turns if mark else 0


def can_defend(battle: Battle, strike: Strike) -> bool:
    """Nobody steps out of a blast or a sheet of flame."""
    parts = strike.mode.parts
    flames = bool(parts) and all(part.kind == "fire" for part in parts)
    return battle.conscious(strike.target) and not flames and not has_area(strike.mode)


def parry_ur(battle: Battle, unit: str) -> int | None:
    """That of the LightSaber in its hand; None if it holds none."""
    return min([it.ur for _, it in battle.profile(unit).held if it.key == SABER], default=None)


def margin_of(strike: Strike, total: int) -> int:
    """A critical may hit with a total below the UR."""
    return max(0, total - strike.mode.ur)


def modifiers_of(battle: Battle, strike: Strike, more: int = 0) -> tuple[Modifier, ...]:
    """To the target's roll, once it has made so many `more` defenses."""
    unit = str(strike.target)
    penalty = (defenses_made(battle, unit) + more) * battle.rules.civ_kirsiti.defense_fatigue
    tired = (Modifier(penalty, "earlier defenses", FATIGUE),) if penalty else ()
    mobbed = strike.mode.delivery == "blow" and strike.occasion != "counter"
    return tired + (outnumbered(battle, unit, strike.attacker) if mobbed else ())


def chance_of(battle: Battle, strike: Strike, needed: int, more: int = 0) -> float:
    modifier = sum([each.value for each in modifiers_of(battle, strike, more)])
    return skill_chance(battle.rules, battle.profile(str(strike.target)).skill, modifier, needed)


def dodged_share(battle: Battle, strike: Strike, more: int = 0) -> float:
    """Of the hits of a prepared strike. A dodge is never harder than a parry."""
    margins = list(_margins(battle, strike))
    dodged = sum([share * chance_of(battle, strike, by + 1, more) for by, share in margins])
    return dodged / sum([share for _, share in margins]) if margins else 0


def _margins(battle: Battle, strike: Strike) -> Iterator[tuple[int, float]]:
    if strike.sure:
        yield 0, 1
        return
    modifier = sum([each.value for each in strike.modifiers])
    skill = strike.rolls(battle.profile(strike.attacker).skill)
    for total, luck, share in lucky_spread(battle.rules, skill, fails_on(battle, strike)):
        if succeeds(total + modifier, luck, strike.mode.ur):
            yield margin_of(strike, total + modifier), share


def patterns(
    battle: Battle, strikes: Sequence[Strike], hits: Pattern
) -> list[tuple[float, Pattern]]:
    """`Trait.let_through`. Each hit tires the defender, so they do not land independently."""
    kinds = [_kind(battle, strike, number) for number, strike in enumerate(strikes)]
    sizes = Counter([kind for kind in kinds if kind is not None])
    if math.prod([size + 1 for size in sizes.values()]) > MOST_PATTERNS:
        return [(1, _one_by_one(battle, strikes, hits))]
    places = list(sizes)
    ways: dict[tuple[int, tuple[int, ...]], float] = {(0, (0,) * len(places)): 1}
    for strike, hit, kind in zip(strikes, hits, kinds, strict=True):
        if kind is None:
            continue
        before, ways, at = ways, defaultdict(float), places.index(kind)
        forks = {made: _forks(battle, strike, hit, made) for made in {it for it, _ in before}}
        for (made, landed), share in before.items():
            more = (*landed[:at], landed[at] + 1, *landed[at + 1 :])
            for chance, now, lands in forks[made]:
                ways[now, more if lands else landed] += share * chance
    merged = defaultdict[tuple[int, ...], float](float)
    for (_, landed), share in ways.items():
        merged[landed] += share
    found = [
        (share, tuple(_pattern(kinds, hits, dict(zip(places, landed, strict=True)))))
        for landed, share in merged.items()
        if share
    ]
    return found or [(1, hits)]


def _kind(battle: Battle, strike: Strike, number: int) -> object:
    """Of shots of one kind, only the number that land matters. None for one that is not dodged."""
    if not can_defend(battle, strike):
        return None
    if strike.mode.delivery != "shot":
        return number
    parts = tuple([replace(part, by="") for part in damage_of(battle, strike)])
    return strike.mode.gear.key, parts, strike.layers, strike.pooled


def _pattern(kinds: Sequence[object], hits: Pattern, landed: dict[object, int]) -> Iterator[float]:
    """Those that land are taken to be the first of their kind."""
    seen = Counter[object]()
    for kind, hit in zip(kinds, hits, strict=True):
        seen[kind] += 1
        yield hit if kind is None else int(seen[kind] <= landed[kind])


def _one_by_one(battle: Battle, strikes: Sequence[Strike], hits: Pattern) -> Pattern:
    """The exact chance that each lands, whatever becomes of the others.

    One die could settle both a strike and its stand-in. They would disagree only as often as
    its chance after the defenses so far differs from its mean, which bounds the error.
    """
    counts: dict[int, float] = {0: 1}
    means, error = [], 0.0
    for strike, hit in zip(strikes, hits, strict=True):
        before, counts, landed = counts, defaultdict(float), defaultdict[int, float](float)
        for made, share in before.items():
            for chance, now, lands in _forks(battle, strike, hit, made):
                counts[now] += share * chance
                landed[made] += chance * lands
        means.append(sum([share * landed[made] for made, share in before.items()]))
        error += sum([share * abs(landed[made] - means[-1]) for made, share in before.items()])
    estimated("so many unlike strikes may be dodged that each is taken to land by itself.", error)
    return tuple(means)


def _forks(battle: Battle, strike: Strike, hit: float, made: int) -> list[tuple[float, int, float]]:
    """A chance, the defenses made by then, and how likely it is that the strike has landed."""
    if not can_defend(battle, strike):
        return [(1, made, hit)]
    dodged = hit * dodged_share(battle, strike, made)
    return [(1 - hit, made, 0), (dodged, made + 1, 0), (hit - dodged, made + 1, 1)]
