"""The answers that are worth weighing at a moment. Answers that do the same are given once."""

from collections.abc import Iterator
from itertools import combinations, islice

from wartable.engine import Answer
from wartable.games.cosmoforce.attack import armament
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.strategy.moment import RAM, Moment, Side
from wartable.games.cosmoforce.tables import Rules

_MOST_POSTINGS = 40
_RISKY = ("laser", "missile")
"""The weapons of which it can pay to hold some back."""


def plans(rules: Rules, moment: Moment, side: Side) -> list[Answer]:
    """They name no target, since a duel has only one."""
    ship, enemy = moment.ships[side], moment.ships[1 - side]
    if ship.harm_owed:
        victims = ["standby"] * (ship.standby > 0) + ["hurt"] * (ship.hurt > 0)
        return [{"action": "harm", "crew": n} for n in (*victims, *dict.fromkeys(ship.repairing))]
    if ship.damage_owed:
        return [{"action": "mark", "system": slot} for slot in _targets(ship)]
    speeds = _speeds(rules, ship, enemy)
    if moment.phase == RAM:
        if not ship.collides(rules):
            speeds = [each for each in speeds if each > ship.speed or each >= enemy.speed]
        return [{"action": "stand"}, *({"action": "evade", "speed": each} for each in speeds)]
    answers = list(_before_time_is_up(moment, ship)) if moment.rounds else []
    answers += [{"action": "burn", "speed": each} for each in speeds]
    return [*answers, {"action": "ram"}, {"action": "pass"}]


def _before_time_is_up(moment: Moment, ship: Ship) -> Iterator[Answer]:
    for weapon, most in armament(ship.working, moment.fired).items():
        yield {"action": "attack", "weapon": weapon, "count": most}
        if most > 1 and weapon in _RISKY:
            yield {"action": "attack", "weapon": weapon, "count": most // 2}
    if ship.heat and "dissipator" in ship.working:
        yield {"action": "conserve"}
    if ship.hurt and "habitat" in ship.working:
        yield {"action": "heal"}
    for posts in _postings(ship):
        yield {"action": "repair", "systems": list(posts)}


def _targets(ship: Ship) -> Iterator[int]:
    seen, crewed = set(), ship.repairing
    for slot, (system, marks) in enumerate(zip(ship.systems, ship.marks, strict=True)):
        if marks < ship.boxes[slot] and (kind := (system, marks, slot in crewed)) not in seen:
            seen.add(kind)
            yield slot


def _speeds(rules: Rules, ship: Ship, enemy: Ship) -> list[int]:
    """Flat out either way, and those at which something changes."""
    reach, theirs = ship.speeds(rules), enemy.speed
    notable = {reach[0], reach[-1], theirs, theirs + 1, theirs + 2, rules.collision.trigger - 1, 1}
    return sorted([each for each in notable if each in reach and each != ship.speed])


def _postings(ship: Ship) -> Iterator[tuple[int, ...]]:
    """Ways to keep all the ready crew busy. If there are too many, Armor is left to wait."""
    systems = ship.systems
    slots = sorted(ship.repairable(), key=lambda slot: (systems[slot] == "armor", -slot))
    jobs = [slot for slot in slots for _ in range(ship.marks[slot])]
    seen = {tuple(sorted([systems[slot] for slot in ship.repairing])), ()}
    for posts in islice(combinations(jobs, min(ship.ready, len(jobs))), _MOST_POSTINGS):
        if (kind := tuple(sorted([systems[slot] for slot in posts]))) not in seen:
            seen.add(kind)
            yield posts
