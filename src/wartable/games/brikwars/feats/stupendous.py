"""Stupendous Feats (§ 7.1.3)."""

from wartable.games.brikwars.specialty import Specialty


class StupendousFeats(Specialty):
    name = "feats"
    rule = "brikwars.feat.per-turn"
    label = "Stupendous Feats"
    blurb = "Attempts what only a hero could"
