"""Carrying out a move, from one trigger on its path to the next.

Topic "point-defense": `{"action": "fire"}` or `{"action": "hold"}`.
"""

import math

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Cue, Decision, Effect, Preview, Steps
from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat.damage import EXPLOSIONS, Blow, blow, one_by_one
from wartable.games.brikspace.craft import Collision, Craft
from wartable.games.brikspace.forecast.facts import blow_facts
from wartable.games.brikspace.movement.course import (
    Contact,
    Course,
    Pass,
    coasting,
    contact_on,
    final_facing,
    lost_at,
    passes_on,
)
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import grids
from wartable.games.brikspace.words import inches, naming, point
from wartable.tabletop import along

_GRID = "brikspace.ability.point-defense-grid"
Offered = tuple[tuple[str, str], ...]
"""Each grid's ship with its target, for the chances already given in this move."""


def fly(battle: Battle, course: Course) -> Steps:
    battle.moved += (course.craft,)
    mover = battle.craft[course.craft]
    if battle.listener:
        _report(battle, mover, course)
    return _advance(battle, mover, course, ())


class Coast(Effect[Battle], frozen=True):
    """The move of a craft that is given no order, or of a wreck."""

    craft: str

    def apply(self, battle: Battle) -> Steps:
        craft = battle.craft.get(self.craft)
        return fly(battle, coasting(craft)) if craft else ()


class _FlyOn(Effect[Battle], frozen=True):
    """The rest of a move, unless the mover has been destroyed (and so is no longer a `was`)."""

    course: Course
    was: str
    offered: Offered

    def apply(self, battle: Battle) -> Steps:
        mover = battle.craft.get(self.course.craft)
        if mover is None or mover.kind != self.was:
            return ()
        return _advance(battle, mover, self.course, self.offered)


def _advance(battle: Battle, mover: Craft, course: Course, offered: Offered) -> Steps:
    contact = contact_on(battle, mover, course.end)
    for chance in passes_on(battle, mover, course.end, contact):
        pair = (chance.ship, chance.target)
        if pair not in offered:
            at = along(mover.at, course.end, chance.fraction)
            battle.change(mover.id, at=at, facing=course.facing, velocity=course.velocity)
            return (Defend(chance), _FlyOn(course, mover.kind, (*offered, pair)))
    at = along(mover.at, course.end, contact.fraction) if contact else course.end
    facing = final_facing(course)
    battle.put(replace(mover, at=at, facing=facing, velocity=course.velocity, ignores=()))
    if lost_at(battle, at):
        text = f"{mover.name} leaves the table and is lost."
        battle.log("brikspace.table.leaving", text, mover.controller)
        battle.remove(mover.id)
    elif contact:
        collide(battle, mover, contact)
    return ()


def collide(battle: Battle, mover: Craft, contact: Contact) -> None:
    """`brikspace.ram.velocity`, `brikspace.ram.separation`."""
    battle.collisions += (Collision(mover.id, contact.struck),)
    struck = battle.craft.get(contact.struck)
    if struck:
        battle.change(mover.id, ignores=(struck.id,))
        battle.change(struck.id, ignores=(*struck.ignores, mover.id))
    else:
        battle.change(mover.id, velocity=(0.0, 0.0))
    text = f"{mover.name} collides with {struck.name if struck else 'an obstacle'}."
    cue = Cue("pulse", mover.id, style="collision", text="Collision")
    battle.log("brikspace.ram.collision", text, mover.controller, cue=cue)


def _report(battle: Battle, mover: Craft, course: Course) -> None:
    speed = math.hypot(*course.velocity)
    heading = f"faces {round(course.facing) % 360}°"
    way = f"for {point(course.end)}, at {inches(speed)} a turn"
    if course.thrust:
        rule, deed = "brikspace.move.thrust", f"{heading} and thrusts {inches(course.thrust)} {way}"
    elif mover.kind == "wreck":
        rule, deed = "brikspace.wreck.drift", f"drifts {way}" if speed else ""
    elif course.facing != mover.facing:
        rule, deed = "brikspace.move.turn", heading + (f" and coasts {way}" if speed else "")
    else:
        rule, deed = "brikspace.move.coast", f"coasts {way}" if speed else ""
    if deed:
        battle.log(rule, f"{mover.name} {deed}.", mover.controller)
    if course.pivot:
        pivot = f"{abs(course.pivot):g}° {'clockwise' if course.pivot > 0 else 'anticlockwise'}"
        text = f"{mover.name} will end its move with a pivot of {pivot}."
        battle.log("brikspace.perk.auxiliary-maneuvering-jets", text, mover.controller)


class Defend(Ask[Battle], frozen=True):
    chance: Pass

    def question(self, battle: Battle) -> Decision | None:
        chance, target = self.chance, battle.present(self.chance.target)
        if not target or chance.ship not in grids(battle) or chance.seat in battle.out:
            return None
        about = naming("ship", battle.craft[chance.ship], _GRID), naming("target", target, _GRID)
        actions = (
            Action("fire", f"Fire at {target.name}", _GRID, about),
            Action("hold", "Hold fire", _GRID),
        )
        prompt = f"{target.name} is in reach of {battle.craft[chance.ship].name}'s point defense."
        return Decision(chance.seat, "point-defense", prompt, _GRID, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "hold":
            return ()
        chance = self.chance
        battle.swept += ((chance.ship, chance.target),)
        ship, target = battle.craft[chance.ship], battle.craft[chance.target]
        text = f"{ship.name}'s point defense fires at {target.name}."
        battle.log(_GRID, text, chance.seat, cue=Cue("shot", target.id, ship.id, "grid"))
        return (*one_by_one([self._blow(battle)]), EXPLOSIONS)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return blow_facts(battle, [self._blow(battle)]) if answer["action"] == "fire" else ()

    def _blow(self, battle: Battle) -> Blow:
        dice = Dice.parse(grids(battle)[self.chance.ship][1].damage)
        chance = self.chance
        return blow(battle, chance.seat, "Point defense", chance.target, dice, by=chance.ship)
