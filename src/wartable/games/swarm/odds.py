"""The exact odds of one attack."""

from typing import Annotated

from msgspec import Meta

from wartable.games.swarm.dice import damage_dealt, forecast
from wartable.games.swarm.tables import MOST_HULL, Attack, Defense, Rules
from wartable.titles import Odds, OddsQuery


class AttackOdds(OddsQuery, frozen=True):
    attack: Annotated[Attack, Meta(description="the attacker's dice; 1 for a collision")]
    defense: Annotated[Defense, Meta(description="the target's Defense")]
    braced: Annotated[bool, Meta(description="whether the target has braced")] = False
    hull: Annotated[
        int, Meta(ge=0, le=MOST_HULL, description="the target's Hull, for the chance to destroy it")
    ] = 0

    def odds(self, rules: Rules) -> Odds:
        results, most = rules.attack.results, self.hull or self.attack
        defense = self.defense + self.braced * rules.special.brace.dice
        hit, mean, kill = forecast(results, self.attack, defense, most)
        damage = damage_dealt(results, self.attack, defense).clip(None, most)
        chances = tuple(float(damage.probability(n)) for n in range(min(most, self.attack) + 1))
        figures = {"hit": hit, "mean_damage": mean}
        return Odds(figures | {"kill": kill} if self.hull else figures, chances)
