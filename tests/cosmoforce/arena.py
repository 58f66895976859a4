"""Small battles with scripted dice, for the rule tests."""

import pytest
from msgspec.structs import replace

from wartable.engine import Game, IllegalAnswer, Setup
from wartable.engine.dice import Asked, Scripted
from wartable.engine.setup import Luck, Seat
from wartable.games.cosmoforce import TITLE
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.turn import Cosmoforce

RULES = TITLE.tables.resolve()
NAMES = ("Ajax", "Boreas", "Castor", "Dido")


def ship(ship_class, systems, marks=None, crew_on=(), **changes):
    """A ship with no heat. `marks` is by slot, and `crew_on` takes crew from Standby."""
    built = Ship.built(RULES, "", 0, ship_class, tuple(systems.split()))
    for slot, number in (marks or {}).items():
        built = built.with_marks(RULES, slot, number)
    return replace(built, **{"heat": 0, **changes}).assigned(crew_on)


def hulk(**changes):
    """Mass 20, Speed 2 and Thrust 1, with its Engine in slot 0 and then nine Armor."""
    return ship("cruiser", "engine" + " armor" * 9, **changes)


def force(ship_class, systems, **unit):
    return {"game": "cosmoforce", "unit": [{"type": ship_class, "gear": systems.split(), **unit}]}


class Arena:
    """The ships take the first round in seat order, unless `ordered` is False."""

    def __init__(self, *ships, dice=(), ordered=True, real_dice=False, timing="off", **options):
        values = TITLE.tables.merge(
            {f"cosmoforce.{key.replace('_', '.', 1)}": value for key, value in options.items()}
        )
        rules, seats = TITLE.tables.resolve(values), range(len(ships))
        teams = rules.setup.teams or seats
        field = Cosmoforce(
            ships={n: replace(ships[n], name=NAMES[n], team=teams[n]) for n in seats}, timing=timing
        )
        if ordered:
            field.round, field.order, field.waiting = 1, tuple(seats), tuple(seats)
        field.rules = rules
        players = tuple(Seat(NAMES[n]) for n in seats)
        setup = Setup("cosmoforce", "test", players, values, {}, Luck("asked"))
        self.game = Game.start(TITLE, setup, field, dice=Asked() if real_dice else Scripted(*dice))

    def __getitem__(self, seat):
        return self.game.battlefield.ships[seat]

    @property
    def asked(self):
        return self.game.decision.seat, self.game.decision.topic

    @property
    def actions(self):
        return {action.name for action in self.game.decision.actions}

    @property
    def throws(self):
        """The seat and the number of dice of each wave so far."""
        return [
            (each.seat, len(each.dice)) for move in self.game.record.moves for each in move.rolls
        ]

    @property
    def events(self):
        return [event for move in self.game.record.moves for event in move.events]

    def do(self, action, **params):
        self.game.answer({"action": action, **params})
        return self

    def attack(self, weapon, count=1, target=1):
        return self.do("attack", weapon=weapon, count=count, target=target)

    def ram(self, target=1):
        """A ram that the target does not evade."""
        return self.do("ram", target=target).do("stand")

    def mark(self, *slots):
        for slot in slots:
            self.do("mark", system=slot)
        return self

    def skip(self, turns=1):
        for _ in range(turns):
            self.do("pass")
        return self

    def command(self, seat, command, **params):
        self.game.submit(seat, {"command": command, **params})
        return self

    def refusal(self, action, **params):
        """The rule that refuses an answer."""
        with pytest.raises(IllegalAnswer) as refused:
            self.do(action, **params)
        return refused.value.rule

    def facts(self, action, **params):
        return {fact.label: fact for fact in self.game.preview({"action": action, **params})}


def shot_at(target, hits, *later_dice):
    """Seat 1 has just taken so many Railgun hits, and is to place them."""
    gunner = ship("cruiser", "engine" + " railgun" * hits, speed=1)
    return Arena(gunner, target, dice=(2,) * hits + later_dice).attack("railgun", hits)
