"""Step 3 of a turn: Enemy Reaction, and the sentry fire that it may bring."""

from collections.abc import Iterator
from functools import lru_cache

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Cue,
    Decision,
    Effect,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.sirius import previews
from wartable.games.sirius.geometry import SIDES, Lane, is_corner
from wartable.games.sirius.lock import lane_label
from wartable.games.sirius.shots import hits, shown
from wartable.games.sirius.state import Duel, payment, side_id, spendable
from wartable.games.sirius.tables import DIE, Rules

_RULES = {
    "nothing": "sirius.reaction.one-choice",
    "rotate-90": "sirius.reaction.rotate-90",
    "rotate-180": "sirius.reaction.rotate-180",
    "sentry": "sirius.sentry.corner-single",
    "sentry-both": "sirius.sentry.corner-double",
}
_DEEDS = {
    "nothing": "does not react",
    "rotate-90": "rotates 90° {direction}",
    "rotate-180": "rotates 180°",
    "sentry": "gives sentry fire",
    "sentry-both": "gives sentry fire down both lanes",
}
_DEGREES = {"clockwise": 90, "anticlockwise": 270}
_NOTHING = Action("nothing", "Do nothing", _RULES["nothing"], (), "Free")


class Reaction(Ask[Duel], frozen=True):
    def question(self, duel: Duel) -> Decision:
        rules, seat = duel.rules, 1 - duel.mover
        power = _capped(rules, duel.ships[seat].power)
        return _decision(rules, seat, power, duel.locks, *duel.lanes().values())

    def answered(self, duel: Duel, answer: Answer) -> Steps:
        lanes = react(duel, answer)
        return (SentryFire(lanes),) if lanes else ()

    def preview(self, duel: Duel, seat: int, answer: Answer) -> Preview:
        after = duel.copy()
        lanes = react(after, answer)
        cost = previews.cost(_cost(duel, answer), _rule(duel, answer["action"]))
        return (cost, *previews.reaction(after, lanes))

    def barred(self, duel: Duel, seat: int) -> Iterator[Barred]:
        offered = {action.name for action in self.question(duel).actions}
        both_locked = len(duel.locks) == 2
        for action, label, reason in (
            ("rotate-90", "Rotate 90°", "Your ship cannot pay for it."),
            ("rotate-180", "Rotate 180°", "Your ship cannot pay for it."),
            ("sentry", "Sentry fire", "The locked side cannot pay for it."),
            ("sentry-both", "Sentry fire, both lanes", "Neither locked side can pay for it."),
        ):
            if action not in offered and (both_locked or action != "sentry-both"):
                yield Barred({"action": action}, label, _rule(duel, action), reason)
        if is_corner(duel.location) and not both_locked:
            reason = "Only one lane is locked."
            match = {"action": "sentry-both"}
            yield Barred(match, "Sentry fire, both lanes", "sirius.sentry.locked-only", reason)


def react(duel: Duel, answer: Answer) -> tuple[str, ...]:
    """Pay for the defender's reaction and make any rotation. Returns the lanes of sentry fire.

    Whatever an unfinished answer leaves out is not done, so the board can show a draft.
    """
    seat, action = 1 - duel.mover, answer["action"]
    # It pays first, by `sirius.sentry.pay-first`.
    paid = duel.pay(seat, _cost(duel, answer)) if action != "nothing" else ""
    lanes: tuple[str, ...] = ()
    if action == "sentry-both" or "lane" in answer:
        lanes = (answer["lane"],) if "lane" in answer else duel.locks
        duel.shot = True
    elif action != "nothing":
        duel.rotate(seat, rotation(answer))
    if duel.listener:
        deed = _DEEDS[action].format(**answer)
        duel.log(_rule(duel, action), f"{duel.ships[seat].name} {deed}{paid}.", seat)
    return lanes


def rotation(answer: Answer) -> int:
    """The degrees clockwise by which a reaction turns the ship."""
    return 180 if answer["action"] == "rotate-180" else _DEGREES.get(answer.get("direction", ""), 0)


class SentryFire(Effect[Duel], frozen=True):
    lanes: tuple[str, ...]

    def apply(self, duel: Duel) -> Steps:
        mover = duel.ships[duel.mover]
        for name in self.lanes:
            side = duel.lanes()[name].mover_side
            if mover.power[side] == 0:
                cause = f"Sentry fire finds the unshielded {SIDES[side]}"
                duel.report_hit(duel.mover, 0, "Sentry fire", duel.defender)
                duel.destroy(duel.mover, "sirius.sentry.kill", cause)
                return ()
        return [SentryShot(name) for name in self.lanes]


