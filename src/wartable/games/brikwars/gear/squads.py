"""The optional rule that squads must keep in contact (`brikwars.equipment.communications`)."""

from wartable.engine import Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization.signals import carries_radio, signals_to
from wartable.games.brikwars.organization.squads import SQUADS, Squad, usual_squads
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.equipment.communications"


class CutOff(Trait):
    name = "cut-off"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Out of contact: half speed"

    def adjust(self, profile: Profile) -> None:
        profile.halvings += 1


class Communications(Trait):
    name = "communications"
    rule = RULE
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.equipment.communications.enabled

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        """The first unit of each army takes the roll call for all of it."""
        if SQUADS in battle.themes:
            return ()
        army = battle.units[piece].army if piece in battle.units else NOBODY
        first = next((name for name, unit in battle.units.items() if unit.army == army), None)
        if army != NOBODY and piece == first:
            squads = _squads(battle, army)
            for number, members in squads.items():
                _roll_call(battle, number, members, alone=len(squads) == 1)
        return ()


def _squads(battle: Battle, army: int) -> dict[float, list[str]]:
    names = [name for name, unit in battle.units.items() if unit.army == army]
    names = [name for name in names if battle.profile(name).living]
    squads: dict[float, list[str]] = {}
    for name, usual in zip(names, usual_squads(len(names)), strict=True):
        mark = mark_of(battle.units[name], Squad.name)
        if mark is None:
            battle.mark(name, mark := Mark(Squad.name, amount=usual))
        squads.setdefault(mark.amount, []).append(name)
    return squads


def _roll_call(battle: Battle, number: float, members: list[str], *, alone: bool) -> None:
    army = battle.units[members[0]].army
    in_contact = alone or any(
        _reaches(battle, member, name) or _reaches(battle, name, member)
        for name, unit in battle.units.items()
        if name not in members and battle.team(unit.army) == battle.team(army)
        for member in members
        if battle.conscious(member) and battle.conscious(name)
    )
    for name in members:
        if in_contact:
            battle.unmark(name, CutOff.name)
        else:
            battle.mark(name, Mark(CutOff.name))
    if not in_contact:
        battle.log(RULE, f"Squad {number:g} can reach no other, and moves at half speed.", army)


def _reaches(battle: Battle, sender: str, listener: str) -> bool:
    radios = all(carries_radio(battle.profile(name)) for name in (sender, listener))
    return radios or signals_to(battle, sender, listener)
