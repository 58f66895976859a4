"""The neutrals' part of a round, which follows the armies' turns (§ 8.1).

Each player in turn is asked, with the topic `civilians`, to `leave` those dealt to them to
themselves or to `run` them, which is an interlude of ordinary orders.
"""

from collections.abc import Sequence
from random import Random

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Die,
    Effect,
    Fact,
    Preview,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.engine.names import counted, series
from wartable.games.brikwars.folk.control import (
    CONTROL,
    DEALT,
    biddable,
    is_neutral,
    master_of,
    settle,
)
from wartable.games.brikwars.folk.tempers import LEFT
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.victory import standing

_LEAVE = Action("leave", "Leave them be", CONTROL, hint="Each does what comes naturally.")
_RUN = Action("run", "Give them orders", CONTROL)
_MOST_NAMED = 4


def next_share(battle: Battle) -> Steps:
    """The next slice of the phase `neutrals`."""
    first = not battle.interlude
    for unit in _share(battle, battle.mover):
        battle.unmark(unit, DEALT)
    battle.interlude = False
    if deaths := _settle_all(battle):
        return (*deaths, _Deal()) if first else (*deaths, _Next())
    return (_Deal(),) if first else (_Next(),)


def _settle_all(battle: Battle) -> Steps:
    return [step for unit in biddable(battle) for step in settle(battle, unit)]


def _share(battle: Battle, seat: int) -> list[str]:
    return [name for name, unit in battle.units.items() if Mark(DEALT, amount=seat) in unit.marks]


def _idle(battle: Battle) -> list[str]:
    free = [name for name in battle.units if is_neutral(battle, name) and battle.conscious(name)]
    return [name for name in free if not master_of(battle, name)]


def _runners(battle: Battle) -> list[int]:
    seats = [seat for seat in battle.order if seat in standing(battle)]
    sole = battle.rules.civilian.control - 1
    return [sole] if sole in seats else seats


def _deal(battle: Battle, units: Sequence[str], seats: Sequence[int]) -> Steps:
    for number, unit in enumerate(units):
        battle.mark(unit, Mark(DEALT, amount=seats[number % len(seats)]))
    return (_Next(),)


class _Deal(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        units, seats = _idle(battle), _runners(battle)
        if units and len(seats) > 1:
            return (_Shuffle(),)
        return _deal(battle, units if seats else (), seats)


class _Shuffle(Roll[Battle], frozen=True):
    """One die shuffles them all, for the sake of players who throw their own."""

    def throw(self, battle: Battle) -> Throw:
        return Throw(_runners(battle)[0], "dealing out the civilians", CONTROL, (20,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        units, seats, rng = _idle(battle), _runners(battle), Random(20 * battle.round + faces[0])
        units.sort(key=lambda _: rng.random())
        cut = faces[0] % len(seats)
        text = f"The deal shares out {counted(len(units), 'neutral')}."
        battle.log(CONTROL, text, dice=(Die(20, faces[0]),))
        return _deal(battle, units, seats[cut:] + seats[:cut])


class _Next(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        seat = next((seat for seat in battle.order if _share(battle, seat)), None)
        if seat is None:
            battle.phase = "round"
            return ()
        battle.interlude, battle.mover, battle.acting = True, seat, (seat,)
        battle.passed, battle.active, battle.notes = (), "", ()
        battle.gone = tuple([name for name in battle.units if name not in _share(battle, seat)])
        return (*_settle_all(battle), Share(seat))


class Share(Ask[Battle], frozen=True):
    seat: int

    def question(self, battle: Battle) -> Decision | None:
        units = _share(battle, self.seat)
        if not units or self.seat in battle.conceded:
            return None
        few = len(units) <= _MOST_NAMED
        whom = series(map(battle.label, units)) if few else counted(len(units), "neutral")
        return Decision(self.seat, "civilians", f"You are dealt {whom}.", CONTROL, (_LEAVE, _RUN))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "run":
            battle.phase = "orders"
            return ()
        steps: list[Step] = []
        for unit in _leave(battle, self.seat):
            for trait in battle.profile(unit).traits[Trait.left_undone]:
                steps += trait.left_undone(battle, unit)
        return steps

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "run":
            return (Fact("Orders", "to them alone, as in a turn of your own", CONTROL),)
        trial = battle.copy()
        facts = [
            fact
            for unit in _leave(trial, self.seat)
            for trait in trial.profile(unit).traits[Trait.ending_facts]
            for fact in trait.ending_facts(trial, unit)
        ]
        return (*facts,) or (Fact("They", "stand about", CONTROL),)


def _leave(battle: Battle, seat: int) -> list[str]:
    for unit in (units := _share(battle, seat)):
        battle.note(LEFT, unit)
    return units


class Dealt(Trait):
    """Its mark's `amount` is the seat that runs it this round."""

    name = DEALT
    rule = CONTROL

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Dealt to {battle.names[int(mark.amount)]}"
