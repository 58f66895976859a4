"""A house-rules file to start from: every value, commented out, under the rule that states it."""

from collections.abc import Collection, Iterator
from textwrap import TextWrapper

from wartable.engine.reference import Rule
from wartable.forces.documents import MOST_BYTES
from wartable.titles.house_rules.wording import allowed, written
from wartable.titles.title import Title

_WIDTH = 100


def template(title: Title, rules: Collection[Rule] | None = None) -> str:
    """With `rules`, it has only the values that those state.

    Where the file would be too large to load, each rule's wording is cut to one line.
    """
    whole = _template(title, rules, None)
    return whole if len(whole.encode()) < 0.9 * MOST_BYTES else _template(title, rules, 1)


def _template(title: Title, rules: Collection[Rule] | None, most_lines: int | None) -> str:
    wrapper = TextWrapper(
        _WIDTH, initial_indent="# ", subsequent_indent="#   ", max_lines=most_lines, placeholder="…"
    )
    stating = {rule.id: rule for rule in title.reference}
    tables: dict[str, list[str]] = {}
    last = None
    for id, usual in title.tables.defaults.items():
        rule = next((stating[each] for each in _with_parents(id) if each in stating), None)
        if rules is not None and rule not in rules:
            continue
        table, _, key = id.rpartition(".")
        lines = tables.setdefault(table, ["", f"[{table}]"])
        if rule and rule is not last:
            lines += wrapper.wrap(f"{rule.id}: {rule.text}")
        lines.append(f"#{key} = {written(usual)}  # {allowed(title.tables.types[id], usual)}")
        last = rule
    opening = [
        f"# House rules for {title.name}. Every value here is the usual one.",
        "# To change one, take away the # in front of it. Its limits follow it.",
    ]
    return "".join(f"{line}\n" for part in (opening, *tables.values()) for line in part)


def _with_parents(id: str) -> Iterator[str]:
    while id:
        yield id
        id = id.rpartition(".")[0]
