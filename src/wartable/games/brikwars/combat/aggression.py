"""Which sides have attacked whom, for those who may only strike back.

It is kept only once `THEME` has been brought in.
"""

from wartable.engine import Steps
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike, Wound

THEME = "aggression"


def side_of(battle: Battle, piece: Target) -> int | None:
    """The team of a unit or a machine; NOBODY for a neutral unit; None for scenery or a spot."""
    if not isinstance(piece, str):
        return None
    if unit := battle.units.get(piece):
        return NOBODY if battle.interlude and unit.army == NOBODY else battle.team(unit.seat)
    thing = battle.things.get(piece)
    owned = thing and thing.seat != NOBODY and (thing.design or thing.gear)
    return battle.team(thing.seat) if thing and owned else None


def is_provoked(battle: Battle, unit: str, piece: Target) -> bool:
    """Whether the piece's side has attacked the unit's team, or a civilian. Scenery needs none."""
    theirs, ours = side_of(battle, piece), side_of(battle, unit)
    if theirs is None:
        return True
    wrongs = (theirs, ours), (theirs, NOBODY)
    return theirs != ours and any(wrong in battle.aggressions for wrong in wrongs)


def note_aggression(battle: Battle, team: int | None, victim: Target) -> None:
    """Strikes and blasts are noted by themselves. Anything else that harms must call this."""
    if THEME not in battle.themes or team is None or (side := side_of(battle, victim)) is None:
        return
    assert isinstance(victim, str)
    civilian = victim in battle.units and "civilian" in battle.profile(victim).traits.names
    # A crime that only some players know of must not show in what the others may do.
    witnessed = civilian and not battle.subjects
    for wronged in {side, NOBODY} if witnessed else {side} - {NOBODY}:
        if wronged != team:
            battle.aggressions = tuple(sorted({*battle.aggressions, (team, wronged)}))


class Aggression(Trait):
    name = "aggression"
    rule = "brikwars.civ-kirsiti.code"
    universal = True
    theme = THEME

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        note_aggression(battle, side_of(battle, strike.attacker), strike.target)
        return ()

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        harm = wound.harm
        if harm.attack or explosive(harm.parts):
            team = NOBODY if battle.interlude else battle.team(harm.seat)
            note_aggression(battle, team, harm.target)
        return ()

    def between_actions(self, battle: Battle) -> Steps:
        """A grab is an attack with no Strike."""
        for name, done in battle.activations.items():
            if done.attacks and battle.is_public(name):
                note_aggression(battle, side_of(battle, name), done.target)
        return ()
