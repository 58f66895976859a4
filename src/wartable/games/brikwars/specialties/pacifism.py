"""Pacifism (§ 7.2.4)."""

from wartable.games.brikwars.specialty import Specialty


class Pacifism(Specialty):
    name = "pacifism"
    rule = "brikwars.specialty.pacifism"
    label = "Pacifism"
    blurb = "Fights only when cornered"
    contains = ("no-ranged-weapons",)
