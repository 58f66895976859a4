"""The shape of `rios.toml`: § 9.7."""

from wartable.engine import Table


class RiosTable(Table, frozen=True):
    pass
