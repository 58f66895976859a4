"""The bots as a player is offered them."""

from msgspec import Struct

from wartable.bots import bots_of
from wartable.titles import Title


class Level(Struct, frozen=True):
    bot: str
    label: str
    blurb: str


_GRADED = (
    Level("beginner", "Beginner", "Slips often, and forgives your mistakes."),
    Level("casual", "Casual", "Plays soundly, with a slip now and then."),
    Level("greedy", "Regular", "Takes what looks best at the moment."),
    Level("search", "Veteran", "Looks ahead, and weighs your replies."),
)
_RANDOM = Level("random", "Random", "Makes any legal move.")


def levels_of(title: Title) -> list[Level]:
    """From the easiest to the strongest; then `random` and the bots that the host installed."""
    own = (Level(bot.name, bot.name.capitalize(), bot.blurb) for bot in title.bots)
    levels = [*_GRADED, *own, _RANDOM]
    named = {level.bot for level in levels}
    more = (Level(bot, bot, "Installed on this server.") for bot in bots_of(title))
    return levels + [level for level in more if level.bot not in named]
