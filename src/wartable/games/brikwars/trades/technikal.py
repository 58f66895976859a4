"""Technikal Training (§ 7.2.8)."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wartable.engine import Refusal
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import masons
from wartable.games.brikwars.trades.prefabs import LayOut
from wartable.games.brikwars.trades.spraying import RULE, SPRAYCAN, Spray, Weld, cans
from wartable.games.brikwars.troop_types import TroopType

if TYPE_CHECKING:
    from wartable.games.brikwars.army.outfit import Outfit


class TechnikalTraining(Specialty):
    name = "technikal-training"
    rule = RULE
    label = "Technikal Training"
    blurb = "Makes Brix, and builds with them"
    aliases = ("technical training",)
    orders = (Spray(), Weld(), masons.Rebuild(), LayOut())

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(masons.THEME)


class TechniksCan(Trait):
    name = "techniks-can"
    rule = "brikwars.troop.technik"

    def starts_with(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return (SPRAYCAN,)

    def judge_outfit(self, rules: Rules, tl: int, outfit: "Outfit") -> Iterator[Refusal]:
        if all(item.kind not in cans(outfit.line) for item in outfit.gear):
            yield Refusal(self.rule, "A Technik must carry a SprayCan: give it one.")
