"""The SuitCase PsiAmp (§ 2.4.2)."""

from collections.abc import Iterator

from wartable.games.brikwars.folk.control import DEVICE, THEME, Claim, is_civilian
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within


class BrainControl(Trait):
    name = "brain-control"
    rule = "brikwars.equipment.psiamp"
    universal = True
    theme = THEME

    def claims(self, battle: Battle, unit: str) -> Iterator[Claim]:
        for holder, reach in _devices(battle) if is_civilian(battle, unit) else ():
            if within(battle.gap(holder, unit), reach):
                yield Claim(DEVICE, holder, self.rule, fatal_twice=True)


def _devices(battle: Battle) -> list[tuple[str, float]]:
    """The holder and the range of each that is working."""
    return [
        (name, gear.range)
        for name, unit in battle.units.items()
        if unit.gear and unit.army != NOBODY and (profile := battle.profile(name)).conscious
        for _, gear in profile.held
        if gear.key == "psiamp" and profile.understands(gear)
    ]
