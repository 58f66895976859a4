"""One entry of a force file, of whatever kind, with all that it carries."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput, Refusal
from wartable.engine.names import counted, find, fold, quote
from wartable.forces.force import Value
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build, Kind, kinds
from wartable.games.brikwars.army.offer import offer
from wartable.games.brikwars.army.outfit import Outfit, Prices, outfit_of
from wartable.games.brikwars.army.wares import entry_settings
from wartable.games.brikwars.designs import Design
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, spellings

PLACES, TOWING = "brikwars.vehicle.places", "brikwars.vehicle.towing"


class Entry(Struct, frozen=True):
    """Its figures are those of one of its `count`."""

    name: str
    count: int
    bought: Outfit | Build
    kind: Kind | None = None
    """None for a minifig."""
    carried: "tuple[Entry, ...]" = ()
    settings: tuple[tuple[str, Value], ...] = ()
    """Every key that `Trait.entry_settings` gives it."""

    @property
    def line(self) -> TroopType | None:
        """Of a minifig."""
        return self.bought.line if isinstance(self.bought, Outfit) else None

    @property
    def design(self) -> Design | None:
        """Of a vehicle or a robot."""
        return self.bought.design if isinstance(self.bought, Build) else None

    def setting(self, key: str) -> Value:
        """False for a key that it does not have."""
        return dict(self.settings).get(key, False)

    @property
    def title(self) -> str:
        bought = self.bought
        return self.name or (bought.label if isinstance(bought, Build) else bought.line.name)

    @property
    def prices(self) -> Prices:
        aboard = [
            (f"Aboard: {it.title}" + (f" ×{it.count}" if it.count > 1 else ""), it.cp * it.count)
            for it in self.carried
        ]
        return (*self.bought.prices, *aboard)

    @property
    def cp(self) -> int:
        return sum([price for _, price in self.prices])

    def members(self, times: int = 1) -> "Iterator[tuple[Entry, int]]":
        """Itself and all that is aboard, each with how many there are in all."""
        yield self, self.count * times
        for each in self.carried:
            yield from each.members(self.count * times)


@lru_cache(maxsize=2048)
def entry_of(rules: Rules, tl: int, entry: forces.Unit) -> Entry:
    """BadInput for a name or a setting that means nothing.

    What only another type can have is a fault, as when a tank has just been made a Trooper.
    """
    try:
        return _read(rules, tl, entry)
    except BadInput:
        bare = forces.Unit(entry.type)
        _read(rules, tl, bare)
        names = {each.name for each in entry.gear}
        gear = {
            it for it in names if _strays(rules, tl, it, replace(bare, gear=(forces.Gear(it),)))
        }
        traits = {it for it in entry.traits if _strays(rules, tl, it, replace(bare, traits=(it,)))}
        if not gear and not traits:
            raise
    rest = replace(
        entry,
        gear=tuple([each for each in entry.gear if each.name not in gear]),
        traits=tuple([each for each in entry.traits if each not in traits]),
    )
    read = _read(rules, tl, rest)
    faults = [
        Refusal(part.rule, f"{part.label} is for another type of unit: take it out.")
        for part in (_sold(rules)[fold(name)] for name in sorted(gear | traits))
    ]
    return replace(read, bought=replace(read.bought, faults=(*read.bought.faults, *faults)))


def _strays(rules: Rules, tl: int, name: str, probe: forces.Unit) -> bool:
    if fold(name) not in _sold(rules):
        return False
    try:
        _read(rules, tl, probe)
    except BadInput:
        return True
    return False


@lru_cache(maxsize=16)
def _sold(rules: Rules) -> dict[str, forces.Part]:
    """To any type, by folded name."""
    lists = {id(it): it for kind in offer(rules).types for it in (kind.gear, kind.traits)}
    parts = [part for each in lists.values() for part in each]
    return {fold(name): it for it in parts for name in (it.name, it.label, *it.aliases)}


def _read(rules: Rules, tl: int, entry: forces.Unit) -> Entry:
    types = _types(rules)
    kind, name = types[
        entry.type if entry.type in types else find("type of unit", entry.type, types)
    ]
    if kind is None:
        outfit = outfit_of(rules, tl, entry)
        riders = [entry_of(rules, tl, each) for each in entry.carries if outfit.line.riders]
        return Entry(entry.name, entry.count, outfit, None, tuple(riders), outfit.settings)
    if entry.traits:
        advice = f"a {kind.noun} has only gear, and modifications go there"
        raise BadInput(f"There is no trait {quote(entry.traits[0])}: {advice}.")
    fields, bill = entry_settings(rules, None), Bill()
    names = {fold(each.name) for each in fields}
    own = {key: value for key, value in entry.spec.items() if fold(key) not in names}
    settings = bill.settings({k: v for k, v in entry.spec.items() if k not in own}, fields)
    build = kind.read(rules, tl, replace(entry, type=name, spec=own))
    build = replace(build, faults=(*build.faults, *bill.faults))
    carried = tuple([entry_of(rules, tl, each) for each in entry.carries])
    return Entry(entry.name, entry.count, build, kind, carried, tuple(settings.values.items()))


def stowage_faults(entry: Entry) -> Iterator[Refusal]:
    """Why what it carries could not even be put aboard."""
    design = entry.bought.design if isinstance(entry.bought, Build) else None
    minifigs = sum([each.count for each in entry.carried if not each.kind])
    if design and minifigs > len(design.berths):
        room = counted(len(design.berths), "place")
        yield Refusal(
            PLACES,
            f"It has {room} for the {counted(minifigs, 'minifig')} aboard."
            " Add a `place` for each of the rest, or let them walk.",
        )
    if entry.line and minifigs > entry.line.riders:
        most = counted(entry.line.riders, "rider")
        yield Refusal(entry.line.rule, f"It carries {most}, not {minifigs}: list the rest apart.")
    for each in entry.carried:
        if isinstance(each.bought, Build):
            load = each.bought.design
            if not design or not (each.bought.cargo or (load and load.area < design.area)):
                reason = "only a vehicle or a robot carries another, and only one of less area"
                yield Refusal(TOWING, f"It cannot carry {each.title}: {reason}. List it apart.")


@lru_cache(maxsize=64)
def _types(rules: Rules) -> dict[str, tuple[Kind | None, str]]:
    found: dict[str, tuple[Kind | None, str]] = {name: (None, name) for name in spellings(rules)}
    for kind in kinds():
        for each in kind.types(rules):
            found |= dict.fromkeys((*each.aliases, each.label, each.name), (kind, each.name))
    return found
