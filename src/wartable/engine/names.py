"""Matching names as people type them, and putting names into sentences."""

import difflib
import re
import reprlib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from wartable.engine.errors import BadInput

_MOST_LISTED = 12
_QUOTER = reprlib.Repr()
_QUOTER.maxstring = 60


def fold(name: str) -> str:
    """The form in which names are compared: no case, accents, spaces, hyphens or underscores."""
    return re.sub(r"[^\w.]|_", "", unicodedata.normalize("NFKD", name).casefold())


_fold_known = lru_cache(maxsize=8192)(fold)


def find(kind: str, name: str, known: Iterable[str]) -> str:
    """The one of `known` that `name` spells, singular or plural, or BadInput with a suggestion."""
    by_fold = {_fold_known(each): each for each in known}
    typed = fold(name[:200])
    for spelling in (typed, typed.removesuffix("s")):
        if spelling in by_fold:
            return by_fold[spelling]
    unknown = f"There is no {kind} {quote(name)}."
    close = difflib.get_close_matches(typed, by_fold, n=1) or [
        each for each in by_fold if len(typed) > 2 and (typed in each or each in typed)
    ]
    if close:
        raise BadInput(f"{unknown} Did you mean {by_fold[close[0]]!r}?")
    if 0 < len(by_fold) <= _MOST_LISTED:
        raise BadInput(f"{unknown} Choose {series(by_fold.values(), 'or')}.")
    raise BadInput(unknown)


def quote(value: object) -> str:
    """A user's value, cut short enough for a message."""
    try:
        return _QUOTER.repr(value)
    except ValueError:  # Python refuses to write out a number with thousands of digits.
        return "something so large"


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def victory(winners: Iterable[str]) -> str:
    """It has no verb, since a side's name may be singular or plural."""
    return f"Victory to {series(winners)}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 hit`, `2 hits`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """To one decimal, without rounding a possibility to an impossibility or a certainty."""
    if 1e-12 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{abs(chance):.1%}"


def a_chance(share: str) -> str:
    """`a 39% chance`, `an 81% chance`."""
    return f"{'an' if re.match(r'8|1[18](?![0-9])', share) else 'a'} {share} chance"
