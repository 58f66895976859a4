"""The recurring effects at each end of a turn, in the order of `brikwars.turn.upkeep`."""

from collections.abc import Sequence
from functools import cache

from wartable.engine import Effect, Step, Steps
from wartable.games.brikwars.combat.permanent import SettleDamage
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY, turn_of
from wartable.games.brikwars.state import Battle

# These are the names of traits. Any that is not listed follows those that are.
OPENING = ("burning", "heat", "bleeding", "entangled", "coasting")
CLOSING = ("thinking", "timer", "permanent-damage", "stunned", "extra-effort", "potion")


class Upkeep(Effect[Battle], frozen=True):
    trait: Trait
    piece: str
    opens: bool

    def apply(self, battle: Battle) -> Steps:
        trait, piece = self.trait, self.piece
        if not battle.has(piece) or trait.name not in battle.profile(piece).traits.names:
            return ()
        return trait.opens_turn(battle, piece) if self.opens else trait.closes_turn(battle, piece)


class _Ending(Effect[Battle], frozen=True):
    trait: Trait

    def apply(self, battle: Battle) -> Steps:
        return self.trait.ends_turn(battle)


def opening(battle: Battle, seats: Sequence[int]) -> Steps:
    due = [
        Upkeep(trait, piece, opens=True)
        for piece in _owned(battle, seats)
        for trait in battle.profile(piece).traits[Trait.opens_turn]
    ]
    return sorted(due, key=lambda step: _place(OPENING, step.trait.name))


def closing(battle: Battle, seats: Sequence[int]) -> Steps:
    due: list[tuple[int, Step]] = [
        (_place(CLOSING, trait.name), Upkeep(trait, piece, opens=False))
        for piece in _owned(battle, seats)
        for trait in battle.profile(piece).traits[Trait.closes_turn]
    ]
    if NOBODY not in seats:
        due.append((CLOSING.index("permanent-damage"), SettleDamage()))
    due += [(len(CLOSING) + 1, _Ending(trait)) for trait in battle.traits[Trait.ends_turn]]
    return [step for _, step in sorted(due, key=lambda each: each[0])]


def _owned(battle: Battle, seats: Sequence[int]) -> list[str]:
    """An object has upkeep only if it is a machine, or it or the item that it is bears a mark."""
    owned = [
        name
        for name, unit in battle.units.items()
        if (turn_of(unit) if unit.marks else unit.seat) in seats
    ]
    for name, thing in battle.things.items():
        due = thing.marks or thing.gear or (thing.item and thing.item.marks)
        if due and turn_of(thing) in seats:
            owned.append(name)
    if NOBODY in seats:
        owned += [name for name, feature in battle.terrain.items() if feature.marks]
    return owned


@cache
def _place(order: tuple[str, ...], name: str) -> int:
    """A family of traits shares the place of its last word: `speed-potion` that of `potion`."""
    key = name if name in order else name.rpartition("-")[2]
    return order.index(key) if key in order else len(order)
