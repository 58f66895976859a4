"""Reading and extending the answer that a player is composing."""

from collections.abc import Iterator

from wartable.engine import Action, Answer, Choice, Decision, Param, Subset
from wartable.games.sirius.geometry import SIDES
from wartable.scene import Hotspot


def legal_part(decision: Decision, draft: object) -> Answer:
    """As much of a client's draft as could begin a legal answer."""
    if not isinstance(draft, dict) or not (action := decision.action_named(draft.get("action"))):
        return {}
    return {"action": action.name, **dict(_legal_values(action.params, draft))}


def _legal_values(params: tuple[Param, ...], draft: Answer) -> Iterator[tuple[str, object]]:
    for param in params:
        given = draft.get(param.name)
        if isinstance(param, Choice):
            for option in param.options:
                if option.value == given or len(param.options) == 1:
                    yield param.name, option.value
                    yield from _legal_values(option.params, draft)
        elif isinstance(param, Subset) and isinstance(given, list):
            yield param.name, fitting(param, given[: param.most])


def sides_param(action: Action | None) -> Subset | None:
    """The parameter that shares a cost or a repair among the sides, if the action has one."""
    params = action.params if action else ()
    return next((param for param in params if isinstance(param, Subset)), None)


def fitting(param: Subset, wanted: list[str]) -> list[str]:
    """The first of `wanted` that the parameter has room for."""
    room = {item.value: item.copies for item in param.items}
    taken: list[str] = []
    for side in wanted:
        if side in SIDES and taken.count(side) < room.get(side, 0):
            taken.append(side)
    return taken[: param.most]


def side_taps(decision: Decision, draft: Answer, verb: str) -> dict[int, Hotspot]:
    """Tapping a side gives it a point. Once all are placed, it takes the one placed longest ago."""
    param = sides_param(decision.action_named(draft.get("action")))
    if not param:
        return {}
    placed = draft.get(param.name, [])
    return {
        SIDES.index(side): Hotspot(
            f"{verb} the {side}", {**draft, param.name: fitting(param, [side, *placed])}
        )
        for side in (str(item.value) for item in param.items)
    }
