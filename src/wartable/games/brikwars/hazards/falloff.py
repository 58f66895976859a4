"""Who is in a blast, and with how many dice (§ 3.3.2). Play and previews share these plans."""

import math
from collections import Counter
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wartable.games.brikwars.hazards.extents import around, gap_between, nearest_in, point_struck
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import BLAST_DICE, Harm, Jolt, Location, Part
from wartable.tabletop import bearing
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import Body

SOURCE = "brikwars.blast.source"
FALLOFF = "brikwars.blast.falloff"
COVER = "brikwars.blast.cover"

Parts = tuple[Part, ...]


class Blast(Struct, frozen=True):
    centre: Body
    parts: Parts
    seat: int
    source: str
    """What goes off, for the log."""
    struck: str = ""
    """The piece that takes it in full, whatever is in the way."""
    heading: float = 0
    """The way in which whatever is at the very centre flies."""
    attack: bool = False
    """It is an attack's hit on the piece that it struck."""
    spot: Location | None = None
    """Where on that piece, if it is a machine."""
    spares: tuple[str, ...] = ()
    """The units that it does not touch."""

    @property
    def jolt(self) -> Jolt:
        return Jolt(self.centre.at, self.centre.z, self.parts, "The blast", self.seat)


class Band(NamedTuple):
    reach: float
    parts: Parts


class Shield(NamedTuple):
    """A large object between a blast and a victim."""

    piece: str
    armor: Rating
    knocked: bool
    """If the blast reaches it, it flies into the victim even if it survives."""


class Victim(NamedTuple):
    piece: str
    gap: float
    parts: Parts
    """Its band's damage, less the dice that the armor of its cover cancels."""
    cover: tuple[Shield, ...] = ()
    absorbed: Rating = Rating()
    """The rest of that armor, which is rolled and subtracted."""

    @property
    def dice(self) -> int:
        return sum([len(part.rating.dice) for part in self.parts])


class Plan(NamedTuple):
    blast: Blast
    bands: tuple[Band, ...]
    victims: tuple[Victim, ...]
    """Nearest first, but loose gear comes last, since it may explode in its turn."""

    def harm(self, victim: Victim) -> Harm:
        blast = self.blast
        struck = victim.piece == blast.struck
        rule = COVER if victim.cover else SOURCE if struck else FALLOFF
        attack = blast.attack and struck
        harm = Harm(
            victim.piece, victim.parts, "The blast", rule, blast.seat, attack, at=blast.centre.at
        )
        return replace(harm, spot=blast.spot) if struck and blast.spot else harm


def explosive(parts: Parts) -> bool:
    return any(part.kind in ("blast", "concussion") for part in parts)


def blast_at(
    battle: Battle, at: Target, parts: Parts, seat: int, source: str, by: Body | None = None
) -> Blast:
    """Centred on a spot or a piece. `by` is where it came from."""
    centre, struck = point_struck(battle, at, by), at if isinstance(at, str) else ""
    unit = battle.units.get(struck)
    heading = bearing(by.at, centre.at) if by else unit.facing + 180 if unit else 0
    return Blast(centre, parts, seat, source, struck, heading % 360)


def bands(width: float, parts: Parts) -> tuple[Band, ...]:
    """`brikwars.blast.falloff`. The bonus always counts (`brikwars.blast.erratum-wall-example`)."""
    found = [Band(max(0, width + sum([part.widened for part in parts])), parts)]
    while weaker := _less_a_die(found[-1].parts):
        found.append(Band(found[-1].reach + width, weaker))
    return tuple(found)


def plan(battle: Battle, blast: Blast, only: str = "") -> Plan:
    """As things stand when it goes off: nothing moves until all its damage is resolved.

    If `only` one piece is of interest, those that cannot be its cover may be left out.
    """
    width = battle.rules.blast.falloff
    rings, victims = bands(width, blast.parts), dict[str, Victim]()
    if blast.struck and battle.has(blast.struck):
        victims[blast.struck] = Victim(blast.struck, 0, blast.parts)
    in_reach, among = rings[-1].reach, None
    if only:
        solids = *battle.land.solids, *[it.name for it in battle.land.blocks]
        among = [only, *solids] if in_the_way(battle, blast.centre, only) else [only]
    for gap, piece in around(battle, blast.centre, in_reach, among):
        if piece in victims or piece in blast.spares:
            continue
        band = min(len(rings) - 1, max(0, math.ceil((gap - rings[0].reach - TOLERANCE) / width)))
        layers = in_the_way(battle, blast.centre, piece)
        # Cover that the blast has not reached by now cannot give way.
        if all(layer in victims for layer in layers):
            cover = tuple([_shield(battle, victims[layer], piece) for layer in layers])
            parts, absorbed = _less_armor(rings[band].parts, cover)
            if (victim := Victim(piece, gap, parts, cover, absorbed)).dice or not cover:
                victims[piece] = victim
    return Plan(blast, rings, tuple(sorted(victims.values(), key=partial(_is_gear, battle))))


def knockback(battle: Battle, victim: Victim) -> float:
    return victim.dice * battle.rules.blast.knockback


def _is_gear(battle: Battle, victim: Victim) -> bool:
    thing = battle.things.get(victim.piece)
    return bool(thing and thing.item)


def _less_a_die(parts: Parts) -> Parts:
    """Empty if that would take the last d10 or d20."""
    dice = [
        (sides, number)
        for number, part in enumerate(parts)
        if explosive((part,))
        for sides in part.rating.dice
        if sides in BLAST_DICE
    ]
    if len(dice) < 2:
        return ()
    sides, number = max(dice)
    weaker = _without(parts[number], Counter([sides]))
    return (*parts[:number], weaker, *parts[number + 1 :])


def _without(part: Part, dice: Counter[int]) -> Part:
    left = tuple((Counter(part.rating.dice) - dice).elements())
    return replace(part, rating=Rating(left, part.rating.bonus))


def _less_armor(parts: Parts, cover: tuple[Shield, ...]) -> tuple[Parts, Rating]:
    """`brikwars.blast.cover`: like dice cancel. The rest of the armor is given too."""
    armor = sum([shield.armor for shield in cover], Rating())
    dice, weaker = Counter(armor.dice), []
    for part in parts:
        weaker.append(_without(part, dice))
        dice -= Counter(part.rating.dice)
    return tuple(weaker), Rating(tuple(dice.elements()), armor.bonus)


def in_the_way(battle: Battle, centre: Body, piece: str) -> tuple[str, ...]:
    """What shields a piece from whatever spreads from a centre."""
    body = battle.body(piece)
    if body.solid:  # Or each segment of a wall would hide the middle of the next.
        face = nearest_in(body.solid, centre.at)
        body = replace(body, at=face, radius=0)
    layers = battle.shields(centre, piece, body)
    hull, shelter = battle.shelter(piece)
    if hull:  # `brikwars.drive.passenger-fire`
        layers = (*[each for each in layers if each != hull], *([hull] * (shelter != "open")))
    return layers


def _shield(battle: Battle, cover: Victim, piece: str) -> Shield:
    body, behind = battle.body(cover.piece), battle.body(piece)
    knocked = is_loose(battle, cover.piece) and (
        gap_between(body, behind) <= knockback(battle, cover) + TOLERANCE
    )
    return Shield(cover.piece, battle.profile(cover.piece).armor or Rating(), knocked)
