"""`wartable odds brikwars`."""

from wartable.titles.odds import OddsQuery


class AttackOdds(OddsQuery, frozen=True):
    pass
