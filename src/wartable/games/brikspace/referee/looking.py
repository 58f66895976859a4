"""Asking the players what they see, and never where anything stands."""

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Decision,
    Effect,
    Heading,
    Item,
    Param,
    Place,
    Steps,
    Subset,
)
from wartable.engine.names import series
from wartable.games.brikspace.referee.state import Doubt, TapedBattle

ANY_SIDE = {"side": 0.0}
"""It completes an answer to `unplaced` parameters that put a craft beside a ship."""


def unplaced(params: tuple[Param, ...]) -> tuple[Param, ...]:
    """Without those that say where a piece goes or which way it faces."""
    return tuple(
        replace(it, options=tuple(replace(o, params=unplaced(o.params)) for o in it.options))
        if isinstance(it, Choice)
        else it
        for it in params
        if not isinstance(it, Heading | Place)
    )


class Forget(Effect[TapedBattle], frozen=True):
    def apply(self, battle: TapedBattle) -> Steps:
        battle.forget()
        return ()


def look_into(doubts: list[Doubt], occasion: str) -> "Look":
    """Only the first place is asked about, since the answer may make the others idle."""
    same = (each for each in doubts if each.place == doubts[0].place)
    return Look(tuple(dict.fromkeys(same)), occasion)


class Look(Ask[TapedBattle], frozen=True):
    """Which of some craft are in one place."""

    doubts: tuple[Doubt, ...]
    occasion: str

    def question(self, battle: TapedBattle) -> Decision | None:
        items = tuple(Item(each, battle.craft[each].name) for each in self._craft(battle))
        _, _, place, rule = self.doubts[0]
        if not items:
            return None
        if len(items) == 1:
            prompt = f"Is {items[0].label} {place}?"
            actions = (Action("yes", "Yes", rule), Action("no", "No", rule))
        else:
            prompt = f"Which are {place}?"
            some = Subset("craft", "Tick each one", rule, items, 1, len(items))
            actions = (Action("some", "These are", rule, (some,)), Action("no", "None", rule))
        prompt = f"{self.occasion} {prompt}".lstrip()
        return Decision(battle.roller(battle.active), "look", prompt, rule, actions)

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        there = self._craft(battle) if answer["action"] == "yes" else answer.get("craft", ())
        battle.sightings |= {each.key: each.craft in there for each in self.doubts}
        _, _, place, rule = self.doubts[0]
        if there:
            names = series(battle.craft[each].name for each in there)
            battle.log(rule, f"{names} {'is' if len(there) == 1 else 'are'} {place}.")
        elif len(self.doubts) == 1:
            battle.log(rule, f"{battle.craft[self.doubts[0].craft].name} is not {place}.")
        else:
            battle.log(rule, f"Nothing else is {place}.")
        return ()

    def _craft(self, battle: TapedBattle) -> list[str]:
        return [each.craft for each in self.doubts if each.craft in battle.craft]
