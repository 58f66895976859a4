"""Throwing a load, which may be another unit (§ 3.6.3)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Refusal, Step, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.combat.damage import ArmorRoll
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.grips import GRIP, holders, release
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.flight import (
    arrive,
    beside,
    end_flight,
    has_arrived,
    let_fly,
    missile_of,
)
from wartable.games.brikwars.physics.loads import Load, bearers, let_go, load_of
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.physics.throwing import throw_figures
from wartable.games.brikwars.pieces import Mark, Target, mark_of, unperched
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Mode, Part, Strike, Wound
from wartable.tabletop import bearing

RULE = "brikwars.object.throw-other"
LOAD = Gear("load", "Load", "load", RULE, Row(tl=0, cp=0), 0, 0, 0, 0, 0, "throw")


def throwable(profile: Profile) -> Load | None:
    """Its load, or else a captive that it has by the hand (`brikwars.close.held`)."""
    load = load_of(profile)
    for mark in () if load else profile.marks:
        if mark.trait == GRIP and not mark.amount:
            load = Load(mark.of, mark.turns, profile.muscle)
    return load


class Hurler(Trait):
    name = "hurler"
    rule = RULE
    universal = True

    def modes(self, profile: Profile) -> Iterator[Mode]:
        if (load := throwable(profile)) and load.cost is not None:
            table = profile.rules.object.throw_other
            force = max(1, load.power - profile.muscle + profile.power)
            damage = Part(rating(table.damage) + table.per_blok * load.mass, times=force)
            uses = (LoadInFlight.name, Hurled.name)
            figures = throw_figures(profile, *uses, power=load.power, mass=load.mass)
            ur = table.ur + load.cost
            yield profile.mode(None, LOAD, ur=ur, parts=(damage,), expends=True, **figures)


class LoadInFlight(Trait):
    """It acts on a throw or a drop that lets go of a load. All its bearers spend their attacks."""

    name = "load-in-flight"
    rule = RULE
    rank = 80

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        load = throwable(battle.profile(strike.attacker))
        if load is None or strike.target == load.piece:
            return Refusal(RULE, "A load cannot be thrown at itself.")
        for other in self._helpers(battle, strike):
            if battle.activation(other).attacks or battle.activation(other).busy:
                reason = f"{battle.label(other)} shares the load, and has no attack left."
                return Refusal("brikwars.object.team-up", reason)
        return None

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        load = throwable(battle.profile(strike.attacker))
        assert load
        for other in self._helpers(battle, strike) if strike.occasion == "turn" else ():
            battle.tally(other, attacks=1, busy=True, target=unperched(strike.target))
        let_go(battle, load.piece)
        steps: list[Step] = []
        for holder in holders(battle, load.piece) if load.piece in battle.units else ():
            steps += release(battle, holder, load.piece)
        battle.change(load.piece, z=battle.units[strike.attacker].z)
        battle.reshaped()
        let_fly(battle, strike, load.piece)
        return (*steps, *usual)

    def after_strike(self, battle: Battle, strike: Strike) -> Steps:
        if not (load := missile_of(battle, strike)):
            return ()
        landed = has_arrived(battle, load)
        end_flight(battle, load)
        if landed:
            return ()
        return touch_down(battle, load, strike.target if battle.has(strike.target) else load)

    def _helpers(self, battle: Battle, strike: Strike) -> list[str]:
        load = load_of(battle.profile(strike.attacker))
        crew = bearers(battle, load.piece) if load else []
        return [each for each in crew if each != strike.attacker]


def touch_down(battle: Battle, load: str, target: Target) -> Steps:
    """It lands on a spot or beside a piece, and falls whatever height it was thrown from."""
    body = battle.body(load)
    at = beside(battle, target, body.at, body.radius)
    floor = battle.floor_by(at, target, load)
    at = room_near(battle, load, at, floor, bearing(at, body.at))
    if load in battle.units:
        battle.change(load, posture="prone")
    return (*battle.relocate(load, at, max(body.z, floor)), Settle(load))


class Hurled(Trait):
    name = "hurled"
    rule = RULE
    rank = 85

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        load, target = missile_of(battle, strike), strike.target
        if not load:
            return usual
        arrive(battle, load)
        if target == load:  # A near miss has brought it down where it started.
            return touch_down(battle, load, load)
        if isinstance(target, str) and load in battle.units and battle.profile(target).armor:
            battle.mark(target, Mark(Clobbered.name, load))
        return (*touch_down(battle, load, target), *usual)


class Clobbered(Trait):
    """It has been hit by the unit that its mark names, which takes the same damage."""

    name = "clobbered"
    rule = RULE

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        target, harm = wound.harm.target, wound.harm
        shares = [each for each in zip(harm.parts, wound.faces, strict=True) if not each[0].item]
        mark = mark_of(battle.piece(target), self.name)
        if mark is None or not harm.attack or not shares:
            return ()
        battle.unmark(target, self.name)
        part, faces = shares[0]
        total = part.total(part.rating.total(faces))
        battle.log(RULE, f"{battle.label(mark.of)} takes the same {total} damage.")
        own = Harm(mark.of, (part,), "Being thrown", RULE, harm.seat)
        return (ArmorRoll(replace(wound, harm=own, faces=(faces,), fresh=total), total, 0, ()),)
