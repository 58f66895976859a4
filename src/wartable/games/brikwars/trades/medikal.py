"""Medikal Training (§ 7.2.7)."""

from wartable.games.brikwars.specialty import Specialty


class MedikalTraining(Specialty):
    name = "medikal-training"
    rule = "brikwars.specialty.medikal"
    label = "Medikal Training"
    blurb = "Revives fallen comrades"
    aliases = ("medical training",)
