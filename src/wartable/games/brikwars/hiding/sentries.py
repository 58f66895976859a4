"""Things that attack by themselves, once in each of their owner's turns."""

from typing import NamedTuple

from wartable.engine import Cue, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.combat.skill import arithmetic, skill_result
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hazards.fire import exposure
from wartable.games.brikwars.hiding.guises import is_privy, semblance
from wartable.games.brikwars.pieces import NOBODY, Unit
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Part
from wartable.tabletop import within
from wartable.tabletop.measuring import TOLERANCE


class Armament(NamedTuple):
    rule: str
    skill: Rating
    ur: int
    reach: float
    parts: tuple[Part, ...]


def seems_hostile(battle: Battle, seat: int, unit: str) -> bool:
    guise = semblance(battle, unit, seat)
    assert isinstance(guise, Unit)
    return NOBODY not in (seat, guise.seat) and not is_privy(battle, seat, guise.seat)


def quarry(battle: Battle, piece: str, reach: float) -> list[str]:
    """The enemies that its owner knows of, in its reach and its sight. The nearest is first."""
    seat = battle.things[piece].seat
    found = [
        unit
        for unit in battle.units
        if seat in battle.hidden.get(unit, (seat,)) and seems_hostile(battle, seat, unit)
        if within(battle.gap(piece, unit), reach) and battle.in_sight(piece, unit)
    ]
    return sorted(found, key=lambda unit: battle.gap(piece, unit))


class Snipe(Roll[Battle], frozen=True):
    """Its miss goes nowhere."""

    piece: str
    target: str
    arm: Armament

    def throw(self, battle: Battle) -> Throw | None:
        if self.piece not in battle.things or self.target not in battle.units:
            return None
        return Throw(battle.roller(self.piece), "Attack Roll", self.arm.rule, self.arm.skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        arm, target, seat = self.arm, self.target, battle.roller(self.piece)
        modifiers, source = _ease(battle, target), battle.label(self.piece)
        roll = skill_result(battle.rules, arm.skill, faces, modifiers, arm.ur)
        text = (
            f"{source} attacks {battle.label(target)}: "
            f"{arithmetic(arm.skill, faces, modifiers, roll)}, against UR {arm.ur}: "
            f"{'a hit!' if roll.success else 'a miss.'}"
        )
        cue = Cue("shot", target, self.piece, "shot" if roll.success else "shot miss")
        dice = arm.skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(arm.rule, text, seat, dice=dice, cue=cue)
        if not roll.success:
            return ()
        if explosive(arm.parts):
            return (Explosion(target, arm.parts, seat, source),)
        at = battle.place(self.piece)
        return exposure(battle, Harm(target, arm.parts, source, arm.rule, seat, True, at=at))


def _ease(battle: Battle, target: str) -> list[Modifier]:
    table = battle.rules.skill
    if battle.units[target].still:
        return [Modifier(table.still_target, "still target", "brikwars.skill.still-target")]
    strides = int((battle.latest_travel(target) + TOLERANCE) // table.fast_target)
    return [Modifier(-strides, "fast target", "brikwars.skill.fast-target")] * bool(strides)
