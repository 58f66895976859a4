"""Alarms, which start the count for a side's reinforcements and show who set them off.

A mission calls `keep_watch` for a side that raises the alarm by itself. A device calls `set_off`.
"""

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.edges import brief, briefing
from wartable.games.brikwars.missions.records import Watch
from wartable.games.brikwars.pieces import NOBODY, Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike

RULE = "brikwars.mission.alarm"
THEME = "alarm"
_ATTACKED = "attacked"
"""The Note on a unit that has been attacked in earshot, and may yet live to tell of it."""


def keep_watch(battle: Battle, seat: int, watch: Watch) -> None:
    """Of two rules, the keener counts."""
    battle.bring_in(THEME)
    if briefing(battle, seat).watch != "attacked":
        brief(battle, seat, watch=watch)


def is_alarmed(battle: Battle, seat: int) -> bool:
    return briefing(battle, seat).alarmed


def raise_alarm(battle: Battle, seat: int, why: str, rule: str = RULE, at: str = "") -> None:
    """For a seat's whole team, once. Everyone is told `why`, so it names nothing hidden."""
    if seat == NOBODY or is_alarmed(battle, seat):
        return
    battle.bring_in(THEME)
    for ally, team in enumerate(battle.teams):
        if team == battle.teams[seat]:
            brief(battle, ally, alarmed=True)
    cue = Cue("pulse", at, text="Alarm!") if at and battle.is_public(at) else None
    battle.log(rule, f"{battle.names[seat]}: {why} The alarm is raised!", seat, cue=cue)


def set_off(battle: Battle, seat: int, culprit: str, rule: str) -> None:
    """A unit has tripped one of a seat's devices, which may be nobody's."""
    reveal(battle, culprit)
    raise_alarm(battle, seat, "a device goes off.", rule)


def reveal(battle: Battle, unit: str) -> None:
    """Nothing hides it until its next turn."""
    if unit in battle.units:
        battle.mark(unit, Mark(GivenAway.name))


def is_silent(battle: Battle, strike: Strike) -> bool:
    return any(trait.silences(battle, strike) for trait in strike.mode.traits[Trait.silences])


class GivenAway(Trait):
    name = "given-away"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Revealed until its next turn"

    def lays_bare(self, battle: Battle, piece: str) -> bool:
        return True

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()


def _watching(battle: Battle) -> list[int]:
    return [seat for seat, it in battle.briefings.items() if it.watch and not it.alarmed]


def _cause(battle: Battle, seat: int) -> tuple[str, str] | None:
    """Why one of its units raises the alarm now, and which."""
    guards = [unit for unit in battle.led_by(seat) if battle.conscious(unit)]
    for guard in guards:
        if battle.noted(_ATTACKED, guard):
            return "one of its troops has lived through an attack.", guard
    for guard in guards:
        foes = (unit for unit in battle.units if battle.hostile(guard, unit))
        if any(_minds(battle, guard, foe) and _is_seen(battle, guard, foe) for foe in foes):
            return "the enemy is sighted.", guard
    return None


def _minds(battle: Battle, guard: str, foe: str) -> bool:
    """It can make the other out, and knows it for an enemy."""
    return not any(it.overlooks(battle, guard, foe) for it in battle.traits[Trait.overlooks])


def _is_seen(battle: Battle, guard: str, foe: str) -> bool:
    machine = battle.carrier(foe)
    return battle.in_sight(guard, foe) or bool(machine and battle.in_sight(guard, machine))


class _Look(Effect[Battle], frozen=True):
    def apply(self, battle: Battle) -> Steps:
        for seat in _watching(battle):
            if cause := _cause(battle, seat):
                raise_alarm(battle, seat, cause[0], at=cause[1])
        return ()


class _Heard(Effect[Battle], frozen=True):
    """A step of its own, so that the news is no secret even if the attacker is."""

    seat: int

    def apply(self, battle: Battle) -> Steps:
        raise_alarm(battle, self.seat, "it is under attack.")
        return ()


class Lookouts(Trait):
    name = "lookouts"
    rule = RULE
    rank = -5
    universal = True
    theme = THEME

    def begins_turn(self, battle: Battle) -> None:
        for seat in battle.acting:
            if (orders := briefing(battle, seat)).alarmed:
                brief(battle, seat, turns=orders.turns + 1)

    def between_actions(self, battle: Battle) -> Steps:
        return (_Look(),) if any(_cause(battle, seat) for seat in _watching(battle)) else ()

    def ends_turn(self, battle: Battle) -> Steps:
        return self.between_actions(battle)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        target = strike.target
        if not isinstance(target, str) or not _watching(battle) or is_silent(battle, strike):
            return ()
        seat = _owner(battle, target)
        if seat not in _watching(battle) or battle.team(seat) == battle.team(strike.seat):
            return ()
        if briefing(battle, seat).watch == "attacked":
            return (_Heard(seat),)
        battle.note(_ATTACKED, target)
        return ()


def _owner(battle: Battle, piece: str) -> int:
    """A wall is its building's."""
    if piece in battle.terrain:
        piece = building_of(battle, piece)
    it = battle.units.get(piece) or battle.things.get(piece)
    return it.seat if it else NOBODY
