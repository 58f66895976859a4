"""Keeping squads in contact: dropped radios, runners, pigeons, mergers and standing orders."""

from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, may_set_out, walk
from wartable.games.brikwars.organization import signals
from wartable.games.brikwars.organization.contact import Party, parties, parties_of
from wartable.games.brikwars.organization.messengers import PIGEON, Awaiting
from wartable.games.brikwars.organization.squads import BATTALIONS, RUNNER, SQUADS
from wartable.games.brikwars.pieces import RADIUS, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop.measuring import rounded

_TURNS_AWAY = 2
"""Nobody goes farther for a radio, or with a message."""
_FRESH_ORDERS = 3
"""Standing orders are renewed once in so many rounds."""


def keep(outlook: Outlook, unit: str) -> Errand:
    battle = outlook.battle
    party = parties(battle).get(unit)
    if party is None or battle.carrier(unit) or battle.activation(unit).attacks:
        return None
    if mark_of(battle.units[unit], RUNNER):
        return _run(outlook, unit)
    if party.squad and not party.radio and (errand := _fetch_radio(battle, party, unit)):
        return errand
    if not may_set_out(battle, unit) or outlook.shots(unit):
        return None
    if party.squad and not party.in_contact:
        return _rejoin(battle, party, unit)
    return _send_word(outlook, unit) or None


def _adrift(outlook: Outlook) -> list[Party]:
    found = parties_of(outlook.battle, (outlook.seat,))
    return [it for it in found if it.awake and it.squad and not it.in_contact]


def _is_near(battle: Battle, unit: str, piece: str, beyond: float = 0) -> bool:
    return battle.gap(unit, piece) <= _TURNS_AWAY * battle.profile(unit).allowance + beyond


def _fetch_radio(battle: Battle, party: Party, unit: str) -> list[Answer]:
    """The member who is nearest to it goes."""
    for name, thing in battle.things.items():
        if thing.item and thing.item.kind == signals.RADIO and _is_near(battle, unit, name):
            gaps = {member: battle.gap(member, name) for member in party.awake}
            if min(gaps, key=gaps.__getitem__) != unit:
                continue
            if battle.touching(unit, name):
                return [order(unit, "pick-up", thing=name)]
            return walk(battle, unit, thing.at, RADIUS)
    return []


def _rejoin(battle: Battle, party: Party, unit: str) -> Errand:
    """To within earshot of a friend who is in contact, if there is one close by."""
    earshot = signals.earshot(battle.rules)
    linked = [it for it in parties_of(battle, (battle.units[unit].seat,)) if it.in_contact]
    friends = [it for each in linked for it in each.awake if _is_near(battle, unit, it, earshot)]
    if not friends or any(signals.carries_radio(battle.profile(it)) for it in party.awake):
        return None
    friend = min(friends, key=lambda it: battle.gap(unit, it))
    return walk(battle, unit, battle.place(friend), earshot / 2) or None


def _send_word(outlook: Outlook, unit: str) -> list[Answer]:
    battle = outlook.battle
    lost = [it.head for it in _adrift(outlook)]
    if not lost:
        return []
    if battle.profile(unit).having(PIGEON):
        waiting = [it for it in lost if not mark_of(battle.units[it], Awaiting.name)]
        if waiting and any(any_way(battle, unit, "send-pigeon")):
            return [order(unit, "send-pigeon", addressee=waiting[0])]
    if any(mark_of(battle.units[it], RUNNER) for it in battle.led_by(outlook.seat)):
        return []
    near = any(_is_near(battle, unit, it, signals.earshot(battle.rules)) for it in lost)
    return list(any_way(battle, unit, "run-message")) if near else []


def _run(outlook: Outlook, unit: str) -> Errand:
    battle = outlook.battle
    lost = [name for party in _adrift(outlook) for name in party.awake]
    if not lost:
        return None
    nearest = min(lost, key=lambda it: battle.gap(unit, it))
    return walk(battle, unit, battle.place(nearest), signals.earshot(battle.rules) / 2)


def paperwork(outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
    """The free orders, which wait until all else is done."""
    battle = outlook.battle
    if SQUADS not in battle.themes:
        return
    for unit in [it.head for it in parties_of(battle, (outlook.seat,)) if it.head in crew]:
        yield from any_way(battle, unit, "merge")
        due = BATTALIONS in battle.themes and battle.round % _FRESH_ORDERS == 1
        if due and any(any_way(battle, unit, "standing-order")):
            front = outlook.nearest(outlook.figures[unit])[0].body.at
            yield order(unit, "standing-order", task="hold", at=list(rounded(front)))
