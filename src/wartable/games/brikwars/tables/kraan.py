"""The shape of `kraan.toml`: § 9.6."""

from wartable.engine import Table


class KraanTable(Table, frozen=True):
    pass
