"""Where the Farce is known a LightSaber cuts cleanly, whoever swings it (§ 9.5.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Steps
from wartable.games.brikwars.buildings.breaching import breach
from wartable.games.brikwars.combat.attack import after_group
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike, Wound
from wartable.games.brikwars.wording import inches

RULE = "brikwars.civ-kirsiti.saber-cuts"
SABER = "lightsaber"
THEME = "clean-cuts"


def _wall_of(battle: Battle, strike: Strike) -> str:
    cuts = strike.mode.gear.key == SABER and isinstance(strike.target, str)
    feature = battle.terrain.get(str(strike.target)) if cuts else None
    return str(strike.target) if feature and feature.armor and "wall" in feature.flags else ""


class CleanCuts(Trait):
    name = "clean-cuts"
    rule = RULE
    universal = True
    theme = THEME

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, surgical=True) if mode.gear.key == SABER else mode

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        if not (wall := _wall_of(battle, strike)) or strike.attacker not in battle.units:
            return usual
        battle.mark(wall, Mark(Scored.name, strike.attacker))
        return (*usual, *after_group(strike, (_Cool(wall),)))

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if _wall_of(battle, strike):
            gap = inches(battle.rules.civ_kirsiti.saber_cuts)
            yield Fact("Clean cut", f"it opens a gap of {gap}, and leaves no rubble", RULE)


class Scored(Trait):
    """A wall, while the LightSaber of the unit that its mark names is being rolled against it."""

    name = "saber-scored"
    rule = RULE

    def overcome(self, battle: Battle, wound: Wound, usual: Steps) -> Steps:
        wall = wound.harm.target
        mark, width = mark_of(battle.terrain[wall], self.name), battle.rules.civ_kirsiti.saber_cuts
        assert mark
        battle.unmark(wall, self.name)
        text = f"{battle.label(mark.of)} slices a neat hole in {battle.label(wall)}."
        battle.log(RULE, text, wound.harm.seat)
        return (*breach(battle, wall, battle.place(mark.of), width), _Cool(wall, cut=True))


class _Cool(Effect[Battle], frozen=True):
    wall: str
    cut: bool = False

    def apply(self, battle: Battle) -> Steps:
        if self.wall in battle.terrain:
            battle.unmark(self.wall, Scored.name)
        return battle.remove(self.wall) if self.cut and self.wall in battle.things else ()
