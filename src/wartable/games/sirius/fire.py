"""Step 4 of a turn: Fire, and the repairs that matching dice earn."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NoReturn

from msgspec.structs import astuple

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Barred,
    Choice,
    Cue,
    Decision,
    Effect,
    IllegalAnswer,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Subset,
    Throw,
)
from wartable.engine.names import counted, series
from wartable.games.sirius import previews
from wartable.games.sirius.geometry import SIDES, Lane
from wartable.games.sirius.lock import lane_label
from wartable.games.sirius.shots import hits, repair_points, shown
from wartable.games.sirius.state import Duel, Power, share_out, ship_id, side_id, tally
from wartable.games.sirius.tables import DIE, Rules


class Fire(Effect[Duel], frozen=True):
    def apply(self, duel: Duel) -> Steps:
        lanes, power = duel.lanes(), duel.ships[1 - duel.mover].power
        for name in duel.locks:
            side = lanes[name].defender_side
            if power[side] == 0:
                cause = f"{duel.ships[duel.mover].name} fires on the unshielded {SIDES[side]}"
                duel.report_hit(duel.defender, 0, "Fire on an unshielded side", duel.mover)
                duel.destroy(duel.defender, "sirius.fire.kill", cause)
                return ()
        return _VOLLEYS


class NameVolley(Ask[Duel], frozen=True):
    """Asked again after each volley, while a locked lane has not fired (`sirius.fire.order`)."""

    def question(self, duel: Duel) -> Decision | None:
        if not duel.locks:
            return None
        lanes, power = duel.lanes(), duel.ships[duel.mover].power
        dearest = duel.rules.fire.cost[-1]
        guns: tuple[tuple[str, Lane, int], ...] = ()
        for name in duel.locks:
            means = power[lanes[name].mover_side]
            guns += ((name, lanes[name], means if means < dearest else dearest),)
        return _volleys(duel.rules, duel.mover, guns)

    def answered(self, duel: Duel, answer: Answer) -> Steps:
        seat = duel.mover
        if answer["action"] == "hold":
            if duel.listener:
                duel.log("sirius.fire.hold", f"{duel.ships[seat].name} holds fire.", seat)
            return ()
        lane, weapons = answer["lane"], answer["weapons"]
        side = SIDES[duel.lanes()[lane].mover_side]
        paid = duel.pay(seat, [side] * duel.rules.fire.cost[weapons - 1])
        duel.shot = True
        if duel.listener:
            text = (
                f"{duel.ships[seat].name} fires {counted(weapons, 'weapon')} from the {side}{paid}."
            )
            duel.log("sirius.fire.cost", text, seat)
        return (Volley(lane, weapons), self) if len(duel.locks) > 1 else (Volley(lane, weapons),)

    def preview(self, duel: Duel, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "hold":
            return previews.holding(duel)
        return previews.volley(duel, answer["lane"], answer["weapons"])

    def barred(self, duel: Duel, seat: int) -> Iterator[Barred]:
        lanes, power = duel.lanes(), duel.ships[seat].power
        for name in duel.locks:
            side = lanes[name].mover_side
            for weapons, cost in enumerate(duel.rules.fire.cost, start=1):
                if cost > power[side]:
                    yield Barred(
                        {"action": "fire", "lane": name, "weapons": weapons},
                        counted(weapons, "weapon"),
                        "sirius.fire.cost-side",
                        f"That costs {cost} Power, and your {SIDES[side]} has {power[side]}.",
                    )


_VOLLEYS = (NameVolley(),)


class Volley(Roll[Duel], frozen=True):
    lane: str
    weapons: int

    def throw(self, duel: Duel) -> Throw:
        return Throw(duel.mover, "a volley", "sirius.fire.hits", (DIE,) * self.weapons)

    def rolled(self, duel: Duel, faces: Rolled) -> Steps:
        source, target = duel.lanes()[self.lane]
        defender = duel.ships[duel.defender]
        shield = defender.power[target]
        scored = hits(faces, shield)
        duel.add_power(duel.defender, target, -scored)
        duel.locks = duel.locks[1:] if duel.locks[0] == self.lane else duel.locks[:1]
        if duel.listener:
            left = duel.ships[duel.defender].power[target]
            duel.report_hit(duel.defender, shield - left, f"Volley of {self.weapons}", duel.mover)
            result = f"{counted(scored, 'hit')}, Power {shield} → {left}" if scored else "no hits"
            duel.log(
                "sirius.fire.hits",
                f"{self.weapons}d6 rolled {series(faces)} against {defender.name}'s "
                f"{SIDES[target]}, Shield {shield}: {result}.",
                duel.mover,
                dice=shown(faces, shield),
                cue=Cue(
                    "shot",
                    side_id(duel.defender, target),
                    side_id(duel.mover, source),
                    "volley",
                    f"−{shield - left}" if scored else "Miss",
                ),
            )
            if not left:
                text = f"{defender.name}'s {SIDES[target]} is unshielded."
                duel.log("sirius.fire.no-overflow", text, duel.defender)
        points = repair_points(faces)
        if not points:
            return ()
        if duel.listener:
            text = f"Matching dice earn {counted(points, 'repair point')}."
            duel.log("sirius.repair.matches", text, duel.mover)
        return (Repair(points),)


class Repair(Ask[Duel], frozen=True):
    points: int

    def question(self, duel: Duel) -> Decision | None:
        room = _room(duel.ships[duel.mover].power, duel.rules.ship.power, self.points)
        return _repairs(duel.mover, room, self.points)

    def answered(self, duel: Duel, answer: Answer) -> Steps:
        seat = duel.mover
        duel.restore(seat, answer["sides"])
        if duel.listener:
            text = f"{duel.ships[seat].name} restores {tally(answer['sides'], 'to')}."
            cue = Cue("pulse", ship_id(seat), style="repair", text=f"+{len(answer['sides'])}")
            duel.log("sirius.repair.placing", text, seat, cue=cue)
        return ()

    def preview(self, duel: Duel, seat: int, answer: Answer) -> Preview:
        return previews.repairs(duel, answer["sides"])


class _Points(Subset, frozen=True, tag="subset"):
    """Repair points. Placing too few breaks another rule than overfilling a side."""

    def refuse(self, value: object) -> NoReturn:
        if value is None or (isinstance(value, list | tuple) and len(value) < self.least):
            reason = f"Every repair point must be placed: give {self.legal()}."
            raise IllegalAnswer("sirius.repair.compulsory", reason)
        super().refuse(value)


@lru_cache(maxsize=1024)
def _volleys(rules: Rules, seat: int, guns: tuple[tuple[str, Lane, int], ...]) -> Decision:
    """`guns` holds each locked lane with its name and what its firing side could spend."""
    lanes = []
    for name, lane, power in guns:
        sizes = tuple(
            Option(weapons, str(weapons), hint=f"{cost} Power" if cost else "Free")
            for weapons, cost in enumerate(rules.fire.cost, start=1)
            if cost <= power
        )
        if sizes:
            weapons = Choice("weapons", "Weapons", "sirius.fire.volley", sizes)
            lanes.append(Option(name, lane_label(*lane), (weapons,)))
    lane_choice = Choice("lane", "Lane", "sirius.geometry.own-lane", tuple(lanes))
    fire = [Action("fire", "Fire", "sirius.fire.volley", (lane_choice,))] if lanes else []
    hold = Action("hold", "Hold fire", "sirius.fire.hold")
    return Decision(seat, "fire", "Fire a volley, or hold.", "sirius.fire.volley", (*fire, hold))


@lru_cache(maxsize=1024)
def _room(power: Power, most: int, points: int) -> tuple[int, ...]:
    return tuple([min(most - each, points) for each in power])


@lru_cache(maxsize=256)
def _repairs(seat: int, room: tuple[int, ...], points: int) -> Decision | None:
    points = min(points, sum(room))  # They always fit, unless house rules make volleys cheaper.
    if not points:
        return None
    sides = _Points(*astuple(share_out("sides", "Repair", "sirius.repair.cap", points, room)))
    repair = Action("repair", "Repair", "sirius.repair.placing", (sides,))
    prompt = f"Place {counted(points, 'repair point')}."
    return Decision(seat, "repair", prompt, "sirius.repair.compulsory", (repair,))
