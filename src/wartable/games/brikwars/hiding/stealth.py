"""Stealth (§ 7.2.10)."""

from wartable.games.brikwars.specialty import Specialty


class Stealth(Specialty):
    name = "stealth"
    rule = "brikwars.specialty.stealth"
    label = "Stealth"
    blurb = "Is seen only in the open, by those who face it"
