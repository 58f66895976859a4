"""One unit holding another (§ 3.3.7). Each of the two bears a mark that names the other."""

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.melee.contests import GRAB, Remark, grappling
from wartable.games.brikwars.melee.towing import tow
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import TOUCH, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

HELD = "brikwars.close.held"
GRIP, HOLD = "grip", "held"
"""The marks of the holder and of the captive."""


def is_willing(battle: Battle, attacker: str, defender: str) -> bool:
    teams = {battle.team(battle.units[unit].seat) for unit in (attacker, defender)}
    return len(teams) == 1 or not battle.conscious(defender)


class GrabContest(Effect[Battle], frozen=True):
    """`brikwars.close.grab`. It leaves no hold of itself: `won` and `lost` are the attacker's."""

    attacker: str
    defender: str
    won: Steps
    lost: Steps = ()

    def apply(self, battle: Battle) -> Steps:
        attacker, defender = self.attacker, self.defender
        if not battle.conscious(attacker) or defender not in battle.units:
            return ()
        if is_willing(battle, attacker, defender):
            return self.won
        tied = (Remark(GRAB, "They slap at each other, and nobody gets a grip."),)
        lost = (Remark(GRAB, f"{battle.label(defender)} is not so easily caught."), *self.lost)
        return (replace(grappling(battle, attacker, defender), won=self.won, lost=lost, tied=tied),)


class Seize(Effect[Battle], frozen=True):
    holder: str
    captive: str
    whip: int = 0
    """The item that holds it; 0 for a hand."""

    def apply(self, battle: Battle) -> Steps:
        holder, captive = self.holder, self.captive
        if not battle.conscious(holder) or captive not in battle.units:
            return ()
        battle.mark(holder, Mark(GRIP, captive, self.whip))
        battle.mark(captive, Mark(HOLD, holder, battle.profile(holder).mass))
        cue = Cue("pulse", captive, style="shove", text="Gotcha!")
        text = f"{battle.label(holder)} grabs {battle.label(captive)}!"
        battle.log(HELD, text, battle.roller(holder), cue=cue)
        return ()


class Release(Effect[Battle], frozen=True):
    holder: str
    captive: str

    def apply(self, battle: Battle) -> Steps:
        return release(battle, self.holder, self.captive)


def release(battle: Battle, holder: str, captive: str) -> Steps:
    if holder not in battle.units or _grip(battle, holder, captive) is None:
        return ()
    battle.unmark(holder, GRIP, captive)
    battle.unmark(captive, HOLD, holder)
    battle.log(HELD, f"{battle.label(captive)} is out of {battle.label(holder)}'s clutches.")
    return ()


def captives(battle: Battle, holder: str) -> list[str]:
    return [each for each in bonds(battle, holder, GRIP) if _holds(battle, holder, each)]


def holders(battle: Battle, captive: str) -> list[str]:
    return [each for each in bonds(battle, captive, HOLD) if _holds(battle, each, captive)]


def can_lift(holder: Profile, mass: int) -> bool:
    return lifting_cost(holder.power, mass) is not None


def pinned_by(battle: Battle, captive: str) -> list[str]:
    """Its holders that could lift it, or are at least as strong."""
    own = battle.profile(captive)
    return [
        holder
        for holder in holders(battle, captive)
        if can_lift(theirs := battle.profile(holder), own.mass) or theirs.power >= own.power
    ]


def bonds(battle: Battle, unit: str, trait: str) -> list[str]:
    return [mark.of for mark in battle.units[unit].marks if mark.trait == trait]


def _grip(battle: Battle, holder: str, captive: str) -> Mark | None:
    marks = battle.units[holder].marks
    return next((each for each in marks if each.trait == GRIP and each.of == captive), None)


def _length(battle: Battle, holder: str, captive: str) -> float | None:
    """How far apart the two may be. None if the whip has left its wielder's hand."""
    grip = _grip(battle, holder, captive) if holder in battle.units else None
    if grip is None:
        return None
    whips = [gear.range for item, gear in battle.profile(holder).held if item.id == grip.amount]
    return max(whips, default=None) if grip.amount else TOUCH


def _holds(battle: Battle, holder: str, captive: str) -> bool:
    return _length(battle, holder, captive) is not None


def is_carried(battle: Battle, unit: str) -> bool:
    return mark_of(battle.units[unit], "carried") is not None


def slipped(battle: Battle, holder: str, captive: str) -> bool:
    """Whether the two have come too far apart. One that is being carried never does."""
    length = _length(battle, holder, captive)
    if length is None:
        return True
    return not is_carried(battle, captive) and not within(battle.gap(holder, captive), length)


def drag(battle: Battle, captive: str, holder: str) -> Steps:
    """A captive has moved. Its holder is hauled after it, unless that was none of its doing."""
    if not slipped(battle, holder, captive):
        return ()
    length, steps = _length(battle, holder, captive), None
    # Only the stronger drags, so a ring of wrestlers cannot circle for ever.
    if length is not None and not pinned_by(battle, captive):
        steps = tow(battle, captive, holder, length)
    return release(battle, holder, captive) if steps is None else steps
