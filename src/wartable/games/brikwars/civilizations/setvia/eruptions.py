"""Volcanic ground: all of a volcanic world, and terrain with that flag (§ 9.2.3)."""

from collections.abc import Iterator

from wartable.engine import Effect, Fact, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.civilizations.setvia import lava
from wartable.games.brikwars.combat.attack import damage_of
from wartable.games.brikwars.combat.chances import roll_outcome
from wartable.games.brikwars.combat.damage import beats, dice_of, joint_luck
from wartable.games.brikwars.combat.skill import critical
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import strike_plan
from wartable.games.brikwars.hazards.falloff import Blast, explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Note
from wartable.games.brikwars.profiles import object_profile
from wartable.games.brikwars.rating import Luck, rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Jolt, Part, Strike
from wartable.tabletop import Point, within
from wartable.tabletop.solids import Body

RULE = "brikwars.civ-setvia.volcanic-ground"

_ERUPTING = Note("erupting", "")
_COVERINGS = frozenset(("lava", "liquid", "paved"))
_SKIN = 0.01
"""Inches. What is this near to the ground is on it."""


def is_volcanic(battle: Battle, at: Point, z: float) -> bool:
    """Whether bare volcanic ground, a hill's included, is at that place and height."""
    land = battle.land
    here = {name: it for name, it in battle.terrain.items() if land.solids[name].contains(at)}
    flags = {flag for feature in here.values() for flag in feature.flags}
    if flags & _COVERINGS or any(it.role or it.armor for it in here.values()):
        return False
    ground = max([land.solids[name].top(at) for name in here], default=0)
    volcanic = "volcanic" in flags or lava.is_volcanic_world(battle.rules)
    return volcanic and within(abs(z - ground), _SKIN)


def _telling(battle: Battle, jolt: Jolt) -> Jolt | None:
    """Without its Stun Damage; None if it cannot break any ground."""
    parts = tuple([part for part in jolt.parts if part.kind != "stun"])
    able = parts and _ERUPTING not in battle.notes and is_volcanic(battle, jolt.at, jolt.z)
    return jolt._replace(parts=parts) if able else None


def _shot(battle: Battle, strike: Strike) -> Jolt | None:
    """Of one that lands on a spot, and does not explode."""
    mode = strike.mode
    if isinstance(strike.target, str) or mode.delivery != "shot" or strike.layers:
        return None
    parts, spot = damage_of(battle, strike), battle.body(strike.target)
    return None if explosive(parts) else Jolt(spot.at, spot.z, parts, "The shot", strike.seat)


class _Blow(Roll[Battle], frozen=True):
    jolt: Jolt

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.jolt.seat, "Damage Roll", RULE, dice_of(self.jolt.parts))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        parts, left = self.jolt.parts, iter(faces)
        shares = [tuple([next(left) for _ in part.rating.dice]) for part in parts]
        totals = [it.total(it.rating.total(share)) for it, share in zip(parts, shares, strict=True)]
        return (_Crust(self.jolt, sum(totals), joint_luck(battle, parts, shares)),)


class _Crust(Roll[Battle], frozen=True):
    jolt: Jolt
    damage: int
    luck: Luck

    def throw(self, battle: Battle) -> Throw:
        armor = rating(battle.rules.civ_setvia.volcanic_ground.armor)
        return Throw(self.jolt.seat, "the ground's Armor Roll", RULE, armor.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        jolt, table = self.jolt, battle.rules.civ_setvia.volcanic_ground
        armor = rating(table.armor)
        luck = critical(battle.rules, armor.dice, faces)
        breaks = beats(self.damage, self.luck, armor.total(faces), luck)
        text = (
            f"{jolt.source} strikes the ground: damage {self.damage}{wording.LUCK[self.luck]} "
            f"against Armor {wording.rolled(armor, faces, luck)}. "
            f"{'It cracks open!' if breaks else 'It only rumbles.'}"
        )
        battle.log(RULE, text, dice=armor.shown(faces, "miss" if breaks else "hit"))
        if not breaks:
            return ()
        battle.notes += (_ERUPTING,)
        centre, parts = Body(jolt.at, 0, jolt.z, jolt.z), (Part(rating(table.blast), "blast"),)
        return Detonate(Blast(centre, parts, jolt.seat, "A fumarole")), _Spill(jolt.at, jolt.z)


class _Spill(Effect[Battle], frozen=True):
    at: Point
    z: float

    def apply(self, battle: Battle) -> Steps:
        return (*lava.spill(battle, self.at, self.z), _Subside())


class _Subside(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        battle.notes = tuple([note for note in battle.notes if note != _ERUPTING])
        return ()


class Geology(Trait):
    name = "geology"
    rule = RULE
    universal = True

    def before_battle(self, battle: Battle) -> Steps:
        flags = {flag for feature in battle.terrain.values() for flag in feature.flags}
        if lava.is_volcanic_world(battle.rules) or flags & {"volcanic", "lava"}:
            battle.bring_in(lava.THEME)
        return ()


class VolcanicGround(Trait):
    name = "volcanic-ground"
    rule = RULE
    universal = True
    theme = lava.THEME

    def strikes_ground(self, battle: Battle, jolt: Jolt) -> Steps:
        return (_Blow(telling),) if (telling := _telling(battle, jolt)) else ()

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        jolt = _shot(battle, strike)
        return (*usual, *self.strikes_ground(battle, jolt)) if jolt else usual

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        planned = strike_plan(battle, strike)
        jolt = planned.blast.jolt if planned else _shot(battle, strike)
        if jolt and (jolt := _telling(battle, jolt)):
            rules, table = battle.rules, battle.rules.civ_setvia.volcanic_ground
            ground = object_profile(rules, (), (), rating(table.armor), None)
            chance = roll_outcome(rules, ((1, jolt.parts),), ground).destroyed
            text = f"on {wording.percent(chance)} of hits: a {table.blast} blast, and lava"
            yield Fact("The ground erupts", text, RULE, warning=True)
