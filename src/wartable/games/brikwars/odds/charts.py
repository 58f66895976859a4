"""A forecast attack as figures, charts and notes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wartable.engine.exact import estimated
from wartable.games.brikwars import machine_odds
from wartable.games.brikwars.combat.attack import damage_of
from wartable.games.brikwars.combat.chances import Prospect, hit_chance
from wartable.games.brikwars.kerpow.rolls import CHARTS
from wartable.games.brikwars.rating import spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.titles.odds import Odds, Spread

_NO_STRAYS = "A miss is taken to do no harm, and fire to burn out at once."
_OUTRIGHT = "Kill counts only the Ker-Pow results that destroy it outright."


def outcomes(found: Prospect) -> Spread:
    spared = 1 - found.kill - found.stun
    return Spread("Outcome", {"Unharmed": spared, "Stunned": found.stun, "Destroyed": found.kill})


def attack_odds(
    battle: Battle, strikes: Sequence[Strike], found: Prospect, *, direct: bool = True
) -> Odds:
    """`direct` is false for a bystander, who does not take the whole Damage Roll."""
    damage = _damage(battle, strikes[0]) if direct else ()
    return Odds(_figures(found), (), (outcomes(found), *damage), (_NO_STRAYS,))


def machine_attack_odds(battle: Battle, strikes: Sequence[Strike], found: Prospect) -> Odds:
    if len({-1 if strike.pooled else number for number, strike in enumerate(strikes)}) > 1:
        reason = "each Damage Roll meets the machine as it was, whatever the last one broke."
        estimated(reason, _hit_once_harmed(battle, strikes))
    figures, spot = machine_odds.ker_pow(battle, strikes), strikes[0].spot
    chart = CHARTS[spot.table if spot else "vehicle"]
    results = {
        f"{number} {row.title}": figures[key]
        for number, row in sorted(chart.rows.items())
        if (key := f"ker_pow_{number}") in figures
    }
    table = Spread(f"{chart.title} table", {"No penetration": 1 - figures["penetrate"]} | results)
    spreads = table, *_damage(battle, strikes[0])
    return Odds(_figures(found) | figures, (), spreads, (_NO_STRAYS, _OUTRIGHT), (*figures,)[1:])


def _hit_once_harmed(battle: Battle, strikes: Sequence[Strike]) -> float:
    """At least the chance that a strike hits after another has changed the machine."""
    fresh, changed, again = 1.0, 0.0, 0.0
    for strike in strikes:
        changes = hit = hit_chance(battle, strike)
        stuns = any(part.kind == "stun" for part in damage_of(battle, strike))
        if not (stuns or strike.pooled):
            changes = machine_odds.ker_pow(battle, [strike])["penetrate"]
        again += changed * hit
        fresh, changed = fresh * (1 - changes), changed * (1 - hit) + fresh * changes
    return again


def _figures(found: Prospect) -> dict[str, float]:
    """Multiplying makes a float of an int, where `float` would drop a fraction."""
    return {name: 1.0 * chance for name, chance in found._asdict().items()}


def _damage(battle: Battle, strike: Strike) -> Iterator[Spread]:
    totals: dict[int, float] = {0: 1}
    for part in damage_of(battle, strike):
        before, totals = totals, defaultdict(float)
        for rolled, _, share in spread(part.rating):
            for total, chance in before.items():
                totals[total + part.total(rolled)] += chance * share
    yield Spread("Damage of one hit, before Armor", {str(n): totals[n] for n in sorted(totals)})
