"""Mechanikal Ability (§ 7.2.6)."""

from wartable.games.brikwars.specialty import Specialty


class MechanikalAbility(Specialty):
    name = "mechanikal-ability"
    rule = "brikwars.specialty.repair"
    label = "Mechanikal Ability"
    blurb = "Repairs and salvages machines"
    aliases = ("mechanical ability",)
