"""Throws, and the sources that their faces come from."""

from collections import deque
from collections.abc import Iterable
from hashlib import shake_128
from typing import Protocol, Self

from msgspec import Struct

Rolled = tuple[int, ...]


class Throw(Struct, frozen=True):
    """A request for dice. `dice` holds the number of sides of each. With none, nothing is rolled.

    Each die that shows `cascade` adds another like it, without limit. Added dice come after the
    others in the result, wave by wave.
    """

    seat: int
    label: str
    rule: str
    dice: tuple[int, ...]
    cascade: int = 0


class RollMade(Struct, frozen=True, omit_defaults=True):
    """One wave of a throw, as the record keeps it."""

    seat: int
    label: str
    dice: tuple[int, ...]
    faces: Rolled
    aside: bool = False
    """It concerns a hidden piece, so it leaves the dice that everyone sees as they would be."""


class OutOfDice(Exception):
    """A script or a record does not hold the roll that the rules asked for."""


class DiceSource(Protocol):
    def roll(self, dice: tuple[int, ...], aside: bool = False) -> Rolled | None:
        """A face for each die, or None if a player must roll real ones."""

    def copy(self) -> Self:
        """An independent source with the same future."""


class Seeded:
    """Roll number n is a hash of the seed and n.

    So the whole state is a counter, and past rolls tell nothing of the next while the seed is
    secret. Simulations use a known seed, and served games a secret one. Rolls made aside are
    numbered apart, from -1 down.
    """

    __slots__ = ("_asides", "_rolls", "_seed")

    def __init__(self, seed: str, rolls: int = 0, asides: int = 0) -> None:
        self._seed = seed
        self._rolls = rolls
        self._asides = asides

    def roll(self, dice: tuple[int, ...], aside: bool = False) -> Rolled:
        if aside:
            self._asides += 1
            count = -self._asides
        else:
            count = self._rolls
            self._rolls += 1
        bits = shake_128(f"{self._seed}:{count}".encode()).digest(16 + 2 * len(dice))
        number = int.from_bytes(bits)  # 128 bits more than the dice use, so there is no bias.
        faces = []
        for sides in dice:
            number, face = divmod(number, sides)
            faces.append(face + 1)
        return tuple(faces)

    def copy(self) -> Self:
        return type(self)(self._seed, self._rolls, self._asides)


class Scripted:
    """The given faces in order, for tests."""

    def __init__(self, *faces: int) -> None:
        self.faces = deque(faces)

    def roll(self, dice: tuple[int, ...], aside: bool = False) -> Rolled:
        if len(dice) > len(self.faces):
            raise OutOfDice(f"{len(dice)} dice are needed, and the script has {len(self.faces)}")
        faces = tuple(self.faces.popleft() for _ in dice)
        if any(not 1 <= face <= sides for face, sides in zip(faces, dice, strict=True)):
            raise OutOfDice(f"dice with {dice} sides cannot show {faces}")
        return faces

    def copy(self) -> Self:
        return type(self)(*self.faces)


class Recorded:
    """The rolls of a record, for as long as the rules ask for the same dice as they did then."""

    def __init__(self, rolls: Iterable[RollMade]) -> None:
        self.rolls = deque(rolls)

    def roll(self, dice: tuple[int, ...], aside: bool = False) -> Rolled:
        if not self.rolls or self.rolls[0].dice != dice:
            raise OutOfDice("the rules call for a roll that the record does not have")
        return Scripted(*self.rolls.popleft().faces).roll(dice)

    def copy(self) -> Self:
        return type(self)(self.rolls)


class Asked:
    """Real dice: every roll becomes a decision."""

    def roll(self, dice: tuple[int, ...], aside: bool = False) -> None:
        return None

    def copy(self) -> Self:
        return self
