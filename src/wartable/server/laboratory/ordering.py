"""From a request to the matches that it asks for. What could not start is refused here."""

import secrets
from dataclasses import replace

from wartable.bots import player_named, studies_for
from wartable.engine import BadInput
from wartable.engine.names import series
from wartable.lab import Match
from wartable.lab.simulation import games_for
from wartable.library import title_of
from wartable.server.laboratory.schema import LabOrder
from wartable.server.opening import uploaded_scenario
from wartable.server.schema import FileText
from wartable.titles import Scenario, Title
from wartable.titles.scenario import TABLE

USUAL_GAMES = 100
USUAL, HOUSE = "usual rules", "house rules"


def size_of(order: LabOrder, most: int) -> int:
    """How many games it may take under each set of rules."""
    allowed = f"this server plays at most {most:,} in one job"
    if order.games:
        if order.games > most:
            raise BadInput(f"That is too many games: {allowed}.")
        return order.games
    if not order.precision:
        return min(USUAL_GAMES, most)
    if (needed := games_for(order.precision, len(order.seats))) > most:
        raise BadInput(f"That precision may take {needed:,} games, and {allowed}.")
    return needed


def matches_of(order: LabOrder) -> dict[str, Match]:
    """By the name of their rules, the usual ones first."""
    title, given = title_of(order.game), order.scenario
    match = Match(
        game=title.id,
        bots=tuple(player_named(name, title, human=False) for name in order.seats),
        seed=secrets.randbelow(10**6) if order.seed is None else order.seed,
        scenario=uploaded_scenario(title, given) if isinstance(given, FileText) else given,
        forces=order.forces,
        options=order.options,
        house_rules=order.house_rules,
    )
    scenario = _vetted(title, match)
    if not order.compare:
        return {HOUSE if order.house_rules else USUAL: match}
    _vet_difference(title, match, scenario)
    usual = replace(match, house_rules=None)
    try:
        _vetted(title, usual)
    except BadInput as error:
        raise BadInput(f"Under the {USUAL}: {error}") from None
    return {USUAL: usual, HOUSE: match}


def _vetted(title: Title, match: Match) -> Scenario | None:
    """Its scenario, or None for the random one. Unlike `Match.prepare`, this solves no game."""
    setup = match.setup(0)
    if setup.mode == TABLE:
        raise BadInput("Bots cannot play on a real table. Choose another scenario.")
    title.begin(setup)
    studies_for(setup)
    given = match.scenario
    return given if isinstance(given, Scenario) else title.scenarios.get(setup.scenario)


def _vet_difference(title: Title, match: Match, scenario: Scenario | None) -> None:
    merge, above = title.tables.merge, (scenario.options if scenario else {}, match.options)
    if merge(match.house_rules, *above) == merge(*above):
        usual = title.tables.defaults
        lost = [id for id, value in merge(match.house_rules).items() if value != usual[id]]
        cause = f"the scenario or the options set {series(lost)}" if lost else "they change nothing"
        raise BadInput(f"There is nothing to compare the house rules with: {cause}.")
