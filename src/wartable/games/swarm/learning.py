"""Space Swarm as numbers, for the learning environments."""

from collections.abc import Iterator
from math import dist
from random import Random
from typing import get_args

from wartable.encoding import Area, Field, Figure, Measured, Row, flags, one_hot, stance
from wartable.engine import Answer, Game
from wartable.games.swarm.plans import plan_for
from wartable.games.swarm.state import Battle, Phase
from wartable.games.swarm.tables import SceneryKind, ShipType, turns
from wartable.games.swarm.victory import score
from wartable.tabletop import Point, ahead, bearing, direction, turn

_SPAN = 36
_TEAMS = (0, 1)
_PHASES = get_args(Phase)
_KINDS = (*get_args(ShipType), *get_args(SceneryKind))
_SECOND_OPINIONS = 2
"""`greedy` weighs only a few ships at a time, so it may choose otherwise when asked again."""


class SwarmEncoder(Measured):
    """Scenery is among the pieces, since a base is claimed by its id."""

    span = _SPAN
    usual_pieces = 48
    usual_terrain = 0
    game_fields = (
        flags("phase", "Where the game is", _PHASES),
        Field("round", "The round in progress", 20),
        Field("rounds_left", "After this one", 20),
        Field("score", "The seat's, and the enemy's", 60, 2),
        Field("north", "The seat deploys along the north edge"),
        Field("planned_turn", "The degrees that a collision has put off", 180, signed=True),
    )
    piece_fields = (
        flags("kind", "What it is", _KINDS),
        flags("status", "Of a ship", ("reserve", "ready", "activated")),
        Field("active", "Its turn is under way"),
        Field("hull", "What it has left", 12),
        Field("dice", "Its attack and defence dice, with a Brace", 12, 2),
        Field("moves", "Inches of primary move, shunt and secondary move", _SPAN, 3),
        Field("reach", "The range of its attack", _SPAN),
    )
    candidate_extras = (
        Field("acts_at", "Where a ship that moves or turns will act", _SPAN, 2, signed=True),
        Field("ends_at", "Where its secondary move will leave it", _SPAN, 2, signed=True),
        Field("ends_facing", "The cosine and sine of its heading then", 1, 2, signed=True),
        Field("collisions", "The scenery that it crosses on the way", 4),
    )

    def table(self, battle: Battle) -> Point:
        return battle.rules.table.size, battle.rules.table.size

    def standing(self, battle: Battle, seat: int) -> Row:
        return {
            "phase": one_hot(battle.phase, _PHASES),
            "round": battle.round,
            "rounds_left": battle.rules.end.round_limit - battle.round,
            "score": (score(battle, seat).total, score(battle, 1 - seat).total),
            "north": seat,
            "planned_turn": battle.planned_turn or 0,
        }

    def figures(self, battle: Battle, seat: int) -> dict[str, Figure]:
        """The seat's ships, the enemy's, then the scenery. A lost ship keeps an empty row."""
        ships = sorted(battle.ships, key=lambda piece: battle.ships[piece].seat != seat)
        figures = {piece: _ship(battle, piece, seat) for piece in ships}
        for piece, each in battle.scenery.items():
            held, row = stance(each.holder, seat, _TEAMS), {"kind": one_hot(each.kind, _KINDS)}
            figures[piece] = Figure(held, each.shape.centre, 0, each.shape.radius, row)
        return figures

    def areas(self, battle: Battle) -> list[Area]:
        return []

    def suggestions(self, game: Game, seat: int, rng: Random) -> Iterator[Answer]:
        for _ in range(1 + _SECOND_OPINIONS):
            yield self.heuristic(game, seat, rng)
        ready = game.battlefield.fleet(seat, "ready")
        for piece in rng.sample(ready, len(ready)):
            yield _charge(game.battlefield, piece)

    def foreseen(self, battle: Battle, topic: str, answer: Answer) -> Row:
        if topic not in ("move", "turn"):
            return {}
        plan = plan_for(battle, answer)
        ship, courses = plan.battle.ships[plan.piece], filter(None, (plan.primary, plan.secondary))
        return {
            "acts_at": ship.at,
            "ends_at": plan.secondary.end,
            "ends_facing": direction(ship.heading),
            "collisions": sum([len(course.collisions) for course in courses]),
        }


def _ship(battle: Battle, piece: str, seat: int) -> Figure:
    ship, figures = battle.ships[piece], battle.profile(piece)
    if ship.status in ("destroyed", "absent"):
        return Figure("", (0, 0), 0, 0, {})
    row: Row = {
        "kind": one_hot(ship.type, _KINDS),
        "status": one_hot(ship.status, ("reserve", "ready", "activated")),
        "active": piece == battle.active,
        "hull": ship.hull,
        "dice": (figures.attack, battle.defense(piece)),
        "moves": (figures.primary, figures.shunt, figures.secondary),
        "reach": figures.reach,
    }
    return Figure(stance(ship.seat, seat, _TEAMS), ship.at, ship.heading, ship.radius, row)


def _charge(battle: Battle, piece: str) -> Answer:
    """A full advance, and the turn that points most nearly at the nearest enemy."""
    ship, distance = battle.ships[piece], battle.profile(piece).primary
    at = ahead(ship.at, ship.heading, distance)
    enemies = [each.at for each in battle.on_table().values() if each.seat != ship.seat]
    wanted = bearing(at, min(enemies, key=lambda enemy: dist(at, enemy), default=at))
    best = min(turns(battle.rules), key=lambda each: abs(turn(ship.heading + each, wanted)))
    return {"action": "advance", "ship": piece, "distance": distance, "turn": best}
