"""Figures in words, and the log's enthusiasm."""

from collections.abc import Sequence

from wartable.engine import Rolled
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.rating import Luck, Rating
from wartable.games.brikwars.strikes import Modifier

LUCK = {1: ", an Automatic Success", 0: "", -1: ", an Automatic Failure"}


def inches(length: float) -> str:
    return f'{round(length, 1):g}"'


def points(cp: int) -> str:
    return f"{cp} CP".replace("-", "−")


def percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly certain."""
    rounded = int(chance * 100 + 0.5)  # Halves go up, as on the client's bars.
    if rounded in (0, 100) and 1e-9 < chance < 1 - 1e-9:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def listed(modifiers: Sequence[Modifier]) -> str:
    """`, still target +1, aim +2`."""
    return "".join(f", {each.source} {signed(each.value)}" for each in modifiers)


def rolled(rating: Rating, faces: Rolled, luck: Luck = 0) -> str:
    """`1d6+2 rolled 8, an Automatic Success`, or just `5`."""
    return f"{rating} rolled {rating.total(faces)}{LUCK[luck]}" if faces else str(rating)


def one_of(cries: Sequence[str], *numbers: int) -> str:
    """Variety that draws on no dice, so that a game's log never changes its course."""
    return cries[sum(numbers) % len(cries)]
