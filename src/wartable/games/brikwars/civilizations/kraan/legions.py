"""Who serves in a Kraan army, and with whom it will not (§ 9.6.1, 9.6.2)."""

from collections.abc import Iterator

from wartable.engine import BadInput
from wartable.forces import Problem
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.heritage import Heritage
from wartable.games.brikwars.civilizations.kraan.lords import DARK_LORD
from wartable.games.brikwars.civilizations.way import Way, follows
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import troop_type

_TITLES = {"trooper": "BlitzTrooper", "pilot": "NavalTrooper"}


class Legions(Way):
    name = "kraan-legions"
    rule = "brikwars.civ-kraan.army"
    civilization = "kraan"
    label = "No Heroes"
    blurb = "Nobody but a Dark Lord may have a feat"

    def judge(self, roster: Roster) -> Iterator[Problem]:
        for member in roster.members():
            line = member.entry.line
            if line and (line.feats or line.heroism) and line.key != DARK_LORD:
                fault = "a Dark Lord suffers no heroes. Take it out, or field a type with no feat"
                yield Problem(self.rule, f"{member.entry.title}: {fault}.", member.place)

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        for name in battle.led_by(seat):
            self.recruited(battle, name)

    def recruited(self, battle: Battle, unit: str) -> None:
        it = battle.units[unit]
        unnamed = it.name == f"{unit} {troop_type(battle.rules, it.type).name}"
        if unnamed and it.type in _TITLES and follows(battle, it.army, Legions):
            battle.change(unit, name=f"{unit} {_TITLES[it.type]}")


def spurns(rules: Rules, one: Heritage | None, other: Heritage | None) -> bool:
    """Whether two armies may share neither a team nor a treaty. None is a generic army."""
    aloof = any(each and NoAllies.name in each.ways for each in (one, other))
    kin = one and other and (one.key, one.name) == (other.key, other.name)
    return rules.civ_kraan.no_allies and aloof and not kin


class NoAllies(Way):
    name = "kraan-no-allies"
    rule = "brikwars.civ-kraan.no-allies"
    civilization = "kraan"
    label = "No allies"
    blurb = "If that option is on, it joins no other civilization's team"

    def mustered(self, battle: Battle, seat: int, roster: Roster) -> None:
        for other in range(seat):
            heritages = battle.heritages.get(seat), battle.heritages.get(other)
            if battle.teams[seat] == battle.teams[other] and spurns(battle.rules, *heritages):
                pair = f"{battle.names[other]} and {battle.names[seat]} cannot share a team"
                advice = "Change the teams, or turn the option off"
                raise BadInput(f"{pair}, since Kraan has no allies. {advice}. [{self.rule}]")
