"""Finding and showing lines of a rule reference."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from rich.console import Console
from rich.padding import Padding

from wartable.cli.output import text
from wartable.engine.reference import COMMON_RULES, Rule, read_reference
from wartable.library import titles
from wartable.titles import Title


def lookup(title: Title, query: str) -> list[Rule]:
    """The rule with this id, or else those that contain every word.

    The rules common to all games, and then a guest's, are searched only if the game's own have
    no answer.
    """
    query = query.casefold().strip("[]` ")
    borrowed = [titles()[guest].reference for guest in title.guests]
    references = title.reference, read_reference(COMMON_RULES), *borrowed
    ids = query, f"{title.id}.{query}"
    if exact := [rule for reference in references for rule in reference if rule.id in ids]:
        return exact
    for reference in references:
        if found := [rule for rule in reference if _mentions(rule, query)]:
            return found
    return []


def show_rules(out: Console, rules: Iterable[Rule], values: Mapping[str, Any]) -> None:
    """Each option is followed by its entries in `values`, in the form that `--option` takes."""
    for section, members in groupby(rules, lambda rule: rule.section):
        out.print(text(section, "bold underline"))
        for rule in members:
            body = text(rule.text)
            for key, value in values.items():
                if rule.option and f"{key}.".startswith(f"{rule.id}."):
                    body += "\n"
                    body += text(f"Option: {key}={_as_typed(value)}", "green")
            out.print(text(rule.id, "cyan"))
            out.print(Padding(body, (0, 0, 0, 4), expand=False))
        out.print()


def _mentions(rule: Rule, query: str) -> bool:
    return all(word in f"{rule.id} {rule.text}".casefold() for word in query.split())


def _as_typed(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_as_typed, value)) or "none"
    return value if isinstance(value, str) else json.dumps(value)
