"""Shooting at what an ally has tagged (§ 7.2.2)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Fact, Refusal
from wartable.games.brikwars.hiding.targeting import TAGS, taggers
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.contact import shares_with
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Modifier, Strike

BONUS = "brikwars.specialty.tag-bonus"
COVER = "brikwars.specialty.tag-cover"
ARCING = "arcing"
"""The style of an arrow that is shot over cover."""


def guides(battle: Battle, unit: str, target: object) -> list[str]:
    """The allies whose tags on the target a unit can use."""
    if unit not in battle.units:
        return []
    team = battle.team(battle.units[unit].seat)
    found = [
        name
        for name in taggers(battle, target)
        if name != unit and battle.team(battle.units[name].seat) == team
    ]
    linked = shares_with(battle, unit) if found else None
    return found if linked is None else [name for name in found if name in linked]


class Guidance(Trait):
    name = "guidance"
    rule = BONUS
    universal = True
    theme = TAGS

    def spurns_tag(self, battle: Battle, unit: str, target: str) -> bool:
        return not guides(battle, unit, target)

    def readies(self, battle: Battle, strike: Strike) -> Strike:
        if strike.mode.delivery == "blow" or not guides(battle, strike.attacker, strike.target):
            return strike
        return replace(strike, bonus=rating(battle.rules.specialty.tag_bonus))

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if strike.bonus:
            yield Fact("Tagged target", f"+{strike.bonus} Skill", BONUS)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.key in ("bow", "crossbow"):
                yield profile.mode(item, gear, style=ARCING, arcs=True, rule=COVER)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.mode.style == ARCING and not guides(battle, strike.attacker, strike.target):
            return Refusal(COVER, "Arrows arc over cover only at a target that an ally has tagged.")
        return None

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        """Mounted weapons see to this themselves (`brikwars.siege.mortar`)."""
        lobbed = strike.layers and strike.mode.arcs and not strike.mode.post
        if lobbed and guides(battle, strike.attacker, strike.target):
            yield Modifier(-battle.rules.cover.hidden, "tagged target", COVER)
