"""Players that work for any game."""

from random import Random
from typing import Any

from wartable.bots import plugins
from wartable.bots.careless import careless
from wartable.bots.thinking import search
from wartable.engine import Answer, BadInput, Game, Setup
from wartable.engine.machine import DICE_TOPIC
from wartable.engine.names import find, quote
from wartable.engine.setup import HUMAN, PROGRAM
from wartable.library import title_for
from wartable.search import Budget
from wartable.search.strategist import Bot
from wartable.titles import Title
from wartable.titles.minds import Study


def _random(game: Game, seat: int, rng: Random) -> Answer:
    decision = game.decision_for(seat)
    assert decision
    return decision.sample(rng)


def _greedy(game: Game, seat: int, rng: Random) -> Answer:
    return title_for(game.setup).heuristic(game, seat, rng)


BOTS: dict[str, Bot] = {
    "greedy": _greedy,
    "random": _random,
    "search": search,
    "beginner": careless(0.4),
    "casual": careless(0.15),
}


def bots_of(title: Title | None) -> dict[str, Bot]:
    """Those that play any game, then the title's own, then the installed ones."""
    bots = BOTS | {bot.name: bot.answer for bot in (title.bots if title else ())}
    taken = {*bots, HUMAN, PROGRAM}
    return bots | {name: bot for name, bot in plugins.installed().items() if name not in taken}


def player_named(
    name: str, title: Title | None = None, *, human: bool = True, typed: bool = False
) -> str:
    """A bot's name or "human" as it was meant, or BadInput with a suggestion.

    Only a name that was `typed` on the command line may be `module:Class`, which is imported.
    """
    if plugins.is_import(name):
        if not typed:
            raise BadInput(f"The bot {quote(name)} can be named only on the command line.")
        plugins.imported(name)
        return name
    bots = bots_of(title)
    return find("player" if human else "bot", name, [HUMAN, *bots] if human else bots)


def studies_for(setup: Setup) -> list[tuple[Study, Any]]:
    """What the seated bots need done first, each with the rules; BadInput if it cannot be."""
    title, seated = title_for(setup), {seat.player for seat in setup.seats}
    studies = dict.fromkeys(bot.study for bot in title.bots if bot.name in seated)
    needed = [(study, title.tables.resolve(setup.rules)) for study in studies if study]
    for study, rules in needed:
        study.vet(rules)
    return needed


def choose(bot: str, game: Game, seat: int, rng: Random, budget: Budget | None = None) -> Answer:
    """The bot's answer to the seat's open decision. It sees no secrets and no future dice."""
    decision = game.decision_for(seat)
    assert decision
    if decision.topic == DICE_TOPIC:
        return decision.sample(rng)
    known = game.known_to(seat, seed=rng.getrandbits(64))
    if plugins.is_import(bot):
        return plugins.imported(bot)(known, seat, rng)
    answer = BOTS.get(bot) or bots_of(title_for(game.setup))[bot]
    return (
        search(known, seat, rng, budget)
        if budget and answer is search
        else answer(known, seat, rng)
    )
