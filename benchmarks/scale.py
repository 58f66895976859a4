"""How BrikWars' costs grow with the size of the armies and the length of the game, in CPU time."""

import gc
import platform
import time
from collections.abc import Callable
from random import Random

import msgspec
from rich.console import Console
from rich.table import Table

import wartable
from wartable.engine import Game
from wartable.server.schema import ScreenRequest
from wartable.server.screens import screen

SIZES = (10, 30, 100)
SECONDS = 10
LONG_GAME = 5000
_KITS = (["gyro rifle"], ["gyro rifle"], ["impact pistol", "mk1 grenade"], ["shotgun"], ["katana"])


def battle(size: int, seed: int, rounds: int, *, record: bool) -> Game:
    """On the field of `big-battle`, with near misses on and both armies deployed."""
    units = [{"type": "trooper", "gear": _KITS[number % len(_KITS)]} for number in range(size)]
    game = wartable.new(
        "brikwars",
        "big-battle",
        seed,
        forces=[{"game": "brikwars", "unit": units}] * 2,
        options={"brikwars.victory.time-limit": rounds, "brikwars.ranged.near-miss": True},
        record=record,
    )
    while game.decision.topic == "deploy":
        game.answer({"action": "done"})
    return game


def decision_cost(size: int) -> float:
    """The mean milliseconds of a random decision, over whole games of 12 rounds."""
    rng, spent, decisions = Random(1), 0.0, 0
    while spent < SECONDS:
        game = battle(size, rng.getrandbits(32), 12, record=False)
        began = time.process_time()
        while not game.over:
            game.answer(game.decision.sample(rng))
            decisions += 1
        spent += time.process_time() - began
    return spent / decisions * 1000


def long_game() -> Game:
    """Random play at 100 a side, but with single orders, so that both armies last."""
    game, rng, decisions = battle(100, 1, 200, record=True), Random(1), 0
    while decisions < LONG_GAME or game.decision.topic != "orders":
        answer = game.decision.sample(rng)
        if answer["action"] not in ("advance", "volley") and (
            answer["action"] != "end" or rng.random() < 0.02
        ):
            game.answer(answer)
            decisions += 1
    return game


def long_game_costs() -> dict[str, float]:
    """In seconds. Each includes the screen that the player then gets, with the whole log."""
    text = long_game().dumps()
    began = _after_collecting()
    game = wartable.loads(text)
    seat = game.decision.seat
    turn = next(each for each in game.decision.answers() if each.get("do") == "face")
    acts: dict[str, Callable[[], None]] = {
        f"Opening ({len(text) / 1e6:.1f} MB)": lambda: None,
        "Answering": lambda: game.answer(turn),
        "Undoing": lambda: game.submit(seat, {"command": "undo"}),
    }
    costs = {}
    for name, act in acts.items():
        act()
        msgspec.json.encode(screen(game, seat, ScreenRequest(), orders={}, clock=None))
        costs[name], began = time.process_time() - began, _after_collecting()
    return costs


def _after_collecting() -> float:
    """Or a full collection of all that the script has made so far lands in one act or another."""
    gc.collect()
    return time.process_time()


def main() -> None:
    caption = f"Python {platform.python_version()} on {platform.machine()}"
    armies = Table("Minifigs a side", "ms a decision", "µs a decision for each minifig")
    for size in SIZES:
        cost = decision_cost(size)
        armies.add_row(str(size), f"{cost:.2f}", f"{cost / size / 2 * 1000:.0f}")
    lengths = Table(f"After {LONG_GAME:,} decisions", "Seconds", caption=caption)
    for name, seconds in long_game_costs().items():
        lengths.add_row(name, f"{seconds:.2f}")
    Console().print(armies, lengths)


if __name__ == "__main__":
    main()
