"""Setting up, and the order of a round and of a turn."""

from dataclasses import dataclass
from typing import Self

import msgspec

from wartable.engine import Action, Answer, BadInput, Effect, Setup, Step, Steps
from wartable.engine.names import counted
from wartable.engine.setup import HUMAN
from wartable.forces import Force
from wartable.games.cosmoforce import rulings
from wartable.games.cosmoforce.actions import TakeAction
from wartable.games.cosmoforce.catalogue import commission
from wartable.games.cosmoforce.flight import Collide
from wartable.games.cosmoforce.heat import ManageHeat
from wartable.games.cosmoforce.order import work_out_order
from wartable.games.cosmoforce.repairs import ResolveRepairs
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import SEATS, Rules
from wartable.games.cosmoforce.victory import CHECK_VICTORY, draw


class BeginTurn(Effect[Battle], frozen=True):
    """Lays out the steps of `cosmoforce.turn.steps`, less those with nothing to do.

    No step adds heat or takes away Thrust before the one that looks at it.
    """

    def apply(self, battle: Battle) -> Steps:
        seat, battle.waiting = battle.waiting[0], battle.waiting[1:]
        ship = battle.ships[seat]
        if ship.eliminated:
            return ()
        if battle.listener:
            _announce(battle, seat)
        battle.active, battle.actions_left, battle.fired = seat, battle.rules.turn.actions, ()
        _check_time(battle)
        steps: list[Step] = []
        if ship.repairing:
            steps.append(ResolveRepairs(seat))
        if ship.heat:
            steps.append(ManageHeat(seat))
        if ship.collides(battle.rules):
            steps.append(Collide(seat))
        steps.append(TakeAction(seat))
        return steps


_BEGIN_TURN = BeginTurn()


@dataclass(kw_only=True)
class Cosmoforce(Battle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        ships = {}
        for number, team in enumerate(_teams(rules, len(setup.seats))):
            seat = setup.seats[number]
            try:
                force = msgspec.convert(seat.force, Force)
            except msgspec.ValidationError as error:
                raise BadInput(f"{seat.name} has no ship that can be read: {error}.") from None
            ships[number] = commission(rules, force, seat.name, team)
        if rules.time.mode != "auto":
            return cls(ships=ships, timing=rules.time.mode)
        human = any(seat.player == HUMAN for seat in setup.seats)  # `cosmoforce.time.mode`
        return cls(ships=ships, timing="clock" if human else "rounds")

    def fits(self, setup: Setup) -> bool:
        return len(self.ships) == len(setup.seats) and super().fits(setup)

    def turn(self) -> Steps:
        if self.waiting:
            return (_BEGIN_TURN,)
        self.active = None
        if self.round >= self.rules.time.round_cap:
            cause = f"Undecided after {counted(self.round, 'round')}"
            draw(self, self.survivors(), "cosmoforce.time.round-cap", cause)
            return ()
        self.round += 1
        self.log("cosmoforce.order.rounds", f"Round {self.round}", heading=True)
        return (*work_out_order(self), _BEGIN_TURN)

    def round_number(self) -> int:
        return self.round

    def concede(self, seat: int) -> Steps:
        # An action that has just eliminated one ship may yet eliminate the other, so it is finished
        # first, and its own check follows (`cosmoforce.end.victory`).
        half_done = bool(self.fallen)
        self.eliminate(seat, "cosmoforce.end.removed", "leaves the battle")
        return () if half_done else (CHECK_VICTORY,)

    def playing(self, seat: int) -> bool:
        return not self.ships[seat].eliminated

    def time_limit(self) -> float | None:
        """`cosmoforce.time.minutes`."""
        return 60 * self.rules.time.minutes if self.timing == "clock" and not self.expired else None

    def expire(self) -> None:
        self.expired = True
        text = "The clock has run out. The turn in progress finishes as usual."
        self.log("cosmoforce.time.clock-check", text)

    def rulings(self) -> tuple[Action, ...]:
        return rulings.rulings(self)

    def apply_ruling(self, ruling: Answer) -> Steps:
        return rulings.apply_ruling(self, ruling)


def _teams(rules: Rules, seats: int) -> tuple[int, ...]:
    teams = rules.setup.teams or tuple(range(seats))
    if seats not in SEATS:
        raise BadInput(f"A game has {SEATS[0]} to {SEATS[-1]} ships. [cosmoforce.setup.ships]")
    if len(teams) != seats:
        raise BadInput(
            f"There are {counted(len(teams), 'team number')} for {seats} ships: give one for each "
            "ship, or none. [cosmoforce.setup.teams]"
        )
    if len(set(teams)) < 2:
        raise BadInput("Every ship is in one team, and it takes two. [cosmoforce.setup.teams]")
    return teams


def _announce(battle: Battle, seat: int) -> None:
    if battle.active is None:
        ships = (battle.ships[each] for each in battle.order)
        order = ", ".join(f"{ship.name} (Speed {ship.speed})" for ship in ships)
        battle.log("cosmoforce.order.recompute", f"Turn order: {order}.")
    battle.log("cosmoforce.turn.steps", f"{battle.ships[seat].name}'s turn", seat, heading=True)


def _check_time(battle: Battle) -> None:
    """`cosmoforce.time.clock-check`, `cosmoforce.time.rounds`."""
    out_of_rounds = battle.timing == "rounds" and battle.round > battle.rules.time.rounds
    if (battle.expired or out_of_rounds) and not battle.time_up:
        battle.time_up = True
        battle.log("cosmoforce.time.effect", "Time is up: ships can only Ram and Burn Engines.")
