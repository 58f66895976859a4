"""One unit holding another (§ 3.3.7). Each of the two bears a mark that names the other."""

import math

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Refusal, Step, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import GRAB, Remark, grappling
from wartable.games.brikwars.melee.towing import tow
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.pieces import TOUCH, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.tabletop import within

HELD = "brikwars.close.held"
_BLOK_INCHES = 5
"""Of one point of Power (`brikwars.setup.units`)."""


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
        ours, theirs = battle.profile(holder), battle.profile(captive)
        battle.mark(holder, Mark(Grip.name, captive, self.whip, theirs.mass))
        battle.mark(captive, Mark(Held.name, holder, turns=ours.mass))
        cue = Cue("pulse", captive, style="grab", text="Gotcha!")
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
    battle.unmark(holder, Grip.name, captive)
    battle.unmark(captive, Held.name, holder)
    battle.log(HELD, f"{battle.label(captive)} is out of {battle.label(holder)}'s clutches.")
    return ()


def captives(battle: Battle, holder: str) -> list[str]:
    return [each for each in _bonds(battle, holder, Grip.name) if _holds(battle, holder, each)]


def holders(battle: Battle, captive: str) -> list[str]:
    return [each for each in _bonds(battle, captive, Held.name) if _holds(battle, each, captive)]


def can_lift(holder: Profile, mass: int) -> bool:
    """`brikwars.object.lift`."""
    return mass <= 2 * holder.power


def pinned_by(battle: Battle, captive: str) -> list[str]:
    """Its holders that could lift it, or are at least as strong."""
    own = battle.profile(captive)
    return [
        holder
        for holder in holders(battle, captive)
        if can_lift(theirs := battle.profile(holder), own.mass) or theirs.power >= own.power
    ]


def _bonds(battle: Battle, unit: str, trait: str) -> list[str]:
    return [mark.of for mark in battle.units[unit].marks if mark.trait == trait]


def _grip(battle: Battle, holder: str, captive: str) -> Mark | None:
    marks = battle.units[holder].marks
    return next((each for each in marks if each.trait == Grip.name and each.of == captive), None)


def _length(battle: Battle, holder: str, captive: str) -> float | None:
    """How far apart the two may be. None if the whip has left its wielder's hand."""
    grip = _grip(battle, holder, captive) if holder in battle.units else None
    if grip is None:
        return None
    whips = [gear.range for item, gear in battle.profile(holder).held if item.id == grip.amount]
    return max(whips, default=None) if grip.amount else TOUCH


def _holds(battle: Battle, holder: str, captive: str) -> bool:
    return _length(battle, holder, captive) is not None


def _keep_up(battle: Battle, holder: str, captive: str, leader: str, *, tows: bool) -> Steps:
    """After `leader`, one of the two, has moved, the other follows or the grip ends."""
    length = _length(battle, holder, captive)
    if length is not None and within(battle.gap(holder, captive), length):
        return ()
    other = captive if leader == holder else holder
    # Nobody tows while pinned, which also keeps a ring of wrestlers from circling for ever.
    if length is not None and tows and not pinned_by(battle, leader):
        if (steps := tow(battle, leader, other, length)) is not None:
            return steps
    return release(battle, holder, captive)


class Grip(Trait):
    """The holder's mark: `amount` is the whip, if any, and `turns` the captive's mass."""

    name = "grip"
    rule = HELD

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Holding {battle.label(mark.of)}"

    rank = 95

    def adjust(self, profile: Profile) -> None:
        """The captive is carried at the price of `brikwars.object.lift`."""
        in_hand = {0, *(item.id for item, _ in profile.held)}
        for mark in profile.marks:
            if mark.trait == self.name and mark.amount in in_hand:
                profile.hands -= not mark.amount
                profile.move_penalty += min(2, mark.turns // max(1, profile.power))

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        busy = any(each.trait == self.name and each.amount == mode.item for each in profile.marks)
        return None if mode.item and busy else mode

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        for captive in captives(battle, unit) if order.travels else ():
            if not can_lift(battle.profile(unit), battle.profile(captive).mass):
                return Refusal(HELD, f"It cannot lift {battle.label(captive)}: let go first.")
        return None

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return self.moved(battle, piece)

    def moved(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for captive in _bonds(battle, piece, self.name):
            lifts = can_lift(battle.profile(piece), battle.profile(captive).mass)
            steps += _keep_up(battle, piece, captive, piece, tows=lifts)
        return steps

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return [Release(unit, captive) for captive in _bonds(battle, unit, self.name)]


class Held(Trait):
    """The captive's mark: `turns` is the holder's mass."""

    name = "held"
    rule = HELD
    rank = 95

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Held by {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        """If it can walk at all, it drags its holders (`brikwars.object.push-dragging`)."""
        load = sum([mark.turns for mark in profile.marks if mark.trait == self.name])
        pace = math.floor(_BLOK_INCHES * profile.power / max(1, 2 * load))
        usual = profile.move * (1 + profile.doubled) + profile.move_bonus
        profile.move_penalty = max(profile.move_penalty, usual - pace)

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels and (pinning := pinned_by(battle, unit)):
            return Refusal(HELD, f"{battle.label(pinning[0])} holds it fast.")
        return None

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit = strike.attacker
        if (pinning := pinned_by(battle, unit)) and strike.target not in holders(battle, unit):
            return Refusal(HELD, f"It can attack only {battle.label(pinning[0])}, who holds it.")
        return None

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return self.moved(battle, piece)

    def moved(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for holder in _bonds(battle, piece, self.name):
            steps += _keep_up(battle, holder, piece, piece, tows=True)
        return steps
