"""Meikon's heavy guns, special missions and reinforcements (§ 9.3)."""

from collections.abc import Iterator

from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.meikon.mobile_base import is_mobile_base
from wartable.games.brikwars.civilizations.way import Way, follows, has_way
from wartable.games.brikwars.missions.alarms import keep_watch
from wartable.games.brikwars.missions.records import Exits
from wartable.games.brikwars.missions.roles import defends
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.troop_types import TroopType


class BaseWeapons(Way):
    name = "meikon-base-weapons"
    rule = "brikwars.civ-meikon.base-weapons"
    civilization = "meikon"
    label = "Advanced bases"
    blurb = "Its gunners fire the TL6 siege weapons of its bases at no penalty"
    universal = True
    theme = name

    def fire_modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        post, gear, gunner = strike.mode.post, strike.mode.gear, battle.units[strike.attacker]
        assert post
        siege = stock.is_siege_weapon(gear)
        based = building_of(battle, post.machine) or is_mobile_base(battle, post.machine)
        armies = gunner.army, battle.things[post.machine].army
        ours = all(follows(battle, army, BaseWeapons) for army in armies)
        if siege and based and ours and gunner.tl < gear.tl <= battle.rules.civ_meikon.base_weapons:
            yield Modifier(-battle.rules.skill.teklevel, "Meikon gunnery", self.rule)


class SpecialMissions(Way):
    name = "meikon-special-missions"
    rule = "brikwars.civ-meikon.special-mission"
    civilization = "meikon"
    label = "Special missions"
    blurb = "It ignores Troop Ratios, if that option is on"

    def waives_ratio(self, roster: Roster, line: TroopType) -> bool:
        return roster.rules.civ_meikon.special_mission and has_way(roster, SpecialMissions)


class Reinforcements(Way):
    name = "meikon-reinforcements"
    rule = "brikwars.civ-meikon.reinforcements"
    civilization = "meikon"
    label = "Reinforcements"
    blurb = "As the defender, it buys cheap waves that come by any edge after the alarm"

    def sends_waves(self, roster: Roster) -> Exits:
        return "any" if has_way(roster, Reinforcements) else "none"

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        if defends(battle.rules, seat):
            keep_watch(battle, seat, "survives")
