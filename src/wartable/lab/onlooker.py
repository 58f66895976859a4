"""Watches a game that keeps no record, for the figures of its outcome."""

from collections import Counter
from typing import Any

from wartable.engine import Battlefield, Event
from wartable.engine.dice import RollMade
from wartable.engine.machine import Machine


class Onlooker:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.rules_seen: Counter[str] = Counter()
        self.ending = ""
        machine.observe(self)

    def event(self, event: Event) -> None:
        self.rules_seen[event.rule] += 1
        if not self.ending and self._machine.root.winners is not None:
            self.ending = event.rule

    def roll(self, roll: RollMade) -> None:
        pass

    def turn_begins(self, root: Battlefield[Any]) -> None:
        pass
