"""What is added to a blow, and what breaks the weapon that deals it (§ 2.3.1, 3.2)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Fact, Step, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import item_of, take
from wartable.games.brikwars.combat.attack import damage_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import is_disabled
from wartable.games.brikwars.melee.arms import IMPROVISED, Brawler, is_weapon
from wartable.games.brikwars.melee.contests import BONUS, close_bonus
from wartable.games.brikwars.physics.motion import motion_of
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import spread
from wartable.games.brikwars.rows import SpearRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Modifier, Part, Strike, Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import percent

BREAKAGE = "brikwars.close.breakage"
_MADE_OF = {"lightsaber": "energy", "golden-sword": "mithril", "katana": "steel"}
_USUALLY_OF = ("wood", "wood", "iron", "steel")
"""By TekLevel; the last goes for all above it."""


def breaking_point(rules: Rules, gear: Gear) -> int:
    """The most damage that a weapon can deal; 0 if there is no limit."""
    if isinstance(gear.row, SpearRow):
        return gear.row.most
    material = _MADE_OF.get(gear.key) or _USUALLY_OF[min(gear.tl, len(_USUALLY_OF) - 1)]
    return rules.close.breakage[material].most


def gear_used(battle: Battle, unit: str, item: int) -> Gear | None:
    """The item's own figures, whatever it is being used as. None if the unit has it no more."""
    found = item_of(battle, unit, item)
    return gear_of(battle.rules, found) if found else None


class Inanimate(Trait):
    name = "inanimate"
    rule = "brikwars.close.modifiers"
    universal = True

    def modifiers(self, battle: Battle, strike: Strike) -> tuple[Modifier, ...]:
        if strike.mode.delivery != "blow" or _is_lively(battle, strike.target):
            return ()
        return (Modifier(battle.rules.close.modifiers.inanimate, "inanimate target", self.rule),)


def _is_lively(battle: Battle, target: Target) -> bool:
    """A vehicle is, if it is manned or moving, and not Disabled."""
    if not isinstance(target, str) or target not in battle.things:
        return battle.conscious(target)
    if is_disabled(battle.things[target]):
        return False
    manned = any(battle.carrier(unit) == target for unit in filter(battle.conscious, battle.units))
    return bool(battle.profile(target).drive and (manned or motion_of(battle, target).speed))


class Might(Trait):
    name = "might"
    rule = "brikwars.close.power"
    universal = True

    def damage(self, battle: Battle, strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        mode, unit = strike.mode, strike.attacker
        if mode.delivery != "blow" or mode.post or unit not in battle.units:
            return parts
        if (power := battle.profile(unit).power) <= 1:
            return parts
        gear = gear_used(battle, unit, mode.item)
        cap = breaking_point(battle.rules, gear) if gear and mode.style != IMPROVISED else 0
        return tuple(
            [part if part.kind == "fire" else replace(part, times=power, cap=cap) for part in parts]
        )


class CloseCombatBonus(Trait):
    name = "close-combat-bonus"
    rule = BONUS
    rank = 20
    universal = True

    def modifiers(self, battle: Battle, strike: Strike) -> tuple[Modifier, ...]:
        return close_bonus(battle, strike.attacker) if _earns_bonus(strike.mode) else ()

    def damage(self, battle: Battle, strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        if not parts or not _earns_bonus(strike.mode) or strike.attacker not in battle.units:
            return parts
        bonus = battle.profile(strike.attacker).close_bonus
        return (replace(parts[0], extra=parts[0].extra + bonus), *parts[1:]) if bonus else parts


def _earns_bonus(mode: Mode) -> bool:
    """Any blow does, and a throw of what was made for blows."""
    return mode.delivery == "blow" or (mode.gear.use == "blow" and mode.gear.rule != Brawler.rule)


class Breakage(Trait):
    name = "breakage"
    rule = BREAKAGE
    universal = True

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        for part in damage_of(battle, strike) if strike.mode.delivery == "blow" else ():
            rolls = spread(part.rating)
            if risk := sum(share for n, _, share in rolls if _broken_by(battle, part, n)):
                label = f"{strike.mode.gear.name} breaks"
                yield Fact(label, f"on {percent(risk)} of hits", BREAKAGE, warning=True)

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        steps: list[Step] = []
        for part, faces in zip(wound.harm.parts, wound.faces, strict=True):
            if wound.harm.attack and (rule := _broken_by(battle, part, part.rating.total(faces))):
                steps.append(Shatter(part.by, part.item, rule))
        return steps


def _broken_by(battle: Battle, part: Part, rolled: int) -> str:
    """The rule by which this roll breaks the item that dealt it, if it does."""
    if part.cap:
        return BREAKAGE if part.uncapped(rolled) > part.cap else ""
    if part.otherwise_normal and part.total(rolled) > battle.rules.weapon.improvised.armor:
        gear = gear_used(battle, part.by, part.item)
        return Brawler.rule if gear and not is_weapon(gear) else ""
    return ""


class Shatter(Effect[Battle], frozen=True):
    unit: str
    item: int
    rule: str

    def apply(self, battle: Battle) -> Steps:
        if item := take(battle, self.unit, self.item):
            name = gear_of(battle.rules, item).name
            text = f"{battle.label(self.unit)}'s {name} was not built for that, and shatters!"
            battle.log(self.rule, text, cue=Cue("pulse", self.unit, style="wreck", text="Snap!"))
        return ()
