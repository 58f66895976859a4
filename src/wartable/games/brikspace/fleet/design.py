"""Reading one entry of a force file, judging it, and building the craft that it describes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from wartable.engine.names import counted, find, quote
from wartable.forces import Gear, Unit
from wartable.games.brikspace.craft import FIXED, Craft, Part
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.words import label

POD = "boarding-pod"
OPPOSITES = {
    "fast": "slow",
    "auxiliary-maneuvering-jets": "heavy",
    "heavy-armor": "reduced-armor",
    "improved-structure": "fragile",
    "assault": "underpowered",
    "support": "undercrewed",
    "stealthy": "large-signature",
}
_ENDINGS = ("-cannon", "-field-generator", "-generator", "-grid", "-launcher", "-projector")
_OTHER_NAMES = {
    POD: ("pod",),
    "light-emp": ("emp",),
    "boarding-teleporter": ("teleporter",),
    "target-painter": ("painter",),
    "landing-bay": ("launch bay", "hangar"),
    "heavy-laser": ("heavy laser cannon",),
    "standard-torpedo": ("torpedo", "torpedoes"),
    "auxiliary-maneuvering-jets": ("auxiliary manoeuvring jets", "maneuvering jets", "jets"),
}
_MOUNT_WORDS = {
    **dict.fromkeys(("forward", "forwards", "fore", "bow"), "front"),
    **dict.fromkeys(("aft", "back", "stern"), "rear"),
    "port": "left",
    "starboard": "right",
}
_FILLERS = {"turret", "deg", "degree", "degrees"}

Fault = tuple[str, str]
"""A rule and a message."""


def named(kind: str, typed: str, names: Iterable[str]) -> str:
    """The row that a name stands for, with or without its ending, in either spelling."""
    spellings = _spellings(tuple(names))
    return spellings.get(typed) or spellings[find(kind, typed, spellings)]


def aliases(name: str) -> tuple[str, ...]:
    """What else a force file may call a row."""
    return tuple(each for each in _spellings((name,)) if each != name.replace("-", " "))


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> dict[str, str]:
    spellings: dict[str, str] = {}
    for name in names:
        forms = [name.removesuffix(ending) for ending in _ENDINGS] + [*_OTHER_NAMES.get(name, ())]
        if name.endswith(("missile", "torpedo")):
            forms += [f"{name} launcher", *[f"{name}es"] * name.endswith("o")]
        for form in (name, *forms):
            british = form.replace("defense", "defence").replace("armor", "armour")
            spellings |= {each.replace("-", " "): name for each in (form, british)}
    return spellings


class Design(Struct, frozen=True):
    """A unit with every name as the tables have it. It need not be legal."""

    type: str
    traits: tuple[str, ...]
    gear: tuple[Gear, ...]
    changes: Counter[str]
    """What its perks and flaws add to each figure."""

    @classmethod
    def of(cls, rules: Rules, unit: Unit) -> "Design":
        rows, weapons = rules.perk | rules.flaw, armory(rules)
        traits = tuple(named("perk or flaw", each, rows) for each in unit.traits)
        changes: Counter[str] = Counter()
        for trait in traits:
            changes.update(rows[trait])
        gear = []
        for each in unit.gear:
            name = named("weapon or ability", each.name, (*weapons, *ABILITIES))
            mounts = weapons[name].mounts if name in weapons else ()
            gear.append(Gear(name, each.count, _mount(each.mount, mounts)))
        return cls(
            named("class of ship", unit.type, (*rules.classes, POD)), traits, tuple(gear), changes
        )

    def class_number(self, rules: Rules) -> int:
        return 0 if self.type == POD else rules.classes[self.type].number

    def slots(self, rules: Rules) -> int:
        return (
            0
            if self.type == POD
            else max(0, rules.classes[self.type].slots + self.changes["slots"])
        )

    def ability_limit(self, rules: Rules) -> int:
        return (
            0
            if self.type == POD
            else max(0, rules.design.ability_count + self.changes["abilities"])
        )

    def weapons(self) -> int:
        return sum(each.count for each in self.gear if each.name not in ABILITIES)

    def abilities(self) -> int:
        return sum(each.count for each in self.gear if each.name in ABILITIES)

    def stowage(self) -> int:
        """How many times the usual missiles, torpedoes and docked craft it holds."""
        return max(0, 1 + self.changes["stowage"])

    def capacity(self, rules: Rules) -> int:
        names, number = {each.name for each in self.gear}, self.class_number(rules)
        held = sum(ABILITIES[name].capacity(rules, number) for name in names & ABILITIES.keys())
        return held * self.stowage()

    def parties(self, rules: Rules) -> int:
        """`brikspace.boarding.supply`, `brikspace.pod.party`."""
        if self.type == POD:
            return rules.pod.party
        weapons = armory(rules)
        return rules.boarding.supply + sum(
            each.count * weapons[each.name].parties
            if each.name in weapons
            else ABILITIES[each.name].parties(rules)
            for each in self.gear
        )

    def hull(self, rules: Rules) -> Craft:
        """The craft without its parts, and belonging to nobody yet."""
        pod, changes = self.type == POD, self.changes
        row = rules.pod.boarding_pod if pod else rules.classes[self.type]
        hit_points = row.hit_points + changes["hit-points"]
        return Craft(
            id="",
            name=label(self.type),
            kind="pod" if pod else "ship",
            type=self.type,
            owner=0,
            controller=0,
            side=0,
            radius=getattr(rules.table.base_radius, "pod" if pod else self.type),
            class_number=self.class_number(rules),
            acceleration=max(0, row.acceleration + changes["acceleration"]),
            silhouette=row.silhouette + changes["silhouette"],
            armor=max(1, row.armor + changes["armor"]),
            full_hit_points=hit_points,
            hit_points=hit_points,
            engines=getattr(rules.component.hit_points, self.type, 1),
            traits=self.traits,
            pivot=changes["pivot"],
            easy_turn=changes["easy-turn"],
            hard_turn=changes["hard-turn"],
            capacity=self.capacity(rules),
        )

    def parts(self, rules: Rules) -> tuple[Part, ...]:
        """In the order of the force file. Only for a legal design."""
        fitted = [each for each in self.gear for _ in range(each.count)]
        names, parts = [each.name for each in fitted], []
        for place, each in enumerate(fitted):
            weapon, text = armory(rules).get(each.name), label(each.name)
            if names.count(each.name) > 1:
                text += f" {names[: place + 1].count(each.name)}"
            ammo = weapon.magazine(self.class_number(rules), self.stowage()) if weapon else None
            kind, strength = (
                weapon.kind if weapon else "ability",
                rules.component.hit_points.subsystem,
            )
            parts.append(Part(each.name, kind, text, strength, each.mount, ammo, ammo))
        return tuple(parts)

    def faults(self, rules: Rules) -> Iterator[Fault]:
        if self.type == POD:
            if self.traits or self.gear:
                yield "brikspace.pod.boarding-pod", "A pod has no perks, flaws or gear."
            return
        yield from self._trait_faults(rules)
        if self.weapons() > self.slots(rules):
            weapons, slots = counted(self.weapons(), "weapon"), counted(self.slots(rules), "slot")
            yield "brikspace.design.slots", f"It has {weapons} and {slots}."
        if self.abilities() > self.ability_limit(rules):
            abilities = counted(self.abilities(), "special ability", "special abilities")
            message = f"It has {abilities}, and may have {self.ability_limit(rules)}."
            yield "brikspace.design.ability-count", message
        for name in ABILITIES:
            if sum(each.count for each in self.gear if each.name == name) > 1:
                yield "brikspace.design.ability-repeat", f"It has {label(name)} twice."
        for each in self.gear:
            yield from self._gear_faults(rules, each)

    def _trait_faults(self, rules: Rules) -> Iterator[Fault]:
        perks = sum(trait in rules.perk for trait in self.traits)
        flaws, most = len(self.traits) - perks, rules.design.trait_limit
        has = f"It has {counted(perks, 'perk')} and {counted(flaws, 'flaw')}"
        if max(perks, flaws) > most:
            yield "brikspace.design.trait-limit", f"{has}, and may have {most} of each."
        if perks != flaws:
            yield "brikspace.design.trait-balance", f"{has}, and needs as many of each."
        for trait, times in Counter(self.traits).items():
            if times > 1:
                yield "brikspace.design.trait-repeat", f"It has {label(trait)} twice."
            if OPPOSITES.get(trait) in self.traits:
                pair = f"{label(trait)} and {label(OPPOSITES[trait])}"
                yield "brikspace.design.trait-row", f"{pair} cannot be combined."
        if self.hull(rules).hit_points < 1:
            yield "brikspace.design.minimum-hit-points", "It would have no hit points."

    def _gear_faults(self, rules: Rules, gear: Gear) -> Iterator[Fault]:
        weapon, name = armory(rules).get(gear.name), label(gear.name)
        mounts = weapon.mounts if weapon else ()
        if gear.count < 1:
            yield "brikspace.design.slots", f"The count of {name} must be at least 1."
        if weapon and self.type == "fighter" and not weapon.fighters:
            yield "brikspace.design.fighter-weapons", f"{name} does not fit a fighter."
        if gear.mount and gear.mount not in mounts:
            rule = "brikspace.design.gun-mount"
            if weapon and not weapon.turret:
                rule = "brikspace.design.fixed-only"
            elif weapon and weapon.kind == "missile":
                rule = "brikspace.design.launcher-mount"
            legal = f"choose from {', '.join(mounts)}" if mounts else "it takes no mount"
            yield rule, f"{name} cannot be mounted {quote(gear.mount)}: {legal}."


def _mount(typed: str, mounts: tuple[str, ...]) -> str:
    """Left out, it is the best. One that is not legal stays as typed, to be reported."""
    if not typed:
        return mounts[0] if mounts else ""
    words = [_MOUNT_WORDS.get(each, each) for each in re.findall(r"\d+|[a-z]+", typed.casefold())]
    meant = set(words) - _FILLERS
    if words == ["turret"]:
        meant = {"360"}
    elif meant == {"180"}:
        meant.add("front")
    elif FIXED in mounts and (
        meant == {FIXED, "front"} or (meant, mounts) == ({"front"}, (FIXED,))
    ):
        meant = {FIXED}
    elif FIXED not in mounts:
        meant.discard(FIXED)  # Every launcher is.
    return next((mount for mount in mounts if set(mount.split()) == meant), typed)
