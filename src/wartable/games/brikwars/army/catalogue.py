"""Judging an army (§ 1.3)."""

from wartable.forces import Catalogue, Force, Verdict
from wartable.games.brikwars.tables import Rules


class Quartermaster(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        return Verdict(True, 0, (), "")


QUARTERMASTER = Quartermaster()
