"""The keys of `wartable odds brikwars`, and the figures that they state."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.games.brikwars.pieces import (
    STUNNED,
    TOUCH,
    UNCONSCIOUS,
)
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType, troop_type, type_named
from wartable.titles import OddsQuery

RULE = "brikwars.attack.plain"
MOST_DICE = 12
"""In a Skill or an Armor, so that every answer comes at once."""

TARGET = "target"
ROW = 10
"""Everyone stands on one line, so far from the edge of the table."""
MACHINES = ("vehicle", "flyer")
STUN_STEPS = {"stunned": STUNNED, "unconscious": UNCONSCIOUS}

Inches = Annotated[float, Meta(ge=0, le=200)]


class Keys(OddsQuery, frozen=True):
    weapon: Annotated[str, Meta(description="any weapon, such as gyro-rifle or mk2-laser")]
    skill: Annotated[
        str | int, Meta(description="the attacker's, such as 1d6+1, or its type: hero")
    ]
    armor: Annotated[str | int, Meta(description="the target's, such as 1d6+5, or its type: ninja")]
    use: Annotated[
        Literal["usual", "thrown", "turned", "bludgeon", "launched", "by-hand"],
        Meta(description="thrown, turned to stun, as a bludgeon, launched, or a missile by-hand"),
    ] = "usual"
    auto: Annotated[bool, Meta(title="Automatic Fire", description="Automatic Fire")] = False
    stun: Annotated[bool, Meta(title="Set to stun", description="the gun is set to stun")] = False
    conversions: Annotated[tuple[str, ...], Meta(description="such as hi-pro-ammo")] = ()
    attackers: Annotated[int, Meta(ge=1, le=30, description="how many attack alike")] = 1
    cumulative: Annotated[bool, Meta(description="all the hits make one Damage Roll")] = False
    aim: Annotated[int, Meta(ge=0, le=20, description="the turns spent aiming")] = 0
    still: Annotated[bool, Meta(description="the target has not moved for a turn")] = False
    target_moved: Annotated[float, Meta(ge=0, le=200, description="inches, in its last turn")] = 0
    attacker_moved: Annotated[float, Meta(ge=0, le=200, description="inches, in this turn")] = 0
    opportunity: Annotated[bool, Meta(description="it is Opportunity Fire")] = False
    hidden: Annotated[bool, Meta(description="the target cannot be seen")] = False
    cover: Annotated[str | int, Meta(description="the Armor of what hides the target")] = ""
    pinned: Annotated[
        str | int, Meta(description="for a shove: the Armor of what is behind the target")
    ] = ""
    teklevel: Annotated[
        Annotated[int, Meta(ge=0, le=7)] | None,
        Meta(title="TekLevel", description="the attacker's"),
    ] = None
    modifier: Annotated[int, Meta(ge=-50, le=50, description="any other Skill Modifier")] = 0
    power: Annotated[
        Annotated[int, Meta(ge=0, le=20)] | None, Meta(description="the attacker's Power")
    ] = None
    close_bonus: Annotated[
        Annotated[int, Meta(ge=-3, le=20)] | None,
        Meta(title="Close Combat Bonus", description="its Close Combat Bonus"),
    ] = None
    behind: Annotated[bool, Meta(description="the target has its back to the attacker")] = False
    gang: Annotated[
        int, Meta(ge=0, le=30, description="how many have already set upon the target this turn")
    ] = 0
    aennri: Annotated[
        Literal["neither", "attacker", "target", "both"], Meta(description="who is an Aennri troop")
    ] = "neither"
    silenced: Annotated[bool, Meta(description="it has a Silenced Stun Modification")] = False
    defenses: Annotated[
        int, Meta(ge=0, le=30, description="a Knight's or Dark Lord's earlier dodges and parries")
    ] = 0
    range: Annotated[
        float, Meta(ge=0, le=200, description="inches to the target; a throw may fall short")
    ] = TOUCH
    distance: Annotated[
        Inches | None,
        Meta(
            title="Bystander at",
            description="the odds for a bystander so many inches from the blast",
        ),
    ] = None
    permanent: Annotated[
        int,
        Meta(ge=0, le=999, title="Permanent Damage", description="the target's Permanent Damage"),
    ] = 0
    target: Annotated[
        Literal["minifig", "stunned", "unconscious", "object", "vehicle", "flyer"],
        Meta(
            title="Kind of target",
            description="a minifig, a stunned or unconscious one, an object, vehicle or flyer",
        ),
    ] = "minifig"
    mounted: Annotated[bool, Meta(description="the troop weapon or missile is on a mount")] = False
    scale: Annotated[int, Meta(ge=1, le=8, description="a siege close combat weapon's Sx")] = 1
    blox: Annotated[
        Annotated[int, Meta(ge=1, le=100)] | None, Meta(description="a Mass Driver's payload")
    ] = None
    table: Annotated[
        Literal["vehicle", "subsystem", "limb"],
        Meta(title="Ker-Pow table", description="the Ker-Pow table"),
    ] = "vehicle"
    sp: Annotated[
        int,
        Meta(
            ge=0,
            le=40,
            title="SP",
            description="the weapon is an effect of so many SP, such as fireball",
        ),
    ] = 0
    area: Annotated[int, Meta(ge=0, le=8, description="how many of those SP buy Area")] = 0
    effect: Annotated[
        str, Meta(description="the SP are added to an ordinary weapon instead, such as add-fire")
    ] = ""

    example: ClassVar[Mapping[str, str]] = {"weapon": "gyro-rifle", "skill": "1d6", "armor": "5"}
    distances: ClassVar[tuple[str, ...]] = ("range", "distance", "target-moved", "attacker-moved")
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "The weapon": ("use", "auto", "stun", "conversions", "range"),
        "The attacker": (
            *("attackers", "cumulative", "aim", "attacker-moved", "opportunity"),
            *("teklevel", "modifier"),
        ),
        "The target": ("still", "target-moved", "hidden", "cover", "permanent", "distance"),
        "Close combat": ("power", "close-bonus", "behind", "gang"),
        "Machines": ("mounted", "scale", "blox", "table"),
        "Supernatural powers": ("sp", "area", "effect"),
        "Civilizations": ("aennri", "silenced", "defenses", "pinned"),
    }


def stated_rules(keys: Keys, rules: Rules) -> Rules:
    """Troopers have the stated figures, and a miss does nothing."""
    skill, armor = (
        stated_type(rules, "skill", keys.skill).skill,
        stated_type(rules, "armor", keys.armor).armor,
    )
    if keys.target in ("object", *MACHINES):
        stated_rating("armor", keys.armor)
    trooper = replace(rules.setup.trooper, skill=str(skill), armor=str(armor))
    conversions = replace(rules.equipment.conversions, enabled=True)
    return replace(
        rules,
        setup=replace(rules.setup, trooper=trooper),
        ranged=replace(rules.ranged, near_miss=False),
        equipment=replace(rules.equipment, conversions=conversions),
        sp=replace(rules.sp, enabled=bool(keys.sp), rating=max(keys.sp, rules.sp.rating)),
    )


def stated_type(rules: Rules, key: str, typed: str | int) -> TroopType:
    """The type that a key names, or else a Trooper with the rating that it gives."""
    if re.search("[a-ce-z]{2}", str(typed).lower()) and not re.search(r"\d", str(typed)):
        try:
            return type_named(rules, str(typed))
        except BadInput as error:
            neither = f"{quote(typed)} is not a rating, such as 2d6+1 or 5"
            raise BadInput(f"{key}: {neither}. {error}") from None
    return replace(troop_type(rules, TROOPER), **{key: stated_rating(key, typed)})


def stated_rating(key: str, typed: str | int) -> Rating:
    try:
        found = rating(str(typed))
    except BadInput as error:
        raise BadInput(f"{key}: {error}") from None
    if len(found.dice) > MOST_DICE:
        raise BadInput(f"{key} has {len(found.dice)} dice, and the most is {MOST_DICE}.")
    return found


def refused(reason: str, rule: str) -> BadInput:
    return BadInput(f"{reason} [{rule}]")
