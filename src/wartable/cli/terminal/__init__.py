"""Playing any game in a terminal, from its decisions and its presenter's panels alone."""

from wartable.cli.terminal.display import Display
from wartable.cli.terminal.hosting import host, outcome
from wartable.cli.terminal.saving import SaveSlot

__all__ = ["Display", "SaveSlot", "host", "outcome"]
