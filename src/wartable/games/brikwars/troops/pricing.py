"""What the figures of a type of troop are worth (§ 7.1.2)."""

import math

from wartable.games.brikwars.hooks import traits_named
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import specialties_in
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType, troop_type


def worth_of(rules: Rules, line: TroopType) -> dict[str, int]:
    """What each figure and specialty adds to the price of a Trooper, by its label."""
    trooper, table = troop_type(rules, TROOPER), rules.troop
    # `brikwars.troop.powerless`: it cannot sell the legs and fists that it has already lost.
    least = -math.inf if line.power else 0
    power = (line.power - trooper.power) * table.improve.power
    worth = {
        "Move": _price(rules, max(least, line.move - trooper.move)),
        "AV": _price(rules, line.armor.points - trooper.armor.points),
        "Skill": _skill_price(rules, line),
        "Close Combat": _price(rules, max(least, line.close_bonus - trooper.close_bonus)),
        "Power": power if line.power else -table.powerless,
        "Feats": (line.feats - trooper.feats) * rules.feat.price.cp,
    }
    specialties = specialties_in(traits_named(frozenset(line.traits)))
    contained = {name for each in specialties for name in each.contains}
    return worth | {
        it.label: it.price(rules) or 0 for it in specialties if it.name not in contained
    }


def _skill_price(rules: Rules, line: TroopType) -> int:
    """With a `die_cp`, a part of a die costs as much as a whole one."""
    own, printed = line.skill.points, troop_type(rules, line.key).skill.points
    extra = max(0, own - printed) if line.die_cp else 0
    dice = math.ceil(extra / rating("1d6").points)
    return _price(rules, own - extra - troop_type(rules, TROOPER).skill.points) + dice * line.die_cp


def _price(rules: Rules, points: float) -> int:
    """`brikwars.troop.dice-points`: a price rounds up, and a refund down."""
    table = rules.troop.improve if points > 0 else rules.troop.disimprove
    return math.ceil(points / table.points)


def least_for_feats(rules: Rules, printed: TroopType, feats: int) -> int:
    """`brikwars.feat.price`, but for `brikwars.feat.price-erratum`."""
    least = feats * rules.feat.price.least
    return least if feats > printed.feats else min(least, printed.cp)
