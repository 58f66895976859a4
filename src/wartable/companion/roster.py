"""A roster, as cards. It is all that the phone and the terminal are shown of a real table."""

from typing import Literal, Self

from msgspec import Struct


class Track(Struct, frozen=True):
    """A whole number that the referee keeps, such as hit points. `key` is unique on its card."""

    key: str
    label: str
    value: int
    most: int
    least: int = 0
    look: Literal["boxes", "count", "flag"] = "boxes"
    """Boxes are filled up to the value. A count has no natural top. A flag is 0 or 1."""
    names: tuple[str, ...] = ()
    """What each value from `least` up is called, if it stands for a state."""

    @classmethod
    def flag(cls, key: str, label: str, raised: bool) -> Self:
        return cls(key, label, int(raised), 1, look="flag")

    @classmethod
    def state(cls, key: str, label: str, value: int, names: tuple[str, ...]) -> Self:
        return cls(key, label, value, len(names) - 1, look="count", names=names)

    def named(self, value: int) -> str:
        names = ("no", "yes") if self.look == "flag" else self.names
        return names[value - self.least] if names else str(value)

    @property
    def reading(self) -> str:
        """In words. A flag that is down has none."""
        if self.look == "flag":
            return self.label * self.value
        if self.names:
            return f"{self.label}: {self.named(self.value)}"
        return f"{self.label} {self.value}" + f" of {self.most}" * (self.look == "boxes")


class Card(Struct, frozen=True):
    """One unit, or anything else that has numbers to keep: a missile, an objective, a score."""

    id: str
    seat: int | None
    """None if it is nobody's."""
    name: str
    tracks: tuple[Track, ...] = ()
    figures: tuple[tuple[str, str], ...] = ()
    """What is looked up and never ticked off: `("Move", "4″")`."""
    notes: tuple[str, ...] = ()
    """Gear, conditions and reminders, a few words each."""
    state: Literal["ready", "active", "done", "out"] = "ready"
    sprite: str = ""
    """A symbol in the game's `art/sprites.svg`."""
