"""A piece's figures as they stand, worked out from its type, its gear and its marks."""

import math
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.games.brikwars.armory import Gear, armory, workshop
from wartable.games.brikwars.designs import Berth, Design
from wartable.games.brikwars.hooks import Trait, Traits, gear_names, traits_named, universal_names
from wartable.games.brikwars.performance import Drive
from wartable.games.brikwars.pieces import UNCONSCIOUS, Item, Mark, Post, Training
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.strikes import Mode, Salvo
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, troop_type

if TYPE_CHECKING:
    from wartable.games.brikwars.orders import Order

POINTS_PER_BLOK = 5
NO_SKILL = Rating()


@dataclass(eq=False)
class Profile:
    """Traits change one in `Trait.adjust`. After that it is shared, and nobody may."""

    rules: Rules
    items: tuple[tuple[Item, Gear], ...]
    marks: tuple[Mark, ...]
    armor: Rating | None
    mass: int
    type: str = ""
    """Empty for what is not a unit."""
    tl: int = 0
    stun: int = 0
    themes: tuple[str, ...] = ()
    living: bool = False
    flammable: bool = False
    nailed: bool = False
    immovable: str = ""
    """The rule by which nothing but its own will moves it. It is `nailed` too."""
    sticky: bool = False
    """It is never knocked back."""
    clings: bool = False
    """It goes up and down walls as it does along the ground."""
    nimble: bool = False
    """No ground slows it."""
    leap: float = 0
    """How high it springs to a wall, a ceiling or a flyer, in inches."""
    spring: float = 0
    """How wide a gap it jumps, in inches, if that is more than the usual."""
    scales: float = 0
    """How high a wall it goes over, in inches. The way up costs its height, and it never falls."""
    vault: float = 0
    """How high its leap goes as a feat, in inches, if that is more than the usual."""
    alert: bool = False
    """It is never taken by surprise."""
    thronged: bool = False
    """Any number of units may set upon it at once."""
    body_armor: bool = False
    armor_bonus: Rating = NO_SKILL
    """The part of `armor` that its equipment gives."""
    fails: int = 0
    """A roll of its own with no die above this is an Automatic Failure, criticals or none."""
    frailty: float = 0
    """The share that is added to Damage Rolls against it."""
    skill: Rating = NO_SKILL
    power: int = 0
    might: int = 0
    """A Power that lifts, pushes and throws in place of its own, but adds nothing to damage."""
    close_bonus: int = 0
    attacks: int = 0
    targets: int = 1
    """So many of its attacks may each have a target of their own."""
    hands: int = 0
    """Less any that a load or a grip takes up."""
    move: float = 0
    doubled: bool = False
    move_bonus: float = 0
    move_penalty: float = 0
    halvings: int = 0
    flies: bool = False
    """While it is conscious."""
    perches: bool = False
    """It flies, but each move ends on a surface."""
    skilled: bool = True
    """If not, it loses every contest."""
    inch_costs: tuple[tuple[str, float], ...] = ()
    """What an inch of some kinds of ground costs it, where that is not the usual."""
    machine: bool = False
    civilian: bool = False
    """No army bought it."""
    design: Design | None = None
    berths: tuple[Berth, ...] = ()
    """As they are now: damage may breach a shelter, or leave a place with no working controls."""
    drive: Drive | None = None
    """Whatever has a design has one, once it is worked out."""
    posts: tuple[Post, ...] = ()
    line: TroopType | None = None
    """Of a unit: its type, with its training."""
    training: Training | None = None
    human: bool = False
    feats: int = 0
    traits: Traits = field(init=False)
    _innate: frozenset[str] = field(init=False)
    _kinds: set[str] = field(init=False)

    @property
    def conscious(self) -> bool:
        return bool(self.type) and self.stun < UNCONSCIOUS

    @property
    def muscle(self) -> int:
        """The Power with which it moves things."""
        return max(self.power, self.might)

    @cached_property
    def allowance(self) -> float:
        """`brikwars.move.allowance`, with the rounding of `brikwars.general.rounding`."""
        inches = max(0, self.move * (1 + self.doubled) + self.move_bonus - self.move_penalty)
        return inches // 2**self.halvings if self.halvings else inches

    @cached_property
    def held(self) -> tuple[tuple[Item, Gear], ...]:
        return tuple([each for each in self.items if each[0].held])

    @property
    def free_hands(self) -> int:
        """Whatever is held takes one hand until it is used (`brikwars.weapon.hands`)."""
        return self.hands - len(self.held)

    def having(self, *kinds: str) -> list[tuple[Item, Gear]]:
        """Its items of these keys or groups, in hand or not."""
        if self._kinds.isdisjoint(kinds):
            return []
        return [each for each in self.items if each[1].key in kinds or each[1].group in kinds]

    def understands(self, gear: Gear) -> bool:
        """`brikwars.skill.teklevel`."""
        return gear.tl <= self.tl + 1

    def mode(self, item: Item | None, gear: Gear, **figures: Any) -> Mode:
        """The usual attack of some gear, but for `figures`, which are fields of Mode."""
        usual: dict[str, Any] = {
            "delivery": gear.use,
            "rule": gear.rule,
            "ur": gear.ur,
            "reach": gear.range,
            "parts": gear.parts,
            "hands": gear.hands,
        }
        names = self._innate | _names_of(item, gear) | frozenset(figures.get("uses", ()))
        held = item.id if item else 0
        return Mode(gear=gear, item=held, traits=traits_named(names), **usual | figures)

    @cached_property
    def modes(self) -> tuple[Mode, ...]:
        """Every way in which it could attack now, given a target."""
        if not self.conscious:
            return ()
        found = [self.mode(*each) for each in self.held if each[1].use in ("shot", "blow")]
        for trait in self.traits[Trait.modes]:
            found += trait.modes(self)
        return tuple(filter(None, map(self._amended, found)))

    @cached_property
    def salvos(self) -> dict[str, Salvo]:
        """Its attacks by key, the most promising first."""
        found = [_salvo_of(mode) for mode in self.modes]
        for trait in self.traits[Trait.salvos]:
            found += trait.salvos(self)
        found += [_cumulative(salvo) for salvo in found if len(salvo.modes) > 1]
        salvos: dict[str, Salvo] = {}
        for salvo in sorted(found, key=self._promise, reverse=True):
            salvos.setdefault(salvo.key, salvo)
        return salvos

    @cached_property
    def longest_reach(self) -> float:
        """From the unit, which may be any distance from a weapon that it controls."""
        if self.posts:
            return math.inf
        return max([salvo.reach for salvo in self.salvos.values()], default=0)

    @cached_property
    def orders(self) -> dict[str, "Order"]:
        given = [order for trait in self.traits.members for order in trait.orders]
        return {order.name: order for order in sorted(given, key=lambda order: order.rank)}

    def _amended(self, mode: Mode) -> Mode | None:
        for trait in mode.traits[Trait.amend]:
            if (amended := trait.amend(self, mode)) is None:
                return None
            mode = amended
        in_hand = any(item.id == mode.item for item, _ in self.held)
        usable = mode.hands <= self.free_hands + in_hand and self.understands(mode.gear)
        return mode if usable else None

    def _promise(self, salvo: Salvo) -> tuple[bool, float]:
        worth = sum(
            chance * part.rating.points / (2 if part.kind == "stun" else 1)
            for mode in salvo.modes
            for part in mode.parts
            for total, _, chance in spread(self.skill)
            if total >= mode.ur
        )
        return not any(mode.expends for mode in salvo.modes), worth + salvo.pooled / 100

    def _settle(self, *more: str) -> "Profile":
        self._kinds = {kind for _, gear in self.items for kind in (gear.key, gear.group)}
        marks = frozenset(mark.trait for mark in self.marks)
        self._innate = universal_names(self.rules, self.themes).union(marks, more)
        self.traits = traits_named(self._innate.union(*(_names_of(*each) for each in self.items)))
        for trait in self.traits[Trait.adjust]:
            trait.adjust(self)
        return self


