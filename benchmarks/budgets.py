"""Whether `search` keeps to a small budget: `python benchmarks/budgets.py [GAME...]`.

It takes one seat of each `random` game, and `random` takes the others. A decision's time is the
processor time of the whole process, from being asked to answering.
"""

import argparse
import sys
from random import Random
from time import process_time

import wartable
from wartable.bots import choose, thinking
from wartable.cli import tune
from wartable.library import titles
from wartable.search import Budget

MOST_OVERRUN = 1.5


def times(title, seed, budget):
    game, rng = wartable.new(title, "random", seed, record=False), Random(seed)
    seat = seed % len(game.setup.seats)
    while decision := game.decision:
        if decision.seat != seat:
            game.answer(decision.sample(rng))
            continue
        started = process_time()
        answer = choose("search", game, seat, rng, budget)
        yield process_time() - started
        game.answer(answer)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("titles", nargs="*", default=list(titles()))
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--think", type=float, default=0.1)
    asked, overruns = parser.parse_args(), 0
    tune()
    for title in asked.titles:
        taken = [t for n in range(asked.games) for t in times(title, n, Budget(asked.think))]
        late = sum(each > MOST_OVERRUN * asked.think for each in taken)
        cut = sum(each > thinking.GRACE * asked.think for each in taken)
        overruns += late
        print(
            f"{title}: {asked.games} games ended. {len(taken):,} decisions, "
            f"mean {1000 * sum(taken) / len(taken):.1f} ms, longest {1000 * max(taken):.0f} ms; "
            f"{cut} cut short, {late} over by more than half.",
            flush=True,
        )
    sys.exit(bool(overruns))


if __name__ == "__main__":
    main()
