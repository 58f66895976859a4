"""Spies and Couriers, and a Spy's cover (§ 9.7.2)."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Cue, Effect, Fact, Refusal, Step, Steps
from wartable.forces import Problem, SpecField
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.buildings.structure import whereabouts
from wartable.games.brikwars.civilizations.way import CIVILIZATION, Way, follows, has_way
from wartable.games.brikwars.command import Pending
from wartable.games.brikwars.hiding.detection import witnesses
from wartable.games.brikwars.hiding.guises import is_privy, semblance
from wartable.games.brikwars.hiding.snares import entries, set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.alarms import raise_alarm
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.pieces import NOBODY, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType
from wartable.games.brikwars.unseen import STRANGER

RIOS = "rios"
RULE, COVER = "brikwars.civ-rios.agents", "brikwars.civ-rios.cover"
ESPIONAGE = "espionage"
"""The theme of a battle that has a Spy under cover."""
COURIER = "courier"

_AGENT = SpecField("agent", "Agent", RULE, "choice", "spy", choices=("spy", COURIER))


class Agents(Way):
    name = "rios-agents"
    rule = RULE
    civilization = RIOS
    label = "Spies and Couriers"
    blurb = "Each troop is one or the other. In an espionage scenario a Spy is safe until exposed"

    def entry_settings(self, rules: Rules, line: TroopType | None) -> Iterator[SpecField]:
        if line and line.nature != "animal":
            yield replace(_AGENT, only=((CIVILIZATION, RIOS), (self.name, True)))

    def judge_army(self, roster: Roster) -> Iterator[Problem]:
        for place, entry, _, _ in () if has_way(roster, Agents) else roster.members():
            if entry.setting(_AGENT.name) == COURIER:
                yield Problem(
                    RULE, f"{entry.title}: only Rios has Couriers. Leave out `agent`.", place
                )

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        if entry.setting(_AGENT.name) == COURIER:
            battle.mark(piece, Mark(COURIER))

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        for name in battle.led_by(seat):
            self.recruited(battle, name)

    def recruited(self, battle: Battle, unit: str) -> None:
        """Whoever is no Courier is a Spy."""
        it, line = battle.units[unit], battle.profile(unit).line
        minifig = line and line.nature != "animal"
        if minifig and follows(battle, it.army, Agents) and not mark_of(it, COURIER):
            battle.mark(unit, Mark(self.name))
            if battle.rules.civ_rios.cover.espionage:
                battle.mark(unit, Mark(Undercover.name))
                battle.bring_in(ESPIONAGE)
                set_snares(battle)

    def conforms(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        first, *rest = force.units or (forces.Unit("trooper"),)
        if first.type == "trooper" and rest:
            first = replace(first, spec=first.spec | {_AGENT.name: COURIER})
        return replace(force, units=(first, *rest))

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Spy"


class Courier(Trait):
    name = COURIER
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Courier"


def is_undercover(battle: Battle, piece: object) -> bool:
    unit = battle.units.get(piece) if isinstance(piece, str) else None
    return bool(unit and mark_of(unit, Undercover.name))


class Expose(Effect[Battle], frozen=True):
    """`seats` are those who have found it out."""

    unit: str
    how: str
    seats: tuple[int, ...] = ()
    then: tuple[Step, ...] = ()

    def apply(self, battle: Battle) -> Steps:
        if is_undercover(battle, self.unit):
            battle.unmark(self.unit, Undercover.name)
            text = f"{battle.label(self.unit)} is exposed as a Spy, {self.how}!"
            battle.log(COVER, text, cue=Cue("pulse", self.unit, text="A spy!"))
            return (*map(_Hue, self.seats), *self.then)
        return self.then


class _Hue(Effect[Battle], frozen=True):
    seat: int

    def apply(self, battle: Battle) -> Steps:
        raise_alarm(battle, self.seat, "there is a Spy about.", COVER)
        return ()


def seats_of(battle: Battle, pieces: list[str]) -> tuple[int, ...]:
    return tuple(sorted({(battle.units.get(it) or battle.things[it]).seat for it in pieces}))


def trespasses_on(battle: Battle, unit: str) -> int:
    """The enemy whose building it is in or on, which is a restricted area; or NOBODY."""
    inside = whereabouts(battle, unit) if battle.land.rooms else None
    owner = battle.things[inside.building].seat if inside else NOBODY
    return NOBODY if is_privy(battle, owner, battle.units[unit].seat) else owner


def _finders(battle: Battle, unit: str) -> tuple[int, ...]:
    """Nobody minds one of their own being there."""
    if trespasses_on(battle, unit) == NOBODY:
        return ()
    seats = seats_of(battle, witnesses(battle, unit))
    return tuple([it for it in seats if not mark_of(semblance(battle, unit, it), STRANGER)])


class Undercover(Trait):
    name = "undercover"
    rule = COVER

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Under cover"

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        target = strike.target
        if not strike.mode.parts and target not in battle.units:
            return ()
        victims = [target] if isinstance(target, str) and target in battle.units else []
        return (Expose(strike.attacker, "by attacking", seats_of(battle, victims)),)

    def contests_order(self, battle: Battle, unit: str, order: Pending) -> Step | None:
        """These attacks make no Strike."""
        brawls = (
            order.answer.get("do") in ("grab", "ram") and order.answer["target"] in battle.units
        )
        seats = seats_of(battle, [order.answer["target"]]) if brawls else ()
        return Expose(unit, "by attacking", seats, then=(order,)) if brawls else None

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if self.declared(battle, strike):
            yield Fact("Cover", "is blown for the rest of the battle", COVER, warning=True)

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if _is_found_at(battle.copy(), unit, route.end):
            yield Fact("Cover", "it would be seen in a restricted area", COVER, warning=True)


def _is_found_at(trial: Battle, unit: str, there: Waypoint) -> bool:
    trial.change(unit, at=there.at, z=there.z)
    return bool(_finders(trial, unit))


class Espionage(Trait):
    name = ESPIONAGE
    rule = COVER
    universal = True
    theme = ESPIONAGE

    def overlooks(self, battle: Battle, observer: str, piece: str) -> bool:
        """A Spy is minding its own business, so it takes no Opportunity Fire either."""
        return is_undercover(battle, piece) or is_undercover(battle, observer)

    def spares(self, battle: Battle, seat: int, target: str) -> Refusal | None:
        if is_undercover(battle, target):
            return Refusal(COVER, f"{battle.label(target)} has done nothing wrong, yet.")
        return None

    def pauses_at(self, battle: Battle, mover: str, route: Route) -> list[float]:
        if not is_undercover(battle, mover) or not battle.land.rooms:
            return []
        trial = battle.copy()
        return entries(route, lambda there: _is_found_at(trial, mover, there))

    def trodden(self, battle: Battle, piece: str) -> Steps:
        return self.between_actions(battle)

    def between_actions(self, battle: Battle) -> Steps:
        found = {it: _finders(battle, it) for it in battle.units if is_undercover(battle, it)}
        return [Expose(unit, "in a restricted area", by) for unit, by in found.items() if by]

    def ends_turn(self, battle: Battle) -> Steps:
        return self.between_actions(battle)
