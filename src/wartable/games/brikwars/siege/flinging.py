"""A payload's flight from a Mass Driver, and its landing (§ 6.3.3)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import (
    Cue,
    Effect,
    Fact,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars import wording
from wartable.games.brikwars.belongings import item_of, mark_item
from wartable.games.brikwars.combat.attack import AttackRoll, after_group
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import release
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import landing
from wartable.games.brikwars.hazards.extents import point_struck
from wartable.games.brikwars.hazards.falloff import blast_at, explosive
from wartable.games.brikwars.hazards.volatile import volatile
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.parachute import Parachute
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import POINTS_PER_BLOK, gear_of
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.siege import loading, stock
from wartable.games.brikwars.siege.loading import OVERLOAD
from wartable.games.brikwars.siege.payloads import (
    LAUNCH,
    parachutist,
    payload_of,
    unknown_armor,
    unload,
)
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part, SkillResult, Strike
from wartable.tabletop import Point

DAMAGE = "brikwars.siege.driver-damage"


def _carried_by(battle: Battle, strike: Strike) -> str:
    post = strike.mode.post
    return payload_of(battle, post.machine, post.item.id) if post else ""


class Flinging(Trait):
    name = "flinging"
    rule = DAMAGE
    gear = (stock.DRIVER,)

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        piece = _carried_by(battle, strike)
        if not piece or not usual:
            return usual
        return (Weigh(strike, piece, battle.profile(strike.attacker).skill),)

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        return (*usual, *after_group(strike, _comes_down(battle, strike)))

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        """Without near misses it comes down at the place that was aimed at, and hits nothing."""
        return (*usual, *_comes_down(battle, strike))

    def arrival_chance(self, battle: Battle, strike: Strike) -> float:
        piece, most = _carried_by(battle, strike), stock.row_of(strike.mode.gear).load
        if not piece or battle.profile(piece).design:
            return 1
        if armor := unknown_armor(battle, piece):
            return sum([chance for total, _, chance in spread(armor) if _blox(total) <= most])
        return float(battle.profile(piece).mass <= most)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if piece := _carried_by(battle, strike):
            fate = "takes the same damage" if strike.mode.parts else "floats down by Parachute"
            yield Fact("Payload", f"{battle.label(piece)} {fate}", DAMAGE, warning=True)
            if (risk := 1 - self.arrival_chance(battle, strike)) > 0:
                yield Fact("Burns out", wording.percent(risk), OVERLOAD, risk, warning=True)


def _blox(armor: int) -> int:
    return max(1, math.ceil(armor / POINTS_PER_BLOK))


def _comes_down(battle: Battle, strike: Strike) -> Steps:
    piece = _carried_by(battle, strike)
    if not piece:
        return ()
    struck = point_struck(battle, landing(battle, strike), battle.body(piece))
    under = math.inf if strike.mode.arcs else struck.z - HEADROOM
    floor = battle.land.surface(struck.at, piece, under)
    return (Splat(piece, struck.at, floor, strike.mode.parts, strike.seat),)


class Weigh(Roll[Battle], frozen=True):
    """`brikwars.siege.driver-overload`. A vehicle that fits is never too heavy."""

    strike: Strike
    piece: str
    skill: Rating

    def throw(self, battle: Battle) -> Throw | None:
        if not battle.has(self.piece):
            return None
        armor = unknown_armor(battle, self.piece) or Rating()
        return Throw(self.strike.seat, "the payload's Armor", OVERLOAD, armor.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        strike, mode, name = self.strike, self.strike.mode, battle.label(self.piece)
        post, profile = mode.post, battle.profile(self.piece)
        assert post
        blox, most = profile.mass, stock.row_of(mode.gear).load
        if armor := unknown_armor(battle, self.piece):
            blox = _blox(armor.total(faces))
            text = f"{name}'s Armor is {wording.rolled(armor, faces)}, so it weighs {blox} Blox."
            battle.log(OVERLOAD, text, strike.seat, dice=armor.shown(faces, "plain"))
            parts = [replace(it, times=it.times * blox / post.blox) for it in mode.parts]
            strike = replace(strike, mode=replace(mode, parts=tuple(parts)))
        if blox <= most or profile.design:
            return (AttackRoll(strike, self.skill),)
        if item := item_of(battle, post.machine, post.item.id):
            mark_item(battle, post.machine, item, Mark(loading.BurntOut.name))
        text = f"{name} weighs {blox} Blox, and the {mode.gear.name} takes {most}: it burns out!"
        battle.log(OVERLOAD, text, strike.seat, cue=Cue("pulse", post.machine, text="Fzzzt!"))
        unload(battle, self.piece)
        return (Settle(self.piece),)


class Splat(Effect[Battle], frozen=True):
    """The payload arrives after its blast, so that it takes the damage only once."""

    piece: str
    at: Point
    z: float
    """Of the story that it was bound for, which the blast may have taken away."""
    parts: tuple[Part, ...]
    seat: int

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not battle.has(piece):
            return ()
        unload(battle, piece)
        release(battle, piece)
        at = battle.table.clamp(self.at, battle.body(piece).radius)
        at = room_near(battle, piece, at, battle.land.surface(at, piece, self.z))
        steps = [*battle.relocate(piece, at, battle.land.surface(at, piece, self.z))]
        thing = battle.things.get(piece)
        gear = gear_of(battle.rules, thing.item) if thing and thing.item else None
        if not self.parts and (unit := parachutist(battle, piece)):
            if unit == piece:
                Parachute().breaks_fall(battle, unit, 0, launched=True)
            else:
                battle.log(
                    LAUNCH, f"{battle.label(piece)} floats down under an AntiGrav Parachute."
                )
            return steps
        battle.log(DAMAGE, f"{battle.label(piece)} arrives, all at once.", self.seat)
        if gear and (volatile(battle, piece) or stock.is_explosive(gear)) and explosive(gear.parts):
            bang = Detonate(blast_at(battle, piece, gear.parts, self.seat, f"The {gear.name}"))
            return (*battle.remove(piece), bang)
        parts = tuple([replace(part, kind="normal") for part in self.parts])
        return (*steps, DamageRoll(Harm(piece, parts, "The landing", DAMAGE, self.seat)))
