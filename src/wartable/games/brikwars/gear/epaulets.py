"""Epaulets (§ 2.4.2). They are `personal` gear, so nobody else ever wears them."""

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.profiles import Profile


class Epaulets(Trait):
    name = "epaulets"
    rule = "brikwars.equipment.epaulets"
    gear = ("epaulets",)

    def adjust(self, profile: Profile) -> None:
        profile.skill += profile.rules.equipment.epaulets
