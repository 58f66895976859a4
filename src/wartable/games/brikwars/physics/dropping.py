"""Dropping something on purpose, from a story or more above its target (§ 3.6.4)."""

import math
from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Menu, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.attack import assault, obstacle, strike_at
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.combat.targeting import is_target
from wartable.games.brikwars.hooks import Trait, traits_named
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import DROP, Settle, full_stories
from wartable.games.brikwars.physics.flight import arrive, missile_of
from wartable.games.brikwars.physics.hurling import Hurled, throwable
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.missiles import throw_of
from wartable.games.brikwars.physics.throwing import Throwing
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.profiles import key_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within
from wartable.tabletop.solids import between


def _stories(battle: Battle, unit: str, target: str) -> int:
    """It comes down on top of a solid, and through anything else to the ground."""
    body = battle.body(target)
    return full_stories(battle.units[unit].z - (body.top if body.solid else body.z))


def _throws(battle: Battle, unit: str) -> dict[str, Mode]:
    """A bomb is a mere lump when it is thrown, but goes off when it is dropped."""
    profile = battle.profile(unit)
    modes = [
        replace(throw_of(profile, item, gear), consumed=True)
        for item, gear in profile.held
        if gear.group == "bomb"
        and profile.understands(gear)
        and gear.hands <= profile.free_hands + 1
    ]
    modes += [mode for mode in profile.modes if Throwing.name in mode.traits.names]
    return {key_of(mode): mode for mode in reversed(modes)}


def _strike(battle: Battle, unit: str, throw: Mode, target: str) -> Strike:
    """The unit's throw of the same thing, less its roll for range."""
    names, stories = throw.traits.names - {Throwing.name}, _stories(battle, unit, target)
    parts, load = throw.parts, None if throw.item else throwable(battle.profile(unit))
    if load and load.mass:
        names = names - {Hurled.name} | {Plummeting.name}
        parts = (impact(battle.rules, load.mass * stories),)
    reach = math.hypot(stories, battle.units[unit].z - battle.body(target).z)
    ur = throw.ur if throw.gear.group == "bomb" else battle.rules.object.drop
    figures = {"ur": ur, "reach": reach, "rule": DROP, "parts": parts}
    return strike_at(battle, unit, replace(throw, traits=traits_named(names), **figures), target)


class DropOn(Order):
    name = "drop-on"
    label = "Drop something on a target"
    rule = DROP
    takes = "its attack"
    rank = 25

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not within(STORY, battle.units[unit].z):
            return None
        values, unfold = tuple(_throws(battle, unit)), partial(self._weapon, battle, unit)
        menu = Menu("weapon", "What", DROP, values=values, unfold=unfold)
        if menu.is_open():
            return (menu,)
        return Refusal(DROP, "Nothing is far enough below it, and near enough.") if values else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return assault([self._strikes(battle, unit, answer)])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return attack_preview(battle, self._strikes(battle, unit, answer))

    def _strikes(self, battle: Battle, unit: str, answer: Answer) -> tuple[Strike]:
        return (_strike(battle, unit, _throws(battle, unit)[answer["weapon"]], answer["target"]),)

    def _weapon(self, battle: Battle, unit: str, key: str) -> Option | None:
        throw = _throws(battle, unit).get(key)
        if throw is None:
            return None
        values = battle.near(unit, 2 * battle.units[unit].z)
        unfold = partial(self._target, battle, unit, throw)
        targets = Menu("target", "Target", DROP, values=values, unfold=unfold)
        return Option(key, throw.gear.name, (targets,)) if targets.is_open() else None

    def _target(
        self, battle: Battle, unit: str, throw: Mode, target: str
    ) -> Option | Refusal | None:
        if target == unit or not is_target(battle, target):
            return None
        stories, below = _stories(battle, unit, target), battle.body(target)
        if not stories:
            return Refusal(DROP, "That is not a full story below.")
        if battle.activation(unit).attacks:
            return Refusal("brikwars.attack.allowance", "It has already attacked this turn.")
        aside = between(replace(battle.body(unit), z=below.z, top=below.top), below)
        if not within(aside, stories):
            reason = f"That is {inches(aside)} to one side, and it can drift {inches(stories)}."
            return Refusal(DROP, reason)
        refusal = obstacle(battle, _strike(battle, unit, throw, target))
        return refusal or Option(target, battle.label(target))


class Plummeting(Trait):
    """A load with weight does its damage by falling, on whatever it has been steered over."""

    name = "plummeting"
    rule = DROP
    rank = 85

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if not (load := missile_of(battle, strike)):
            return ()
        arrive(battle, load)
        at = battle.place(strike.target)
        z = max(battle.body(load).z, battle.floor_by(at, strike.target, load))
        return (*battle.relocate(load, at, z), Settle(load))


class Dropper(Trait):
    name = "dropper"
    rule = DROP
    universal = True
    orders = (DropOn(),)
