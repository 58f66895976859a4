"""The exact odds of penetration, and of each Ker-Pow result."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from wartable.engine import Fact
from wartable.games.brikwars.combat.attack import damage_of, harm_of
from wartable.games.brikwars.combat.chances import (
    Contest,
    Hit,
    Outcome,
    contest,
    hit_chance,
    roll_totals,
)
from wartable.games.brikwars.combat.damage import felt, margin_of
from wartable.games.brikwars.hazards.bursts import landing
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.results import LUCKY
from wartable.games.brikwars.kerpow.rolls import CHARTS, RULE, dice_for, penetration
from wartable.games.brikwars.kerpow.states import stun_of
from wartable.games.brikwars.kerpow.vehicle_table import VEHICLE
from wartable.games.brikwars.pieces import UNCONSCIOUS
from wartable.games.brikwars.rating import FAILURE, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Strike
from wartable.games.brikwars.wording import percent


def margins(battle: Battle, harm: Harm, hits: tuple[Hit, ...] = ()) -> dict[int, float]:
    """The chance of each Damage Bonus, which add up to that of penetration. 20 is 20 or more."""
    return dict(_margins(contest(battle, harm, hits)))


@lru_cache(maxsize=1024)
def _margins(between: Contest) -> dict[int, float]:
    found: dict[int, float] = {}
    for chance, (normal, _, luck, armor, armor_luck) in roll_totals(between, VEHICLE.last):
        if bonus := min(VEHICLE.last, margin_of(normal, luck, armor, armor_luck)):
            found[bonus] = found.get(bonus, 0) + chance
    return found


def results(battle: Battle, harm: Harm, hits: tuple[Hit, ...] = ()) -> dict[int, float]:
    """The chance of each result of the table that a Damage Roll would call for, by its number."""
    if (hit := penetration(battle, harm)) is None:
        return {}
    chart, found = CHARTS[hit.spot.table], dict[int, float]()
    rows = {total: chart.read(battle, hit, total) for total in chart.rows if total != LUCKY}
    for bonus, chance in margins(battle, harm, hits).items():
        for total, luck, share in spread(dice_for(battle.rules, hit.spot.table)):
            number = LUCKY if luck == FAILURE else rows[min(total + bonus, chart.last)]
            found[number] = found.get(number, 0) + chance * share
    return dict(sorted(found.items()))


def first_results(
    battle: Battle, rolls: Iterable[tuple[Harm, tuple[Hit, ...]]]
) -> tuple[float, dict[int, float]]:
    """The chance that no Damage Roll penetrates, and of each result of the first that does."""
    holds, first = 1.0, dict[int, float]()
    for harm, hits in rolls:
        for number, chance in results(battle, harm, hits).items():
            first[number] = first.get(number, 0) + holds * chance
        holds *= 1 - sum(margins(battle, harm, hits).values())
    return holds, first


def facts_of(battle: Battle, rolls: Sequence[tuple[Harm, tuple[Hit, ...]]]) -> Iterator[Fact]:
    """Of Damage Rolls against one spot."""
    holds, first = first_results(battle, rolls)
    yield Fact("Penetrate", percent(1 - holds), RULE, 1 - holds)
    if holds < 1 and (hit := penetration(battle, rolls[0][0])):
        chart = CHARTS[hit.spot.table]
        each = (
            f"{n} {chart.rows[n].title} {percent(first[n] / (1 - holds))}" for n in sorted(first)
        )
        yield Fact(f"{chart.title} table", f"if it penetrates: {' · '.join(each)}", chart.rule)


class KerPowOdds(Trait):
    name = "ker-pow-odds"
    rule = RULE
    universal = True
    theme = "machines"

    def outcome(self, battle: Battle, harm: Harm, hits: tuple[Hit, ...], usual: Outcome) -> Outcome:
        """A machine is destroyed outright only by the last result, or a flyer by the last two."""
        if not battle.profile(harm.target).machine or not (hit := penetration(battle, harm)):
            return usual
        hull, fatal = battle.things[harm.target], 0.0
        if hit.spot.table == "vehicle":
            chances = results(battle, harm, hits)
            fatal = chances.get(VEHICLE.last, 0) + hull.aloft * chances.get(VEHICLE.last - 1, 0)
        if stun_of(hull) == UNCONSCIOUS:
            return Outcome(fatal + usual.stunned)
        return Outcome(fatal, usual.stunned)

    def target_facts(self, battle: Battle, strikes: Sequence[Strike]) -> Iterator[Fact]:
        target, rolls = strikes[0].target, dict[object, tuple[Harm, tuple[Hit, ...]]]()
        if not isinstance(target, str) or not battle.profile(target).machine:
            return
        for number, strike in enumerate(strikes):
            parts = damage_of(battle, strike)
            direct = not explosive(parts) or landing(battle, strike) == target
            if direct and (harm := felt(battle, harm_of(strike, parts))):
                group = strike.layers if strike.pooled else number
                first, hits = rolls.get(group, (harm, ()))
                rolls[group] = first, (*hits, (hit_chance(battle, strike), harm.parts))
        if rolls:
            yield from facts_of(battle, list(rolls.values()))
