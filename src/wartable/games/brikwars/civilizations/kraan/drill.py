"""Kraan squads (§ 9.6.2)."""

from collections.abc import Iterator

from wartable.forces import Problem
from wartable.games.brikwars.army.outfit import Outfit
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.field.spots import Fault
from wartable.games.brikwars.organization import compulsion, squads
from wartable.games.brikwars.organization.compulsion import Urge
from wartable.games.brikwars.organization.lists import by_squad
from wartable.games.brikwars.organization.squads import SQUADS, Drill
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import line_of

RULE = "brikwars.civ-kraan.squads"


def _is_ranker(battle: Battle, unit: str) -> bool:
    """It marches in a squad, as one who may go alone need not."""
    members = squads.squad_of(battle, unit)
    alone = len(members) == 1 and squads.may_be_alone(line_of(battle.rules, battle.units[unit]))
    return bool(members) and not alone and not battle.carrier(unit)


def host_for(battle: Battle, unit: str) -> str:
    """For a member of a short squad: the nearest member of another, of one with room if any has."""
    if SQUADS not in battle.themes or not _is_ranker(battle, unit):
        return ""
    own, terms = squads.squad_of(battle, unit), squads.employment(battle, unit)
    if len(own) >= squads.drill_of(battle, unit).least:
        return ""
    others = [
        (bool(squads.bars_joining(battle, own, squads.squad_of(battle, name))), gap, name)
        for name in battle.led_by(battle.units[unit].seat)
        if name not in own and battle.conscious(name) and _is_ranker(battle, name)
        if squads.employment(battle, name) == terms
        for gap in [battle.gap(unit, name)]
    ]
    return min(others)[-1] if others else ""


class Lockstep(Way):
    name = "kraan-squads"
    rule = RULE
    civilization = "kraan"
    label = "Uniform squads"
    blurb = "Squads hold five to nine with the same gear, within 2″ of each other"
    inborn = True

    def drills(self, rules: Rules, usual: Drill) -> Drill:
        table = rules.civ_kraan.squads
        return Drill(table.least, table.most, table.together, RULE, uniform=True)

    def judge(self, roster: Roster) -> Iterator[Problem]:
        if roster.rules.command.mode == "marauders":
            return
        minifigs = [(it, it.entry.line) for it in roster.members() if it.entry.line]
        named = by_squad([it for it in minifigs if squads.is_soldier(it[1])])
        for number, members in named.items():
            outfits = [it.entry.bought for it, _ in members]
            kits = {squads.kit_of(it.gear) for it in outfits if isinstance(it, Outfit)}
            if number and len(kits) > 1:
                advice = f"give everyone in squad {number} the same, or split it"
                message = f"A Kraan squad carries identical gear: {advice}."
                yield Problem(RULE, message, members[-1][0].place)

    def confines(self, battle: Battle, unit: str) -> Fault | None:
        if SQUADS not in battle.themes or not compulsion.is_willing(battle, unit):
            return None
        battle = battle.as_it_binds(unit)
        if compulsion.urge_of(battle, unit) or not (host := host_for(battle, unit)):
            return None
        drill = squads.drill_of(battle, unit)
        reason = (
            f"Its squad is under {drill.least}, and may go no farther from {battle.label(host)}."
        )
        return compulsion.bounds(battle, unit, Urge(RULE, reason, goal=host, near=drill.together))
