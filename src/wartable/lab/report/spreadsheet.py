"""CSV in which no name becomes a formula."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TextIO

from wartable.forces.fields import CONTROL

# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@])""")


def write_csv(file: TextIO, head: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Rows are written as they come. Numbers stay numbers, and None is an empty cell."""
    writer = csv.writer(file)
    writer.writerow(map(_cell, head))
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if value is None or isinstance(value, int | float):
        return value
    words = CONTROL.sub(" ", str(value))
    plain = unicodedata.normalize("NFKC", words)  # Full-width signs start formulas too.
    return _FORMULA.sub(r"\1'", plain) if _FORMULA.search(plain) else words
