"""Ominous Pants, living and dead (§ 9.8.1)."""

from collections.abc import Iterator

from wartable.engine import Answer, Effect, Fact, Item, Preview, Steps, Subset
from wartable.games.brikwars.civilizations.pantus.lords import GROUP, LORD, PANTS, Inert, Pantling
from wartable.games.brikwars.civilizations.pantus.stones import natural
from wartable.games.brikwars.folk.people import HANDLESS
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import blast_facts
from wartable.games.brikwars.hazards.falloff import Blast, blast_at, plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import BRIK, TOUCH, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Wound
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

RULE = "brikwars.civ-pantus.pants"
IMMOVABLE = "brikwars.civ-pantus.pants-immovable"
DETONATE = "brikwars.civ-pantus.pants-detonate"
KICK = "kick"

_TIRELESS = 10_000
"""The Power with which they carry, which is more than anything weighs."""
_CORPSE_HEIGHT = 3 * BRIK


def _root(profile: Profile) -> None:
    profile.immovable, profile.nailed = IMMOVABLE, True


class OminousPants(Pantling):
    name = PANTS
    rule = RULE
    label = "Ominous Pants"
    blurb = "They kick, carry anything, and cannot be moved"

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        yield from_row(
            PANTS,
            "Ominous Pants",
            RULE,
            rules.civ_pantus.pants,
            group=GROUP,
            blurb="A walking barricade, and a bomb once dead",
            aliases=("pants", "ominous gray pair of pants", "ominous grey pair of pants"),
            traits=(PANTS, HANDLESS),
            nature="alien",
            living=False,
            hands=0,
        )

    def adjust(self, profile: Profile) -> None:
        profile.might = _TIRELESS
        if all(mark.trait != Inert.name for mark in profile.marks):
            _root(profile)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        row = profile.rules.civ_pantus.pants
        parts = (Part(rating(row.kick)),)
        yield profile.mode(None, natural(KICK, RULE), ur=row.ur, reach=TOUCH, parts=parts)

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        """They cannot throw what they carry."""
        return mode if mode.delivery == "blow" else None

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        inert = mark_of(battle.units[piece], Inert.name)
        return (_Stiffen(piece, inert.turns if inert else battle.units[piece].army),)


class _Stiffen(Effect[Battle], frozen=True):
    corpse: str
    army: int

    def apply(self, battle: Battle) -> Steps:
        if self.corpse in battle.things:
            battle.mark(self.corpse, Mark(DeadPants.name, turns=self.army))
            battle.change(self.corpse, height=_CORPSE_HEIGHT, blocks=True)
            battle.reshaped()
        return ()


class DeadPants(Trait):
    """The mark's `turns` is the army that they served."""

    name = "dead-pants"
    rule = IMMOVABLE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Immovable, and a Pants Lord can detonate them"

    def adjust(self, profile: Profile) -> None:
        _root(profile)


def dead_pants(battle: Battle, lord: str) -> list[str]:
    """Those of its team."""
    team = battle.team(battle.units[lord].army)
    marks = {name: mark_of(thing, DeadPants.name) for name, thing in battle.things.items()}
    return [name for name, mark in marks.items() if mark and battle.team(mark.turns) == team]


def blast_of(battle: Battle, corpse: str, seat: int) -> tuple[Battle, Blast]:
    """A copy of the battle without the corpse, and its explosion."""
    parts = (Part(rating(battle.rules.civ_pantus.pants_detonate), "blast"),)
    blast, after = blast_at(battle, corpse, parts, seat, battle.label(corpse)), battle.copy()
    del after.things[corpse]
    after.reshaped()
    return after, Blast(blast.centre, parts, seat, blast.source)


class _Burst(Effect[Battle], frozen=True):
    corpse: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        if self.corpse not in battle.things:
            return ()
        blast = blast_of(battle, self.corpse, self.seat)[1]
        return (*battle.remove(self.corpse), Detonate(blast))


class DetonatePants(Order):
    name = "detonate-pants"
    label = "Detonate dead Pants"
    button = "Detonate", "dead Pants"
    rule = DETONATE
    takes = "nothing"
    hint = "It is free, at any range."
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        items = tuple([Item(name, battle.label(name)) for name in dead_pants(battle, unit)])
        return (Subset("pants", "Pants", DETONATE, items, 1, len(items)),) if items else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.log(DETONATE, f"{battle.label(unit)} snaps his fingers.", battle.roller(unit))
        return [_Burst(corpse, battle.roller(unit)) for corpse in answer["pants"]]

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        facts: list[Fact] = []
        for corpse in answer["pants"]:
            after, blast = blast_of(battle, corpse, battle.roller(unit))
            facts += blast_facts(after, plan(after, blast))
        return tuple(dict.fromkeys(facts))


class PantsPower(Specialty):
    name = LORD
    rule = DETONATE
    label = "Pants Power"
    blurb = "Animates Stones and Pants, and detonates dead Pants"
    orders = (DetonatePants(),)
