"""The shape of `kirsiti.toml`: § 9.5."""

from wartable.engine import Table


class KirsitiTable(Table, frozen=True):
    pass
