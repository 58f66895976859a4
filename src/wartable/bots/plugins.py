"""A user's own bots: installed under an entry point, or named as `module:Class`."""

import os
import sys
from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name
from random import Random

from wartable.engine import Answer, BadInput, Game
from wartable.engine.names import quote
from wartable.search.strategist import Bot

GROUP = "wartable.bots"


def is_import(name: str) -> bool:
    return ":" in name


@cache
def installed() -> dict[str, Bot]:
    """Each is imported when it first plays, so a broken one spoils only its own games."""
    return {
        each.name: _on_demand(f"{each.module}:{each.attr}") for each in entry_points(group=GROUP)
    }


@cache
def imported(name: str) -> Bot:
    """It runs the module's code, so the name must come from the user and not from a file."""
    if (here := os.getcwd()) not in sys.path:  # noqa: PTH109 - The search path holds text.
        sys.path.append(here)
    try:
        found = resolve_name(name)
        bot: Bot = found().answer if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise BadInput(f"The bot {quote(name)} could not be loaded. {cause}") from None
    if not callable(bot):
        raise BadInput(f"{quote(name)} is no bot: name a class with answer(game, seat, rng).")
    return bot


def _on_demand(name: str) -> Bot:
    def answer(game: Game, seat: int, rng: Random) -> Answer:
        return imported(name)(game, seat, rng)

    return answer
