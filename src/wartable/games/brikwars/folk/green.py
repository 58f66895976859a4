"""Awful Green Things from Outer Space, and the bodies that they borrow (§ 8.4.1)."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Cue,
    Die,
    Effect,
    Fact,
    Option,
    Preview,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.games.brikwars.belongings import lay_beside
from wartable.games.brikwars.combat.chances import Hit, Outcome, contest, roll_totals
from wartable.games.brikwars.combat.damage import result_of
from wartable.games.brikwars.combat.restraints import restraint, set_upon
from wartable.games.brikwars.folk.control import NEUTRAL, master_of
from wartable.games.brikwars.folk.people import FERAL, HANDLESS, TIMID
from wartable.games.brikwars.folk.tempers import LEFT, SCARY
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, hindrance, pick
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import SLACK, room_near
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.profiles import unit_profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row
from wartable.games.brikwars.wording import percent
from wartable.tabletop import ahead

GREEN_THING, HOST = "green-thing", "green-host"
TAKEOVER = "brikwars.irregular.green-takeover"
CONSUME = "brikwars.irregular.green-consume"
SPLIT = "brikwars.irregular.green-split"

_SPLITTING_DIE = 20
_LONGEST_NAME = 80


def victims(battle: Battle, unit: str) -> list[str]:
    """The humans that it is touching and may attack, enemies first."""
    near = [name for name in battle.near(unit, TOUCH) if name in battle.units]
    humans = [name for name in near if battle.profile(name).human and battle.in_sight(unit, name)]
    humans = [name for name in humans if not restraint(battle, unit, name)]
    return sorted(humans, key=lambda name: not battle.hostile(unit, name))


class TakeOver(Order):
    name = "take-over"
    label = "Take over a body"
    rule = TAKEOVER
    takes = "its attack"
    rank = 19

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(name, battle.label(name)) for name in victims(battle, unit)]
        return pick("victim", "Victim", TAKEOVER, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        give_up_attack(battle, unit)
        set_upon(battle, unit, answer["victim"])
        return (_Engulf(unit, answer["victim"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        needed = battle.rules.irregular.green_takeover
        chance = percent(min(1, max(0, 7 - needed) / 6))
        return (Fact("Takes over", f"{chance}: {needed} or more on 1d6", TAKEOVER),)


class _Engulf(Roll[Battle], frozen=True):
    unit: str
    victim: str

    def throw(self, battle: Battle) -> Throw | None:
        there = battle.conscious(self.unit) and self.victim in battle.units
        return Throw(battle.roller(self.unit), "the takeover", TAKEOVER, (6,)) if there else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, victim, needed = self.unit, self.victim, battle.rules.irregular.green_takeover
        taken = faces[0] >= needed
        text = (
            f"{battle.label(unit)} oozes over {battle.label(victim)}: 1d6 rolled {faces[0]}, "
            f"needing {needed}: {'there is nobody home any more!' if taken else 'it slides off.'}"
        )
        cue = Cue("pulse", victim, style="stun", text="Glorp!" if taken else "Eww!")
        dice = (Die(6, faces[0], "hit" if taken else "miss"),)
        battle.log(TAKEOVER, text, battle.roller(unit), dice=dice, cue=cue)
        return _move_in(battle, unit, victim) if taken else ()


def _move_in(battle: Battle, unit: str, victim: str) -> Steps:
    """`brikwars.irregular.green-host`. It leaves no corpse, so there is nothing to revive."""
    body, carried = battle.units[victim], battle.carrier(victim) or battle.carrier(unit)
    battle.change(victim, gear=tuple([it for it in body.gear if "helmet" in it.kind]))
    own, steps = battle.profile(victim), list[Step]()
    assert own.line
    bare = replace(body, gear=battle.units[victim].gear, marks=(), stun=0)
    naked = unit_profile(battle.rules, bare.type, bare.tl, bare.gear, (), 0, training=bare.training)
    training = replace(
        own.line.training,
        armor=naked.armor or own.line.armor,
        power=naked.power,
        skill=rating(battle.rules.irregular.green_thing.skill),
        feats=0,
        traits=(HOST, FERAL),
    )
    for trait in own.traits[Trait.destroyed]:
        steps += trait.destroyed(battle, victim, None)
    steps = [*battle.remove(victim), *steps]
    gear = tuple([it for it in body.gear if "helmet" not in it.kind])
    name = f"{battle.label(unit)} in {body.name}"[:_LONGEST_NAME]
    battle.change(unit, name=name, type=HOST, training=training, gear=gear, tl=body.tl)
    return steps if carried else (*battle.relocate(unit, body.at, body.z), *steps, Settle(unit))


class Consume(Order):
    name = "consume"
    label = "Consume the host"
    rule = CONSUME
    takes = "nothing"
    rank = 45

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        for item, gear in battle.profile(unit).items:
            if not gear.personal:
                lay_beside(battle, item, unit)
        battle.log(CONSUME, f"{battle.label(unit)} has lunch.", battle.roller(unit))
        name = battle.label(unit).partition(" in ")[0]
        battle.change(unit, name=name, type=GREEN_THING, training=None, gear=())
        return (_Bud(unit, CONSUME),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact("Leaves", "two Green Things, and the host's gear on the ground", CONSUME),)


class _Bud(Effect[Battle], frozen=True):
    """Nobody paid for the new one, so it is worth no points."""

    unit: str
    rule: str

    def apply(self, battle: Battle) -> Steps:
        if (parent := battle.units.get(self.unit)) is None:
            return ()
        stem = self.unit.partition("g")[0]
        name = next(it for n in count(battle.next_number()) if not battle.has(it := f"{stem}g{n}"))
        marks = tuple([mark for mark in parent.marks if mark.trait == NEUTRAL])
        seat = parent.army if marks else parent.seat
        twin = replace(parent, name=f"{name} Green Thing", seat=seat, cp=0, marks=marks, posts=())
        battle.units[name] = replace(twin, gear=(), stun=0, posture="standing")
        near = ahead(parent.at, parent.facing + 90, 2 * RADIUS + SLACK)
        at = battle.table.clamp(room_near(battle, name, near, parent.z), RADIUS)
        battle.change(name, at=at)
        battle.tally(name, halted=True, busy=True, attacks=1)
        cue = Cue("pulse", name, style="stun", text="Blorp!")
        battle.log(self.rule, f"{parent.name} splits in two!", battle.roller(name), cue=cue)
        return (Settle(name),)


def _splits(battle: Battle, wound: Wound) -> bool:
    armor = battle.profile(wound.harm.target).armor
    faces = zip(armor.dice if armor else (), wound.armor_faces, strict=False)
    return (_SPLITTING_DIE, _SPLITTING_DIE) in faces


class GreenThing(Trait):
    name = GREEN_THING
    rule = "brikwars.irregular.green-thing"
    rank = 80
    orders = (TakeOver(),)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        row = rules.irregular.green_thing
        yield from_row(
            GREEN_THING,
            "Green Thing",
            self.rule,
            row,
            group="Other People",
            blurb="Awful, from outer space, and after your body",
            aliases=("awful green thing", "awful green thing from outer space"),
            traits=(GREEN_THING, "green-body", SCARY, HANDLESS, FERAL),
            nature="alien",
            hands=0,
        )
        rule = "brikwars.irregular.green-host"
        yield from_row(HOST, "Host", rule, row, traits=(HOST, FERAL), nature="alien")

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        return () if _splits(battle, wound) else usual

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        return (_Bud(wound.harm.target, SPLIT),) if _splits(battle, wound) else ()

    def outcome(self, battle: Battle, harm: Harm, hits: tuple[Hit, ...], usual: Outcome) -> Outcome:
        """Less what would have got through its best roll."""
        between, armor = contest(battle, harm, hits), battle.profile(harm.target).armor
        if not armor or armor.dice != (_SPLITTING_DIE,):
            return usual
        for chance, rolls in roll_totals(between):
            if rolls[3] == armor.best + between[-1]:
                result = result_of(*rolls)
                usual = usual.plus(
                    Outcome(result == "destroyed", result == "stunned").scaled(-chance)
                )
        return usual

    def left_undone(self, battle: Battle, unit: str) -> Steps:
        wild = battle.noted(LEFT, unit) and not master_of(battle, unit)
        return (_Pounce(unit),) if wild else ()


class _Pounce(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        unit, order = self.unit, GreenThing.orders[0]
        if not battle.conscious(unit) or hindrance(battle, unit, order):
            return ()
        prey = victims(battle, unit)
        return order.carry_out(battle, unit, {"victim": prey[0]}) if prey else ()


class Host(Trait):
    name = HOST
    rule = "brikwars.irregular.green-host"
    orders = (Consume(),)


class Scary(Trait):
    name = SCARY
    rule = "brikwars.irregular.green-scary"


class Timid(Compulsion):
    name = TIMID
    rule = Scary.rule
    rank = 30

    def grips(self, battle: Battle, unit: str) -> bool:
        return bool(_horrors(battle, unit))

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        if not (horrors := _horrors(battle, unit) or _horrors(battle, unit, seen=False)):
            return None
        reason = f"It must attack {battle.label(horrors[0])} or run from it."
        return Urge(self.rule, reason, tuple(horrors), goal=horrors[0], away=True, obsessed=True)


def _horrors(battle: Battle, unit: str, *, seen: bool = True) -> list[str]:
    """The nearest first."""
    found = [name for name, other in battle.units.items() if other.type == GREEN_THING]
    found = [name for name in found if not seen or battle.in_sight(unit, name)]
    return sorted(found, key=lambda name: battle.gap(unit, name))
