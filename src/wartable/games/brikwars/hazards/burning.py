"""A fire's own turn: it hurts, flares up or dies down, and spreads (§ 3.3.5)."""

import math

from wartable.engine import Cue, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.damage import ArmorRoll
from wartable.games.brikwars.combat.skill import critical
from wartable.games.brikwars.hazards.fire import OWN_FIRE, fire_dice
from wartable.games.brikwars.hazards.flames import (
    BURNING,
    PUDDLE,
    Fire,
    area_of,
    burn_level,
    fire_name,
    fires_on,
    maximum,
    set_level,
)
from wartable.games.brikwars.hazards.heat import Contact
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Wound

LEVEL_CHANGE = "brikwars.fire.level-change"
MAXIMUM = "brikwars.fire.maximum"
SPREAD = "brikwars.fire.spread"
PUDDLES = "brikwars.weapon.puddles"


def change_level(battle: Battle, fire: Fire, level: int, rule: str, why: str) -> Steps:
    """Log the new Burn Level after `why`. A patch that goes out is gone."""
    name, thing = fire_name(battle, fire), battle.things.get(fire.piece)
    patch = thing is not None and (thing.kind == PUDDLE or bool(area_of(battle, fire)))
    news = f"{name} is at Burn Level {level}" if level else f"{name} stops burning"
    cue = None if level else Cue("pulse", fire.piece, style="splash", text="Hiss!")
    battle.log(rule, f"{why}: {news}.", cue=cue)
    if patch and not level:
        return battle.remove(fire.piece)
    set_level(battle, fire, level)
    return ()


class Burn(Roll[Battle], frozen=True):
    fire: Fire

    def throw(self, battle: Battle) -> Throw | None:
        level = burn_level(battle, *self.fire)
        if not level:
            return None
        return Throw(battle.roller(self.fire.piece), "Fire Damage", OWN_FIRE, (6,) * level)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        fire, parts, seat = self.fire, fire_dice(len(faces)), battle.roller(self.fire.piece)
        dice, victim = parts[0].rating, area_of(battle, fire) or fire.piece
        hurts = not fire.item and battle.profile(victim).armor is not None
        luck = critical(battle.rules, dice.dice, faces) if hurts else 0
        if battle.listener:
            text = f"{fire_name(battle, fire)} burns: {wording.rolled(dice, faces, luck)}."
            cue = Cue("pulse", fire.piece, style="fire")
            battle.log(OWN_FIRE, text, seat, dice=dice.shown(faces, "plain"), cue=cue)
        if not hurts:
            return (Flare(fire, faces),)
        harm = Harm(victim, parts, "The fire", OWN_FIRE, seat)
        wound = Wound(harm, (faces,), sum(faces), luck, 0, "unharmed")
        return (ArmorRoll(wound, sum(faces), 0, ()), Flare(fire, faces))


class Flare(Effect[Battle], frozen=True):
    """What the faces of its roll do to a fire that still has something to burn."""

    fire: Fire
    faces: Rolled

    def apply(self, battle: Battle) -> Steps:
        fire, table = self.fire, battle.rules.fire.level_change
        if not (before := burn_level(battle, *fire)):
            return ()
        ups = sum([face >= table.up for face in self.faces])
        downs = sum([face <= table.down for face in self.faces])
        most, steps = maximum(battle, fire), list[Step]()
        level = max(0, min(before + ups - downs, max(before, most)))
        if level != before:
            why = f"The fire {'blazes up' if level > before else 'dies down'} (+{ups}, −{downs})"
            steps += change_level(battle, fire, level, LEVEL_CHANGE, why)
        if level > most:
            level -= 1
            why = f"A fire of that size cannot stay above {most}"
            steps += change_level(battle, fire, level, MAXIMUM, why)
        if level and area_of(battle, fire):
            steps += _spread(battle, fire, level)
        return steps


def _spread(battle: Battle, fire: Fire, level: int) -> Steps:
    patch, area = battle.things[fire.piece], battle.terrain[area_of(battle, fire)]
    whole = max(math.dist(patch.at, corner) for corner in area.outline.corners)
    radius = min(whole, patch.radius + level * battle.rules.fire.spread)
    if radius > patch.radius:
        battle.change(fire.piece, radius=radius)
        battle.log(SPREAD, f"{patch.name} spreads to a radius of {wording.inches(radius)}.")
    # One fire to a place, however often it was lit.
    steps: list[Step] = []
    for name, other in list(battle.things.items()):
        same = name != fire.piece and area_of(battle, Fire(name)) == area_of(battle, fire)
        inside = same and (
            radius == whole or math.dist(other.at, patch.at) + other.radius <= radius
        )
        if inside and burn_level(battle, name) <= level:
            steps += battle.remove(name)
    return steps


class Burning(Trait):
    name = BURNING
    rule = OWN_FIRE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Burning, level {mark.amount:g}"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        thing = battle.things.get(piece)
        if thing and thing.kind == PUDDLE:
            fire, level = Fire(piece), burn_level(battle, piece) - 1
            return (*change_level(battle, fire, level, PUDDLES, "The oil burns low"), Contact(fire))
        return [step for fire in fires_on(battle, piece) for step in (Burn(fire), Contact(fire))]

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        """The area that it was on has burned down."""
        return battle.remove(piece)
