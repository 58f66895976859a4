"""Environments for programs that learn. docs/learning.md describes them."""

from os import PathLike
from typing import TYPE_CHECKING, Any

from wartable.titles import Scenario

if TYPE_CHECKING:
    from wartable.envs.pettingzoo import WartableEnv

__all__ = ["pettingzoo_env"]


def pettingzoo_env(
    game: str, scenario: Scenario | str | PathLike[str] | None = None, **settings: Any
) -> "WartableEnv":
    """An AEC environment for a game, such as "sirius" or "sirius_v0". See `WartableEnv`."""
    from wartable.envs.pettingzoo import WartableEnv

    return WartableEnv(game, scenario, **settings)
