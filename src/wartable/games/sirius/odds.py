"""The exact odds of one volley, and of every volley against every Shield."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from wartable.engine import BadInput
from wartable.engine.names import counted
from wartable.forces import Force
from wartable.games.sirius.shots import outcomes
from wartable.games.sirius.tables import DIE, Rules
from wartable.titles import Odds, OddsQuery
from wartable.titles.odds import Matchups, Spread


class VolleyOdds(OddsQuery, frozen=True):
    weapons: Annotated[int, Meta(ge=1, le=6, description="how many weapons fire")]
    shield: Annotated[int, Meta(ge=0, le=DIE, description="the target side's Shield")]

    example: ClassVar[Mapping[str, str]] = {"weapons": "3", "shield": "4"}

    def odds(self, rules: Rules) -> Odds:
        if self.weapons > len(rules.fire.cost):
            most = len(rules.fire.cost)
            raise BadInput(f"A volley has at most {most} weapons. [sirius.fire.volley]")
        if not self.shield:
            # `sirius.fire.kill`: nothing is rolled, so no Power is lost and none is repaired.
            return Odds({"hit": 1.0, "mean_damage": 0.0, "mean_repair": 0.0, "kill": 1.0}, (1.0,))
        results = outcomes(self.weapons, self.shield)
        damage, repair = [0.0] * (min(self.weapons, self.shield) + 1), [0.0] * self.weapons
        for lost, points, chance in results:
            damage[lost] += chance
            repair[points] += chance
        figures = {
            "hit": 1 - damage[0],
            "mean_damage": sum(lost * chance for lost, chance in enumerate(damage)),
            "mean_repair": sum(points * chance for _, points, chance in results),
        }
        spreads = Spread.counting("Damage", damage), Spread.counting("Repair points", repair)
        return Odds(figures, tuple(damage), spreads)

    @classmethod
    def matchups(cls, rules: Rules, forces: Sequence[Force]) -> Matchups:
        return Matchups(
            [("Volley", counted(n + 1, "weapon")) for n in range(len(rules.fire.cost))],
            [f"Shield {n + 1}" for n in range(DIE)],
            lambda volley, side: cls(volley + 1, side + 1).odds(rules).figures,
            "Both ships are alike, so this is every volley against every Shield.",
        )
