"""Ninja Reflexes (§ 7.2.10)."""

from wartable.games.brikwars.specialty import Specialty


class NinjaReflexes(Specialty):
    name = "ninja-reflexes"
    rule = "brikwars.troop.ninja-armor"
    label = "Ninja Reflexes"
    blurb = "Has more Armor against blows and throws, and jumps clear of wrecks"
