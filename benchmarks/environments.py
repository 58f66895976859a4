"""Random play through each PettingZoo environment, beside PettingZoo's own connect four.

Each step fetches the observation and the mask, and picks a legal action. Whole episodes are
charged, resets included, and take turns in short slices of CPU time. An answer may take Sirius
several steps, so its whole answers are counted too.
"""

import argparse
import platform
import random
import time
from dataclasses import dataclass, field

import pettingzoo
from rich.console import Console
from rich.table import Table

from wartable.envs import pettingzoo_env
from wartable.library import titles

PEER, BARE_PEER = "connect four", "connect four, unwrapped"
TARGET = 2.0
SLICE_SECONDS = 0.25


@dataclass
class Tally:
    env: pettingzoo.AECEnv
    rng: random.Random = field(default_factory=lambda: random.Random(1))
    steps: int = 0
    seconds: float = 0

    def run_slice(self) -> None:
        start = time.process_time()
        while (spent := time.process_time() - start) < SLICE_SECONDS:
            self.steps += self.episode()
        self.seconds += spent

    def episode(self) -> int:
        """The steps that retire the agents at the end take time, and are not counted."""
        env, steps = self.env, 0
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(self.rng.choice(observation["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    @property
    def rate(self) -> float:
        return self.steps / self.seconds


def answers_a_step(game: str, episodes: int = 300) -> float:
    tally = Tally(pettingzoo_env(game, record=True))
    tally.env.reset(seed=1)
    steps = answers = 0
    for _ in range(episodes):
        steps += tally.episode()
        answers += sum(move.kind == "answer" for move in tally.env.game.record.moves)
    return answers / steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="CPU seconds for each player")
    parser.add_argument("games", nargs="*", default=list(titles()))
    arguments = parser.parse_args()
    tallies = {game: Tally(pettingzoo_env(game)) for game in arguments.games}
    tallies[PEER] = Tally(pettingzoo.make("aec", "classic/connect_four-v3"))
    tallies[BARE_PEER] = Tally(pettingzoo.make("aec", "classic/connect_four-v3").unwrapped)
    for tally in tallies.values():
        tally.env.reset(seed=1)
    while behind := [each for each in tallies.values() if each.seconds < arguments.seconds]:
        for tally in behind:
            tally.run_slice()

    table = Table(
        "Environment", "Steps/s", f"× {PEER}", "Target",
        caption=f"Per CPU second. Python {platform.python_version()} on {platform.machine()}.",
    )  # fmt: skip
    for name, tally in tallies.items():
        rates = {name: tally.rate}
        if name == "sirius":
            rates["sirius, whole answers"] = tally.rate * answers_a_step(name)
        for label, rate in rates.items():
            ratio = rate / tallies[PEER].rate
            verdict = f"{TARGET}: {'met' if ratio >= TARGET else 'missed'}"
            table.add_row(label, f"{rate:,.0f}", f"{ratio:.2f}", verdict * (label == "sirius"))
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
