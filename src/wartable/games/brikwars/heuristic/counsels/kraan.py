"""What `greedy` does with HeadHuggers, thralls and short squads, and about its own thralls."""

from collections.abc import Iterator
from typing import ClassVar

from wartable.engine import Answer, Decision, Game
from wartable.games.brikwars.civilizations.kraan import thralls
from wartable.games.brikwars.civilizations.kraan.drill import Lockstep, host_for
from wartable.games.brikwars.civilizations.kraan.headhuggers import JUMP, Implanting
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.combat.targeting import salvo_obstacle
from wartable.games.brikwars.hazards.bursts import fate
from wartable.games.brikwars.hazards.falloff import plan
from wartable.games.brikwars.hazards.flames import in_liquid
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import LOYALTY, Outlook
from wartable.games.brikwars.heuristic.specialists.errands import walk
from wartable.games.brikwars.organization.squads import drill_of
from wartable.games.brikwars.pieces import NOBODY, mark_of
from wartable.games.brikwars.state import Battle

_AGAINST_ARMS = 0.1
"""Roughly the chance that a HeadHugger lasts a turn on the head of one who can hit it."""
_IN_SERVICE = 1
"""In CP: what a thrall is worth alive, until the battle is about to end."""


def _toll(battle: Battle, bearer: str, seat: int) -> float:
    """What the blast of a HED gains a player, its bearer aside."""
    planned, gain = plan(battle, thralls.blast_of(battle, bearer, seat)), 0.0
    for name in [it.piece for it in planned.victims if it.piece in battle.units]:
        unit = battle.units[name]
        if unit.army != NOBODY:
            stake = -LOYALTY if battle.team(unit.army) == battle.team(seat) else 1
            gain += stake * unit.cp * fate(battle, planned, name).destroyed
    return gain


def _named_in(battle: Battle, decision: Decision) -> str:
    """The prompts about a thrall begin with its name."""
    return next(it for it in battle.units if decision.prompt.startswith(f"{battle.label(it)} "))


def _veto(game: Game, decision: Decision) -> Iterator[Answer]:
    """It plays along only while a refusal could take friends with it."""
    battle = game.battlefield
    betrays = any(fact.warning for fact in game.preview({"action": "obey"}, decision.seat))
    if betrays or _toll(battle, _named_in(battle, decision), decision.seat) >= 0:
        yield {"action": "refuse"}


def _defiance(game: Game, decision: Decision) -> Iterator[Answer]:
    battle = game.battlefield
    unit = _named_in(battle, decision)
    if battle.units[unit].cp + _toll(battle, unit, decision.seat) < 0:
        yield {"action": "spare"}


def _hunt(battle: Battle, droid: str) -> list[Answer]:
    """It jumps on the dearest head that it is likely to get, or else makes for the nearest."""
    salvo, own = battle.profile(droid).salvos.get(JUMP.key), battle.team(battle.units[droid].seat)
    prey = [
        name
        for name, unit in battle.units.items()
        if battle.team(unit.seat) != own and battle.profile(name).human and not battle.carrier(name)
        if thralls.owner_of_hed(battle, name) is None
    ]
    if salvo is None or not prey:
        return []

    def gain(victim: str) -> float:
        strikes = [prepared(battle, it) for it in strikes_of(battle, droid, salvo, victim)]
        keeps = _AGAINST_ARMS if battle.profile(victim).held else 1
        return prospect(battle, strikes).hit * keeps * max(1, battle.units[victim].cp)

    if near := [name for name in prey if not salvo_obstacle(battle, droid, salvo, name)]:
        return [order(droid, "attack", weapon=JUMP.key, target=max(near, key=gain))]
    nearest = min(prey, key=lambda name: battle.gap(droid, name))
    moves = walk(battle, droid, battle.place(nearest), salvo.reach)
    return [it for it in moves if not in_liquid(battle, tuple(it["to"]), battle.units[droid].z)]


class KraanCounsel(Counsel):
    questions: ClassVar = {thralls.VETO: _veto, thralls.DEFIANCE: _defiance}

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        battle = outlook.battle
        if Implanting.name in outlook.figures[unit].kind.traits.names:
            return None if battle.carrier(unit) else _hunt(battle, unit)
        if not mark_of(battle.units[unit], Lockstep.name) or not (host := host_for(battle, unit)):
            return None
        near = drill_of(battle, unit).together
        closing = [] if outlook.shots(unit) else walk(battle, unit, battle.place(host), near)
        return [*any_way(battle, unit, "merge"), *closing]

    def last(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        """An enemy soldier counts for its army while it lives, so none outlives the battle."""
        battle, seat = outlook.battle, outlook.seat
        lords = [it for it in thralls.lords_of(battle, seat) if it in crew]
        ending = not outlook.foes or battle.round == battle.rules.victory.time_limit
        for bearer in thralls.bearers_for(battle, seat) if lords else ():
            unit, toll = battle.units[bearer], _toll(battle, bearer, seat)
            hostile = battle.team(unit.army) not in (NOBODY, battle.team(seat))
            if toll > _IN_SERVICE or (ending and hostile and toll + unit.cp > 0):
                yield order(lords[0], thralls.DetonateHeds.name, bearers=[bearer])
