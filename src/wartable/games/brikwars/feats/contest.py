"""Whether a feat succeeds (`brikwars.feat.contest`).

Each opponent in turn is asked, with the topic `feat`, to `object` or to `allow` it.
"""

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Die,
    Effect,
    Fact,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.feats.feat import FAILURE, FEAT, Feat, Stakes
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.victory import standing
from wartable.games.brikwars.wording import one_of, percent

RULE = "brikwars.feat.contest"
CHANCE = 21 / 36
"""That one d6 equals or beats another."""

_OBJECT = Action("object", "Object", RULE, hint="Roll 1d6 against it, and win on a higher roll.")
_ALLOW = Action("allow", "Allow it", RULE)
_CHEERS = ("Stupendous!", "Ta-da!", "Behold!")
_GROANS = ("Oops!", "Uh-oh!", "Oof!")


class Bid(Struct, frozen=True):
    """A feat that has been declared."""

    unit: str
    feat: Feat
    answer: Answer
    stakes: Stakes

    def stands(self, battle: Battle) -> bool:
        """A concession may have taken a piece off the table."""
        return battle.conscious(self.unit) and battle.has(
            self.feat.target(self.answer) or self.unit
        )


def odds(feat: Feat, stakes: Stakes) -> Preview:
    text = f"{percent(CHANCE)}: 1d6 must equal or beat an objector's"
    return (
        Fact("Feat", text, RULE, CHANCE),
        Fact("If it works", stakes.success, feat.rule),
        Fact("If it fails", stakes.failure, FAILURE, warning=True),
    )


def declare(battle: Battle, unit: str, feat: Feat, answer: Answer) -> Steps:
    """It counts against the unit's feats for the turn, whatever comes of it."""
    bid = Bid(unit, feat, answer, feat.stakes(battle, unit, answer))
    battle.use(unit, FEAT)
    text = f"{battle.label(unit)} strikes a pose, and tries to {bid.stakes.aim}."
    battle.log(feat.rule, text, battle.roller(unit))
    return (_Canvass(bid, _opponents(battle, unit, feat.target(answer))),)


def _opponents(battle: Battle, unit: str, target: str) -> tuple[int, ...]:
    """The target's owner, then the rest in the order of play."""
    piece = battle.units.get(target) or battle.things.get(target)
    owner, team = piece.seat if piece else NOBODY, battle.team(battle.roller(unit))
    seats = [seat for seat in battle.order if battle.team(seat) != team]
    return tuple(sorted(seats, key=lambda seat: seat != owner))


class _Canvass(Effect[Battle], frozen=True):
    bid: Bid
    seats: tuple[int, ...]
    """Those who have yet to be asked."""

    def apply(self, battle: Battle) -> Steps:
        bid, seats = self.bid, [seat for seat in self.seats if seat in standing(battle)]
        if not bid.stands(battle):
            return ()
        if seats:
            return (_Objection(bid, seats[0], tuple(seats[1:])),)
        text = f"Nobody objects, so {battle.label(bid.unit)} pulls it off."
        battle.log(RULE, text, battle.roller(bid.unit), cue=Cue("pulse", bid.unit, text=_CHEERS[0]))
        return bid.feat.succeed(battle, bid.unit, bid.answer)


class _Objection(Ask[Battle], frozen=True):
    bid: Bid
    seat: int
    others: tuple[int, ...]

    def question(self, battle: Battle) -> Decision | None:
        if not self.bid.stands(battle):
            return None
        prompt = f"{battle.label(self.bid.unit)} tries to {self.bid.stakes.aim}. Do you object?"
        actions = (_ALLOW,) if self.seat in battle.conceded else (_OBJECT, _ALLOW)
        return Decision(self.seat, FEAT, prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == _OBJECT.name:
            return (_Contest(self.bid, self.seat),)
        return (_Canvass(self.bid, self.others),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        chance, success, failure = odds(self.bid.feat, self.bid.stakes)
        if answer["action"] == _OBJECT.name:
            return chance, success, replace(failure, warning=False)
        return (success,)


class _Contest(Roll[Battle], frozen=True):
    """`face` is the hero's, once that is rolled."""

    bid: Bid
    objector: int
    face: int = 0

    def throw(self, battle: Battle) -> Throw | None:
        if not self.bid.stands(battle):
            return None
        if self.face:
            return Throw(self.objector, "against the feat", RULE, (6,))
        return Throw(battle.roller(self.bid.unit), "Stupendous Feat", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        if not self.face:
            return (replace(self, face=faces[0]),)
        bid, own, theirs = self.bid, self.face, faces[0]
        won = own >= theirs
        text = (
            f"{battle.label(bid.unit)} rolls {own} for the feat, and {battle.names[self.objector]} "
            f"{theirs} against it: {'it works!' if won else f'it fails, so {bid.stakes.failure}.'}"
        )
        dice = Die(6, own, "hit" if won else "miss"), Die(6, theirs, "miss" if won else "hit", 1)
        cue = Cue("pulse", bid.unit, text=one_of(_CHEERS if won else _GROANS, own, theirs))
        battle.log(RULE if won else FAILURE, text, battle.roller(bid.unit), dice=dice, cue=cue)
        if won:
            return bid.feat.succeed(battle, bid.unit, bid.answer)
        return bid.feat.fail(battle, bid.unit, bid.answer, self.objector)
