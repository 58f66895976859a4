"""A ship's roster. Each change gives a new roster, so play, previews and bots share them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from wartable.games.cosmoforce.tables import MOST_SLOTS, Rules, ShipClass, System

Victim = Literal["standby", "hurt"] | int
"""One crew: ready in Standby, hurt, or repairing the slot with this number."""

# No house rule reaches these bounds. They refuse a damaged record before anything loops over it.
_MOST = 120
Count = Annotated[int, Meta(ge=0, le=_MOST)]
Tally = Annotated[int, Meta(ge=0, le=9999)]


class Ship(Struct, frozen=True):
    """Slots are numbered from 0, and `systems`, `boxes` and `marks` have an entry for each."""

    name: str
    team: int
    ship_class: ShipClass
    size: Count
    mass: Count
    systems: Annotated[tuple[System, ...], Meta(min_length=1, max_length=MOST_SLOTS)]
    boxes: tuple[Annotated[int, Meta(ge=1, le=8)], ...]
    marks: tuple[Count, ...]
    working: Annotated[tuple[System, ...], Meta(max_length=MOST_SLOTS)]
    """The systems with no marks. Like `thrust` it follows from `marks`, and is read far oftener."""
    thrust: Count
    speed: Tally
    heat: Tally
    standby: Count
    """The ready crew that are not repairing."""
    hurt: Count = 0
    repairing: Annotated[tuple[Count, ...], Meta(max_length=_MOST)] = ()
    """The slot of each crew that is assigned to a repair."""
    damage_owed: Tally = 0
    harm_owed: Tally = 0
    eliminated: bool = False

    @classmethod
    def built(
        cls, rules: Rules, name: str, team: int, ship_class: ShipClass, systems: tuple[System, ...]
    ) -> Self:
        """The ship as it starts (`cosmoforce.setup.crew`, `cosmoforce.setup.heat`)."""
        build, boxes = rules.build, rules.damage.boxes
        size, thrust = build.size[ship_class], _thrust(rules, systems)
        ship = cls(
            name,
            team,
            ship_class,
            size,
            mass=size * len(systems),  # `cosmoforce.build.mass`, `cosmoforce.build.mass-fixed`
            systems=systems,
            boxes=tuple(size + boxes.armor if each == "armor" else boxes.other for each in systems),
            marks=(0,) * len(systems),
            working=systems,
            thrust=thrust,
            speed=max(rules.speed.floor, build.speed - size + thrust),  # `cosmoforce.build.speed`
            heat=rules.setup.heat * sum(each in build.thrust for each in systems),
            standby=0,
        )
        return replace(ship, standby=ship.complement(rules))

    @property
    def ready(self) -> int:
        return self.standby + len(self.repairing)

    @property
    def crew(self) -> int:
        """The living crew."""
        return self.standby + len(self.repairing) + self.hurt

    @property
    def sitting(self) -> bool:
        """Whether it counts as having infinite mass (`cosmoforce.attack.sitting-target`)."""
        return not (self.speed and self.thrust)

    def coherent(self) -> bool:
        """Whether the entries for each slot agree. Only a damaged record's do not."""
        return (
            len(self.systems) == len(self.boxes) == len(self.marks)
            and all(marks <= boxes for marks, boxes in zip(self.marks, self.boxes, strict=True))
            and all(slot < len(self.systems) for slot in self.repairing)
        )

    def label(self, slot: int) -> str:
        return slot_labels(self.systems)[slot]

    def destroyed(self, slot: int) -> bool:
        """`cosmoforce.damage.boxes`."""
        return self.marks[slot] == self.boxes[slot]

    def repairable(self) -> tuple[int, ...]:
        """The slots that are damaged but not destroyed (`cosmoforce.repair.destroyed`)."""
        boxes = self.boxes
        return tuple([slot for slot, marks in enumerate(self.marks) if 0 < marks < boxes[slot]])

    def complement(self, rules: Rules) -> int:
        """`cosmoforce.build.crew`."""
        slots = enumerate(self.systems)
        habitats = sum(system == "habitat" and not self.destroyed(slot) for slot, system in slots)
        return rules.build.crew + self.size * habitats

    def collides(self, rules: Rules) -> bool:
        """`cosmoforce.collision.trigger`."""
        return not self.thrust or self.speed >= rules.collision.trigger

    def speeds(self, rules: Rules) -> range:
        """What a burn can reach, and the present Speed (`cosmoforce.burn.speed`)."""
        reach = self.thrust + rules.burn.speed  # `cosmoforce.burn.no-thrust`
        return range(max(rules.speed.floor, self.speed - reach), self.speed + reach + 1)

    def with_marks(self, rules: Rules, slot: int, number: int) -> Self:
        """With so many marks on a slot (`cosmoforce.damage.working`)."""
        marks = list(self.marks)
        before, marks[slot] = marks[slot], number
        if before and number:
            return replace(self, marks=tuple(marks))
        working = tuple([each for n, each in enumerate(self.systems) if not marks[n]])
        moves = self.systems[slot] in rules.build.thrust
        thrust = _thrust(rules, working) if moves else self.thrust
        return replace(self, marks=tuple(marks), working=working, thrust=thrust)

    def burned(self, rules: Rules, speed: int) -> Self:
        """`cosmoforce.burn.heat`. Nothing else changes Speed (`cosmoforce.speed.running`)."""
        return replace(self, speed=speed, heat=self.heat + self.size * rules.burn.heat)

    def heated(self, heat: int) -> Self:
        return replace(self, heat=self.heat + heat)

    def cooled(self, per_dissipator: int) -> Self:
        removed = per_dissipator * self.working.count("dissipator")
        return replace(self, heat=self.heat - removed if removed < self.heat else 0)

    def healed(self, rules: Rules) -> Self:
        """`cosmoforce.crew.heal`."""
        healed = min(self.hurt, rules.crew.heal * self.working.count("habitat"))
        return replace(self, standby=self.standby + healed, hurt=self.hurt - healed)

    def assigned(self, slots: Iterable[int]) -> Self:
        """With one ready crew on each of `slots`, and the other ready crew in Standby."""
        repairing = tuple(slots)
        return replace(self, standby=self.ready - len(repairing), repairing=repairing)

    def killed(self, victim: Victim) -> Self:
        if victim == "standby":
            return replace(self, standby=self.standby - 1)
        if victim == "hurt":
            return replace(self, hurt=self.hurt - 1)
        repairing = list(self.repairing)
        repairing.remove(victim)
        return replace(self, repairing=tuple(repairing))

    def harmed(self, victim: Victim) -> Self:
        """`cosmoforce.crew.harm`, `cosmoforce.crew.hurt-to-standby`."""
        ship = self.killed(victim)
        return ship if victim == "hurt" else replace(ship, hurt=ship.hurt + 1)


@lru_cache(maxsize=1024)
def slot_labels(systems: tuple[System, ...]) -> tuple[str, ...]:
    """`Habitat`, or `Laser 2` where there are several."""
    return tuple(
        f"{system.title()} {systems[: slot + 1].count(system)}"
        if systems.count(system) > 1
        else system.title()
        for slot, system in enumerate(systems)
    )


def _thrust(rules: Rules, working: tuple[System, ...]) -> int:
    """`cosmoforce.build.thrust`."""
    return sum([each * working.count(system) for system, each in rules.build.thrust.items()])
