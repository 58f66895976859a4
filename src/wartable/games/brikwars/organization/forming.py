"""Putting a mode into effect (`brikwars.command.mode`).

Whatever the force files left unsaid is filled in from where the units stand.
"""

import math
from collections import Counter
from collections.abc import Hashable

from wartable.engine import Action, Choice, Option
from wartable.games.brikwars.belongings import give
from wartable.games.brikwars.hiding.detection import is_hiding
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization import chain, messengers, signals, squads
from wartable.games.brikwars.organization.chain import Chief
from wartable.games.brikwars.organization.contact import Party, parties_of
from wartable.games.brikwars.organization.roll_call import STATES
from wartable.games.brikwars.organization.squads import BATTALIONS, SQUADS, Squad, mode_of
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import OFFICER, TroopType, line_of

RULE = "brikwars.command.mode"
_THEMES = {"marauders": (), SQUADS: (SQUADS,), BATTALIONS: (SQUADS, BATTALIONS)}


def switch_action(battle: Battle) -> Action:
    """For the players to agree on."""
    planned = battle.next_mode or mode_of(battle)
    modes = tuple([Option(mode, mode.capitalize()) for mode in _THEMES if mode != planned])
    label = "Reorganize the armies from the next round"
    return Action("reorganize", label, RULE, (Choice("mode", "As", RULE, modes),))


class Organizing(Trait):
    name = "organizing"
    rule = RULE
    universal = True

    def begins_round(self, battle: Battle) -> None:
        mode = battle.next_mode or (battle.rules.command.mode if battle.round == 1 else "")
        battle.next_mode = ""
        if mode and mode != mode_of(battle):
            _switch(battle, mode)
        for seat in range(len(battle.names)) if BATTALIONS in battle.themes else ():
            _complete_chain(battle, seat)


def _switch(battle: Battle, mode: str) -> None:
    for name in battle.units:
        for trait in (*STATES, "cut-off"):
            battle.unmark(name, trait)
    battle.leave_out(SQUADS, BATTALIONS)
    for theme in _THEMES[mode]:
        battle.bring_in(theme)
    battle.log(RULE, f"The armies are organized as {mode.capitalize()}.")
    for seat in range(len(battle.names)) if _THEMES[mode] else ():
        _form_squads(battle, seat)
        if mode == BATTALIONS:
            _name_chief(battle, seat)
        _equip(battle, seat)


def organize(battle: Battle, seat: int) -> None:
    """For those who have just come on to the table."""
    if SQUADS in battle.themes:
        _form_squads(battle, seat)
        _equip(battle, seat)


def _soldiers(battle: Battle, seat: int) -> dict[str, TroopType]:
    lines = {name: line_of(battle.rules, battle.units[name]) for name in battle.led_by(seat)}
    return {name: line for name, line in lines.items() if squads.is_soldier(line)}


def _form_squads(battle: Battle, seat: int) -> None:
    pools: dict[Hashable, list[str]] = {}
    formed: list[list[str]] = []
    for name, line in _soldiers(battle, seat).items():
        if squads.number_of(battle, name) or battle.carrier(name):
            continue
        if squads.may_be_alone(line) and "robot-brain" not in line.traits:
            formed.append([name])
        else:
            kit = squads.drill_of(battle, name).uniform and squads.kit_of(battle.units[name].gear)
            pools.setdefault((squads.employment(battle, name), kit), []).append(name)
    for pool in pools.values():
        formed[:0] = _divided(battle, pool, [it for it in formed if len(it) == 1])
    taken = max([squads.number_of(battle, name) for name in battle.led_by(seat)], default=0)
    for number, members in enumerate(filter(None, formed), taken + 1):
        for name in members:
            battle.mark(name, Mark(Squad.name, amount=number))


def _divided(battle: Battle, pool: list[str], loners: list[list[str]]) -> list[list[str]]:
    """Neighbours go together, and each squad starts from a human.

    Droids who would have none take one of the `loners`, which is then left empty.
    """
    most = squads.drill_of(battle, pool[0]).most
    sizes = Counter(squads.usual_squads(len(pool), most)).values()

    def humans() -> list[str]:
        return [it for it in pool if not _needs_human(battle, it)]

    formed = []
    for number, size in enumerate(sizes, 1):
        if humans():
            pool.remove(first := min(humans(), key=lambda name: battle.units[name].at))
            members = [first]
        else:
            free = (it for it in loners if it and not squads.bars_joining(battle, pool[:1], it))
            if not (loner := next(free, None)):
                break
            members = [loner.pop()]
        while pool and len(members) < size:
            spare = len(humans()) > len(sizes) - number
            able = [it for it in pool if spare or _needs_human(battle, it)] or pool
            pool.remove(nearest := min(able, key=lambda it: _apart(battle, it, members)))
            members.append(nearest)
        formed.append(members)
    for members in formed:
        while pool and len(members) < most:
            members.append(pool.pop())
    return formed


