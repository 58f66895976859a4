"""Importing this registers `wartable_<game>` with OpenSpiel, for each game with numbered actions.

The game is played with real dice, and each die that it asks for is a chance node.
"""

from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple, Self

import numpy as np

from wartable.encoding import Draft, Numbered, Offer, Sizes
from wartable.engine import BadInput, Game, IllegalAnswer
from wartable.engine.machine import DICE_TOPIC
from wartable.engine.params import Faces
from wartable.engine.setup import PROGRAM
from wartable.envs.extra import from_the_extra
from wartable.envs.observing import Observer, payoffs
from wartable.envs.rendering import as_text
from wartable.library import new, title_of, titles
from wartable.titles import Title

with from_the_extra():
    import pyspiel

_UNUSED = Random(0)
"""Numbered actions draw nothing."""
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class _Settings(NamedTuple):
    """All but the first are OpenSpiel parameters."""

    game: str
    scenario: str
    seed: int = 0
    """It draws the `random` scenario, and no dice."""
    players: int = 0
    """0 leaves it to the scenario."""
    house_rules: str = ""
    max_game_length: int = 20_000
    """Actions and dice, after which the game is a draw."""


class _Position:
    """It never changes, so OpenSpiel's clones share it. It is pickled as its history."""

    __slots__ = ("dice", "faces", "game", "history", "observer", "offer", "player", "settings")

    def __init__(
        self,
        settings: _Settings,
        observer: Observer,
        game: Game,
        history: tuple[int, ...] = (),
        faces: tuple[int, ...] = (),
        draft: Draft | None = None,
    ) -> None:
        self.settings, self.observer, self.game, self.history = settings, observer, game, history
        self.faces = faces
        """Of those of `dice` that have been rolled."""
        self.dice: tuple[int, ...] = ()
        self.offer: Offer = observer.idle
        decision = game.decision
        if decision is None or len(history) >= settings.max_game_length:
            self.player = _TERMINAL
        elif decision.topic == DICE_TOPIC:
            (asked,) = decision.actions[0].params
            assert isinstance(asked, Faces)
            self.player, self.dice = _CHANCE, asked.dice
        else:
            self.player = decision.seat
            self.offer = observer.encoder.offer(game, decision.seat, _UNUSED, draft)

    @property
    def sides(self) -> int:
        """Of the die that is rolled next, if one is."""
        return self.dice[len(self.faces)] if self.dice else 0

    def after(self, action: int) -> "_Position":
        later = partial(_Position, self.settings, self.observer, history=(*self.history, action))
        if 0 <= action < self.sides:
            faces = (*self.faces, action + 1)
            if len(faces) < len(self.dice):
                return later(self.game, faces=faces)
            move = {"action": "dice", "faces": faces}
        elif (found := self.offer.moves.get(action)) is None:
            decision = self.game.decision
            rule = decision.rule if decision else "common.answer.over"
            raise IllegalAnswer(rule, f"Action {action} is not one of the legal actions.")
        elif isinstance(found, Draft):
            return later(self.game, draft=found)
        else:
            move = found
        game = self.game.copy()
        game.answer(move)
        return later(game)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self.settings, self.history)

    def __str__(self) -> str:
        taken = self.offer.draft.taken if self.offer.draft else ()
        words = [self.observer.encoder.name(self.offer, action) for action in taken]
        so_far = ", ".join(map(str, words or self.faces))
        return as_text(self.game) + (f"\nSo far: {so_far}" if so_far else "")


@lru_cache(maxsize=32)
def _opening(settings: _Settings) -> _Position:
    if not 0 <= settings.players < 100 or settings.max_game_length < 1:
        raise BadInput("players must be 0 or a number of seats, and max_game_length 1 or more.")
    game = new(
        settings.game,
        settings.scenario,
        settings.seed,
        seats=[PROGRAM] * settings.players,
        house_rules=settings.house_rules or None,
        real_dice=True,
        record=False,
    )
    return _Position(settings, Observer(game, Sizes()), game)


def _replayed(settings: _Settings, history: tuple[int, ...]) -> _Position:
    position = _opening(settings)
    for action in history:
        position = position.after(action)
    return position


class WartableGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, game: str, params: dict[str, Any] | None = None) -> None:
        title = title_of(game)
        self._params = _parameters(title) | (params or {})
        self.opening = opening = _opening(_Settings(title.id, **self._params))
        encoder, players = opening.observer.encoder, len(opening.game.setup.seats)
        assert isinstance(encoder, Numbered)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoder.actions,
            max_chance_outcomes=encoder.die,
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if players == 2 else None,
            max_game_length=opening.settings.max_game_length,
        )
        super().__init__(_game_type(title, players), info, self._params)

    def new_initial_state(self) -> "WartableState":
        return WartableState(self, self.opening)

    def max_chance_nodes_in_history(self) -> int:
        return self.opening.settings.max_game_length

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Watcher":
        """Given no kind, OpenSpiel passes the parameters in its place."""
        if params or (isinstance(kind, dict) and kind):
            raise BadInput("An observer takes no parameters.")
        return _Watcher(self.opening.observer, getattr(kind, "perfect_recall", False))

    def __reduce__(self) -> tuple[Any, ...]:
        return WartableGame, (self.opening.settings.game, self._params)


class WartableState(pyspiel.State):  # type: ignore[misc]
    """A chance outcome is the face of the die, less 1."""

    def __init__(self, game: WartableGame, position: _Position) -> None:
        super().__init__(game)
        self.position = position

    def current_player(self) -> int:
        return self.position.player

    def is_terminal(self) -> bool:
        return self.position.player == _TERMINAL

    def returns(self) -> list[float]:
        return payoffs(self.position.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        sides = self.position.sides
        return [(outcome, 1 / sides) for outcome in range(sides)]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.position.offer.moves)

    def _apply_action(self, action: int) -> None:
        self.position = self.position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"roll {action + 1}"
        return self.position.observer.encoder.name(self.position.offer, action)

    def __str__(self) -> str:
        return str(self.position)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.get_game(), self.serialize())


def _restored(game: WartableGame, text: str) -> Any:
    return game.deserialize_state(text)


class _Watcher:
    """OpenSpiel's observer. Nothing is secret, so perfect recall is just the history."""

    def __init__(self, observer: Observer, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = None if recalls else np.zeros_like(observer.low)
        self.dict = {} if self.tensor is None else observer.split(self.tensor)

    def set_from(self, state: WartableState, player: int) -> None:
        if self.tensor is not None:
            position, observer = state.position, state.position.observer
            offer = position.offer if player == position.player else observer.idle
            self.tensor[:] = observer.observe(position.game, player, offer)

    def string_from(self, state: WartableState, player: int) -> str:
        return f"p{player} {state.history_str()}" if self._recalls else f"p{player} {state}"


def _parameters(title: Title) -> dict[str, Any]:
    return {"scenario": title.scenario_ids[0], **_Settings._field_defaults}


def _game_type(title: Title, players: int) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name=f"wartable_{title.id}",
        long_name=f"{title.name} (wartable, v{title.encoder.version})",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.PERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if players == 2 else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=title.seats[-1],
        min_num_players=title.seats[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(title),
    )


def _register(title: Title) -> None:
    # OpenSpiel lets go of what it is given after Python has shut down. A function would be freed
    # then, and crash; a class refers to itself, and so never is.
    class Registered(WartableGame):
        def __init__(self, params: dict[str, Any] | None = None) -> None:
            super().__init__(title.id, params)

    pyspiel.register_game(_game_type(title, title.seats[0]), Registered)


for _title in titles().values():
    if issubclass(_title.encoder, Numbered):
        _register(_title)
