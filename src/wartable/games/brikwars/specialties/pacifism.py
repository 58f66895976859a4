"""Pacifism (§ 7.2.4)."""

from wartable.engine import Refusal
from wartable.games.brikwars.crew.alighting import Alight
from wartable.games.brikwars.melee.arms import blows_of
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.movement.routes import Route, route_in
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import Order, hindrance
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import ahead, gap, within

RULE = "brikwars.specialty.pacifism"

_VIOLENT = frozenset(
    ("attack", "aim", "ram", "drop-on", "set-charge", "set-off", "light", "take-over", "detonate")
)
_TURNS = sorted(range(-165, 181, 15), key=abs)
_STRIDES = (1, 0.7, 0.4, 0.2)
"""Shares of its Move."""
_PEACEFUL = Refusal(RULE, "It is a Pacifist, and fights only in self-defense, when cornered.")


def is_cornered(battle: Battle, unit: str, foe: str) -> bool:
    """Whether no move, with all of its Move, would take it out of the enemy's reach."""
    trial = battle.copy()
    trial.phase = "orders"
    trial.activations.pop(unit, None)
    if trial.carrier(unit) in trial.things:
        return not isinstance(Alight().offer(trial, unit), tuple)
    if hindrance(trial, trial.carrier(unit) or unit, TRAVEL):
        return True
    going, away = Going(trial, trial.carrier(unit) or unit), battle.bearing(foe, unit)
    blows = [mode.reach for mode in blows_of(battle.profile(foe)) if not mode.post]
    reach, enemy = max([TOUCH, *blows]), battle.place(foe)
    ends = [ahead(going.unit.at, away + turn, going.left * n) for turn in _TURNS for n in _STRIDES]
    return not any(
        isinstance(route_in(going, end), Route)
        for end in ends
        if not within(gap(end, RADIUS, enemy, RADIUS), reach)
    )


class Pacifism(Specialty):
    name = "pacifism"
    rule = RULE
    rank = -31
    label = "Pacifism"
    blurb = "Fights only when cornered"
    contains = ("no-ranged-weapons",)

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return _PEACEFUL if order.name in _VIOLENT else None

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        """It may still take hold of a friend, to carry him."""
        unit, other = strike.attacker, strike.target
        if not isinstance(other, str) or other not in battle.units:
            return _PEACEFUL
        if strike.mode.gear.key == "hand" and not battle.hostile(unit, other):
            return None
        cornered = strike.occasion == "counter" and is_cornered(battle, unit, other)
        return None if cornered else _PEACEFUL
