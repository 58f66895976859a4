"""Falls, and what they do to whatever is underneath (§ 3.6.4)."""

from wartable.engine import Cue, Effect, Step, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.impacts import impact, strike_ground
from wartable.games.brikwars.physics.pinning import Pin
from wartable.games.brikwars.physics.sliding import KERB, room_near, support
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Jolt, Wound
from wartable.tabletop import overlap, within
from wartable.tabletop.measuring import TOLERANCE

FALL = "brikwars.object.fall"
DROP = "brikwars.object.drop"
_MOST_ROLLS = 4
"""A unit that is still on top of somebody after rolling off this often stays there."""


def full_stories(height: float) -> int:
    return max(0, int((height + TOLERANCE) // STORY))


def stories_phrase(stories: int) -> str:
    return counted(stories, "story", "stories")


def aloft(battle: Battle, piece: str) -> bool:
    """Whether something other than the ground holds it up."""
    profile = battle.profile(piece)
    return (profile.flies and profile.conscious) or any(
        trait.holds_up(battle, piece) for trait in profile.traits[Trait.holds_up]
    )


def riders(battle: Battle, piece: str) -> list[str]:
    """Whatever is on top of a piece of terrain or a thing that blocks."""
    solid = battle.land.solids.get(piece)
    if solid is None:
        return []
    places = [(name, each.at, each.z) for name, each in battle.units.items()]
    places += [(name, each.at, each.z) for name, each in battle.things.items() if each.tangible]
    return [
        name for name, at, z in places if (z or solid.base) and name != piece and solid.contains(at)
    ]


class Settle(Effect[Battle], frozen=True):
    """A unit or a thing falls, if nothing holds it up. A siege weapon's load is `launched`."""

    piece: str
    launched: bool = False
    rolls: int = 0

    def apply(self, battle: Battle) -> Steps:
        name = self.piece
        piece = battle.units.get(name) or battle.things.get(name)
        if piece is None or aloft(battle, name):
            return ()
        if battle.land.pools:
            bottom, top = (
                battle.land.bottom(piece.at, name, piece.z),
                battle.floor_by(piece.at, name, name),
            )
            if within(bottom, piece.z) and not within(top, piece.z):
                return ()  # A diver stays down.
        if piece.z < battle.land.ground(piece.at, piece.z):  # It has been washed ashore.
            return battle.relocate(name, piece.at, battle.land.bottom(piece.at, name, piece.z))
        floor, under = support(battle, name, piece.at, piece.z + KERB)
        landed: Step = Pin(name) if name in battle.things else _RollOff(name, self.rolls)
        if within(abs(piece.z - floor), 0):
            return (landed,)
        stories, profile = full_stories(piece.z - floor), battle.profile(name)
        gentle = (stories or self.launched) and any(
            trait.breaks_fall(battle, name, stories, self.launched)
            for trait in profile.traits[Trait.breaks_fall]
        )
        harms = self._harms(battle, stories, floor, under) if stories and not gentle else []
        stranded = [Settle(each) for each in riders(battle, name) if battle.body(each).z > piece.z]
        steps = [*battle.relocate(name, piece.at, floor), *map(DamageRoll, harms)]
        for harm in harms[-1:]:
            steps += strike_ground(battle, Jolt(piece.at, floor, harm.parts, "The fall", harm.seat))
        return (*steps, landed, *stranded)

    def _harms(self, battle: Battle, stories: int, floor: float, under: str) -> list[Harm]:
        name, body = self.piece, battle.body(self.piece)
        mass, seat, label = battle.profile(name).mass, battle.roller(name), battle.label(name)
        if name in battle.units:
            battle.change(name, posture="prone")
        if not mass:
            return []
        text = (
            f"{label} falls {stories_phrase(stories)}: "
            f"{blox(mass)} × {stories} = {mass * stories} damage."
        )
        battle.log(FALL, text, seat, cue=Cue("pulse", name, style="fall", text="Aaaah!"))
        parts = (impact(battle.rules, mass * stories),)
        struck = [
            other
            for other in (*battle.units, *battle.things)
            if other not in (name, under)
            and battle.carrier(other) != name
            and not (below := battle.body(other)).solid
            and within(abs(below.z - floor), KERB)
            and overlap(body.at, body.radius, below.at, below.radius)
        ]
        harms = [Harm(each, parts, label, DROP, seat) for each in (*struck, under) if each]
        return [*harms, Harm(name, parts, "The fall", FALL, seat)]


class _RollOff(Effect[Battle], frozen=True):
    """A unit that has come down on another ends up beside it."""

    unit: str
    rolls: int

    def apply(self, battle: Battle) -> Steps:
        name, unit = self.unit, battle.units.get(self.unit)
        if unit is None or self.rolls == _MOST_ROLLS:
            return ()
        radius = battle.body(name).radius
        crowded = any(
            overlap(unit.at, radius, other.at, radius) and within(abs(other.z - unit.z), KERB)
            for each, other in battle.units.items()
            if each != name and battle.carrier(each) != name
        )
        at = room_near(battle, name, unit.at, unit.z, unit.facing) if crowded else unit.at
        if at == unit.at:
            return ()
        return (*battle.relocate(name, at, unit.z), Settle(name, rolls=self.rolls + 1))


class Gravity(Trait):
    """What stood on a destroyed piece falls, and so do the remains of one that was in the air."""

    name = "gravity"
    rule = FALL
    universal = True

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        loose = [piece] if battle.body(piece).z or battle.land.pits else []
        return [Settle(each) for each in (*loose, *riders(battle, piece))]
