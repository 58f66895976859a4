"""Driving an environment by the names of its actions."""

from random import Random

GAMES = ("sirius", "cosmoforce", "swarm", "brikspace", "brikwars")


def legal(env):
    return [int(action) for action in env.last()[0]["action_mask"].nonzero()[0]]


def offered(env):
    return {env.action_name(action): action for action in legal(env)}


def say(env, *words):
    for word in words:
        env.step(offered(env)[word])


def seen(env, agent=None):
    return env.unpack(env.observe(agent or env.agent_selection))


def wander(env, steps, seed=0):
    """Random legal actions until the episode ends. It yields before each."""
    rng = Random(seed)
    for _ in range(steps):
        if not (actions := legal(env)):
            return
        yield
        env.step(rng.choice(actions))


def play_on(env, steps=10_000, seed=0):
    return len(list(wander(env, steps, seed)))
