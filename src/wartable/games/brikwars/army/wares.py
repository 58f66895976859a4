"""What an army can buy, and what its player may choose about each purchase."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.engine.names import find, fold
from wartable.forces import SpecField
from wartable.forces.force import Value
from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.army.custom import custom_settings
from wartable.games.brikwars.gear.armor import HELMETS
from wartable.games.brikwars.hooks import REGISTRY, Trait, every_trait
from wartable.games.brikwars.organization.squads import wants_squads
from wartable.games.brikwars.ranged.variants import variant_settings
from wartable.games.brikwars.rows import MOST_TEKLEVEL, ThrownRow, WhipRow
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.troops.settings import design_settings

TEKLEVEL = "brikwars.setup.teklevel"
SQUADS = "brikwars.equipment.communications"

AGES = (
    "Stone Age",
    "Tribal",
    "Iron Age",
    "Gunpowder",
    "Modern",
    "Space",
    "Starfaring",
    "Time-travelling",
)
"""Of each TekLevel (Table 0.1)."""
MOST_WHIP_LENGTHS = 10

ALIASES = {
    "golden-sword": ("golden broadsword",),
    "chainsaw": ("buzzsaw",),
    "greekfire": ("napalm", "greekfire/napalm"),
    "chakram": ("chakam", "discus", "chakam/discus", "chakram/discus"),
    "iron-lance": ("lance (iron)",),
    "wood-lance": ("lance (wood)", "wooden lance"),
    "lasso": ("rope", "lasso/rope"),
    "rope-with-hook": ("rope w/ hook",),
    **{
        f"mk{mk}-charge": (f"mk{mk} timed charge", f"mk{'i' * mk} timed charge") for mk in (1, 2, 3)
    },
    "saber": ("sabre",),
    "lightsaber": ("lightsabre",),
    "staff": ("staves",),
    "torch": ("torches",),
    "skis": ("ski",),
    "flippers": ("flipper",),
    "tools": ("tool", "wrench"),
    "medikit": ("medical case", "medkit"),
    "rocks": ("rock",),
    "knife": ("knives",),
    "plate-armor": ("plate armour",),
    "epaulets": ("epaulettes",),
    "cb-radio": ("radio",),
    "bugle": ("megaphone", "drum", "war drum"),
    "signal-flares": ("flare", "signal flare", "smoke signal"),
    "carrier-pigeon": ("pigeon",),
    "telegraph-wire": ("wire", "copper wire"),
}

_UNSOLD = {
    "fists": Refusal(
        "brikwars.weapon.fists", "Fists come with the minifig, and are not sold. Take them out."
    ),
    "shovel": Refusal(
        "brikwars.weapon.bludgeons", "A Shovel is improvised, and is not sold. Take it out."
    ),
    "hammer": Refusal(
        "brikwars.weapon.bludgeons", "A Hammer is improvised, and is not sold. Take it out."
    ),
    "token": Refusal(
        "brikwars.sp.token", "A Token comes free to a unit with SP, and is not sold. Take it out."
    ),
    "horse-blanket": Refusal(
        "brikwars.equipment.armor", "A Horse Blanket is for horses only. Take it out."
    ),
}
CARRY = SpecField(
    "carry",
    "Carried",
    "brikwars.weapon.hands",
    "choice",
    "as room allows",
    choices=("as room allows", "in hand", "stowed", "packed"),
    hint="Packed means in a Container",
)
WEAR = replace(CARRY, default="worn", choices=("worn", "packed"))
"""In its place, for gear that takes no hand."""


@lru_cache(maxsize=64)
def wares(rules: Rules) -> Mapping[str, Gear]:
    """All that some army, under some options, may buy."""
    return {key: gear for key, gear in armory(rules).items() if key not in _UNSOLD}


def gear_named(rules: Rules, name: str) -> Gear:
    spellings, folded = _spellings(rules)
    return folded.get(fold(name)) or spellings[find("weapon or item", name, spellings)]


@lru_cache(maxsize=64)
def _spellings(rules: Rules) -> tuple[dict[str, Gear], dict[str, Gear]]:
    """Keys are as `brikwars.weapon.columns` makes them."""
    spellings = {
        name: gear
        for key, gear in armory(rules).items()
        for name in (*ALIASES.get(key, ()), gear.name, key)
    }
    return spellings, {fold(name): gear for name, gear in spellings.items()}


def unsold(rules: Rules, tl: int, gear: Gear, tack: tuple[str, ...] = ()) -> Refusal | None:
    """Why an army of this TekLevel cannot have some gear."""
    if gear.key in _UNSOLD and gear.key not in tack:
        return _UNSOLD[gear.key]
    if gear.tl > tl + 1:
        most = f"an army of TL {tl} buys up to TL {tl + 1}"
        return Refusal(
            TEKLEVEL,
            f"{gear.name} is TL {gear.tl}, and {most}."
            f" Take it out, or make the army TL {gear.tl - 1}.",
        )
    if gear.rule == SQUADS and not wants_squads(rules):
        return Refusal(
            SQUADS,
            f"{gear.name} is sold only when squads must keep in contact."
            " Switch that option on, or take it out.",
        )
    if gear.key == "cb-radio" and tl < (least := rules.squad.low_tek.radios):
        return Refusal(SQUADS, f"A radio needs an army of TL {least} or more.")
    if gear.key in ("helmet", "no-helmet") and tl < armory(rules)["helmet"].tl:
        return Refusal(
            "brikwars.equipment.helmet", f"Troopers of TL {tl} have no plain helmet. Take it out."
        )
    refusals = (trait.withholds(rules, gear) for trait in every_trait()[Trait.withholds])
    return next(filter(None, refusals), None)


def pack_of(gear: Gear) -> int:
    """How many one purchase brings."""
    return gear.row.pack if isinstance(gear.row, ThrownRow) else 1


def army_settings(rules: Rules) -> tuple[SpecField, ...]:
    return _army_settings(rules, len(REGISTRY))


@lru_cache(maxsize=64)
def _army_settings(rules: Rules, registered: int) -> tuple[SpecField, ...]:
    ages = tuple([f"{tl}: {age}" for tl, age in enumerate(AGES)])
    hint, usual = "Buys up to one above", rules.setup.teklevel
    return (
        SpecField(
            "teklevel", "TekLevel", TEKLEVEL, "number", usual, 0, MOST_TEKLEVEL, 1, ages, hint=hint
        ),
        *(it for trait in every_trait()[Trait.army_settings] for it in trait.army_settings(rules)),
    )


@lru_cache(maxsize=1024)
def entry_settings(rules: Rules, line: TroopType | None) -> tuple[SpecField, ...]:
    """Those that traits give to an entry of this type, or to a machine or a building."""
    traits = every_trait()[Trait.entry_settings]
    return tuple([each for trait in traits for each in trait.entry_settings(rules, line)])


def unit_settings(rules: Rules, line: TroopType) -> tuple[SpecField, ...]:
    return (
        *entry_settings(rules, line),
        *design_settings(rules, line),
    )


@lru_cache(maxsize=1024)
def gear_settings(rules: Rules, key: str) -> tuple[SpecField, ...]:
    return tuple(_settings(rules, armory(rules)[key]))


def change_of(setting: SpecField, value: Value) -> tuple[str, int]:
    """As an item keeps it."""
    if setting.kind == "text":
        return f"{setting.name}={value}", 1
    return setting.name, setting.choices.index(value) if isinstance(value, str) else int(value)


def _settings(rules: Rules, gear: Gear) -> Iterator[SpecField]:
    if gear.hands and gear.key != "cannon":
        yield CARRY
    elif not gear.hands and not gear.personal and gear.key not in HELMETS:
        yield WEAR
    if isinstance(gear.row, WhipRow) and gear.range >= 1:
        step = int(gear.range)
        span = step, step, step * MOST_WHIP_LENGTHS, step
        hint = f"{gear.row.length_cp} CP for each {step}″"
        yield SpecField("length", "Length", gear.rule, "number", *span, measure="″", hint=hint)
    yield from variant_settings(rules, gear)
    yield from custom_settings(rules, gear)
    for trait in every_trait()[Trait.gear_settings]:
        yield from trait.gear_settings(rules, gear)
