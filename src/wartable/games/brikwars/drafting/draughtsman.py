"""The pictures of an entry of an army, and the ready-made ones."""

from collections.abc import Iterator
from functools import lru_cache

from wartable import forces
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.offer import offer
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.buildings.plans import Plan
from wartable.games.brikwars.drafting.decks import deck
from wartable.games.brikwars.drafting.patterns import ready_made
from wartable.games.brikwars.drafting.stories import stories
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.tables import Rules
from wartable.titles.draughtsman import Draughtsman, Pattern, Sheet


class BrikWarsDraughtsman(Draughtsman[Rules]):
    def sheets(self, force: forces.Force, unit: forces.Unit, rules: Rules) -> Iterator[Sheet]:
        return _sheets(rules, min(max(teklevel_of(rules, force), 0), MOST_TEKLEVEL), unit)

    def patterns(self, rules: Rules) -> tuple[Pattern, ...]:
        return _patterns(rules)


def _sheets(rules: Rules, tl: int, unit: forces.Unit) -> Iterator[Sheet]:
    """`unit` is in the catalogue's spelling."""
    build = entry_of(rules, tl, unit).bought
    if isinstance(build, Build):
        kind = next(each for each in offer(rules).types if each.name == unit.type)
        lines = Bill().lines(unit.gear, kind.gear)
        if build.design:
            yield deck(rules, kind, build, lines)
        elif isinstance(build.plan, Plan):
            yield from stories(rules, kind, unit, build, lines)


@lru_cache(maxsize=8)
def _patterns(rules: Rules) -> tuple[Pattern, ...]:
    found = []
    for unit, blurb, tl in ready_made():
        main = next(_sheets(rules, tl, unit))
        picture, price = Sheet("", main.frame, main.nodes), f"{entry_of(rules, tl, unit).cp} CP"
        found.append(Pattern(unit, blurb, price, {"teklevel": tl}, picture))
    return tuple(found)
