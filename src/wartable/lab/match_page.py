"""The HTML report of a match."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping

from wartable.engine.names import counted, percent, series
from wartable.lab import sheets
from wartable.lab.report import Html, code, figures, link, page, paragraph, plots, section, table
from wartable.lab.report.plots import Estimate
from wartable.lab.summary import Summary

_MOST_BARS = 16
_MOST_CRASHES = 100


def match_page(
    summary: Summary, records: Mapping[int, str], command: str = "", *, repeats: bool = True
) -> str:
    """`records` has the JSON of the games to put in the page, by their numbers from 1.

    `command` runs the match again, and `repeats` says whether that gives the same games.
    """
    games = counted(summary.games, "game")
    subtitle = f"{games} between {series(summary.seats)}, from seed {summary.seed}. "
    subtitle += "The bots change seats every game, and the forces stay."
    parts = [
        *_crashes(summary),
        *(_findings(summary) if summary.finished else ()),
        _replays(summary, records, command, repeats),
    ]
    return page(f"{summary.title}, {summary.scenario}", subtitle, *parts)


def _findings(summary: Summary) -> Iterator[Html]:
    assert summary.length
    yield figures(
        *((f"{it.label} wins", percent(it.rate)) for it in summary.win_rates),
        ("Draws", percent(summary.draw_rate.rate)),
        ("Rounds a game", f"{summary.length.average.mean:.1f}"),
    )
    groups = summary.win_rates, summary.seat_rates, list(filter(None, [summary.first_player]))
    estimates = [
        Estimate(it.label, it.rate, it.low, it.high, number)
        for number, rates in enumerate(groups)
        for it in rates
    ]
    even = sum(summary.wins) / summary.finished / len(summary.seats)
    yield section(
        "Who wins",
        paragraph("Each line is a 95% interval. The dashed line is an even share of the wins."),
        plots.intervals("Win rate", estimates, mark=even, percent=True),
        table(*sheets.results(summary)),
        paragraph(sheets.advantage(summary)),
    )
    yield section(
        "How games end",
        paragraph(sheets.length(summary)),
        plots.histogram("Rounds", summary.length.games),
        *([table(*sheets.endings(summary))] if summary.endings else []),
    )
    if summary.units:
        yield _units(summary)
    if summary.weapons:
        yield _weapons(summary)


def _units(summary: Summary) -> Html:
    fielded, survived = Counter[str](), Counter[str]()
    for it in summary.units:
        fielded[it.name] += it.fielded
        survived[it.name] += it.survived
    rates = [(name, survived[name] / count) for name, count in fielded.most_common(_MOST_BARS)]
    rates.sort(key=lambda each: -each[1])
    return section(
        "Units",
        paragraph(f"Dealt, taken and kills are for each unit fielded. Damage is {summary.damage}."),
        *([plots.bars("Survive, in any seat", rates, percent=True)] if len(rates) > 1 else []),
        table(*sheets.units(summary)),
    )


def _weapons(summary: Summary) -> Html:
    dealt: dict[str, float] = {}
    for it in summary.weapons:
        dealt[it.name] = dealt.get(it.name, 0) + it.dealt / summary.finished
    most = sorted(dealt.items(), key=lambda each: -each[1])[:_MOST_BARS]
    return section(
        "Weapons",
        paragraph("Rolls for damage, damage and kills are for each game. Hazards have no seat."),
        plots.bars("Damage a game, by all seats", most),
        table(*sheets.weapons(summary)),
    )


def _crashes(summary: Summary) -> Iterator[Html]:
    if summary.crashes:
        rows = [
            (it["number"] + 1, it["seed"], ", ".join(it["seats"]), it["error"])
            for it in summary.crashes[:_MOST_CRASHES]
        ]
        more = " These are the first; the JSON and the CSV have them all."
        words = sheets.crashes(summary) + more * (len(summary.crashes) > len(rows))
        yield section("Crashes", paragraph(words), table(("Game", "Seed", "Seats", "Fault"), rows))


def _replays(summary: Summary, records: Mapping[int, str], command: str, repeats: bool) -> Html:
    def named(number: int) -> str:
        if number not in records:
            return str(number)
        address = f"data:application/json;base64,{b64encode(records[number].encode()).decode()}"
        return link(f"game-{number}.json", address, f"game-{number}.json")

    head, rows = sheets.outliers(summary)
    linked = [(named(it.game), *row[1:]) for it, row in zip(summary.outliers, rows, strict=True)]
    parts = [table(head, linked)]
    if records:
        opening = "A link saves that game. Watch it with ", code("wartable replay FILE")
        parts.insert(0, paragraph(*opening, ", or with “Import a record” in the browser."))
    if command:
        parts.append(paragraph("To save any game N: ", code(f"{command} --replay N")))
    if not repeats:
        parts.append(
            paragraph(
                "The bots thought against the clock, so a game that is played again has the same "
                "dice and may go another way. The linked games are the ones that were played."
            )
        )
    return section("Games to watch", *parts)
