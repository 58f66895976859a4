"""Technikal Training (§ 7.2.8)."""

from wartable.games.brikwars.specialty import Specialty


class TechnikalTraining(Specialty):
    name = "technikal-training"
    rule = "brikwars.specialty.technikal"
    label = "Technikal Training"
    blurb = "Makes Brix, and builds with them"
    aliases = ("technical training",)
