"""An explosion, from the bang to the last thing that lands (§ 3.3.2)."""

import math

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.hazards.falloff import (
    COVER,
    SOURCE,
    Blast,
    Parts,
    Plan,
    Shield,
    Victim,
    blast_at,
    knockback,
    plan,
)
from wartable.games.brikwars.hazards.fire import exposure
from wartable.games.brikwars.hazards.flames import in_liquid
from wartable.games.brikwars.physics.impacts import strike_ground
from wartable.games.brikwars.physics.shoving import Shove, is_loose
from wartable.games.brikwars.pieces import Target, Thing
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier
from wartable.scene import place_id
from wartable.tabletop import bearing, within

KNOCKBACK = "brikwars.blast.knockback"

_BANGS = ("Ka-boom!", "Ker-blam!", "Whoomph!", "Ba-doom!")
_CRATER_SHARE = 0.3
"""Of the blast's radius. A crater is only for show."""
_WIDEST_CRATER = 3


class Explosion(Effect[Battle], frozen=True):
    """On a spot, or on a piece, which then takes it in full. `source` is what goes off."""

    at: Target
    parts: Parts
    seat: int
    source: str = "Something"

    def apply(self, battle: Battle) -> Steps:
        if not battle.has(self.at):
            return ()
        return (Detonate(blast_at(battle, self.at, self.parts, self.seat, self.source)),)


class Detonate(Effect[Battle], frozen=True):
    """An explosion whose centre is fixed, whatever has become of what was there."""

    blast: Blast

    def apply(self, battle: Battle) -> Steps:
        planned = plan(battle, self.blast)
        return (Bang(planned), *sweep(planned))


def sweep(planned: Plan, but: str = "") -> Steps:
    """The damage to every victim `but` one that has had it already, and then the knockback."""
    steps: list[Step] = [Strikes(planned, each) for each in planned.victims if each.piece != but]
    return (*steps, Knockback(planned))


class Bang(Effect[Battle], frozen=True):
    plan: Plan

    def apply(self, battle: Battle) -> Steps:
        blast, reach = self.plan.blast, self.plan.bands[-1].reach
        _leave_crater(battle, blast, reach)
        if battle.listener:
            bang = wording.one_of(_BANGS, battle.serial)
            text = f"{bang} {blast.source} goes off: {described_bands(self.plan)}."
            cue = Cue("blast", place_id(blast.centre.at, reach), style="explosion", text=bang)
            battle.log(SOURCE, text, blast.seat, cue=cue)
        return ()


def described_bands(planned: Plan) -> str:
    """`2d10+3 blast within 2", 1d10+3 blast within 4"`."""
    return ", ".join(
        f"{' and '.join(map(described, parts))} within {wording.inches(reach)}"
        for reach, parts in planned.bands
    )


class Strikes(Effect[Battle], frozen=True):
    """The blast comes to one victim. Its cover has been resolved."""

    plan: Plan
    victim: Victim

    def apply(self, battle: Battle) -> Steps:
        victim = self.victim
        if not battle.has(victim.piece):
            return ()
        holding = _holding(battle, self.plan, victim)
        if victim.cover and victim.piece in battle.units and battle.listener:
            self._log(battle, holding)
        if holding:
            return ()
        harm = self.plan.harm(victim)
        if victim.absorbed != Rating() and battle.profile(victim.piece).armor:
            return (Absorb(harm, victim.absorbed),)
        return exposure(battle, harm)

    def _log(self, battle: Battle, holding: Shield | None) -> None:
        who = battle.label(self.victim.piece)
        if holding:
            battle.log(COVER, f"{battle.label(holding.piece)} shields {who} from the blast.")
        else:
            armor = sum([shield.armor for shield in self.victim.cover], Rating())
            battle.log(COVER, f"{who}'s cover gives way, taking only {armor} off the blast.")


class Absorb(Roll[Battle], frozen=True):
    """The armor of broken cover that cancelled no dice."""

    harm: Harm
    armor: Rating

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.harm.target), "the cover's armor", COVER, self.armor.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        if faces:
            text = f"The cover's armor: {wording.rolled(self.armor, faces)}."
            battle.log(COVER, text, dice=self.armor.shown(faces, "plain"))
        return exposure(battle, lessened(self.harm, self.armor.total(faces)))


def lessened(harm: Harm, armor: int) -> Harm:
    return replace(harm, modifiers=(Modifier(-armor, "cover", COVER),)) if armor > 0 else harm


class Knockback(Effect[Battle], frozen=True):
    """The farthest fly first, so that they are not in the way of the rest. The ground is last."""

    plan: Plan

    def apply(self, battle: Battle) -> Steps:
        blast, steps = self.plan.blast, list[Step]()
        for victim in reversed(self.plan.victims):
            if is_loose(battle, victim.piece) and not _holding(battle, self.plan, victim):
                at, inches = battle.place(victim.piece), knockback(battle, victim)
                central = victim.piece == blast.struck or within(math.dist(at, blast.centre.at), 0)
                heading = blast.heading if central else bearing(blast.centre.at, at)
                steps.append(Shove(victim.piece, heading, inches, KNOCKBACK))
        return (*steps, *strike_ground(battle, blast.jolt))


def _holding(battle: Battle, planned: Plan, victim: Victim) -> Shield | None:
    """The cover that keeps the blast off a victim. What is destroyed has no armor any more."""
    for shield in victim.cover:
        piece = shield.piece
        if not battle.has(piece) or (shield.armor != Rating() and not battle.profile(piece).armor):
            continue
        cover = next(each for each in planned.victims if each.piece == piece)
        if not shield.knocked or _holding(battle, planned, cover):
            return shield
    return None


def _leave_crater(battle: Battle, blast: Blast, reach: float) -> None:
    """None is left in liquid. A blast in a crater only widens it."""
    at, radius = blast.centre.at, min(_WIDEST_CRATER, reach * _CRATER_SHARE)
    z = battle.floor_by(at, blast.centre)
    if in_liquid(battle, at, z):
        return
    for name, thing in battle.things.items():
        if thing.kind == "crater" and math.dist(thing.at, at) <= thing.radius:
            battle.change(name, radius=max(radius, thing.radius))
            return
    battle.add(Thing("crater", "Crater", at, z, radius, tangible=False))
