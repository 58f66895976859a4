"""What one request of a drag costs the server, in CPU time.

A request is decoded, its pointer becomes a draft, the draft is previewed and drawn, and the screen
is encoded. HTTP itself is left out. To measure another game, add an entry to `CASES`.
"""

import argparse
import platform
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import msgspec
from msgspec.structs import replace
from rich.console import Console
from rich.table import Table

import wartable
from wartable.engine import Game
from wartable.games.brikspace import TITLE as BRIKSPACE
from wartable.games.brikspace.combat.torpedoes import new_torpedo
from wartable.games.brikspace.state import Battle
from wartable.server.schema import ScreenRequest
from wartable.server.screens import screen
from wartable.tabletop import Point, ahead

TARGET_MS = 20
_STROKE = 20
"""Requests in a drag, before the next piece is taken."""


@dataclass(frozen=True)
class Case:
    name: str
    stage: Callable[[], tuple[Game, dict[str, Point]]]
    """Makes a game at a decision, and says where each handle to be dragged is."""
    reach: float
    """Inches that a pointer strays from its handle."""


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


CASES = (
    Case("BrikSpace, 18 ships and 40 torpedoes: a ship", lambda: fleet_action("ship"), 10),
    Case("BrikSpace, 18 ships and 40 torpedoes: a torpedo", lambda: fleet_action("torpedo"), 12),
)


def measure(case: Case, requests: int) -> tuple[list[float], int]:
    """The milliseconds of each request, and the bytes of the largest reply."""
    (game, handles), rng = case.stage(), Random(1)
    names, seat = list(handles), game.pending[0].seat
    times, largest, draft = [], 0, None
    for number in range(requests):
        handle = names[number // _STROKE % len(names)]
        x, y = ahead(handles[handle], rng.uniform(0, 360), rng.uniform(0, case.reach))
        pointer = {"handle": handle, "x": x, "y": y}
        body = msgspec.json.encode({"draft": draft, "pointer": pointer, "log": False})
        began = time.process_time()
        asked = msgspec.json.decode(body, type=ScreenRequest)
        shown = screen(game, seat, asked, orders={}, clock=None)
        reply = msgspec.json.encode(shown)
        times.append((time.process_time() - began) * 1000)
        assert shown.answer, f"Dragging {handle} made no legal answer."
        draft, largest = shown.draft, max(largest, len(reply))
    return times, largest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=500, help="for each case")
    requests = parser.parse_args().requests
    table = Table("Dragged", "Median ms", "95th percentile ms", "Reply kB", f"Under {TARGET_MS} ms")
    for case in CASES:
        times, largest = measure(case, requests)
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        verdict = "yes" if high < TARGET_MS else "no"
        table.add_row(case.name, f"{median:.1f}", f"{high:.1f}", f"{largest / 1000:.0f}", verdict)
    table.caption = f"Python {platform.python_version()} on {platform.machine()}, CPU time"
    Console().print(table)


if __name__ == "__main__":
    main()
