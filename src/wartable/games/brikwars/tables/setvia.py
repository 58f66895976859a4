"""The shape of `setvia.toml`: § 9.2."""

from wartable.engine import Table


class SetviaTable(Table, frozen=True):
    pass
