"""The Mercenary and the Specialist (Tables 8.7 and 8.8)."""

from collections.abc import Iterator

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.medikal import OwnKit
from wartable.games.brikwars.troop_types import TroopType, from_row

MERCENARY, SPECIALIST = "mercenary", "mercenary-specialist"
"""The keys of the types. Both have the trait `MERCENARY`."""
_TRAININGS = ("mechanikal-ability", "medikal-training", "technikal-training")


def is_mercenary(line: TroopType | None) -> bool:
    return line is not None and MERCENARY in line.traits


class Mercenary(Trait):
    name = MERCENARY
    rule = "brikwars.merc.mercenary"

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        # `brikwars.merc.ratio-erratum`: its row has the Ratio `unlimited`.
        yield from_row(
            MERCENARY,
            "Mercenary",
            self.rule,
            rules.merc.mercenary,
            group="Mercenaries",
            blurb="Cheap and good, until the contract goes sour",
            aliases=("merc", "mercs"),
            traits=("piloting", MERCENARY),
        )
        # `brikwars.merc.specialist-tools`: he is issued nothing, and need buy nothing.
        yield from_row(
            SPECIALIST,
            "Mercenary Specialist",
            "brikwars.merc.specialist",
            rules.merc.specialist,
            group="Mercenaries",
            blurb="Mechanik, Medik or Technik, by the tools that he carries",
            aliases=("specialist", "merc specialist"),
            traits=(*_TRAININGS, OwnKit.name, MERCENARY),
        )

    def keeps_apart(self, rules: Rules) -> str:
        """`brikwars.merc.own-team`."""
        return "Mercenaries"
