"""Cybernetix and their droids; and for anyone, lava and the computers of others."""

from collections.abc import Iterable

from wartable.engine import Answer
from wartable.games.brikwars.civilizations.setvia import lava, minds
from wartable.games.brikwars.civilizations.setvia.androids import FitComputer, sockets
from wartable.games.brikwars.civilizations.setvia.cybernetix import BioMechanicalAbility
from wartable.games.brikwars.civilizations.setvia.cyborgs import BuildCyborg
from wartable.games.brikwars.civilizations.setvia.droids import WORKDROID
from wartable.games.brikwars.civilizations.setvia.hacking import Reprogram, SeizeBank, prizes
from wartable.games.brikwars.civilizations.setvia.surgery import computer_of
from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists import mechanix, medix
from wartable.games.brikwars.heuristic.specialists.errands import (
    Errand,
    follow,
    keep_back,
    may_set_out,
    walk_up,
)
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.pieces import TOUCH, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import repairs
from wartable.games.brikwars.trades.patients import FALLEN, turns_left
from wartable.tabletop import ahead
from wartable.tabletop.measuring import rounded

_FEW_BANKS = 2
"""With no more than these to take, a Robot is worth boarding."""


def _is_cybernetik(battle: Battle, unit: str) -> bool:
    return BioMechanicalAbility.name in battle.profile(unit).traits.names


class Setvia(Counsel):
    def applies(self, battle: Battle) -> bool:
        return bool(battle.heritages) or lava.THEME in battle.themes

    def first(self, outlook: Outlook, crew: list[str]) -> Iterable[Answer]:
        battle = outlook.battle
        for unit in crew:
            if mark_of(battle.units[unit], lava.InLava.name):
                yield from _flee(battle, unit)
            if minds.THEME in battle.themes and battle.handy(unit):
                yield from any_way(battle, unit, Reprogram.name)
                if banks := prizes(battle, unit, minds.BANK):
                    yield order(unit, SeizeBank.name, computer=banks[0])

    def errand(self, outlook: Outlook, unit: str) -> Errand:
        battle = outlook.battle
        if battle.carrier(unit) or not battle.handy(unit):
            return None
        if _is_cybernetik(battle, unit):
            return _practise(outlook, unit)
        if battle.units[unit].type == WORKDROID:
            return _assist(outlook, unit)
        return _board(outlook, unit) if minds.THEME in battle.themes else None


def _flee(battle: Battle, unit: str) -> Iterable[Answer]:
    going, at, left = Going(battle, unit), battle.place(unit), battle.move_left(unit)
    for share in (0.3, 0.6, 0.95) if may_set_out(battle, unit) else ():
        for way in range(0, 360, 30):
            if footwork.is_safe(going, to := rounded(ahead(at, way, left * share))):
                yield order(unit, "move", to=list(to))


def _board(outlook: Outlook, unit: str) -> Errand:
    """An enemy Robot that it can get to in this turn."""
    battle, team = outlook.battle, outlook.battle.team(outlook.seat)
    for machine in battle.machines():
        seats = [battle.units[it].seat for it in minds.minds_of(battle, machine, minds.BANK)]
        theirs = sum([battle.team(seat) != team for seat in seats])
        if 0 < theirs <= _FEW_BANKS and battle.gap(unit, machine) <= battle.move_left(unit) + TOUCH:
            return walk_up(outlook, unit, machine) or None
    return None


def _assist(outlook: Outlook, droid: str) -> Errand:
    battle = outlook.battle
    masters = [
        it for it in outlook.friends if it.name in battle.units and _is_cybernetik(battle, it.name)
    ]
    for machine in battle.machines() if masters else ():
        ours = battle.team(battle.things[machine].seat) == battle.team(outlook.seat)
        manned = any(battle.gap(it.name, machine) <= it.kind.allowance for it in masters)
        if ours and manned and repairs.jobs(battle, machine):
            return walk_up(outlook, droid, machine)
    return follow(outlook, droid, masters)


def _practise(outlook: Outlook, unit: str) -> Errand:
    """Friends first, then machines, then whatever can be made of the enemy."""
    battle, profile = outlook.battle, outlook.battle.profile(unit)
    if battle.activation(unit).attacks or battle.activation(unit).busy:
        return []
    dead = _dead(outlook, unit)
    friends = [it for it, ours in dead.items() if ours]
    if friends and any(gear.key != repairs.TOOLS for _, gear in profile.held):
        return [order(unit, "wield", items=[])]
    unpack = [] if computer_of(battle, unit) else list(any_way(battle, unit, "open"))
    if friends and (errand := medix.treat(outlook, unit)):
        return [*unpack, *errand]
    if cyborg := list(any_way(battle, unit, BuildCyborg.name)):
        return cyborg
    if (errand := mechanix.tinker(outlook, unit)) is not None:
        return errand
    foes = [it for it in dead if it not in friends]
    if foes and computer_of(battle, unit):
        return [order(unit, FitComputer.name, into=foes[0]), *walk_up(outlook, unit, foes[0])]
    return (
        [*unpack, *errand] if (errand := keep_back(outlook, unit)) is not None else unpack or None
    )


def _dead(outlook: Outlook, unit: str) -> dict[str, bool]:
    """The corpses that it could get to in time, nearest first, and whether each was a friend."""
    battle, found = outlook.battle, {}
    for name in sorted(sockets(battle, unit), key=lambda it: battle.gap(unit, it)):
        body = battle.things.get(name)
        if body and body.was and (mark := mark_of(body, FALLEN)):
            ours = battle.team(body.was.army) == battle.team(outlook.seat)
            moves = turns_left(battle, mark, outlook.seat) - (not ours)
            if battle.gap(unit, name) <= moves * battle.profile(unit).allowance + TOUCH:
                found[name] = ours
    return found
