"""Specialists help the employer only when they are idle and safe (`brikwars.merc.aid`)."""

from wartable.engine import Refusal
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries.contract import Contract, deserters
from wartable.games.brikwars.mercenaries.groups import THEME, contract_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.patients import corpses, untreatable
from wartable.games.brikwars.trades.repairs import jobs
from wartable.tabletop import within

RULE = "brikwars.merc.aid"


class Aid(Trait):
    name = "mercenary-aid"
    rule = RULE
    universal = True
    theme = THEME

    def bars_patient(self, battle: Battle, unit: str, corpse: str) -> Refusal | None:
        if not (group := _doing_a_favor(battle, unit, corpse)):
            return None
        own = [name for name in corpses(battle) if name in group.members]
        waiting = [name for name in own if not untreatable(battle, unit, name)]
        return _busy(battle, waiting) or _unsafe(battle, unit, corpse)

    def bars_job(self, battle: Battle, unit: str, machine: str) -> Refusal | None:
        group, thing = _doing_a_favor(battle, unit, machine), battle.things[machine]
        hull = thing.wreck_of or thing
        if not group or battle.team(group.seat) not in map(battle.team, (hull.seat, hull.army)):
            return None
        own = [it for it in battle.machines() if it in group.kit]
        waiting = [it for it in own if battle.things[it].seat == group.seat and jobs(battle, it)]
        return _busy(battle, waiting) or _unsafe(battle, unit, machine)


def _doing_a_favor(battle: Battle, unit: str, piece: str) -> Contract | None:
    """The worker's group, if he is a Mercenary and the piece is no Mercenary's."""
    group = contract_of(battle, unit)
    return group if group and not contract_of(battle, piece) else None


def _busy(battle: Battle, waiting: list[str]) -> Refusal | None:
    if not waiting:
        return None
    return Refusal(RULE, f"His own come first, and {battle.label(waiting[0])} is waiting.")


def _unsafe(battle: Battle, unit: str, piece: str) -> Refusal | None:
    known, gone = battle.in_view_of(battle.units[unit].seat), deserters(battle.contracts)
    for name in known.units:
        if known.conscious(name) and known.hostile(unit, name) and name not in gone:
            in_range = within(known.gap(name, piece), known.profile(name).longest_reach)
            if in_range and known.in_sight(name, piece):
                return Refusal(RULE, f"He is not paid to work in range of {known.label(name)}.")
    return None
