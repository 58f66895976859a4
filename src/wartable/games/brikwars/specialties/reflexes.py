"""A Ninja's guard, and his way out of a doomed vehicle (§ 7.2.10)."""

from copy import copy
from functools import lru_cache, partial

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Fact,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.combat.chances import Hit, Outcome, contest, roll_outcome
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import SLACK, fits, support
from wartable.games.brikwars.pieces import RADIUS, Thing
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, within
from wartable.tabletop.solids import Body, Solid

ARMOR = "brikwars.troop.ninja-armor"
BAIL_OUT = "brikwars.troop.ninja-bail-out"


@lru_cache(maxsize=256)
def on_guard(profile: Profile) -> Profile:
    """With the Armor that it has against blows and throws."""
    if profile.armor is None or NinjaReflexes.name not in profile.traits.names:
        return profile
    guarded = copy(profile)
    guarded.armor = profile.armor + rating(profile.rules.troop.ninja_armor)
    return guarded


def _parried(parts: tuple[Part, ...]) -> bool:
    """One shot or explosion among Cumulative Damage gets past his guard, and the rest with it."""
    return all(part.close for part in parts) and not explosive(parts)


def _footing(battle: Battle, hull: Thing, at: Point) -> float:
    return support(battle, "", at, max(0, hull.z) + hull.height)[0]


def _fault(battle: Battle, unit: str, hull: Thing, at: Point) -> Refusal | None:
    most, gap = battle.rules.troop.ninja_bail_out, Solid("", hull.outline, 0).distance(at) - RADIUS
    if not within(gap, most):
        return Refusal(BAIL_OUT, f"That is more than {inches(most)} from the wreck.")
    if gap < 0 or not fits(battle, unit, at, _footing(battle, hull, at), RADIUS):
        return Refusal(BAIL_OUT, "There is no room to land there.")
    return None


class _JumpClear(Ask[Battle], frozen=True):
    """Its action is `land`, `at` a place. It keeps the `hull`, which may be gone by now."""

    unit: str
    hull: Thing

    def question(self, battle: Battle) -> Decision | None:
        if self.unit not in battle.units:
            return None
        hull, most = self.hull, battle.rules.troop.ninja_bail_out
        out, sides = hull.radius + RADIUS + SLACK, (90, -90, 135, -135, 180, 45, -45, 0)
        likely = tuple([ahead(hull.at, hull.facing + turn, out) for turn in sides])
        fault, body = partial(_fault, battle.copy(), self.unit, hull), Body(hull.at, 0, 0, 0)
        reach = hull.radius + most
        at = spot_within(
            battle, body, reach, "at", "Where", BAIL_OUT, fault, radius=RADIUS, likely=likely
        )
        if at is None:
            return None
        prompt = f"{hull.name} is done for. Where does {battle.label(self.unit)} land?"
        action = Action("land", "Jump clear", BAIL_OUT, (at,))
        return Decision(battle.roller(self.unit), "bail-out", prompt, BAIL_OUT, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        at = answer["at"][0], answer["at"][1]
        return battle.relocate(self.unit, at, _footing(battle, self.hull, at))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        return (Fact("Unhurt", "by the explosion, the crash and the fall", BAIL_OUT),)


class _Land(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit not in battle.units:
            return ()
        text = f"{battle.label(self.unit)} jumps clear at the last moment."
        cue = Cue("pulse", self.unit, text="Hup!")
        battle.log(BAIL_OUT, text, battle.roller(self.unit), cue=cue)
        return (Settle(self.unit),)


class NinjaReflexes(Specialty):
    name = "ninja-reflexes"
    rule = ARMOR
    label = "Ninja Reflexes"
    blurb = "Has more Armor against blows and throws, and jumps clear of wrecks"

    def armor_against(self, battle: Battle, harm: Harm, usual: Rating) -> Rating:
        return usual + rating(battle.rules.troop.ninja_armor) if _parried(harm.parts) else usual

    def outcome(self, battle: Battle, harm: Harm, hits: tuple[Hit, ...], usual: Outcome) -> Outcome:
        """It differs from the usual only when all that he cannot parry misses."""
        rules, hits, profile, layers, added, armor = contest(battle, harm, hits)
        close, share = tuple([hit for hit in hits if _parried(hit[1])]), 1.0
        for chance, parts in hits:
            share *= 1 if _parried(parts) else 1 - chance
        if not close or not share:
            return usual
        bare = roll_outcome(rules, close, profile, layers, added, armor)
        guarded = roll_outcome(rules, close, on_guard(profile), layers, added, armor)
        return usual.plus(bare.scaled(-share)).plus(guarded.scaled(share))

    def bails_out(self, battle: Battle, unit: str, machine: str) -> Steps:
        return _JumpClear(unit, battle.things[machine]), _Land(unit)
