"""BrikWars 2002: armies of minifigs, on a table of bricks. docs/architecture.md has its design."""

from pathlib import Path

from wartable.games.brikwars.army.catalogue import QUARTERMASTER
from wartable.games.brikwars.compendium import load_traits
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.odds import AttackOdds
from wartable.games.brikwars.presenter import BrikWarsPresenter
from wartable.games.brikwars.presets import PRESETS
from wartable.games.brikwars.random_scenario import random_scenario
from wartable.games.brikwars.tables import SEATS, TABLES
from wartable.games.brikwars.turn import BrikWars
from wartable.titles import Title

load_traits()

TITLE = Title(
    id="brikwars",
    name="BrikWars",
    blurb="Minifigs with guns, swords and grenades take each other apart, and the scenery too.",
    credit="BrikWars is by Mike Rayhawk (2002).",
    basics=(),
    depth=5,
    folder=Path(__file__).parent,
    tables=TABLES,
    battlefield=BrikWars,
    seats=SEATS,
    scenario_ids=("skirmish", "first-game", "big-battle", "castle", "street-fight"),
    random_scenario=random_scenario,
    presenter=BrikWarsPresenter(),
    heuristic=greedy,
    odds=AttackOdds,
    catalogue=QUARTERMASTER,
    presets=PRESETS,
)
