"""The exact odds of one volley."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import BadInput
from wartable.games.sirius.shots import outcomes
from wartable.games.sirius.tables import DIE, Rules
from wartable.titles import Odds, OddsQuery


class VolleyOdds(OddsQuery, frozen=True):
    weapons: Annotated[int, Meta(ge=1, le=6, description="how many weapons fire")]
    shield: Annotated[int, Meta(ge=0, le=DIE, description="the target side's Shield")]

    def odds(self, rules: Rules) -> Odds:
        if self.weapons > len(rules.fire.cost):
            most = len(rules.fire.cost)
            raise BadInput(f"A volley has at most {most} weapons. [sirius.fire.volley]")
        if not self.shield:
            # `sirius.fire.kill`: nothing is rolled, so no Power is lost and none is repaired.
            return Odds({"hit": 1.0, "mean_damage": 0.0, "mean_repair": 0.0, "kill": 1.0}, (1.0,))
        results = outcomes(self.weapons, self.shield)
        damage = [0.0] * (min(self.weapons, self.shield) + 1)
        for lost, _, chance in results:
            damage[lost] += chance
        figures = {
            "hit": 1 - damage[0],
            "mean_damage": sum(lost * chance for lost, chance in enumerate(damage)),
            "mean_repair": sum(points * chance for _, points, chance in results),
        }
        return Odds(figures, tuple(damage))
