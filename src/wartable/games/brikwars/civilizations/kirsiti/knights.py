"""JetEye Knights (Table 9.5)."""

from collections.abc import Iterator

from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.kirsiti import sabers
from wartable.games.brikwars.civilizations.kirsiti.code import Code
from wartable.games.brikwars.civilizations.kirsiti.farce import FIXED_RULES, Adept
from wartable.games.brikwars.civilizations.kirsiti.gifts import KnightsGift, uses_sp
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.combat import aggression
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.civ-kirsiti.knight"
KNIGHT = "jeteye-knight"


class Knights(Way):
    name = "kirsiti-knights"
    rule = RULE
    rank = 5
    theme = aggression.THEME
    civilization = "kirsiti"
    label = "JetEye Knights"
    blurb = "Masters of the Farce, who may use it only in defense"
    sells = (KNIGHT,)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            KNIGHT,
            "JetEye Knight",
            RULE,
            rules.civ_kirsiti.knight,
            group="Kirsiti",
            blurb="A master of the Farce, who comes with a LightSaber",
            aliases=("jeteye", "kirsiti knight"),
            traits=(
                Code.name,
                Adept.name,
                *((KnightsGift.name,) if uses_sp(rules) else FIXED_RULES),
            ),
        )

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        battle.bring_in(sabers.THEME)
