"""The exact odds of one attack, and of each type of ship against each."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from msgspec import Meta

from wartable.engine.exact import whole
from wartable.engine.names import find
from wartable.forces import Force
from wartable.games.swarm.dice import damage_dealt
from wartable.games.swarm.tables import (
    MOST_HULL,
    SHIP_TYPES,
    Attack,
    Defense,
    Rules,
    ShipType,
    profile,
)
from wartable.titles import Odds, OddsQuery
from wartable.titles.odds import Matchups


class AttackOdds(OddsQuery, frozen=True):
    attack: Annotated[Attack, Meta(description="the attacker's dice; 1 for a collision")]
    defense: Annotated[Defense, Meta(description="the target's Defense")]
    braced: Annotated[bool, Meta(description="whether the target has braced")] = False
    hull: Annotated[
        int, Meta(ge=0, le=MOST_HULL, description="the target's Hull, for the chance to destroy it")
    ] = 0

    example: ClassVar[Mapping[str, str]] = {"attack": "4", "defense": "2"}

    def odds(self, rules: Rules) -> Odds:
        results, most = rules.attack.results, self.hull or self.attack
        defense = self.defense + self.braced * rules.special.brace.dice
        damage = damage_dealt(results, self.attack, defense).clip(None, most)
        throws = whole(damage.denominator())
        ways = [damage.quantity(lost) for lost in range(min(most, self.attack) + 1)]
        figures = {
            "hit": sum(ways[1:]) / throws,
            "mean_damage": sum(lost * each for lost, each in enumerate(ways)) / throws,
        }
        if self.hull:
            figures["kill"] = damage.quantity(self.hull) / throws
        return Odds(figures, tuple(each / throws for each in ways))

    @classmethod
    def matchups(cls, rules: Rules, forces: Sequence[Force]) -> Matchups:
        ours, theirs = map(_types_in, forces)

        def figures(row: int, column: int) -> dict[str, float]:
            attacker, target = profile(rules, ours[row]), profile(rules, theirs[column])
            return cls(attacker.attack, target.defense, hull=target.hull).odds(rules).figures

        return Matchups(
            [(kind.capitalize(), f"Attack {profile(rules, kind).attack}") for kind in ours],
            [kind.capitalize() for kind in theirs],
            figures,
            "One attack by one ship, on a target that is undamaged and has not braced.",
        )


def _types_in(force: Force) -> list[ShipType]:
    found = {find("type of ship", unit.type, SHIP_TYPES) for unit in force.units}
    return [kind for kind in SHIP_TYPES if kind in found]
