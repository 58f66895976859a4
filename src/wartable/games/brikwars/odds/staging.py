"""An attack with a weapon, staged on a table of its own and forecast as in play."""

from wartable.games.brikwars import machine_odds
from wartable.games.brikwars.civilizations.kirsiti import sabers
from wartable.games.brikwars.civilizations.kirsiti.farce import Adept
from wartable.games.brikwars.combat.attack import prepared, strike_at
from wartable.games.brikwars.combat.chances import Prospect, hit_chance, in_turn, prospect
from wartable.games.brikwars.hazards.bursts import fate, landing, strike_plan
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.melee.ganging import join_gang
from wartable.games.brikwars.odds import peoples
from wartable.games.brikwars.odds.attackers import attacker_with, innate_mode, mode_for
from wartable.games.brikwars.odds.charts import attack_odds, machine_attack_odds
from wartable.games.brikwars.odds.checks import check_keys, check_specialties
from wartable.games.brikwars.odds.keys import (
    MACHINES,
    RULE,
    STUN_STEPS,
    TARGET,
    Keys,
    refused,
    stated_rules,
    stated_type,
)
from wartable.games.brikwars.odds.targets import place, screen
from wartable.games.brikwars.pieces import (
    RADIUS,
)
from wartable.games.brikwars.powers.odds import charge
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Modifier, Strike
from wartable.games.brikwars.tables import Rules
from wartable.titles import Odds

_BYSTANDER = "bystander"


def weapon_odds(keys: Keys, rules: Rules) -> Odds:
    if keys.area:
        raise refused("Only an effect has Area: give its sp.", "brikwars.sp.area")
    innate, mounted = innate_mode(keys, rules), keys.mounted or keys.scale > 1
    gear = innate.gear if innate else machine_odds.weapon_named(rules, keys.weapon, mounted=mounted)
    battle = Battle(names=("", ""), teams=(0, 1))
    battle.rules = stated_rules(keys, rules)
    if Adept.name in stated_type(rules, "skill", keys.skill).traits:
        battle.bring_in(sabers.THEME)
    place(keys, battle, TARGET, 1 + 2 * RADIUS + keys.range)
    names = [f"A{number}" for number in range(keys.attackers)]
    for name in names:
        battle.units[name] = attacker_with(keys, battle, gear)
        battle.change(name, type=stated_type(rules, "skill", keys.skill).key)
        battle.tally(name, travelled=keys.attacker_moved)
        if keys.effect:
            battle.mark(name, charge(rules, keys.effect, keys.sp))
    mode = innate or mode_for(keys, battle.profile(names[0]), gear)
    check_keys(keys, rules, mode)
    for number in range(keys.gang):
        join_gang(battle, f"earlier {number}", TARGET)
    if keys.distance is None:
        screen(keys, battle, TARGET)
    if keys.pinned != "":
        peoples.pin(keys, battle, mode)
    strikes = [_strike(keys, battle, name, mode) for name in names for _ in range(mode.shots)]
    check_specialties(keys, battle, strikes[0])
    found = prospect(battle, strikes)
    if keys.distance is not None:
        found = Prospect(found.hit, *_beside(keys, battle, strikes, keys.distance))
    if keys.target not in MACHINES:
        return attack_odds(battle, strikes, found, direct=keys.distance is None)
    if explosive(mode.parts) and landing(battle, strikes[0]) != TARGET:
        raise refused("That bursts on the cover.", "brikwars.cover.hidden")
    return machine_attack_odds(battle, strikes, found)


def _strike(keys: Keys, battle: Battle, attacker: str, mode: Mode) -> Strike:
    strike = strike_at(
        battle,
        attacker,
        mode,
        TARGET,
        occasion="opportunity" if keys.opportunity else "turn",
        pooled=keys.cumulative,
        spot=machine_odds.spot_for(keys.table) if keys.target in MACHINES else None,
        modifiers=(Modifier(keys.modifier, "stated", RULE),),
    )
    return prepared(battle, strike)


def _beside(keys: Keys, battle: Battle, strikes: list[Strike], gap: float) -> tuple[float, float]:
    """A blast's effect on a bystander is never pooled (`brikwars.damage.cumulative`)."""
    planned = strike_plan(battle, strikes[0])
    if planned is None:
        raise refused("Only an explosion has a distance.", "brikwars.blast.source")
    place(keys, battle, _BYSTANDER, planned.blast.centre.at[0] + gap + RADIUS)
    screen(keys, battle, _BYSTANDER)
    planned = strike_plan(battle, strikes[0]) or planned
    each = fate(battle, planned, _BYSTANDER).scaled(hit_chance(battle, strikes[0]))
    return in_turn([each] * len(strikes), STUN_STEPS.get(keys.target, 0))
