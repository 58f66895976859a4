"""Reading a decision, so that the bot chooses only among what it is offered."""

from collections.abc import Iterable

from wartable.engine import Action, Choice, Decision, Heading, Option, Subset
from wartable.games.brikspace.movement.berths import free_side


def options(offer: Action | Option | None, key: str = "") -> tuple[Option, ...]:
    """Those of the choice with this key, or else of its first choice."""
    choices = (each for each in (offer.params if offer else ()) if isinstance(each, Choice))
    return next((each.options for each in choices if key in ("", each.name)), ())


def offered(decision: Decision, name: str) -> tuple[Option, ...]:
    return options(decision.action_named(name))


def named(action: Action, key: str) -> str:
    """The craft that a question is about."""
    return str(options(action, key)[0].value)


def subset(offer: Action | Option) -> Subset:
    return next(each for each in offer.params if isinstance(each, Subset))


def values(offers: Iterable[Option]) -> list[str]:
    return [str(each.value) for each in offers]


def side_towards(offer: Action | Option, heading: float) -> float:
    """The legal `side` of a launch that is nearest to a heading."""
    side = next(each for each in offer.params if isinstance(each, Heading))
    free = free_side(side.berth, float(round(heading) % 360)) if side.berth else None
    return side.default if free is None else free
