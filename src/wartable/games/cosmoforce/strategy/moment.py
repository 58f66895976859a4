"""A duel between two ships at one moment, small enough to search by the thousand."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Game
from wartable.games.cosmoforce.flight import Collide, Impact
from wartable.games.cosmoforce.heat import ManageHeat, SufferHeat
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import Rules, System

TIE, UPKEEP, DRIFT, ACTIONS, RAM, IMPACT = range(6)
"""What comes next once nothing is owed: the roll for order, repairs and heat, the check for
collisions, an action, the choice whether to evade, or the roll of a ram."""
PLENTY = 10
"""More rounds than this before time is up make no difference."""

Side = int
"""0 or 1: a place in `Moment.ships`."""


class Moment(Struct, frozen=True, gc=False):
    ships: tuple[Ship, Ship]
    mover: Side
    """Whose turn it is, or is about to be."""
    phase: int
    actions: int
    rounds: int
    """That are left before time is up, this one included."""
    last: bool = False
    """The other ship has had its turn in this round."""
    fired: tuple[System, ...] = ()
    struck: Side = 0
    """Which applies its damage first if both owe some (`cosmoforce.ram.sequence`)."""

    @classmethod
    def of(cls, game: Game, seats: tuple[int, int]) -> "Moment":
        """The game as if only these two ships were in it."""
        battle: Battle = game.battlefield
        rules, ships = battle.rules, tuple(culled(battle.rules, battle.ships[n]) for n in seats)
        rounds = rounds_left(battle)
        pair, waiting = (ships[0], ships[1]), [n for n in battle.waiting if n in seats]
        if battle.active is None:
            return opening(rules, pair, rounds)
        if battle.active not in seats:
            if not waiting:
                return opening(rules, pair, max(0, rounds - 1))
            mover = seats.index(waiting[0])
            return cls(pair, mover, UPKEEP, rules.turn.actions, rounds, len(waiting) == 1)
        mover, ahead = seats.index(battle.active), {type(step) for step in game.steps}
        phase = ACTIONS
        if ahead & {ManageHeat, SufferHeat}:
            phase = UPKEEP
        elif Collide in ahead:
            phase = DRIFT
        elif battle.rammed in seats:
            phase = IMPACT if Impact in ahead else RAM
        moment = cls(pair, mover, phase, battle.actions_left, rounds, not waiting, battle.fired)
        moment = replace(moment, struck=1 - mover)
        return moment.onward(rules) if phase == ACTIONS else moment

    @property
    def asked(self) -> Side | None:
        """The side that must choose next, or None if dice come first."""
        struck = self.struck
        if self.ships[struck].damage_owed or self.ships[struck].harm_owed:
            return struck
        if self.ships[1 - struck].damage_owed or self.ships[1 - struck].harm_owed:
            return 1 - struck
        return (
            self.mover if self.phase == ACTIONS else 1 - self.mover if self.phase == RAM else None
        )

    def having(self, side: Side, ship: Ship) -> Self:
        return replace(self, ships=(self.ships[0], ship) if side else (ship, self.ships[1]))

    def onward(self, rules: Rules) -> "Moment":
        """With the turn passed on if its actions are spent. Damage changes no Speed, so the order
        is known before the last of it is applied."""
        if self.actions:
            return self
        if self.last:
            return opening(rules, self.ships, max(0, self.rounds - 1), self.struck)
        actions, next_up = rules.turn.actions, 1 - self.mover
        return Moment(self.ships, next_up, UPKEEP, actions, self.rounds, True, (), self.struck)


def opening(rules: Rules, ships: tuple[Ship, Ship], rounds: int, struck: Side = 0) -> Moment:
    """The start of a round (`cosmoforce.order.rounds`, `cosmoforce.order.mass`)."""
    first, second = ships
    lead = first.speed - second.speed or second.mass - first.mass
    phase = UPKEEP if lead else TIE
    return Moment(ships, int(lead < 0), phase, rules.turn.actions, rounds, False, (), struck)


def rounds_left(battle: Battle) -> int:
    if battle.time_up:
        return 0
    left = battle.rules.time.rounds + 1 - battle.round if battle.timing == "rounds" else PLENTY
    return max(0, min(PLENTY, left))


def culled(rules: Rules, ship: Ship) -> Ship:
    """Without the crew that a lost Habitat kills: the hurt first, then the idle."""
    for _ in range(ship.crew - ship.complement(rules)):
        ship = ship.killed(
            "hurt" if ship.hurt else "standby" if ship.standby else ship.repairing[0]
        )
    return ship
