"""Names and figures as players read them."""

from collections.abc import Iterable
from functools import cache

from wartable.engine import Choice, Die, Option
from wartable.engine.dice_notation import Dice, signed
from wartable.games.brikspace.craft import Craft, Modifier
from wartable.tabletop import Point

_SPELLINGS = {
    "anti ": "anti-",
    "rapid fire": "rapid-fire",
    "multi lock": "multi-lock",
    "gauss": "Gauss",
    "ecm": "ECM",
    " emp": " EMP",
}


@cache
def label(name: str) -> str:
    """What players call a row of the tables."""
    words = name.replace("-", " ")
    for plain, spelled in _SPELLINGS.items():
        words = words.replace(plain, spelled)
    return words[0].upper() + words[1:]


def naming(key: str, craft: Craft, rule: str) -> Choice:
    """Says which craft a question is about, for the board. An answer may leave the key out."""
    return Choice(key, key.capitalize(), rule, (Option(craft.id, craft.name),))


def inches(length: float) -> str:
    return f"{round(length, 1):g}″"


def point(at: Point) -> str:
    return f"({round(at[0], 1) + 0:g}, {round(at[1], 1) + 0:g})"


def percent(chance: float) -> str:
    """It never rounds a doubt away."""
    return f"{min(max(chance, 0.01), 0.99) if 1e-12 < chance < 1 - 1e-12 else chance:.0%}"


def modified(opening: str, modifiers: Iterable[Modifier]) -> str:
    """The opening, then each modifier with its source."""
    return ", ".join([opening, *(f"{each.source} {signed(each.amount)}" for each in modifiers)])


def rolled(dice: Dice, faces: tuple[int, ...]) -> str:
    return f"{dice} rolled {dice.total(faces)}" if faces else f"a flat {dice}"


def shown(faces: tuple[int, ...], sides: int = 6, success: bool | None = None) -> tuple[Die, ...]:
    if success is None:
        return tuple(Die(sides, face) for face in faces)
    return tuple(Die(sides, face, "hit" if success else "miss") for face in faces)
