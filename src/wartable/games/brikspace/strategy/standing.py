"""Each side's chance to win, from features that self-play has weighed."""

from math import exp, log, sqrt
from pathlib import Path

from wartable.games.brikspace.combat.aiming import AIMED, unready
from wartable.games.brikspace.combat.firing import missile_fails
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.moves import cannot_brake
from wartable.games.brikspace.heuristic.firepower import enemy_ships, nearest, next_gap
from wartable.games.brikspace.heuristic.worth import capture_chance
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy.prices import output, price, rounds_left, toll
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.victory import strengths
from wartable.search import Evaluation

EVALUATION = Evaluation(Path(__file__).with_name("chance.toml"))

_ADRIFT = 0.25
"""What is left of a ship that cannot keep to the table."""
_PARTY = 1.0
_LEAST = 0.3
"""The strength of a side that is in, however little it has."""
_USUAL_FLEET = 30
_BELL = 3
"""The rounds before the limit in which hit points take over from strength."""


def chances(battle: Battle, side: int = -1, handicap: float = 0) -> dict[int, float]:
    """For each side that is still in. One of them may be docked some points."""
    leads = {each: EVALUATION.lead(row) for each, row in features(battle, side, handicap).items()}
    best = max(leads.values(), default=0)
    odds = {each: exp(lead - best) for each, lead in leads.items()}
    total = sum(odds.values())
    return {each: share / total for each, share in odds.items()}


def features(battle: Battle, docked: int = -1, handicap: float = 0) -> dict[int, dict[str, float]]:
    """Only the differences between the sides' figures matter."""
    hulls, forces = strengths(battle), _forces(battle)
    for ship in battle.reserve.values():
        hulls[ship.side] += ship.hit_points
    if not forces:
        return {}
    usual = sum(forces.values()) / len(forces)
    usual_hull = max(1, hulls.total() / len(forces))
    left = rounds_left(battle) + len(battle.waiting) / len(battle.names)
    bell = exp(-left / _BELL)
    fire, locks = _fire(battle), _locks(battle)
    rows = {}
    for side, force in forces.items():
        kept = force / (force + handicap) if side == docked else 1
        strength = log(force * kept / usual) * (1 - bell)
        threat = fire.get(side, 0) / usual_hull
        now = battle.sides[battle.active] == side and battle.phase != "boarding"
        rows[side] = {
            "strength": strength,
            "weight_of_numbers": strength * sqrt(usual / _USUAL_FLEET),
            "hulls_at_the_bell": bell * hulls[side] * kept / sqrt(usual_hull * (left + 0.25)),
            "fire_now": threat * now,
            "fire_next": threat * (not now),
            "locks": locks.get(side, 0) / usual,
        }
    return rows


def _forces(battle: Battle) -> dict[int, float]:
    """In points, with a ship that may be captured shared between the sides."""
    seats = {side: seat for seat, side in enumerate(battle.sides) if seat not in battle.out}
    forces = dict.fromkeys(seats, _LEAST)
    for craft in (*battle.craft.values(), *battle.docked.values(), *battle.reserve.values()):
        if craft.side not in forces:
            continue
        value = price(battle.rules, craft)
        if craft.id in battle.craft and cannot_brake(battle, craft):
            value *= _ADRIFT
        for side, seat in seats.items() if craft.parties or battle.decks else ():
            if craft.kind == "ship":
                forces[side] += _PARTY * sum(battle.sides[p.owner] == side for p in craft.parties)
            if side != craft.side:
                prize = value * capture_chance(battle, seat, craft)
                forces[side], value = forces[side] + prize, value - prize
        forces[craft.side] += value
    return forces


def _fire(battle: Battle) -> dict[int, float]:
    """The firepower that each side can bring to bear, in what is left of its turn or its next."""
    fire: dict[int, float] = {}
    enemies = {seat: enemy_ships(battle, seat) for seat in range(len(battle.names))}
    for ship in battle.craft.values():
        if ship.kind == "ship" and not ship.disabled:
            for enemy in nearest(ship, enemies[ship.controller], 1):
                fire[ship.side] = fire.get(ship.side, 0) + _brought_to_bear(battle, ship, enemy)
    return fire


def _brought_to_bear(battle: Battle, ship: Craft, enemy: Craft) -> float:
    rules, acting = battle.rules, ship.controller == battle.active and battle.phase != "boarding"
    placed = acting and ship.id in battle.moved
    gap = battle.gap(ship.id, enemy.id) if placed else next_gap(ship, enemy)
    return sum(
        output(rules, ship, part)
        for number, part in enumerate(ship.parts)
        if part.kind in AIMED and gap <= armory(rules)[part.name].range
        if not (acting and unready(battle, ship, number))
    )


def _locks(battle: Battle) -> dict[int, float]:
    """What each side's missiles in flight would take, as the ships now stand."""
    locks: dict[int, float] = {}
    for missile in battle.missiles:
        if not missile_fails(battle, missile):
            target, side = battle.craft[missile.attack.target], battle.sides[missile.attack.seat]
            share = toll(armory(battle.rules)[missile.name].damage, target.armor, target.hit_points)
            locks[side] = locks.get(side, 0) + share * price(battle.rules, target)
    return locks
