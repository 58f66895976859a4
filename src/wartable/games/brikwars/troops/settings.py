"""The keys of an entry's `spec` that design a type of troop, or modify a printed one."""

from collections.abc import Iterator
from functools import lru_cache, partial

from wartable.forces import SpecField
from wartable.games.brikwars.hooks import traits_named
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.rows import MOST_FEATS
from wartable.games.brikwars.specialty import Specialty, specialties_in
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.wording import points

IMPROVE = "brikwars.troop.improve"
DISIMPROVE = "brikwars.troop.disimprove"
ADD_SPECIALTY = "brikwars.troop.add-specialty"
ABILITY = "brikwars.troop.new-ability"
AGREED_RATIO = "brikwars.ratio.designed"
STRENGTH = "brikwars.specialty.strength"
FEAT_PRICE = "brikwars.feat.price"

MOST_MOVE, MOST_POWER, MOST_BONUS, MOST_ABILITY_CP = 100, 20, 20, 100
_RATINGS = ("1d6−1", "1d6", "5", "1d6+2", "7", "1d10", "1d10+2", "2d6+2", "1d10+4", "2d10+1")
_RATIOS = ("troop", "3", "5", "7", "10", "1 per vehicle", "1 per battle")


def removable(rules: Rules, line: TroopType) -> list[Specialty]:
    """Those of its specialties that have a price."""
    own = specialties_in(traits_named(frozenset(line.traits)))
    return [each for each in own if each.price(rules) is not None]


@lru_cache(maxsize=1024)
def design_settings(rules: Rules, line: TroopType) -> tuple[SpecField, ...]:
    """Their defaults are the printed line."""
    return (*_figures(rules, line), *_specialties(rules, line), *_agreements(rules))


def _figures(rules: Rules, line: TroopType) -> Iterator[SpecField]:
    table, feat, field = rules.troop, rules.feat, partial(SpecField, group="Design")
    rates = f"1 CP for each +{table.improve.points}, and 1 back for each −{table.disimprove.points}"
    span = int(line.move), 0, max(MOST_MOVE, int(line.move))
    yield field("move", "Move", IMPROVE, "number", *span, measure="″", hint=rates)
    hint = "A number or dice, priced by its average in the same way"
    yield field("armor", "AV", IMPROVE, "text", str(line.armor), choices=_RATINGS, hint=hint)
    skills: tuple[str, ...] = _RATINGS
    if line.die_cp:
        hint = f"{line.die_cp} CP for each 1d6 more"
        skills = tuple([str(line.skill + Rating((6,) * more)) for more in range(5)])
    yield field("skill", "Skill", IMPROVE, "text", str(line.skill), choices=skills, hint=hint)
    span = line.close_bonus, min(table.disimprove.close_bonus, line.close_bonus), MOST_BONUS
    yield field(
        "close-bonus", "Close Combat", DISIMPROVE, "number", *span, relative=True, hint=rates
    )
    hint = f"{table.improve.power} CP a point. At 0 it can neither walk nor hold anything"
    yield field("power", "Power", STRENGTH, "number", line.power, 0, MOST_POWER, hint=hint)
    hint = f"{feat.price.cp} CP each, for a type that costs {feat.price.least} CP for each"
    span = line.feats, 0, MOST_FEATS
    yield field(
        "feats", "Feats a turn", FEAT_PRICE, "number", *span, hint=hint, dormant=not feat.enabled
    )


def _specialties(rules: Rules, line: TroopType) -> Iterator[SpecField]:
    for each in removable(rules, line):
        hint = f"{points(each.price(rules) or 0)}. {each.blurb}"
        yield SpecField(each.name, each.label, each.rule, "switch", True, group="Design", hint=hint)


def _agreements(rules: Rules) -> Iterator[SpecField]:
    field = partial(SpecField, group="By agreement")
    yield field("ability", "Invented ability", ABILITY, "text", "", hint="Its effect is a ruling")
    span = 0, -MOST_ABILITY_CP, MOST_ABILITY_CP
    yield field("ability-cp", "Its price", ABILITY, "number", *span, measure=" CP")
    hint, off = "For a new design, or for added feats or an ability", not rules.ratio.enabled
    yield field("ratio", "Ratio", AGREED_RATIO, "text", "", choices=_RATIOS, hint=hint, dormant=off)
