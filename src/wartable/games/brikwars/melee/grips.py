"""One unit holding another (§ 3.3.7). Each of the two bears a mark that names the other."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Option, Step, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import GRAB, Remark, grappling
from wartable.games.brikwars.melee.towing import tow
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.shoving import immovable
from wartable.games.brikwars.physics.sliding import KERB
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import TOUCH, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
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
        if refusal := immovable(battle, captive):
            return (Remark(*refusal),)
        battle.mark(holder, Mark(GRIP, captive, self.whip, battle.profile(captive).mass))
        battle.mark(captive, Mark(HOLD, holder, battle.profile(holder).mass))
        cue = Cue("pulse", captive, style="shove", text="Gotcha!")
        text = f"{battle.label(holder)} grabs {battle.label(captive)}!"
        battle.log(HELD, text, battle.roller(holder), cue=cue)
        return ()


class Release(Effect[Battle], frozen=True):
    holder: str
    captive: str

    def apply(self, battle: Battle) -> Steps:
        return _drop(battle, self.holder, self.captive)


def release(battle: Battle, holder: str, captive: str) -> Steps:
    if holder not in battle.units or _grip(battle, holder, captive) is None:
        return ()
    battle.unmark(holder, GRIP, captive)
    battle.unmark(captive, HOLD, holder)
    battle.log(HELD, f"{battle.label(captive)} is out of {battle.label(holder)}'s clutches.")
    return ()


def _drop(battle: Battle, holder: str, captive: str) -> Steps:
    """Either may have been hanging from the other."""
    return (*release(battle, holder, captive), Settle(captive), Settle(holder))


def captives(battle: Battle, holder: str) -> list[str]:
    return [each for each in battle.bonds(holder, GRIP) if _holds(battle, holder, each)]


def holders(battle: Battle, captive: str) -> list[str]:
    return [each for each in battle.bonds(captive, HOLD) if _holds(battle, each, captive)]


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


def portable(battle: Battle, holder: str) -> list[str]:
    """The captives that it can lift, and so takes along."""
    own = battle.profile(holder)
    return [each for each in captives(battle, holder) if can_lift(own, battle.profile(each).mass)]


def slipped(battle: Battle, holder: str, captive: str) -> bool:
    length = _length(battle, holder, captive)
    return length is None or not within(battle.gap(holder, captive), length)


def _in_the_air(battle: Battle, unit: str) -> bool:
    body = battle.body(unit)
    return not battle.profile(unit).flies and body.z - battle.floor_by(body.at, body) > KERB


def keep_up(battle: Battle, holder: str, captive: str, mover: str) -> Steps:
    """One of the two has moved. The other is carried or dragged after it, or the grip ends."""
    if not slipped(battle, holder, captive):
        return ()
    length, steps = _length(battle, holder, captive), None
    able = mover == captive or captive in portable(battle, holder)
    other = captive if mover == holder else holder
    # One that hung from a flier has its own fall to come when the flier has fallen.
    hanging = not battle.profile(mover).flies and _in_the_air(battle, other)
    # Nobody tows while pinned, so a ring of wrestlers cannot circle for ever.
    if length is not None and able and not hanging and not pinned_by(battle, mover):
        steps = tow(battle, mover, other, length)
    return _drop(battle, holder, captive) if steps is None else steps


class LetGo(Order):
    name = "let-go"
    label = "Let go"
    rule = HELD
    takes = "nothing"

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(each, battle.label(each)) for each in captives(battle, unit)]
        return pick("target", "Captive", HELD, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (Release(unit, answer["target"]),)


class Bond(Trait):
    """Either end of a grip. One that flies keeps the other in the air."""

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return any(battle.profile(each).flies for each in battle.bonds(piece, self.name))

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return (*super().bereft(battle, piece, mark), Settle(piece))


class Grip(Bond):
    """The holder's mark: `amount` is the whip, if any, and `turns` the captive's mass."""

    name = GRIP
    rule = HELD
    rank = 95
    orders = (LetGo(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Holding {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        in_hand = [item.id for item, _ in profile.held]
        for mark in profile.marks:
            if mark.trait == self.name and mark.amount in (0, *in_hand):
                profile.hands = max(0, profile.hands - (not mark.amount))
                profile.move_penalty += lifting_cost(profile.power, mark.turns) or 0

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        busy = any(each.trait == self.name and each.amount == mode.item for each in profile.marks)
        return None if mode.item and busy else mode

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        after = battle.copy()
        after.change(unit, at=route.end.at, z=route.end.z)
        for captive in captives(battle, unit):
            if captive not in portable(battle, unit) and slipped(after, unit, captive):
                yield Fact("Lets go of", battle.label(captive), HELD, warning=True)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return self.moved(battle, piece)

    def moved(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for captive in battle.bonds(piece, self.name):
            steps += keep_up(battle, piece, captive, piece)
        return steps

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return [Release(unit, captive) for captive in battle.bonds(unit, self.name)]
