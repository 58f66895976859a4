"""Vehicles of a special make: a standard chassis, with a trait of the name in `Design.model`."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from wartable import forces
from wartable.forces import Part, SpecField, UnitType
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import KINDS, Build, Kind
from wartable.games.brikwars.designs import Chassis
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.sizes import size_class


class Model(Kind):
    """A subclass reads its entry as one of the chassis, and then `finishes` it."""

    key: ClassVar[str]
    """The name of its trait, and of its type in a force file."""
    rule: ClassVar[str]
    blurb: ClassVar[str]
    chassis: ClassVar[Chassis]
    usual: ClassVar[Spec]
    """Where it differs from the chassis' settings."""
    starter: ClassVar[forces.Unit]
    fixed: ClassVar[bool] = False
    """Its size and its cabin cannot be changed."""
    rank = 5
    rarity = 1.5

    def sells(self, part: Part) -> bool:
        """Of what the chassis may have."""
        return True

    def extras(self, rules: Rules) -> tuple[Part, ...]:
        """What only it may have."""
        return ()

    def switches(self) -> tuple[SpecField, ...]:
        """Settings of its own."""
        return ()

    def finishes(
        self, rules: Rules, build: Build, bill: Bill, lines: list[Line], spec: Spec
    ) -> Build:
        """`bill` has the chassis' items, prices and faults, and is taken up afterwards."""
        return build

    def types(self, rules: Rules) -> Iterator[UnitType]:
        area = int(self.usual["length"]) * int(self.usual["width"])
        yield replace(
            self._standard(rules),
            name=self.key.replace("-", " "),
            label=self.noun,
            blurb=self.blurb,
            rule=self.rule,
            sprite=f"brikwars-portrait-{self.key}",
            starter=self.starter,
            gear=(*self.extras(rules), *filter(self.sells, self._standard(rules).gear)),
            aliases=(),
            settings=self._settings(rules),
            least={"teklevel": size_class(rules, self.chassis, area).tl},
            designed=not self.fixed,
        )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        bill, extras = Bill(), self.extras(rules)
        spec = bill.settings(entry.spec, self._settings(rules)).values
        lines = bill.lines(entry.gear, (*self._standard(rules).gear, *extras))
        usual = [line for line in lines if line.part not in extras]
        for line in usual:
            if not self.sells(line.part):
                bill.fault(self.rule, f"A {self.noun} has no {line.part.label}. Take it off.")
        own = {each.name for each in self.switches()}
        plain = forces.Unit(
            self.chassis,
            gear=tuple([entry.gear[line.place] for line in usual]),
            spec=self.usual | {key: value for key, value in spec.items() if key not in own},
        )
        build = KINDS["vehicle"].read(rules, tl, plain)
        assert build.design
        bill.items, bill.prices = list(build.gear), list(build.prices)
        bill.faults += [each for each in build.faults if each not in bill.faults]
        bill.reports |= {line.place: it for line, it in zip(usual, build.reports, strict=True)}
        build = replace(build, label=self.noun, design=replace(build.design, model=self.key))
        build = self.finishes(rules, build, bill, [it for it in lines if it not in usual], spec)
        figures = {"prices": tuple(bill.prices), "faults": tuple(bill.faults)}
        return replace(build, **figures, gear=tuple(bill.items), reports=bill.gear_reports())

    def _standard(self, rules: Rules) -> UnitType:
        return next(it for it in KINDS["vehicle"].types(rules) if it.name == self.chassis)

    def _settings(self, rules: Rules) -> tuple[SpecField, ...]:
        standard = () if self.fixed else self._standard(rules).settings
        kept = [replace(it, default=self.usual.get(it.name, it.default)) for it in standard]
        return (*self.switches(), *kept)
