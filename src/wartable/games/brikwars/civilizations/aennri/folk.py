"""Aennri troops, and what an army of them may not have (§ 9.4.2)."""

from collections.abc import Iterator

from wartable.forces import Problem
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.way import Way, has_way
from wartable.games.brikwars.folk.people import BELLIGERENT
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.ratio import BATTLE
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, line_of
from wartable.games.brikwars.vehicles.sizes import SIZE_NAMES, size_class

AENNRI = "aennri"
TINKER = "tinker"
"""The key of the type. Its printed line is already that of an Aennri."""


def is_troop(line: TroopType | None) -> bool:
    return line is not None and line.nature != "animal"


class Troops(Way):
    name = "aennri-troops"
    rule = "brikwars.civ-aennri.troops"
    civilization = AENNRI
    label = "Forest troops"
    blurb = "−1 Armor, −1 Skill with weapons of TL 3 or more, +1 Close Combat Bonus"
    inborn = True

    def adjust(self, profile: Profile) -> None:
        table = profile.rules.civ_aennri.troops
        if is_troop(profile.line):
            profile.close_bonus += table.close_bonus
            if profile.armor and profile.type != TINKER:
                profile.armor += table.armor

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        table = battle.rules.civ_aennri.troops
        if strike.mode.gear.tl >= table.modern and is_troop(battle.profile(strike.attacker).line):
            yield Modifier(table.skill, "post-medieval weapon", self.rule)


class Army(Way):
    name = "aennri-army"
    rule = "brikwars.civ-aennri.army"
    civilization = AENNRI
    label = "A rustic army"
    blurb = "Ratios are doubled; no Mechanix, droids or vehicles above Small; no Pilot is needed"

    def ratio_times(self, roster: Roster, line: TroopType) -> int:
        doubled = has_way(roster, Army) and line.key != TINKER and line.ratio.base != BATTLE
        return roster.rules.civ_aennri.army.ratio if doubled else 1

    def waives_pilots(self, roster: Roster) -> bool:
        return has_way(roster, Army)

    def judge(self, roster: Roster) -> Iterator[Problem]:
        rules, armed = roster.rules, 0
        for place, entry, number, _ in roster.members():
            if objection := _objection(rules, entry):
                yield Problem(self.rule, f"{entry.title}: {objection}", place)
            elif _is_armed_vehicle(rules, entry):
                armed += number
                if armed > (most := rules.civ_aennri.army.armed):
                    advice = f"at most {most} of its vehicles may have siege weapons. Disarm it."
                    yield Problem(self.rule, f"{entry.title}: {advice}", place)

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        for name, unit in list(battle.units.items()):
            if unit.army == seat and BELLIGERENT in line_of(battle.rules, unit).traits:
                battle.change(name, tl=min(unit.tl, battle.rules.civ_aennri.army.medieval))


def _is_armed_vehicle(rules: Rules, entry: Entry) -> bool:
    mounts = entry.bought.gear if isinstance(entry.bought, Build) and entry.bought.design else ()
    return any(stock.is_siege_weapon(gear_of(rules, item)) for item in mounts)


def _objection(rules: Rules, entry: Entry) -> str:
    table, bought = rules.civ_aennri.army, entry.bought
    if isinstance(bought, Outfit):
        line = bought.line
        if line.nature == "droid" or "mechanikal-ability" in line.traits:
            return "Aennri has no Mechanix or droids. Take it out."
        modern = [it.gear.name for it in bought.bought if it.gear.tl > table.medieval + 1]
        if BELLIGERENT in line.traits and modern:
            return f"Aennri's Belligerent People are medieval. Take out the {modern[0]}."
    elif design := bought.design:
        if design.chassis == "robot":
            return "Aennri has no robots. Take it out."
        if size_class(rules, design.chassis, design.area).size > table.size:
            return f"Aennri has no vehicle above {SIZE_NAMES[table.size]}. Make it smaller."
    return ""
