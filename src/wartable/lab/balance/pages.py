"""The findings of `balance` and `optimize` in words, rows and plots."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wartable.engine.names import counted, percent, series
from wartable.forces import Force, Unit
from wartable.lab.balance.arena import Bout
from wartable.lab.balance.checking import Check
from wartable.lab.balance.search import Finalist, Score
from wartable.lab.balance.worths import FEWEST_MATCHES, Edge, Worth, Worths
from wartable.lab.report import Html, page, paragraph, plots, section, table
from wartable.lab.sheets import Sheet

INTERVAL = "95% interval"
FRESH = "Scores are from games played after the forces were chosen. A draw counts half."


def groups(found: Worths) -> Iterator[tuple[str, list[Worth]]]:
    """Without the parts of which the games say next to nothing."""
    known = [each for each in found.parts if each.matches >= FEWEST_MATCHES]
    return ((group, list(parts)) for group, parts in groupby(known, lambda each: each.group))


def parts(group: str, worths: Sequence[Worth]) -> Sheet:
    widest = max(each.high - each.low for each in worths)
    places = 2 if widest < 1 else 1 if widest < 20 else 0
    priced = any(each.price is not None for each in worths)

    def shown(value: float) -> str:
        return f"{round(value, places) + 0:.{places}f}"

    rows = [
        [
            each.name,
            *[f"{round(each.price or 0, 1):g}"] * priced,
            shown(each.worth),
            f"{shown(each.low)} to {shown(each.high)}",
            f"{each.matches:,}",
            each.flag,
        ]
        for each in worths
    ]
    return Sheet([group, *["Price"] * priced, "Worth", INTERVAL, "Matches", "Flag"], rows)


def notes(found: Worths, measure: str) -> list[str]:
    words = [f"Worths are in {measure}, for one more of a part."]
    if found.relative:
        words.append(f"Those under {series(found.relative)} are measured from their mean.")
    if rare := sum(each.matches < FEWEST_MATCHES for each in found.parts):
        words.append(
            f"{counted(rare, 'part')} came up in fewer than {FEWEST_MATCHES} matches: "
            "play more games, or see --json or --csv."
        )
    return words


def edges(found: Worths) -> Sheet:
    rows = [(each.name, percent(each.score), _span(each)) for each in found.edges]
    return Sheet(("In an even match", "Scores", INTERVAL), rows)


def marks(check: Check) -> Sheet:
    rows = [
        (
            name,
            f"{it.log_loss:.3f}",
            f"{it.brier:.3f}",
            percent(it.accuracy) if it.accuracy else "–",
        )
        for name, it in (
            ("These worths", check.worths),
            ("Prices or guesses alone", check.baseline),
            ("A coin", check.coin),
        )
    ]
    return Sheet((f"On {check.games:,} unseen games", "Log loss", "Brier", "Accuracy"), rows)


def calibration(check: Check) -> Sheet:
    rows = [
        (
            percent(it.predicted),
            percent(it.observed),
            f"{it.low:.1%} to {it.high:.1%}",
            f"{it.games:,}",
        )
        for it in check.calibration
    ]
    return Sheet(("Favourite's chance", "It scored", INTERVAL, "Games"), rows)


def verdict(check: Check | None) -> str:
    if check is None:
        return "Too few games were played to check any prediction."
    gain, low, high = check.gain
    how = "beat" if low > 0 else "lose to" if high < 0 else "do not clearly beat"
    return (
        f"As predictions, the worths {how} prices or guesses alone: "
        f"log loss changes by {-gain:+.3f} ({-high:+.3f} to {-low:+.3f})."
    )


def balance_page(heading: str, found: Worths, measure: str, crashes: Sequence[Bout]) -> str:
    sections = list(_crashes(crashes))
    for group, worths in groups(found):
        priced = all(each.price is not None for each in worths)
        less = [(each, (each.price or 0) * priced) for each in worths]
        dots = [
            plots.Estimate(it.name, it.worth - by, it.low - by, it.high - by, bool(it.flag))
            for it, by in less
        ]
        axis = f"Worth{' less price' * priced}, in {measure}"
        sections.append(
            section(group, plots.intervals(axis, dots, mark=0), table(*parts(group, worths)))
        )
    if found.edges:
        sections.append(section("Other advantages", table(*edges(found))))
    checks = [paragraph(verdict(found.check))]
    if check := found.check:
        bands = [(100 * it.predicted, it.observed, it.low, it.high) for it in check.calibration]
        lines = {"Scored": bands, "Predicted": [(x, x / 100, x / 100, x / 100) for x, *_ in bands]}
        curve = plots.curves("Favourite's chance, %", "Score", lines, percent=True)
        checks += [table(*marks(check)), curve, table(*calibration(check))]
    about = " ".join([*notes(found, measure), "Each line is a 95% interval, orange if flagged."])
    return page(heading, about, *sections, section("Predictions", *checks))


def described(force: Force) -> str:
    return "; ".join(map(_entry, force.units))


def finalists(found: Sequence[Finalist]) -> Sheet:
    rows = [
        (
            f"{place}. {described(it.force)}",
            str(it.cost),
            percent(it.fresh.score),
            _span(it.fresh),
            f"{it.fresh.games:,}",
            percent(it.in_search.score),
        )
        for place, it in enumerate(found, 1)
    ]
    return Sheet(("Force", "Cost", "Score", INTERVAL, "Games", "In search"), rows)


def opponents(best: Finalist) -> Sheet:
    rows = [
        (name, percent(it.score), _span(it), f"{it.games:,}") for name, it in best.against.items()
    ]
    return Sheet(("Force 1 against", "Score", INTERVAL, "Games"), rows)


def search_page(heading: str, found: Sequence[Finalist], crashes: Sequence[Bout]) -> str:
    def plotted(scores: dict[str, Score]) -> Html:
        dots = [plots.Estimate(name, it.score, it.low, it.high) for name, it in scores.items()]
        return plots.intervals("Score", dots, mark=0.5, percent=True)

    overall = plotted({f"Force {place}": it.fresh for place, it in enumerate(found, 1)})
    return page(
        heading,
        FRESH,
        *_crashes(crashes),
        section("The best forces", overall, table(*finalists(found))),
        section("By opponent", plotted(found[0].against), table(*opponents(found[0]))),
    )


def _entry(unit: Unit) -> str:
    def several(count: int, name: str) -> str:
        return name if count == 1 else f"{count} × {name}"

    has = [*unit.traits, *(several(each.count, each.name) for each in unit.gear)]
    has += [f"carrying {_entry(each)}" for each in unit.carries]
    return several(unit.count, unit.type) + (f" ({', '.join(has)})" if has else "")


def _span(figure: Edge | Score) -> str:
    return f"{figure.low:.1%} to {figure.high:.1%}"


def _crashes(crashes: Sequence[Bout]) -> Iterator[Html]:
    if crashes:
        rows = [(each.number + 1, each.seed, each.crash) for each in crashes[:100]]
        words = f"{counted(len(crashes), 'game')} crashed, and count for nothing."
        yield section("Crashes", paragraph(words), table(("Game", "Seed", "Fault"), rows))
