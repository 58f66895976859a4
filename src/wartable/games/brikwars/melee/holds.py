"""What a captive can and cannot do (§ 3.3.7)."""

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.melee.contests import BREAK_FREE, Remark, straining
from wartable.games.brikwars.melee.grips import (
    HELD,
    HOLD,
    Bond,
    Release,
    holders,
    keep_up,
    pinned_by,
)
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.strength import heave
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.wording import percent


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
        battle.use(unit, self.name)
        stuck = (Remark(BREAK_FREE, f"{battle.label(unit)} wriggles in vain."),)
        won = (Release(holder, unit),)
        return (replace(straining(battle, unit, holder), won=won, lost=stuck, tied=stuck),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        chance = straining(battle, unit, answer["target"]).chances(battle)[0]
        return (Fact("Escape", percent(chance), BREAK_FREE, chance),)


class Held(Bond):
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
        for holder in battle.bonds(piece, self.name):
            steps += keep_up(battle, holder, piece, piece)
        return steps
