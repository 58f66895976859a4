"""Two units rolling against each other, for a grip or to escape one (§ 3.3.7)."""

from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Effect, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.damage import beats
from wartable.games.brikwars.combat.skill import critical, skill_rolled
from wartable.games.brikwars.melee.ganging import outnumbered
from wartable.games.brikwars.rating import FAILURE, Luck, Rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier

GRAB = "brikwars.close.grab"
BREAK_FREE = "brikwars.close.break-free"
BONUS = "brikwars.close.bonus"


class Effort(NamedTuple):
    """One side of a contest."""

    unit: str
    dice: Rating
    modifiers: tuple[Modifier, ...] = ()

    @property
    def added(self) -> int:
        return sum([each.value for each in self.modifiers])


class Contest(Roll[Battle], frozen=True):
    """Each side rolls in turn. `won` and `lost` are the first side's; a tie leads to `tied`."""

    rule: str
    label: str
    sides: tuple[Effort, Effort]
    criticals: bool
    won: Steps = ()
    lost: Steps = ()
    tied: Steps = ()
    first: tuple[int, Luck] | None = None
    """The first side's roll, once it is made."""

    def throw(self, battle: Battle) -> Throw | None:
        if any(side.unit not in battle.units for side in self.sides):
            return None
        side = self.sides[self.first is not None]
        return Throw(battle.roller(side.unit), self.label, self.rule, side.dice.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        side = self.sides[self.first is not None]
        luck = critical(battle.rules, side.dice.dice, faces) if self.criticals else 0
        total = side.dice.total(faces) + side.added
        skill_rolled(battle, side.unit)
        if not battle.profile(side.unit).skilled:
            total, luck = 0, FAILURE
        if battle.listener:
            text = f"{battle.label(side.unit)}, {self.label}: "
            text += wording.rolled(side.dice, faces, luck)
            text += f"{wording.listed(side.modifiers)} = {total}." if side.modifiers else "."
            dice = side.dice.shown(faces, "plain")
            battle.log(self.rule, text, battle.roller(side.unit), dice=dice)
        if self.first is None:
            return (replace(self, first=(total, luck)),)
        if beats(*self.first, total, luck):
            return self.won
        return self.lost if beats(total, luck, *self.first) else self.tied

    def chances(self, battle: Battle) -> tuple[float, float]:
        """That the first side wins, and that it loses."""
        lucky = self.criticals and battle.rules.dice.criticals
        ours, theirs = (
            [(n + side.added, luck if lucky else 0, share) for n, luck, share in spread(side.dice)]
            if battle.profile(side.unit).skilled
            else [(0, FAILURE, 1.0)]
            for side in self.sides
        )
        pairs = [(a[:2], b[:2], a[2] * b[2]) for a in ours for b in theirs]
        return (
            sum(share for a, b, share in pairs if beats(*a, *b)),
            sum(share for a, b, share in pairs if beats(*b, *a)),
        )


def close_bonus(battle: Battle, unit: str) -> tuple[Modifier, ...]:
    bonus = battle.profile(unit).close_bonus
    return (Modifier(bonus, "Close Combat Bonus", BONUS),) if bonus else ()


def grappling(battle: Battle, attacker: str, defender: str) -> Contest:
    """`brikwars.close.grab`."""
    theirs = battle.profile(defender)
    armor, modifiers = theirs.armor_bonus, close_bonus(battle, defender)
    modifiers += (Modifier(armor.bonus, "armor", GRAB),) if armor.bonus else ()
    modifiers += outnumbered(battle, defender, attacker)
    sides = (
        Effort(attacker, battle.profile(attacker).skill, close_bonus(battle, attacker)),
        Effort(defender, theirs.skill + Rating(armor.dice), modifiers),
    )
    return Contest(GRAB, "grappling", sides, criticals=True)


def straining(battle: Battle, held: str, holder: str) -> Contest:
    """`brikwars.close.break-free`. An Unconscious unit puts up no fight."""
    ours, theirs = (
        Effort(unit, Rating((6,) * battle.profile(unit).power * battle.conscious(unit)))
        for unit in (held, holder)
    )
    return Contest(BREAK_FREE, "straining", (ours, theirs), criticals=False)


class Remark(Effect[Battle], frozen=True):
    """A line of the log, for the outcome of a contest that changes nothing."""

    rule: str
    text: str

    def apply(self, battle: Battle) -> Steps:
        battle.log(self.rule, self.text)
        return ()
