"""The exact odds of one attack, and of one ship's weapons against another ship."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from wartable.engine import BadInput
from wartable.engine.exact import estimated, total
from wartable.engine.names import counted
from wartable.forces import Force
from wartable.games.cosmoforce.attack import armament
from wartable.games.cosmoforce.catalogue import SHIPYARD, commission
from wartable.games.cosmoforce.chances import (
    Chances,
    effective_dice,
    hitting_dice,
    mean,
    mean_effective,
    solved_hits,
)
from wartable.games.cosmoforce.tables import Rules
from wartable.games.cosmoforce.weapons import WEAPONS
from wartable.titles import Odds, OddsQuery
from wartable.titles.odds import Matchups, Spread

MOST_DICE = 60
"""Twenty Missiles, the most that a ship can mount."""
MOST_SOLVED_MASS = 200
"""No ship is so heavy."""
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

    example: ClassVar[Mapping[str, str]] = {"dice": "4", "mass": "12"}

    def odds(self, rules: Rules) -> Odds:
        if self.mass != inf and self.mass % 1:
            raise BadInput(f"mass cannot be {self.mass}: give a whole number, or inf.")
        weapon = WEAPONS[self.weapon]
        hits, mean_hits = self._hits(rules)
        each = weapon.damage(rules, self.mass)
        figures = {
            "hit": 1 - hits[0],
            "mean_damage": mean_hits * each,
            "mean_hits": mean_hits,
            **weapon.figures(rules, self.dice, mean_hits),
        }
        seen = max(number for number, chance in enumerate(hits) if chance >= _UNSEEN) + 1
        damage = [0.0] * ((seen - 1) * each + 1)
        damage[::each] = hits[:seen]
        bars = Spread.counting("Damage", damage)
        if self._endless or any(hits[seen:]):
            bars.chances[f"{seen * each} or more"] = 1 - total(hits[:seen])
        return Odds(figures, tuple(damage), (bars,))

    @property
    def _endless(self) -> bool:
        return self.sitting or self.mass == inf

    def _hits(self, rules: Rules) -> tuple[Chances, float]:
        """Their chances, and their mean with the whole cascade counted."""
        if self._endless:
            return effective_dice(rules, self.dice), mean_effective(rules, self.dice)
        if self.mass > MOST_SOLVED_MASS:
            estimated(
                f"past Mass {MOST_SOLVED_MASS} the longest cascades are left out,"
                " which changes no figure by as much as 1e-12."
            )
            hits = hitting_dice(rules, self.dice, self.mass)
        else:
            hits = solved_hits(rules, self.dice, int(self.mass))
        return hits, mean(hits)

    @classmethod
    def matchups(cls, rules: Rules, forces: Sequence[Force]) -> Matchups:
        ship, target = (commission(rules, it, SHIPYARD.name_of(it) or "Ship", 0) for it in forces)
        arms = list(armament(ship.working, ()).items())

        def figures(row: int, _: int) -> dict[str, float]:
            weapon, count = arms[row]
            dice = count * WEAPONS[weapon].dice(rules, ship, target)
            keys = {"dice": dice, "mass": target.mass, "weapon": weapon, "sitting": target.sitting}
            return cls.parse(keys).odds(rules).figures

        return Matchups(
            [(ship.name, counted(count, weapon.capitalize())) for weapon, count in arms],
            [f"{target.name}, Mass {target.mass}"],
            figures,
            "All the weapons of a type fire together. Both ships are as they start the battle.",
        )
