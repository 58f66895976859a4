"""No Ranged Weapons (§ 7.2.10)."""

from wartable.engine import Refusal
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike


def shoots(mode: Mode) -> bool:
    """A robot's throw is a mounted weapon's too."""
    return mode.delivery == "shot" or (mode.delivery == "throw" and bool(mode.post))


class NoRangedWeapons(Specialty):
    name = "no-ranged-weapons"
    rule = "brikwars.specialty.no-ranged"
    rank = -30
    label = "No Ranged Weapons"
    blurb = "Throws things, but never shoots"
    aliases = ("no ranged",)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if shoots(strike.mode):
            return Refusal(self.rule, "It uses no ranged weapons but those that it throws.")
        return None
