"""The Farce as SuperPower, in place of its fixed rules (§ 9.5.1)."""

from collections.abc import Iterator
from typing import ClassVar

from wartable.games.brikwars.powers.designs import KNIGHT
from wartable.games.brikwars.powers.kinds import KINDS
from wartable.games.brikwars.powers.pools import Gifted, Pool, Whom
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.civ-kirsiti.farce-mode"
_EVERYONE: tuple[Whom, ...] = "self", "others"


def uses_sp(rules: Rules) -> bool:
    return rules.sp.enabled and rules.civ_kirsiti.farce_mode.powers == "sp"


class KnightsGift(Gifted, Specialty):
    name = "jeteye-aspect"
    rule = RULE
    label = "The Farce"
    blurb = "Has SP of a Minor Aspect, and more for Communicate/Know"
    aspect: ClassVar[str] = "JetEye"
    schools: ClassVar[tuple[str, ...]] = (
        "protection",
        "skill",
        "movement",
        "move-object",
        "influence",
    )
    code: ClassVar[str] = KNIGHT

    def pools(self, battle: Battle, unit: str) -> Iterator[Pool]:
        table = battle.rules.civ_kirsiti.farce_mode
        yield Pool("minor", table.aspect, self.aspect, self.schools, code=self.code, number=1)
        # An Aspect would also pay for what belongs to no school, such as lengthening a range.
        knowing = [kind.ability for kind in KINDS.values() if kind.school == "know"]
        abilities = tuple([(ability, whom) for ability in knowing for whom in _EVERYONE])
        yield Pool("indexed", table.know, "Communicate/Know", abilities=abilities, number=2)
