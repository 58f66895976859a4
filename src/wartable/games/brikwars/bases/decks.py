"""The moving parts of features: decks that come and go, and the doors of gates (§ 5.1.3).

A feature's Item has the changes `ahead`, `aside`, `length` and `width`, which give its deck in
hundredths of an inch from the fixture, so that a building can be moved whole. An elevator also has
a `stop` for each story above its own, in Brix.
"""

from wartable.engine import Refusal, Step, Steps
from wartable.games.brikwars.buildings.masonry import PLATE
from wartable.games.brikwars.buildings.plans import rectangle
from wartable.games.brikwars.buildings.structure import PART
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.falling import Settle, aloft
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, Feature, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Polygon, within
from wartable.tabletop.solids import Solid

FEATURES = "brikwars.base.features"

DECKED = "decked"
"""A feature's mark, `of` its deck while that is there."""
DECKLESS = "deckless"
GATE = "gate"
"""A door's mark, `of` the feature that works it."""
FINE = 100


def figure(battle: Battle, feature: str, key: str) -> float:
    """In inches."""
    return dict(battle.things[feature].gear[0].changes).get(key, 0) / FINE


def deck_of(battle: Battle, feature: str) -> str:
    return next(filter(battle.terrain.__contains__, battle.bonds(feature, DECKED)), "")


def gate_of(battle: Battle, feature: str) -> str:
    doors = battle.terrain.items()
    return next((n for n, it in doors if (mark := mark_of(it, GATE)) and mark.of == feature), "")


def stops(battle: Battle, elevator: str) -> list[float]:
    """The heights of its stories, from the lowest."""
    thing = battle.things[elevator]
    rises = [brix * BRIK for key, brix in thing.gear[0].changes if key == "stop"]
    return [thing.z + rise for rise in (0, *rises)]


def deck_at(battle: Battle, feature: str, level: float) -> Feature:
    """It is flush with a floor, and lies on top of the ground."""
    thing = battle.things[feature]
    start, length, width = (figure(battle, feature, key) for key in ("ahead", "length", "width"))
    corners = rectangle(length, width, start + length / 2, figure(battle, feature, "aside"))
    grounded = within(level, battle.land.ground(thing.at, level))
    top = level + PLATE * grounded
    return Feature(
        f"{thing.name}'s deck",
        Polygon(tuple([thing.spot(*corner) for corner in corners])),
        top,
        thing.armor,
        ("nailed",),
        marks=tuple([mark for mark in thing.marks if mark.trait == PART]),
        base=top - PLATE,
        role="floor",
    )


def extend(battle: Battle, feature: str) -> Steps:
    """Whoever it comes up under is lifted on to it."""
    deck = deck_at(battle, feature, battle.things[feature].z)
    lifted = _over(battle, deck, deck.base)
    battle.mark(feature, Mark(DECKED, battle.add(deck, f"{feature}-deck")))
    return _carry(battle, lifted, deck.height)


def retract(battle: Battle, feature: str) -> Steps:
    deck = deck_of(battle, feature)
    stranded = _over(battle, battle.terrain[deck], battle.terrain[deck].height)
    battle.unmark(feature, DECKED)
    return (*battle.remove(deck), *map(Settle, stranded))


def ride(battle: Battle, elevator: str, level: float) -> Steps:
    name, there = deck_of(battle, elevator), deck_at(battle, elevator, level)
    riders = _over(battle, there, battle.terrain[name].height)
    battle.change(name, base=there.base, height=there.height)
    battle.reshaped()
    return _carry(battle, riders, there.height)


def in_shaft(battle: Battle, elevator: str, level: float) -> str:
    """Whoever a platform would crush on its way down to this level."""
    deck = battle.terrain[deck_of(battle, elevator)]
    solid, low = _solid(deck), level - HEIGHTS["standing"]
    bodies = [*battle.units, *(name for name, it in battle.things.items() if it.blocks)]
    under = (name for name in bodies if low < battle.body(name).z < deck.base)
    return next((name for name in under if solid.contains(battle.place(name))), "")


def _solid(deck: Feature) -> Solid:
    return Solid("", deck.outline, deck.height)


def _over(battle: Battle, deck: Feature, z: float) -> list[str]:
    """The loose pieces that stand within its outline at this height."""
    solid = _solid(deck)
    pieces = [*battle.units, *(name for name, it in battle.things.items() if it.tangible)]
    return [
        name
        for name in pieces
        if within(abs((body := battle.body(name)).z - z), 0) and solid.contains(body.at)
        if not aloft(battle, name) and not mark_of(battle.piece(name), PART)
    ]


def _carry(battle: Battle, pieces: list[str], z: float) -> Steps:
    steps: list[Step] = []
    for name in pieces:
        steps += battle.relocate(name, battle.place(name), z)
    return steps


class Decked(Trait):
    name = DECKED
    rule = FEATURES

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.unmark(piece, DECKED)
        battle.mark(piece, Mark(DECKLESS))
        return ()


class Deckless(Trait):
    name = DECKLESS
    rule = FEATURES

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Its deck is in pieces"


class Gate(Trait):
    name = GATE
    rule = FEATURES

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Worked by {battle.label(mark.of)}" if battle.has(mark.of) else ""

    def bars_door(self, battle: Battle, unit: str, door: str) -> Refusal | None:
        return Refusal(FEATURES, f"{battle.label(door)} moves only with its winch.")

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        """With no winch it stays as it is."""
        battle.mark(piece, Mark(GATE))
        return super().bereft(battle, piece, mark)