def _needs_human(battle: Battle, unit: str) -> bool:
    return "robot-brain" in battle.profile(unit).traits.names


def _apart(battle: Battle, unit: str, others: list[str]) -> float:
    return min([math.dist(battle.units[unit].at, battle.units[it].at) for it in others])


def _chief(battle: Battle, seat: int) -> str:
    return next((it for it in battle.led_by(seat) if mark_of(battle.units[it], Chief.name)), "")


def _name_chief(battle: Battle, seat: int) -> None:
    """A chain that an earlier spell of Battalions left broken is mended."""
    soldiers = list(_soldiers(battle, seat))
    for name in soldiers:
        if chain.superior_of(battle, name) not in battle.units:
            battle.unmark(name, chain.Subordinate.name)
    if soldiers and not _chief(battle, seat):
        hired = {name for group in battle.contracts.values() for name in group.members}
        chief = min(squads.outranking(battle, soldiers), key=hired.__contains__)
        battle.unmark(chief, chain.Subordinate.name)
        battle.mark(chief, Mark(Chief.name))


def _complete_chain(battle: Battle, seat: int) -> None:
    """`brikwars.command.chain`. It serves too for those who have joined the army since."""
    chief, soldiers = _chief(battle, seat), _soldiers(battle, seat)
    loose = [name for name in soldiers if name != chief and not chain.superior_of(battle, name)]
    if not chief or not loose:
        return
    officers = [name for name in soldiers if chain.rank(battle, name) >= OFFICER]
    for party in parties_of(battle, (seat,)):
        members = [name for name in party.members if name in soldiers]
        if set(members).isdisjoint(loose):
            continue
        head = chief if chief in members else members[0]
        superior = party.superior or _usual_superior(battle, head, officers) or chief
        leads = head == chief or head in officers or bool(chain.subordinates_of(battle, head))
        for name in members:
            if name in loose and superior in battle.units:
                chain.assign(battle, name, head if leads and name != head else superior)


def _usual_superior(battle: Battle, unit: str, officers: list[str]) -> str:
    """The nearest officer of the next rank up."""
    higher = [it for it in officers if chain.rank(battle, it) > chain.rank(battle, unit)]
    return min(higher, key=lambda it: (chain.rank(battle, it), battle.gap(unit, it)), default="")


def _equip(battle: Battle, seat: int) -> None:
    """`brikwars.squad.radio` and `brikwars.squad.low-tek`."""
    soldiers = _soldiers(battle, seat)
    units = [it for it in parties_of(battle, (seat,)) if it.squad and it.head in soldiers]
    modern = [it for it in units if signals.has_radios(battle.rules, battle.units[it.head])]
    for party in modern:
        if not any(signals.has_radio(battle, name) for name in party.members):
            radio = Item(battle.next_number(), signals.RADIO)
            give(battle, _spokesman(battle, party), radio, held=False)
    if not any(mark_of(battle.units[name], signals.Leader.name) for name in battle.led_by(seat)):
        heads = [_spokesman(battle, party) for party in units if party not in modern]
        for hidden in (False, True):
            _name_leaders(battle, seat, [it for it in heads if is_hiding(battle, it) == hidden])
    leaders = [name for name in soldiers if mark_of(battle.units[name], signals.Leader.name)]
    for name in soldiers if leaders else ():
        if coil := messengers.spare_coil(battle, name):
            messengers.lay_wire(
                battle, name, coil, min(leaders, key=lambda it: battle.gap(name, it))
            )


def _spokesman(battle: Battle, party: Party) -> str:
    """The highest in command, of those who do not hide if there are any."""
    chief = _chief(battle, battle.units[party.head].seat)
    return min(party.awake or party.members, key=lambda it: (is_hiding(battle, it), it != chief))


def _name_leaders(battle: Battle, seat: int, spokesmen: list[str]) -> None:
    """The officers among them, and enough others to go round."""
    heads = squads.outranking(battle, spokesmen)
    leaders = [
        it for it in heads if it == _chief(battle, seat) or chain.rank(battle, it) >= OFFICER
    ]
    while len(leaders) < math.ceil(len(heads) / battle.rules.squad.low_tek.division):
        others = [name for name in heads if name not in leaders]
        leaders.append(max(others, key=lambda it: _apart(battle, it, leaders) if leaders else 0))
    for name in leaders:
        battle.mark(name, Mark(signals.Leader.name))