class SentryShot(Roll[Duel], frozen=True):
    """One die to itself, so a double shot never repairs (`sirius.sentry.no-repair`)."""

    lane: str

    def throw(self, duel: Duel) -> Throw:
        side = SIDES[duel.lanes()[self.lane].mover_side]
        return Throw(duel.defender, f"sentry fire at the {side}", "sirius.sentry.roll", (DIE,))

    def rolled(self, duel: Duel, faces: Rolled) -> Steps:
        target, source = duel.lanes()[self.lane]
        mover = duel.ships[duel.mover]
        shield = mover.power[target]
        hit = hits(faces, shield)
        duel.add_power(duel.mover, target, -hit)
        if duel.listener:
            duel.report_hit(duel.mover, min(hit, shield), "Sentry fire", duel.defender)
            result = f"hit, Power {shield} → {shield - 1}" if hit else "miss"
            duel.log(
                "sirius.sentry.roll",
                f"1d6 rolled {faces[0]} against {mover.name}'s {SIDES[target]}, "
                f"Shield {shield}: {result}.",
                duel.defender,
                dice=shown(faces, shield),
                cue=Cue(
                    "shot",
                    side_id(duel.mover, target),
                    side_id(duel.defender, source),
                    "sentry",
                    "−1" if hit else "Miss",
                ),
            )
        return ()


def _cost(duel: Duel, answer: Answer) -> list[str]:
    """The side that bears each point of a reaction's cost."""
    if answer["action"] == "sentry" and not is_corner(duel.location):
        return [SIDES[duel.lanes()["a"].defender_side]] * duel.rules.sentry.square
    sides: list[str] = answer.get("pay", [])
    return sides


def _rule(duel: Duel, action: str) -> str:
    square_shot = action == "sentry" and not is_corner(duel.location)
    return "sirius.sentry.square" if square_shot else _RULES[action]


@lru_cache(maxsize=1024)
def _capped(rules: Rules, power: tuple[int, ...]) -> tuple[int, ...]:
    """Power beyond the dearest reaction makes no difference to the decision."""
    turns, sentry = rules.reaction, rules.sentry
    most = max(turns.half_turn, turns.quarter_turn, sentry.square, sentry.corner_double)
    return tuple(min(each, most) for each in power)


@lru_cache(maxsize=2048)
def _decision(
    rules: Rules, seat: int, power: tuple[int, ...], locks: tuple[str, ...], *lanes: Lane
) -> Decision:
    locked = [(name, lane) for name, lane in zip("ab", lanes, strict=False) if name in locks]
    guns = tuple([(name, lane, power[lane.defender_side]) for name, lane in locked])
    actions = _NOTHING, *_rotations(rules, power), *_sentry_shots(rules, guns, len(lanes) > 1)
    return Decision(
        seat, "reaction", "You are locked. React before they fire.", _RULES["nothing"], actions
    )


@lru_cache(maxsize=128)
def _rotations(rules: Rules, power: tuple[int, ...]) -> tuple[Action, ...]:
    ways = tuple(Option(way, way.capitalize()) for way in _DEGREES)
    direction = Choice("direction", "Direction", _RULES["rotate-90"], ways)
    actions = []
    for name, label, cost, params in (
        ("rotate-90", "Rotate 90°", rules.reaction.quarter_turn, (direction,)),
        ("rotate-180", "Rotate 180°", rules.reaction.half_turn, ()),
    ):
        if (available := spendable(power, cost)) is not None:
            pay = payment("sirius.ship.paying", cost, available)
            actions.append(Action(name, label, _RULES[name], (*params, *pay), f"{cost} Power"))
    return tuple(actions)


@lru_cache(maxsize=512)
def _sentry_shots(
    rules: Rules, guns: tuple[tuple[str, Lane, int], ...], corner: bool
) -> tuple[Action, ...]:
    """`guns` holds each locked lane with its name and the Power of the defender's side."""
    options = tuple(Option(name, lane_label(own, theirs)) for name, (theirs, own), _ in guns)
    lane, shots = Choice("lane", "Lane", "sirius.sentry.locked-only", options), []
    power, cost = {it.defender_side: each for _, it, each in guns}, rules.sentry.square
    if corner:
        shots.append(Action("sentry", "Sentry fire", _RULES["sentry"], (lane,), "Free"))
    elif max(power.values()) >= cost:
        rule = "sirius.sentry.square"
        shots.append(Action("sentry", "Sentry fire", rule, (lane,), f"{cost} Power"))
    cost, rule = rules.sentry.corner_double, _RULES["sentry-both"]
    available = spendable(tuple(power.get(side, 0) for side in range(len(SIDES))), cost)
    if len(guns) == 2 and available is not None:
        pay = payment(rule, cost, available)
        shots.append(Action("sentry-both", "Sentry fire, both lanes", rule, pay, f"{cost} Power"))
    return tuple(shots)
