"""BrikSpace: fleets of the players' own design, with vector movement on a measured table."""

from pathlib import Path

from wartable.companion import TABLE, table_mode
from wartable.games.brikspace.analyst import BrikSpaceAnalyst
from wartable.games.brikspace.cards import deck
from wartable.games.brikspace.fleet.catalogue import ADMIRALTY
from wartable.games.brikspace.heuristic import greedy
from wartable.games.brikspace.interiors import GUESTS, STANDING_ORDERS
from wartable.games.brikspace.interiors.presenter import WithDecks
from wartable.games.brikspace.learning import BrikSpaceEncoder
from wartable.games.brikspace.mapmaker import BrikSpaceMapmaker
from wartable.games.brikspace.odds import AttackOdds
from wartable.games.brikspace.presenter import BrikSpacePresenter
from wartable.games.brikspace.random_scenario import random_scenario
from wartable.games.brikspace.referee import BrikSpaceTable
from wartable.games.brikspace.strategy import Admiral
from wartable.games.brikspace.tables import SEATS, TABLES
from wartable.games.brikspace.turn import BrikSpace
from wartable.titles import StandingOrder, Title

_RESPOND = (("all", "Always, with all that bear"), ("hold", "Never"))

TITLE = Title(
    id="brikspace",
    name="BrikSpace",
    blurb="Design a fleet and fly it without friction, among missiles, torpedoes and boarders.",
    credit="",
    basics=(
        "Destroy or capture every enemy ship. On your turn your missiles arrive, your ships move, "
        "you attack, and your boarding parties roll.",
        "A ship drifts as far as it moved last turn, then faces any way and may fire its engines. "
        "To slow down, face backwards and thrust. A ship that leaves the table is lost.",
        "A gun hits if its Accuracy roll reaches the target's Silhouette. The damage roll is "
        "divided by Armor, so light guns barely scratch big ships. A gun that you hold back can "
        "respond in the enemy's turn.",
        "A missile strikes next turn, unless its target gets out of the launcher's arc. A torpedo "
        "flies like a ship and can be detonated from your next turn on. Blasts hurt friends too.",
        "Ships that collide roll a die for every hit point, and may send boarders across. A ship "
        "that switches on a special ability cannot fire its guns that turn.",
        "A ship with a deck plan is boarded by minifigs, under the BrikWars rules. Its crew must "
        "work every console, and whoever works the helm has the ship.",
    ),
    depth=4,
    folder=Path(__file__).parent,
    supplements=("interiors",),
    guests=GUESTS,
    tables=TABLES,
    battlefield=BrikSpace,
    seats=SEATS,
    scenario_ids=(
        "duel",
        "first-game",
        "fleet-action",
        "carrier-strike",
        "boarding-raid",
        "flagship",
        "alliances",
    ),
    random_scenario=random_scenario,
    presenter=WithDecks(BrikSpacePresenter()),
    heuristic=greedy,
    strategist=Admiral(greedy),
    modes={TABLE: table_mode(BrikSpaceTable)},
    odds=AttackOdds,
    printer=deck,
    analyst=BrikSpaceAnalyst(),
    encoder=BrikSpaceEncoder,
    catalogue=ADMIRALTY,
    mapmaker=BrikSpaceMapmaker(),
    standing_orders=(
        StandingOrder("respond", "Responding to an attack", _RESPOND),
        StandingOrder("last-call", "Firing when the enemy has finished", _RESPOND),
        StandingOrder("point-defense", "Point defense", (("fire", "Always"), ("hold", "Never"))),
        StandingOrder("ram", "Striking back with rams", (("all", "Always"), ("hold", "Never"))),
        StandingOrder("recover", "Docking", (("stay", "Never"),)),
        *STANDING_ORDERS,
    ),
)
