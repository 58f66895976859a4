"""Tabletop wargames with every rule enforced. docs/python.md describes these names."""

from wartable.engine import BadInput, Decision, Game, IllegalAnswer
from wartable.library import loads, new

__all__ = ["BadInput", "Decision", "Game", "IllegalAnswer", "loads", "new"]
