"""Targeting (§ 7.2.2)."""

from wartable.games.brikwars.specialty import Specialty


class Targeting(Specialty):
    name = "targeting"
    rule = "brikwars.specialty.targeting"
    label = "Targeting"
    blurb = "Tags an enemy within 10″, for its allies to shoot at"
