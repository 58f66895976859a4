"""Steps, decisions, dice, events and records. The engine knows no game.

This module gathers the names that a game's rules are written with.
"""

from wartable.engine.agenda import Agenda
from wartable.engine.battlefield import Battlefield
from wartable.engine.decisions import Action, Barred, Decision, Fact, Preview
from wartable.engine.dice import Rolled, Throw
from wartable.engine.errors import BadInput, IllegalAnswer
from wartable.engine.events import Cue, Die, Event
from wartable.engine.game import Game
from wartable.engine.measured_params import Berth, Deployment, Distance, Heading, Piece, Place
from wartable.engine.menu import Menu, Refusal
from wartable.engine.params import Answer, Choice, Item, Number, Option, Param, Records, Subset
from wartable.engine.phrase import Phrase
from wartable.engine.seating import Seating
from wartable.engine.setup import Setup
from wartable.engine.steps import Ask, AskAll, Effect, Enter, Roll, Step, Steps
from wartable.engine.tables import Table, Tables

__all__ = [
    "Action",
    "Agenda",
    "Answer",
    "Ask",
    "AskAll",
    "BadInput",
    "Barred",
    "Battlefield",
    "Berth",
    "Choice",
    "Cue",
    "Decision",
    "Deployment",
    "Die",
    "Distance",
    "Effect",
    "Enter",
    "Event",
    "Fact",
    "Game",
    "Heading",
    "IllegalAnswer",
    "Item",
    "Menu",
    "Number",
    "Option",
    "Param",
    "Phrase",
    "Piece",
    "Place",
    "Preview",
    "Records",
    "Refusal",
    "Roll",
    "Rolled",
    "Seating",
    "Setup",
    "Step",
    "Steps",
    "Subset",
    "Table",
    "Tables",
    "Throw",
]
