"""Damage and survival, by kind of unit and by weapon."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from msgspec import Struct

from wartable.engine import Battlefield
from wartable.engine.ledger import Hit
from wartable.titles.analyst import Analyst, Fighter

NO_SEAT = -1
"""Whose a hazard is."""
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
    """Keeps the accounts of one game."""

    def __init__(self, analyst: Analyst[Any]) -> None:
        self.units: defaultdict[Key, Account] = defaultdict(Account)
        self.weapons: defaultdict[Key, Account] = defaultdict(Account)
        self.hits: list[Hit] = []
        """Those of the turn in progress."""
        self._analyst = analyst
        self._fighters: dict[Hashable, Fighter] = {}
        self._items: dict[int, str] = {}
        self._standing: set[Hashable] = set()
        self._fatal: dict[Hashable, Hit | None] = {}

    def look(self, root: Battlefield[Any]) -> None:
        """Call it between turns, and at the end."""
        standing = list(self._analyst.standing(root))
        if (now := set(standing)) != self._standing:
            for unit in standing:
                if unit not in self._fighters:
                    fighter = self._fighters[unit] = self._analyst.fighter(root, unit)
                    self._items |= fighter.weapons
            last = {hit.target: hit for hit in self.hits}
            self._fatal |= {unit: last.get(unit) for unit in self._standing - now}
            self._standing = now
        for hit in self.hits:
            for account in self._credited(hit):
                account.hits += 1
                account.dealt += hit.damage
            if target := self._fighters.get(hit.target):
                self.units[target.seat, target.kind].taken += hit.damage
        self.hits.clear()

    def close(self) -> None:
        """Only now is a loss certain, since some units can be revived."""
        for unit, fighter in self._fighters.items():
            own = self.units[fighter.seat, fighter.kind]
            own.fielded += 1
            if unit in self._standing:
                own.survived += 1
            elif hit := self._fatal[unit]:
                for account in self._credited(hit):
                    account.kills += 1

    def _credited(self, hit: Hit) -> list[Account]:
        weapon, dealer = self._items.get(hit.item, hit.weapon), self._fighters.get(hit.by)
        if dealer is None:
            return [self.weapons[NO_SEAT, weapon]]
        return [self.weapons[dealer.seat, weapon], self.units[dealer.seat, dealer.kind]]
