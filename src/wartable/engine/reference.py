"""Rule references: Markdown files with one rule to a line, each under its id."""

import re
from functools import cache
from pathlib import Path

from msgspec import Struct

COMMON_RULES = Path(__file__).with_name("rules.md")
"""The rules of play that all games share: undo, conceding, rulings and real dice."""

_LINE = re.compile(r"- `(?P<id>[a-z0-9.-]+)` (?:\[(?P<mark>option|table)\] )?(?P<text>.+)")


class Rule(Struct, frozen=True):
    id: str
    text: str
    section: str
    option: bool
    """The players may set it."""


@cache
def read_reference(path: Path) -> tuple[Rule, ...]:
    rules = []
    section = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            section = line.removeprefix("## ")
        elif match := _LINE.fullmatch(line):
            rules.append(Rule(match["id"], match["text"], section, match["mark"] == "option"))
    return tuple(rules)
