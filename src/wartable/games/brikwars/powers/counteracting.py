"""Wearing down an enduring effect, and defending one (§ SP.2.2).

Its creator is asked the topic `sp-protect`, whose actions are `pass` and `protect` with some `sp`.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Decision,
    Fact,
    Number,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars import wording
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.pieces import Mark, Target
from wartable.games.brikwars.powers.bearers import Bearer, bearers_on
from wartable.games.brikwars.powers.enduring import Charm, creator_of, end, enduring_charms, seat_of
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.limits import is_fringe, outside
from wartable.games.brikwars.powers.pools import Pool, left_in, pools_of, spend
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.state import Battle
from wartable.titles import StandingOrder

RULE = "brikwars.sp.counteract"
PROTECT = "brikwars.sp.protect-effect"
TOPIC = "sp-protect"
_PASS = Action("pass", "Let it be", PROTECT)


class Quarry(Struct, frozen=True):
    """One Charm of an enduring effect."""

    bearer: Bearer
    charm: Charm
    mark: Mark

    @property
    def key(self) -> str:
        return f"{self.charm.name} {self.mark.turns}"

    @property
    def points(self) -> int:
        return abs(int(self.mark.amount))

    def label(self, battle: Battle) -> str:
        what = self.charm.caption(battle, self.mark) or self.charm.label
        return f"{what} on {self.bearer.label(battle)}"


def quarries(battle: Battle, piece: Target) -> dict[str, Quarry]:
    bearers = bearers_on(battle, piece) if isinstance(piece, str) and battle.has(piece) else ()
    found = [Quarry(it, *each) for it in bearers for each in enduring_charms(battle, it)]
    return {each.key: each for each in found}


def _quarry(battle: Battle, spell: Spell) -> Quarry:
    return quarries(battle, spell.target)[spell.given["charm"]]


def undoing(points: int, dice: int, defence: int = 0) -> float:
    """The chance that so many dice remove all these points, against the creator's."""
    return sum(
        chance * share
        for total, _, chance in spread(Rating((6,) * dice))
        for cancelled, _, share in spread(Rating((6,) * defence))
        if total - cancelled >= points
    )


class Counteract(Kind):
    name = "counteract"
    label = "Counteract"
    rule = RULE
    hint = "Each SP takes 1d6 points from an enduring effect, for good."
    rank = 25
    ability = ""
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return bool(quarries(battle, piece))

    def params(self, battle: Battle, spell: Spell) -> Offer:
        found = quarries(battle, spell.target).items()
        return pick("charm", "Which", RULE, [Option(key, it.label(battle)) for key, it in found])

    def scope(self, battle: Battle, spell: Spell) -> tuple[str, str]:
        return _quarry(battle, spell).charm.school, ""

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        quarry = quarries(battle, piece).get(casting.spell.given["charm"])
        if quarry is None:
            return ()
        attempt = Unravel(quarry, casting.seat, casting.units(self.name))
        creator = creator_of(battle, quarry.mark.turns)
        defends = creator and battle.team(battle.roller(creator)) != battle.team(casting.seat)
        return (Defend(attempt, creator) if defends else attempt,)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units}d6 of counteraction"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        if quarry := quarries(battle, odds[0][1].spell.target).get(odds[0][1].spell.given["charm"]):
            ends = sum([chance * undoing(quarry.points, way.bought[0]) for chance, way in odds])
            yield Fact("Ends it", f"{wording.percent(ends)}, if undefended", RULE, min(1, ends))

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        """Whoever made an effect presumably wanted it there."""
        quarry = _quarry(battle, casting.spell)
        share = 0.2 * undoing(quarry.points, casting.bought[0])
        if battle.team(seat_of(battle, quarry.bearer, quarry.mark)) == battle.team(casting.seat):
            return 0
        return share if battle.team(battle.roller(piece)) == battle.team(casting.seat) else -share


