"""What becomes of the thing that is thrown, from the hand to the ground (§ 3.6.3).

An item in flight is an intangible Thing. A Note on its thrower names it, by the id of the item or
by 0 for a load, until the strike is over.
"""

from msgspec.structs import replace

from wartable.engine import Effect, Steps
from wartable.games.brikwars.belongings import lay, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.items import receive
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import DOT, Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import Point, ahead, along, bearing

_FLYING, _ARRIVED = "flying", "arrived"


def missile_of(battle: Battle, strike: Strike) -> str:
    """The piece that is in the air, if there still is one."""
    for note in battle.noted(_FLYING, strike.attacker):
        if note.amount == strike.mode.item and battle.has(note.other):
            return note.other
    return ""


def let_fly(battle: Battle, strike: Strike, missile: str) -> None:
    battle.note(_FLYING, strike.attacker, missile, strike.mode.item)


def end_flight(battle: Battle, missile: str) -> None:
    kinds = (_FLYING, _ARRIVED)
    battle.notes = tuple([n for n in battle.notes if n.kind not in kinds or n.other != missile])


def arrive(battle: Battle, missile: str) -> None:
    battle.note(_ARRIVED, missile, missile)


def has_arrived(battle: Battle, missile: str) -> bool:
    return bool(battle.noted(_ARRIVED, missile))


def beside(battle: Battle, target: Target, source: Point, radius: float) -> Point:
    """Where something that comes from `source` drops: on a spot, or just short of a piece."""
    if not isinstance(target, str):
        return battle.place(target)
    body = battle.body(target)
    if body.solid:
        contact = body.solid.outline.first_contact(source, body.at, radius + SLACK)
        return along(source, body.at, 1 if contact is None else contact)
    at = ahead(body.at, bearing(body.at, source), body.radius + radius + SLACK)
    return battle.table.clamp(at)


def carry_to(battle: Battle, missile: str, target: Target) -> None:
    """An item in flight gets as far as a target."""
    at = beside(battle, target, battle.place(missile), DOT)
    battle.change(missile, at=at, z=battle.floor_by(at, target))
    arrive(battle, missile)


def come_to_hand(battle: Battle, missile: str, unit: str) -> Steps:
    item = battle.things[missile].item
    assert item
    receive(battle, unit, item)
    end_flight(battle, missile)
    return battle.remove(missile)


class ItemInFlight(Trait):
    """It acts on a throw that lets go of an item."""

    name = "item-in-flight"
    rule = "brikwars.object.throw-weapon"
    rank = 80

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        item = take(battle, strike.attacker, strike.mode.item)
        assert item
        missile = lay(battle, item, battle.place(strike.attacker), strike.attacker)
        battle.change(missile, tangible=False)
        let_fly(battle, strike, missile)
        return usual

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if not (missile := missile_of(battle, strike)):
            return usual
        if strike.mode.consumed:
            end_flight(battle, missile)
            return (*battle.remove(missile), *usual)
        carry_to(battle, missile, strike.target)
        return usual

    def after_strike(self, battle: Battle, strike: Strike) -> Steps:
        if missile := missile_of(battle, strike):
            if not has_arrived(battle, missile) and battle.has(strike.target):
                carry_to(battle, missile, strike.target)
                text = f"The {battle.label(missile)} drops harmlessly."
                battle.log("brikwars.ranged.near-miss", text)
            end_flight(battle, missile)
            battle.change(missile, tangible=True, z=battle.floor_by(battle.place(missile), missile))
        return ()


class FlyHome(Effect[Battle], frozen=True):
    """The item comes back to its thrower, who catches it without a roll."""

    strike: Strike
    rule: str

    def apply(self, battle: Battle) -> Steps:
        thrower, missile = self.strike.attacker, missile_of(battle, self.strike)
        if not missile or not battle.conscious(thrower):
            return ()
        text = f"The {battle.label(missile)} whirls back into {battle.label(thrower)}'s hand."
        battle.log(self.rule, text, self.strike.seat)
        return come_to_hand(battle, missile, thrower)


def astray(battle: Battle, strike: Strike, target: Target) -> Strike:
    """The same throw, reaching something that it was not aimed at."""
    target = battle.beside_target(target, strike.target)
    return replace(strike, target=target, at_unit=False, pooled=False, layers=())
