"""The exact odds of an effect whose SP get the obvious assignment, and its preview."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Fact, Preview
from wartable.engine.dice_notation import Dice, signed
from wartable.engine.names import series
from wartable.games.brikwars.combat.attack import prepared
from wartable.games.brikwars.combat.chances import hit_chance
from wartable.games.brikwars.powers.delivery import SHORT, within_area
from wartable.games.brikwars.powers.enduring import INTERFERENCE, interferes
from wartable.games.brikwars.powers.funding import DIE, Funds, casting_of, funds_for
from wartable.games.brikwars.powers.kinds import is_attack, is_single, kinds_of, paid_for
from wartable.games.brikwars.powers.plans import Slot, advised, assigned
from wartable.games.brikwars.powers.pools import RATING, sp_left
from wartable.games.brikwars.powers.spells import AREA, COMMIT, DURATION, RANGE, Casting, Spell
from wartable.games.brikwars.powers.striking import strike_of
from wartable.games.brikwars.powers.witnesses import witnesses
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop.measuring import TOLERANCE

Odds = Sequence[tuple[float, Casting]]
"""Ways in which an effect may turn out, each after its chance. Dice of Area count 1 in them."""


def at_least(dice: int, inches: float) -> float:
    """The chance that so many d6 come to a distance."""
    return Dice(dice, DIE).at_least(math.ceil(inches - TOLERANCE))


def reached(battle: Battle, casting: Casting, first: Slot | None = None) -> Odds:
    """Those in which its Range is enough and SP remain for the effect itself."""
    if first and first.aspect != "range":
        casting = assigned(battle, casting, first)
    ways = [(1.0, casting)]
    for end, gap in enumerate(casting.gaps):
        if not casting.reaches(end):
            ways = [each for way in ways for each in _ranged(*way, end, gap)]
    ways = [(chance, _finished(battle, way)) for chance, way in ways]
    return [(chance, way) for chance, way in ways if paid_for(battle, way)]


def aim_of(battle: Battle, casting: Casting, modifier: int = 0) -> float:
    """The chance to hit, once it is in range."""
    if not casting.gaps[0]:
        return 1
    strike = replace(strike_of(battle, casting), modifiers=(Modifier(modifier, "stated", RANGE),))
    return hit_chance(battle, prepared(battle, strike))


def landings(battle: Battle, casting: Casting, first: Slot | None = None) -> Odds:
    """Those in which it takes place where it is meant to."""
    aim = aim_of(battle, casting)
    return [(chance * aim, way) for chance, way in reached(battle, casting, first)]


def bystanders(battle: Battle, start: Casting, way: Casting) -> list[tuple[float, str]]:
    """Those that its Area may take in besides its target, each after the chance that it does."""
    dice, kinds = way.area_dice - start.area_dice, kinds_of(way.spell)
    widest = replace(way, radius=start.radius + dice * DIE)
    return [
        (at_least(dice, gap - start.radius), piece)
        for gap, piece in within_area(battle, widest, way.spell.target)
        if piece != way.spell.target and any(kind.suits(battle, piece) for kind in kinds)
    ]


def spell_preview(battle: Battle, spell: Spell) -> Preview:
    funds = funds_for(battle, spell)
    if not isinstance(funds, Funds):
        return ()
    left, casting = sp_left(battle, spell.caster), casting_of(battle, spell, funds)
    cost = f"{spell.sp} of {left} SP, leaving {left - spell.sp}"
    if is_attack(spell):
        cost += f", and its {'attack' if spell.occasion == 'turn' else 'Opportunity Fire'}"
    return (
        Fact("Cost", cost, RATING),
        *(Fact("Of which", f"{it.sp} for {it.label}", it.rule) for it in funds.charges),
        *outlook_facts(battle, casting),
        *(
            it
            for each in witnesses(battle, spell.caster)
            for it in each.effect_facts(battle, casting)
        ),
    )


def headline(battle: Battle, spell: Spell) -> Fact:
    """Of a legal spell, the one chance that matters most: to kill, say, or else to land."""
    funds = funds_for(battle, spell)
    assert isinstance(funds, Funds)
    odds = landings(battle, casting_of(battle, spell, funds))
    own = kinds_of(spell)[0].facts(battle, odds) if odds else ()
    return next((fact for fact in own if fact.chance is not None), _lands(odds))


def _lands(odds: Odds) -> Fact:
    chance = min(1, sum([chance for chance, _ in odds]))
    return Fact("Lands", percent(chance), RANGE, chance, warning=not odds)


def outlook_facts(battle: Battle, casting: Casting, first: Slot | None = None) -> Preview:
    spell, odds = casting.spell, landings(battle, casting, first)
    facts = [_lands(odds)]
    for kind in kinds_of(spell) if odds else ():
        facts += kind.facts(battle, odds)
    if odds:
        likeliest = max(odds, key=lambda each: each[0])[1]
        facts.append(Fact("Most likely", _shared_out(battle, casting, likeliest), COMMIT))
        facts += _area_facts(battle, casting, likeliest)
    facts += _range_facts(battle, casting)
    if isinstance(spell.target, str) and interferes(battle, casting, spell.target):
        facts.append(Fact("Fails", "another effect endures there", INTERFERENCE, warning=True))
    return tuple(dict.fromkeys(facts))


def _ranged(chance: float, way: Casting, end: int, gap: float) -> Iterator[tuple[float, Casting]]:
    lacking = gap - way.reach[end]
    reach = tuple([gap if place == end else far for place, far in enumerate(way.reach)])
    for dice in range(1, min(way.left, math.ceil(lacking)) + 1):
        if (share := at_least(dice, lacking) - at_least(dice - 1, lacking)) > 0:
            yield chance * share, replace(way, left=way.left - dice, reach=reach)


def _finished(battle: Battle, way: Casting) -> Casting:
    while slot := advised(battle, way):
        way = assigned(battle, way, slot)
    return way


def _shared_out(battle: Battle, start: Casting, way: Casting) -> str:
    """`2d6 Fire Damage, after 2 SP of Range and 1 of Area`."""
    spell, paid = way.spell, paid_for(battle, way)
    more = zip(kinds_of(spell), way.bought, start.bought, strict=True)
    area, duration = way.area_dice - start.area_dice, way.duration_dice - start.duration_dice
    on_kinds = sum([kind.price(battle, spell) * (now - was) for kind, now, was in more])
    ranges = start.left - way.left - on_kinds - area - duration
    aspects = (("Range", ranges), ("Area", area), ("Duration", duration))
    spent = [f"{sp} SP of {label}" for label, sp in aspects if sp]
    text = series(kind.amount(spell, units) for kind, units in paid)
    return (
        text + f", after {series(spent)}" * bool(spent) + f"; {way.left} SP lost" * bool(way.left)
    )


def _area_facts(battle: Battle, start: Casting, way: Casting) -> Iterator[Fact]:
    if way.duration_dice:
        turns = way.duration_dice * (DIE if battle.rules.sp.duration == "pips" else (DIE + 1) / 2)
        yield Fact("Lasts", f"{turns:g} turns on average", DURATION)
    sides: dict[bool, list[str]] = {True: [], False: []}
    for chance, piece in bystanders(battle, start, way) if way.area_dice else ():
        if unit := battle.units.get(piece):
            friend = battle.team(unit.seat) == battle.team(way.seat)
            sides[friend].append(f"{unit.name} ({percent(chance)})")
    unwelcome = kinds_of(way.spell)[0].unwelcome
    for friend, names in sides.items():
        if names:
            label = f"{'Friends' if friend else 'Others'} in the Area"
            yield Fact(label, series(names), AREA, warning=friend == unwelcome)


def _range_facts(battle: Battle, casting: Casting) -> Iterator[Fact]:
    if not casting.gaps[0]:
        yield Fact("Range", "none: it is within touch", RANGE)
        return
    strike = prepared(battle, strike_of(battle, casting))
    skill = strike.rolls(battle.profile(strike.attacker).skill)
    roll = f"{skill} against UR {strike.mode.ur}, at {inches(casting.gaps[0])}"
    yield Fact("Attack Roll", roll, RANGE)
    for each in strike.modifiers:
        yield Fact(each.source[0].upper() + each.source[1:], signed(each.value), each.rule)
    if casting.spell.by_hand and not is_single(casting.spell):
        yield Fact("If it falls short", "it takes place where its Range ends", SHORT)
