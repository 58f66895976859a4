"""A vehicle's figures, from its size class (§ 4.1.1)."""

from wartable.games.brikwars.hooks import Trait


class Vehicle(Trait):
    """Whatever has a design has it."""

    name = "vehicle"
    rule = "brikwars.vehicle.types"
