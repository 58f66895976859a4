"""The Chakram and the Energy Disk (§ 2.2.6).

After a hit the thrower is asked a question of the topic `bounce`. Its actions are `catch`,
`bounce` with the next `target`, and `drop`.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Fact,
    Menu,
    Option,
    Preview,
    Refusal,
    Steps,
)
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.combat.attack import AttackRoll, prepared
from wartable.games.brikwars.combat.skill import skill_chance
from wartable.games.brikwars.combat.targeting import is_target
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.curving import detour
from wartable.games.brikwars.physics.flight import FlyHome, beside, carry_to, missile_of
from wartable.games.brikwars.physics.throwing import way_of
from wartable.games.brikwars.pieces import DOT
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, SkillResult, Strike
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import bearing, ray_meets, sight, within
from wartable.tabletop.solids import Body, between

CHAKRAM = "brikwars.weapon.chakram"
DISK = "brikwars.weapon.energy-disk"

_BOUNCES = "bounces"
_LEG = "leg"
"""The Note on a missile for each of its targets. `amount` is the range left once it is there."""


def _curves(strike: Strike) -> bool:
    return EnergyDisk.name in strike.mode.traits.names


def _rule(strike: Strike) -> str:
    return DISK if _curves(strike) else CHAKRAM


class Bouncing(Trait):
    name = "bouncing"
    rule = CHAKRAM
    gear = ("chakram", "energy-disk")

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if _curves(strike) or battle.in_sight(strike.attacker, strike.target):
            return None
        return Refusal(CHAKRAM, "A Chakram needs a clear line to its target.")

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if strike.layers:
            yield Modifier(-battle.rules.cover.hidden, "a way round the cover", _rule(strike))

    def on_hit(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        missile, target = missile_of(battle, strike), strike.target
        if not missile or not isinstance(target, str) or not battle.has(strike.attacker):
            return usual
        if not battle.noted(_LEG, missile):
            left = strike.mode.reach - way_of(battle, strike)
            battle.note(_LEG, missile, target, left)
        body, source = battle.body(target), battle.place(missile)
        if body.solid:
            body = Body(beside(battle, target, source, DOT), DOT, body.z, body.top)
        heading = bearing(source, battle.place(target))
        return (*usual, Bounce(strike, type(battle.piece(target)).__name__, body, heading))


class EnergyDisk(Trait):
    name = "energy-disk"
    rule = DISK
    gear = ("energy-disk",)
    rank = 60  # It has no near miss.

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        way, reach = way_of(battle, strike), strike.mode.reach
        if within(way, reach):
            return None
        return Refusal(
            DISK, f"The way past the cover is {inches(way)}, of {inches(reach)} at most."
        )

    def detour(self, battle: Battle, strike: Strike) -> float:
        return detour(battle.land, battle.body(strike.attacker), battle.body(strike.target))

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        return (FlyHome(strike, DISK),)


class Bounce(Ask[Battle], frozen=True):
    """`strike` has hit a piece of the class named `was`, at `body`, flying on `heading`."""

    strike: Strike
    was: str
    body: Body
    heading: float

    def question(self, battle: Battle) -> Decision | None:
        strike, rule = self.strike, _rule(self.strike)
        if not missile_of(battle, strike) or not battle.conscious(strike.attacker):
            return None
        values, left = [*battle.units, *battle.things, *battle.terrain], self._left(battle)
        unfold = partial(self._target, battle.copy())
        targets = Menu("target", "Next target", rule, values=values, unfold=unfold)
        actions = (
            None if self._fault(battle, strike.attacker) else Action("catch", "Catch it", rule),
            Action("bounce", "Bounce it on", rule, (targets,)) if targets.is_open() else None,
            Action("drop", "Let it drop", rule),
        )
        prompt = f"The {strike.mode.gear.name} has {inches(left)} of range left. Where to?"
        return Decision(strike.seat, "bounce", prompt, rule, tuple(filter(None, actions)))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] != "bounce":
            return (
                (FlyHome(self.strike, _rule(self.strike)),) if answer["action"] == "catch" else ()
            )
        target, missile = answer["target"], missile_of(battle, self.strike)
        strike, left = self._onward(battle, target), self._left(battle) - self._leg(battle, target)
        verb = "slices straight through" if self._passes_through(battle, target) else "bounces on"
        text = f"The {battle.label(missile)} {verb}, toward {battle.label(target)}!"
        battle.log(_rule(strike), text, strike.seat)
        battle.note(_LEG, missile, target, left)
        # It comes at the next target from the last, and drops beside it if it misses.
        battle.change(missile, at=self.body.at)
        carry_to(battle, missile, target)
        return (AttackRoll(strike, battle.profile(strike.attacker).skill),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] != "bounce":
            return ()
        strike, rule = self._onward(battle, answer["target"]), _rule(self.strike)
        skill, total = battle.profile(strike.attacker).skill, sum(m.value for m in strike.modifiers)
        chance = skill_chance(battle.rules, skill, total, strike.mode.ur)
        left = self._left(battle) - self._leg(battle, answer["target"])
        return (
            Fact("Hit", percent(chance), rule, chance),
            *[Fact(m.source.capitalize(), signed(m.value), m.rule) for m in strike.modifiers],
            Fact("Range left after it", inches(left), rule),
        )

    def _left(self, battle: Battle) -> float:
        return battle.noted(_LEG, missile_of(battle, self.strike))[-1].amount

    def _leg(self, battle: Battle, target: str) -> float:
        body = battle.body(target)
        curve = detour(battle.land, self.body, body) if _curves(self.strike) else 0
        return between(self.body, body) + curve

    def _fault(self, battle: Battle, target: str) -> Refusal | None:
        leg, left, rule = self._leg(battle, target), self._left(battle), _rule(self.strike)
        if not within(leg, left):
            return Refusal(rule, f"That is {inches(leg)} away, with {inches(left)} of range left.")
        if _curves(self.strike) or sight.sees(self.body, battle.body(target), battle.land.opaque):
            return None
        return Refusal(rule, "A Chakram needs a clear line to its target.")

    def _target(self, battle: Battle, target: str) -> Option | Refusal | None:
        if target == self.strike.attacker or not is_target(battle, target):
            return None
        if any(leg.other == target for leg in battle.noted(_LEG, missile_of(battle, self.strike))):
            return Refusal(_rule(self.strike), "It hits nothing twice.")
        return self._fault(battle, target) or Option(target, battle.label(target))

    def _passes_through(self, battle: Battle, target: str) -> bool:
        """It has destroyed what it hit, and the next target lies straight on."""
        hit = str(self.strike.target)
        standing = battle.has(hit) and type(battle.piece(hit)).__name__ == self.was
        body = battle.body(target)
        return not standing and ray_meets(
            self.body.at, self.heading, body.at, max(DOT, body.radius)
        )

    def _onward(self, battle: Battle, target: str) -> Strike:
        before = self.strike
        penalty = sum([each.value for each in before.modifiers if each.source == _BOUNCES])
        penalty += 0 if self._passes_through(battle, target) else battle.rules.weapon.chakram
        bounces = (Modifier(penalty, _BOUNCES, CHAKRAM),) if penalty else ()
        at_unit = target in battle.units
        strike = replace(before, target=target, at_unit=at_unit, pooled=False, modifiers=bounces)
        return prepared(battle, replace(strike, target_travel=None))
