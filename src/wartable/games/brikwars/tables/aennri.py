"""The shape of `aennri.toml`: § 9.4."""

from wartable.engine import Table


class AennriTable(Table, frozen=True):
    pass
