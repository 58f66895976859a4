"""Train a Sirius agent by policy gradient, with nothing but NumPy, and score it against the bots.

Half of its games are against `random`, and half against itself. The first game against `perfect`
waits while Sirius is solved; `--against random greedy` spares that.
"""

import argparse
import time

import numpy as np

from wartable.envs import pettingzoo_env

HIDDEN, GAMES, LEARNING_RATE, CURIOSITY = 128, 64, 0.004, 0.02
MOST_STEPS = 400
rng = np.random.default_rng(0)


class Agent:
    """One hidden layer. It gives a logit for each action, and last the expected reward."""

    def __init__(self, inputs, actions):
        first = rng.normal(0, (2 / inputs) ** 0.5, (inputs, HIDDEN))
        rest = np.zeros(HIDDEN), np.zeros((HIDDEN, actions + 1)), np.zeros(actions + 1)
        self.weights = [each.astype(np.float32) for each in (first, *rest)]
        self.means = [np.zeros_like(each) for each in self.weights]
        self.squares = [np.zeros_like(each) for each in self.weights]

    def think(self, seen, masks):
        w1, b1, w2, b2 = self.weights
        hidden = np.maximum(seen @ w1 + b1, 0)
        out = hidden @ w2 + b2
        logits = np.where(masks, out[:, :-1], -1e9)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return hidden, odds / odds.sum(1, keepdims=True), out[:, -1]

    def act(self, seen, masks):
        below = self.think(seen, masks)[1].cumsum(1)
        return (below > rng.random((len(seen), 1)) * below[:, -1:]).argmax(1)

    def learn(self, seen, masks, actions, rewards):
        """One step of Adam on REINFORCE, with a learned baseline and a bonus for entropy."""
        hidden, chances, expected = self.think(seen, masks)
        surprise, logs = (rewards - expected)[:, None], np.log(chances + 1e-9)
        policy = surprise * (np.eye(masks.shape[1], dtype=np.float32)[actions] - chances)
        policy -= CURIOSITY * chances * (logs - (chances * logs).sum(1, keepdims=True))
        out = np.hstack([policy, surprise / 2]) / len(seen)
        back = out @ self.weights[2].T * (hidden > 0)
        slopes = seen.T @ back, back.sum(0), hidden.T @ out, out.sum(0)
        for weight, mean, square, slope in zip(
            self.weights, self.means, self.squares, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weight += LEARNING_RATE * mean / (np.sqrt(square) + 1e-8)


def play(agent, envs, rivals):
    """A game in each environment. Each of the agent's steps, with its seat's final reward."""
    steps, rewards = [], {}
    for env in envs:
        env.reset()
    while live := [n for n in range(len(envs)) if n not in rewards]:
        turns = []
        for n in live:
            env = envs[n]
            while not (over := is_over(env)) and env.agent_selection in rivals[n]:
                env.let_bot(rivals[n][env.agent_selection])
            if over:
                rewards[n] = env.rewards
            else:
                turns.append((n, env.agent_selection, *env.last()[0].values()))
        if turns:
            _, _, seen, masks = zip(*turns, strict=True)
            for turn, action in zip(turns, agent.act(np.array(seen), np.array(masks)), strict=True):
                envs[turn[0]].step(action)
                steps.append((*turn, action))
    return [(*step, np.float32(rewards[n][seat])) for n, seat, *step in steps], rewards


def is_over(env):
    return env.terminations[env.agent_selection] or env.truncations[env.agent_selection]


def report(agent, bot, games):
    """The agent takes each seat in turn, on dice that it has not trained on."""
    envs = tables(games, first_seed=10**6)
    rewards = play(agent, envs, [{f"player_{n % 2}": bot} for n in range(games)])[1]
    own = [rewards[n][f"player_{1 - n % 2}"] for n in range(games)]
    tally = f"{own.count(1)} won, {own.count(0)} drawn, {own.count(-1)} lost"
    print(f"Against {bot}: {(np.mean(own) + 1) / 2:.1%} ({tally})", flush=True)


def tables(count, first_seed=0):
    envs = [pettingzoo_env("sirius_v0", max_steps=MOST_STEPS) for _ in range(count)]
    for seed, env in enumerate(envs, first_seed):
        env.reset(seed=seed)
    return envs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=250, help=f"each learns from {GAMES} games")
    parser.add_argument("--games", type=int, default=200, help="against each bot, to score it")
    parser.add_argument("--against", nargs="+", default=["random", "greedy", "perfect"])
    arguments = parser.parse_args()
    envs = tables(GAMES)
    spaces = envs[0].observation_space("player_0")
    agent = Agent(spaces["observation"].shape[0], spaces["action_mask"].shape[0])
    rivals = [{"player_0": "random"}, {"player_1": "random"}, {}, {}] * (GAMES // 4)
    for update in range(arguments.updates):
        if update % 50 == 0:
            print(f"After {update * GAMES:,} games. ", end="")
            report(agent, "random", arguments.games)
        steps, _ = play(agent, envs, rivals)
        agent.learn(*map(np.array, zip(*steps, strict=True)))
    print(f"Trained on {arguments.updates * GAMES:,} games in {time.process_time():.0f} CPU s.")
    for bot in arguments.against:
        report(agent, bot, arguments.games)


if __name__ == "__main__":
    main()
