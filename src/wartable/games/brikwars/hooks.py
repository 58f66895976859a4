"""Traits: the one way in which a weapon, a condition or an optional rule joins in.

A trait is a class with no state, registered by its name when its module is imported. A piece has
a trait if the trait is `universal`, if its type has it, if it carries the trait's `gear`, or if it
or one of its items bears a Mark of that name. Rules call a hook as
`for trait in traits[Trait.hook]`, in order of `rank` and then of name. A hook that is given the
`usual` steps returns those to run instead, so the highest rank has the last word.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from wartable.engine import BadInput, Fact, Refusal, Step, Steps
from wartable.engine.names import quote
from wartable.games.brikwars.hiding_hooks import HidingHooks
from wartable.games.brikwars.machine_hooks import MachineHooks
from wartable.games.brikwars.mission_hooks import MissionHooks
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.strikes import (
    Harm,
    Jolt,
    Mode,
    Modifier,
    Part,
    Salvo,
    SkillResult,
    Strike,
    Wound,
)
from wartable.games.brikwars.troop_hooks import TroopHooks

if TYPE_CHECKING:
    from wartable.games.brikwars.armory import Gear
    from wartable.games.brikwars.combat.chances import Outcome
    from wartable.games.brikwars.movement.routes import Route, Stop
    from wartable.games.brikwars.movement.walking import Walk
    from wartable.games.brikwars.orders import Order
    from wartable.games.brikwars.profiles import Profile
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.tables import Rules
    from wartable.tabletop import Point
    from wartable.titles import StandingOrder

REGISTRY: dict[str, "Trait"] = {}
_OVERRIDING: defaultdict[str, set["Trait"]] = defaultdict(set)
"""By the name of a hook."""


class Trait(MachineHooks, TroopHooks, HidingHooks, MissionHooks):
    name: ClassVar[str]
    rule: ClassVar[str]
    rank: ClassVar[int] = 0
    universal: ClassVar[bool] = False
    theme: ClassVar[str] = ""
    """A universal trait with one costs nothing until `Battle.bring_in` names it."""
    gear: ClassVar[tuple[str, ...]] = ()
    """The keys or groups of the gear that brings it."""
    orders: ClassVar[tuple["Order", ...]] = ()
    """What it lets a unit be told to do."""
    standing_orders: ClassVar[tuple["StandingOrder", ...]] = ()
    """The routine questions that it asks, which a player may settle in advance."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            assert cls.name not in REGISTRY, cls.name
            REGISTRY[cls.name] = trait = cls()
            for hook in {
                n for base in cls.__mro__ if base not in Trait.__mro__ for n in vars(base)
            }:
                if getattr(cls, hook, None) is not getattr(Trait, hook, None):
                    _OVERRIDING[hook].add(trait)

    def in_force(self, rules: "Rules") -> bool:
        """For a universal trait that an option switches."""
        return True

    def caption(self, battle: "Battle", mark: Mark) -> str:
        """How a card shows its mark: "Burning, level 2". It is not shown if this is empty."""
        return ""

    # Figures. These see only what a Profile is made from, since their results are cached.

    def refit(self, rules: "Rules", item: Item, gear: "Gear") -> "Gear":
        """The figures of an item that has `changes`, its price included."""
        return gear

    def adjust(self, profile: "Profile") -> None:
        """Change a profile that is being worked out."""

    def modes(self, profile: "Profile") -> Iterable[Mode]:
        """More ways to attack. See `Profile.mode`."""
        return ()

    def amend(self, profile: "Profile", mode: Mode) -> Mode | None:
        """Change one of the modes that the trait acts on, or take it away."""
        return mode

    def salvos(self, profile: "Profile") -> Iterable[Salvo]:
        """Attacks that use more than one of `profile.modes`."""
        return ()

    # Setting up

    def deployed(self, battle: "Battle", unit: str) -> None:
        """Of a unit or a machine: every army is in place, and the battle is about to start."""

    # The turn

    def opens_turn(self, battle: "Battle", piece: str) -> Steps:
        """Upkeep, in the order that `upkeep.py` lists."""
        return ()

    def closes_turn(self, battle: "Battle", piece: str) -> Steps:
        return ()

    def between_actions(self, battle: "Battle") -> Steps:
        """For a universal trait: a standing effect, looked at before every order."""
        return ()

    def forbids_order(self, battle: "Battle", unit: str, order: "Order") -> Refusal | None:
        return None

    def declines(self, battle: "Battle", unit: str, gear: "Gear") -> Refusal | None:
        """Why a unit will not pick up or accept an item."""
        return None

    # Movement

    def before_move(self, battle: "Battle", unit: str, route: "Route") -> Steps:
        """What happens before the first step."""
        return ()

    def stops(self, battle: "Battle", unit: str, route: "Route") -> Iterable["Stop"]:
        """What happens on the way."""
        return ()

    def intercept(self, battle: "Battle", walk: "Walk") -> Step:
        """The walk, or a question that leads to it."""
        return walk

    def route_facts(self, battle: "Battle", unit: str, route: "Route") -> Iterable[Fact]:
        """More lines for the preview of a move."""
        return ()

    def peril(self, battle: "Battle", piece: str, route: "Route") -> int:
        """For bots: roughly the dice of harm that a walk or a drive would meet, besides flames."""
        return 0

    def moved(self, battle: "Battle", piece: str) -> Steps:
        """It has just changed place, willingly or not."""
        return ()

    def holds_up(self, battle: "Battle", piece: str) -> bool:
        """Whether it keeps the piece from falling."""
        return False

    def breaks_fall(self, battle: "Battle", piece: str, stories: int, launched: bool) -> bool:
        """The piece is falling. True if the trait has just seen to it that no harm is done."""
        return False

    def strikes_ground(self, battle: "Battle", jolt: Jolt) -> Steps:
        """For a universal trait: a blast, a fall or a crash has hit the surface at some place."""
        return ()

    # Attacks. These are called on the traits of the strike's mode, in this order.

    def forbids(self, battle: "Battle", strike: Strike) -> Refusal | None:
        return None

    def detour(self, battle: "Battle", strike: Strike) -> float:
        """For a throw: the inches by which its way is longer than the gap to its target."""
        return 0

    def modifiers(self, battle: "Battle", strike: Strike) -> Iterable[Modifier]:
        return ()

    def readies(self, battle: "Battle", strike: Strike) -> Strike:
        """Give it a `bonus` or make it `sure_of` its target. Previews ask it too."""
        return strike

    def declared(self, battle: "Battle", strike: Strike) -> Steps:
        """The attack is spent and its modifiers are fixed. No strike of it has been rolled."""
        return ()

    def revises(self, battle: "Battle", strike: Strike) -> Strike | None:
        """As it stands after whatever `declared` led to. With None it lapses, and stays spent."""
        return strike

    def launch(self, battle: "Battle", strike: Strike, usual: Steps) -> Steps:
        """`usual` is the Attack Roll."""
        return usual

    def on_short(self, battle: "Battle", strike: Strike, usual: Steps) -> Steps:
        """A throw has not carried as far as its target."""
        return usual

    def on_hit(self, battle: "Battle", strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        """`usual` is the Impact."""
        return usual

    def on_miss(self, battle: "Battle", strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        return usual

    def damage(self, battle: "Battle", strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        """It changes nothing, since previews ask it too. The attacker may be dead by now."""
        return parts

    def on_impact(self, battle: "Battle", strike: Strike, usual: Steps) -> Steps:
        """The strike has reached its target, by aim or by accident. `usual` is the damage."""
        return usual

    def after_strike(self, battle: "Battle", strike: Strike) -> Steps:
        """Hit or miss, once its damage is settled."""
        return ()

    def foreseen(self, battle: "Battle", strike: Strike) -> None:
        """For previews, on a copy: leave the Notes that `declared` would."""

    def arrival_chance(self, battle: "Battle", strike: Strike) -> float:
        """For previews: the chance that the strike gets as far as its Attack Roll."""
        return 1

    def strays(self, battle: "Battle", strike: Strike) -> Iterable[tuple[float, "Point"]]:
        """For previews: the spots where it may land instead of hitting, each after its chance."""
        return ()

    def splash(self, battle: "Battle", strike: Strike, piece: str) -> "Outcome | None":
        """For previews: what its impact does to a piece, unless that is the usual damage."""
        return None

    def facts(self, battle: "Battle", strike: Strike) -> Iterable[Fact]:
        """More lines for its preview."""
        return ()

    # Defense. These are called on the traits of a strike's target.

    def defends(self, battle: "Battle", strike: Strike, roll: SkillResult) -> Step | None:
        """The Attack Roll has hit. The step takes over, and may lead to `after_hit` or not."""
        return None

    def let_through(
        self, battle: "Battle", strikes: Sequence[Strike], usual: tuple[float, ...]
    ) -> Sequence[tuple[float, tuple[float, ...]]]:
        """For previews: the ways that `defends` may go, each after its chance.

        A way gives the chance that each strike lands, as `usual` does with no defense.
        """
        return ((1, usual),)

    # Damage. These are called on the traits of the piece that suffers it.

    def damage_modifiers(self, battle: "Battle", harm: Harm) -> Iterable[Modifier]:
        return ()

    def armor_modifiers(self, battle: "Battle", harm: Harm) -> Iterable[Modifier]:
        return ()

    def wounded(self, battle: "Battle", wound: Wound) -> Steps:
        """Both rolls are made. The steps run once the result has been applied."""
        return ()

    def ignited(self, battle: "Battle", piece: str, item: int) -> Steps:
        """It has just gained a Burn Level; or, if `item` is not 0, a thing that it carries has."""
        return ()

    def worsened(self, battle: "Battle", unit: str) -> Steps:
        """It has just been Stunned or knocked Unconscious."""
        return ()

    def destroyed(self, battle: "Battle", piece: str, wound: Wound | None) -> Steps:
        """It is still on the table, and will be gone when the steps run."""
        return ()

    def bereft(self, battle: "Battle", piece: str, mark: Mark) -> Steps:
        """The piece that this mark names has been destroyed or has left the table."""
        battle.unmark(piece, mark.trait, mark.of)
        return ()


class Traits(dict[Callable[..., Any], tuple[Trait, ...]]):
    """Some traits. Indexed by a hook, it gives those of them that override the hook."""

    def __init__(self, members: tuple[Trait, ...], names: frozenset[str] = frozenset()) -> None:
        self.members = members
        self.names = names or frozenset(trait.name for trait in members)

    def __missing__(self, hook: Callable[..., Any]) -> tuple[Trait, ...]:
        found = filter(_OVERRIDING[hook.__name__].__contains__, self.members)
        return self.setdefault(hook, tuple(found))


def trait_named(name: str) -> Trait:
    if name not in REGISTRY:
        raise BadInput(f"The record is damaged: it has a mark {quote(name)}, which no rule leaves.")
    return REGISTRY[name]


@lru_cache(maxsize=4096)
def traits_named(names: frozenset[str]) -> Traits:
    for stranger in names.difference(REGISTRY):
        trait_named(stranger)
    ranked = filter(names.__contains__, _ranked(len(REGISTRY)))
    return Traits(tuple(map(REGISTRY.__getitem__, ranked)), names)


@lru_cache(maxsize=1)
def _ranked(count: int) -> list[str]:
    return sorted([*REGISTRY][:count], key=lambda name: (REGISTRY[name].rank, name))


def every_trait() -> Traits:
    return _the_first(len(REGISTRY))


@lru_cache(maxsize=1)
def _the_first(count: int) -> Traits:
    return traits_named(frozenset([*REGISTRY][:count]))


@lru_cache(maxsize=256)
def universal_names(rules: "Rules", themes: tuple[str, ...] = ()) -> frozenset[str]:
    return frozenset(
        name
        for name, each in REGISTRY.items()
        if each.universal and each.theme in ("", *themes) and each.in_force(rules)
    )


@lru_cache(maxsize=256)
def universal_traits(rules: "Rules", themes: tuple[str, ...]) -> Traits:
    return traits_named(universal_names(rules, themes))


@lru_cache(maxsize=512)
def gear_names(key: str, group: str) -> frozenset[str]:
    return frozenset(
        name for name, each in REGISTRY.items() if key in each.gear or group in each.gear
    )
