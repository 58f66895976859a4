"""Distances, headings and points, as a player types them."""

import re

from wartable.cli.terminal.menus import Words
from wartable.engine import BadInput
from wartable.engine.measured_params import Distance, Heading, Place
from wartable.engine.names import fold, quote
from wartable.tabletop.reading import read_length

Measured = Distance | Heading | Place

_WINDS = ("e", "se", "s", "sw", "w", "nw", "n", "ne")
"""45 degrees apart, clockwise from east."""
_NUMBER = re.compile(r"[\[(]?([+-]?(?:\d+\.?\d*|\.\d+))(?:[\])\"°]|in)?")


def advice_for(param: Measured) -> str:
    if isinstance(param, Distance):
        return f"{param.low:g} to {param.high:g} inches; Enter for {param.default:g}"
    if isinstance(param, Place):
        return f"x y in inches; Enter for {param.default[0]:g} {param.default[1]:g}"
    within = f", within {param.spread:g} of {param.default:g}" if param.spread < 180 else ""
    return f"N, SE... or degrees clockwise from east{within}; Enter for {param.default:g}"


def measure(param: Measured, words: Words) -> object:
    """Take the parameter's value, still unchecked, from the front of `words`."""
    if not words:
        return param.default
    if isinstance(param, Place):
        if len(words) < 2:
            raise BadInput("A point is two numbers, such as 12 30.")
        return [_number(words), _number(words)]
    if isinstance(param, Distance) and (length := read_length(words[0])) is not None:
        words.popleft()
        return length
    wind = re.sub("orth|outh|ast|est", "", fold(words[0]))
    if isinstance(param, Heading) and wind in _WINDS:
        words.popleft()
        return 45 * _WINDS.index(wind)
    return _number(words)


def _number(words: Words) -> float:
    word = words.popleft()
    if match := _NUMBER.fullmatch(word):
        return float(match[1])
    raise BadInput(f"{quote(word)} is not a number.")
