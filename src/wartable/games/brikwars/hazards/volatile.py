"""Explosives that go off when they burn (§ 3.3.5). Each is used up first, so every chain ends."""

from wartable.engine import Step, Steps
from wartable.games.brikwars.armory import FORMS, Gear
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.falloff import blast_at
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound

VOLATILE = "brikwars.fire.volatile"
EXPLOSIVES = (*FORMS, "firebomb")
"""The forms of `brikwars.weapon.explosives`, and the FireBomb. A cannonball is only iron."""


def volatile(battle: Battle, piece: str) -> bool:
    """Whether it is an explosive that nobody is carrying."""
    return piece in battle.things and bool(battle.profile(piece).having(*EXPLOSIVES))


class Volatile(Trait):
    name = "volatile"
    rule = VOLATILE
    gear = EXPLOSIVES

    def ignited(self, battle: Battle, piece: str, item: int) -> Steps:
        for each, gear in battle.profile(piece).having(*EXPLOSIVES):
            if piece in battle.things:
                bang = _cook_off(battle, piece, gear)
                return (*battle.remove(piece), bang)
            if each.id == item:
                take(battle, piece, item)
                return (_cook_off(battle, piece, gear),)
        return ()

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        if not wound or not any(part.kind == "fire" for part in wound.harm.parts):
            return ()
        carried = battle.profile(piece).having(*EXPLOSIVES)
        for item, _ in carried:
            take(battle, piece, item.id)
        return [_cook_off(battle, piece, gear) for _, gear in carried]


def _cook_off(battle: Battle, piece: str, gear: Gear) -> Step:
    name = f"{battle.label(piece)}'s {gear.name}" if piece in battle.units else f"The {gear.name}"
    battle.log(VOLATILE, f"{name} does not care for the heat.")
    return Detonate(blast_at(battle, piece, gear.parts, battle.roller(piece), name))
