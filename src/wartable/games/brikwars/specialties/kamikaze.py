"""Kamikaze Bomb (§ 7.2.9)."""

from wartable.games.brikwars.specialty import Specialty


class KamikazeBomb(Specialty):
    name = "kamikaze-bomb"
    rule = "brikwars.specialty.kamikaze-bomb"
    label = "Kamikaze Bomb"
    blurb = "Explodes when it dies, or when it chooses"
