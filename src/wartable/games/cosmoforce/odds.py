"""The exact odds of one attack."""

from math import inf
from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import BadInput
from wartable.games.cosmoforce.attack import Prospect
from wartable.games.cosmoforce.chances import hitting_dice, mean
from wartable.games.cosmoforce.tables import Rules
from wartable.games.cosmoforce.weapons import WEAPONS
from wartable.titles import Odds, OddsQuery

MOST_DICE = 60
"""Twenty Missiles, the most that a ship can mount."""
_UNSEEN = 1e-12


class AttackOdds(OddsQuery, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=MOST_DICE, description="how many dice are rolled")]
    mass: Annotated[float, Meta(ge=1, description="the target's Mass, or inf")]
    weapon: Annotated[
        Literal["laser", "missile", "railgun", "hangar"],
        Meta(description="adds Laser heat, Missile depletion or a Hangar's triple damage"),
    ] = "railgun"
    sitting: Annotated[
        bool, Meta(description="the target has no Speed or no Thrust, so every effective die hits")
    ] = False

    def odds(self, rules: Rules) -> Odds:
        if self.mass != inf and self.mass % 1:
            raise BadInput(f"mass cannot be {self.mass}: give a whole number, or inf.")
        weapon = WEAPONS[self.weapon]
        hits = hitting_dice(rules, self.dice, inf if self.sitting else self.mass)
        odds = Prospect(self.dice, hits, weapon.damage(rules, self.mass))
        damage = [0.0] * (len(hits) * odds.each)
        damage[:: odds.each] = hits
        while damage[-1] < _UNSEEN:
            damage.pop()
        figures = {
            "hit": odds.more_than(0),
            "mean_damage": odds.mean_damage,
            "mean_hits": mean(hits),
            **weapon.figures(rules, self.dice, hits),
        }
        return Odds({name: round(each, 14) for name, each in figures.items()}, tuple(damage))
