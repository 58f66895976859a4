"""BrikWars as numbers, for the learning environments."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, ClassVar, get_args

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
from wartable.games.brikwars.heuristic import turns
from wartable.games.brikwars.pieces import RADIUS, UNCONSCIOUS, Ground, Posture, Thing, Unit
from wartable.games.brikwars.state import Battle, Phase
from wartable.tabletop import Point

_SPAN = 96
_PHASES = get_args(Phase)
_POSTURES = get_args(Posture)
_GROUNDS = get_args(Ground)
_KINDS = ("unit", "machine", "thing")
_PLANS = 8


class BrikWarsEncoder(Measured):
    verbs = ("action", "do")
    span = _SPAN
    usual_pieces = 96
    usual_terrain = 160
    game_fields: ClassVar[tuple[Field, ...]] = (
        flags("phase", "Where the turn is", _PHASES),
        Field("round", "The round in progress", 50),
        Field("round_limit", "The last round; 0 if there is none", 50),
        Field("acting", "It is the seat's own turn"),
        Field("declared", "The end of a move that others may react to", _SPAN, 2, signed=True),
    )
    piece_fields: ClassVar[tuple[Field, ...]] = (
        flags("kind", "What it is", _KINDS),
        coded("type", "Its troop type, or its kind of thing"),
        coded("gear", "What it carries or mounts"),
        coded("marks", "Its conditions, such as burning"),
        Field("z", "Its height above the table", 48, signed=True),
        Field("cp", "What it cost", 200),
        Field("armor", "The mean of its Armor", 60),
        Field("skill", "The mean of a unit's Skill", 20),
        Field("move", "Its inches of Move in a turn, and those that it has spent", 48, 2),
        Field("reach", "The range of its longest attack", _SPAN),
        flags("posture", "How it stands", _POSTURES),
        Field("stun", "Its steps of stun, up to Unconscious", UNCONSCIOUS),
        Field("attacks", "Those made since its latest turn began", 8),
        Field("done", "It may move no more, it gave up its attack, it has had its go", 1, 3),
    )
    terrain_fields = (
        Field("heights", "Of its underside and its top", 48, 2, signed=True),
        Field("armor", "The mean of its Armor; 0 if it cannot be damaged", 60),
        flags("ground", "What it is like", _GROUNDS),
    )

    def table(self, battle: Any) -> Point:
        size = battle.rules.setup.table
        return size.width, size.depth

    def standing(self, battle: Any, seat: int) -> Row:
        return battle_standing(battle, seat)

    def figures(self, battle: Any, seat: int) -> dict[str, Figure]:
        return battle_figures(battle, seat)

    def areas(self, battle: Any) -> list[Area]:
        return [
            Area(
                each.outline.bounds,
                {
                    "heights": (each.base, each.height),
                    "armor": each.armor.points if each.armor else 0,
                    "ground": [ground in each.flags for ground in _GROUNDS],
                },
            )
            for each in battle.terrain.values()
        ]

    def suggestions(self, game: Game, seat: int, rng: Random) -> Iterator[Answer]:
        """After `greedy`'s answer, the orders that it would have tried next."""
        yield self.heuristic(game, seat, rng)
        known, side = game.inside(seat) or (game, seat)
        if (decision := known.decision_for(side)) and decision.topic == "orders":
            yield from islice(turns.plans(known.battlefield, side), _PLANS)


def battle_standing(battle: Battle, side: int | None) -> Row:
    return {
        "phase": one_hot(battle.phase, _PHASES),
        "round": battle.round,
        "round_limit": battle.rules.victory.time_limit,
        "acting": side in battle.acting,
        "declared": battle.declared[-1] if battle.declared else (),
    }


def battle_figures(battle: Battle, side: int | None) -> dict[str, Figure]:
    """The side's units, the other units, the machines, and last the loose things."""
    units = sorted(battle.units.items(), key=lambda each: each[1].seat != side)
    things = sorted(battle.things.items(), key=lambda each: not each[1].gear)
    return {name: _unit(battle, name, unit, side) for name, unit in units} | {
        name: _thing(battle, thing, side) for name, thing in things
    }


def _unit(battle: Battle, name: str, unit: Unit, side: int | None) -> Figure:
    profile, done = battle.profile(name), battle.activation(name)
    row: Row = {
        **_common(unit),
        "kind": one_hot("unit", _KINDS),
        "type": code(unit.type),
        "armor": profile.armor.points if profile.armor else 0,
        "skill": profile.skill.points,
        "move": (profile.allowance, done.spent),
        "reach": max([mode.reach for mode in profile.modes], default=0),
        "posture": one_hot(unit.posture, _POSTURES),
        "stun": unit.stun,
        "attacks": done.attacks,
        "done": (done.halted, done.busy, name in battle.gone),
    }
    return Figure(stance(unit.seat, side, battle.teams), unit.at, unit.facing, RADIUS, row)


def _thing(battle: Battle, thing: Thing, side: int | None) -> Figure:
    row: Row = {
        **_common(thing),
        "kind": one_hot("machine" if thing.gear else "thing", _KINDS),
        "type": code(thing.item.kind if thing.item else thing.kind),
        "armor": thing.armor.points if thing.armor else 0,
    }
    return Figure(stance(thing.army, side, battle.teams), thing.at, thing.facing, thing.radius, row)


def _common(piece: Unit | Thing) -> Row:
    return {
        "gear": code(*[item.kind for item in piece.gear]),
        "marks": code(*[mark.trait for mark in piece.marks]),
        "z": piece.z,
        "cp": piece.cp,
    }
