"""An attack, from its declaration to its impact (§ 1.4). Traits join in at each step."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Refusal, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.origins import cover_from, origin, range_to
from wartable.games.brikwars.combat.skill import arithmetic, fails_on, skill_result
from wartable.games.brikwars.hooks import Trait, Traits
from wartable.games.brikwars.pieces import Target, unperched
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Location, Mode, Part, Salvo, SkillResult, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

SEQUENCE = "brikwars.attack.sequence"


def strike_at(battle: Battle, unit: str, mode: Mode, target: Target, **more: Any) -> Strike:
    """`more` are further fields of Strike."""
    if not isinstance(target, str):
        target = battle.pointed_at(origin(battle, unit, mode), target)
    return Strike(unit, battle.units[unit].seat, mode, target, target in battle.units, **more)


def strikes_of(battle: Battle, unit: str, salvo: Salvo, target: Target) -> tuple[Strike, ...]:
    pooled = salvo.pooled
    return tuple(
        [
            strike_at(battle, unit, mode, target, pooled=pooled, later=n > 0)
            for n, mode in enumerate(salvo.modes)
        ]
    )


def obstacle(battle: Battle, strike: Strike) -> Refusal | None:
    """Why a strike cannot be made from where its attacker stands."""
    gap, mode = range_to(battle, strike.attacker, strike.mode, strike.target), strike.mode
    if not within(gap, mode.reach):
        rule = "brikwars.close.reach" if mode.delivery == "blow" else SEQUENCE
        return Refusal(
            rule, f"That is {inches(gap)} away, and the weapon reaches {inches(mode.reach)}."
        )
    for trait in mode.traits[Trait.forbids]:
        if refusal := trait.forbids(battle, strike):
            return refusal
    return None


def prepared(battle: Battle, strike: Strike) -> Strike:
    """With its cover and its modifiers, as they are now."""
    mode = strike.mode
    if mode.delivery != "blow" and (
        layers := cover_from(battle, strike.attacker, mode, strike.target)
    ):
        strike = replace(strike, layers=layers)
    for trait in mode.traits[Trait.readies]:
        strike = trait.readies(battle, strike)
    modifiers = list(strike.modifiers)
    for trait in strike.mode.traits[Trait.modifiers]:
        modifiers += trait.modifiers(battle, strike)
    for trait in mode.traits[Trait.screens] if battle.themes else ():
        strike = replace(strike, layers=(*trait.screens(battle, strike), *strike.layers))
    return replace(
        strike, modifiers=tuple(modifiers), layers=() if strike.mode.arcs else strike.layers
    )


def damage_of(battle: Battle, strike: Strike) -> tuple[Part, ...]:
    mode = strike.mode
    parts = tuple([replace(part, by=strike.attacker, item=mode.item) for part in mode.parts])
    for trait in mode.traits[Trait.damage]:
        parts = trait.damage(battle, strike, parts)
    fails, close = fails_on(battle, strike), mode.delivery != "shot"
    if fails or close:
        return tuple([replace(part, fails=fails or part.fails, close=close) for part in parts])
    return parts


def harm_of(strike: Strike, parts: tuple[Part, ...]) -> Harm:
    assert isinstance(strike.target, str)
    source, rule = strike.mode.gear.name, "brikwars.damage.armor-roll"
    harm = Harm(strike.target, parts, source, rule, strike.seat, attack=True, layers=strike.layers)
    if strike.mode.surgical:
        return replace(harm, spot=(strike.spot or Location())._replace(table="subsystem"))
    return replace(harm, spot=strike.spot) if strike.spot else harm


def assault(attacks: Sequence[tuple[Strike, ...]]) -> Steps:
    """The steps of these units' attacks on one target: one group, if their strikes are pooled."""
    declared = tuple([Declare(strikes) for strikes in attacks])
    if not attacks[0][0].pooled:
        return declared
    return (Group(declared), *[Aftermath(strike) for each in attacks for strike in each])


