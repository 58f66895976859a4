"""Backstab (§ 7.2.10)."""

from wartable.games.brikwars.specialty import Specialty


class Backstab(Specialty):
    name = "backstab"
    rule = "brikwars.specialty.backstab"
    label = "Backstab"
    blurb = "Its first attack from behind always hits, for +2 damage"
