"""Minifigs on a deck: who goes to which console. The fighting is left to BrikWars' own bot."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from wartable.engine import Answer, Decision, Game, IllegalAnswer
from wartable.games.brikspace.craft import ENGINES
from wartable.games.brikspace.heuristic.offers import named, subset
from wartable.games.brikspace.heuristic.worth import part_worth
from wartable.games.brikspace.interiors.consoles import Operate
from wartable.games.brikspace.interiors.deck import Deck, advice
from wartable.games.brikspace.interiors.plan import HELM
from wartable.games.brikspace.interiors.step import rehearsal
from wartable.games.brikspace.interiors.walkways import walkways
from wartable.games.brikspace.state import Battle
from wartable.tabletop import Point

_ENGINES = 4.0
"""What a turn's steering is worth, beside `part_worth`."""
_VAN = 4
_LOOK_AHEAD = 32
"""Places along a way, which is a little more than a minifig walks in a turn."""


def aboard(game: Game, decision: Decision, rng: Random) -> Answer:
    battle: Battle = game.battlefield
    if decision.topic == "airlock":
        return {"action": "fill"}
    if decision.topic == "orders":
        for answer in _errands(battle.decks[battle.inside].copy(), decision.seat):
            try:
                return decision.check(answer)
            except IllegalAnswer:
                continue
    return advice(game, decision.seat, rng)


def crews(battle: Battle, decision: Decision) -> Answer:
    """A deck is visited if someone there could walk to an empty console or to an airlock."""
    seat, visit = decision.seat, decision.actions[-1]
    for answer in visit.answers():
        deck = rehearsal(battle.decks[answer["ship"]], seat)
        manned = deck.pairings()
        spare = [unit for unit in deck.led_by(seat) if unit not in manned]
        empty = {*deck.unmanned()}.difference(manned.values())
        if deck.holder is not None and (
            (empty and (spare or deck.waiting(seat))) or any(_sorties(deck, spare))
        ):
            return answer
    return {"action": "consoles"}


def give_up(battle: Battle, decision: Decision) -> Answer:
    action = decision.actions[0]
    ship, choice = battle.craft[named(action, "ship")], subset(action)

    def loss(number: int) -> float:
        return _ENGINES if number == ENGINES else part_worth(battle, ship, number)

    ranked = sorted((int(item.value) for item in choice.items), key=loss)
    return {"action": "give-up", "systems": ranked[: choice.least]}


def _errands(deck: Deck, seat: int) -> Iterator[Answer]:
    """One that sees an enemy fights, unless it can take the helm."""
    own = [unit for unit in deck.led_by(seat) if deck.conscious(unit)]
    foes = [it for it in deck.units if own and deck.hostile(own[0], it)]
    if deck.holder is not None:
        if not deck.is_crew(seat):
            yield from (_work(it, HELM) for it in own if HELM in deck.choices(it, Operate.name))
        free = [unit for unit in own if not any(deck.in_sight(unit, foe) for foe in foes)]
        if not foes and deck.is_crew(seat):
            yield {"action": "consoles"}
        for unit, console in _posts(deck, seat, free, fighting=bool(foes)).items():
            if console in deck.choices(unit, Operate.name):
                yield _work(unit, console)
            elif not deck.activation(unit).orders:
                yield from _walk(deck, unit, console)
    if not foes:
        yield from _sorties(deck, own) if deck.is_crew(seat) else ()
        yield {"action": "end"}


def _posts(deck: Deck, seat: int, free: list[str], *, fighting: bool) -> dict[str, str]:
    """The nearest boarders make for the helm, and the rest for a console each.

    In a fight the crew keep only the consoles that they are at.
    """
    stations, crew = deck.plan.stations(), deck.is_crew(seat)

    def trip(unit: str, console: str) -> float:
        return math.dist(deck.units[unit].at, stations[console])

    idle = [unit for unit in free if not deck.activation(unit).busy]
    van = [] if crew else sorted(idle, key=lambda unit: trip(unit, HELM))[:_VAN]
    wanted = deck.unmanned() if crew else [it for it in stations if deck.worked.get(it) != seat]
    trips = [
        (trip(unit, console), unit, console)
        for console in wanted
        for unit in idle
        if not (crew and fighting) or unit in deck.at_console(console)
    ]
    posts = dict.fromkeys(van, HELM)
    for _, unit, console in sorted(trips):
        if unit not in posts and console not in posts.values():
            posts[unit] = console
    return posts


def _sorties(deck: Deck, spare: list[str]) -> Iterator[Answer]:
    """Those whom no console needs stand by in the airlocks."""
    room = [at for n in range(len(deck.plan.airlocks)) for at in islice(deck.room_in(n + 1), 1)]
    ready = deck.in_airlocks(deck.mover)
    for unit in spare if room else ():
        if unit not in ready and not deck.activation(unit).orders:
            here = deck.units[unit].at
            if to := deck.stride(unit, min(room, key=partial(math.dist, here))):
                yield _move(unit, to)


def _move(unit: str, to: Point) -> Answer:
    return {"action": "order", "unit": unit, "do": "move", "to": list(to)}


def _work(unit: str, console: str) -> Answer:
    return {"action": "order", "unit": unit, "do": Operate.name, "console": console}


def _walk(deck: Deck, unit: str, console: str) -> Iterator[Answer]:
    if unit in deck.at_console(console):
        return
    ways, at = walkways(deck.plan), deck.plan.stations()[console]
    way = ways.way(deck.units[unit].at, at, deck.reach)
    goals = way[_LOOK_AHEAD:] if len(way) > _LOOK_AHEAD else ways.posts(at, deck.reach)
    if (goal := next(deck.vacant(goals), None)) and (to := deck.stride(unit, goal)):
        yield _move(unit, to)
