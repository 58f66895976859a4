"""A creature throwing its weight at something (§ 3.6.5)."""

import math
from functools import partial

from wartable.engine import Answer, Effect, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import felt
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.combat.restraints import restraint, set_upon
from wartable.games.brikwars.combat.targeting import is_target
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.collisions import (
    DAMAGE,
    KNOCKBACK,
    SPEED,
    Collide,
    charge_of,
    crash,
)
from wartable.games.brikwars.physics.loads import bearers
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import KERB, SLACK
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import ahead


def _worth_ramming(battle: Battle, unit: str, target: str) -> bool:
    """Not litter, nor the ground that it is standing on."""
    if feature := battle.terrain.get(target):
        solid, rammer = battle.land.solids[target], battle.units[unit]
        return feature.armor is not None and solid.top(rammer.at) > rammer.z + KERB
    return bool(battle.profile(target).mass) and not bearers(battle, target)


def _run_up(battle: Battle, unit: str, target: str) -> Route | Refusal | None:
    """The way to the target. None if it is touching already."""
    if battle.touching(unit, target):
        return None
    if battle.phase == "combat" or battle.activation(unit).attacks:
        return Refusal("brikwars.turn.activation", "It can no longer move, to get there.")
    start, body, heading = battle.place(unit), battle.body(target), battle.bearing(unit, target)
    apart = math.dist(start, body.at)
    if body.solid:
        length = apart * (body.solid.outline.first_contact(start, body.at, RADIUS) or 0)
    else:
        length = apart - RADIUS - body.radius
    route = route_to(battle, unit, ahead(start, heading, length - SLACK))
    if isinstance(route, Refusal):
        route = route_to(battle, unit, ahead(start, heading, length - TOUCH))
    return route


class Ram(Order):
    name = "ram"
    label = "Ram"
    rule = SPEED
    takes = "its attack"
    hint = "It runs into its target at full speed, with no Attack Roll."
    rank = 30
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not battle.profile(unit).allowance:
            return None
        reach = TOUCH + (0 if battle.phase == "combat" else battle.move_left(unit))
        values, unfold = battle.near(unit, reach), partial(self._target, battle, unit)
        team = battle.team(battle.units[unit].seat)
        if all(it in battle.units and battle.team(battle.units[it].seat) == team for it in values):
            return None  # A friend may be rammed, but is no reason to suggest it.
        menu = Menu("target", "Target", SPEED, values=values, unfold=unfold)
        return (menu,) if menu.is_open() else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        target = answer["target"]
        route, motion = _run_up(battle, unit, target), charge_of(battle, unit, target)
        run = set_off(battle, unit, route) if isinstance(route, Route) else ()
        return (*run, _Slam(unit, target, motion))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        target = answer["target"]
        met = crash(battle, unit, target, charge_of(battle, unit, target))
        facts = [Fact("Collision", f"{inches(met.speed)}, Damage Multiplier {met.times}", SPEED)]
        for blow, label in zip(met.harms, ("Damage", "Damage to the rammer"), strict=True):
            if harm := felt(battle, blow):
                chance = harm_outcome(battle, harm).destroyed
                text = f"{described(harm.parts[0])}, fatal {percent(chance)} of the time"
                warning = harm.target == unit and chance > 0
                facts.append(Fact(label, text, DAMAGE, chance, warning=warning))
        if met.points[0] and is_loose(battle, target):
            facts.append(Fact("Knockback", inches(met.points[0]), KNOCKBACK))
        if isinstance(route := _run_up(battle, unit, target), Route):
            for trait in battle.profile(unit).traits[Trait.route_facts]:
                facts += trait.route_facts(battle, unit, route)
        return tuple(facts)

    def _target(self, battle: Battle, unit: str, target: str) -> Option | Refusal | None:
        if target == unit or not is_target(battle, target):
            return None
        if not _worth_ramming(battle, unit, target):
            return None
        done = battle.activation(unit)
        if done.attacks and done.target != target:
            return Refusal("brikwars.attack.allowance", "A unit attacks only one target in a turn.")
        route = restraint(battle, unit, target) or _run_up(battle, unit, target)
        return route if isinstance(route, Refusal) else Option(target, battle.label(target))


class _Slam(Effect[Battle], frozen=True):
    """The attack is not spent if the rammer was stopped on the way."""

    unit: str
    target: str
    motion: Motion

    def apply(self, battle: Battle) -> Steps:
        unit, target = self.unit, self.target
        if not battle.conscious(unit) or not battle.has(target):
            return ()
        if not battle.touching(unit, target):
            battle.log(SPEED, f"{battle.label(unit)} does not get to {battle.label(target)}.")
            return ()
        battle.tally(unit, attacks=battle.activation(unit).attacks + 1, target=target)
        battle.change(unit, facing=battle.bearing(unit, target))
        set_upon(battle, unit, target)
        return (Collide(unit, target, self.motion),)


class Rammer(Trait):
    name = "rammer"
    rule = SPEED
    universal = True
    orders = (Ram(),)
