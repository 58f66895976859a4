"""The exact odds of one attack, and of an army against an army.

With only `weapon`, `skill` and `armor` it is the reference case, `brikwars.attack.plain`.
"""

from collections.abc import Sequence

from wartable.forces import Force
from wartable.games.brikwars.odds.armies import army_matchups
from wartable.games.brikwars.odds.attackers import Prowess
from wartable.games.brikwars.odds.effects import effect_odds
from wartable.games.brikwars.odds.keys import MOST_DICE, RULE, Inches, Keys
from wartable.games.brikwars.odds.offers import offered_names
from wartable.games.brikwars.odds.staging import weapon_odds
from wartable.games.brikwars.tables import Rules
from wartable.titles import Odds
from wartable.titles.odds import Matchups

__all__ = ["MOST_DICE", "RULE", "AttackOdds", "Inches", "Prowess"]


class AttackOdds(Keys, frozen=True):
    def odds(self, rules: Rules) -> Odds:
        return (effect_odds if self.sp and not self.effect else weapon_odds)(self, rules)

    @classmethod
    def names(cls, rules: Rules) -> dict[str, dict[str, list[str]]]:
        return offered_names(rules)

    @classmethod
    def matchups(cls, rules: Rules, forces: Sequence[Force]) -> Matchups:
        return army_matchups(rules, forces)
