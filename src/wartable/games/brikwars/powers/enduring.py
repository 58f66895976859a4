"""What an effect leaves on its targets, and for how long (§ SP.2.2).

All the marks of one effect have its number in their `turns`. On each bearer these are its Charms,
the seat on whose turn it is counted and, if it endures, its Duration. Its creator has one too.
"""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from wartable.engine import Die, Effect, Roll, Rolled, Step, Steps, Throw
from wartable.engine.names import counted, series
from wartable.games.brikwars import victory
from wartable.games.brikwars.hooks import Trait, trait_named
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.powers.bearers import Bearer, marked
from wartable.games.brikwars.powers.kinds import kinds_of
from wartable.games.brikwars.powers.spells import DURATION, Casting
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

INTERFERENCE = "brikwars.sp.interference"
INSTANT = "brikwars.sp.instant-enduring"
_DUE = "effects are due"


class Charm(Trait):
    """The mark of one kind's part in an effect. Its `amount` is the dice or the points."""

    label: ClassVar[str]
    school: ClassVar[str]
    """What a pool must allow, to counteract it."""
    stat: ClassVar[str]

    def total(self, marks: Iterable[Mark]) -> int:
        return int(sum([mark.amount for mark in marks if mark.trait == self.name]))

    def recurs(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        """Its caster's turn has begun, and it still endures."""
        return ()

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        """Its time has run out or it has been counteracted, and the mark has just gone."""
        return ()


def lay(battle: Battle, casting: Casting, bearer: Bearer, charm: str, amount: float) -> None:
    """It stays for the Duration, or with none until the caster's next turn begins."""
    number, caster = casting.number, casting.spell.caster
    bearer.put(battle, Mark(charm, amount=amount, turns=number))
    bearer.put(battle, Mark(Counted.name, amount=casting.seat, turns=number))
    if casting.lasts:
        bearer.put(battle, Mark(Duration.name, amount=casting.lasts, turns=number))
        Bearer(caster).put(battle, Mark(Creator.name, turns=number))


def endures(marks: Iterable[Mark], number: int) -> bool:
    return any(mark.trait == Duration.name and mark.turns == number for mark in marks)


def is_enduring(battle: Battle, mark: Mark) -> bool:
    """For a caption, which is not told whose the mark is."""
    return endures([each for _, each in marked(battle, Duration.name)], mark.turns)


def charms(marks: Iterable[Mark]) -> Iterator[tuple[Charm, Mark]]:
    for mark in marks:
        if isinstance(trait := trait_named(mark.trait), Charm):
            yield trait, mark


def enduring_charms(battle: Battle, bearer: Bearer) -> list[tuple[Charm, Mark]]:
    marks = bearer.marks(battle)
    return [(charm, mark) for charm, mark in charms(marks) if endures(marks, mark.turns)]


def interferes(battle: Battle, casting: Casting, piece: str) -> bool:
    if not casting.spell.enduring:
        return False
    stats = {kind.stat for kind in kinds_of(casting.spell)}
    return any(charm.stat in stats for charm, _ in enduring_charms(battle, casting.bearer(piece)))


def creator_of(battle: Battle, number: int) -> str:
    """Of an enduring effect; empty if that unit is gone."""
    return next((it for it in battle.units if Bearer(it).find(battle, Creator.name, number)), "")


def seat_of(battle: Battle, bearer: Bearer, mark: Mark) -> int:
    """Whose effect a Charm belongs to."""
    counted_by = bearer.find(battle, Counted.name, mark.turns)
    return int(counted_by.amount) if counted_by else battle.mover


def use_up(battle: Battle, bearer: Bearer, charm: str) -> None:
    """The roll or the attack that its instant marks were for has been made."""
    marks = bearer.marks(battle)
    bearer.strip(battle, lambda it: it.trait == charm and not endures(marks, it.turns))


def end(battle: Battle, bearer: Bearer, number: int, only: str = "") -> Steps:
    """An effect is over on one bearer; or `only` one Charm is, and the effect if that was all."""
    own = [each for each in charms(bearer.marks(battle)) if each[1].turns == number]
    over = [(charm, mark) for charm, mark in own if only in ("", charm.name)]
    gone = {charm.name for charm, _ in over}
    if len(over) == len(own):
        gone |= {Counted.name, Duration.name}
    bearer.strip(battle, lambda mark: mark.turns == number and mark.trait in gone)
    creator = creator_of(battle, number)
    if creator and all(mark.turns != number for _, mark in marked(battle, Duration.name)):
        Bearer(creator).strip(battle, Mark(Creator.name, turns=number).__eq__)
    steps: list[Step] = []
    for charm, mark in over:
        steps += charm.ended(battle, bearer, mark)
    return steps


class Counted(Trait):
    """`amount` is the seat whose turns count."""

    name = "sp-counted"
    rule = INSTANT


class Duration(Trait):
    """`amount` is the pips or the turns that are left."""

    name = "sp-duration"
    rule = DURATION

    def caption(self, battle: Battle, mark: Mark) -> str:
        count = "pip" if battle.rules.sp.duration == "pips" else "turn"
        return f"for {counted(int(mark.amount), count)}"


class Creator(Trait):
    name = "sp-creator"
    rule = "brikwars.sp.protect-effect"
    outlasts_death = True


class Passing(Trait):
    name = "sp-passing"
    rule = DURATION
    rank = -40
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def begins_turn(self, battle: Battle) -> None:
        battle.note(_DUE, "")

    def between_actions(self, battle: Battle) -> Steps:
        """An effect outlives its caster's army too, and is then counted once a round."""
        if not battle.noted(_DUE, ""):
            return ()
        battle.notes = tuple([note for note in battle.notes if note.kind != _DUE])
        playing = victory.playing(battle)
        first = next((seat for seat in battle.order if seat in playing), battle.mover)
        return [
            Wane(bearer, mark.turns, seat)
            for bearer, mark in marked(battle, Counted.name)
            if (seat := int(mark.amount) if mark.amount in playing else first) in battle.acting
        ]


class Wane(Effect[Battle], frozen=True):
    bearer: Bearer
    number: int
    seat: int

    def apply(self, battle: Battle) -> Steps:
        if not endures(self.bearer.marks(battle), self.number):
            return end(battle, self.bearer, self.number)
        again = _Recur(self.bearer, self.number)
        if battle.rules.sp.duration == "pips":
            return Flicker(self.bearer, self.number, self.seat), again
        return (*_shorten(battle, self.bearer, self.number), again)


class _Recur(Effect[Battle], frozen=True):
    bearer: Bearer
    number: int

    def apply(self, battle: Battle) -> Steps:
        own = [each for each in charms(self.bearer.marks(battle)) if each[1].turns == self.number]
        return [step for charm, mark in own for step in charm.recurs(battle, self.bearer, mark)]


class Flicker(Roll[Battle], frozen=True):
    bearer: Bearer
    number: int
    seat: int

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.seat, "Duration", DURATION, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        drops = faces[0] == 1
        text = (
            f"{_title(battle, self.bearer, self.number)}: 1d6 rolled {faces[0]}, "
            f"so it {'loses a pip' if drops else 'holds'}."
        )
        battle.log(DURATION, text, self.seat, dice=(Die(6, faces[0], "miss" if drops else "hit"),))
        return _shorten(battle, self.bearer, self.number) if drops else ()


def _shorten(battle: Battle, bearer: Bearer, number: int) -> Steps:
    mark = bearer.find(battle, Duration.name, number)
    if mark and mark.amount > 1:
        bearer.put(battle, Mark(Duration.name, amount=mark.amount - 1, turns=number))
        return ()
    battle.log(DURATION, f"{_title(battle, bearer, number)} is over.")
    return end(battle, bearer, number)


def _title(battle: Battle, bearer: Bearer, number: int) -> str:
    labels = [charm.label for charm, mark in charms(bearer.marks(battle)) if mark.turns == number]
    return f"The effect on {bearer.label(battle)} ({series(labels)})"
