"""The shape of `pantus.toml`: § 9.8."""

from wartable.engine import Table


class PantusTable(Table, frozen=True):
    pass