def key_of(mode: Mode) -> str:
    """Its name in an answer: `gyro-rifle`, `gyro-rifle-auto`."""
    if post := mode.post:
        number = [str(post.number)] if post.number else []
        return "-".join((post.item.kind, *number, *mode.style.split()))
    return "-".join((mode.gear.key, *mode.style.split()))


@lru_cache(maxsize=4096)
def gear_of(rules: Rules, item: Item) -> Gear:
    gear = armory(rules).get(item.kind) or workshop(rules).get(item.kind)
    if gear is None:
        raise BadInput(f"There is no weapon or item {quote(item.kind)}.")
    if item.changes:
        names = universal_names(rules) | gear_names(gear.key, gear.group)
        for trait in traits_named(names)[Trait.refit]:
            gear = trait.refit(rules, item, gear)
    return replace(gear, name=item.name) if item.name else gear


@lru_cache(maxsize=16384)
def unit_profile(
    rules: Rules,
    kind: str,
    tl: int,
    gear: tuple[Item, ...],
    marks: tuple[Mark, ...],
    stun: int,
    themes: tuple[str, ...] = (),
    posts: tuple[Post, ...] = (),
    training: Training | None = None,
) -> Profile:
    """`brikwars.setup.minifig`, on the line of its type."""
    line, items = troop_type(rules, kind, training), _with_figures(rules, gear)
    profile = Profile(rules, items, marks, line.armor, line.mass, kind, tl, stun, themes)
    profile.living = profile.flammable = line.living
    profile.skill, profile.move, profile.close_bonus = line.skill, line.move, line.close_bonus
    profile.power, profile.attacks, profile.hands = line.power, 1, line.hands
    profile.move_penalty = sum(each.mp for _, each in items)
    profile.posts, profile.line, profile.training = posts, line, training
    profile.human, profile.feats = line.human, line.feats
    return profile._settle(*line.innate, *["stunned"] * bool(stun), *["gunnery"] * bool(posts))


