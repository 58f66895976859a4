"""Piloting (§ 7.2.5)."""

from wartable.games.brikwars.specialty import Specialty


class Piloting(Specialty):
    name = "piloting"
    rule = "brikwars.specialty.piloting"
    label = "Piloting"
    blurb = "Steers and fires several weapons in one turn"
