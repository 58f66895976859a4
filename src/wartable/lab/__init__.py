"""Many games at once, for those who study a game instead of playing it."""

from wartable.lab.match import Match, bot_luck
from wartable.lab.simulation import simulate
from wartable.lab.tally import Crash, Tally, interval

__all__ = ["Crash", "Match", "Tally", "bot_luck", "interval", "simulate"]
