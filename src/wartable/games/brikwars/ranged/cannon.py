"""The Cannon: an object on wheels, which any minifig beside it may load and fire (§ 2.2.3)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Option, Refusal, Steps
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.field.layout import object_kinds
from wartable.games.brikwars.field.start import thing_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import RADIUS, Mark, Thing, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.ranged.bazooka import LAUNCHED
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, overlap, within

RULE = "brikwars.weapon.cannon"
KIND = "cannon"
"""Of the Thing, and of the gear that it is bought as."""
_BALL = "cannonball"


def _within_reach(battle: Battle, unit: str, cannon: str) -> bool:
    return within(battle.gap(unit, cannon), battle.rules.weapon.cannon.crew_reach)


def _cannon_of(battle: Battle, unit: str) -> str:
    """The one that it mans, or the empty text."""
    mark = mark_of(battle.units[unit], Gunner.name)
    return mark.of if mark else ""


def _out_of_reach(battle: Battle, unit: str) -> Refusal | None:
    if _within_reach(battle, unit, _cannon_of(battle, unit)):
        return None
    reach = inches(battle.rules.weapon.cannon.crew_reach)
    return Refusal(RULE, f"It must be within {reach} of the Cannon.")


def _fires(mode: Mode) -> bool:
    return mode.gear.key == _BALL and mode.style == LAUNCHED


class Shotted(Trait):
    name = "shotted"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Ball loaded"


class Primed(Trait):
    name = "primed"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Powder loaded"


class Man(Order):
    name = "man"
    label = "Man the Cannon"
    rule = RULE
    takes = "nothing"
    hint = "It is free, and lets it load and fire the Cannon."
    rank = 23

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(name, thing.name)
            for name, thing in battle.things.items()
            if thing.kind == KIND
            if name != _cannon_of(battle, unit) and _within_reach(battle, unit, name)
        ]
        return pick("cannon", "Cannon", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.unmark(unit, Gunner.name)
        battle.mark(unit, Mark(Gunner.name, answer["cannon"]))
        battle.log(RULE, f"{battle.label(unit)} mans the Cannon.", battle.units[unit].seat)
        return ()


class LoadCannon(Order):
    name = "load-cannon"
    label = "Load the Cannon"
    rule = RULE
    takes = "its turn"
    hint = "The ball takes one minifig a turn, and so does the powder."
    rank = 22

    def offer(self, battle: Battle, unit: str) -> Offer:
        cannon, options = battle.things[_cannon_of(battle, unit)], []
        shotted = mark_of(cannon, Shotted.name)
        if not shotted and battle.profile(unit).having(_BALL):
            options.append(Option("ball", "A Cannonball"))
        if not mark_of(cannon, Primed.name):
            options.append(Option("powder", "Gunpowder"))
        if not options:
            return None if shotted else Refusal(RULE, "It carries no Cannonball.")
        return _out_of_reach(battle, unit) or pick("with", "With", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        cannon, deed = _cannon_of(battle, unit), "pours powder into"
        if answer["with"] == "ball":
            _ram_home(battle, unit, cannon)
            deed = "rams a ball down"
        else:
            battle.mark(cannon, Mark(Primed.name))
        battle.log(RULE, f"{battle.label(unit)} {deed} the Cannon.", battle.units[unit].seat)
        return ()


def _ram_home(battle: Battle, unit: str, cannon: str) -> None:
    for ball, _ in battle.profile(unit).having(_BALL)[:1]:
        take(battle, unit, ball.id)
        battle.mark(cannon, Mark(Shotted.name))


class Crew(Trait):
    name = "cannon-crew"
    rule = RULE
    universal = True
    orders = (Man(),)


class Gunner(Trait):
    """The mark is `of` the Cannon. Range and sight are taken from the gunner."""

    name = "gunner"
    rule = RULE
    orders = (LoadCannon(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Manning a Cannon"

    def modes(self, profile: Profile) -> Iterator[Mode]:
        cannon, ball = (armory(profile.rules)[key] for key in (KIND, _BALL))
        shot = replace(ball, name=f"{cannon.name}'s ball", tl=max(cannon.tl, ball.tl))
        yield profile.mode(
            None, shot, style=LAUNCHED, delivery="shot", rule=RULE, hands=cannon.hands
        )

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if not _fires(strike.mode):
            return None
        cannon = battle.things[_cannon_of(battle, strike.attacker)]
        if not mark_of(cannon, Shotted.name) or not mark_of(cannon, Primed.name):
            return Refusal(RULE, "The Cannon needs both a ball and powder.")
        return _out_of_reach(battle, strike.attacker)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if _fires(strike.mode):
            cannon = _cannon_of(battle, strike.attacker)
            battle.unmark(cannon, Shotted.name)
            battle.unmark(cannon, Primed.name)
        return ()

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        if _out_of_reach(battle, piece):
            battle.unmark(piece, self.name)
        return ()


class Cannon(Trait):
    """It is gear only in an army's list, and stands beside its buyer when the battle starts."""

    name = "cannon"
    rule = RULE
    gear = (KIND,)

    def deployed(self, battle: Battle, unit: str) -> None:
        for item, _ in battle.profile(unit).having(KIND):
            take(battle, unit, item.id)
            loose = object_kinds()[KIND]
            at = _room_beside(battle, unit, loose.radius)
            thing = thing_of(battle, replace(loose, at=at), battle.floor_by(at, unit))
            cannon = battle.add(replace(thing, seat=battle.units[unit].seat))
            battle.mark(cannon, Mark(Primed.name))
            _ram_home(battle, unit, cannon)
            battle.unmark(unit, Gunner.name)
            battle.mark(unit, Mark(Gunner.name, cannon))


def _room_beside(battle: Battle, unit: str, radius: float) -> Point:
    """In a crowd it stands where its gunner does."""
    gunner = battle.units[unit]
    taken = [(each.at, RADIUS) for each in battle.units.values()]
    taken += [(each.at, each.radius) for each in battle.things.values() if _is_bulky(each)]
    for turn in (0, 45, -45, 90, -90, 135, -135, 180):
        at = ahead(gunner.at, gunner.facing + turn, RADIUS + radius + 0.1)
        level = within(abs(battle.land.surface(at, under=gunner.z) - gunner.z), RADIUS)
        clear = not any(overlap(at, radius, *other) for other in taken)
        if level and clear and battle.table.holds(at, radius):
            return at
    return gunner.at


def _is_bulky(thing: Thing) -> bool:
    return thing.tangible and thing.item is None
