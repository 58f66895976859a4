"""A unit's SuperPower: its pools, and what is left of each in this turn (§ SP, SP.1)."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import STUNNED, Mark
from wartable.games.brikwars.powers.bearers import Bearer, bearers_on
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables.powers import Grade

RATING = "brikwars.sp.rating"

GRADES: dict[Grade, str] = {
    "unlimited": "Unlimited",
    "major": "Major Aspect",
    "minor": "Minor Aspect",
    "indexed": "Indexed",
    "single": "Single Ability",
}
SCHOOLS = {
    "harm": "Harm",
    "protection": "Protection",
    "skill": "Skill",
    "movement": "Movement",
    "power": "Power",
    "move-object": "Move Object",
    "know": "Communicate/Know",
    "create": "Create",
    "illusion": "Illusion",
    "influence": "Influence",
    "portal": "Portal",
}
"""The eleven kinds of `brikwars.sp.aspect-scope`. A saved item keeps a place in this order."""

Whom = Literal["self", "others"]


class Pool(Struct, frozen=True):
    """A set of SP. An Aspect has `schools`, and an Indexed or a Single Ability pool `abilities`."""

    grade: Grade
    sp: int
    aspect: str = ""
    """Its name, such as "Fire"."""
    schools: tuple[str, ...] = ()
    fringe: str = ""
    """One more school, at the price of `brikwars.sp.flexibility`."""
    abilities: tuple[tuple[str, Whom], ...] = ()
    """Each is the `ability` of a Kind."""
    limitations: tuple[str, ...] = ()
    """Keys of `limits.LIMITATIONS`."""
    code: str = ""
    """Its Philosophical Limitation: one of `designs.CODES`."""
    targets: str = ""
    """Its Limited Targets, such as "only living" or "not blue"."""
    tl: int = 0
    """Of the item that holds it."""
    home: Bearer = Bearer("")
    """What remembers how much of it is spent. Left out, that is the unit."""
    number: int = 0
    """It tells apart the pools that have one home."""
    borrowed: bool = False
    """It only adds to an effect that a pool of the unit's own allows."""

    @property
    def listed(self) -> bool:
        return self.grade in ("indexed", "single")

    @property
    def name(self) -> str:
        return GRADES[self.grade] + (f" ({self.aspect})" if self.aspect else "")


class Gifted(Trait):
    """A trait that gives its unit pools: that of a troop type, of some gear or of a mark."""

    def pools(self, battle: Battle, unit: str) -> Iterable[Pool]:
        """Those that live in the unit itself need a `number` each."""
        raise NotImplementedError


def pools_of(battle: Battle, unit: str) -> list[Pool]:
    """`brikwars.sp.enabled`."""
    if not battle.rules.sp.enabled or unit not in battle.units:
        return []
    return [
        pool if pool.home.piece else replace(pool, home=Bearer(unit))
        for trait in battle.profile(unit).traits[Gifted.pools]
        if isinstance(trait, Gifted)
        for pool in trait.pools(battle, unit)
    ]


def rating_of(battle: Battle, unit: str, pool: Pool) -> int:
    """`brikwars.sp.stunned`."""
    if not battle.conscious(unit) or pool.home.find(battle, Forfeit.name, pool.number):
        return 0
    return pool.sp // 2 if battle.profile(unit).stun >= STUNNED else pool.sp


def left_in(battle: Battle, unit: str, pool: Pool) -> int:
    spent = pool.home.find(battle, Spent.name, pool.number)
    return max(0, rating_of(battle, unit, pool) - int(spent.amount if spent else 0))


def sp_left(battle: Battle, unit: str) -> int:
    return sum([left_in(battle, unit, pool) for pool in pools_of(battle, unit)])


def spend(battle: Battle, unit: str, pools: Iterable[Pool], sp: int) -> None:
    """Take SP from these pools, in their order."""
    for pool in pools:
        if taken := min(sp, left_in(battle, unit, pool)):
            before = pool.home.find(battle, Spent.name, pool.number)
            amount = taken + (before.amount if before else 0)
            pool.home.put(battle, Mark(Spent.name, amount=amount, turns=pool.number))
            sp -= taken


class Spent(Trait):
    """`amount` SP of the pool numbered `turns`.

    They come back when the unit's turn closes, so a reaction is paid out of the next turn.
    """

    name = "sp-spent"
    rule = RATING

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        for bearer in list(bearers_on(battle, piece)):
            bearer.strip(battle, lambda mark: mark.trait == self.name)
        return ()


class Forfeit(Trait):
    """The pool numbered `turns` is empty for the rest of the battle."""

    name = "sp-forfeit"
    rule = "brikwars.sp.limit-philosophical"
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Has broken its code"
