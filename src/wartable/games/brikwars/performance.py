"""How a machine moves, as part of its Profile.

Traits fill it in by rank: the chassis or a robot's torso at 0 to 9, modifications at 10 to 19,
its load at 20 to 29, and damage from 30.
"""

import math
from dataclasses import dataclass

from wartable.games.brikwars.designs import Chassis

ONE_PIECE, SMALL, MEDIUM, LARGE, HUGE, ENORMOUS = range(6)


@dataclass(kw_only=True)
class Drive:
    medium: Chassis
    """Of the propulsion in use. Legs are `treaded`."""
    size: int
    class_number: int
    speed: float
    """Before anything is taken off."""
    capacity: float
    """The inches of `penalty` that cost it nothing."""
    hauling: int
    """Its Power for pushing, towing and carrying."""
    quickness: float
    """The share of top speed by which its speed may change in a turn."""
    turn_rate: float
    limit: float = math.inf
    """Its top speed is never more, however it is built."""
    penalty: float = 0
    """The Movement Penalty of its weapons, modifications and load."""
    blox: float = 0
    """Its passengers and cargo, without the driver."""
    power_times: float = 1
    """What damage makes of its Power."""
    speed_times: float = 1
    """What modifications make of its speed."""
    lamed: float = 0
    """Inches lost to damage, which capacity does not absorb."""
    lamed_times: float = 1
    """What damage makes of its speed."""
    rough_times: float = 1
    """What it makes of the penalties for slopes, liquid and swamp."""
    piloting: int = 0
    """Added to Piloting Rolls."""
    piloting_ur_times: int = 1
    pivots: bool = False
    legged: bool = False
    powered: bool = True
    """It has a working power source."""
    by_hand: bool = False
    """Its propulsion is worked by its crew, and needs no power source."""
    propelled: bool = True
    steers: bool = True
    accelerates: bool = True
    reverse_only: bool = False

    @property
    def driven(self) -> bool:
        """Whether it can move under its own way."""
        return self.propelled and (self.powered or self.by_hand)

    @property
    def laden_speed(self) -> float:
        """`brikwars.vehicle.top-speed`, as if it were undamaged."""
        return self._speed_with(self.penalty - self.capacity)

    @property
    def top_speed(self) -> float:
        unborne = self.penalty - self.capacity
        if self.power_times < 1:
            hauling = math.floor(self.hauling * self.power_times)
            unborne = self.penalty - math.floor(self.capacity * self.power_times)
            unborne += passenger_penalty(self.blox, hauling)
            unborne -= passenger_penalty(self.blox, self.hauling)
        return max(0, self._speed_with(unborne) * self.lamed_times - self.lamed)

    @property
    def acceleration(self) -> float:
        return self.top_speed * self.quickness

    def _speed_with(self, unborne: float) -> float:
        return min(self.limit, max(0, self.speed - max(0, unborne)) * self.speed_times)


def passenger_penalty(blox: float, power: int) -> int:
    """Inches, for a load that leaves out the driver (`brikwars.vehicle.passenger-load`)."""
    return max(0, math.ceil(blox / max(1, power)) - 1)