def dealt(strike: Strike, parts: tuple[Part, ...]) -> Steps:
    """Damage to the strike's target: rolled now, or with the rest of its group."""
    if not parts or not isinstance(strike.target, str):
        return ()
    harm = harm_of(strike, parts)
    return (Pool(harm),) if strike.pooled else (DamageRoll(harm),)


def after_group(strike: Strike, steps: Steps) -> Steps:
    """Steps that wait for the rest of the strike's group, so that nobody is blown away first."""
    return (Defer(tuple(steps)),) if strike.pooled else steps


def defenses_of(battle: Battle, target: Target) -> Traits:
    """The traits that may defend it."""
    return battle.profile(target).traits if isinstance(target, str) else Traits(())


def after_hit(battle: Battle, strike: Strike, roll: SkillResult) -> Steps:
    """A critical does no more (`brikwars.dice.critical-no-carry`)."""
    steps: Steps = (Impact(strike),)
    for trait in strike.mode.traits[Trait.on_hit]:
        steps = trait.on_hit(battle, strike, roll, steps)
    return steps


def after_miss(battle: Battle, strike: Strike, roll: SkillResult) -> Steps:
    steps: Steps = ()
    for trait in strike.mode.traits[Trait.on_miss]:
        steps = trait.on_miss(battle, strike, roll, steps)
    return steps


def _can_go_on(battle: Battle, strike: Strike) -> bool:
    there = strike.target in battle.units if strike.at_unit else battle.has(strike.target)
    if not there or not battle.conscious(strike.attacker):
        return False
    mode = strike.mode
    return any(
        each.item == mode.item and each.style == mode.style
        for each in battle.profile(strike.attacker).modes
    )


class Declare(Effect[Battle], frozen=True):
    """One unit's attack, in its turn or as a reaction. If no longer legal, it lapses unspent."""

    strikes: tuple[Strike, ...]

    def apply(self, battle: Battle) -> Steps:
        first = self.strikes[0]
        if not _can_go_on(battle, first) or obstacle(battle, first):
            return ()
        attacker = first.attacker
        strikes = [prepared(battle, strike) for strike in self.strikes]
        if first.occasion == "turn":
            attacks = battle.activation(attacker).attacks + 1
            battle.tally(attacker, attacks=attacks, target=unperched(first.target))
        if first.occasion != "opportunity":  # `brikwars.sight.field-of-fire`
            battle.change(attacker, facing=battle.bearing(attacker, first.target))
        steps: list[Step] = []
        for strike in strikes:
            for trait in strike.mode.traits[Trait.declared]:
                steps += trait.declared(battle, strike)
        return (*steps, *map(Launch, strikes))


class Launch(Effect[Battle], frozen=True):
    strike: Strike

    def apply(self, battle: Battle) -> Steps:
        strike = self.strike
        if not _can_go_on(battle, strike):
            return ()
        for trait in strike.mode.traits[Trait.revises]:
            if (revised := trait.revises(battle, strike)) is None:
                return ()
            strike = revised
        steps: Steps = (AttackRoll(strike, battle.profile(strike.attacker).skill),)
        for trait in strike.mode.traits[Trait.launch]:
            steps = trait.launch(battle, strike, steps)
        return steps if strike.pooled else (*steps, Aftermath(strike))


