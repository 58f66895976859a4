"""What a survey's games say that each part is worth."""

from collections.abc import Sequence
from math import exp, sqrt
from statistics import median

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from wartable.lab.balance.arena import Bout, appraiser_for
from wartable.lab.balance.checking import Check, checked
from wartable.lab.balance.fitting import FIRST, SKILL, SLOPE, Design, Fit, Meeting
from wartable.lab.balance.survey import Survey, is_held_out
from wartable.lab.estimates import Z95

FEWEST_MATCHES = 10
"""With fewer, an interval is mostly the prior's, so the part gets no flag."""

_FAR_ABOVE, _FAR_BELOW = 1.5, 0.25
_A_TENTH_MORE = float(np.log(1.1))


class Worth(Struct, frozen=True):
    group: str
    name: str
    worth: float
    low: float
    high: float
    price: float | None
    """The mean, if it varies."""
    matches: int
    """Those in which one side had more of it than the other."""
    flag: str = ""


class Edge(Struct, frozen=True):
    """The score that one advantage brings in a match that is otherwise even."""

    name: str
    score: float
    low: float
    high: float


class Worths(Struct, frozen=True):
    parts: list[Worth]
    relative: list[str]
    """Groups in which a worth is measured from the group's mean."""
    edges: list[Edge]
    check: Check | None
    """None if too few games were played."""


def appraise(survey: Survey, bouts: Sequence[Bout]) -> Worths:
    if not (meetings := survey.meetings(bouts)):
        return Worths([], [], [], None)
    design = Design(list(meetings.values()))
    found = survey.fit(design)
    known = any(each.first for each in bouts) and not appraiser_for(survey.match).buys_initiative
    edges = [_edge("Moving first" if known else "Having the first seat", found, FIRST)]
    if found.numbers_count:
        slopes = [exp(each) * _A_TENTH_MORE for each in _span(found, SLOPE)]
        edges.append(Edge("Being worth a tenth more", *map(_score, slopes)))
    if len(set(survey.match.bots)) > 1:
        edges.append(_edge(f"Being played by {survey.match.bots[0]}", found, SKILL))
    held = [each for number, each in meetings.items() if is_held_out(number)]
    rest = [each for number, each in meetings.items() if not is_held_out(number)]
    check = None
    if rest and len(held) > 1:
        check = checked(held, survey.fit(Design(rest)), survey.fit(Design(held), pinned=True))
    return Worths(part_worths(list(meetings.values()), design, found), found.tied, edges, check)


def part_worths(meetings: Sequence[Meeting], design: Design, found: Fit) -> list[Worth]:
    """By group, and from the most valuable."""
    held = {(it.group, it.name): it for each in meetings for it in (*each.ours, *each.theirs)}
    matches = (design.counts[0] != design.counts[1]).sum(axis=0).tolist()
    parts = []
    for n, (key, rough) in enumerate(zip(design.keys, design.rough.tolist(), strict=True)):
        worth, low, high = (round(rough + each, 3) for each in _span(found, n))
        price = None if held[key].price is None else round(rough, 3)
        parts.append(Worth(*key, worth, low, high, price, matches[n]))
    known = [each for each in parts if each.matches >= FEWEST_MATCHES]
    flags = {
        each: flag(each, known, held[each.group, each.name].drawback, each.group in found.tied)
        for each in known
    }
    flagged = [replace(each, flag=flags.get(each, "")) for each in parts]
    return sorted(flagged, key=lambda each: (each.group, -each.worth))


def flag(part: Worth, parts: Sequence[Worth], drawback: bool, relative: bool) -> str:
    """A flag needs the whole interval to bear it out."""
    if part.price is not None:
        if part.price > 0 and part.low > _FAR_ABOVE * part.price:
            return "dominant"
        if part.price > 0 and part.high < _FAR_BELOW * part.price:
            return "useless"
        return (
            "too cheap" if part.low > part.price else "too dear" if part.high < part.price else ""
        )
    little = _FAR_BELOW * median(abs(each.worth) for each in parts)
    if drawback:
        return "harmless" if part.low > -little else ""
    rivals = [each.worth for each in parts if each.group == part.group and each is not part]
    lower, middle, upper = np.percentile(rivals, [25, 50, 75]) if rivals else (-np.inf, 0, np.inf)
    if part.low > max(upper, _FAR_ABOVE * middle, little):
        return "dominant"
    if relative:
        return "outclassed" if part.high < min(lower, -little) else ""
    return "harmful" if part.high < 0 else "useless" if part.high < little else ""


def _span(found: Fit, term: int) -> tuple[float, float, float]:
    value, margin = float(found.terms[term]), Z95 * sqrt(max(0, found.covariance[term, term]))
    return value, value - margin, value + margin


def _edge(name: str, found: Fit, term: int) -> Edge:
    return Edge(name, *map(_score, _span(found, term)))


def _score(log_odds: float) -> float:
    return round(1 / (1 + exp(-log_odds)), 4)
