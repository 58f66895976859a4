"""Catching fire: from blasts, from Fire Damage and from fuel (§ 3.3.2, 3.3.5)."""

import math

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.attack import damage_of, harm_of
from wartable.games.brikwars.combat.damage import DamageRoll, dice_of
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hazards.flames import (
    BURNING,
    Fire,
    area_of,
    burn_level,
    fire_name,
    flames,
    maximum,
    set_level,
    submerged,
)
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import TOUCH, Mark, Thing, mark_of
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import BLAST_DICE, Harm, Part, Strike, Wound
from wartable.tabletop import Point, within

DAMAGE = "brikwars.fire.damage"
IGNITION = "brikwars.blast.ignition"
FUEL = "brikwars.fire.fuel"
OWN_FIRE = "brikwars.fire.burning"

_CRIES = ("Fwoosh!", "Whoomf!", "Crackle!")


def fire_dice(level: int) -> tuple[Part, ...]:
    return (Part(Rating((6,) * level), "fire"),)


def can_burn(battle: Battle, piece: str) -> bool:
    if not battle.has(piece) or submerged(battle, piece):
        return False
    return battle.profile(piece).flammable or mark_of(battle.piece(piece), Fuel.name) is not None


def soak(battle: Battle, piece: str, fuel: str) -> None:
    """`fuel` is a key of the table `brikwars.fire.fuel`."""
    battle.mark(piece, Mark(Fuel.name, amount=battle.rules.fire.fuel[fuel]))


def ignite(
    battle: Battle,
    piece: str,
    levels: int = 1,
    rule: str = DAMAGE,
    *,
    item: int = 0,
    at: Point | None = None,
    most: int | None = None,
) -> Steps:
    """Heat reaches a piece, or an `item` that it carries, and adds Burn Levels if it can burn.

    They stop at its maximum and at `most`, unless a blast gives them. Fuel lights even with no
    `levels`. An area catches at its nearest point to `at`.
    """
    if not can_burn(battle, piece):
        return ()
    fuel = None if item else mark_of(battle.piece(piece), Fuel.name)
    if not levels and not fuel:
        return ()
    fire = _seat_of_fire(battle, piece, at) if is_area(battle, piece) else Fire(piece, item)
    before, hottest = burn_level(battle, *fire), battle.rules.fire.burning
    limit = hottest if rule == IGNITION else min(maximum(battle, fire), most or hottest)
    level = max(before, min(before + levels, limit))
    if fuel:
        battle.unmark(piece, Fuel.name)
        level, rule = min(hottest, max(level, int(fuel.amount))), FUEL
    if level == before:
        return ()
    set_level(battle, fire, level)
    if battle.listener:
        news = "burns hotter" if before else "goes up in flames" if fuel else "catches fire"
        cue = Cue("pulse", fire.piece, style="fire", text=wording.one_of(_CRIES, level))
        name = fire_name(battle, Fire(piece, item))
        battle.log(rule, f"{name} {news}: Burn Level {level}.", cue=cue)
    steps: list[Step] = []
    for trait in battle.profile(fire.piece).traits[Trait.ignited]:
        steps += trait.ignited(battle, fire.piece, item)
    return steps


def is_area(battle: Battle, piece: str) -> bool:
    """Fire spreads over terrain, but a wall segment burns whole (`brikwars.fire.spread`)."""
    return piece in battle.terrain and "wall" not in battle.terrain[piece].flags


def exposure(battle: Battle, harm: Harm) -> Steps:
    """Its Damage Roll. What cannot be damaged still gets one, if that may set it alight."""
    if not battle.has(harm.target):
        return ()
    return (DamageRoll(harm),) if battle.profile(harm.target).armor else (Singe(harm),)


def fiery(parts: tuple[Part, ...]) -> bool:
    return any(part.kind in ("fire", "blast") for part in parts)


