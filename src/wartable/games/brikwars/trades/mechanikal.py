"""Mechanikal Ability (§ 7.2.6)."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wartable.engine import Refusal
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.repairs import RULE, TOOLS, Repair
from wartable.games.brikwars.trades.salvage import Salvage
from wartable.games.brikwars.troop_types import TroopType

if TYPE_CHECKING:
    from wartable.games.brikwars.army.outfit import Outfit


class MechanikalAbility(Specialty):
    name = "mechanikal-ability"
    rule = RULE
    label = "Mechanikal Ability"
    blurb = "Repairs and salvages machines"
    aliases = ("mechanical ability",)
    orders = (Repair(), Salvage())


class MechaniksTool(Trait):
    name = "mechaniks-tool"
    rule = "brikwars.troop.mechanik"

    def starts_with(self, rules: Rules, tl: int, line: TroopType) -> Iterable[str]:
        return (TOOLS,)

    def judge_outfit(self, rules: Rules, tl: int, outfit: "Outfit") -> Iterator[Refusal]:
        if all(item.kind != TOOLS for item in outfit.gear):
            yield Refusal(self.rule, "A Mechanik must carry at least one tool: give it Tools.")
