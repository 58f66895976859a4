"""Every game as a PettingZoo AEC environment. Importing this registers `wartable/<game>-v<n>`."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import lru_cache, partial
from numbers import Integral
from operator import index
from os import PathLike
from random import Random
from typing import Any, Self, SupportsIndex

import numpy as np

from wartable.bots import choose, player_named
from wartable.encoding import Draft, Sizes
from wartable.engine import Answer, BadInput, Game, IllegalAnswer
from wartable.engine.names import find, quote
from wartable.engine.setup import PROGRAM
from wartable.envs.extra import from_the_extra
from wartable.envs.observing import Observer, Vector, payoffs
from wartable.envs.rendering import as_text
from wartable.library import new, title_for, title_of, titles
from wartable.search import Budget
from wartable.titles import Scenario, Title
from wartable.titles.scenario import RANDOM

with from_the_extra():
    import pettingzoo
    from gymnasium import logger, spaces
    from gymnasium.utils import EzPickle

RENDER_MODES = ("ansi", "human")
MOST_ROWS = 1024
_VERSIONED = re.compile(r"(?:wartable[_/])?(.+)[_-]v(\d{1,9})")

Observation = dict[str, Any]


class WartableEnv(pettingzoo.AECEnv[str, Observation, SupportsIndex | None], EzPickle):
    """Agent `player_n` has seat n. It needs no wrappers: it checks each call itself."""

    def __init__(
        self,
        game: str,
        scenario: Scenario | str | PathLike[str] | None = None,
        *,
        render_mode: str | None = None,
        players: int | None = None,
        candidates: int | None = None,
        pieces: int | None = None,
        max_steps: int | None = None,
        forces: Sequence[Any] | None = None,
        options: Mapping[str, Any] | None = None,
        house_rules: Mapping[str, Any] | str | PathLike[str] | None = None,
        record: bool = False,
    ) -> None:
        rules: dict[str, Any] = {"forces": forces, "options": options, "house_rules": house_rules}
        counts = {"players": players, "candidates": candidates, "pieces": pieces}
        settings = {"render_mode": render_mode, "max_steps": max_steps, "record": record}
        EzPickle.__init__(self, game, scenario, **rules, **counts, **settings)
        for name, count in counts.items():
            _check_count(name, count, MOST_ROWS)
        _check_count("max_steps", max_steps, 10**12)
        title = _versioned(game)
        self.render_mode = render_mode and find("render mode", str(render_mode), RENDER_MODES)
        self.max_steps = max_steps
        start = new(title.id, scenario, 0, seats=_seats(players), record=False, **rules)
        if start.setup.scenario == RANDOM and not players:
            players = max(title.seats[0], len(forces or ()))  # Or each seed would pick its own.
        self._new = partial(new, title.id, scenario, seats=_seats(players), record=record, **rules)
        start = self._new(seed=0)
        self._observer = Observer(start, Sizes(candidates, pieces))
        self._encoder = encoder = self._observer.encoder
        self.metadata = {
            "name": f"wartable_{title.id}_v{title.encoder.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(len(start.setup.seats))]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(encoder.actions) for agent in self._seats}
        self.observation_spaces = {agent: self._space() for agent in self._seats}
        self.agents = []
        self._game: Game | None = None
        self._offer = self._observer.idle
        self._seeds, self._rng = Random(), Random()

    @property
    def game(self) -> Game:
        """The game in play, secrets included. Read it, but move only through the environment."""
        if self._game is None:
            raise RuntimeError("Call reset() first.")
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the game of `wartable.new`, and settles the episodes after it too."""
        episode = self._seeds.getrandbits(64) if seed is None else seed
        self._game = self._new(seed=episode)
        if seed is not None:
            self._seeds.seed(f"episodes {seed}")
            self._rng.seed(f"candidates {seed}")
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._steps = 0
        self._go_on(self._game)

    def observe(self, agent: str) -> Observation:
        game, observer = self.game, self._observer
        offer = self._offer if agent == self.agent_selection else observer.idle
        return {
            "observation": observer.observe(game, self._seats[agent], offer),
            "action_mask": np.frombuffer(bytearray(offer.mask), np.int8),
        }

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self.agents:
            raise RuntimeError("Call reset() first.")
        return super().last(observe)

    def step(self, action: SupportsIndex | None) -> None:
        """An action that the mask forbids raises IllegalAnswer, and changes nothing."""
        if not self._offer.moves:
            if not self.agents:
                raise RuntimeError("Call reset() first.")
            self._was_dead_step(action)
            return
        try:
            move = self._offer.moves[index(action)]  # type: ignore[arg-type]
        except (KeyError, TypeError):
            raise self._refusal(action) from None
        game = self.game
        self._steps += 1
        if isinstance(move, Draft):
            self._go_on(game, move)
        else:
            game.answer(move)
            self._go_on(game)

    def answer(self, answer: Answer) -> None:
        """Step with any whole legal answer, in the form that `Game.answer` takes."""
        self._playing().answer(answer)
        self._steps += 1
        self._go_on(self.game)

    def let_bot(self, bot: str, budget: Budget | None = None) -> None:
        """Step with the answer of a bot, such as "greedy", which sees only what the seat does."""
        game, seat = self._playing(), self._seats[self.agent_selection]
        self.answer(choose(_bot_named(bot, title_for(game.setup)), game, seat, self._rng, budget))

    def action_name(self, action: SupportsIndex) -> str:
        """Its fixed meaning or, in a measured game, the candidate that it now stands for."""
        if not 0 <= index(action) < self._encoder.actions:
            raise BadInput(f"There is no action {action}: the last is {self._encoder.actions - 1}.")
        return self._encoder.name(self._offer, index(action))

    def unpack(self, observation: Observation | Vector) -> dict[str, dict[str, Vector]]:
        """An observation by block and field, in the game's own units."""
        vector = observation["observation"] if isinstance(observation, dict) else observation
        return self._observer.unpack(vector)

    def describe(self) -> str:
        """The meaning of every field of an observation, as Markdown."""
        return self._observer.describe()

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return as_text(self.game)
        if self.render_mode == "human":
            print(as_text(self.game), end="\n\n")
        else:
            logger.warn("Nothing is rendered: give render_mode='ansi' or 'human'.")
        return None

    def close(self) -> None:
        """It holds no resources."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """An independent environment with the same future. A pickled one must be reset."""
        for shared in (self._observer, self._encoder, self._offer, self._new):
            memo[id(shared)] = shared
        if self._game:
            memo[id(self._game)] = self._game.copy()
        twin = object.__new__(type(self))
        vars(twin).update(deepcopy(vars(self), memo))
        return twin

    def _go_on(self, game: Game, draft: Draft | None = None) -> None:
        """Rewards come only at the end, so until then there are none to clear or add up."""
        decision = game.decision
        if decision and self._steps != self.max_steps:
            self.agent_selection = self.possible_agents[decision.seat]
            self._offer = self._encoder.offer(game, decision.seat, self._rng, draft)
        else:
            self._offer = self._observer.idle
            self.rewards = dict(zip(self.agents, payoffs(game), strict=True))
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(self.agents, game.over)
            self.truncations = dict.fromkeys(self.agents, not game.over)
        if self.render_mode == "human":
            self.render()

    def _playing(self) -> Game:
        game = self.game
        if not self._offer.moves:
            raise IllegalAnswer("common.answer.over", "The episode is over.")
        return game

    def _refusal(self, action: object) -> IllegalAnswer:
        decision, legal = self.game.decision, sorted(self._offer.moves)
        assert decision
        shown = quote(int(action) if isinstance(action, Integral) else action)
        text = f"{self.agent_selection} cannot take action {shown} now: its mask allows {legal}."
        return IllegalAnswer(decision.rule, text)

    def _space(self) -> spaces.Dict:
        observer = self._observer
        return spaces.Dict(
            observation=spaces.Box(observer.low, observer.high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self._encoder.actions,), np.int8),
        )


def _versioned(game: str) -> Title:
    """The title of "sirius", "sirius_v0" or "wartable_sirius_v0", if it has that version."""
    match = _VERSIONED.fullmatch(game) if isinstance(game, str) else None
    title = title_of(match[1] if match else game)
    if match and int(match[2]) != title.encoder.version:
        raise BadInput(f"There is no {game}: this release has {title.id}_v{title.encoder.version}.")
    return title


@lru_cache(maxsize=64)
def _bot_named(name: str, title: Title) -> str:
    return player_named(name, title, human=False)


def _seats(players: int | None) -> list[str] | None:
    return [PROGRAM] * players if players else None


def _check_count(name: str, count: object, most: int) -> None:
    if count is not None and not (isinstance(count, Integral) and 1 <= int(count) <= most):
        raise BadInput(f"{name} cannot be {quote(count)}: give a whole number from 1 to {most:,}.")


for _title in titles().values():
    _id = f"wartable/{_title.id}-v{_title.encoder.version}"
    pettingzoo.register("aec", _id, WartableEnv, kwargs={"game": _title.id})
