"""Extra Effort, and the exhaustion that follows it (§ 3.4)."""

from wartable.engine import (
    Answer,
    Cue,
    Die,
    Fact,
    Option,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.combat.casualties import NO_RECOVERY, Worsen
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import STUNNED, UNCONSCIOUS, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches, percent

RULE = "brikwars.move.extra-effort"
WHILE_STUNNED = "brikwars.move.extra-effort-stunned"
EFFORT = "extra-effort"
GAINS = ("move", "power", "wits")
"""The mark's `amount` is a place in this."""


class Strain(Order):
    name = EFFORT
    label = "Extra Effort"
    rule = RULE
    takes = "nothing"
    hint = "It may collapse at the end of the turn."
    rank = 70

    def offer(self, battle: Battle, unit: str) -> Offer:
        done, mover = battle.activation(unit), battle.units[unit]
        if not battle.profile(unit).living:
            return None
        if mark_of(mover, EFFORT):
            return Refusal(RULE, "It has already made its Extra Effort this turn.")
        if done.attacks or done.busy:
            return Refusal(RULE, "Extra Effort must be declared before it attacks.")
        can_move = not done.halted and battle.phase != "combat"
        gains = GAINS[2:] if mover.stun else GAINS[:2] if can_move else GAINS[1:2]
        return pick("for", "For", RULE, [Option(gain, _gain(battle.rules, gain)) for gain in gains])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        gain = answer["for"]
        battle.mark(unit, Mark(EFFORT, amount=GAINS.index(gain)))
        if gain == "wits":
            battle.note(NO_RECOVERY, unit)
        text = f"{battle.label(unit)} makes an Extra Effort: {_gain(battle.rules, gain)}."
        cue = Cue("pulse", unit, style="heal", text="Hnnng!")
        battle.log(_rule(gain), text, battle.units[unit].seat, cue=cue)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        gain = answer["for"]
        chance, fate = (_needed(battle.rules, gain) - 1) / 6, _fate(gain)
        risk = Fact(f"{fate} afterwards", percent(chance), _rule(gain), chance, warning=True)
        return Fact("This turn", _gain(battle.rules, gain), _rule(gain)), risk


class Willing(Trait):
    name = "willing"
    rule = RULE
    universal = True
    orders = (Strain(),)


class Straining(Trait):
    name = EFFORT
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Extra Effort: {_gain(battle.rules, _gain_of(mark))}"

    def adjust(self, profile: Profile) -> None:
        table = profile.rules.move.extra_effort
        gain = next(_gain_of(mark) for mark in profile.marks if mark.trait == EFFORT)
        if gain == "move":
            profile.move_bonus += table.move
        elif gain == "power":
            profile.power += table.power
        elif profile.stun == STUNNED:
            profile.stun = 0

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        mark = mark_of(battle.piece(piece), EFFORT)
        assert mark
        battle.unmark(piece, EFFORT)
        return (Exhaustion(piece, _gain_of(mark)),)


class Exhaustion(Roll[Battle], frozen=True):
    unit: str
    gain: str

    def throw(self, battle: Battle) -> Throw | None:
        if self.unit not in battle.units or (
            self.gain == "wits" and not battle.conscious(self.unit)
        ):
            return None
        return Throw(battle.roller(self.unit), "exhaustion", _rule(self.gain), (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, needed = battle.units[self.unit], _needed(battle.rules, self.gain)
        safe = faces[0] >= needed
        ending = "no worse for it" if safe else "it was all too much"
        text = f"{unit.name} gasps for air: 1d6 rolled {faces[0]}, needing {needed}: {ending}."
        dice = (Die(6, faces[0], "hit" if safe else "miss"),)
        battle.log(_rule(self.gain), text, battle.roller(self.unit), dice=dice)
        steps = UNCONSCIOUS - unit.stun if self.gain == "wits" else 1
        return () if safe else (Worsen(self.unit),) * steps


def _gain_of(mark: Mark) -> str:
    return GAINS[int(mark.amount) % len(GAINS)]


def _gain(rules: Rules, gain: str) -> str:
    table = rules.move.extra_effort
    if gain == "wits":
        return "acts as if not Stunned"
    return f"+{inches(table.move)} of Move" if gain == "move" else f"+{table.power} Power"


def _rule(gain: str) -> str:
    return WHILE_STUNNED if gain == "wits" else RULE


def _fate(gain: str) -> str:
    return "Unconscious" if gain == "wits" else "Stunned"


def _needed(rules: Rules, gain: str) -> int:
    return rules.move.extra_effort_stunned if gain == "wits" else rules.move.extra_effort.safe
