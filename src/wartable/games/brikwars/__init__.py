"""BrikWars 2002: armies of minifigs, on a table of bricks. docs/architecture.md has its design."""

from pathlib import Path

from wartable.companion import TABLE, table_mode
from wartable.games.brikwars.analyst import BrikWarsAnalyst
from wartable.games.brikwars.army.catalogue import QUARTERMASTER
from wartable.games.brikwars.campaign.advice import campaigner
from wartable.games.brikwars.campaign.analyst import CampaignAnalyst
from wartable.games.brikwars.campaign.learning import CampaignEncoder
from wartable.games.brikwars.campaign.presenter import CampaignPresenter
from wartable.games.brikwars.campaign.turn import Campaign
from wartable.games.brikwars.cards import deck
from wartable.games.brikwars.compendium import SUPPLEMENTS, load_traits
from wartable.games.brikwars.drafting.draughtsman import BrikWarsDraughtsman
from wartable.games.brikwars.driving.standing import STANDING_ORDERS as DRIVING_ORDERS
from wartable.games.brikwars.feats.standing import STANDING_ORDERS as FEAT_ORDERS
from wartable.games.brikwars.field.mapmaker import BrikWarsMapmaker
from wartable.games.brikwars.folk.standing import STANDING_ORDERS as FOLK_ORDERS
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.hooks import REGISTRY
from wartable.games.brikwars.kerpow.standing import STANDING_ORDERS as KER_POW_ORDERS
from wartable.games.brikwars.learning import BrikWarsEncoder
from wartable.games.brikwars.melee.standing import STANDING_ORDERS as MELEE_ORDERS
from wartable.games.brikwars.odds import AttackOdds
from wartable.games.brikwars.physics.standing import STANDING_ORDERS as PHYSICS_ORDERS
from wartable.games.brikwars.presenter import BrikWarsPresenter
from wartable.games.brikwars.presets import PRESETS
from wartable.games.brikwars.random_scenario import random_scenario
from wartable.games.brikwars.ranged.standing import STANDING_ORDERS as RANGED_ORDERS
from wartable.games.brikwars.referee import BrikWarsTable
from wartable.games.brikwars.strategy.emperor import Emperor
from wartable.games.brikwars.strategy.general import General
from wartable.games.brikwars.tables import SEATS, TABLES
from wartable.games.brikwars.turn import BrikWars
from wartable.titles import Mode, Title

load_traits()

_SCENARIOS = {
    "Infantry battles": ("skirmish", "first-game", "big-battle", "castle", "street-fight"),
    "Vehicles, sieges and robots": ("tank-battle", "siege", "sea-fight", "air-raid", "robot-duel"),
    "Heroes, rogues and wizards": (
        "pirate-raid",
        "last-stand",
        "infiltration",
        "battalion",
        "wizards-duel",
    ),
    "Civilizations": (
        "forest-ambush",
        "espionage",
        "factory-raid",
        "knights-and-lord",
        "fires-of-vesuvius",
    ),
    "Campaigns": ("short-campaign", "galactic-war", "grudge-match"),
}

TITLE = Title(
    id="brikwars",
    name="BrikWars",
    blurb="Minifigs with guns, swords and grenades take each other apart, and the scenery too.",
    credit="BrikWars is by Mike Rayhawk (2002).",
    basics=(
        "Destroy the other side's minifigs, or have the most left when time runs out. On your "
        "turn each of yours may move 5″ and then attack once. An attack ends its movement.",
        "Tap a minifig, then the ground to move it or an enemy to attack. Drag a box round "
        "several to advance in formation or fire a volley.",
        "An attack hits if the Skill roll reaches the weapon's Usage Rating (UR), and kills if the "
        "damage beats the target's Armor. In a volley the hits add up. A roll of all ones always "
        "fails, and one of all top faces always succeeds.",
        "A minifig that did not attack in its turn may fire, at −2, on an enemy who moves in front "
        "of it. Walls give cover until somebody shoots them to bits.",
        "Damage in d10s is an explosion, which hurts friends too. Almost anything can be picked "
        "up, thrown or set on fire. For whatever the rules lack, propose a ruling.",
    ),
    depth=5,
    folder=Path(__file__).parent,
    supplements=SUPPLEMENTS,
    tables=TABLES,
    battlefield=BrikWars,
    seats=SEATS,
    scenario_ids=tuple([each for group in _SCENARIOS.values() for each in group]),
    scenario_groups=_SCENARIOS,
    random_scenario=random_scenario,
    presenter=BrikWarsPresenter(),
    heuristic=greedy,
    strategist=General(),
    modes={
        "campaign": Mode(
            Campaign,
            CampaignPresenter(),
            campaigner,
            Emperor(),
            analyst=CampaignAnalyst(),
            encoder=CampaignEncoder,
        ),
        TABLE: table_mode(BrikWarsTable),
    },
    odds=AttackOdds,
    printer=deck,
    analyst=BrikWarsAnalyst(),
    encoder=BrikWarsEncoder,
    catalogue=QUARTERMASTER,
    draughtsman=BrikWarsDraughtsman(),
    mapmaker=BrikWarsMapmaker(),
    standing_orders=(
        *RANGED_ORDERS,
        *MELEE_ORDERS,
        *PHYSICS_ORDERS,
        *KER_POW_ORDERS,
        *DRIVING_ORDERS,
        *FOLK_ORDERS,
        *FEAT_ORDERS,
        *(order for trait in REGISTRY.values() for order in trait.standing_orders),
    ),
    presets=PRESETS,
    chapters=(
        ("Setting up and winning", "Table model"),
        ("Moving and fighting", "Dice"),
        ("Weapons and equipment", "Weapons"),
        ("Vehicles", "Vehicle design"),
        ("Buildings and siege weapons", "Buildings"),
        ("Robots", "Robots: the torso and propulsion"),
        ("Troops and civilians", "Troop types"),
        ("Civilizations and missions", "Choosing a civilization"),
        ("Supernatural powers", "Supernatural powers: ratings and prices"),
        ("Campaigns", "Campaign: what the book gives"),
    ),
)
