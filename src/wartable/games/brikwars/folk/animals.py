"""Horses and wildlife (§ 8.1.4)."""

from collections.abc import Iterator
from functools import partial

from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.folk.control import ANIMAL
from wartable.games.brikwars.folk.people import FERAL, HANDLESS
from wartable.games.brikwars.gear.armor import armor_bonus
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import Fists
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.strikes import Mode
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

STEED = "steed"
"""The trait of what can be ridden or harnessed."""
BLANKET = "horse-blanket"

_beast = partial(from_row, group="Animals", nature="animal", hands=0)


class Animal(Trait):
    name = ANIMAL
    rule = "brikwars.animal.wildlife"
    rank = 2

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        """A horse has its own line, not that of a chassis (`brikwars.animal.horse-erratum`)."""
        rows = rules.animal
        horse = partial(
            _beast,
            traits=(ANIMAL, HANDLESS, STEED),
            mass=rows.mount.mass,
            riders=1,
            tack=(BLANKET,),
        )
        yield horse(
            "riding-horse",
            "Riding Horse",
            "brikwars.animal.riding-horse",
            rows.riding_horse,
            blurb="Carries one rider at a gallop",
            aliases=("horse",),
        )
        yield horse(
            "draft-horse",
            "Draft Horse",
            "brikwars.animal.draft-horse",
            rows.draft_horse,
            blurb="Pulls a cart or winds a catapult",
            aliases=("draught horse",),
        )
        yield _beast(
            "creature",
            "Creature",
            self.rule,
            rules.setup.trooper,
            blurb="Any beast that you care to design",
            aliases=("wildlife", "animal", "beast"),
            traits=(ANIMAL, HANDLESS, FERAL),
        )

    def modes(self, profile: Profile) -> Iterator[Mode]:
        yield profile.mode(None, armory(profile.rules)["fists"], rule=Fists.rule, hands=0)


class Blanket(Trait):
    name = BLANKET
    rule = "brikwars.equipment.armor"
    rank = 5
    gear = (BLANKET,)

    def adjust(self, profile: Profile) -> None:
        if profile.line and BLANKET in profile.line.tack and profile.armor:
            bonus = armor_bonus(profile.having(BLANKET)[0][1])
            profile.armor += bonus
            profile.armor_bonus += bonus
            profile.body_armor = True
