"""What a holder and its captive can and cannot do (§ 3.3.7)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import BREAK_FREE, Remark, straining
from wartable.games.brikwars.melee.grips import (
    GRIP,
    HELD,
    HOLD,
    Release,
    bonds,
    captives,
    drag,
    holders,
    pinned_by,
    release,
    slipped,
)
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.strength import heave
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import percent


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


class BreakFree(Order):
    name = "break-free"
    label = "Break free"
    rule = BREAK_FREE
    takes = "nothing"
    rank = 5

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(each, battle.label(each)) for each in holders(battle, unit)]
        done = battle.activation(unit)
        if options and self.name in done.used:
            return Refusal(BREAK_FREE, "It has had this turn's try.")
        if options and (done.travelled or done.attacks):
            return Refusal(BREAK_FREE, "The try comes before it moves or attacks.")
        return pick("target", "From", BREAK_FREE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        holder = answer["target"]
        battle.tally(unit, used=(*battle.activation(unit).used, self.name))
        stuck = (Remark(BREAK_FREE, f"{battle.label(unit)} wriggles in vain."),)
        won = (Release(holder, unit),)
        return (replace(straining(battle, unit, holder), won=won, lost=stuck, tied=stuck),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        chance = straining(battle, unit, answer["target"]).chances(battle)[0]
        return (Fact("Escape", percent(chance), BREAK_FREE, chance),)


class Grip(Trait):
    """The holder's mark: `amount` is the whip, if any."""

    name = GRIP
    rule = HELD
    rank = 95
    orders = (LetGo(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Holding {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        hands = [mark for mark in profile.marks if mark.trait == self.name and not mark.amount]
        profile.hands = max(0, profile.hands - len(hands))

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        busy = any(each.trait == self.name and each.amount == mode.item for each in profile.marks)
        return None if mode.item and busy else mode

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        after = battle.copy()
        after.change(unit, at=route.end.at, z=route.end.z)
        for captive in captives(battle, unit):
            if slipped(after, unit, captive):
                yield Fact("Lets go of", battle.label(captive), HELD, warning=True)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return self.moved(battle, piece)

    def moved(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for captive in bonds(battle, piece, self.name):
            if slipped(battle, piece, captive):
                steps += release(battle, piece, captive)
        return steps

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return [Release(unit, captive) for captive in bonds(battle, unit, self.name)]


class Held(Trait):
    """The captive's mark: `amount` is the holder's mass."""

    name = HOLD
    rule = HELD
    rank = 95
    orders = (BreakFree(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Held by {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        """If it can walk at all, it drags its holders (`brikwars.object.push-dragging`)."""
        load = sum([mark.amount for mark in profile.marks if mark.trait == self.name])
        pace = heave(profile.power, 2 * int(load))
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
        for holder in bonds(battle, piece, self.name):
            steps += drag(battle, piece, holder)
        return steps
