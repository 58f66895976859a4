"""Each team's chance to win a battle, from what it has left and what it is about to lose."""

import math
from collections.abc import Mapping
from pathlib import Path

from wartable.games.brikwars.army.catalogue import budget_mode
from wartable.games.brikwars.campaign.battle import CampaignBattle
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions import raid
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy.clock import rounds_left
from wartable.games.brikwars.strategy.fray import Fray, worth_of
from wartable.games.brikwars.strategy.strength import ONE_MINIFIG, in_hiding, strength, unseen
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.victory import standing, surviving_points
from wartable.search import Evaluation

ODDS = Evaluation(Path(__file__).with_name("chance.toml"))

_MOST_PAIRS, _FEWEST_FOES = 80, 2
_LAPSES = 0.8
"""The chance that a mission with one turn left fails. Too few games come to that to fit it."""
_LARGEST = 60
"""In minifigs. A larger battle is hardly more predictable."""

Features = dict[str, float]
ByTeam = Mapping[int, float]


def chances(battle: Battle, tactics: Tactics, setback: float = 0) -> dict[int, float]:
    """By team. They add up to 1. `setback` is so many CP that the mover is about to throw away."""
    if _is_being_evened(battle):
        return shares(
            {team: 0 for seat, team in enumerate(battle.teams) if seat not in battle.conceded}
        )
    odds = shares({team: ODDS.lead(it) for team, it in features(battle, tactics, setback).items()})
    if (holder := _holder(battle)) not in odds:
        return odds
    lapse = _LAPSES * (1 - _raided(battle)) / (1 + rounds_left(battle))
    return {team: (1 - lapse) * it + lapse * (team == holder) for team, it in odds.items()}


def _is_being_evened(battle: Battle) -> bool:
    """While armies are drafted or their budgets matched, a lead only shows who bought last."""
    mustering = battle.phase == "order" or (battle.phase == "deployment" and not battle.passed)
    return mustering and bool(battle.rules.setup.draft or budget_mode(battle.rules) == "matched")


def shares(leads: ByTeam) -> dict[int, float]:
    """From the logarithms of the odds."""
    best = max(leads.values(), default=0)
    odds = {team: math.exp(lead - best) for team, lead in leads.items()}
    return {team: each / sum(odds.values()) for team, each in odds.items()}


def features(battle: Battle, tactics: Tactics, setback: float = 0) -> dict[int, Features]:
    """Of each team that can still win."""
    outlook = Outlook(battle, battle.mover)
    left, losses = strength(outlook, tactics), _losses(outlook, tactics)
    kept = {team: 1 - losses.get(team, 0) / (each + 1) for team, each in left.items()}
    hidden, mover = unseen(battle), battle.teams[battle.mover]
    points = {team: cp + hidden.get(team, 0) for team, cp in surviving_points(battle).items()}
    # The larger the armies, the less luck can do against the same ratio of strength.
    size = math.sqrt(min(sum(left.values()) / ONE_MINIFIG, _LARGEST))
    spared = math.exp(-setback / (left[mover] + 1))
    left[mover] *= spared
    points[mover] *= spared
    claims, late = _claims(battle, points, kept), 1 / (1 + rounds_left(battle))
    fighting = {battle.teams[seat] for seat in standing(battle) if seat not in battle.conceded}
    fighting |= {battle.teams[it.seat] for it in battle.away if it.why != "withdrawn"}
    return {
        team: {
            "strength": (1 - late) * math.log(left[team] + 1),
            "numbers": (1 - late) * math.log(left[team] + 1) * size,
            "points": (1 - late) * math.log(points[team] + 1),
            "exchange": (1 - late) * math.log(max(0.05, kept[team])) * size,
            "stealth": (1 - late) * min(1, in_hiding(battle, team) / (points[team] + 1)),
            "clock": late * claims.get(team, 0),
            "deadline": late**3 * claims.get(team, 0),
        }
        for team in sorted(fighting)
    }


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


def _claims(battle: Battle, points: ByTeam, kept: ByTeam) -> dict[int, float]:
    """Each team's hold on the battle if time were called, from 0 to 1."""
    if isinstance(battle, CampaignBattle) and not battle.raid:
        return shares({team: 20 * float(it) * kept[team] for team, it in battle.shares().items()})
    if (holder := _holder(battle)) is not None:
        return {holder: 1 - _raided(battle)}
    return shares({team: 2 * cp * kept[team] / ONE_MINIFIG for team, cp in points.items()})


def _holder(battle: Battle) -> int | None:
    """The team that wins if a mission is not done in time."""
    if isinstance(battle, CampaignBattle) and not battle.raid:
        return None
    verdicts = (trait.verdict(battle, "time") for trait in battle.traits[Trait.verdict])
    return next((it.team for it in verdicts if it and it.team is not None), None)


def _raided(battle: Battle) -> float:
    """How much of its goal a raid has reached, if there is one."""
    if raid.THEME not in battle.themes or not (needed := raid.points_needed(battle)):
        return 0
    return min(1, max([raid.score(battle, seat) for seat in raid.raiders(battle)]) / needed)
