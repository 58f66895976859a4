"""The feat of rousing civilians (§ 7.1.3)."""

from collections.abc import Iterator
from functools import partial

from wartable.engine import Answer, Refusal, Step, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.feats.feat import Feat, Stakes, scaled
from wartable.games.brikwars.folk.control import (
    CIVILIAN,
    FEAT,
    Claim,
    is_neutral,
    master_of,
    settle,
)
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

RULE = "brikwars.feat.inspire"
_ROUND = 10
"""Of `_clock`: a tick for each player's turn, and the last for the neutrals."""


def _clock(battle: Battle) -> int:
    if battle.interlude or battle.phase == "neutrals":
        return _ROUND * battle.round + _ROUND - 1
    together = battle.rules.turn.simultaneous or not battle.acting
    return _ROUND * battle.round + (0 if together else battle.order.index(battle.acting[0]))


def _reach(battle: Battle) -> float:
    return scaled(battle.rules, battle.rules.feat.inspire)


def crowd(battle: Battle, unit: str) -> list[str]:
    """The neutral civilians in earshot."""
    near = [name for name in battle.near(unit, _reach(battle)) if battle.conscious(name)]
    return [n for n in near if is_neutral(battle, n) and CIVILIAN in battle.profile(n).traits.names]


def _rouse(battle: Battle, unit: str, seat: int) -> Steps:
    steps: list[Step] = []
    for name in crowd(battle, unit):
        battle.mark(name, Mark(Roused.name, amount=seat, turns=_clock(battle) + _ROUND))
        steps += settle(battle, name)
    return steps


class Inspire(Feat):
    name = "inspire"
    label = "Inspire civilians"
    rule = RULE
    hint = "They take orders until the end of his next turn."

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not any(is_neutral(battle, name) for name in battle.units):
            return None
        lonely = Refusal(RULE, f"No neutral civilian is within {inches(_reach(battle))}.")
        return () if crowd(battle, unit) else lonely

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        aim = f"rouse {counted(len(crowd(battle, unit)), 'civilian')}"
        success = "they obey his side until the end of his next turn"
        return Stakes(aim, success, "they obey the objector until the end of his next turn")

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _rouse(battle, unit, battle.roller(unit))

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return _rouse(battle, unit, objector)


class Roused(Trait):
    """`amount` is the seat that it obeys, and `turns` the last tick of `_clock` for that."""

    name = "roused"
    rule = RULE

    def claims(self, battle: Battle, unit: str) -> Iterator[Claim]:
        """It looks to one of that army's units, and keeps to the same one while it can."""
        mark = mark_of(battle.units[unit], self.name)
        if mark is None or _clock(battle) > mark.turns:
            return
        army = [name for name, it in battle.units.items() if it.army == it.seat == mark.amount]
        leaders = [name for name in army if battle.conscious(name)]
        seen = [name for name in leaders if name not in battle.hidden]
        if (master := master_of(battle, unit)) not in seen:
            master = min(seen, key=partial(battle.gap, unit), default="")
        if master:
            yield Claim(FEAT, master, RULE)
