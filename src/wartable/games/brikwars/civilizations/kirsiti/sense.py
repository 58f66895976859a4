"""Awareness through the Farce (§ 9.5.1)."""

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import FIGMENT
from wartable.tabletop import within

RULE = "brikwars.civ-kirsiti.sense"
THEME = "farce-sense"


def senses(battle: Battle, unit: str, piece: str) -> bool:
    """Through walls, and in every direction."""
    if not battle.conscious(unit) or Sense.name not in battle.profile(unit).traits.names:
        return False
    real = not mark_of(battle.units[unit], FIGMENT)
    return real and within(battle.gap(unit, piece), battle.rules.civ_kirsiti.sense)


class Sense(Specialty):
    name = "farce-sense"
    rule = RULE
    label = "Farce Sense"
    blurb = "Knows of everything within 5″, and is never surprised"

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(THEME)

    def adjust(self, profile: Profile) -> None:
        profile.alert = profile.conscious

    def unmasks(self, battle: Battle, observer: str, piece: str) -> bool:
        return senses(battle, observer, piece)


class Insight(Trait):
    name = "farce-insight"
    rule = RULE
    universal = True
    theme = THEME

    def sees_into(self, battle: Battle, team: int, piece: str) -> bool:
        ours = [name for name, unit in battle.units.items() if battle.team(unit.seat) == team]
        return bool(battle.round) and any(senses(battle, name, piece) for name in ours)

    def sees_through(self, battle: Battle, team: int, piece: str) -> bool:
        return self.sees_into(battle, team, piece)
