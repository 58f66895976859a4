"""A self-contained page, light or dark as its reader prefers."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

_FIGURE = re.compile(r"[-+−<>±]?[\d.,]+%?( (to|±) [-+−]?[\d.,]+%?)?|–|")


class Html(str):
    """Markup, as opposed to text that is still to be escaped."""


def page(title: str, subtitle: str, *parts: Html) -> str:
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<title>{escape(title)}</title>\n<style>\n{style}</style></head>\n"
        f"<body><main><header><h1>{escape(title)}</h1><p>{escape(subtitle)}</p></header>\n"
        f"{_joined(parts)}</main></body></html>\n"
    )


def section(heading: str, *parts: Html) -> Html:
    return Html(f"<section><h2>{escape(heading)}</h2>\n{_joined(parts)}</section>\n")


def paragraph(*parts: str) -> Html:
    return Html(f"<p>{_joined(parts)}</p>\n")


def code(words: str) -> Html:
    return Html(f"<code>{escape(words)}</code>")


def link(words: str, address: str, download: str = "") -> Html:
    """`address` is trusted. With `download`, it is saved under that file name."""
    saved_as = f' download="{escape(download)}"' if download else ""
    return Html(f'<a href="{escape(address)}"{saved_as}>{escape(words)}</a>')


def figures(*headlines: tuple[str, str]) -> Html:
    """A row of large figures, each given as its label and its value."""
    cards = (f"<div><dt>{escape(k)}</dt><dd>{escape(value)}</dd></div>" for k, value in headlines)
    return Html(f"<dl>{''.join(cards)}</dl>\n")


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> Html:
    """A column that holds only figures is set to the right."""
    body = [[cell if isinstance(cell, str) else str(cell) for cell in row] for row in rows]
    sides = [
        ' class="figure"' if all(_FIGURE.fullmatch(row[n]) for row in body) else ""
        for n in range(len(head))
    ]

    def line(tag: str, cells: Sequence[str]) -> str:
        pairs = zip(sides, cells, strict=True)
        return f"<tr>{''.join(f'<{tag}{s}>{_joined([c])}</{tag}>' for s, c in pairs)}</tr>\n"

    return Html(
        f'<div class="table" tabindex="0"><table><thead>{line("th", head)}</thead>'
        f"<tbody>{''.join(line('td', row) for row in body)}</tbody></table></div>\n"
    )


def _joined(parts: Iterable[str]) -> str:
    return "".join(part if isinstance(part, Html) else escape(part) for part in parts)
