"""The odds of a supernatural effect."""

from msgspec.structs import fields

from wartable.engine import BadInput
from wartable.engine.names import series
from wartable.games.brikwars.odds.charts import outcomes
from wartable.games.brikwars.odds.keys import MACHINES, ROW, TARGET, Keys, stated_rules, stated_type
from wartable.games.brikwars.odds.targets import place, screen
from wartable.games.brikwars.pieces import (
    RADIUS,
    Unit,
)
from wartable.games.brikwars.powers.odds import effect_prospect, gift
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.titles import Odds

_EFFECT_KEYS = (
    *("weapon", "skill", "armor", "sp", "area", "range", "modifier", "target", "permanent"),
    *("still", "target_moved", "attacker_moved", "hidden", "cover"),
)


def effect_odds(keys: Keys, rules: Rules) -> Odds:
    given = (it.name for it in fields(keys) if getattr(keys, it.name) != it.default)
    if idle := [key.replace("_", "-") for key in given if key not in _EFFECT_KEYS]:
        raise BadInput(f"The odds of an effect do not take {series(idle, 'or')}.")
    if keys.target in MACHINES:
        raise BadInput("The odds of an effect are for a minifig or an object.")
    battle, kind = Battle(names=("", ""), teams=(0, 1)), stated_type(rules, "skill", keys.skill).key
    battle.rules = stated_rules(keys, rules)
    place(keys, battle, TARGET, 1 + 2 * RADIUS + keys.range)
    screen(keys, battle, TARGET)
    battle.units["A"] = Unit("caster", 0, 0, (1, ROW), type=kind, gear=(gift(keys.sp),))
    battle.tally("A", travelled=keys.attacker_moved)
    found = effect_prospect(battle, "A", keys.weapon, TARGET, keys.sp, keys.area, keys.modifier)
    return Odds(found._asdict(), (), (outcomes(found),))
