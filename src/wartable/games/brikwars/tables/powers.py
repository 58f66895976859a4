"""The shape of `powers.toml`: supplement SP."""

from wartable.engine import Table


class PowersTable(Table, frozen=True):
    pass
