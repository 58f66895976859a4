"""Cosmoforce as numbers, for the learning environments. Seats are counted on from the observer."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from wartable.encoding import Block, Field, Numbered, Row, Sizes, flags, one_hot
from wartable.encoding.numbered import DONE
from wartable.engine import Game
from wartable.games.cosmoforce.dice import DIE
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.tables import MOST_SLOTS, SEATS, SYSTEMS, Rules
from wartable.games.cosmoforce.weapons import WEAPONS
from wartable.search.strategist import Bot

_CREW = 32

_GAME = (
    Field("round", "The round in progress", 50),
    Field("rounds_left", "After this one, until the game is drawn", 50),
    Field("time_left", "Rounds after this one until time is up; 50 if it never is", 50),
    Field("time_up", "Ships can only ram and burn"),
    Field("actions_left", "In the turn under way", 5),
    flags("fired", "The weapon types that have attacked in it", tuple(WEAPONS)),
)
_SHIP = (
    Field("alive", "It is not eliminated"),
    Field("friend", "It is of the seat's team"),
    Field("active", "It is its turn"),
    Field("rammed", "The active ship is bearing down on it"),
    Field("waiting", "Its place among the turns yet to come in this round, from 1", SEATS[-1]),
    Field("size", "Its Size Mod", 5),
    Field("mass", "Its Mass", 50),
    Field("thrust", "Its Thrust", 20),
    Field("speed", "Its Speed", 64),
    Field("heat", "Its heat", 64),
    Field("crew", "In Standby, repairing and hurt", _CREW, 3),
    Field("owed", "The damage and the harm that it has yet to place", 64, 2),
)
_SLOT = (
    flags("system", "What is there; all 0 if nothing", SYSTEMS),
    Field("working", "It has no marks"),
    Field("boxes", "How many it has", 8),
    Field("marks", "How many of them are marked", 8),
    Field("crew", "How many are repairing it", _CREW),
)


class CosmoforceEncoder(Numbered):
    die = DIE
    topics = ("action", "evade", "damage", "harm", "habitat", "stay")
    longest_list = _CREW
    apart = ("target",)

    def __init__(self, start: Game, heuristic: Bot, sizes: Sizes) -> None:
        super().__init__(start, heuristic, sizes)
        seats, self._slots = len(start.setup.seats), start.rules.build.slots
        self.board_blocks = (
            Block("game", "Where the round stands", _GAME),
            Block("ships", "The seat's ship, then those of the seats after it", _SHIP, seats),
            Block("slots", "The slots of each of those ships in turn", _SLOT, seats * self._slots),
        )

    def vocabulary(self, rules: Rules) -> Iterator[str]:
        """Changes of Speed come last, so a house rule that allows larger ones moves no number."""
        slots = range(MOST_SLOTS)
        yield from ("pass", "conserve", "heal", "ram", "stand", "repair", "stay", "return", DONE)
        yield from (f"target=+{later}" for later in range(1, SEATS[-1]))
        yield from (f"attack weapon={kind} count={n + 1}" for kind, n in product(WEAPONS, slots))
        yield from (f"mark system={slot}" for slot in slots)
        yield from (f"systems={slot}" for slot in slots)
        victims = ("standby", "hurt", *slots)
        yield from (f"{fate} crew={who}" for fate, who in product(("harm", "lose"), victims))
        reach = rules.build.slots * max(rules.build.thrust.values()) + rules.burn.speed
        for change, action, sign in product(range(1, reach + 1), ("burn", "evade"), "+-"):
            yield f"{action} speed={sign}{change}"

    def worded(self, battle: Battle, seat: int, key: str, value: Any) -> str:
        if key == "speed":
            return f"speed={value - battle.ships[seat].speed:+}"
        if key == "target":
            return f"target=+{(value - seat) % len(battle.ships)}"
        return super().worded(battle, seat, key, value)

    def board(self, battle: Battle, seat: int) -> Sequence[float]:
        game, ships, slots = self.board_blocks
        seats = [(seat + later) % ships.rows for later in range(ships.rows)]
        fitted = product([battle.ships[each] for each in seats], range(self._slots))
        return (
            game.filled([_standing(battle)])
            + ships.filled([_ship(battle, each, seat) for each in seats])
            + slots.filled([_slot(ship, slot) for ship, slot in fitted])
        )


def _standing(battle: Battle) -> Row:
    time = battle.rules.time
    return {
        "round": battle.round,
        "rounds_left": time.round_cap - battle.round,
        "time_left": max(0, time.rounds - battle.round) if battle.timing == "rounds" else 50,
        "time_up": battle.time_up,
        "actions_left": battle.actions_left,
        "fired": [weapon in battle.fired for weapon in WEAPONS],
    }


def _ship(battle: Battle, seat: int, observer: int) -> Row:
    ship = battle.ships[seat]
    return {
        "alive": not ship.eliminated,
        "friend": ship.team == battle.ships[observer].team,
        "active": seat == battle.active,
        "rammed": seat == battle.rammed,
        "waiting": battle.waiting.index(seat) + 1 if seat in battle.waiting else 0,
        "size": ship.size,
        "mass": ship.mass,
        "thrust": ship.thrust,
        "speed": ship.speed,
        "heat": ship.heat,
        "crew": (ship.standby, len(ship.repairing), ship.hurt),
        "owed": (ship.damage_owed, ship.harm_owed),
    }


def _slot(ship: Ship, slot: int) -> Row:
    if slot >= len(ship.systems):
        return {}
    return {
        "system": one_hot(ship.systems[slot], SYSTEMS),
        "working": not ship.marks[slot],
        "boxes": ship.boxes[slot],
        "marks": ship.marks[slot],
        "crew": ship.repairing.count(slot),
    }
