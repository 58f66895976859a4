"""The players set out the table. The referee only musters the armies."""

from wartable.engine import BadInput, Setup
from wartable.forces import force_from_data
from wartable.games.brikwars.army.enlisting import make_ready
from wartable.games.brikwars.army.lodging import hardware
from wartable.games.brikwars.army.muster import raise_army
from wartable.games.brikwars.army.parking import park_as_usual
from wartable.games.brikwars.civilizations.johar.dropships import DROPSHIP
from wartable.games.brikwars.mercenaries import groups
from wartable.games.brikwars.missions import alarms, edges, raid, withdrawal
from wartable.games.brikwars.missions.parties import put_back
from wartable.games.brikwars.organization.squads import BATTALIONS, SQUADS
from wartable.games.brikwars.referee.plots import MOST_PLOTS, set_apart, troupe
from wartable.games.brikwars.referee.scenery import renew_walls
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.unseen import HIDING

RULE = "brikwars.setup.sequence"

_MOST_PIECES = MOST_PLOTS // 2
_BY_EYE = (
    *(HIDING, SQUADS, BATTALIONS, DROPSHIP),
    *(each.THEME for each in (groups, alarms, edges, raid, withdrawal)),
)
"""The themes that turn on where everybody is, and so are left to the players."""
_LITTER = ("crater", "rubble")


def muster(battle: TapedBattle, setup: Setup) -> None:
    pieces = []
    for number, seat in enumerate(setup.seats):
        if seat.force is None:
            raise BadInput(f"{seat.name} has no army. [{RULE}]")
        pieces += raise_army(battle, number, force_from_data(seat.force))
    for party in battle.away:
        pieces += put_back(battle, party)
    battle.away, battle.contracts = (), {}
    for unit in list(battle.units):
        battle.unmark(unit, groups.HIRED)
    if len(pieces) > _MOST_PIECES:
        raise BadInput(f"The companion keeps at most {_MOST_PIECES} units, not {len(pieces)}.")
    for group in [troupe(battle, name) for name in pieces if battle.has(name)]:
        set_apart(battle, group)
    for name in [it for seat in range(len(setup.seats)) for it in hardware(battle, seat)]:
        park_as_usual(battle, name, battle.things[name].at, 0)


def deploy(battle: TapedBattle) -> None:
    battle.activations.clear()
    make_ready(battle)
    battle.log("brikwars.setup.deployment", "Set out the armies, beyond each other's range.")
    battle.phase, battle.passed = "round", ()


def tidy(battle: TapedBattle) -> None:
    """Between actions."""
    if not set(_BY_EYE).isdisjoint(battle.themes):
        battle.leave_out(*_BY_EYE)
    battle.hidden, battle.screen, battle.screened = {}, "", ""
    for name in [name for name, thing in battle.things.items() if thing.kind in _LITTER]:
        battle.remove(name)
    renew_walls(battle)
