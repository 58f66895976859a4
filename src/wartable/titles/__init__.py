"""What a game package provides. Its entry point in the group `wartable.games` names a Title."""

from wartable.titles.odds import Odds, OddsQuery
from wartable.titles.scenario import Scenario, ScenarioSeat
from wartable.titles.title import Mode, Preset, StandingOrder, Title

__all__ = [
    "Mode",
    "Odds",
    "OddsQuery",
    "Preset",
    "Scenario",
    "ScenarioSeat",
    "StandingOrder",
    "Title",
]
