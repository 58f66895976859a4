"""Reading the gear of a machine or a building, and adding up what it comes to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput, Refusal
from wartable.engine.names import find
from wartable.forces import GearReport, Part, SpecField
from wartable.forces.force import Spec
from wartable.forces.settings import out_of_bounds, read_spec
from wartable.games.brikwars.pieces import Item

MOST_COMPONENTS = 200
"""On one machine."""


class Settings(Struct, frozen=True):
    """A spec that has been read. Every key has a value, and every number is within its bounds."""

    values: Spec
    given: frozenset[str]
    """The keys that the file set."""

    def number(self, key: str) -> int:
        return int(self.values[key])

    def text(self, key: str) -> str:
        return str(self.values[key])

    def on(self, key: str) -> bool:
        return bool(self.values[key])


class Line(Struct, frozen=True):
    """One entry of a unit's gear, at its `place` in that list."""

    place: int
    part: Part
    settings: Settings
    count: int
    mount: str
    """One of the part's `mounts`; empty if the file names none."""


@dataclass
class Bill:
    """What a design comes to so far. The ids of its items hold only within it."""

    items: list[Item] = field(default_factory=list)
    prices: list[tuple[str, int]] = field(default_factory=list)
    faults: list[Refusal] = field(default_factory=list)
    reports: dict[int, GearReport] = field(default_factory=dict)
    """By the place of its line, where the part's own words will not do."""
    weapons: dict[int, int] = field(default_factory=dict)
    """The place of the line that bought each piece of armament, by the id of that."""

    @property
    def cp(self) -> int:
        return sum([price for _, price in self.prices])

    def fit(self, item: Item) -> Item:
        """Returns it with its id."""
        self.items.append(replace(item, id=max([it.id for it in self.items], default=0) + 1))
        return self.items[-1]

    def charge(self, label: str, price: int, count: int = 1) -> None:
        self.prices.append((label + (f" ×{count}" if count > 1 else ""), price * count))

    def fault(self, rule: str, reason: str) -> None:
        if (refusal := Refusal(rule, reason)) not in self.faults:
            self.faults.append(refusal)

    def settings(self, spec: Spec, fields: Sequence[SpecField], whose: str = "Its") -> Settings:
        """A number that is out of bounds is a fault, and stands at the nearest bound."""
        read = read_spec(spec, fields)
        for each, cause in list(out_of_bounds(read, fields)):
            self.fault(each.rule, f"{whose} {cause}")
            bounded = min(max(int(read[each.name]), each.low), each.high)
            read[each.name] = bounded - (bounded - each.low) % each.step
        return Settings({each.name: each.default for each in fields} | read, frozenset(read))

    def lines(self, gear: Sequence[forces.Gear], parts: Iterable[Part]) -> list[Line]:
        """BadInput for a name or a setting that means nothing. Too many lines are not read."""
        known = {name: part for part in parts for name in (*part.aliases, part.label, part.name)}
        lines, room = [], MOST_COMPONENTS
        for place, entry in enumerate(gear):
            name = entry.name if entry.name in known else find("component", entry.name, known)
            part = known[name]
            try:
                settings = self.settings(entry.spec, part.settings, f"The {part.label}'s")
                mounted = entry.mount and part.mounts
                mount = find("mount", entry.mount, part.mounts) if mounted else ""
            except BadInput as error:
                raise BadInput(f"{part.label}: {error}") from None
            if entry.mount and not mount:
                self.fault(
                    part.rule, f"The {part.label} has no choice of mount. Leave out `mount`."
                )
            self.reports[place] = GearReport(part.label, part.price, part.blurb)
            if entry.count > room:
                self.fault(
                    part.rule, f"It has more than {MOST_COMPONENTS} components. Take some off."
                )
            else:
                lines.append(Line(place, part, settings, entry.count, mount))
                room -= entry.count
        return lines

    def gear_reports(self) -> tuple[GearReport, ...]:
        return tuple([self.reports[place] for place in sorted(self.reports)])
