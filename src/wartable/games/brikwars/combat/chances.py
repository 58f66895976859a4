"""Exact odds of attacks. They are judged by the same functions as the rolls themselves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.combat import attack, damage
from wartable.games.brikwars.combat.skill import fails_on, lucky_spread, skill_chance
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import UNCONSCIOUS
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Luck, Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part, Strike
from wartable.games.brikwars.tables import Rules

Totals = tuple[int | None, int, Luck | None]
"""Of a Damage Roll so far: normal damage, Stun Damage and its luck. None is for none yet."""
Hit = tuple[float, tuple[Part, ...]]
"""The chance of a hit, and its damage."""
Contest = tuple[Rules, tuple[Hit, ...], Profile, tuple[Rating, ...], int, int]
_NOTHING: Totals = (None, 0, None)


class Outcome(NamedTuple):
    destroyed: float = 0
    stunned: float = 0
    """It survives, at least one step worse."""

    def scaled(self, chance: float) -> "Outcome":
        return Outcome(self.destroyed * chance, self.stunned * chance)

    def plus(self, other: "Outcome") -> "Outcome":
        """Of either of two things that cannot both happen."""
        return Outcome(self.destroyed + other.destroyed, self.stunned + other.stunned)


class Prospect(NamedTuple):
    hit: float
    """That at least one strike hits."""
    kill: float
    stun: float


def hit_chance(battle: Battle, strike: Strike) -> float:
    """Of a strike that has been `prepared`."""
    modifier = sum([each.value for each in strike.modifiers])
    skill, fails = strike.rolls(battle.profile(strike.attacker).skill), fails_on(battle, strike)
    chance = (
        1 if strike.sure else skill_chance(battle.rules, skill, modifier, strike.mode.ur, fails)
    )
    for trait in strike.mode.traits[Trait.arrival_chance]:
        chance *= trait.arrival_chance(battle, strike)
    return chance


def prospect(battle: Battle, strikes: Sequence[Strike]) -> Prospect:
    """What prepared strikes do to their one target. Of its reactions, only a defense counts."""
    battle = foresee(battle, strikes)
    chances = tuple([hit_chance(battle, strike) for strike in strikes])
    for trait in attack.defenses_of(battle, strikes[0].target)[Trait.let_through]:
        ways = trait.let_through(battle, strikes, chances)
        shares = [[share * it for it in _prospect(battle, strikes, way)] for share, way in ways]
        return Prospect(*map(sum, zip(*shares, strict=True)))
    return _prospect(battle, strikes, chances)


def _prospect(battle: Battle, strikes: Sequence[Strike], chances: Sequence[float]) -> Prospect:
    missed, rolls = 1.0, dict[object, tuple[Harm, list[Hit]]]()
    splashes = []
    for number, strike in enumerate(strikes):
        chance = chances[number]
        missed *= 1 - chance
        splashed, direct = _splashed(battle, strike, chance)
        splashes.append(splashed)
        if not direct or splashed.destroyed >= 1:
            continue
        chance = min(1, chance / (1 - splashed.destroyed))  # A strike lands in only one place.
        parts = attack.damage_of(battle, strike) if isinstance(strike.target, str) else ()
        if parts and (harm := damage.felt(battle, attack.harm_of(strike, parts))):
            group = strike.layers if strike.pooled else number
            rolls.setdefault(group, (harm, []))[1].append((chance, harm.parts))
    outcomes = [_group_outcome(battle, harm, tuple(hits)) for harm, hits in rolls.values()]
    target = strikes[0].target
    unit = battle.units.get(target) if isinstance(target, str) else None
    return Prospect(1 - missed, *in_turn(outcomes + splashes, unit.stun if unit else 0))


def _splashed(battle: Battle, strike: Strike, chance: float) -> tuple[Outcome, bool]:
    """What it does to its target from beside it, and whether a hit is the usual Damage Roll."""
    piece, traits = strike.target, strike.mode.traits
    if not isinstance(piece, str):
        return Outcome(), True

    def splash(landed: Strike) -> Outcome | None:
        found = (trait.splash(battle, landed, piece) for trait in traits[Trait.splash])
        return next((each for each in found if each is not None), None)

    on_hit = splash(strike)
    total = (on_hit or Outcome()).scaled(chance)
    if splash(replace(strike, target=battle.place(piece), layers=())) is not None:
        for trait in traits[Trait.strays]:
            for share, spot in trait.strays(battle, strike):
                astray = splash(replace(strike, target=spot, layers=()))
                total = total.plus((astray or Outcome()).scaled(share))
    return total, on_hit is None


def foresee(battle: Battle, strikes: Sequence[Strike]) -> Battle:
    """A copy in which these strikes count as declared."""
    battle = battle.copy()
    for strike in strikes:
        for trait in strike.mode.traits[Trait.foreseen]:
            trait.foreseen(battle, strike)
    return battle


def _group_outcome(battle: Battle, harm: Harm, hits: tuple[Hit, ...]) -> Outcome:
    """The Armor Roll may depend on whose hit is the last (`brikwars.close.ganging-up`)."""
    last = replace(harm, parts=hits[-1][1])
    if len(hits) == 1 or damage.armor_modifiers(battle, last) == damage.armor_modifiers(
        battle, harm
    ):
        return harm_outcome(battle, harm, hits)
    chance = hits[-1][0]
    hit = harm_outcome(battle, last, (*hits[:-1], (1, last.parts)))
    miss = _group_outcome(battle, harm, hits[:-1])
    return hit.scaled(chance).plus(miss.scaled(1 - chance))


def harm_outcome(battle: Battle, harm: Harm, hits: tuple[Hit, ...] = ()) -> Outcome:
    """Of a Damage Roll that its target can feel: of these `hits`, or else of all its parts."""
    outcome = roll_outcome(*contest(battle, harm, hits))
    for trait in battle.profile(harm.target).traits[Trait.outcome]:
        outcome = trait.outcome(battle, harm, hits, outcome)
    return outcome


def contest(battle: Battle, harm: Harm, hits: tuple[Hit, ...] = ()) -> Contest:
    """The arguments of `roll_outcome` and `roll_totals`."""
    return (
        battle.rules,
        hits or ((1, harm.parts),),
        battle.profile(harm.target),
        tuple([battle.profile(layer).armor or Rating() for layer in harm.layers]),
        sum([each.value for each in damage.damage_modifiers(battle, harm)]),
        sum([each.value for each in damage.armor_modifiers(battle, harm)]),
    )


def in_turn(outcomes: Sequence[Outcome], stun: int) -> Outcome:
    """Of separate rolls, one after another (`brikwars.damage.stun-steps`)."""
    alive = [float(step == stun) for step in range(UNCONSCIOUS + 1)]
    for destroyed, stunned in outcomes:
        alive = [
            now * (1 - destroyed - stunned) + better * stunned
            for now, better in zip(alive, (0, *alive), strict=False)
        ]
    return Outcome(max(0, 1 - sum(alive)), sum(alive[stun + 1 :]))


@lru_cache(maxsize=4096)
def roll_outcome(
    rules: Rules,
    hits: tuple[Hit, ...],
    target: Profile,
    layers: tuple[Rating, ...] = (),
    added: int = 0,
    armor_modifier: int = 0,
) -> Outcome:
    results = {"unharmed": 0.0, "stunned": 0.0, "destroyed": 0.0}
    for chance, rolls in roll_totals((rules, hits, target, layers, added, armor_modifier)):
        results[damage.result_of(*rolls)] += chance
    return Outcome(results["destroyed"], results["stunned"])


def roll_totals(
    between: Contest, margin: int = 1
) -> Iterator[tuple[float, tuple[int | None, int, Luck, int, Luck]]]:
    """The arguments of `damage.result_of`, after their chance. Margins are exact up to `margin`."""
    rules, hits, target, layers, added, armor_modifier = between
    assert target.armor
    # Damage beyond the best rolls of all the armor changes nothing, so totals stop there.
    most = sum([max(0, each.best) for each in (*layers, target.armor)]) + max(0, armor_modifier)
    most += margin + max(0, -added)
    totals = {_NOTHING: 1.0}
    for chance, parts in hits:
        struck = totals
        for part in parts:
            struck = _with_part(rules, struck, part, damage.effect(part, target) == "stun", most)
        totals = {key: (1 - chance) * before for key, before in totals.items() if chance < 1}
        for key, after in struck.items():
            totals[key] = totals.get(key, 0) + chance * after
    totals.pop(_NOTHING, None)
    for layer in layers:
        totals = _through(rules, totals, layer)
    for (normal, stun, luck), chance in totals.items():
        more = added + damage.frailty(target, normal, stun)
        normal, stun = (None, stun + more) if normal is None else (normal + more, stun)
        for armor, armor_luck, share in lucky_spread(rules, target.armor, target.fails):
            total = max(0, armor + armor_modifier)
            yield chance * share, (normal, stun, luck or 0, total, armor_luck)


def _with_part(
    rules: Rules, totals: dict[Totals, float], part: Part, stuns: bool, most: int
) -> dict[Totals, float]:
    after: dict[Totals, float] = {}
    for rolled, luck, share in lucky_spread(rules, part.rating, part.fails):
        more = part.total(rolled)
        for (normal, stun, so_far), chance in totals.items():
            joint = so_far if not part.rating.dice else luck if so_far in (None, luck) else 0
            if stuns:
                key: Totals = normal, min(most, stun + more), joint
            else:
                key = min(most, (normal or 0) + more), stun, joint
            after[key] = after.get(key, 0) + chance * share
    return after


def _through(rules: Rules, totals: dict[Totals, float], layer: Rating) -> dict[Totals, float]:
    after: dict[Totals, float] = {}
    for rolled, armor_luck, share in lucky_spread(rules, layer):
        for (normal, stun, luck), chance in totals.items():
            if damage.beats((normal or 0) + stun, luck or 0, max(0, rolled), armor_luck):
                key = *damage.lessened(normal, stun, max(0, rolled)), luck
                after[key] = after.get(key, 0) + chance * share
    return after
