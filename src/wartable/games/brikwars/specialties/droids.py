"""Robot Brain: a droid is lost without a human (§ 7.2.3)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wartable.engine import Steps
from wartable.forces import Problem
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.organization import squads
from wartable.games.brikwars.organization.cohesion import join
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge
from wartable.games.brikwars.organization.lists import Soldiers, by_squad, strength
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

if TYPE_CHECKING:
    from wartable.games.brikwars.army.roster import Roster

RULE = "brikwars.specialty.robot-brain"
PANIK = "brikwars.specialty.robo-panik"
REASSIGN = "brikwars.specialty.droid-reassign"


def _humans(battle: Battle, droid: str) -> list[str]:
    """The conscious ones of its team, nearest first."""
    team = battle.team(battle.units[droid].seat)
    found = [
        name
        for name, unit in battle.units.items()
        if battle.team(unit.seat) == team and name != droid
        if battle.conscious(name) and _is_minder(battle, name)
    ]
    return sorted(found, key=lambda name: battle.gap(droid, name))


def _is_minder(battle: Battle, unit: str) -> bool:
    profile = battle.profile(unit)
    return profile.human and RobotBrain.name not in profile.traits.names


def _is_near(battle: Battle, droid: str, piece: str) -> bool:
    return within(battle.gap(droid, piece), battle.rules.squad.together)


def _is_stray(battle: Battle, droid: str) -> bool:
    """It is on foot, and in no squad that has a human."""
    if squads.SQUADS not in battle.themes or battle.carrier(droid):
        return False
    return not any(_is_minder(battle, name) for name in squads.squad_of(battle, droid))


def _hosts(battle: Battle, droid: str) -> list[str]:
    """The humans whose squads have room for it, nearest first."""
    return [
        name
        for name in _humans(battle, droid)
        if (members := squads.squad_of(battle, name))
        and not squads.bars_joining(battle, [droid], members)
    ]


class RobotBrain(Specialty, Compulsion):
    name = "robot-brain"
    rule = RULE
    rank = 60
    label = "Robot Brain"
    blurb = "Needs a friendly human within 5″"

    def grips(self, battle: Battle, unit: str) -> bool:
        humans = _humans(battle, unit)
        return not humans or not _is_near(battle, unit, humans[0])

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        humans, on_foot = _humans(battle, unit), not battle.carrier(unit)
        if not humans:
            reason = "Robo-Panik: with no human left, it stands still."
            return Urge(PANIK, reason, peaceful=True, stays=True, obsessed=True)
        if _is_near(battle, unit, humans[0]):
            return None
        reason = f"Robo-Panik: it must get back to {battle.label(humans[0])}."
        near = battle.rules.squad.together
        return Urge(PANIK, reason, peaceful=True, goal=humans[0], near=near, obsessed=on_foot)

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        minifigs = [(it, it.entry.line) for it in roster.members() if it.entry.line]
        if not (droids := _droids(minifigs)):
            return
        if not _minders(minifigs):
            yield Problem(RULE, "A droid needs a human in its army: add one.", droids[0][0].place)
        elif roster.rules.command.mode != "marauders":
            yield from _unminded(roster, [it for it in minifigs if squads.is_soldier(it[1])])


def _droids(members: Soldiers) -> Soldiers:
    return [it for it in members if RobotBrain.name in it[1].traits]


def _minders(members: Soldiers) -> Soldiers:
    return [it for it in members if it[1].human and RobotBrain.name not in it[1].traits]


def _unminded(roster: "Roster", soldiers: Soldiers) -> Iterator[Problem]:
    named = by_squad(soldiers)
    rest = named.pop(0, [])
    for number, members in named.items():
        if _droids(members) and not _minders(members):
            message = f"Squad {number} has droids and no human: add one."
            yield Problem(RULE, message, members[0][0].place)
    for member, _ in _droids(rest):
        mates = [it for it in soldiers if it[0].carrier is member.carrier]
        if member.carrier and not _minders(mates):
            message = f"{member.carrier.title} has a droid and no human aboard: add one."
            yield Problem(RULE, message, member.place)
    walking = [it for it in rest if not it[0].carrier and not squads.must_be_alone(it[1])]
    each = roster.rules.squad.size.most - 1
    if strength(droids := _droids(walking)) > each * strength(_minders(walking)):
        fault = f"A human minds at most {each} droids, and some on foot have none"
        yield Problem(RULE, f"{fault}: add a human, or give them a squad.", droids[0][0].place)


class Reassignment(Compulsion):
    name = "droid-reassignment"
    rule = REASSIGN
    rank = 55
    universal = True
    theme = squads.SQUADS

    def grips(self, battle: Battle, unit: str) -> bool:
        return RobotBrain.name in battle.profile(unit).traits.names and _is_stray(battle, unit)

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        if not _is_stray(battle, unit):
            return None
        team = battle.team(battle.units[unit].seat)
        bases = [
            name
            for name, thing in battle.things.items()
            if thing.kind == "building" and battle.team(thing.seat) == team
        ]
        homes = _hosts(battle, unit)[:1] + bases
        home = min(homes, key=lambda name: battle.gap(unit, name), default="")
        if not home or _is_near(battle, unit, home):
            return None
        reason = f"Its squad has no human left, so it must report to {battle.label(home)}."
        return Urge(REASSIGN, reason, goal=home, near=battle.rules.squad.together)


class Adoption(Trait):
    name = "droid-adoption"
    rule = REASSIGN
    universal = True
    theme = squads.SQUADS

    def between_actions(self, battle: Battle) -> Steps:
        for name in battle.led_by(battle.mover):
            if RobotBrain.name in battle.profile(name).traits.names and _is_stray(battle, name):
                hosts = _hosts(battle, name) if battle.conscious(name) else []
                if hosts and _is_near(battle, name, hosts[0]):
                    join(battle, [name], hosts[0])
                    text = f"{battle.label(name)} joins squad {squads.number_of(battle, name)}."
                    battle.log(REASSIGN, text, battle.mover)
        return ()
