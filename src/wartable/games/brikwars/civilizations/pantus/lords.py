"""Pants Lords, and the Stones and Pants that live only while one of them is awake (§ 9.8.1)."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Effect, Refusal, Step, Steps
from wartable.games.brikwars.army.roster import Roster, roster_of
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.ratio import ratio
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.civ-pantus.pants-lord"
ANIMATION = "brikwars.civ-pantus.animation"
THEME = "pantlings"
GROUP = "Pantus"

LORD, STONE, PANTS = "pants-lord", "crawling-stone", "ominous-pants"
"""The keys of the types, and the names of their traits."""

_HANDIWORK = frozenset(
    {"push", "haul", "set-down", "drop-on", "man", "stow", "unload", "unhitch", "right", "toil"}
    | {"load-payload", "launch-flyer", "work", "make-blok", "disarm", "lay-wire", "cut-wire"}
)
"""Besides what `Handless` forbids."""


def has(battle: Battle, unit: str, trait: str) -> bool:
    return unit in battle.units and trait in battle.profile(unit).traits.names


def is_animate(battle: Battle, unit: str, trait: str) -> bool:
    """It is a Stone, or else Pants, with life in it."""
    awake = battle.conscious(unit) and has(battle, unit, trait)
    return awake and not mark_of(battle.units[unit], Inert.name)


def _numbers(roster: Roster, *keys: str) -> int:
    return sum(
        [it.number for it in roster.members() if it.entry.line and it.entry.line.key in keys]
    )


class Pantlings(Way):
    name = "pantus-pantlings"
    rule = RULE
    civilization = "pantus"
    label = "Pants Lords, Stones and Pants"
    blurb = "Cheap and very hard to hurt, but lifeless without a Pants Lord"
    sells = (LORD, STONE, PANTS)
    ratio_base = "Stones or Pants"

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            LORD,
            "Pants Lord",
            RULE,
            rules.civ_pantus.pants_lord,
            group=GROUP,
            blurb="Gives life to all of your Stones and Pants",
            aliases=("pantling pants lord",),
            traits=(LORD,),
        )

    def headcount(self, roster: Roster) -> int:
        """The first Lord is always allowed."""
        count, per = (
            _numbers(roster, STONE, PANTS),
            ratio(roster.rules.civ_pantus.pants_lord.ratio).per,
        )
        return max(count, per) if _numbers(roster, LORD) == 1 else count

    def judge(self, roster: Roster) -> Iterator[forces.Problem]:
        if _numbers(roster, STONE, PANTS) and not _numbers(roster, LORD):
            message = "Stones and Pants do nothing without a Pants Lord: add one."
            yield forces.Problem(ANIMATION, message)

    def conforms(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        roster = roster_of(rules, force)
        if _numbers(roster, STONE, PANTS) and not _numbers(roster, LORD):
            return replace(force, units=(*force.units, forces.Unit("pants lord")))
        return force


class Pantling(Specialty):
    """What Stones and Pants have in common."""

    def enlisted(self, battle: Battle, piece: str, entry: object) -> None:
        if has(battle, piece, self.name):
            battle.bring_in(THEME)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(THEME)

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return Refusal(self.rule, "It cannot handle objects.") if order.name in _HANDIWORK else None


def _owner(battle: Battle, unit: str) -> int:
    inert = mark_of(battle.units[unit], Inert.name)
    return inert.turns if inert else battle.units[unit].army


def _out_of_step(battle: Battle) -> list[str]:
    """Those that have life and no Lord, or a Lord and no life."""
    lords = [it for it in battle.units if battle.conscious(it) and has(battle, it, LORD)]
    teams = {battle.team(battle.units[lord].army) for lord in lords}
    return [
        name
        for name, unit in battle.units.items()
        if unit.type in (STONE, PANTS) and _owner(battle, name) not in (NOBODY, *battle.conceded)
        if (battle.team(_owner(battle, name)) in teams) == bool(mark_of(unit, Inert.name))
    ]


class _Reckon(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        news: dict[int, bool] = {}
        for name in _out_of_step(battle):
            army = _owner(battle, name)
            news[army] = wakes = bool(mark_of(battle.units[name], Inert.name))
            if wakes:
                battle.unmark(name, Inert.name)
            else:
                battle.mark(name, Mark(Inert.name, turns=army))
            battle.change(name, army=army if wakes else NOBODY, seat=army if wakes else NOBODY)
        for army, wakes in news.items():
            fate = "stir again" if wakes else "are only stones and pants, with no Lord awake"
            battle.log(ANIMATION, f"The Stones and Pants of {battle.names[army]} {fate}.", army)
        return ()


class Animation(Trait):
    name = "animation"
    rule = ANIMATION
    rank = -10
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> list[Step]:
        return [_Reckon()] if _out_of_step(battle) else []

    def ends_turn(self, battle: Battle) -> Steps:
        return self.between_actions(battle)


class Inert(Trait):
    """It counts for no army. The mark's `turns` is the one that it will serve again."""

    name = "inert"
    rule = ANIMATION
    rank = 95

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Inert, with no Pants Lord awake"

    def adjust(self, profile: Profile) -> None:
        profile.move = 0

    def amend(self, profile: Profile, mode: Mode) -> None:
        return None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal:
        return Refusal(ANIMATION, "It is an ordinary object until a Pants Lord is awake.")
