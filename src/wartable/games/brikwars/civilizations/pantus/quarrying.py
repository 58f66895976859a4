"""Stones that make more Stones (§ 9.8.1)."""

from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.army.enlisting import next_name
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow import results
from wartable.games.brikwars.kerpow.conditions import repair_number
from wartable.games.brikwars.kerpow.stumps import Sever, fitted, name_of
from wartable.games.brikwars.kerpow.systems import Cope
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.loads import bearers
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege.stock import is_weapon
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import errands, repairs
from wartable.games.brikwars.vehicles.parts import FRAMEWORK
from wartable.tabletop import Point

RULE = "brikwars.civ-pantus.stone-animate"

_LOOSE = ("blok", "rubble")


def sources(battle: Battle) -> list[str]:
    """The pieces that a Stone could be drawn out of."""
    walls = [name for name, it in battle.terrain.items() if "wall" in it.flags and it.armor]
    return walls + [
        name
        for name, thing in battle.things.items()
        if not battle.carrier(name) and not thing.aloft
        if (thing.design and _components(battle, name))
        or (thing.kind in _LOOSE and is_loose(battle, name) and not bearers(battle, name))
    ]


def _components(battle: Battle, machine: str) -> list[Item]:
    """The one that would be missed least comes first."""
    found = [(it, gear_of(battle.rules, it)) for it in fitted(battle.things[machine])]
    found.sort(
        key=lambda each: (
            each[0].held or each[1].group in ("engine", "controls", "brain"),
            each[1].cp,
        )
    )
    return [item for item, gear in found if gear.group not in FRAMEWORK]


class Animate(Order):
    name = "animate"
    label = "Animate a Brik"
    button = "Animate", "a Brik"
    rule = RULE
    takes = "its turn"
    hint = "A loose Blok, rubble, a wall or a vehicle that stands still becomes another Stone."
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        if mark_of(battle.units[unit], Lesser.name):
            return Refusal(RULE, "Only a Stone that was brought to the battle animates others.")
        unfold = partial(self._source, battle)
        return errands.job_at_hand(battle, unit, "brik", RULE, sources(battle), unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        source = answer["brik"]
        text = f"{battle.label(unit)} broods on {battle.label(source)}, and a Brik crawls out!"
        battle.log(RULE, text, battle.roller(unit))
        thing = battle.things.get(source)
        at = battle.place(unit if thing and thing.design else source)
        return (*self._take(battle, source), _Hatch(unit, at))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        source, thing = answer["brik"], battle.things.get(answer["brik"])
        loss = "loses a Blok" if thing else "becomes a gap"
        loss = "loses a component of its owner's choice" if thing and thing.design else loss
        new = Fact("A new Stone", "acts from your next turn, and animates no others", RULE)
        return new, Fact(battle.label(source), loss, RULE)

    def _source(self, battle: Battle, source: str) -> Option | Refusal:
        thing = battle.things.get(source)
        if thing and thing.design and repairs.unsteady(battle, source):
            return Refusal(RULE, f"{thing.name} is not standing still.")
        return Option(source, battle.label(source))

    def _take(self, battle: Battle, source: str) -> Steps:
        thing = battle.things.get(source)
        if thing is None:
            return Destroy(source), _UseUp(source)
        if thing.design is None:
            return (_UseUp(source),)
        repairs.hold_still(battle, source)
        options = []
        for item in _components(battle, source):
            gear = gear_of(battle.rules, item)
            number = 0 if is_weapon(gear) else repair_number(battle.rules, gear)
            steps = Sever(source, item.id, "destroyed-component", number), Cope(source)
            options.append((Option(item.id, name_of(battle, item)), steps))
        prompt = f"Part of {thing.name} crawls away. Which?"
        return results.pick(battle.roller(source), prompt, RULE, options)


class _UseUp(Effect[Battle], frozen=True):
    """One Blok of a heap."""

    heap: str

    def apply(self, battle: Battle) -> Steps:
        if self.heap not in battle.things:
            return ()
        if (mass := battle.profile(self.heap).mass) > 1:
            battle.change(self.heap, mass=mass - 1)
            return ()
        return battle.remove(self.heap)


class _Hatch(Effect[Battle], frozen=True):
    """Nobody paid for the new one, so it is worth no points."""

    parent: str
    at: Point

    def apply(self, battle: Battle) -> Steps:
        if (parent := battle.units.get(self.parent)) is None:
            return ()
        name = next_name(battle, parent.army)
        heritage = battle.heritages.get(parent.army)
        marks = (*(heritage.marks if heritage else ()), Mark(Lesser.name))
        battle.units[name] = replace(
            parent, name=f"{name} Lesser Stone", cp=0, marks=marks, stun=0, posture="standing"
        )
        battle.tally(name, halted=True, busy=True, attacks=1)
        at = room_near(battle, name, battle.table.clamp(self.at), parent.z, parent.facing)
        steps = battle.relocate(name, at, parent.z)
        cue = Cue("pulse", name, style="stun", text="Grrk!")
        battle.log(RULE, f"{battle.label(name)} awakes.", parent.seat, cue=cue)
        return (*steps, Settle(name))


class Lesser(Trait):
    name = "lesser-stone"
    rule = RULE
