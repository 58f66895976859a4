"""The damage of falls and collisions, which the book gives in points (§ 3.6.4, 3.6.5)."""

from wartable.engine import Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.rating import MOST_DICE, Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Jolt, Part
from wartable.games.brikwars.tables import Rules

_D6 = Rating((6,))


def impact(rules: Rules, points: int, *, soft: bool = False) -> Part:
    """`brikwars.object.impact-dice`. Dice too many for one roll count at their average."""
    rating = Rating(bonus=points)
    if rules.object.impact_dice:
        dice = min(points, MOST_DICE)
        rating = Rating(_D6.dice * dice, int((points - dice) * _D6.points))
    return Part(rating, times=0.5 if soft else 1)


def strike_ground(battle: Battle, jolt: Jolt) -> Steps:
    """Nothing comes of it on ordinary ground."""
    traits = battle.traits[Trait.strikes_ground]
    return [step for trait in traits for step in trait.strikes_ground(battle, jolt)]
