"""Checks that every line of a rule reference has a test, and that every cited id has a line."""

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from wartable.engine.reference import read_reference
from wartable.library import titles

ROOT = Path(__file__).resolve().parent.parent


def marked_ids(test_file: Path) -> Iterator[str]:
    """The ids in a file's `pytest.mark.rule(...)` calls. A variable gives its own name."""
    for node in ast.walk(ast.parse(test_file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rule":
            yield from (getattr(each, "value", None) or ast.unparse(each) for each in node.args)


def problems() -> Iterator[str]:
    references = sorted((ROOT / "src").rglob("rules.md"))
    lines = [rule.id for path in references for rule in read_reference(path)]
    yield from (f"{rule} has two lines" for rule in set(lines) if lines.count(rule) > 1)

    marked = {rule: path for path in (ROOT / "tests").rglob("*.py") for rule in marked_ids(path)}
    yield from (f"{rule} has no test" for rule in lines if rule not in marked)
    for rule, path in marked.items():
        if rule not in lines:
            yield f"{path.relative_to(ROOT)} tests {rule}, which has no line"

    # A table value is named by its rule's id and perhaps a subkey, so it may be cited too.
    values = {key for title in titles().values() for key in title.tables.defaults}
    for key in sorted(values):
        if not any(key == rule or key.startswith(f"{rule}.") for rule in lines):
            yield f"the table value {key} belongs to no line"
    groups = {key.rsplit(".", n)[0] for key in values for n in range(1, key.count(".") - 1)}
    games = "|".join({rule.partition(".")[0] for rule in lines})
    citation = re.compile(rf"(?<![\w./-])(?:{games})(?:\.[a-z0-9-]*[a-z0-9]){{2,}}(?![\w{{-])")
    sources = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    sources += [path for kind in ("py", "toml", "md") for path in (ROOT / "src").rglob(f"*.{kind}")]
    for path in sources:
        cited = set(citation.findall(path.read_text(encoding="utf-8")))
        for rule in sorted(cited.difference(lines, values, groups)):
            yield f"{path.relative_to(ROOT)} cites {rule}, which has no line"


if __name__ == "__main__":
    found = list(problems())
    print("\n".join(found) or "Every rule has a test, and every cited rule has a line.")
    sys.exit(bool(found))
