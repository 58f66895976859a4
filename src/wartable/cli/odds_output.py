"""Odds in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Column

from wartable.cli.output import grid, headed, percent, text
from wartable.titles.odds_reports import AttackReport, OddsCell, OddsTable, Reading

_LONGEST_BAR = 40
_LEAST_CHARTED = 0.0005


def show_attacks(out: Console, names: Sequence[str], reports: Sequence[AttackReport]) -> None:
    alone = len(reports) == 1
    figures = grid("", *(Column(justify="right", style="bold") for _ in reports))
    if not alone:
        figures.add_row("", *(text(name, "cyan") for name in names))
    for label, readings in _across([each.figures for each in reports]).items():
        if any(each and not each.charted for each in readings):
            figures.add_row(text(label), *map(_shown, readings))
    out.print(figures)
    for title in dict.fromkeys(chart.label for each in reports for chart in each.charts):
        bars = [next((it.bars for it in each.charts if it.label == title), []) for each in reports]
        _chart(out, title, ["Chance"] if alone else names, bars)
    _notes(out, [note for each in reports for note in each.notes])


def show_table(out: Console, table: OddsTable) -> None:
    """A block for each target, since a terminal is too narrow for a column each."""
    for place, target in enumerate(table.targets):
        cells = [row.cells[place] for row in table.rows]
        readings = _across([cell.figures for cell in cells])
        columns = (Column(text(each), justify="right", overflow="fold") for each in readings)
        block = headed(Column(text(f"Against {target}", "cyan"), overflow="fold"), *columns)
        for number, (row, cell) in enumerate(zip(table.rows, cells, strict=True)):
            shown = (_shown(each[number]) for each in readings.values())
            block.add_row(text(f"{row.attacker}: {row.weapon}{_remark(cell)}"), *shown)
        out.print(block, "")
    _notes(out, table.notes)


def _remark(cell: OddsCell) -> str:
    return f" ({cell.refusal})" if cell.refusal else " (an estimate)" if cell.estimate else ""


def _chart(out: Console, title: str, names: Sequence[str], bars: Sequence[list[Reading]]) -> None:
    rows = _across(bars)
    if all(label.isdigit() for label in rows):
        rows = {label: rows[label] for label in sorted(rows, key=int)}
    columns = (Column(text(name), justify="right", overflow="fold") for name in names)
    chart = headed(Column(text(title), justify="right"), *columns, "")
    tallest = max(each.value for column in bars for each in column)
    for label, row in rows.items():
        if any(each and (each.fraction or each.value >= _LEAST_CHARTED) for each in row):
            share = row[0].value / tallest if row[0] and len(row) == 1 else 0
            bar = text("█" * round(_LONGEST_BAR * share), "cyan")
            chart.add_row(text(label), *map(_shown, row), bar)
    out.print()
    out.print(chart)


def _across(columns: Sequence[Sequence[Reading]]) -> dict[str, list[Reading | None]]:
    """By label, the reading that each column has."""
    labelled = [{each.label: each for each in column} for column in columns]
    return {label: [each.get(label) for each in labelled] for it in labelled for label in it}


def _shown(reading: Reading | None) -> str:
    if reading is None:
        return "-"
    decimal = percent(reading.value) if reading.chance else f"{reading.value:.3f}"
    return f"{reading.fraction} ({decimal})" if reading.fraction else decimal


def _notes(out: Console, notes: Sequence[str]) -> None:
    for note in dict.fromkeys(notes):
        out.print(text(note, "dim"))
