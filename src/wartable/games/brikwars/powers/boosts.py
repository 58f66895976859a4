"""Adding and subtracting Skill, Movement and Power (§ SP.2.4 to SP.2.6)."""

import math
from collections.abc import Iterator
from typing import ClassVar

from wartable.engine import Roll, Rolled, Steps, Throw
from wartable.engine.dice_notation import signed
from wartable.games.brikwars import wording
from wartable.games.brikwars.driving.handling import driven_by
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import Charm, endures, lay, use_up
from wartable.games.brikwars.powers.kinds import KINDS, Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.tables import Rules

SKILL, MOVEMENT, POWER = "brikwars.sp.skill", "brikwars.sp.movement", "brikwars.sp.power"


class Adjustment(Charm):
    """Its `amount` is the change."""

    measure: ClassVar[str] = ""

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{self.label} {signed(int(mark.amount))}{self.measure}"


class Boost(Kind):
    """It changes a figure: by dice, rolled for each target, or while it endures by points."""

    charm: ClassVar[type[Adjustment]]
    rolled: ClassVar[bool] = True
    subtracts: ClassVar[bool] = False

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        if self.rolled and not casting.spell.enduring:
            return (_HowMuch(casting, piece, self.name),)
        self.change(battle, casting, piece, casting.units(self.name))
        return ()

    def change(self, battle: Battle, casting: Casting, piece: str, points: int) -> None:
        charm, bearer, points = self.charm, casting.bearer(piece), points * (1 - 2 * self.subtracts)
        lay(battle, casting, bearer, charm.name, points)
        text = f"{bearer.label(battle)}: {charm.label} {signed(points)}{charm.measure}."
        battle.log(self.rule, text, casting.seat)

    def amount(self, spell: Spell, units: int) -> str:
        dice = "d6" * (self.rolled and not spell.enduring)
        return f"{self.charm.label} {'+−'[self.subtracts]}{units}{dice}{self.charm.measure}"

    def points(self, casting: Casting) -> float:
        """On average."""
        units = casting.units(self.name)
        return units if casting.spell.enduring or not self.rolled else Rating((6,) * units).points


class _HowMuch(Roll[Battle], frozen=True):
    casting: Casting
    piece: str
    kind_name: str

    def throw(self, battle: Battle) -> Throw | None:
        kind, dice = KINDS[self.kind_name], (6,) * self.casting.units(self.kind_name)
        return (
            Throw(self.casting.seat, kind.label, kind.rule, dice)
            if battle.has(self.piece)
            else None
        )

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        kind, dice = KINDS[self.kind_name], Rating((6,) * len(faces))
        assert isinstance(kind, Boost)
        text = f"{kind.label}: {wording.rolled(dice, faces)}."
        battle.log(kind.rule, text, self.casting.seat, dice=dice.shown(faces, "plain"))
        kind.change(battle, self.casting, self.piece, sum(faces))
        return ()


class Skillful(Adjustment):
    """On an item or a machine it is a modifier of the rolls that use that."""

    name = "sp-skill"
    rule = SKILL
    label = "Skill"
    school = stat = "skill"

    def adjust(self, profile: Profile) -> None:
        if profile.type:
            profile.skill += self.total(profile.marks)

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if strike.mode.item and not strike.mode.post:
            yield from self._of(battle, Bearer(strike.attacker, strike.mode.item), strike.later)

    def fire_modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if post := strike.mode.post:
            yield from self._of(battle, Bearer(post.machine), strike.later)

    def piloting_modifiers(self, battle: Battle, machine: str) -> Iterator[Modifier]:
        return self._of(battle, Bearer(machine), later=False)

    def _of(self, battle: Battle, bearer: Bearer, later: bool) -> Iterator[Modifier]:
        marks = bearer.marks(battle)
        if points := self.total(it for it in marks if not later or endures(marks, it.turns)):
            yield Modifier(points, "enchantment", SKILL)


