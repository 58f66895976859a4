"""The exact odds of attacks and explosions. What they might set off in turn is not counted."""

from collections.abc import Iterable

from msgspec import Struct

from wartable.engine.dice_notation import Dice
from wartable.engine.exact import cached_chances
from wartable.games.brikspace.combat import aiming, firing
from wartable.games.brikspace.combat.damage import Blow, armor_of, burst, points
from wartable.games.brikspace.craft import Attack, Modifier
from wartable.games.brikspace.state import Battle


class Harm(Struct, frozen=True):
    """`chances` are those of losing 0, 1, 2... hit points. The last is that of losing them all."""

    target: str
    component: int | None
    chances: tuple[float, ...]

    @property
    def mean(self) -> float:
        return sum(lost * chance for lost, chance in enumerate(self.chances))

    @property
    def destroyed(self) -> float:
        return min(1.0, self.chances[-1])

    def then(self, other: "Harm") -> "Harm":
        """This and an independent harm to the same thing."""
        most = len(self.chances) - 1
        chances = [0.0] * (most + 1)
        for first, p in enumerate(self.chances):
            for second, q in enumerate(other.chances):
                chances[min(most, first + second)] += p * q
        return Harm(self.target, self.component, tuple(chances))


class ShotForecast(Struct, frozen=True):
    """For a missile that is not a snap shot, it supposes that the target stays in the arc."""

    accuracy: Dice
    modifiers: tuple[Modifier, ...]
    silhouette: int
    hit: float
    """The chance that damage is rolled or an effect tried, after any point defense."""
    effect: float
    """The chance of disabling or dimming the target."""
    harms: tuple[Harm, ...]
    """The target's first, then those in the blast or cone. Empty for a special weapon."""


def harm(battle: Battle, blow: Blow, chance: float = 1.0) -> Harm:
    """Of a damage roll that is made with this chance. One point destroys a wreck."""
    target = battle.craft[blow.target]
    armor, left = armor_of(battle, target, blow.component), target.hit_points_of(blow.component)
    chances = [chance * each for each in _losses(blow.dice, armor, max(1, left))]
    chances[0] += 1 - chance
    return Harm(blow.target, blow.component, tuple(chances))


@cached_chances(maxsize=4096)
def _losses(dice: Dice, armor: int, most: int) -> tuple[float, ...]:
    chances = [0.0] * (most + 1)
    for total, chance in dice.chances():
        chances[min(most, points(total, armor))] += chance
    return tuple(chances)


def combined(harms: Iterable[Harm]) -> list[Harm]:
    """One for each thing harmed, in the order first met."""
    totals: dict[tuple[str, int | None], Harm] = {}
    for each in harms:
        key = (each.target, each.component)
        totals[key] = totals[key].then(each) if key in totals else each
    return list(totals.values())


def forecast_shot(battle: Battle, attack: Attack) -> ShotForecast:
    """It does not test range, arc or sight: `aiming.hindrance` does."""
    weapon = aiming.weapon_of(battle, attack)
    through = 1 - firing.intercept_chance(battle, attack) if weapon.kind == "missile" else 1
    harms = [
        harm(battle, blow, aiming.hit_chance(battle, roll) * through)
        for roll in firing.rolls_to_hit(battle, attack)
        for blow in firing.blows_of(battle, roll)
    ]
    hit = aiming.hit_chance(battle, attack) * through
    return ShotForecast(
        weapon.accuracy,
        aiming.modifiers(battle, attack),
        aiming.silhouette(battle, attack),
        hit,
        hit * weapon.effect_chance(battle.craft[attack.target]),
        tuple(harms),
    )


def forecast_detonation(battle: Battle, craft: str) -> list[Harm]:
    """Of a torpedo or a wreck exploding where it is."""
    return [harm(battle, blow) for blow in burst(battle, battle.craft[craft])]
