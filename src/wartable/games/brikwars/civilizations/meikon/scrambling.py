"""The door scrambler (§ 9.3.2)."""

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
    Steps,
    Throw,
)
from wartable.games.brikwars.bases.decks import GATE
from wartable.games.brikwars.buildings.doors import door_fault, doors_at, is_open, set_door
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.meikon.teamwork import comrades, d6_chance, set_to_work
from wartable.games.brikwars.missions.alarms import set_off
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.crews import crew_in
from wartable.games.brikwars.pieces import NOBODY, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import percent

RULE = "brikwars.civ-meikon.scrambler"
_ALARM = 1


def is_locked(battle: Battle, unit: str, door: str) -> bool:
    """Against this unit, by something that a scrambler can undo."""
    shut = not is_open(battle, door) and not mark_of(battle.terrain[door], GATE)
    return shut and door_fault(battle, unit, door) is not None


def _needs(battle: Battle, crew: tuple[str, ...]) -> int:
    """On the die itself."""
    return max(_ALARM + 1, battle.rules.civ_meikon.scrambler - len(crew) + 1)


class Scramble(Order):
    name = "scramble"
    label = "Scramble a door"
    button = "Scramble", "the door"
    rule = RULE
    takes = "its turn"
    hint = "Each other Commando at the door adds 1. A natural 1 sets off the alarm."
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        doors = [door for door in doors_at(battle, unit) if is_locked(battle, unit, door)]
        return pick("door", "Door", RULE, [self._door(battle, unit, door) for door in doors])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (_Scrambling(set_to_work(battle, unit, self, answer), answer["door"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        needs = _needs(battle, crew_in(unit, answer))
        opens, alarm = d6_chance(needs), _ALARM / 6
        return (
            Fact("Opens", f"{percent(opens)}: {needs} or more on 1d6", RULE, opens),
            Fact("Alarm", percent(alarm), RULE, alarm, warning=True),
        )

    def _door(self, battle: Battle, unit: str, door: str) -> Option:
        helpers = comrades(battle, unit, self, lambda each: door in doors_at(battle, each))
        return Option(door, battle.label(door), helpers)


class _Scrambling(Roll[Battle], frozen=True):
    crew: tuple[str, ...]
    door: str

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.crew[0]), "door scrambler", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, face, needs = self.crew[0], faces[0], _needs(battle, self.crew)
        text = f"{battle.label(unit)} scrambles {battle.label(self.door)}"
        text += f": 1d6 rolled {face}, needing {needs}."
        dice = (Die(6, face, "hit" if face >= needs else "miss"),)
        battle.log(RULE, text, battle.roller(unit), dice=dice)
        if face == _ALARM:
            base = building_of(battle, self.door)
            set_off(battle, battle.things[base].seat if base else NOBODY, unit, RULE)
        return (_Open(self.door),) if face >= needs else ()


class _Open(Effect[Battle], frozen=True):
    """A step of its own, since anyone may see a door open."""

    door: str

    def apply(self, battle: Battle) -> Steps:
        set_door(battle, self.door, opened=True)
        cue = Cue("pulse", self.door, style="door", text="Click!")
        battle.log(RULE, f"{battle.label(self.door)} slides open.", cue=cue)
        return ()
