"""The `search` bot: it lets a game's strategist think until the budget is spent."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from random import Random
from threading import Thread
from time import process_time

from wartable.engine import Answer, Game
from wartable.library import title_for
from wartable.search import Allowance, Budget, Spent

USUAL_BUDGET = Budget(nodes=200)
TURN_SECONDS = 3.0
"""For a whole turn against a person."""
_MOST_SECONDS = 1.0
GRACE = 1.15
"""The share of its seconds after which a strategist that has not stopped is left behind."""


def paced(game: Game, seat: int, most: float = _MOST_SECONDS) -> Budget:
    """The budget for a decision that a person is waiting for."""
    known = game.known_to(seat, seed=0)
    decisions = title_for(game.setup).thinker.decisions_a_turn(known, seat)
    return Budget(seconds=min(most, _MOST_SECONDS, TURN_SECONDS / max(decisions, 1)), patient=True)


def search(game: Game, seat: int, rng: Random, budget: Budget = USUAL_BUDGET) -> Answer:
    """If a strict budget runs out before even the heuristic has answered, it plays at random."""
    strategist, decision = title_for(game.setup).thinker, game.decision_for(seat)
    assert decision
    own, found = Random(rng.getrandbits(64)), list[Answer]()

    def think() -> None:
        _keep(strategist.think(game, seat, own, Allowance(budget)), found)

    if budget.seconds is None or budget.patient:
        think()
        return found[-1]
    collecting = gc.isenabled()
    gc.disable()  # A full collection cannot be left behind, and can outlast a small budget.
    try:
        _watch(think, GRACE * budget.seconds)
        return found[-1] if found else decision.sample(rng)
    finally:
        if collecting:
            gc.enable()


def _keep(thoughts: Iterator[Answer], found: list[Answer]) -> None:
    with suppress(Spent):
        for answer in thoughts:
            found.append(answer)


def _watch(work: Callable[[], None], seconds: float) -> None:
    """Wait for the work until this process has had so much more processor time.

    Work that is late is not interrupted, which could leave a module or a cache half made. It
    stops by itself at its next `spend`.
    """
    done: Future[None] = Future()

    def run() -> None:
        try:
            work()
        except Exception as error:
            done.set_exception(error)
        else:
            done.set_result(None)

    deadline = process_time() + seconds
    Thread(target=run, name="searching", daemon=True).start()
    while (left := deadline - process_time()) > 0.001:
        if wait([done], left).done:
            done.result()
            return
