"""Whom a neutral may attack, and what it does if it is left to itself (§ 8.1)."""

import math
from collections.abc import Iterator

from wartable.engine import Fact, Refusal, Steps
from wartable.games.brikwars.folk.control import (
    ANIMAL,
    CONTROL,
    NEUTRAL,
    THEME,
    is_neutral,
    master_of,
)
from wartable.games.brikwars.folk.people import BELLIGERENT, FERAL, REBEL, TIMID
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.pieces import NOBODY, Mark, Target, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import within

COMMUNITY = "brikwars.civilian.community"
WOLVES = "brikwars.civilian.wolf-rebels"
SCARY = "scary"
"""The trait of what Normal People cannot bear the sight of."""
LEFT = "left to itself"
"""The Note of a neutral that its player will not run this round."""

_PEACEABLE = Refusal(CONTROL, "A neutral civilian starts no fights.")
_ROAM = 2
"""Left to itself, a neutral goes for what it could reach in so many moves."""


def settle_in(battle: Battle, unit: str, radius: float = 0) -> None:
    """Give it a home area: by default the one that it stands in, or else a new one round it."""
    person = battle.units[unit]
    home = next((it for it in _homes(battle) if not radius and _inside(battle, it, unit)), "")
    if not home:
        radius = radius or battle.rules.civilian.community
        area = Thing(Home.name, "Home area", person.at, person.z, radius, tangible=False)
        home = battle.add(area)
    battle.mark(unit, Mark(Home.name, home))


def _homes(battle: Battle) -> list[str]:
    return [name for name, thing in battle.things.items() if thing.kind == Home.name]


def _inside(battle: Battle, home: str, target: Target) -> bool:
    area = battle.things[home]
    return within(math.dist(area.at, battle.place(target)), area.radius)


def _army_of(battle: Battle, target: Target) -> int:
    """That of a unit or a machine, or of the building that a wall is part of."""
    if not isinstance(target, str):
        return NOBODY
    whole = [mark.of for mark in battle.piece(target).marks if target in battle.terrain]
    pieces = (battle.units.get(name) or battle.things.get(name) for name in (target, *whole))
    return next((it.army for it in pieces if it), NOBODY)


def _grudges(battle: Battle, home: str) -> list[int]:
    return [int(mark.amount) for mark in battle.things[home].marks if mark.trait == Grudge.name]


def forbearance(battle: Battle, unit: str, target: Target) -> Refusal | None:
    """Why a neutral that nobody controls would not attack something."""
    names, foe = battle.profile(unit).traits.names, target in battle.units
    if not names.isdisjoint((FERAL, ANIMAL)):
        return None
    if REBEL in names:
        military = _army_of(battle, target) != NOBODY
        return None if military else Refusal(WOLVES, "Its quarrel is only with the armies.")
    if homes := battle.bonds(unit, Home.name):
        army = _army_of(battle, target)
        wild = foe and not battle.profile(str(target)).traits.names.isdisjoint((FERAL, REBEL))
        intruder = (army != NOBODY or wild) and _inside(battle, homes[0], target)
        if intruder or army in _grudges(battle, homes[0]):
            return None
        return Refusal(COMMUNITY, "It leaves alone those who keep away from its home and people.")
    if TIMID in names and foe and SCARY in battle.profile(str(target)).traits.names:
        return None
    return _PEACEABLE


class Neutral(Compulsion):
    name = NEUTRAL
    rule = CONTROL
    rank = 5

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Neutral"

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.change(unit, army=NOBODY, seat=NOBODY)
        names = battle.profile(unit).traits.names
        if BELLIGERENT in names and names.isdisjoint((REBEL, Home.name)):
            settle_in(battle, unit)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.occasion == "counter":
            return None
        return self.restrains(battle, strike.attacker, strike.target)

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        return None if master_of(battle, unit) else forbearance(battle, unit, target)

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        """These are violent without being strikes."""
        meek = battle.profile(unit).traits.names.isdisjoint((FERAL, ANIMAL, REBEL))
        if order.name in ("ram", "grab", "drop-on") and meek and not master_of(battle, unit):
            return _PEACEABLE
        return super().forbids_order(battle, unit, order)

    def grips(self, battle: Battle, unit: str) -> bool:
        return bool(battle.noted(LEFT, unit))

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        if quarry := quarry_of(battle, unit):
            return Urge(CONTROL, "It is spoiling for a fight.", tuple(quarry), goal=quarry[0])
        for home in battle.bonds(unit, Home.name):
            if not _inside(battle, home, unit):
                return Urge(COMMUNITY, "It is going home.", goal=battle.place(home))
        return None


def quarry_of(battle: Battle, unit: str) -> list[str]:
    """What a neutral picks on if it is left to itself, the nearest first."""
    own = battle.profile(unit)
    if own.traits.names.isdisjoint((FERAL, BELLIGERENT)):
        return []
    kind, near = own.type, battle.near(unit, own.longest_reach + _ROAM * own.allowance)
    found = [
        name
        for name in near
        if name in battle.units or (name in battle.things and battle.things[name].design)
        if name in battle.things or battle.units[name].type != kind or not is_neutral(battle, name)
        if name in battle.units or battle.things[name].army != NOBODY
        if not forbearance(battle, unit, name) and battle.in_sight(unit, name)
    ]
    return sorted(found, key=lambda name: battle.gap(unit, name))


class Feral(Trait):
    """Of a type that attacks anyone when it is neutral."""

    name = FERAL
    rule = "brikwars.civilian.abnormal"


class Rebel(Trait):
    name = REBEL
    rule = WOLVES


class Home(Trait):
    """Its mark names the area that it defends."""

    name = "home"
    rule = COMMUNITY

    def caption(self, battle: Battle, mark: Mark) -> str:
        enemies = "".join(f"; angry with {battle.names[it]}" for it in _grudges(battle, mark.of))
        return f"Defends its home{enemies}"


class Grudge(Trait):
    """Of a home area: a mark for each seat whose army has wronged it."""

    name = "grudge"
    rule = COMMUNITY


class Provocation(Trait):
    name = "provocation"
    rule = COMMUNITY
    universal = True
    theme = THEME

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if strike.occasion != "counter":
            self.sets_upon(battle, strike.attacker, strike.target)
        return ()

    def sets_upon(self, battle: Battle, unit: str, target: Target) -> None:
        for home in list(_wronged(battle, unit, target)):
            army = battle.units[unit].army
            battle.change(home, marks=(*battle.things[home].marks, Mark(Grudge.name, amount=army)))
            battle.log(COMMUNITY, f"The locals will not forgive {battle.names[army]} for that.")

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if strike.occasion != "counter" and any(_wronged(battle, strike.attacker, strike.target)):
            yield Fact("The locals", "turn against your whole army", COMMUNITY, warning=True)


def _wronged(battle: Battle, unit: str, target: Target) -> Iterator[str]:
    """The homes that an attack would newly set against the attacker's army."""
    army = battle.units[unit].army
    if army == NOBODY or _army_of(battle, target) != NOBODY:
        return
    own = None
    if isinstance(target, str) and target in battle.units:
        if battle.profile(target).traits.names & {FERAL, REBEL}:
            return
        own = mark_of(battle.units[target], Home.name)
    for home in _homes(battle):
        theirs = own.of == home if own else _inside(battle, home, target)
        if theirs and army not in _grudges(battle, home):
            yield home
