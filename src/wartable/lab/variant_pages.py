"""A comparison or a sweep in words, rows and plots."""

from collections.abc import Iterator, Sequence

from wartable.lab.report import Html, page, paragraph, plots, section, table
from wartable.lab.variants import ROUNDS, Figure, Measure

CSV_HEAD = ("rules", "measure", "value", "low", "high", "change", "change low", "change high")
NOTE = "A win scores 100%, and a draw is shared. Every interval is 95%."


def shown(measure: Measure, value: float, sign: str = "") -> str:
    return f"{value:{sign}z.2f}" if measure.name == ROUNDS else f"{value:{sign}z.1%}"


def span(measure: Measure, figure: Figure, sign: str = "") -> str:
    if figure.low is None or figure.high is None:
        return "–"
    return f"{shown(measure, figure.low, sign)} to {shown(measure, figure.high, sign)}"


def comparison_rows(measures: Sequence[Measure]) -> Iterator[list[str]]:
    for each in measures:
        (change,), levels = each.changes, [shown(each, level.value) for level in each.levels]
        yield [each.name, *levels, shown(each, change.value, "+"), span(each, change, "+")]


def verdict(labels: Sequence[str], measures: Sequence[Measure]) -> str:
    clear = [
        f"{each.name} {'up' if each.changes[0].value > 0 else 'down'}"
        for each in measures
        if each.changes[0].is_clear_of_zero
    ]
    if not clear:
        return f"No change under {labels[1]} stands out from luck. More games may show a small one."
    return f"Beyond luck, under {labels[1]}: {'; '.join(clear)}."


def sweep_rows(labels: Sequence[str], measures: Sequence[Measure]) -> Iterator[list[str]]:
    for number, label in enumerate(labels):
        yield [label, *(shown(each, each.levels[number].value) for each in measures)]


def csv_rows(labels: Sequence[str], measures: Sequence[Measure]) -> Iterator[list[object]]:
    for each in measures:
        for label, level, change in zip(labels, each.levels, [None, *each.changes], strict=True):
            changed = (change.value, change.low, change.high) if change else (None,) * 3
            yield [label, each.name, level.value, level.low, level.high, *changed]


def comparison_page(heading: str, labels: Sequence[str], measures: Sequence[Measure]) -> str:
    changes = [
        plots.Estimate(each.name, *ends(each.changes[0]))
        for each in measures
        if each.name != ROUNDS
    ]
    found = section(
        "What changes",
        paragraph(verdict(labels, measures)),
        plots.intervals(f"Change under {labels[1]}", changes, mark=0, percent=True),
        table(("Measure", *labels, "Change", "95% interval"), comparison_rows(measures)),
        paragraph(NOTE),
    )
    return page(f"{labels[0]} against {labels[1]}", heading, found)


def sweep_page(heading: str, key: str, labels: Sequence[str], measures: Sequence[Measure]) -> str:
    def plotted(measure: Measure) -> Html:
        points = [(float(x), *ends(y)) for x, y in zip(labels, measure.levels, strict=True)]
        curve = plots.curves(key, measure.name, {"": points}, percent=measure.name != ROUNDS)
        rows = (
            (x, shown(measure, y.value), span(measure, y))
            for x, y in zip(labels, measure.levels, strict=True)
        )
        return section(measure.name, curve, table(("Value", measure.name, "95% interval"), rows))

    return page(f"Varying {key}", f"{heading}. {NOTE}", *map(plotted, measures))


def ends(figure: Figure) -> tuple[float, float, float]:
    if figure.low is None or figure.high is None:
        return figure.value, figure.value, figure.value
    return figure.value, figure.low, figure.high
