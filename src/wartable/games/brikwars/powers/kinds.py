"""The registry of what an effect can do.

To add a kind, subclass `Kind` with a `name` in any module that the compendium loads. Choosing,
paying, Range, hitting, Area, Duration, interference, reactions, the list of abilities in force
files and `greedy` are then seen to. `boosts.py` has the shortest examples.

1. Say what it is with the class attributes, and what it can act on with `suits`.
2. If it needs more than a target, give it `params`, read their values from `spell.given`, and
   judge them in `forbids`. A second place that Range must reach is one of its `ends`.
3. Price it with `price`, `least` and `most`. It finds what was bought in `casting.units(name)`.
4. Do it in `affect`, for each piece that it reaches, or in `occurs`, once. Whatever stays for a
   turn or for a Duration is a `Charm`, put on with `enduring.lay`.
5. Describe it with `amount` and `facts`, and value it with `worth`.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import ClassVar, Literal

from wartable.engine import Fact, Refusal, Step, Steps
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part

KINDS: dict[str, "Kind"] = {}
LENDING = "lending"
"""A school that every pool has, unless a Limitation bans it."""

Choosing = Literal["never", "may", "must"]


class Kind:
    """It has no state. Only `affect` and `occurs` may change the battle."""

    name: ClassVar[str]
    label: ClassVar[str]
    rule: ClassVar[str]
    hint: ClassVar[str] = ""
    rank: ClassVar[int] = 50
    """Its place in the menu."""
    school: ClassVar[str] = ""
    """A key of `pools.SCHOOLS`, or `LENDING`. With none it is open to every Aspect."""
    ability: ClassVar[str]
    """What an Indexed pool must list: by default its name. With none, no pool need list it."""
    unwelcome: ClassVar[bool] = False
    """It is meant for enemies."""
    attacks: ClassVar[bool] = False
    """It deals damage by itself, and so takes the unit's attack."""
    mental: ClassVar[bool] = False
    """It costs Flexibility on a target that thinks but does not live."""
    area: ClassVar[Choosing] = "may"
    duration: ClassVar[Choosing] = "may"
    recurs: ClassVar[bool] = False
    """With Duration it leaves no figure changed, but is done again in each turn of the caster."""
    stat: ClassVar[str] = ""
    """What it alters while it endures (`brikwars.sp.interference`), as its Charm says too."""
    combines: ClassVar[bool] = True
    """It can share an effect with other kinds. It is added to one only if it has no `params`."""
    on_items: ClassVar[bool] = False
    """It may be cast on one item that a unit carries. See `Casting.bearer`."""
    on_spots: ClassVar[bool] = False
    """With no Area it may still be cast on a spot, and occurs where its Range falls short."""
    cover: ClassVar[str] = ""
    """A title that it shares with other kinds, which is all that rivals are told of it."""

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            assert cls.name not in KINDS, cls.name
            cls.ability = vars(cls).get("ability", cls.name)
            KINDS[cls.name] = cls()

    # Declaring it

    def suits(self, battle: Battle, piece: str) -> bool:
        """Whether it can act on a piece."""
        return piece in battle.units

    def params(self, battle: Battle, spell: Spell) -> Offer:
        """As `Order.offer`, once the target is chosen. No name may be one of `composing.py`'s."""
        return ()

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        """It is asked before any SP are spent. `spell.sp` may not be known yet."""
        return None

    def scope(self, battle: Battle, spell: Spell) -> tuple[str, str]:
        """The school and the ability that a pool must allow."""
        return self.school, self.ability

    def draws_on(self, battle: Battle, spell: Spell) -> Sequence[str]:
        """Further schools that an Aspect must have, and that no Limitation may ban."""
        return ()

    def ends(self, battle: Battle, spell: Spell) -> Sequence[Target]:
        """Further places that Range is paid to. Ask `Casting.reaches(1)` of the first."""
        return ()

    # Its price

    def price(self, battle: Battle, spell: Spell) -> int:
        """The SP for each die, point or Blok."""
        return 1

    def least(self, battle: Battle, spell: Spell) -> int:
        """With fewer of those it does not happen."""
        return 1

    def most(self, battle: Battle, spell: Spell) -> int | None:
        """The most that are of any use, if there is a limit."""
        return None

    # What it does

    def parts(self, spell: Spell, units: int) -> tuple[Part, ...]:
        """Its share of the Damage Roll that the effect makes against each piece."""
        return ()

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        """The effect has taken place `at` a piece or a spot, and reaches these that it suits."""
        steps: list[Step] = []
        for piece in pieces:
            steps += self.affect(battle, casting, piece)
        return steps

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        return ()

    # Previews and bots

    def amount(self, spell: Spell, units: int) -> str:
        """In a few words: "2d6 Armor"."""
        return self.label

    def facts(self, battle: Battle, odds: Sequence[tuple[float, Casting]]) -> Iterable[Fact]:
        """More lines for its preview, from each way in which it may land, after its chance."""
        return ()

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        """For `greedy`: the share of its value that a piece gains; -1 if surely destroyed."""
        return 0


def kinds() -> list[Kind]:
    return sorted(KINDS.values(), key=attrgetter("rank", "name"))


def kinds_of(spell: Spell) -> list[Kind]:
    return [KINDS[name] for name in spell.kinds]


def is_attack(spell: Spell) -> bool:
    return any(kind.attacks for kind in kinds_of(spell))


def title_of(spell: Spell) -> str:
    return " + ".join(kind.cover or kind.label for kind in kinds_of(spell))


def paid_for(battle: Battle, casting: Casting) -> list[tuple[Kind, int]]:
    """The kinds of which enough has been bought, each with how much."""
    bought = zip(kinds_of(casting.spell), casting.bought, strict=True)
    return [(kind, units) for kind, units in bought if units >= kind.least(battle, casting.spell)]


def parts_of(casting: Casting) -> tuple[Part, ...]:
    spell = casting.spell
    bought = [each for each in zip(kinds_of(spell), casting.bought, strict=True) if each[1]]
    return tuple([it for kind, units in bought for it in kind.parts(spell, units)])


def is_single(spell: Spell) -> bool:
    """It has no Area, and does not explode."""
    parts = [part for kind in kinds_of(spell) for part in kind.parts(spell, 1)]
    return not spell.area and all(part.kind != "blast" for part in parts)
