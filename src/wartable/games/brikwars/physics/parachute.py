"""Coming down gently (§ 2.4.2)."""

from wartable.engine import Cue
from wartable.games.brikwars.belongings import take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle

ANTIGRAV = 5
"""The TekLevel from which a Parachute is reusable, and works from any height."""


class Parachute(Trait):
    name = "parachute"
    rule = "brikwars.equipment.parachute"
    gear = ("parachute",)

    def breaks_fall(self, battle: Battle, piece: str, stories: int, launched: bool) -> bool:
        unit = battle.units.get(piece)
        if unit is None:
            return False
        item, gear = battle.profile(piece).having(*self.gear)[0]
        text = f"{unit.name} floats down by Parachute, quite unhurt."
        if unit.tl < ANTIGRAV:
            high = launched or stories >= battle.rules.equipment.parachute
            if not high or not battle.profile(piece).understands(gear):
                battle.log(self.rule, f"{unit.name}'s Parachute does not open in time.")
                return False
            take(battle, piece, item.id)
            text += " It cannot be used again."
        battle.log(self.rule, text, cue=Cue("pulse", piece, style="heal", text="Whee!"))
        return True
