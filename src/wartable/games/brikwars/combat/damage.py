"""Damage against armor (§ 1.4). Every kind of harm ends in a DamageRoll."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from wartable.engine import Roll, Rolled, Step, Steps, Throw
from wartable.engine.names import series
from wartable.games.brikwars import wording
from wartable.games.brikwars.analyst import report_wound
from wartable.games.brikwars.combat.casualties import Destroy, Worsen
from wartable.games.brikwars.combat.skill import critical
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Luck, Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Part, Result, Wound

ARMOR_ROLL = "brikwars.damage.armor-roll"
_SHRUGS = ("Not a scratch.", "It bounces off.", "Plink.", "That only tickled.")


def effect(part: Part, target: Profile) -> Literal["normal", "stun", "none"]:
    """What a part is to this target (`brikwars.damage.stun`)."""
    if part.kind != "stun" and not part.numbs:
        return "normal"
    affected = {
        "living": target.living,
        "flesh": target.living and not target.body_armor,
        "machines": not target.living,
        "both": True,
    }
    if (target.type or target.machine) and affected[part.stuns]:
        return "stun"
    return "normal" if part.otherwise_normal else "none"


def beats(damage: int, luck: Luck, armor: int, armor_luck: Luck) -> bool:
    """`brikwars.dice.critical-contest`."""
    return damage > armor if luck == armor_luck else luck > armor_luck


def result_of(normal: int | None, stun: int, luck: Luck, armor: int, armor_luck: Luck) -> Result:
    """`normal` is None for pure Stun Damage."""
    if normal is not None and beats(normal, luck, armor, armor_luck):
        return "destroyed"
    return "stunned" if beats((normal or 0) + stun, luck, armor, armor_luck) else "unharmed"


def margin_of(normal: int | None, luck: Luck, armor: int, armor_luck: Luck) -> int:
    """The Damage Bonus of `brikwars.ker-pow.penetration`; 0 if the armor holds."""
    if normal is None or not beats(normal, luck, armor, armor_luck):
        return 0
    return max(1, normal - armor)


def lessened(normal: int | None, stun: int, armor: int) -> tuple[int | None, int]:
    """What is left beyond a layer of cover. A critical win leaves at least 1."""
    left = max(1, (normal or 0) + stun - armor)
    stun = min(stun, left)
    return None if normal is None else left - stun, stun


def felt(battle: Battle, harm: Harm) -> Harm | None:
    """With only the parts that affect its target; None if nothing can come of it."""
    if not battle.has(harm.target) or (target := battle.profile(harm.target)).armor is None:
        return None
    parts = tuple([part for part in harm.parts if effect(part, target) != "none"])
    return (harm if parts == harm.parts else replace(harm, parts=parts)) if parts else None


def damage_modifiers(battle: Battle, harm: Harm) -> list[Modifier]:
    traits = battle.profile(harm.target).traits[Trait.damage_modifiers]
    added = [each for trait in traits for each in trait.damage_modifiers(battle, harm)]
    return [*harm.modifiers, *added]


def armor_modifiers(battle: Battle, harm: Harm) -> list[Modifier]:
    traits = battle.profile(harm.target).traits[Trait.armor_modifiers]
    return [each for trait in traits for each in trait.armor_modifiers(battle, harm)]


def armor_facing(battle: Battle, harm: Harm) -> Rating:
    """The dice of its target's Armor Roll."""
    profile = battle.profile(harm.target)
    armor = profile.armor or Rating()
    for trait in profile.traits[Trait.armor_against]:
        armor = trait.armor_against(battle, harm, armor)
    return armor


def frailty(target: Profile, normal: int | None, stun: int) -> int:
    """What is added to a Damage Roll against it."""
    return int(((normal or 0) + stun) * target.frailty)


def dice_of(parts: Sequence[Part]) -> tuple[int, ...]:
    return tuple([sides for part in parts for sides in part.rating.dice])


class DamageRoll(Roll[Battle], frozen=True):
    harm: Harm

    def throw(self, battle: Battle) -> Throw | None:
        harm = felt(battle, self.harm)
        return Throw(harm.seat, "Damage Roll", harm.rule, dice_of(harm.parts)) if harm else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        harm = felt(battle, self.harm)
        assert harm
        target, left, shares = battle.profile(harm.target), faces, []
        normal, stun = None, 0
        for part in harm.parts:
            share, left = left[: len(part.rating.dice)], left[len(part.rating.dice) :]
            shares.append(share)
            total = part.total(part.rating.total(share))
            if effect(part, target) == "stun":
                stun += total
            else:
                normal = (normal or 0) + total
        luck = joint_luck(battle, harm.parts, shares)
        wound = Wound(harm, tuple(shares), (normal or 0) + stun, luck, 0, "unharmed")
        if battle.listener:
            _log_damage(battle, wound, target)
        return (ArmorRoll(wound, normal, stun, harm.layers),)


