"""Guns that are bought to stun, and gun conversions (§ 2.2.1, 2.2.2, 2.4.2)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.forces import SpecField
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.strikes import Mode, stunning
from wartable.games.brikwars.tables import Rules

STUN_GUNS = "brikwars.weapon.stun-guns"
CONVERSIONS = "brikwars.equipment.conversions"

Change = tuple[str, int]
"""One of `Item.changes`."""
STUNS_LIVING: Change = ("stun", 1)
STUNS_MACHINES: Change = ("stun", 2)
_STUN_MODES = ("off", "living", "machines")
"""The change `stun` is a place in this list."""

_LEAST_TEKLEVEL = {
    ("pistols", STUNS_LIVING): 5,
    ("rifles", STUNS_LIVING): 4,
    ("rifles", STUNS_MACHINES): 5,
}
_SWITCHING_TEKLEVEL = 6
_CONVERTIBLE = ("pistols", "rifles", "death-gun", "sniper-cannon")
_KIT_NAMES = {"hi-pro-ammo": "Hi-Pro Ammo", "shootfar": "ShootFar"}


def variant_settings(rules: Rules, gear: Gear) -> Iterator[SpecField]:
    """What a force file may choose for a gun, carried or mounted."""
    if gear.group in ("pistols", "rifles") and not is_siege(gear):
        modes = _STUN_MODES if gear.group == "rifles" else _STUN_MODES[:2]
        hint = "Free, and instead of its normal damage"
        yield SpecField("stun", "Stuns", STUN_GUNS, "choice", "off", choices=modes, hint=hint)
    if is_convertible(gear):
        for name, kit in rules.equipment.conversions.kits.items():
            effects = (
                (kit.damage, f"+{kit.damage} damage"),
                (kit.range, f"+{kit.range:g}″ range"),
                (kit.ur, f"{kit.ur:+} UR".replace("-", "−")),
            )
            hint = ", ".join([f"{kit.cp} CP", *(words for has, words in effects if has)])
            label, off = kit_name(name), not rules.equipment.conversions.enabled
            yield SpecField(
                name,
                label,
                CONVERSIONS,
                "switch",
                False,
                group="Conversions",
                hint=hint,
                dormant=off,
            )


def variant_fault(rules: Rules, gear: Gear, tl: int, change: Change) -> Refusal | None:
    """Why an army of this TekLevel cannot buy some gear with a stun mode or a conversion."""
    if change[0] == "stun":
        return _stun_fault(gear, tl, change)
    table, name = rules.equipment.conversions, kit_name(change[0])
    if not table.enabled:
        return Refusal(CONVERSIONS, f"{name} needs the option of gun conversions.")
    if not is_convertible(gear):
        return Refusal(CONVERSIONS, f"{name} fits a pistol, rifle, Death Gun or Sniper Cannon.")
    if table.kits[change[0]].tl > tl + 1:
        return Refusal(
            "brikwars.setup.teklevel",
            f"{name} is too advanced for TL {tl}. Leave it off, or raise the army's TekLevel.",
        )
    return None


def _stun_fault(gear: Gear, tl: int, change: Change) -> Refusal | None:
    least = _LEAST_TEKLEVEL.get((gear.group, change))
    if least is None or is_siege(gear):
        whom = "machines" if change == STUNS_MACHINES else "the living"
        return Refusal(
            STUN_GUNS, f"The {gear.name} cannot be made to stun {whom}. Leave out `stun`."
        )
    if tl < least:
        return Refusal(STUN_GUNS, f"That stun mode of the {gear.name} needs an army of TL {least}.")
    if _switches(gear, tl):
        return Refusal(
            STUN_GUNS,
            f"At TL {tl} the {gear.name} already switches to stun at will. Leave out `stun`.",
        )
    return None


def is_convertible(gear: Gear) -> bool:
    return gear.key in _CONVERTIBLE or gear.group in _CONVERTIBLE


def is_siege(gear: Gear) -> bool:
    return gear.key.startswith("siege")


def _switches(gear: Gear, tl: int) -> bool:
    return gear.group == "rifles" and tl >= _SWITCHING_TEKLEVEL and not is_siege(gear)


def kit_name(key: str) -> str:
    return _KIT_NAMES.get(key) or key.replace("-", " ").title()


class Gun(Trait):
    """The rows of `brikwars.weapon.pistols` and `brikwars.weapon.rifles`, and their settings."""

    name = "gun"
    rule = STUN_GUNS
    rank = 20
    gear = ("pistols", "rifles")

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        if STUNS_MACHINES in item.changes:
            return replace(gear, parts=stunning(gear.parts, stuns="machines"))
        if STUNS_LIVING in item.changes:
            return replace(gear, parts=stunning(gear.parts, stuns="living"))
        return gear

    def modes(self, profile: Profile) -> Iterator[Mode]:
        shots, rule = profile.rules.ranged.automatic_fire, "brikwars.ranged.automatic-fire"
        for item, gear in profile.held:
            settings = [gear.parts]
            if _switches(gear, profile.tl):
                settings.append(stunning(gear.parts, stuns="both"))
                yield profile.mode(item, gear, parts=settings[1], rule=STUN_GUNS)
            for parts in settings if gear.auto else ():
                yield profile.mode(
                    item, gear, style="auto", rule=rule, ur=gear.auto, shots=shots, parts=parts
                )

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        if mode.delivery == "shot" and mode.parts and mode.parts[0].kind == "stun":
            # A mounted gun's modes are those of a carried one, so they come here twice.
            plain = mode.style.removesuffix("stun").strip()
            return replace(mode, style=f"{plain} stun".strip())
        return mode


class Converted(Trait):
    name = "converted"
    rule = CONVERSIONS
    rank = 20
    gear = _CONVERTIBLE

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        for key, kit in rules.equipment.conversions.kits.items():
            if (key, 1) not in item.changes:
                continue
            first, *rest = gear.parts
            if kit.damage:  # It is added (`brikwars.equipment.erratum-hi-pro`).
                first = replace(first, rating=first.rating + rating(kit.damage))
            gear = replace(
                gear,
                name=f"{gear.name} + {kit_name(key)}",
                cp=gear.cp + kit.cp,
                range=gear.range + kit.range,
                ur=gear.ur + kit.ur,
                auto=gear.auto and gear.auto + kit.ur,
                parts=(first, *rest),
            )
        return gear
