"""Agreed rulings: changes that the players make by hand, between actions."""

from typing import Any

from wartable.engine.battlefield import Battlefield
from wartable.engine.decisions import Action, Decision
from wartable.engine.dice import Rolled, Throw
from wartable.engine.errors import IllegalAnswer
from wartable.engine.events import Die
from wartable.engine.measured_params import Deployment, Distance, Heading, Place
from wartable.engine.names import series
from wartable.engine.params import Answer, Choice, Number, Option, Param, Subset
from wartable.engine.steps import Effect, Roll, Steps

RULE = "common.ruling.agreed"

_DICE = tuple(Option(sides, f"d{sides}") for sides in (4, 6, 8, 10, 12, 20))
_CALL_A_ROLL = Action(
    "roll",
    "Call a roll",
    RULE,
    (Number("dice", "Dice", RULE, 1, 20), Choice("sides", "Kind", RULE, _DICE)),
)


def ruling_decision(field: Battlefield[Any], seat: int) -> Decision:
    """The rulings that `seat` could propose, in the form of a decision."""
    return Decision(seat, "ruling", "Propose a ruling.", RULE, (*field.rulings(), _CALL_A_ROLL))


def describe(decision: Decision, answer: Answer) -> str:
    """A checked answer in a player's words: `Call a roll (Dice: 2, Kind: d6)`."""
    action = next(action for action in decision.actions if action.name == answer["action"])
    details = ", ".join(_details(action.params, answer))
    return f"{action.label} ({details})" if details else action.label


def _details(params: tuple[Param, ...], answer: Answer) -> list[str]:
    details = []
    for param in params:
        value = answer[param.name]
        if isinstance(param, Choice):
            option = next(each for each in param.listed().options if each.value == value)
            details += [f"{param.label}: {option.label}", *_details(option.params, answer)]
        elif isinstance(param, Subset):
            labels = {item.value: item.label for item in param.items}
            details.append(f"{param.label}: {series(labels[each] for each in value)}")
        elif isinstance(param, Place):
            details.append(f"{param.label}: ({round(value[0], 2):g}, {round(value[1], 2):g})")
        elif isinstance(param, Distance | Heading):
            digits, unit = (1, "°") if isinstance(param, Heading) else (2, "″")
            details.append(f"{param.label}: {round(value, digits):g}{unit}")
        elif isinstance(param, Deployment):
            places = (
                f"{piece.label} at ({row['at'][0]:g}, {row['at'][1]:g})"
                for piece, row in zip(param.pieces, value, strict=True)
            )
            details.append(f"{param.label}: {series(places)}")
        else:
            details.append(f"{param.label}: {value}")
    return details


class Ruling(Effect[Battlefield[Any]], frozen=True):
    """Carries out a ruling that everyone accepted, unless play has overtaken it."""

    seat: int
    change: Answer
    note: str

    def apply(self, field: Battlefield[Any]) -> Steps:
        decision = ruling_decision(field, self.seat)
        try:
            change = decision.check(self.change)
        except IllegalAnswer:
            field.log(RULE, f"The ruling “{self.note}” no longer fits the table, and lapses.")
            return ()
        why = f" “{self.note}”" if self.note else ""
        text = field.ruling_text(change) or f"By agreement: {describe(decision, change)}."
        field.log(RULE, text + why, self.seat)
        if change["action"] == _CALL_A_ROLL.name:
            return (CalledRoll(self.seat, change["dice"], change["sides"]),)
        return field.apply_ruling(change)


class CalledRoll(Roll[Battlefield[Any]], frozen=True):
    seat: int
    dice: int
    sides: int

    def throw(self, field: Battlefield[Any]) -> Throw:
        return Throw(self.seat, "called roll", RULE, (self.sides,) * self.dice)

    def rolled(self, field: Battlefield[Any], faces: Rolled) -> Steps:
        text = f"{self.dice}d{self.sides} rolled {series(faces)}: total {sum(faces)}."
        field.log(RULE, text, self.seat, dice=tuple(Die(self.sides, face) for face in faces))
        return ()