@lru_cache(maxsize=4096)
def object_profile(
    rules: Rules,
    gear: tuple[Item, ...],
    marks: tuple[Mark, ...],
    armor: Rating | None,
    mass: int | None,
    themes: tuple[str, ...] = (),
    *,
    flammable: bool = False,
    nailed: bool = False,
    design: Design | None = None,
    tl: int = 0,
    civilian: bool = False,
) -> Profile:
    """`brikwars.object.mass`. A design brings the trait `vehicle`, which gives it its figures."""
    if mass is None:
        mass = math.ceil(armor.points / POINTS_PER_BLOK) if armor else 0
    profile = Profile(rules, _with_figures(rules, gear), marks, armor, mass, tl=tl, themes=themes)
    profile.flammable, profile.nailed, profile.design = flammable, nailed, design
    profile.berths = design.berths if design else ()
    profile.civilian = civilian
    profile.machine = bool(design) or any(item.mount for item in gear)
    if design and design.torso:
        return profile._settle("vehicle", "robot")
    return (
        profile._settle("vehicle", *filter(None, [design.model])) if design else profile._settle()
    )


def _with_figures(rules: Rules, gear: tuple[Item, ...]) -> tuple[tuple[Item, Gear], ...]:
    return tuple([(item, gear_of(rules, item)) for item in gear])


def _names_of(item: Item | None, gear: Gear) -> frozenset[str]:
    names = gear_names(gear.key, gear.group)
    return names.union(mark.trait for mark in item.marks) if item and item.marks else names


def _salvo_of(mode: Mode) -> Salvo:
    return Salvo(key_of(mode), mode.label, (mode,) * mode.shots)


def _cumulative(salvo: Salvo) -> Salvo:
    return Salvo(f"{salvo.key}-cumulative", f"{salvo.label}, cumulative", salvo.modes, pooled=True)
