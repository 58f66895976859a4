"""In the saddle (§ 8.1.4). A rider is aboard a horse as a passenger is aboard a vehicle."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.forces import Problem
from wartable.games.brikwars.crew.aboard import SADDLE, aboard, disembark, embark
from wartable.games.brikwars.crew.boarding import held_in_place, one_of
from wartable.games.brikwars.crew.load import OVERLOAD
from wartable.games.brikwars.crew.sides import beside
from wartable.games.brikwars.folk.animals import STEED
from wartable.games.brikwars.folk.control import ANIMAL, RIDER, THEME, Claim, settle
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.spears import Runner
from wartable.games.brikwars.movement.moving import Move, move_fact, risks
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order, hindrance
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.loads import load_of
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

if TYPE_CHECKING:
    from wartable.games.brikwars.army.roster import Roster

RULE = "brikwars.animal.mount"
_MOVE = Move()


def rider_of(battle: Battle, horse: str) -> str:
    return "".join(aboard(battle, horse)) if horse in battle.units else ""


def mount_of(battle: Battle, unit: str) -> str:
    horse = battle.carrier(unit)
    return horse if horse in battle.units else ""


def _way_to(battle: Battle, unit: str, horse: str) -> Route | Refusal | None:
    """None if it is there already."""
    if battle.touching(unit, horse):
        return None
    body = battle.body(horse)
    level = body.z if battle.land.storied else None
    route = toward(battle, unit, body.at, 2 * RADIUS + TOUCH / 2, level)
    if route:
        trial = battle.copy()
        trial.change(unit, at=route.end.at, z=route.end.z)
        if trial.touching(unit, horse):
            return route
    return Refusal(RULE, f"It cannot get to {battle.label(horse)} on the Move that it has left.")


class Mount(Order):
    name = "mount"
    label = "Mount"
    rule = RULE
    takes = "inches"
    hint = "It walks to the horse, which is then its player's."
    rank = 30
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        profile = battle.profile(unit)
        if not profile.line or not profile.line.hands or ANIMAL in profile.traits.names:
            return None
        near = [
            it for it in battle.near(unit, battle.move_left(unit) + TOUCH) if it in battle.units
        ]
        horses = [it for it in near if STEED in battle.profile(it).traits.names]
        if horses and load_of(profile):
            return Refusal(RULE, "It must set its load down first.")
        horses.sort(key=lambda it: battle.gap(unit, it))
        return one_of("horse", "Horse", RULE, horses, partial(self._horse, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        route = _way_to(battle, unit, answer["horse"])
        walk = set_off(battle, unit, route) if isinstance(route, Route) else ()
        return (*walk, _SwingUp(unit, answer["horse"]))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route = _way_to(battle, unit, answer["horse"])
        cost = route.end.cost if isinstance(route, Route) else 0
        return (
            move_fact(battle, unit, cost),
            Fact("The horse has", f"{inches(battle.move_left(answer['horse']))} of Move", RULE),
            *(risks(battle, unit, route) if isinstance(route, Route) else ()),
        )

    def _horse(self, battle: Battle, unit: str, horse: str) -> Option | Refusal:
        way = _unfit(battle, unit, horse) or _way_to(battle, unit, horse)
        return way if isinstance(way, Refusal) else Option(horse, battle.label(horse))


def _unfit(battle: Battle, unit: str, horse: str) -> Refusal | None:
    label, beast = battle.label(horse), battle.units[horse]
    if rider_of(battle, horse):
        return Refusal(RULE, f"{label} carries only one rider.")
    if beast.stun or battle.units[unit].stun:
        return Refusal(RULE, "Neither horse nor rider may be Stunned.")
    if battle.carrier(horse) or beast.posture != "standing":
        return Refusal(RULE, f"{label} is not standing on the ground.")
    return None


class _SwingUp(Effect[Battle], frozen=True):
    unit: str
    horse: str

    def apply(self, battle: Battle) -> Steps:
        unit, horse = self.unit, self.horse
        if unit not in battle.units or horse not in battle.units or _unfit(battle, unit, horse):
            return ()
        if not battle.touching(unit, horse) or held_in_place(battle, unit):
            return ()
        stolen = battle.hostile(unit, horse)
        text = f"{battle.label(unit)} swings up onto {battle.label(horse)}."
        battle.log(RULE, text + " Horse thief!" * stolen, battle.roller(unit))
        battle.tally(horse, shared=battle.activation(horse).distance)
        return (*embark(battle, unit, horse, SADDLE), *settle(battle, horse))


class Ride(Order):
    name = "ride"
    label = "Ride"
    rule = RULE
    takes = "nothing"
    hint = "The horse spends its own Move, before or after its rider attacks."
    rank = 9

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not (horse := mount_of(battle, unit)):
            return None
        held = held_in_place(battle, unit)
        return held or hindrance(battle, horse, _MOVE) or _MOVE.offer(battle, horse)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _MOVE.carry_out(battle, mount_of(battle, unit), answer)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _MOVE.preview(battle, mount_of(battle, unit), answer)


class Dismount(Order):
    name = "dismount"
    label = "Dismount"
    rule = RULE
    takes = "inches"
    hint = "It is free, and leaves the rider beside the horse."
    rank = 31

    def offer(self, battle: Battle, unit: str) -> Offer:
        return (held_in_place(battle, unit) or ()) if mount_of(battle, unit) else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        text = f"{battle.label(unit)} gets down from {battle.label(mount_of(battle, unit))}."
        battle.log(RULE, text, battle.roller(unit))
        return disembark(battle, unit)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Move left", inches(battle.move_left(unit)), ALLOWANCE),)


class Unhorse(Effect[Battle], frozen=True):
    """The horse may be a corpse by now."""

    unit: str
    horse: str
    rule: str = RULE

    def apply(self, battle: Battle) -> Steps:
        unit, horse = self.unit, self.horse
        if unit not in battle.units or not battle.has(horse):
            return ()
        cue = Cue("pulse", unit, style="fall", text="Whoa!")
        battle.log(self.rule, f"{battle.label(unit)} is pitched out of the saddle.", cue=cue)
        battle.change(unit, posture="prone")
        if battle.carrier(unit) == horse:
            return disembark(battle, unit)
        at, z = beside(battle, unit, horse), battle.body(horse).z
        return (*battle.relocate(unit, at, z), Settle(unit))


class Steed(Runner):
    name = STEED
    rule = RULE

    def takes_aboard(self, battle: Battle, unit: str, rider: str) -> None:
        embark(battle, rider, unit, SADDLE)

    def claims(self, battle: Battle, unit: str) -> Iterator[Claim]:
        if rider := rider_of(battle, unit):
            yield Claim(RIDER, rider, RULE)

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Unhorse(rider, unit),) if (rider := rider_of(battle, unit)) else ()

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        return self.worsened(battle, piece)


class Horsemanship(Trait):
    name = "horsemanship"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Mount(), Ride(), Dismount())

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Unhorse(unit, horse),) if (horse := mount_of(battle, unit)) else ()

    def between_actions(self, battle: Battle) -> Steps:
        """A horse that is down or overloaded throws its rider (`brikwars.vehicle.overload`)."""
        steps = []
        for unit in battle.units:
            if horse := mount_of(battle, unit):
                profile = battle.profile(horse)
                load = sum([gear.mp for _, gear in profile.items])
                if load and not within(battle.rules.vehicle.minimum_speed, profile.move - load):
                    steps.append(Unhorse(unit, horse, OVERLOAD))
                elif battle.units[horse].posture == "prone":
                    steps.append(Unhorse(unit, horse))
        return steps

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        for each in roster.members():
            line = each.entry.line
            if each.carrier and each.carrier.line and line and not line.hands:
                advice = "has no hands for the reins: list it apart"
                yield Problem(RULE, f"{each.entry.title} {advice}.", each.place)