class OneRoll(Trait):
    """An instant change of Skill is over once it has been rolled with."""

    name = "sp-one-roll"
    rule = SKILL
    rank = 200
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        mode = strike.mode
        if mode.post or mode.item:
            used = Bearer(mode.post.machine) if mode.post else Bearer(strike.attacker, mode.item)
            use_up(battle, used, Skillful.name)
        return ()

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        use_up(battle, Bearer(strike.attacker), Skillful.name)
        return usual

    def rolled_skill(self, battle: Battle, unit: str) -> None:
        for piece in filter(None, (unit, driven_by(battle, unit))):
            use_up(battle, Bearer(piece), Skillful.name)


class _Skill(Boost):
    rule = SKILL
    school = stat = "skill"
    charm = Skillful
    on_items = True

    def suits(self, battle: Battle, piece: str) -> bool:
        thing = battle.things.get(piece)
        return piece in battle.units or bool(thing and (thing.item or thing.gear))

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        """A point is worth about a sixth of an attack, and few are needed."""
        if not battle.conscious(piece) or not battle.profile(piece).salvos:
            return 0
        attacks = 2.5 if casting.spell.enduring else 1
        return min(self.points(casting), 3) * attacks * (-0.04 if self.subtracts else 0.025)


class Bless(_Skill):
    name = "bless"
    label = "Bless"
    hint = "More Skill: dice for one roll, or points while it endures."
    rank = 30


class Jinx(_Skill):
    name = "jinx"
    label = "Jinx"
    hint = "Less Skill: dice for one roll, or points while it endures."
    rank = 31
    unwelcome = subtracts = True


class Quickened(Adjustment):
    name = "sp-movement"
    rule = MOVEMENT
    rank = 25
    label = "Move"
    measure = '"'
    school = stat = "movement"

    def adjust(self, profile: Profile) -> None:
        inches = self.total(profile.marks)
        if profile.drive:
            profile.drive.speed = max(0, profile.drive.speed + inches)
        elif profile.type:
            profile.move_bonus += inches
            if inches > 0 and profile.move:
                profile.attacks += int(math.log2(1 + inches / profile.move))


class _Movement(Boost):
    rule = MOVEMENT
    school = stat = "movement"
    charm = Quickened

    def suits(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units or battle.profile(piece).drive is not None

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        """Haste is for the extra attack. Slowness tells on one who must close to fight."""
        profile, inches = battle.profile(piece), self.points(casting)
        if not battle.conscious(piece) or not profile.move or not profile.salvos:
            return 0
        turns = 2.5 if casting.spell.enduring else 1
        if self.subtracts:
            return -0.06 * turns * min(1, inches / profile.move) * (profile.longest_reach < 3)
        return 0.1 * turns * (inches >= profile.move)


class Haste(_Movement):
    name = "haste"
    label = "Haste"
    hint = "More Move. Each doubling gives one more attack."
    rank = 32


class Slow(_Movement):
    name = "slow"
    label = "Slow"
    hint = "Less Move."
    rank = 33
    unwelcome = subtracts = True


class Empowered(Adjustment):
    name = "sp-power"
    rule = POWER
    rank = 85
    label = "Power"
    school = stat = "power"

    def adjust(self, profile: Profile) -> None:
        natural, change = profile.power, self.total(profile.marks)
        profile.power = max(min(natural, 1), natural + change)
        if drive := profile.drive:
            drive.hauling = max(min(drive.hauling, 1), drive.hauling + change)


class _Power(Boost):
    rule = POWER
    school = stat = "power"
    charm = Empowered
    rolled = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units or battle.profile(piece).machine

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        """Power multiplies the damage of a blow."""
        profile, points = battle.profile(piece), self.points(casting)
        if not battle.conscious(piece) or not 0 < profile.longest_reach < 3:
            return 0
        turns = 2.5 if casting.spell.enduring else 0.5
        return (
            0.04 * turns * (-min(points, profile.power - 1) if self.subtracts else min(points, 2))
        )


class Strengthen(_Power):
    name = "strengthen"
    label = "Strengthen"
    hint = "A point of Power for each SP."
    rank = 34


class Weaken(_Power):
    name = "weaken"
    label = "Weaken"
    hint = "A point less Power for each SP, down to 1."
    rank = 35
    unwelcome = subtracts = True
