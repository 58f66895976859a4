"""No Ranged Weapons (§ 7.2.10)."""

from wartable.games.brikwars.specialty import Specialty


class NoRangedWeapons(Specialty):
    name = "no-ranged-weapons"
    rule = "brikwars.specialty.no-ranged"
    label = "No Ranged Weapons"
    blurb = "Throws things, but never shoots"
    aliases = ("no ranged",)
