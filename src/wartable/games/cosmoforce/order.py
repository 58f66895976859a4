"""The start of a round: who goes when."""

from collections.abc import Callable, Sequence
from itertools import groupby

from wartable.engine import Effect, Roll, Rolled, Step, Steps, Throw
from wartable.games.cosmoforce.dice import effective, shown, throw, told
from wartable.games.cosmoforce.state import Battle

TIE_RULE = "cosmoforce.order.tie-roll"


def work_out_order(battle: Battle) -> Steps:
    """`cosmoforce.order.rounds`, `cosmoforce.order.mass`, `cosmoforce.order.recompute`."""
    ships = battle.ships
    pace = {seat: (-ships[seat].speed, ships[seat].mass) for seat in battle.survivors()}
    battle.order = battle.waiting = tuple(sorted(pace, key=pace.__getitem__))
    return (
        _tie_breaks(battle.order, pace.__getitem__) if len(set(pace.values())) < len(pace) else ()
    )


class TieRoll(Roll[Battle], frozen=True):
    seat: int

    def throw(self, battle: Battle) -> Throw | None:
        ship = battle.ships[self.seat]
        dice = battle.rules.order.tie_roll + ship.thrust
        return None if ship.eliminated else throw(self.seat, "tie-break", TIE_RULE, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        score = effective(battle.rules, faces)
        battle.tie_rolls[self.seat] = len(score)
        if battle.listener:
            ship = battle.ships[self.seat]
            text = f"{ship.name} is tied, with Thrust {ship.thrust}. {told(faces)}: "
            text += f"{len(score)} effective."
            battle.log(TIE_RULE, text, self.seat, dice=shown(faces, score))
        return ()


class SettleTie(Effect[Battle], frozen=True):
    """Reorders the tied ships within their own places (`cosmoforce.order.tie-scope`)."""

    tied: tuple[int, ...]

    def apply(self, battle: Battle) -> Steps:
        scores, battle.tie_rolls = battle.tie_rolls, {}
        ranked = sorted(self.tied, key=lambda seat: -scores.get(seat, 0))
        places = iter(ranked)
        order = [next(places) if seat in self.tied else seat for seat in battle.order]
        battle.order = battle.waiting = tuple(order)
        again = _tie_breaks([n for n in ranked if not battle.ships[n].eliminated], scores.get)
        if again:
            battle.log("cosmoforce.order.tie-repeat", "Ships that are still level roll again.")
        return again


def _tie_breaks(seats: Sequence[int], standing: Callable[[int], object]) -> Steps:
    steps: list[Step] = []
    for _, group in groupby(seats, standing):
        if len(tied := tuple(group)) > 1:
            steps += (*map(TieRoll, tied), SettleTie(tied))
    return steps
