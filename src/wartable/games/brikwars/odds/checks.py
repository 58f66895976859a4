"""Attacks that the keys can describe, but that the rules do not allow."""

from wartable.engine import BadInput
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.odds.keys import MACHINES, Keys, refused, stated_type
from wartable.games.brikwars.pieces import (
    TOUCH,
)
from wartable.games.brikwars.profiles import unit_profile
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within


def check_keys(keys: Keys, rules: Rules, mode: Mode) -> None:
    """Keys that contradict each other."""
    blow, unseen = mode.delivery == "blow", keys.hidden or keys.cover != ""
    if keys.target in MACHINES and keys.distance is not None:
        raise BadInput("Only a minifig or an object has a distance from the blast.")
    if keys.target not in MACHINES and keys.table != "vehicle":
        raise refused("Only a vehicle has a Ker-Pow table.", "brikwars.ker-pow.choice")
    if mode.post and (keys.stun or keys.conversions):
        raise BadInput("A mounted weapon has no stun setting and no conversions.")
    most, gap = rules.close.ganging_up.most, keys.distance or keys.range
    if not within(keys.range, mode.reach):
        raise refused(f"It reaches {inches(mode.reach)}.", "brikwars.attack.sequence")
    if unseen and gap < TOUCH:
        raise BadInput(f"Cover needs a gap of at least {inches(TOUCH)} to stand in.")
    if blow and unseen:
        raise refused("A blow needs its target in sight.", "brikwars.close.reach")
    kind = stated_type(rules, "armor", keys.armor).key
    roomy = keys.target in ("object", *MACHINES) or unit_profile(rules, kind, 5, (), (), 0).thronged
    if blow and not roomy and keys.gang + keys.attackers > most:
        raise refused(f"At most {most} may set upon one minifig.", "brikwars.close.ganging-up")
    if keys.gang and not blow:
        raise refused("Only blows gain from ganging up.", "brikwars.close.ganging-up")
    if keys.still and keys.target_moved:
        raise refused("A target that has moved is not still.", "brikwars.skill.still-target")
    spoilt = blow or keys.opportunity or keys.attacker_moved
    if keys.aim and (spoilt or (unseen and keys.distance is None)):
        reason = "Aim counts only for a shot or throw in its own turn, standing and in sight."
        raise refused(reason, "brikwars.skill.aim")


def check_specialties(keys: Keys, battle: Battle, strike: Strike) -> None:
    for trait in strike.mode.traits[Trait.forbids]:
        if isinstance(trait, Specialty) and trait.forbids(battle, strike):
            name = stated_type(battle.rules, "skill", keys.skill).name
            raise refused(f"The {name} cannot attack with that.", trait.rule)
