"""A Dark Lord's lightning (§ 9.6.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Fact, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.civilizations.kirsiti.strain import d6s, lessened
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Strike

RULE = "brikwars.civ-kraan.lightning"
BOLT = Gear("lightning", "Lightning", "lightning", RULE, Row(tl=0, cp=0), 0, 0, 0, 0, 0, "shot")


class Lightning(Specialty):
    name = "farce-lightning"
    rule = RULE
    label = "Lightning"
    blurb = "Shoots 3″, for a die of Skill per die of damage"

    def modes(self, profile: Profile) -> Iterator[Mode]:
        table = profile.rules.civ_kraan.lightning
        gear = replace(BOLT, ur=table.ur, range=table.range)
        for count in range(1, len(profile.skill.dice) + 1):
            damage = d6s(count)
            yield profile.mode(None, gear, style=str(damage), parts=(Part(damage),), expends=True)


class Bolt(Trait):
    name = "farce-bolt"
    rule = RULE
    gear = (BOLT.key,)

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """The Attack Roll has its Skill already."""
        unit, dice = strike.attacker, len(strike.mode.parts[0].rating.dice)
        drain = Mark(Drained.name, amount=dice, turns=1 + battle.is_acting(unit))
        battle.change(unit, marks=(*battle.units[unit].marks, drain))
        return usual

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        left = lessened(battle.profile(strike.attacker).skill, strike.mode.parts[0].rating)
        text = f"{left} until the end of its next turn, for dodges too"
        yield Fact("Its Skill", text, RULE, warning=True)


class Drained(Trait):
    """A mark for each bolt: `amount` is its dice, and it lasts for so many ends of `turns`."""

    name = "lightning-drain"
    rule = RULE
    rank = 40

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Skill less {d6s(int(mark.amount))}, after lightning"

    def adjust(self, profile: Profile) -> None:
        dice = sum([int(mark.amount) for mark in profile.marks if mark.trait == self.name])
        profile.skill = lessened(profile.skill, d6s(dice))

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        marks = [
            replace(mark, turns=mark.turns - 1) if mark.trait == self.name else mark
            for mark in battle.units[piece].marks
            if mark.trait != self.name or mark.turns > 1
        ]
        battle.change(piece, marks=tuple(marks))
        return ()
