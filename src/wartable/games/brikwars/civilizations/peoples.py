"""The eight civilizations (§ 9)."""

from typing import NamedTuple

from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.civilizations.heritage import Color

TEKLEVEL = 5


class People(NamedTuple):
    name: str
    color: Color
    blurb: str


PEOPLES = {
    "johar": People("Johar", "yellow", "Fast raiders, lightly armed and doubled by cloning"),
    "setvia": People("Setvia", "red", "Giant robots, droids and the surgeons who patch both"),
    "meikon": People("Meikon", "blue", "Strong bases, and Commandos"),
    "aennri": People("Aennri", "green", "Unseen forest folk with traps"),
    "kirsiti": People("Kirsiti", "white", "Healers, and JetEye Knights"),
    "kraan": People("Kraan", "black", "Uniform squads under a Dark Lord"),
    "rios": People("Rios", "orange", "Spies and Couriers with gadgets"),
    "pantus": People("Pantus", "grey", "Crawling Stones and Ominous Pants"),
}


def is_energy_weapon(gear: Gear) -> bool:
    """Throughout chapter 9: a Laser, or any gun of TL 5 or more."""
    guns = "pistols", "rifles", "death-guns", "guns-table"
    gun = gear.rule.rpartition(".")[2] in guns or gear.key == "plasmagun"
    return gun and (gear.tl >= TEKLEVEL or "laser" in gear.key)
