"""BrikSpace as numbers, for the learning environments."""

from collections.abc import Iterator
from math import dist
from random import Random
from typing import get_args

from wartable.encoding import (
    Area,
    Field,
    Figure,
    Measured,
    Row,
    code,
    coded,
    flags,
    one_hot,
    stance,
)
from wartable.engine import Answer, Game
from wartable.games.brikspace.craft import Craft, Kind, PartKind
from wartable.games.brikspace.interiors.deck import Deck
from wartable.games.brikspace.movement.course import plot
from wartable.games.brikspace.movement.phase import unmoved
from wartable.games.brikspace.state import Battle, Phase
from wartable.tabletop import Point, bearing

_SPAN = 144
_PHASES = get_args(Phase)
_KINDS = (*get_args(Kind), "minifig")
_PARTS = get_args(PartKind)
_PLACES = ("table", "reserve", "docked", "deck")


class BrikSpaceEncoder(Measured):
    """While play is on a deck, its minifigs follow the craft and its walls are the terrain."""

    verbs = ("action", "do")
    span = _SPAN
    usual_pieces = 64
    usual_terrain = 64
    game_fields = (
        flags("phase", "Where the turn is", _PHASES),
        Field("round", "The round in progress", 50),
        Field("round_limit", "The last round; 0 if there is none", 50),
        Field("active", "It is the seat's own turn"),
        Field("inside", "Play is on a deck"),
    )
    piece_fields = (
        flags("kind", "What it is", _KINDS),
        flags("place", "Where it is; a minifig's x and y are on its deck", _PLACES),
        Field("velocity", "Inches east and south in a turn", 48, 2, signed=True),
        Field("acceleration", "Its Acceleration; 0 without engines", 24),
        Field("silhouette", "Its Silhouette", 20, signed=True),
        Field("armor", "Its Armor", 10),
        Field("hit_points", "What it has left, and what it began with", 100, 2),
        Field("reach", "The range of its longest weapon", _SPAN),
        Field("usable", f"Its parts in working order: {', '.join(_PARTS)}", 16, len(_PARTS)),
        coded("fittings", "Those parts, by name"),
        coded("running", "The abilities that it has switched on"),
        Field("moved", "It has moved this turn"),
        Field("fired", "Its attacks and responses since its latest turn began", 16),
        Field("disabled", "It is disabled"),
        Field("incoming", "The missiles on their way to it", 16),
        Field("parties", "The seat's boarding parties on it, and other players'", 16, 2),
        Field("declared", "It makes the attack that may be responded to, or is its target", 1, 2),
        Field("boarded", "Play is on its deck"),
    )
    candidate_extras = (
        Field("ends_at", "Where a move would end with nothing in the way", _SPAN, 2, signed=True),
    )

    def table(self, battle: Battle) -> Point:
        return battle.table.right, battle.table.bottom

    def standing(self, battle: Battle, seat: int) -> Row:
        return {
            "phase": one_hot(battle.phase, _PHASES),
            "round": battle.round,
            "round_limit": battle.rules.victory.round_limit,
            "active": battle.active == seat,
            "inside": bool(battle.inside),
        }

    def figures(self, battle: Battle, seat: int) -> dict[str, Figure]:
        """The seat's own craft come first."""
        held = zip(_PLACES, (battle.craft, battle.reserve, battle.docked), strict=False)
        craft = [(each, place) for place, group in held for each in group.values()]
        craft.sort(key=lambda each: (each[0].controller != seat, each[0].serial))
        figures = {each.id: _craft(battle, each, place, seat) for each, place in craft}
        if deck := _deck_in_play(battle):
            row = {"kind": one_hot("minifig", _KINDS), "place": one_hot("deck", _PLACES)}
            for name, unit in deck.units.items():
                whose, moved = stance(unit.seat, seat, battle.sides), deck.activation(name).spent
                done = {"moved": moved > 0, "fired": deck.activation(name).attacks}
                figures[name] = Figure(whose, unit.at, unit.facing, 0, {**row, **done})
        return figures

    def areas(self, battle: Battle) -> list[Area]:
        if deck := _deck_in_play(battle):
            return [Area(each.outline.bounds, {}) for each in deck.terrain.values()]
        return [Area(each.bounds, {}) for each in battle.obstacles]

    def suggestions(self, game: Game, seat: int, rng: Random) -> Iterator[Answer]:
        """After `greedy`'s: each craft thrusts at the nearest enemy, or brakes."""
        yield self.heuristic(game, seat, rng)
        battle = game.battlefield
        waiting, enemies = unmoved(battle), [each.at for each in battle.targets_for(seat)]
        for craft in rng.sample(waiting, len(waiting)) if enemies else ():
            nearest = min((dist(craft.at, enemy), enemy) for enemy in enemies)[1]
            for facing in (bearing(craft.at, nearest), bearing(craft.velocity, (0, 0))):
                move = {"action": "move", "craft": craft.id, "facing": facing}
                partial = battle.rules.move.partial_thrust
                move |= {"thrust": craft.acceleration} if partial else {"engines": "on"}
                yield {**move, "pivot": 0} if craft.pivot > 0 else move

    def foreseen(self, battle: Battle, topic: str, answer: Answer) -> Row:
        is_move = topic == answer["action"] == "move" and not battle.inside
        return {"ends_at": plot(battle, answer).end} if is_move else {}


def _deck_in_play(battle: Battle) -> Deck | None:
    return battle.deck(battle.inside) if battle.inside else None


def _craft(battle: Battle, craft: Craft, place: str, seat: int) -> Figure:
    usable, attack = [part for part in craft.parts if part.usable], battle.declared
    own_parties = len(craft.parties_of(seat))
    row: Row = {
        "kind": one_hot(craft.kind, _KINDS),
        "place": one_hot(place, _PLACES),
        "velocity": craft.velocity,
        "acceleration": craft.acceleration if craft.engines else 0,
        "silhouette": craft.silhouette,
        "armor": craft.armor,
        "hit_points": (craft.hit_points, craft.full_hit_points),
        "reach": craft.reach,
        "usable": [sum([part.kind == kind for part in usable]) for kind in _PARTS],
        "fittings": code(*[part.name for part in usable]),
        "running": code(*[each.name for each in battle.running if each.ship == craft.id]),
        "moved": craft.id in battle.moved,
        "fired": len(craft.fired) + len(craft.responded),
        "disabled": bool(craft.disabled),
        "incoming": sum([each.attack.target == craft.id for each in battle.missiles]),
        "parties": (own_parties, len(craft.parties) - own_parties),
        "declared": (attack.ship == craft.id, attack.target == craft.id) if attack else (),
        "boarded": craft.id == battle.inside,
    }
    whose = stance(None if craft.kind == "wreck" else craft.controller, seat, battle.sides)
    return Figure(whose, craft.at, craft.facing, craft.radius, row)
