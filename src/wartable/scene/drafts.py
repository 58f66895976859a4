"""Reading a client's draft, which may be half made and may hold anything at all."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from wartable.engine import (
    Answer,
    Choice,
    Decision,
    Deployment,
    Distance,
    Heading,
    IllegalAnswer,
    Menu,
    Number,
    Option,
    Param,
    Place,
    Subset,
)
from wartable.tabletop import turn

_SNAP_DEGREES = 6


@dataclass
class Draft:
    """The legal part of a draft, with the defaults that a form would show."""

    answer: Answer = field(default_factory=dict)
    """It lacks a choice that is still open, and all that hangs on that."""
    params: dict[str, Param] = field(default_factory=dict)
    """Those in play, by name, open or not."""

    @property
    def action(self) -> str:
        return str(self.answer.get("action", ""))

    def options(self, name: str) -> tuple[Option, ...]:
        """Of a choice that is in play; none for any other name."""
        param = self.params.get(name)
        return param.listed().options if isinstance(param, Choice) else ()


def tidied(decision: Decision, given: Answer | None, *, eager: bool = False) -> Draft:
    """If `eager`, an open choice takes its first option, and an absent subset all that it may."""
    draft, given = Draft(), given or {}
    for action in decision.actions:
        if len(decision.actions) == 1 or action.name == given.get("action"):
            draft.answer["action"] = action.name
            _read(action.params, given, draft, eager)
    return draft


def completed(decision: Decision, wanted: Answer) -> Answer | None:
    """The first whole answer with all of these values, or None if one of them is not on offer."""
    answer = tidied(decision, wanted, eager=True).answer
    return answer if all(answer.get(key) == value for key, value in wanted.items()) else None


def offered(choice: Choice, value: object) -> Option | None:
    """The option with this value, if it is legal. No more of a Menu is unfolded than that."""
    if not isinstance(choice, Menu):
        return next((each for each in choice.options if each.value == value), None)
    found = choice.option(value) if isinstance(value, str | int) else None
    return found if isinstance(found, Option) else None


def snapped(heading: float, degrees: float = _SNAP_DEGREES) -> float:
    """Whole degrees, and a compass point if one is near."""
    compass = round(heading / 45) * 45
    return (compass if abs(turn(heading, compass)) <= degrees else round(heading)) % 360


def _read(params: tuple[Param, ...], given: Answer, draft: Draft, eager: bool) -> None:
    for param in params:
        draft.params[param.name] = param
        value = given.get(param.name)
        if isinstance(param, Choice):
            if option := _taken(param, given.get(param.name, param.default), eager):
                draft.answer[param.name] = option.value
                _read(option.params, given, draft, eager)
        elif isinstance(param, Subset):
            wanted = value if isinstance(value, list) else []
            everything = (eager and value is None) or len(param.items) == param.least
            taken = [item.value for item in param.items if everything or item.value in wanted]
            draft.answer[param.name] = taken[: param.most]
            _read(param.called_for(taken[: param.most]), given, draft, eager)
        else:
            try:
                param.check(given, draft.answer)
            except IllegalAnswer:
                # A default may be illegal too, if it is judged together with an earlier value.
                if (usual := _default(param)) is not None:
                    with suppress(IllegalAnswer):
                        param.check({param.name: usual}, draft.answer)


def _taken(choice: Choice, value: object, eager: bool) -> Option | None:
    if option := offered(choice, value):
        return option
    values = choice.values if isinstance(choice, Menu) else [each.value for each in choice.options]
    first, *others = islice(filter(None, (offered(choice, each) for each in values)), 2)
    return first if eager or not others else None


def _default(param: Param) -> object:
    if isinstance(param, Deployment):
        return [{"at": piece.at, "facing": piece.facing} for piece in param.pieces]
    if isinstance(param, Number):
        return param.low if param.default is None else param.default
    return param.default if isinstance(param, Distance | Heading | Place) else None
