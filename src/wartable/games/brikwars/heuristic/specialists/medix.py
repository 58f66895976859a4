"""A Medik goes to whoever is most worth saving, of those whom he can reach in time."""

import math
from collections.abc import Iterator

from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, keep_back, walk_up
from wartable.games.brikwars.orders import SMALL_ACTION
from wartable.games.brikwars.pieces import TOUCH, mark_of
from wartable.games.brikwars.trades.medikal import MEDIKIT, training_of
from wartable.games.brikwars.trades.patients import FALLEN, corpses, turns_left, untreatable


def treat(outlook: Outlook, unit: str) -> Errand:
    battle, done = outlook.battle, outlook.battle.activation(unit)
    profile = battle.profile(unit)
    training = training_of(profile)
    if not training or (training.needs_kit and not profile.having(MEDIKIT)):
        return None
    if done.attacks or battle.carrier(unit):
        return None
    sides, needs = training.die(battle.rules), battle.rules.specialty.medikal.needs
    worth, patient = max(_patients(outlook, unit), default=(0, ""))
    if not patient:
        return keep_back(outlook, unit)
    if any(shot.gain > worth * (sides - needs + 1) / sides for shot in outlook.shots(unit)):
        return None
    near = battle.gap(unit, patient) <= battle.move_left(unit) - SMALL_ACTION + TOUCH
    stow = near and training.needs_kit and profile.free_hands < 2 and profile.held
    return [
        *([order(unit, "wield", items=[])] if stow else []),
        order(unit, "treat", patient=patient),
        *walk_up(outlook, unit, patient),
    ]


def _patients(outlook: Outlook, unit: str) -> Iterator[tuple[float, str]]:
    """Each after its CP for every turn that it would take."""
    battle = outlook.battle
    pace = max(1, battle.profile(unit).allowance)
    for name in corpses(battle):
        body = battle.things[name]
        if body.was and (mark := mark_of(body, FALLEN)) and not untreatable(battle, unit, name):
            beyond = max(0, battle.gap(unit, name) - TOUCH - battle.move_left(unit))
            turns = 1 + math.ceil(beyond / pace)
            if turns <= turns_left(battle, mark, outlook.seat):
                yield body.was.cp / turns, name
