"""A troop with no Power (§ 7.1.2). It has no hands either: see `troop_type`."""

from wartable.engine import Refusal
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import POWERLESS


class Powerless(Trait):
    name = POWERLESS
    rule = "brikwars.troop.powerless"
    rank = 90

    def adjust(self, profile: Profile) -> None:
        profile.move = profile.move_bonus = 0

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels:
            return Refusal(self.rule, f"{battle.label(unit)} has no Power, and cannot walk.")
        return None
