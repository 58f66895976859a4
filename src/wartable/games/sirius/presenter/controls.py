"""What each decision lets a player point at, and how the duel would look after their draft."""

from collections.abc import Callable
from dataclasses import dataclass, field

from wartable.engine import Answer, Decision
from wartable.engine.names import counted
from wartable.games.sirius.geometry import LOCATIONS, SIDES, facing_sides
from wartable.games.sirius.lock import lane_label
from wartable.games.sirius.maneuver import maneuver
from wartable.games.sirius.presenter.drafts import (
    fitting,
    legal_part,
    side_taps,
    sides_param,
)
from wartable.games.sirius.reaction import react, rotation
from wartable.games.sirius.state import Duel
from wartable.scene import Hotspot, Viewpoint

_HANDLES = {270: "Rotate anticlockwise", 90: "Rotate clockwise"}
_REACTION_TURNS: dict[int, Answer] = {
    0: {"action": "nothing"},
    90: {"action": "rotate-90", "direction": "clockwise"},
    180: {"action": "rotate-180"},
    270: {"action": "rotate-90", "direction": "anticlockwise"},
}


@dataclass
class Controls:
    after: Duel
    """The duel as the draft would leave it, before any roll."""
    seat: int | None = None
    """Whose ship has the handles and the sides to tap."""
    hint: str = ""
    places: dict[int, Hotspot] = field(default_factory=dict)
    """By location."""
    handles: dict[int, Hotspot] = field(default_factory=dict)
    """By degrees clockwise."""
    sides: dict[int, Hotspot] = field(default_factory=dict)
    lanes: dict[str, Hotspot] = field(default_factory=dict)
    sentry: tuple[str, ...] = ()
    """The lanes of the drafted sentry fire."""
    weapons: dict[str, int] = field(default_factory=dict)
    """The size of the drafted volley, by lane."""


def controls_for(duel: Duel, viewpoint: Viewpoint) -> Controls:
    decision = viewpoint.decision
    if not decision or decision.topic not in _TOPICS:
        return Controls(duel)
    controls = Controls(duel.copy(), decision.seat)
    _TOPICS[decision.topic](controls, duel, decision, legal_part(decision, viewpoint.draft))
    return controls


def _maneuver(controls: Controls, duel: Duel, decision: Decision, draft: Answer) -> None:
    home = duel.location_of(duel.mover)
    if draft:
        maneuver(controls.after, draft)
    here, turned = controls.after.location_of(duel.mover), draft.get("turn", 0)
    may_combine = decision.action_named("both") is not None

    def going(location: int, turn: int) -> Answer:
        parts: Answer = {"to": LOCATIONS[location]} if location != home else {}
        parts |= {"turn": turn} if turn else {}
        action = ("stay", "rotate", "position", "both")[2 * (location != home) + bool(turn)]
        return _with_payment(duel, decision, {"action": action, **parts}, location, turn)

    for location, name in enumerate(LOCATIONS):
        if location != here:
            label = f"Move {'back ' if location == home else ''}{name}"
            answer = going(location, turned if may_combine else 0)
            controls.places[location] = Hotspot(label, answer, drop=True)
    for degrees, label in _HANDLES.items():
        answer = going(here if may_combine else home, (turned + degrees) % 360)
        controls.handles[degrees] = Hotspot(label, answer)
    controls.sides = side_taps(decision, draft, "Pay from")
    controls.hint = (
        "Tap a side of your ship to pay from it."
        if controls.sides
        else "Tap or drag to a place. The arrows rotate."
    )


def _lock(controls: Controls, duel: Duel, decision: Decision, draft: Answer) -> None:
    lanes = duel.lanes()
    both = draft.get("action") == "lock-both"
    chosen = controls.after.locks = tuple(n for n in lanes if both or n == draft.get("lane"))
    for name, lane in lanes.items():
        locks = _toggled(chosen, name) or (name,)
        answer = (
            {"action": "lock", "lane": locks[0]} if len(locks) == 1 else {"action": "lock-both"}
        )
        verb = "Unlock" if name not in locks else "Lock"
        controls.lanes[name] = Hotspot(f"{verb}: {lane_label(*lane)}", answer)
    controls.hint = "Tap one lane to lock it, or both."