class AttackRoll(Roll[Battle], frozen=True):
    """It carries the attacker's Skill, since a missile flies on when its firer is dead."""

    strike: Strike
    skill: Rating

    def throw(self, battle: Battle) -> Throw | None:
        if not battle.has(self.strike.target):
            return None
        dice = () if self.strike.sure else self.strike.rolls(self.skill).dice
        return Throw(self.strike.seat, "Attack Roll", SEQUENCE, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        strike, mode = self.strike, self.strike.mode
        fails = fails_on(battle, strike)
        if strike.sure:
            roll = SkillResult(mode.ur, 0, success=True)
        else:
            skill = strike.rolls(self.skill)
            roll = skill_result(battle.rules, skill, faces, strike.modifiers, mode.ur, fails)
        if battle.listener:
            self._log(battle, faces, roll)
        if not roll.success:
            return after_miss(battle, strike, roll)
        for trait in defenses_of(battle, strike.target)[Trait.defends]:
            if defense := trait.defends(battle, strike, roll):
                return (defense,)
        return after_hit(battle, strike, roll)

    def _log(self, battle: Battle, faces: Rolled, roll: SkillResult) -> None:
        strike, mode = self.strike, self.strike.mode
        who = battle.label(strike.attacker) if battle.has(strike.attacker) else "A late attacker"
        verb = {"shot": "fires at", "blow": "swings at", "throw": "lets fly at"}[mode.delivery]
        skill, rolled = strike.rolls(self.skill), "no roll needed"
        if not strike.sure:
            rolled = f"{arithmetic(skill, faces, strike.modifiers, roll)}, against UR {mode.ur}"
        text = (
            f"{who} {verb} {battle.label(strike.target)} ({mode.label}): "
            f"{rolled}: {'a hit!' if roll.success else 'a miss.'}"
        )
        cue = None
        if isinstance(strike.target, str):
            style = f"{mode.delivery} {mode.gear.group}{'' if roll.success else ' miss'}"
            source = mode.post.machine if mode.post else strike.attacker
            cue = Cue("shot", strike.target, source, style, "" if roll.success else "Miss")
        dice = skill.shown(faces, "hit" if roll.success else "miss") if faces else ()
        battle.log(
            SEQUENCE if roll.success else "brikwars.skill.roll",
            text,
            strike.seat,
            dice=dice,
            cue=cue,
        )


class Impact(Effect[Battle], frozen=True):
    """The strike reaches its target, by aim or by accident."""

    strike: Strike

    def apply(self, battle: Battle) -> Steps:
        strike = self.strike
        if not battle.has(strike.target):
            return ()
        if strike.spot is None and isinstance(strike.target, str):
            for trait in battle.profile(strike.target).traits[Trait.locate]:
                if question := trait.locate(battle, strike):
                    return (question,)
        steps = dealt(strike, damage_of(battle, strike))
        for trait in strike.mode.traits[Trait.on_impact]:
            steps = trait.on_impact(battle, strike, steps)
        return steps


class Defer(Effect[Battle], frozen=True):
    steps: tuple[Step, ...]

    def apply(self, battle: Battle) -> Steps:
        battle.deferred += self.steps
        return ()


class Pool(Effect[Battle], frozen=True):
    harm: Harm

    def apply(self, battle: Battle) -> Steps:
        battle.pool += (self.harm,)
        return ()


class Group(Effect[Battle], frozen=True):
    """Attacks with a pool of their own. A reaction may open one in the middle of another."""

    attacks: tuple[Declare, ...]

    def apply(self, battle: Battle) -> Steps:
        end = PooledDamage(battle.pool, battle.deferred)
        battle.pool, battle.deferred = (), ()
        return (*self.attacks, end)


class PooledDamage(Effect[Battle], frozen=True):
    """`brikwars.damage.cumulative`. Hits that come through different cover cannot share a roll."""

    outer_pool: tuple[Harm, ...]
    outer_deferred: tuple[Step, ...]
    """Of the group that this one interrupted, if any."""

    def apply(self, battle: Battle) -> Steps:
        groups: dict[tuple[str, ...], Harm] = {}
        for hit in battle.pool:
            group = groups.get(hit.layers)
            groups[hit.layers] = pooled(group, hit) if group else hit
        waiting = battle.deferred
        battle.pool, battle.deferred = self.outer_pool, self.outer_deferred
        return (*map(DamageRoll, groups.values()), *waiting)


def pooled(group: Harm, hit: Harm) -> Harm:
    parts = group.parts + hit.parts
    return replace(
        group, parts=parts, source="Cumulative Damage", rule="brikwars.damage.cumulative"
    )


class Aftermath(Effect[Battle], frozen=True):
    strike: Strike

    def apply(self, battle: Battle) -> Steps:
        steps: list[Step] = []
        for trait in self.strike.mode.traits[Trait.after_strike]:
            steps += trait.after_strike(battle, self.strike)
        return steps
