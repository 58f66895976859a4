"""Damage and survival, by kind of unit and by weapon."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from wartable.engine import Battlefield
from wartable.engine.ledger import Hit
from wartable.engine.seating import Seating
from wartable.titles.analyst import Analyst, Fighter

NO_SEAT = -1
"""Whose a hazard is, or a unit of a side that no player has."""
MOST_NAMES = 2000
"""In a sum of many games. Any more go under one name, so that memory stays flat."""

Key = tuple[int, str]
"""A seat, and the name of a kind of unit or of a weapon."""


class Account(Struct, array_like=True):
    """A weapon uses only the first three."""

    hits: int = 0
    """How often its damage was worked out, even if to nothing."""
    dealt: float = 0.0
    kills: int = 0
    """A unit that is lost in a turn is put down to the last hit on it in that turn."""
    taken: float = 0.0
    fielded: int = 0
    survived: int = 0

    def add(self, other: "Account") -> None:
        self.hits += other.hits
        self.dealt += other.dealt
        self.kills += other.kills
        self.taken += other.taken
        self.fielded += other.fielded
        self.survived += other.survived


def post(sums: dict[Key, Account], accounts: dict[Key, Account]) -> None:
    for key, account in accounts.items():
        if key not in sums:
            key = key if len(sums) < MOST_NAMES else (key[0], "Others")
            sums.setdefault(key, Account())
        sums[key].add(account)


class Bookkeeper:
    """Keeps the accounts of one game, which may have several battles."""

    def __init__(self, analyst: Analyst[Any]) -> None:
        self.units: defaultdict[Key, Account] = defaultdict(Account)
        self.weapons: defaultdict[Key, Account] = defaultdict(Account)
        self._analyst = analyst
        self._fighters: dict[Hashable, Fighter] = {}
        """Of the battle in progress, each with its seat for its `side`."""
        self._items: dict[int, str] = {}
        self._standing: set[Hashable] = set()
        self._hits: list[Hit] = []
        self._fatal: dict[Hashable, Hit | None] = {}

    def look(self, root: Battlefield[Any]) -> None:
        """Call it between turns, and at the end."""
        name = self._analyst.arena(root)
        if name is None:
            self.close()
            return
        arena = root.inner(name) if name else root
        arena.ledger = self._hits.append
        standing = list(self._analyst.standing(arena))
        now = set(standing)
        if now != self._standing:
            for unit in standing:
                if unit not in self._fighters:
                    self._enrol(unit, arena, root.seating(name) if name else None)
            last = {hit.target: hit for hit in self._hits}
            self._fatal |= {unit: last.get(unit) for unit in self._standing - now}
            self._standing = now
        self._enter_hits()

    def close(self) -> None:
        """The battle is over."""
        self._enter_hits()
        for unit, fighter in self._fighters.items():
            if unit in self._standing:
                self.units[fighter[:2]].survived += 1
            elif hit := self._fatal[unit]:
                for account in self._credited(hit):
                    account.kills += 1
        self._fighters, self._items, self._standing, self._fatal = {}, {}, set(), {}

    def _enrol(self, unit: Hashable, arena: Battlefield[Any], seating: Seating | None) -> None:
        fighter = self._analyst.fighter(arena, unit)
        if seating:
            seat = seating.seats[fighter.side]
            fighter = fighter._replace(side=NO_SEAT if seat is None else seat)
        self._fighters[unit] = fighter
        self._items |= fighter.weapons
        self.units[fighter[:2]].fielded += 1

    def _enter_hits(self) -> None:
        for hit in self._hits:
            for account in self._credited(hit):
                account.hits += 1
                account.dealt += hit.damage
            if target := self._fighters.get(hit.target):
                self.units[target[:2]].taken += hit.damage
        self._hits.clear()

    def _credited(self, hit: Hit) -> list[Account]:
        weapon, dealer = self._items.get(hit.item, hit.weapon), self._fighters.get(hit.by)
        if dealer is None:
            return [self.weapons[NO_SEAT, weapon]]
        return [self.weapons[dealer.side, weapon], self.units[dealer[:2]]]
