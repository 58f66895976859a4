"""A Ninja's attack from behind (§ 7.2.10)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Steps
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, Strike
from wartable.games.brikwars.troop_types import line_of

RULE = "brikwars.specialty.backstab"
_STRUCK = "has struck"
"""The Note of its first attack in a turn."""


class Backstab(Specialty):
    name = "backstab"
    rule = RULE
    rank = 21
    label = "Backstab"
    blurb = "Its first attack from behind always hits, for +2 damage"

    def readies(self, battle: Battle, strike: Strike) -> Strike:
        unit, target, mode = strike.attacker, strike.target, strike.mode
        if strike.later or mode.post or mode.delivery == "shot" or not mode.parts:
            return strike
        if not isinstance(target, str) or not self._is_prey(battle, target):
            return strike
        if battle.noted(_STRUCK, unit) or unit in opponents(battle, target):
            return strike
        behind = battle.in_arc(target, 180, battle.rules.specialty.backstab.arc, unit)
        return replace(strike, sure_of=target) if behind else strike

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if strike.sure:
            battle.note(_STRUCK, strike.attacker)
            text = f"{battle.label(strike.attacker)} strikes from behind. It cannot miss!"
            return (_Gloat(text, strike.seat),)
        return ()

    def damage(self, battle: Battle, strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        if not strike.sure or not parts:
            return parts
        extra = parts[0].extra + battle.rules.specialty.backstab.damage
        return replace(parts[0], extra=extra), *parts[1:]

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if strike.sure:
            more = signed(battle.rules.specialty.backstab.damage)
            yield Fact("From behind", f"an automatic hit, with {more} damage", RULE)

    def _is_prey(self, battle: Battle, target: str) -> bool:
        """A minifig that is no Ninja. A Robot Brain has no armor, nor any back."""
        if (
            target not in battle.units
            or line_of(battle.rules, battle.units[target]).nature == "animal"
        ):
            return False
        profile = battle.profile(target)
        wary = profile.alert or self.name in profile.traits.names
        return profile.armor is not None and not wary


class _Gloat(Effect[Battle], frozen=True):
    """A step of its own, so that a victim who has just been shown the Ninja is told."""

    text: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        battle.log(RULE, self.text, self.seat)
        return ()
