"""The shape of `johar.toml`: § 9.1."""

from wartable.engine import Table


class JoharTable(Table, frozen=True):
    pass