class Defend(Ask[Battle], frozen=True):
    attempt: "Unravel"
    creator: str

    def question(self, battle: Battle) -> Decision:
        """With nothing to spend there is one answer, so it is not asked."""
        attempt, most = self.attempt, self._most(battle)
        sp = Number("sp", "SP", PROTECT, 1, most, min(most, attempt.dice))
        protect = [Action("protect", "Defend it", PROTECT, (sp,))] * (most > 0)
        prompt = f"{attempt.dice}d6 are about to be taken from {attempt.quarry.label(battle)}."
        return Decision(battle.roller(self.creator), TOPIC, prompt, PROTECT, (_PASS, *protect))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if not (sp := answer.get("sp", 0)):
            return (self.attempt,)
        seat, dice = battle.roller(self.creator), self._dice(battle, sp)
        spend(battle, self.creator, self._pools(battle), sp)
        battle.log(PROTECT, f"{battle.label(self.creator)} defends it with {sp} SP.", seat)
        return (Shield(self.attempt, seat, dice),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        attempt, dice = self.attempt, self._dice(battle, answer.get("sp", 0))
        ends = min(1, undoing(attempt.quarry.points, attempt.dice, dice))
        return (Fact("It ends", wording.percent(ends), RULE, ends),)

    def _pools(self, battle: Battle) -> list[Pool]:
        """Those that have it on their fringe come last."""
        school = self.attempt.quarry.charm.school
        pools = [pool for pool in pools_of(battle, self.creator) if not outside(pool, school)]
        return sorted(pools, key=lambda pool: is_fringe(pool, school))

    def _most(self, battle: Battle) -> int:
        most = sum([left_in(battle, self.creator, pool) for pool in self._pools(battle)])
        return most if self._dice(battle, most) else 0

    def _dice(self, battle: Battle, sp: int) -> int:
        """`brikwars.sp.flexibility`."""
        school = self.attempt.quarry.charm.school
        pools = [pool for pool in self._pools(battle) if not is_fringe(pool, school)]
        at_ease = sum([left_in(battle, self.creator, pool) for pool in pools])
        return sp if sp <= at_ease else max(at_ease, sp - battle.rules.sp.flexibility)


class Shield(Roll[Battle], frozen=True):
    attempt: "Unravel"
    seat: int
    dice: int

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.seat, "defending an effect", PROTECT, (6,) * self.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        dice = Rating((6,) * self.dice)
        text = f"The defense: {wording.rolled(dice, faces)}."
        battle.log(PROTECT, text, self.seat, dice=dice.shown(faces, "plain"))
        return (replace(self.attempt, cancelled=sum(faces)),)


class Unravel(Roll[Battle], frozen=True):
    quarry: Quarry
    seat: int
    dice: int
    cancelled: int = 0

    def throw(self, battle: Battle) -> Throw | None:
        there = self.quarry.mark in self.quarry.bearer.marks(battle)
        return Throw(self.seat, "counteracting", RULE, (6,) * self.dice) if there else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        quarry, mark, dice = self.quarry, self.quarry.mark, Rating((6,) * self.dice)
        left = max(0, quarry.points - max(0, sum(faces) - self.cancelled))
        text = f"Against {quarry.label(battle)}: {wording.rolled(dice, faces)}"
        text += f", less {self.cancelled}" * bool(self.cancelled)
        text += f", which leaves {left}." if left else ", which ends it."
        battle.log(RULE, text, self.seat, dice=dice.shown(faces, "plain"))
        if not left:
            return end(battle, quarry.bearer, mark.turns, only=mark.trait)
        quarry.bearer.put(battle, replace(mark, amount=left if mark.amount > 0 else -left))
        return ()


class Defender(Trait):
    name = "sp-defender"
    rule = PROTECT
    standing_orders = (
        StandingOrder(
            TOPIC, "Defending enduring effects", (("protect", "Always"), ("pass", "Never"))
        ),
    )
