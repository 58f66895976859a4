"""Cosmoforce: a brawl between ships that the players design, with no map."""

from pathlib import Path

from wartable.companion import TABLE, table_mode
from wartable.games.cosmoforce.analyst import CosmoforceAnalyst
from wartable.games.cosmoforce.cards import deck
from wartable.games.cosmoforce.catalogue import SHIPYARD
from wartable.games.cosmoforce.heuristic import greedy
from wartable.games.cosmoforce.learning import CosmoforceEncoder
from wartable.games.cosmoforce.odds import AttackOdds
from wartable.games.cosmoforce.presenter import CosmoforcePresenter
from wartable.games.cosmoforce.random_scenario import random_scenario
from wartable.games.cosmoforce.referee import CosmoforceTable
from wartable.games.cosmoforce.strategy import CosmoforceStrategist
from wartable.games.cosmoforce.tables import SEATS, TABLES
from wartable.games.cosmoforce.turn import Cosmoforce
from wartable.titles import StandingOrder, Title

TITLE = Title(
    id="cosmoforce",
    name="Cosmoforce",
    blurb="Two to eight ships, no map, and dice that cascade. Mind your heat.",
    credit="",
    basics=(
        "Each player has one ship, and the last ship or team left wins. A ship is eliminated when "
        "every one of its systems is damaged, or when its whole crew is dead.",
        "The fastest ship goes first. On your turn you take two actions: attack, burn engines to "
        "change Speed, ram, repair, heal crew, or conserve energy to shed heat.",
        "All dice have eight sides. A 7 or 8 is discarded, and each 1 adds another die. When you "
        "shoot, the dice that hit must add up to no more than the target's Mass, so small ships "
        "are hard to hurt.",
        "You choose where your own damage goes. One mark stops a system working until your crew "
        "repair it, and a second destroys it. Armor has more boxes, and no other job.",
        "Burns and Lasers make heat. What your Dissipators cannot shed at the start of your turn "
        "harms your crew. Once time is up, ships can only burn and ram.",
    ),
    depth=2,
    folder=Path(__file__).parent,
    tables=TABLES,
    battlefield=Cosmoforce,
    seats=SEATS,
    scenario_ids=("duel", "first-game", "free-for-all", "squadrons", "brawl"),
    random_scenario=random_scenario,
    presenter=CosmoforcePresenter(),
    heuristic=greedy,
    strategist=CosmoforceStrategist(greedy),
    odds=AttackOdds,
    printer=deck,
    analyst=CosmoforceAnalyst(),
    encoder=CosmoforceEncoder,
    catalogue=SHIPYARD,
    modes={TABLE: table_mode(CosmoforceTable)},
    standing_orders=(
        StandingOrder(
            "evade", "When you are rammed", (("evade", "Always evade"), ("stand", "Never evade"))
        ),
        StandingOrder("damage", "Placing damage"),
        StandingOrder("harm", "Choosing who suffers from heat"),
        StandingOrder("habitat", "Choosing who dies with a Habitat"),
        StandingOrder(
            "stay",
            "When a repair is unfinished",
            (("stay", "Always keep repairing"), ("return", "Always return to Standby")),
        ),
    ),
)
