"""The order of a round and of a turn, and what lasts how long."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Self

from msgspec.structs import replace

from wartable.engine import Action, Answer, BadInput, Effect, Setup, Steps
from wartable.games.brikspace import rulings
from wartable.games.brikspace.boarding.phase import BoardingPhase, take_prizes
from wartable.games.brikspace.combat.firing import MissilePhase
from wartable.games.brikspace.combat.phase import AttackPhase
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.deployment import Deploy, roll_for_first
from wartable.games.brikspace.interiors.step import MinifigStep
from wartable.games.brikspace.movement.phase import MovementPhase, drifting_wrecks
from wartable.games.brikspace.movement.ramming import COLLISIONS
from wartable.games.brikspace.setup import lay_out, sides_of, table_for
from wartable.games.brikspace.soundness import flaws
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.victory import call_time, check_victory, withdraw


class EndTurn(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        seat = battle.active
        for pool in (battle.craft, battle.docked):
            for craft in pool.values():
                if craft.controller == seat:
                    pool[craft.id] = _after_its_turn(battle, craft)
        battle.moved = battle.seizures = ()
        check_victory(battle)
        return ()


_SERIAL = attrgetter("serial")
_END_TURN = EndTurn()
_PHASES = (MissilePhase(), MovementPhase(), AttackPhase(), BoardingPhase(), _END_TURN)
"""`brikspace.turn.phases`."""
_WITH_DECKS = (_PHASES[0], MinifigStep(), *_PHASES[1:])


@dataclass(kw_only=True)
class BrikSpace(Battle):
    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        seats = len(setup.seats)
        names = tuple(seat.name for seat in setup.seats)
        battle = cls(table=table_for(rules, seats), names=names, sides=sides_of(rules, seats))
        battle.rules = rules
        lay_out(battle, setup)
        return battle

    def fits(self, setup: Setup) -> bool:
        if len(self.names) != len(setup.seats) or not super().fits(setup):
            return False
        for flaw in flaws(self):
            raise BadInput(f"The record is damaged: {flaw}.")
        return True

    def turn(self) -> Steps:
        # Blasts roll in the order of these dicts, which a record does not keep across an undo.
        self.craft, self.docked, self.reserve = map(
            _sorted, (self.craft, self.docked, self.reserve)
        )
        if self.decks:
            self.decks = self.afloat()
        if not self.order:
            return roll_for_first(tuple(range(len(self.names))))
        if self.reserve:
            self.active = next(
                seat for seat in self.order for ship in self.reserve.values() if ship.owner == seat
            )
            return (Deploy(self.active),)
        if not self.waiting:
            if 0 < self.rules.victory.round_limit <= self.round:
                call_time(self)
                return ()
            self.round, self.waiting, self.swept = self.round + 1, self.order, ()
            self.log("brikspace.turn.round", f"Round {self.round}", heading=True)
        self.active, self.waiting = self.waiting[0], self.waiting[1:]
        if self.active in self.out:
            return (*drifting_wrecks(self), COLLISIONS, _END_TURN)
        _begin_turn(self, self.active)
        return _WITH_DECKS if self.decks else _PHASES

    def round_number(self) -> int:
        return max(1, self.round)

    def concede(self, seat: int) -> Steps:
        self.log("brikspace.victory.concede", f"{self.names[seat]}'s fleet withdraws.", seat)
        steps = withdraw(self, seat)
        check_victory(self)
        return steps

    def playing(self, seat: int) -> bool:
        return seat not in self.out

    def rulings(self) -> tuple[Action, ...]:
        return rulings.rulings(self)

    def apply_ruling(self, ruling: Answer) -> Steps:
        return rulings.apply_ruling(self, ruling)


def _sorted(pool: dict[str, Craft]) -> dict[str, Craft]:
    return {craft.id: craft for craft in sorted(pool.values(), key=_SERIAL)} if pool else pool


def _begin_turn(battle: Battle, seat: int) -> None:
    battle.phase = "missile"
    if battle.listener:
        battle.log("brikspace.turn.phases", f"Turn of {battle.names[seat]}", seat, heading=True)
    take_prizes(battle, seat)
    for pool in (battle.craft, battle.docked):
        for craft in pool.values():
            if craft.controller != seat:
                continue
            if craft.fired or craft.responded or craft.activated or craft.cooling:
                craft = replace(
                    craft, fired=(), responded=(), activated=(), cooling=craft.activated
                )
            pool[craft.id] = _recovered(battle, craft, "start")


def _after_its_turn(battle: Battle, craft: Craft) -> Craft:
    """Torpedoes arm, and an overcharge or a seizure runs out."""
    if craft.kind == "torpedo" and not craft.armed:
        craft = replace(craft, armed=True)
    if craft.gun_shots > 1:
        craft = replace(craft, gun_shots=1)
    for number, part in enumerate(craft.parts):
        if part.seized:
            craft = craft.with_part(number, seized=False)
    return _recovered(battle, craft, "end")


def _recovered(battle: Battle, craft: Craft, moment: str) -> Craft:
    rule = "brikspace.status.duration"
    if craft.disabled == moment:
        battle.log(rule, f"{craft.name} is no longer disabled.", craft.controller)
        craft = replace(craft, disabled="")
    if craft.dimmed == moment:
        battle.log(rule, f"{craft.name} is no longer dimmed.", craft.controller)
        craft = replace(craft, dimmed="")
    return craft
