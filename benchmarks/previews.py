"""What one request of a drag or a tap costs the server, in CPU time.

A request is decoded, its pointer becomes a draft, the draft is previewed and drawn, and the screen
is encoded. A tap asks for the whole screen, with the decision spelled out. HTTP itself is left out.
To measure another game, add an entry to `CASES`.
"""

import argparse
import platform
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace
from rich.console import Console
from rich.table import Table

import wartable
from wartable.engine import Answer, Game
from wartable.engine.setup import Luck
from wartable.games.brikspace import TITLE as BRIKSPACE
from wartable.games.brikspace.combat.torpedoes import new_torpedo
from wartable.games.brikspace.state import Battle
from wartable.games.brikwars import TITLE as BRIKWARS
from wartable.games.brikwars.army.zones import rub_out
from wartable.games.brikwars.presenter.sketch import PICK, TABLE
from wartable.games.brikwars.turn import BrikWars
from wartable.server.schema import Screen, ScreenRequest
from wartable.server.screens import screen
from wartable.tabletop import Point, ahead
from wartable.titles.preparing import prepare

_STROKE = 20
"""Requests in a drag, before the next piece is taken."""


@dataclass(frozen=True)
class Case:
    name: str
    stage: Callable[[], tuple[Game, dict[str, Point]]]
    """Makes a game at a decision, and says where each handle to be dragged is."""
    reach: float
    """Inches that a pointer strays from its handle."""

    target_ms: float = 20
    draft: Answer | None = None
    """What the player has chosen before each stroke."""

    tap: bool = False


def fleet_action(kind: str) -> tuple[Game, dict[str, Point]]:
    """Two lines of nine ships, ten inches apart, with 40 armed torpedoes between them."""
    game, rng = wartable.new("brikspace", "fleet-action", seed=1), Random(1)
    while game.pending[0].topic != "move":
        game.answer(game.pending[0].candidates[0])
    battle = game.battlefield.copy()
    assert isinstance(battle, Battle)
    for seat in (0, 1):
        for place, ship in enumerate(battle.ships_of(seat)):
            at, velocity = (31.0 + 10 * seat, 8.0 + 4 * place), ahead((0, 0), 90, 1)
            battle.change(ship.id, at=at, facing=180.0 * seat, velocity=velocity)
    for number in range(40):
        name = rng.choice(list(battle.rules.torpedo))
        torpedo = new_torpedo(battle, number % 2, name, battle.number())
        at = 34.0 + number % 4 * 1.4, 6.0 + number // 4 * 4
        battle.put(replace(torpedo, at=at, velocity=ahead((0, 0), 90, 1), armed=True))
    game = Game.start(BRIKSPACE, game.setup, battle)
    while game.pending[0].topic != ("move" if kind == "ship" else "attack"):
        game.answer({"action": game.pending[0].actions[-1].name})
    battle = game.battlefield
    assert isinstance(battle, Battle)
    kinds = [each.kind for each in battle.craft.values()]
    assert (kinds.count("ship"), kinds.count("torpedo")) == (18, 40)
    own = (each for each in battle.craft.values() if each.controller == game.pending[0].seat)
    return game, {each.id: each.at for each in own if each.kind == kind and each.acceleration}


def hundred_a_side(handles: str) -> tuple[Game, dict[str, Point]]:
    """Five ranks of twenty on the field of `big-battle`, within rifle range of each other."""
    kits = (["gyro rifle"], ["gyro rifle"], ["impact pistol", "mk1 grenade"], ["shotgun"])
    units = [{"type": "trooper", "gear": kits[number % 4]} for number in range(100)]
    scenario = BRIKWARS.scenarios["big-battle"]
    seats = tuple(replace(s, force={"game": "brikwars", "unit": units}) for s in scenario.seats)
    options = {**scenario.options, "brikwars.ranged.near-miss": True}
    setup = prepare(BRIKWARS, replace(scenario, seats=seats, options=options), Luck("seeded", "1"))
    battle = BRIKWARS.begin(setup).copy()
    assert isinstance(battle, BrikWars)
    rub_out(battle)
    battle.order, battle.phase = (0, 1), "round"
    for seat, side in enumerate((-1, 1)):
        spots = (
            (28 + side * (6 + rank * 1.5), 9.5 + file * 1.2)
            for rank in range(9)
            for file in range(20)
        )
        clear = (at for at in spots if all(it.distance(at) > 0.5 for it in battle.land.raised))
        for name, at in zip(battle.led_by(seat), clear, strict=False):
            battle.change(name, at=at, z=0)
    own, foes = battle.led_by(0)[:20], battle.led_by(1)[:20]
    places = {
        "own": {name: battle.units[name].at for name in own},
        "foes": {PICK + name: battle.units[name].at for name in foes},
        "army": {PICK + name: battle.units[name].at for name in battle.led_by(0)},
        "table": {TABLE: (26.0, 14.0)},
    }
    return Game.start(BRIKWARS, setup, battle), places[handles]


