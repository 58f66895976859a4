"""Finding a group, its members and its radio."""

from typing import Any

from msgspec.structs import replace

from wartable.engine import Cue
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.state import Battle

THEME = "mercenaries"
HIRED, TACOPS_RADIO = "hired", "tacops-radio"
"""The marks of a member and of the radio. The `amount` of each is the number of the group."""


def contract_of(battle: Battle, piece: object) -> Contract | None:
    """It serves for a corpse too."""
    return next((it for it in battle.contracts.values() if piece in it.pieces), None)


def amend(battle: Battle, key: str, **changes: Any) -> Contract:
    battle.contracts[key] = replace(battle.contracts[key], **changes)
    return battle.contracts[key]


def living(battle: Battle, group: Contract) -> list[str]:
    return [name for name in group.members if name in battle.units]


def awake(battle: Battle, group: Contract) -> list[str]:
    return [name for name in group.members if battle.conscious(name)]


def outcry(battle: Battle, group: Contract, text: str) -> Cue | None:
    """From a member whom every player knows of, if there is one."""
    seen = [name for name in living(battle, group) if battle.is_public(name)]
    return Cue("pulse", seen[0], text=text) if seen else None


def radioman(battle: Battle, group: Contract) -> str:
    """Who has its radio and can use it; empty if nobody (`brikwars.merc.tacops`)."""
    for name in awake(battle, group):
        marks = (mark_of(item, TACOPS_RADIO) for item in battle.units[name].gear)
        if any(mark and mark.amount == int(group.key) for mark in marks):
            return name
    return ""