def _reaction(controls: Controls, duel: Duel, decision: Decision, draft: Answer) -> None:
    location = duel.location_of(duel.defender)
    draft = draft or _REACTION_TURNS[0]
    controls.sentry = react(controls.after, draft)
    for degrees, label in _HANDLES.items():
        turn = (rotation(draft) + degrees) % 360
        if decision.action_named(_REACTION_TURNS[turn]["action"]):
            answer = _with_payment(duel, decision, _REACTION_TURNS[turn], location, turn)
            controls.handles[degrees] = Hotspot(label, answer)
    for name in duel.locks if decision.action_named("sentry") else ():
        lanes = _toggled(controls.sentry, name)
        if len(lanes) == 2 and decision.action_named("sentry-both"):
            answer = _with_payment(duel, decision, {"action": "sentry-both"}, location, 0)
        else:
            answer = {"action": "sentry", "lane": lanes[-1]} if lanes else _REACTION_TURNS[0]
        theirs, own = duel.lanes()[name]
        verb = "Sentry fire" if name in lanes else "No sentry fire"
        controls.lanes[name] = Hotspot(f"{verb}: {lane_label(own, theirs)}", answer)
    controls.sides = side_taps(decision, draft, "Pay from")
    hints = (
        "Tap a lane for sentry fire." if controls.lanes else "",
        "The arrows rotate." if controls.handles else "",
    )
    controls.hint = (
        "Tap a side of your ship to pay from it." if controls.sides else " ".join(hints).strip()
    )


def _fire(controls: Controls, duel: Duel, decision: Decision, draft: Answer) -> None:
    if "weapons" in draft:
        controls.weapons[draft["lane"]] = draft["weapons"]
        side = duel.lanes()[draft["lane"]].mover_side
        controls.after.add_power(duel.mover, side, -duel.rules.fire.cost[draft["weapons"] - 1])
    largest = {each["lane"]: each["weapons"] for each in decision.answers() if "lane" in each}
    for name, most in largest.items():
        weapons = controls.weapons.get(name, 0) % most + 1
        controls.lanes[name] = Hotspot(
            f"Fire {counted(weapons, 'weapon')}: {lane_label(*duel.lanes()[name])}",
            {"action": "fire", "lane": name, "weapons": weapons},
        )
    controls.hint = "Tap a locked lane once for each weapon."


def _repair(controls: Controls, duel: Duel, decision: Decision, draft: Answer) -> None:
    controls.after.restore(duel.mover, draft.get("sides", ()))
    controls.sides = side_taps(decision, draft or {"action": "repair"}, "Repair")
    controls.hint = "Tap a side of your ship once for each point."


def _toggled(lanes: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in lanes if each != name) if name in lanes else (*lanes, name)


def _with_payment(
    duel: Duel, decision: Decision, draft: Answer, location: int, turn: int
) -> Answer:
    """The draft, paid from sides that have Power to spare, those out of the lanes first."""
    param = sides_param(decision.action_named(draft["action"]))
    if not param:
        return draft
    ship = duel.ships[decision.seat]
    facing = facing_sides(location, ship.heading + turn // 90)
    points = [(side, left) for side, power in enumerate(ship.power) for left in range(power)]
    points.sort(key=lambda point: (point[1] == 0, point[0] in facing, -point[1]))
    return {**draft, param.name: fitting(param, [SIDES[side] for side, _ in points])}


_TOPICS: dict[str, Callable[[Controls, Duel, Decision, Answer], None]] = {
    "maneuver": _maneuver,
    "lock": _lock,
    "reaction": _reaction,
    "fire": _fire,
    "repair": _repair,
}