def brikwars(name: str, handles: str, draft: Answer | None = None, *, tap: bool = False) -> Case:
    stage = partial(hundred_a_side, handles)
    return Case(f"BrikWars, 100 a side: {name}", stage, 5, 50, draft, tap)


SQUAD = {"action": "advance", "units": [f"A{number}" for number in range(1, 11)]}

CASES = (
    Case("BrikSpace, 18 ships and 40 torpedoes: a ship", lambda: fleet_action("ship"), 10),
    Case("BrikSpace, 18 ships and 40 torpedoes: a torpedo", lambda: fleet_action("torpedo"), 12),
    brikwars("a minifig", "own"),
    brikwars("tapping a minifig", "army", tap=True),
    brikwars("ten in formation", "table", SQUAD),
    brikwars("tapping a target", "foes", {"action": "order", "unit": "A9"}, tap=True),
    brikwars("a volley by all", "foes", tap=True),
)


def request(game: Game, seat: int, fields: dict[str, object]) -> tuple[Screen, float, int]:
    """The screen, the milliseconds that it took, and its bytes."""
    body = msgspec.json.encode({**fields, "log": False})
    began = time.process_time()
    asked = msgspec.json.decode(body, type=ScreenRequest)
    shown = screen(game, seat, asked, orders={}, clock=None)
    reply = msgspec.json.encode(shown)
    return shown, (time.process_time() - began) * 1000, len(reply)


def measure(case: Case, requests: int) -> tuple[list[float], int]:
    """The milliseconds of each request, and the bytes of the largest reply.

    A tap makes two requests, and the slower one counts.
    """
    (game, handles), rng = case.stage(), Random(1)
    names, seat = list(handles), game.pending[0].seat
    times, largest, legal, draft = [], 0, 0, None
    request(game, seat, {})  # The client shows a position before anything in it is pointed at.
    for number in range(requests):
        handle = names[number // (1 if case.tap else _STROKE) % len(names)]
        x, y = ahead(handles[handle], rng.uniform(0, 360), rng.uniform(0, case.reach))
        pointer = {"handle": handle, "x": x, "y": y}
        draft = case.draft if case.tap or not number % _STROKE else draft
        shown, ms, size = request(game, seat, {"draft": draft, "pointer": pointer})
        draft = shown.draft
        if case.tap:
            shown, second, size = request(game, seat, {"draft": draft})
            ms = max(ms, second)
        times.append(ms)
        largest, legal = max(largest, size), legal + bool(shown.draft if case.tap else shown.answer)
    assert legal > requests / 2, f"Most requests of {case.name!r} made no legal answer."
    return times, largest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=500, help="for each case")
    requests = parser.parse_args().requests
    table = Table("Pointed at", "Median ms", "95th percentile ms", "Reply kB", "Target")
    for case in CASES:
        times, largest = measure(case, requests)
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        verdict = f"{'under' if high < case.target_ms else 'OVER'} {case.target_ms:g} ms"
        table.add_row(case.name, f"{median:.1f}", f"{high:.1f}", f"{largest / 1000:.0f}", verdict)
    table.caption = f"Python {platform.python_version()} on {platform.machine()}, CPU time"
    Console().print(table)


if __name__ == "__main__":
    main()
