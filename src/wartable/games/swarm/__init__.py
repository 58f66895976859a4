"""Space Swarm: two fleets on a small table, one ship at a time."""

from pathlib import Path

from wartable.companion import TABLE, table_mode
from wartable.games.swarm.analyst import SwarmAnalyst
from wartable.games.swarm.cards import deck
from wartable.games.swarm.catalogue import ADMIRALTY
from wartable.games.swarm.heuristic import greedy
from wartable.games.swarm.learning import SwarmEncoder
from wartable.games.swarm.mapmaker import SwarmMapmaker
from wartable.games.swarm.odds import AttackOdds
from wartable.games.swarm.presenter import SwarmPresenter
from wartable.games.swarm.random_scenario import random_scenario
from wartable.games.swarm.referee import SwarmTable
from wartable.games.swarm.strategy.strategist import Admiral
from wartable.games.swarm.tables import TABLES
from wartable.games.swarm.turn import Swarm
from wartable.titles import StandingOrder, Title

TITLE = Title(
    id="swarm",
    name="Space Swarm",
    blurb="Two fleets dogfight among the asteroids, one ship at a time, and no ship can stop.",
    credit=(
        "The Space Swarm rules reference names no author. It gives no ship statistics, ranges, "
        "special actions or way to win: those here are wartable's own. If you have the game's "
        "figures, load them as a house-rules file when you set up."
    ),
    basics=(
        "Deploy your fleet along your edge, then take turns to place scenery. Destroy every enemy "
        "ship, or have the higher score after the last round: a ship you destroy is worth its "
        "cost, and each objective base you hold is worth 1.",
        "The players take turns with one ship each until every ship has gone. A ship may advance "
        "straight ahead or shunt a little in any direction, then turn 45° or 90°, then act. Last, "
        "it must move on along its new heading, whatever lies there.",
        "To attack, pick an enemy in range and in sight, in any direction. Each attack die hits on "
        "2 or more. A defence die cancels a hit with a lower number, but nothing cancels a 6. "
        "Each hit that is left costs 1 Hull.",
        "Instead of attacking, a ship may Brace for an extra defence die, or Claim an objective "
        "base within Short range.",
        "Scenery blocks sight, and attacks any ship that crosses it with one die. Ships pass "
        "through each other unharmed, but stop short rather than end on one another.",
    ),
    depth=3,
    folder=Path(__file__).parent,
    tables=TABLES,
    battlefield=Swarm,
    seats=range(2, 3),
    scenario_ids=("fleet-battle", "first-game", "three-stations", "giants-and-gnats"),
    random_scenario=random_scenario,
    presenter=SwarmPresenter(),
    heuristic=greedy,
    strategist=Admiral(),
    odds=AttackOdds,
    printer=deck,
    analyst=SwarmAnalyst(),
    encoder=SwarmEncoder,
    catalogue=ADMIRALTY,
    mapmaker=SwarmMapmaker(),
    modes={TABLE: table_mode(SwarmTable)},
    standing_orders=(
        StandingOrder("deploy", "Deploying your ships", opening=True),
        StandingOrder("scenery", "Placing scenery", opening=True),
        StandingOrder("turn", "Turning after a collision", (("keep", "Always turn as planned"),)),
        StandingOrder("action", "Choosing targets and actions"),
    ),
)
