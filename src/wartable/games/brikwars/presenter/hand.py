"""Which units the player has hold of, in a turn."""

from functools import cached_property

from wartable.engine import Answer, Decision, Menu
from wartable.games.brikwars.movement.formation import stands_still
from wartable.games.brikwars.movement.moving import LEAST_MOVE, Move
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.presenter.attacks import prospects
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.wording import can_attack, progress
from wartable.games.brikwars.state import Battle
from wartable.scene import Viewpoint
from wartable.scene.drafts import tidied

_MOVE = Move()


def can_move(battle: Battle, unit: str) -> bool:
    return battle.move_left(unit) >= LEAST_MOVE and not hindrance(battle, unit, _MOVE)


class Hand:
    def __init__(self, battle: Battle, viewpoint: Viewpoint, decision: Decision) -> None:
        self.battle, self.decision = battle, decision
        self.given: Answer = viewpoint.draft or self._follow_up()
        self.draft = tidied(decision, self.given)
        self.unit: str = self.draft.answer.get("unit", "")

    @cached_property
    def ready(self) -> list[str]:
        """Those that may be given an order."""
        units = [each.params[0] for each in self.decision.actions if each.name == "order"]
        menu = units[0] if units and isinstance(units[0], Menu) else None
        return [str(name) for name in menu.values] if menu else []

    @cached_property
    def group(self) -> list[str]:
        """As the player chose it: some of it may be unable to do what the draft says."""
        wanted = self.given.get("units")
        grouped = self.draft.action in ("advance", "volley") and isinstance(wanted, list)
        return [name for name in self.ready if grouped and name in (wanted or ())]

    @cached_property
    def waiting(self) -> bool:
        """A group has been chosen, and has yet to be told where to go."""
        answer = self.draft.answer
        advancing = self.draft.action == "advance" and bool(answer["units"])
        return advancing and stands_still(self.battle, answer)

    def following(self) -> str:
        """The next unit that has done nothing, or else the next that may still attack."""
        last = self.unit or self._latest()
        place = self.ready.index(last) + 1 if last in self.ready else 0
        in_turn = [name for name in self.ready[place:] + self.ready[:place] if name != self.unit]
        stages = [(name, progress(self.battle, name)) for name in in_turn]
        return next((n for want in ("fresh", "moved") for n, it in stages if it == want), "")

    def _ordered(self) -> list[str]:
        """In the order of their first orders this turn."""
        done = self.battle.activations
        return [name for name in done if done[name].orders and name in self.ready]

    def _latest(self) -> str:
        return next(reversed(self._ordered()), "")

    def _follow_up(self) -> Answer:
        """A lone unit that has moved and has a target stays in hand, so one tap makes it fire."""
        battle, waiting = self.battle, []
        for name in self._ordered()[-2:]:
            if can_attack(battle, name) and prospects(Position(battle), name, ""):
                waiting.append(name)
        unit = battle.active or (waiting[0] if waiting == [self._latest()] else "")
        return {"action": "order", "unit": unit} if unit in self.ready else {}
