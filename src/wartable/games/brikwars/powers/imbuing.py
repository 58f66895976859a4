"""Adding to an attack: damage (§ SP.2.3), and range or blast area (§ SP.2.1).

It is cast beforehand, on the attacker, on a weapon, or on an object that will be thrown.
"""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from wartable.engine import Steps
from wartable.games.brikwars import strikes
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.hurling import LOAD, throwable
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.boosts import Adjustment, Boost
from wartable.games.brikwars.powers.enduring import Charm, charms, endures, is_enduring, lay, use_up
from wartable.games.brikwars.powers.harm import NAMES, RULE, rating_of
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.striking import casting_in
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Strike
from wartable.games.brikwars.tables import Rules

ALTER = "brikwars.sp.alter-reach"


class Imbued(Charm):
    """Its `amount` is dice, or points if it endures."""

    rule = RULE
    school = "harm"
    stat = "damage"
    sort: ClassVar[strikes.Kind]

    def caption(self, battle: Battle, mark: Mark) -> str:
        more = rating_of(self.sort, mark.amount, enduring=is_enduring(battle, mark))
        return f"+{more} {self.label}"


class Keen(Imbued):
    name, label, sort = "sp-damage", NAMES["normal"], "normal"


class Numbing(Imbued):
    name, label, sort = "sp-stun", NAMES["stun"], "stun"


class Flaming(Imbued):
    name, label, sort = "sp-fire", NAMES["fire"], "fire"


class Volatile(Imbued):
    name, label, sort = "sp-explosion", NAMES["blast"], "blast"


class Imbue(Kind):
    rule = RULE
    school = "harm"
    stat = Imbued.stat
    on_items = True
    charm: ClassVar[type[Imbued]]

    def suits(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units or (piece in battle.things and is_loose(battle, piece))

    def price(self, battle: Battle, spell: Spell) -> int:
        return battle.rules.sp.damage[self.charm.sort]

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        bearer, units = casting.bearer(piece), casting.units(self.name)
        lay(battle, casting, bearer, self.charm.name, units)
        text = f"{bearer.label(battle)} is charged with {self.amount(casting.spell, units)}."
        battle.log(RULE, text, casting.seat)
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        return f"+{rating_of(self.charm.sort, units, enduring=spell.enduring)} {self.charm.label}"


class AddDamage(Imbue):
    name, ability, label, rank, charm = "add-damage", "bolt", "Add damage", 40, Keen
    hint = "To the next attack, or in points to every attack while it endures."

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        if not battle.conscious(piece) or not battle.profile(piece).salvos:
            return 0
        return min(3, casting.units(self.name)) * (0.035 if casting.spell.enduring else 0.04)


class AddFire(Imbue):
    name, ability, label, rank, charm = "add-fire", "fire", "Add fire", 41, Flaming
    hint = AddDamage.hint


class AddExplosion(Imbue):
    name, ability, label, rank, charm = "add-explosion", "explosion", "Add explosion", 42, Volatile
    hint = AddDamage.hint


class AddStun(Imbue):
    name, ability, label, rank, charm = "add-stun", "stun", "Add stun", 43, Numbing
    hint = AddDamage.hint


class Farther(Adjustment):
    name, rule, label, measure = "sp-reach", ALTER, "Range", '"'
    school, stat = "", "range"

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        own = (item.marks for item, _ in profile.items if item.id == mode.item and not mode.post)
        change = self.total((*profile.marks, *next(own, ())))
        return mode if mode.delivery == "blow" else replace(mode, reach=max(0, mode.reach + change))


class Wider(Adjustment):
    name, rule, label, measure = "sp-blast", ALTER, "Blast", '"'
    school, stat = "", "blast"


class _Alter(Boost):
    rule = ALTER
    area = "never"
    on_items = True

    def suits(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units or bool(piece in battle.things and battle.things[piece].item)


class Lengthen(_Alter):
    name, label, rank, charm = "lengthen", "Lengthen range", 44, Farther
    hint = "Of a weapon: dice for one attack, or inches while it endures."
    stat = Farther.stat


class Shorten(_Alter):
    name, label, rank, charm = "shorten", "Shorten range", 45, Farther
    hint, stat = Lengthen.hint, Farther.stat
    unwelcome = subtracts = True


class Widen(_Alter):
    name, label, rank, charm = "widen", "Widen blast", 46, Wider
    hint = "A weapon's zone of full damage: dice for one attack, or inches while it endures."
    stat = Wider.stat


class Narrow(_Alter):
    name, label, rank, charm = "narrow", "Narrow blast", 47, Wider
    hint, stat = Widen.hint, Wider.stat
    unwelcome = subtracts = True


def widened(parts: tuple[Part, ...], inches: float) -> tuple[Part, ...]:
    """The first of them that explodes has its zone of full damage changed."""
    for place, part in enumerate(parts if inches else ()):
        if explosive((part,)):
            return (
                *parts[:place],
                replace(part, widened=part.widened + inches),
                *parts[place + 1 :],
            )
    return parts


def _sources(battle: Battle, strike: Strike) -> Iterator[Bearer]:
    """Whatever may have been charged for a strike. An effect's own is never added to."""
    unit, mode = strike.attacker, strike.mode
    if casting_in(mode) or unit not in battle.units:
        return
    yield Bearer(unit)
    if mode.item and not mode.post:
        yield Bearer(unit, mode.item)
    if mode.gear is LOAD and (load := throwable(battle.profile(unit))):
        yield Bearer(load.piece)


class Discharge(Trait):
    """It names itself in the mode that it has added to, so a bounce is not added to again."""

    name = "sp-discharge"
    rule = RULE
    rank = 200
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def readies(self, battle: Battle, strike: Strike) -> Strike:
        mode, parts, wider = strike.mode, strike.mode.parts, 0.0
        for bearer in () if self.name in mode.uses else _sources(battle, strike):
            marks = bearer.marks(battle)
            for charm, mark in charms(marks):
                if isinstance(charm, Imbued):
                    more = rating_of(charm.sort, mark.amount, enduring=endures(marks, mark.turns))
                    parts += (Part(more, charm.sort),)
                wider += mark.amount * isinstance(charm, Wider)
        if (parts := widened(parts, wider)) == mode.parts:
            return strike
        return replace(strike, mode=replace(mode, parts=parts, uses=(*mode.uses, self.name)))

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        for bearer in _sources(battle, strike):
            for charm, _ in list(charms(bearer.marks(battle))):
                if isinstance(charm, Imbued | Farther | Wider):
                    use_up(battle, bearer, charm.name)
        return ()
