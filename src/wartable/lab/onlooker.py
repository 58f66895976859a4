"""Watches a game that keeps no record, for the figures of its outcome."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from wartable.engine import Battlefield, Event
from wartable.engine.dice import RollMade
from wartable.engine.machine import Machine
from wartable.lab.accounts import Bookkeeper
from wartable.lab.outcome import Outcome
from wartable.titles.analyst import Analyst


class Onlooker:
    def __init__(self, machine: Machine, analyst: Analyst[Any] | None) -> None:
        self._machine, self._analyst = machine, analyst or Analyst()
        self._books = Bookkeeper(self._analyst)
        self._rules_seen: Counter[str] = Counter()
        self._ending = ""
        self._first: int | None = None
        machine.observe(self)
        if analyst:
            machine.root.ledger = self._books.hits.append

    def event(self, event: Event) -> None:
        self._rules_seen[event.rule] += 1
        if not self._ending and self._machine.root.winners is not None:
            self._ending = event.rule

    def roll(self, roll: RollMade) -> None:
        pass

    def turn_begins(self, root: Battlefield[Any]) -> None:
        self._books.look(root)
        if self._first is None:
            self._first = self._analyst.first_mover(root)

    def filled_in(self, outcome: Outcome) -> Outcome:
        """Once the game is over."""
        root, books = self._machine.root, self._books
        self.turn_begins(root)
        books.close()
        return replace(
            outcome,
            names=tuple([seat.name for seat in self._machine.setup.seats]),
            winners=tuple(root.winners or ()),
            rounds=root.round_number(),
            ending=self._ending,
            at_limit=self._analyst.at_limit(root, self._ending),
            first=self._first,
            damage=sum([account.dealt for account in books.weapons.values()], 0.0),
            rules_seen=dict(self._rules_seen),
            units=dict(books.units),
            weapons=dict(books.weapons),
        )
