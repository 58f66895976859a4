"""Each team's chance to win a battle, from what it has left and what it is about to lose."""

import math
from collections.abc import Mapping
from pathlib import Path

from wartable.games.brikwars.campaign.battle import CampaignBattle
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions import raid
from wartable.games.brikwars.pieces import NOBODY, Thing
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy.clock import rounds_left
from wartable.games.brikwars.strategy.fray import Fray, worth_of
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.victory import standing, surviving_points
from wartable.search import Evaluation

ODDS = Evaluation(Path(__file__).with_name("chance.toml"))

_MOST_PAIRS, _FEWEST_FOES = 80, 2
_UNARMED, _DESERTED, _BUILDING = 0.4, 0.3, 0.2
"""The share of its price that a machine which nobody fires or nobody holds, or a building, adds."""
_LATECOMERS = 0.6
_ONE_MINIFIG = 10
"""In CP."""

Features = dict[str, float]


def chances(battle: Battle, tactics: Tactics, setback: float = 0) -> dict[int, float]:
    """By team. They add up to 1. `setback` is so many CP that the mover is about to throw away."""
    return shares({team: ODDS.lead(it) for team, it in features(battle, tactics, setback).items()})


def shares(leads: Mapping[int, float]) -> dict[int, float]:
    """From the logarithms of the odds."""
    best = max(leads.values(), default=0)
    odds = {team: math.exp(lead - best) for team, lead in leads.items()}
    return {team: each / sum(odds.values()) for team, each in odds.items()}


def features(battle: Battle, tactics: Tactics, setback: float = 0) -> dict[int, Features]:
    """Of each team that can still win."""
    outlook = Outlook(battle, battle.mover)
    strength, losses = _strength(outlook, tactics), _losses(outlook, tactics)
    kept = {team: 1 - losses.get(team, 0) / (each + 1) for team, each in strength.items()}
    mover = battle.teams[battle.mover]
    spared = math.exp(-setback / (strength[mover] + 1))
    claims = _claims(battle, kept | {mover: spared * kept[mover]})
    strength[mover] *= spared
    late = 1 / (1 + rounds_left(battle))
    fighting = {battle.teams[seat] for seat in standing(battle) if seat not in battle.conceded}
    fighting |= {battle.teams[it.seat] for it in battle.away if it.why != "withdrawn"}
    # The larger the armies, the less luck can do against the same ratio of strength.
    size = math.sqrt(min(sum(strength.values()) / _ONE_MINIFIG, 60))
    return {
        team: {
            "strength": (1 - late) * math.log(strength[team] + 1),
            "numbers": (1 - late) * math.log(strength[team] + 1) * size,
            "exchange": (1 - late) * math.log(max(0.05, kept[team])) * size,
            "clock": late**2 * claims.get(team, 0),
        }
        for team in sorted(fighting)
    }


def _strength(outlook: Outlook, tactics: Tactics) -> dict[int, float]:
    """In CP, by team."""
    battle = outlook.battle
    found = dict.fromkeys((*battle.teams, NOBODY), 0.0)
    for name, unit in battle.units.items():
        side = unit.army if unit.seat == NOBODY or battle.interlude else unit.seat
        found[battle.team(side)] += worth_of(outlook.figures[name], tactics)
    fired = {post.machine for unit in battle.units.values() for post in unit.posts}
    for name, thing in battle.things.items():
        side = thing.army if thing.seat == NOBODY else thing.seat
        found[battle.team(side)] += thing.cp * (1 if name in fired else _usefulness(thing))
    coming = [(it.seat, it.units, it.things) for it in battle.away if it.why != "withdrawn"]
    for group in battle.contracts.values():
        coming.append((group.seat, group.units, group.things))
    for seat, units, things in coming:
        found[battle.team(seat)] += _LATECOMERS * sum([it.cp for _, it in (*units, *things)])
    del found[NOBODY]
    for team, hidden in _unseen(battle).items():
        found[team] += hidden
    return found


def _usefulness(thing: Thing) -> float:
    if not (thing.design or thing.gear):
        return _BUILDING
    return _DESERTED if thing.seat == NOBODY else _UNARMED


def _unseen(battle: Battle) -> dict[int, float]:
    """The CP of each team's hidden units, supposing that the armies began even."""
    if not battle.lurking:
        return {}
    fielded = surviving_points(battle)
    for thing in battle.things.values():
        if thing.was and thing.was.army != NOBODY:
            fielded[battle.teams[thing.was.army]] += thing.was.cp
    largest = max(fielded.values())
    teams = sorted({battle.teams[seat] for seat in battle.lurking})
    return {team: max(_ONE_MINIFIG, largest - fielded[team]) for team in teams}


def _losses(outlook: Outlook, tactics: Tactics) -> dict[int, float]:
    """In CP, what each team can expect to lose among its minifigs in the open."""
    battle = outlook.battle
    if battle.phase not in ("orders", "movement", "combat") or battle.interlude:
        return {}
    friends = [it for it in outlook.friends if battle.shelter(it.name)[1] == "open"]
    outlook.foes = [it for it in outlook.foes if battle.shelter(it.name)[1] == "open"]
    fray = Fray(outlook, tactics, friends, max(_FEWEST_FOES, _MOST_PAIRS // (len(friends) or 1)))
    alive = fray.survivors(fray.sketch())
    found: dict[int, float] = {}
    for unit, chance in zip((*friends, *fray.foes), (*alive[0], *alive[1]), strict=True):
        team = battle.team(battle.units[unit.name].seat)
        found[team] = found.get(team, 0) + (1 - chance) * worth_of(unit, tactics)
    return found


def _claims(battle: Battle, kept: Mapping[int, float]) -> dict[int, float]:
    """Each team's hold on the battle if time were called, from 0 to 1."""
    if isinstance(battle, CampaignBattle) and not battle.raid:
        return shares({team: 20 * float(it) * kept[team] for team, it in battle.shares().items()})
    for trait in battle.traits[Trait.verdict]:
        if (verdict := trait.verdict(battle, "time")) and verdict.team is not None:
            return {verdict.team: 1 - _raided(battle)}
    points, hidden = surviving_points(battle), _unseen(battle)
    expected = {team: cp * kept[team] + hidden.get(team, 0) for team, cp in points.items()}
    return shares({team: 2 * cp / _ONE_MINIFIG for team, cp in expected.items()})


def _raided(battle: Battle) -> float:
    """How much of its goal a raid has reached, if there is one."""
    if raid.THEME not in battle.themes or not (needed := raid.points_needed(battle)):
        return 0
    return min(1, max([raid.score(battle, seat) for seat in raid.raiders(battle)]) / needed)
