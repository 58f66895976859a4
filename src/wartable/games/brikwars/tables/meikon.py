"""The shape of `meikon.toml`: § 9.3."""

from wartable.engine import Table


class MeikonTable(Table, frozen=True):
    pass
