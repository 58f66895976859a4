"""The font, what it can print, and how text is broken into lines. Sizes are points."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

STAND_IN = "□"
INK, GREY, FAINT = "#1a1a1a", "#5c5c5c", "#a8a8a8"

_RIGHT_TO_LEFT = ("R", "AL")


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = INK

    @property
    def leading(self) -> float:
        return self.size * 1.25

    def width(self, text: str) -> float:
        return float(font(self.bold).stringWidth(printable(text), self.size))


@cache
def font(bold: bool) -> TTFont:
    name = "DejaVuSansCondensed" + "-Bold" * bold
    loaded = TTFont(name, str(Path(__file__).with_name("fonts") / f"{name}.ttf"))
    registerFont(loaded)
    return loaded


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    return "".join([STAND_IN if _lacks(each) else each for each in _visible(text)])


def lacking(text: str) -> list[str]:
    """The characters that `printable` replaces."""
    return list(filter(_lacks, dict.fromkeys(_visible(text))))


def wrapped(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """The first line is shorter by `indent`. A word is broken only if no line could hold it."""
    lines, room = [""], width - indent
    for word in printable(text).split():
        for piece in _pieces(word, style, width):
            longer = f"{lines[-1]} {piece}".lstrip()
            if style.width(longer) <= room + 1e-6:
                lines[-1] = longer
            else:
                lines.append(piece)
                room = width
    return lines


def _pieces(word: str, style: Style, width: float) -> Iterator[str]:
    start = 0
    if style.width(word) > width + 1e-6:
        for end in range(1, len(word)):
            if style.width(word[start : end + 1]) > width:
                yield word[start:end]
                start = end
    yield word[start:]


def _visible(text: str) -> Iterator[str]:
    """With accents joined to their letters, and without joiners and variation selectors."""
    for each in unicodedata.normalize("NFC", text):
        if each.isspace():
            yield " "
        elif unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f":
            yield each


def _lacks(character: str) -> bool:
    """The font has Hebrew and Arabic letters, but they would be set backwards and unjoined."""
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT or not all(
        font(bold).face.charToGlyph.get(ord(character)) for bold in (False, True)
    )
