"""The state of a bout, and the steps that change it."""

from dataclasses import dataclass
from typing import Self

from causeway.odds import ground_won, slip_chance
from causeway.tables import Rules
from wartable.engine import (
    Action,
    Answer,
    Ask,
    Battlefield,
    Cue,
    Decision,
    Die,
    Fact,
    Number,
    Preview,
    Roll,
    Rolled,
    Setup,
    Steps,
    Throw,
)


@dataclass(kw_only=True)
class Bout(Battlefield[Rules]):
    names: tuple[str, ...]
    lead: int = 0
    """The stones that seat 0 has gained."""
    mover: int | None = None
    turns: int = 0
    braced: bool = False
    """Whoever moved last."""

    @classmethod
    def begin(cls, setup: Setup, rules: Rules) -> Self:
        return cls(names=tuple(seat.name for seat in setup.seats))

    def turn(self) -> Steps:
        if self.mover is None:
            return (Toss(),)
        if self.turns == 2 * self.rules.bout.rounds:
            self.log("causeway.bout.rounds", "The tide comes in. The bout is drawn.")
            self.winners = ()
            return ()
        self.turns, self.mover = self.turns + 1, 1 - self.mover
        return (Choose(self.mover),)

    def concede(self, seat: int) -> Steps:
        self.winners = (1 - seat,)
        return ()

    def round_number(self) -> int:
        return max(1, (self.turns + 1) // 2)

    def behind(self, seat: int) -> int:
        """The stones between a giant and the marsh."""
        return self.rules.bout.stones + (-self.lead if seat else self.lead)

    def need(self) -> int:
        return self.rules.brace.need if self.braced else self.rules.shove.need


class Toss(Roll[Bout], frozen=True):
    def throw(self, bout: Bout) -> Throw:
        return Throw(0, "who goes first", "causeway.bout.start", (6,))

    def rolled(self, bout: Bout, faces: Rolled) -> Steps:
        bout.mover = faces[0] % 2  # The first turn passes from this seat to the other.
        text = f"{bout.names[1 - bout.mover]} goes first."
        bout.log("causeway.bout.start", text, dice=(Die(6, faces[0]),))
        return ()


class Choose(Ask[Bout], frozen=True):
    seat: int

    def question(self, bout: Bout) -> Decision:
        dice = Number("dice", "Dice", "causeway.shove.dice", 1, bout.rules.shove.dice)
        shove = Action("shove", "Shove", "causeway.shove.dice", (dice,))
        brace = Action("brace", "Brace", "causeway.brace.need")
        return Decision(self.seat, "turn", "Shove or brace?", shove.rule, (shove, brace))

    def preview(self, bout: Bout, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "brace":
            return (Fact("Your rival needs", f"{bout.rules.brace.need}s", "causeway.brace.need"),)
        slip, won = slip_chance(answer["dice"]), ground_won(answer["dice"], bout.need())
        return (
            Fact("Gain ground", "no 1s, and a hit", "causeway.shove.dice", sum(won[1:])),
            Fact("Slip", "any 1", "causeway.shove.slip", slip, event="causeway.shove.slip"),
        )

    def answered(self, bout: Bout, answer: Answer) -> Steps:
        need, bout.braced = bout.need(), answer["action"] == "brace"
        if not bout.braced:
            return (Shove(self.seat, answer["dice"], need),)
        bout.log("causeway.brace.need", f"{bout.names[self.seat]} braces.", self.seat)
        return ()


class Shove(Roll[Bout], frozen=True):
    seat: int
    dice: int
    need: int

    def throw(self, bout: Bout) -> Throw:
        return Throw(self.seat, "shove", "causeway.shove.dice", (6,) * self.dice)

    def rolled(self, bout: Bout, faces: Rolled) -> Steps:
        name = bout.names[self.seat]
        if 1 in faces:
            gain, rule, text = -1, "causeway.shove.slip", f"{name} rolls a 1 and slips back."
        else:
            gain = sum(face >= self.need for face in faces)
            rule, text = "causeway.shove.dice", f"{name} needs {self.need}+, and gains {gain}."
        dice = tuple(Die(6, f, "hit" if gain > 0 and f >= self.need else "miss") for f in faces)
        bout.log(rule, text, self.seat, dice=dice, cue=Cue("pulse", f"giant-{self.seat}"))
        bout.lead += -gain if self.seat else gain
        for seat in (0, 1):
            if bout.behind(seat) < 0:
                bout.log("causeway.bout.stones", f"{bout.names[seat]} falls into the marsh.")
                bout.winners = (1 - seat,)
        return ()
