"""How `greedy` plays a campaign. It weighs everything by the odds of a quick result."""

from collections.abc import Callable, Iterator
from random import Random

from wartable.engine import Answer, Decision, Game, IllegalAnswer, Subset
from wartable.games.brikwars.campaign import (
    characters,
    improving,
    muster,
    orders,
    quick,
    scoring,
    treaties,
)
from wartable.games.brikwars.campaign.records import Clash, Host, Mission
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.rating import Rating, spread

_ROSTER = 3
"""So many Characters are enough for two battles in a round."""
_OBJECT, _WHIM = 0.7, 0.15
"""In points: what an object is worth, and the most by which a bot is unpredictable."""
_MISSIONS: tuple[Mission, ...] = ("invade", "raid")


def campaigner(game: Game, seat: int, rng: Random) -> Answer:
    if inside := game.inside(seat):
        return greedy(*inside, rng)
    decision = game.decision_for(seat)
    assert decision
    advise = _ADVISERS.get(decision.topic)
    for answer in advise(game.battlefield, decision, rng) if advise else ():
        try:
            return decision.check(answer)
        except IllegalAnswer:
            continue
    return next(decision.answers())


def _edge(galaxy: Galaxy, clash: Clash, seat: int) -> int:
    """What a side would add to its roll, with its best Characters."""
    if seat == NOBODY:
        return sum([amount for amount, _ in quick.bonuses(galaxy, clash, seat, None)])
    empire = galaxy.empires[seat]
    host = Host(empire.army, 0, tuple(galaxy.roster(seat)), bool(empire.booty or empire.crates))
    return sum([amount for amount, _ in quick.bonuses(galaxy, clash, seat, host)])


def _chance(galaxy: Galaxy, seat: int, mission: Mission, key: str) -> float:
    world = galaxy.worlds[key]
    clash = Clash(mission, key, (seat, world.owner), world.fortified)
    lead = _edge(galaxy, clash, seat) - _edge(galaxy, clash, world.owner)
    # The difference of two rolls of 2d6 is spread as 4d6-14.
    return sum([p for total, _, p in spread(Rating((6,) * 4, lead - 14)) if total > 0])


def _worth(galaxy: Galaxy, seat: int, mission: Mission, key: str) -> float:
    """In points, counting a share of those that a rival loses."""
    owner, table = galaxy.worlds[key].owner, galaxy.rules.campaign
    rivals = [each for each in galaxy.players if not galaxy.allied(seat, each)]
    leader = max(rivals, key=lambda each: scoring.score(galaxy, each))
    spite = 0 if owner == NOBODY else 1 if owner == leader else 1 / len(rivals)
    if mission == "raid":
        prize = orders.raid_points(galaxy, key) + spite * table.raid.loss
    else:
        prize = scoring.worth(galaxy, key) * (1 + spite)
    prize += _OBJECT * len(galaxy.lying_on(key))
    shame = table.treaties.penalty * bool(treaties.truce_between(galaxy, seat, owner))
    return _chance(galaxy, seat, mission, key) * prize - shame


def _orders(galaxy: Galaxy, decision: Decision, rng: Random) -> Iterator[Answer]:
    seat = decision.seat
    plans: list[tuple[float, str, str]] = [
        (_worth(galaxy, seat, mission, key) + _WHIM * rng.random(), mission, key)
        for mission in _MISSIONS
        for key in orders.targets(galaxy, seat, mission)
    ]
    foes = [each for each in galaxy.players if not galaxy.allied(seat, each)]
    for key in orders.targets(galaxy, seat, "fortify"):
        threats = sum([key in orders.targets(galaxy, foe, "invade") for foe in foes])
        plans.append((0.1 * threats * scoring.worth(galaxy, key), "fortify", key))
    for _, order, key in sorted(plans, reverse=True):
        yield {"action": order, "world": key}


def _next_battle(galaxy: Galaxy, decision: Decision, rng: Random) -> Iterator[Answer]:
    """Against the leader, and where there is an object if anywhere."""
    foes = [each for each in galaxy.players if not galaxy.allied(decision.seat, each)]
    rival = max(foes, key=lambda each: scoring.score(galaxy, each))
    world = max(galaxy.worlds, key=lambda key: len(galaxy.lying_on(key)) + rng.random())
    yield {"action": "invade", "world": world, "rival": rival}


def _muster(galaxy: Galaxy, decision: Decision, rng: Random) -> Iterator[Answer]:
    """It keeps a Character back for a later battle, beyond those that add to a quick result."""
    seat, answer = decision.seat, next(decision.answers())
    answer |= {"army": muster.GENERATED, "draw": rng.randint(1, muster.DRAWS)}
    answer |= {"how": "quick"} if "how" in answer else {}
    heroes = sorted(muster.rested(galaxy, seat), key=lambda key: -len(galaxy.borne_by(key)))
    for param in decision.actions[0].params:
        if param.name == "characters":
            answer[param.name] = heroes[: galaxy.rules.campaign.quick_result.most_characters]
        elif isinstance(param, Subset):
            answer[param.name] = [rng.choice(param.items).value]
    yield answer


def _council(galaxy: Galaxy, decision: Decision, rng: Random) -> Iterator[Answer]:
    seat = decision.seat
    roster, tl = galaxy.roster(seat), characters.teklevel(galaxy, seat)
    if len(roster) < _ROSTER:
        entries = characters.candidates(galaxy, seat)
        figures = [characters.first_figures(galaxy.rules, tl, each) for each in entries]
        armed = [n for n, it in enumerate(figures) if it and it.power and entries[n].gear]
        yield {"action": "name", "who": armed[len(roster) % len(armed)] if armed else 0}
    # One die at a time on the stat that is most likely to rise, and Move last.
    tries = [
        (improving.chance_to_beat(1, improving.stat_of(each.figures, stat)) / share, key, stat)
        for key, each in roster.items()
        for stat, share in zip(improving.STATS, (2, 1, 1), strict=True)
    ]
    for chance, key, stat in sorted(tries, reverse=True):
        dice = min(galaxy.empires[seat].dice, 1 if chance > 0.25 else 2)
        yield {"action": "improve", "character": key, "stat": stat, "dice": dice}
    yield {"action": "done"}


def _truce(galaxy: Galaxy, decision: Decision, rng: Random) -> Iterator[Answer]:
    """It spares anyone but the leader, whom it must catch."""
    suitor, seat = galaxy.councils[0], decision.seat
    scores = {each: scoring.score(galaxy, each) for each in galaxy.players}
    leads = scores[suitor] == max(scores.values()) and scores[suitor] > scores[seat]
    yield {"action": "decline" if leads else "accept"}


_ADVISERS: dict[str, Callable[[Galaxy, Decision, Random], Iterator[Answer]]] = {
    "campaign-orders": _orders,
    "next-battle": _next_battle,
    "muster": _muster,
    "council": _council,
    "truce": _truce,
}
"""Elsewhere the first answer will do."""
