"""The fallen: how long they can wait, and how they come back (§ 7.2.7)."""

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Refusal, Step, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.crew.aboard import CARGO, disembark, embark
from wartable.games.brikwars.hooks import Trait, trait_named, traits_named
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import NOBODY, UNCONSCIOUS, Mark, Unit, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.troop_types import line_of

RULE = "brikwars.specialty.medikal"
PATIENTS = "brikwars.specialty.medikal-patients"

THEME = "casualties"
"""Whoever can treat the fallen brings it in when deployed, and from then on deaths are timed."""
FALLEN, SAVED, STABLE, LOST = "fallen", "saved", "stable-patient", "lost-for-good"
"""A corpse bears one of these marks."""
ABED = "abed"


def corpses(battle: Battle) -> list[str]:
    return [name for name, thing in battle.things.items() if thing.was]


def turns_left(battle: Battle, mark: Mark, seat: int) -> int:
    """How many of a seat's turns, from this round's on, are still in time for a fallen unit."""
    missed = battle.order.index(seat) <= mark.amount if seat in battle.order else True
    return mark.turns + missed + battle.rules.specialty.medikal.turns - battle.round


def untreatable(battle: Battle, unit: str, corpse: str, *, abed: bool = False) -> Refusal | None:
    """Why a unit may not make the one roll for a corpse, whatever its kit and wherever it is."""
    body, seat = battle.things[corpse], battle.units[unit].seat
    assert body.was
    line, name, army = line_of(battle.rules, body.was), body.was.name, body.was.army
    if army == NOBODY or army in battle.conceded or battle.team(army) != battle.team(seat):
        return Refusal(PATIENTS, f"{name} was not one of ours, and the Hypocritic Oath is clear.")
    if not line.human:
        return Refusal(PATIENTS, f"{name} was not human.")
    if not (mark := mark_of(body, FALLEN)):
        return Refusal(RULE, f"Nothing more can be done for {name}.")
    for traits in (battle.profile(unit).traits, traits_named(frozenset(line.innate))):
        for trait in traits[Trait.bars_patient]:
            if refusal := trait.bars_patient(battle, unit, corpse):
                return refusal
    if not abed and turns_left(battle, mark, seat) < 1:
        return Refusal(RULE, f"{name} has been dead too long for anything but a SickBay.")
    return None


def pronounce(battle: Battle, corpse: str, state: str) -> None:
    """A saved corpse has its upkeep in its own army's turn."""
    body = battle.things[corpse]
    assert body.was
    marks = [each for each in body.marks if each.trait not in (FALLEN, SAVED, STABLE, LOST)]
    marks = [each for each in marks if state != LOST or each.trait != ABED]
    seat = body.was.army if state == SAVED else NOBODY
    battle.change(corpse, marks=(*marks, Mark(state)), seat=seat)


class Treated(Effect[Battle], frozen=True):
    """The one roll for a corpse has been made, by anyone, and has `saved` it or lost it."""

    corpse: str
    saved: bool

    def apply(self, battle: Battle) -> Steps:
        body = battle.things.get(self.corpse)
        if body and body.was:
            pronounce(battle, self.corpse, SAVED if self.saved else LOST)
            fate = (
                "has a pulse, and will be merely Unconscious" if self.saved else "is lost for good"
            )
            cue = Cue("pulse", self.corpse, text="Ba-dum!" if self.saved else "Beeeep")
            battle.log(RULE, f"{body.was.name} {fate}.", cue=cue)
        return ()


class _Fall(Effect[Battle], frozen=True):
    corpse: str
    was: Unit

    def apply(self, battle: Battle) -> Steps:
        body, acting = battle.things.get(self.corpse), battle.suspended or battle.acting
        if body and body.was and not mark_of(body, LOST):
            turn = battle.order.index(acting[-1]) if acting else -1
            turn = len(battle.names) if len(acting) > 1 else turn
            battle.change(self.corpse, was=self.was)
            battle.mark(self.corpse, Mark(FALLEN, amount=turn, turns=battle.round))
        return ()


class Casualties(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        unit, profile = battle.units.get(piece), battle.profile(piece)
        if unit is None or not profile.human:
            return ()
        gear = tuple([item for item, its in profile.items if its.personal])
        marks = tuple([mark for mark in unit.marks if trait_named(mark.trait).outlasts_death])
        return (_Fall(piece, replace(unit, gear=gear, marks=marks, posts=())),)


class Fallen(Trait):
    """`turns` is the round of its death, and `amount` the last place in the order to have begun."""

    name = FALLEN
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        window = counted(battle.rules.specialty.medikal.turns, "turn")
        return f"Fell in round {mark.turns}, and a Medik has {window} from then"


class Saved(Trait):
    name = SAVED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Saved: Unconscious from its next turn"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        was = battle.things[piece].was
        assert was
        if was.army in battle.conceded:
            pronounce(battle, piece, LOST)
            return ()
        abed = mark_of(battle.things[piece], ABED)
        return (*(() if abed else disembark(battle, piece)), _Revive(piece))


class _Revive(Effect[Battle], frozen=True):
    corpse: str

    def apply(self, battle: Battle) -> Steps:
        name, body = self.corpse, battle.things.get(self.corpse)
        if body is None or body.was is None or not mark_of(body, SAVED):
            return ()
        bed = [mark for mark in body.marks if mark.trait == ABED]
        at = body.at if bed else room_near(battle, name, body.at, body.z)
        ward = battle.carrier(name)
        steps: list[Step] = [*battle.remove(name)]
        unit = replace(body.was, at=at, z=body.z, stun=UNCONSCIOUS, posture="prone")
        battle.units[name] = replace(unit, seat=unit.army, marks=(*unit.marks, *bed))
        cue = Cue("pulse", name, style="stun", text="Zzz")
        battle.log(RULE, f"{unit.name} is upgraded from Dead to Unconscious.", unit.army, cue=cue)
        steps += embark(battle, name, ward, CARGO) if ward else ()
        return steps if bed else (*steps, Settle(name))


class LostForGood(Trait):
    name = LOST
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Lost for good"
