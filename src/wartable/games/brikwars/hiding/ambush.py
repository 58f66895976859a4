"""Opportunity Fire from hiding, and at machines that are hiding (§ 3.1.2, § 7.2.10).

Asking a player about it would show that somebody is there, so it is settled beforehand.
"""

from wartable.engine import Answer, Fact, Preview, Steps
from wartable.games.brikwars.hiding.detection import VIEW
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Stop
from wartable.games.brikwars.movement.walking import Moving
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.ranged.opportunity import SnapShot
from wartable.games.brikwars.ranged.watching import Crossing, Opening, ready_salvos
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING


class LyingInWait(Trait):
    name = "lying-in-wait"
    rule = VIEW

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Lying in wait"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()


class LieInWait(Order):
    name = "lie-in-wait"
    label = "Lie in wait"
    rule = VIEW
    takes = "nothing"
    hint = "Unseen, it takes Opportunity Fire at its first chance. Otherwise it holds its fire."
    rank = 60

    def offer(self, battle: Battle, unit: str) -> Offer:
        idle = not battle.activation(unit).attacks and ready_salvos(battle.profile(unit))
        waiting = mark_of(battle.units[unit], LyingInWait.name)
        return () if unit in battle.hidden and idle and not waiting else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.mark(unit, Mark(LyingInWait.name))
        battle.log(VIEW, f"{battle.label(unit)} lies in wait.", battle.roller(unit))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        weapon = ready_salvos(battle.profile(unit))[0].label
        return (Fact("Opportunity Fire", f"{weapon}, at the first enemy to move in reach", VIEW),)


class Ambush(Trait):
    name = "ambush"
    rule = VIEW
    universal = True
    theme = HIDING
    orders = (LieInWait(),)

    def preempts(self, battle: Battle, walk: Moving, opening: Opening) -> Moving | None:
        """A machine's move is not cut into legs, so showing its route would tell too much."""
        watcher, mover = opening.unit, walk.unit
        if None not in battle.hidden.get(watcher, (None,)):
            fires = bool(mark_of(battle.units[watcher], LyingInWait.name))
        elif mover in battle.things and mover in battle.hidden:
            fires = not opening.salvo.modes[0].expends
        else:  # A unit that is still unseen is asked about on the leg on which it comes into view.
            seat = battle.units[watcher].seat
            return None if seat in battle.hidden.get(mover, (seat,)) else walk
        if not fires:
            return walk
        strikes = Crossing(battle, mover, walk.route).strikes(watcher, opening.salvo)
        return walk.with_stops([Stop(opening.inches, SnapShot(strikes))])
