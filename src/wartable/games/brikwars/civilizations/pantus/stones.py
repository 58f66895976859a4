"""Crawling Stones: how they get about, and their two attacks (§ 9.8.1)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.civilizations.pantus.lords import GROUP, STONE, Pantling
from wartable.games.brikwars.civilizations.pantus.quarrying import Animate
from wartable.games.brikwars.civilizations.pantus.shoves import RULE as SHOVE
from wartable.games.brikwars.civilizations.pantus.shoves import (
    Heave,
    Press,
    crushing,
    press,
    press_facts,
)
from wartable.games.brikwars.civilizations.pantus.stacks import RULE, Stack, toppled
from wartable.games.brikwars.combat.chances import Outcome
from wartable.games.brikwars.combat.origins import cover_from
from wartable.games.brikwars.folk.people import HANDLESS
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.falling import Settle, full_stories
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import BRIK, STORY, TOUCH, Mark, Target, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialties.climbing import Climb
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, SkillResult, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within
from wartable.tabletop.solids import between

DROP = "brikwars.civ-pantus.stone-drop"
SHOVING, DROPPING = "shove", "drop"
"""The keys of its attacks."""


def natural(key: str, rule: str) -> Gear:
    """What stands for an attack with no weapon."""
    return replace(component(key, key.capitalize(), GROUP, rule), use="blow")


class CrawlingStone(Pantling):
    name = STONE
    rule = RULE
    label = "Crawling Stone"
    blurb = "Climbs, stacks, shoves, clings and animates Brix"
    orders = (Climb(), Stack(), Animate())

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        row = rules.civ_pantus.stone
        yield from_row(
            STONE,
            "Crawling Stone",
            RULE,
            row,
            group=GROUP,
            blurb="Slow, nearly indestructible, and it breeds",
            aliases=("stone", "pantling crawling stone"),
            traits=(STONE, HANDLESS),
            nature="alien",
            living=False,
            hands=0,
            solid=row.height * BRIK,
        )

    def adjust(self, profile: Profile) -> None:
        profile.clings = True

    def modes(self, profile: Profile) -> Iterator[Mode]:
        parts = (Part(rating(profile.rules.civ_pantus.stone_shove.damage)),)
        yield profile.mode(
            None, natural(SHOVING, SHOVE), reach=TOUCH, parts=parts, uses=(Shoving.name,)
        )

    def deployed(self, battle: Battle, unit: str) -> None:
        super().deployed(battle, unit)
        _note_height(battle, unit)

    def moved(self, battle: Battle, piece: str) -> Steps:
        _note_height(battle, piece)
        return toppled(battle, piece)

    def breaks_fall(self, battle: Battle, piece: str, stories: int, launched: bool) -> bool:
        """One that lets go of a wall is not thrown."""
        return not launched


class _Pressing(Trait):
    """An attack whose damage is a `Heave`."""

    rank = 30

    def pressing(self, battle: Battle, stone: str, target: str) -> Press:
        raise NotImplementedError

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        target = strike.target
        if isinstance(target, str) and (battle.profile(target).armor or is_loose(battle, target)):
            return None
        return Refusal(self.rule, "That can be neither pushed nor crushed.")

    def damage(self, battle: Battle, strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        return ()

    def splash(self, battle: Battle, strike: Strike, piece: str) -> Outcome | None:
        aimed = strike.target == piece
        return crushing(battle, self.pressing(battle, strike.attacker, piece)) if aimed else None

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if isinstance(strike.target, str):
            yield from press_facts(battle, self.pressing(battle, strike.attacker, strike.target))


class Shoving(_Pressing):
    name = "stone-shoving"
    rule = SHOVE

    def pressing(self, battle: Battle, stone: str, target: str) -> Press:
        return press(battle, stone, target)

    def readies(self, battle: Battle, strike: Strike) -> Strike:
        return replace(strike, sure_of=str(strike.target))

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        stone, target = strike.attacker, strike.target
        able = stone in battle.units and isinstance(target, str) and target != stone
        return (Heave(press(battle, stone, str(target))),) if able else ()


def _note_height(battle: Battle, stone: str) -> None:
    z = battle.units[stone].z
    if within(STORY, z):
        battle.mark(stone, Mark(Poised.name, amount=z))
    elif mark_of(battle.units[stone], Poised.name):
        battle.unmark(stone, Poised.name)


class Poised(Trait):
    """The mark of a Stone that is high enough to drop. Its `amount` is the height."""

    name = "poised"
    rule = DROP

    def modes(self, profile: Profile) -> Iterator[Mode]:
        z = next(mark.amount for mark in profile.marks if mark.trait == self.name)
        gear, reach = replace(natural(DROPPING, DROP), use=""), math.hypot(z, full_stories(z))
        figures = {"ur": profile.rules.object.drop, "reach": reach, "uses": (Dropping.name,)}
        yield profile.mode(None, gear, delivery="throw", **figures)


class Dropping(_Pressing):
    name = "stone-dropping"
    rule = DROP

    def pressing(self, battle: Battle, stone: str, target: str) -> Press:
        return Press(stone, target, battle.bearing(stone, target), pinned=True)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if refusal := super().forbids(battle, strike):
            return refusal
        stone, below = battle.body(strike.attacker), battle.body(strike.target)
        if not (stories := full_stories(stone.z - (below.top if below.solid else below.z))):
            return Refusal(DROP, "That is not a full story below.")
        aside = between(replace(stone, z=below.z, top=below.top), below)
        if not within(aside, stories):
            reason = f"That is {inches(aside)} to one side, and it can drift {inches(stories)}."
            return Refusal(DROP, reason)
        if layers := cover_from(battle, strike.attacker, strike.mode, strike.target):
            return Refusal(DROP, f"{battle.label(layers[0])} is in the way.")
        return None

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        return (_Land(strike.attacker, strike.target),)

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        stone, target = strike.attacker, strike.target
        if stone not in battle.units:
            return ()
        struck = isinstance(target, str) and target != stone and battle.profile(target).armor
        heave = (Heave(self.pressing(battle, stone, str(target))),) if struck else ()
        return (_Land(stone, target), *heave)


class _Land(Effect[Battle], frozen=True):
    """Beside what it was aimed at, or on top of that if it is a solid."""

    stone: str
    target: Target

    def apply(self, battle: Battle) -> Steps:
        stone = self.stone
        if stone not in battle.units or not battle.has(self.target):
            return ()
        body = battle.body(self.target)
        z = body.top if body.solid else body.z
        at = room_near(battle, stone, body.at, z, battle.bearing(self.target, stone))
        return (*battle.relocate(stone, at, z), Settle(stone))