class ArmorRoll(Roll[Battle], frozen=True):
    """Of the first layer of cover that is left (`brikwars.cover.hidden`), or else of the target."""

    wound: Wound
    normal: int | None
    stun: int
    layers: tuple[str, ...]

    def throw(self, battle: Battle) -> Throw | None:
        if not battle.has(self.wound.harm.target):
            return None
        piece, armor = self._facing(battle)
        return Throw(battle.roller(piece), "Armor Roll", ARMOR_ROLL, armor.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        piece, armor = self._facing(battle)
        if piece != self.wound.harm.target:
            return self._through(battle, piece, armor, faces)
        wound, harm = self.wound, self.wound.harm
        added, modifiers = damage_modifiers(battle, harm), armor_modifiers(battle, harm)
        own = battle.profile(piece)
        if frail := frailty(own, self.normal, self.stun):
            added.insert(
                0, Modifier(frail, "Previously Owned", "brikwars.vehicle.previously-owned")
            )
        normal, stun, more = self.normal, self.stun, sum([each.value for each in added])
        normal, stun = (None, stun + more) if normal is None else (normal + more, stun)
        total = max(0, armor.total(faces) + sum([each.value for each in modifiers]))
        luck = critical(battle.rules, armor.dice, faces, own.fails)
        result = result_of(normal, stun, wound.luck, total, luck)
        margin, target = margin_of(normal, wound.luck, total, luck), battle.profile(piece)
        result = "penetrated" if margin and target.machine else result
        fresh = (self.normal or 0) + self.stun
        wound = replace(wound, fresh=fresh, armor=total, result=result, margin=margin)
        wound = replace(wound, armor_faces=faces)
        if battle.listener:
            defence = wording.rolled(armor, faces, luck) + wording.listed(modifiers)
            text = f"Damage {wound.fresh}{wording.listed(added)} against Armor {defence}."
            if result == "unharmed":
                text += f" {wording.one_of(_SHRUGS, wound.fresh, battle.round)}"
            dice = armor.shown(faces, "hit" if result == "unharmed" else "miss")
            battle.log(ARMOR_ROLL, text, battle.roller(piece), dice=dice)
            if battle.ledger:
                report_wound(battle, wound)
        steps: list[Step] = []
        if result != "unharmed":
            fate: Steps = (Destroy(piece, wound) if margin else Worsen(piece),)
            for trait in target.traits[Trait.overcome]:
                fate = trait.overcome(battle, wound, fate)
            steps += fate
        for trait in battle.profile(piece).traits[Trait.wounded]:
            steps += trait.wounded(battle, wound)
        return steps

    def _facing(self, battle: Battle) -> tuple[str, Rating]:
        piece = next(filter(battle.has, self.layers), self.wound.harm.target)
        if piece == self.wound.harm.target:
            return piece, armor_facing(battle, self.wound.harm)
        return piece, battle.profile(piece).armor or Rating()

    def _through(self, battle: Battle, layer: str, armor: Rating, faces: Rolled) -> Steps:
        total = max(0, armor.total(faces))
        luck = critical(battle.rules, armor.dice, faces, battle.profile(layer).fails)
        through = beats((self.normal or 0) + self.stun, self.wound.luck, total, luck)
        normal, stun = lessened(self.normal, self.stun, total)
        ending = f"{(normal or 0) + stun} goes through" if through else "nothing goes through"
        text = (
            f"{battle.label(layer)} is in the way, with Armor {wording.rolled(armor, faces, luck)}"
        )
        dice = armor.shown(faces, "miss" if through else "hit")
        battle.log("brikwars.cover.hidden", f"{text}: {ending}.", dice=dice)
        layers = self.layers[self.layers.index(layer) + 1 :]
        return (ArmorRoll(self.wound, normal, stun, layers),) if through else ()


def joint_luck(battle: Battle, parts: Sequence[Part], shares: Sequence[Rolled]) -> Luck:
    """A roll is critical only if the dice of every part are."""
    lucks = {
        critical(battle.rules, part.rating.dice, faces, part.fails)
        for part, faces in zip(parts, shares, strict=True)
        if faces
    }
    return lucks.pop() if len(lucks) == 1 else 0


def _log_damage(battle: Battle, wound: Wound, target: Profile) -> None:
    harm, shares = wound.harm, list(zip(wound.harm.parts, wound.faces, strict=True))
    terms = series(_term(part, faces, effect(part, target)) for part, faces in shares)
    total = f", {wound.fresh} in all" if len(shares) > 1 else ""
    text = (
        f"{harm.source} on {battle.label(harm.target)}: {terms}{total}{wording.LUCK[wound.luck]}."
    )
    dice = tuple([die for part, faces in shares for die in part.rating.shown(faces, "plain")])
    battle.log(harm.rule, text, harm.seat, dice=dice)


def _term(part: Part, faces: Rolled, felt_as: str) -> str:
    rolled, text = part.rating.total(faces), wording.rolled(part.rating, faces)
    if part.times != 1:
        text += f" × {part.times:g}"
    if part.extra:
        text += f" {'+' if part.extra > 0 else '−'} {abs(part.extra)}"
    if part.total(rolled) != rolled:
        cut = part.total(rolled) < part.uncapped(rolled)
        text += f" {'cut to' if cut else '='} {part.total(rolled)}"
    kind = "stun" if felt_as == "stun" else part.kind if part.kind == "fire" else ""
    return f"{text} ({kind})" if kind else text
