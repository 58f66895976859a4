"""A catalogue as the builder lays it out. Whether a selection is legal is for `check` to say."""

from msgspec import Struct
from msgspec.structs import replace

from wartable.forces.force import Spec, Unit
from wartable.forces.settings import SpecField


class Part(Struct, frozen=True):
    """A piece of gear or a trait. `name` is what a force file calls it."""

    name: str
    label: str
    group: str
    """The heading that it is listed under: "Guns", "Perks"."""
    blurb: str
    """Its figures and effect, in a line."""
    rule: str
    mounts: tuple[str, ...] = ()
    """The ways it can be mounted, the default first."""
    opens_hold: bool = False
    """A unit that has it can carry others."""
    price: str = ""
    """What one costs, with its measure: "3 CP". Empty in a game that does not price parts."""
    aliases: tuple[str, ...] = ()
    """The other names that `check` takes for it."""
    settings: tuple[SpecField, ...] = ()
    least: dict[str, int] = {}
    """The force's settings must be this high for it to be sold as it is."""
    only: Spec = {}
    """It is sold only to a force that has one of these settings."""
    follows: str = ""
    """Its entries are steps, in order, of the last entry of this name before them."""


class UnitType(Struct, frozen=True):
    name: str
    label: str
    blurb: str
    rule: str
    sprite: str
    """A symbol in the game's `art/sprites.svg`."""
    starter: Unit
    """The legal unit that a player gets by adding one."""
    gear: tuple[Part, ...] = ()
    traits: tuple[Part, ...] = ()
    carried: bool = False
    """It can start aboard another unit."""
    fielded: bool = True
    """It can start on the table."""
    aliases: tuple[str, ...] = ()
    """The other names that `check` takes for it."""
    settings: tuple[SpecField, ...] = ()
    group: str = ""
    """The heading that it is listed under."""
    least: dict[str, int] = {}
    """The force's settings must be this high for its starter to be legal."""
    only: Spec = {}
    """It is sold only to a force that has one of these settings."""
    designed: bool = False
    """The game's Draughtsman draws it, so it is edited in the designer."""
    holds: bool = False
    """It can carry others whatever its gear."""
    gear_of: str = ""
    """In an offer that is `abridged`: the type whose gear it has."""


class Offer(Struct, frozen=True):
    types: tuple[UnitType, ...]
    single_unit: bool = False
    """A force is exactly one unit."""
    note: str = ""
    """Shown above the builder, such as whose figures these are."""
    settings: tuple[SpecField, ...] = ()
    """Of the force as a whole."""

    def abridged(self) -> "Offer":
        """For sending: gear that several types share is listed by the first of them only."""
        first = {id(kind.gear): kind for kind in reversed(self.types) if kind.gear}
        types = [
            kind
            if (model := first.get(id(kind.gear), kind)) is kind
            else replace(kind, gear=(), gear_of=model.name)
            for kind in self.types
        ]
        return replace(self, types=tuple(types))