def _hot_dice(battle: Battle, harm: Harm, shares: tuple[Rolled, ...]) -> tuple[int, int]:
    """How many dice of Fire Damage, and how many of a blast, set things alight."""
    rules, sparks, flashes = battle.rules, 0, 0
    for part, faces in zip(harm.parts, shares, strict=True):
        for sides, face in zip(part.rating.dice, faces, strict=True):
            if sides in BLAST_DICE:  # As fire too (`brikwars.base.generator-explodes`).
                flashes += fiery((part,)) and face >= rules.blast.ignition
            else:
                sparks += part.kind == "fire" and face >= rules.fire.damage
    return sparks, flashes


class Singe(Roll[Battle], frozen=True):
    """A battlefield is littered with gear, so a roll that lights nothing is not logged."""

    harm: Harm

    def throw(self, battle: Battle) -> Throw | None:
        harm = self.harm
        if not fiery(harm.parts) or not can_burn(battle, harm.target):
            return None
        return Throw(harm.seat, "Damage Roll", harm.rule, dice_of(harm.parts))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        harm, left = self.harm, iter(faces)
        shares = tuple([tuple([next(left) for _ in part.rating.dice]) for part in harm.parts])
        if battle.listener and any(_hot_dice(battle, harm, shares)):
            rolls = list(zip(harm.parts, shares, strict=True))
            terms = " and ".join(wording.rolled(part.rating, share) for part, share in rolls)
            dice = tuple(
                [die for part, share in rolls for die in part.rating.shown(share, "plain")]
            )
            text = f"{harm.source} singes {battle.label(harm.target)}: {terms}."
            battle.log(harm.rule, text, harm.seat, dice=dice)
        return (Kindle(harm, shares),)


class Kindle(Effect[Battle], frozen=True):
    """Each die of a Damage Roll lights a survivor by the rule of its own kind."""

    harm: Harm
    faces: tuple[Rolled, ...]

    def apply(self, battle: Battle) -> Steps:
        harm, (sparks, flashes) = self.harm, _hot_dice(battle, self.harm, self.faces)
        dealer = harm.parts[0].by
        at = harm.at or (battle.place(dealer) if dealer and battle.has(dealer) else None)
        return (
            *ignite(battle, harm.target, sparks, DAMAGE, at=at),
            *ignite(battle, harm.target, flashes, IGNITION, at=at),
        )


class Flammable(Trait):
    name = "flammable"
    rule = DAMAGE
    universal = True
    rank = -20

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        harm = wound.harm
        if wound.result == "destroyed" or harm.rule == OWN_FIRE or not fiery(harm.parts):
            return ()
        return (Kindle(harm, wound.faces),)

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """Flames that land on what takes no damage, such as grass, may light it all the same."""
        if not any(part.kind == "fire" for part in strike.mode.parts):
            return usual
        target, at = strike.target, None
        if isinstance(target, str):
            struck = [] if battle.profile(target).armor or strike.layers else [target]
        else:
            at = target
            struck = [name for name in battle.terrain if battle.land.solids[name].contains(at)]
        parts = damage_of(battle, strike)
        harms = [harm_of(replace(strike, target=name), parts) for name in struck]
        return (*usual, *[Singe(replace(harm, at=at, rule=DAMAGE)) for harm in harms])


class Fuel(Trait):
    """The mark's `amount` is the Burn Level that it will light at."""

    name = "fuel"
    rule = FUEL

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Soaked in fuel: lights at Burn Level {mark.amount:g}"


def _seat_of_fire(battle: Battle, area: str, near: Point | None) -> Fire:
    """The fire that covers this point of an area, or else a new patch there at level 0."""
    solid = battle.land.solids[area]
    at = nearest_in(solid, near or solid.centre)
    for fire in flames(battle):
        patch = battle.things[fire.piece] if area_of(battle, fire) == area else None
        if patch and within(math.dist(patch.at, at), patch.radius + TOUCH):
            return fire
    name, marks = f"The fire on {battle.label(area)}", (Mark(BURNING, area),)
    return Fire(battle.add(Thing("fire", name, at, solid.top(at), 0, tangible=False, marks=marks)))
