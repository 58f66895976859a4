"""A Previously Owned vehicle (§ 4.1.3)."""

from wartable.engine import Rolled
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.modifications import PREVIOUSLY_OWNED


class PreviouslyOwned(Trait):
    """Attacks and damage read the two figures that it sets."""

    name = PREVIOUSLY_OWNED
    rule = "brikwars.vehicle.previously-owned"
    rank = 11
    gear = (PREVIOUSLY_OWNED,)

    def adjust(self, profile: Profile) -> None:
        table = profile.rules.vehicle.previously_owned
        profile.fails, profile.frailty = table.fails, table.damage

    def fumbles(self, battle: Battle, machine: str, faces: Rolled) -> bool:
        return bool(faces) and max(faces) <= battle.profile(machine).fails
