"""Piloting, and what a driver cannot do without it (§ 7.2.5)."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wartable.engine import Fact, Refusal, Steps
from wartable.forces import Problem
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.driving.handling import Handling, driven_by, unbidden_speed
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.brain import brain_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import PROPULSION
from wartable.tabletop import within

if TYPE_CHECKING:
    from wartable.games.brikwars.army.roster import Roster

RULE = "brikwars.specialty.piloting"
REQUIRED = "brikwars.specialty.pilot-required"

_STEERED, _FIRED = "steered", "fired "
"""In a driver's `used`. The second has the kind of weapon after it."""
_ONE_TYPE = Refusal(RULE, "A driver who is no Pilot fires only one type of weapon in a turn.")


def is_amateur(battle: Battle, unit: str) -> bool:
    """Whether it drives a vehicle, and must choose between steering and firing."""
    if not battle.carrier(unit) or Piloting.name in battle.profile(unit).traits.names:
        return False
    return bool(driven_by(battle, unit)) and not brain_of(battle, unit)


def _kind(battle: Battle, unit: str, mode: Mode) -> str:
    """Of a weapon of the vehicle that the unit is in; otherwise empty."""
    return mode.post.item.kind if mode.post and mode.post.machine == battle.carrier(unit) else ""


def _steers(battle: Battle, helm: Handling, speed: float) -> bool:
    """Whether it does anything but hold its course and speed."""
    if helm.forced or not helm.answer:
        return False
    held = unbidden_speed(battle, helm), helm.nearest(helm.speed)
    turns = helm.answer.get("to") or helm.answer.get("path")
    return bool(turns) or not any(within(abs(speed - each), 0.01) for each in held)


def _use_once(battle: Battle, unit: str, deed: str) -> None:
    if deed not in battle.activation(unit).used:
        battle.use(unit, deed)


def _needs_pilot(rules: Rules, build: Build) -> bool:
    """A towed or dragged gun has nothing to pilot."""
    design, gear = build.design, [gear_of(rules, item) for item in build.gear]
    if design is None or not any(berth.controls for berth in design.berths):
        return False
    moves = bool(design.torso) or any(each.group == PROPULSION for each in gear)
    return moves and any(map(stock.is_weapon, gear)) and all(it.key != "brain" for it in gear)


class Piloting(Specialty):
    name = "piloting"
    rule = RULE
    label = "Piloting"
    blurb = "Steers and fires several weapons in one turn"

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        if any(trait.waives_pilots(roster) for trait in every_trait()[Trait.waives_pilots]):
            return
        for place, entry, _, _ in roster.members():
            if isinstance(entry.bought, Build) and _needs_pilot(roster.rules, entry.bought):
                lines = [each.line for each in entry.carried if each.line]
                if not any(self.name in line.traits for line in lines):
                    message = f"{entry.title} is armed, and must start with a Pilot: add one."
                    yield Problem(REQUIRED, message, place)


class Amateurs(Trait):
    name = "amateur-drivers"
    rule = RULE
    universal = True
    theme = "machines"

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        if helm.driver and is_amateur(battle, helm.driver) and _steers(battle, helm, speed):
            _use_once(battle, helm.driver, _STEERED)
        return ()

    def drive_facts(self, battle: Battle, helm: Handling, speed: float) -> Iterator[Fact]:
        driver = helm.driver
        armed = driver and battle.units[driver].posts
        if armed and is_amateur(battle, driver) and _steers(battle, helm, speed):
            text = "is no Pilot, and cannot fire its weapons after this"
            yield Fact(battle.label(driver), text, RULE, warning=True)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit = strike.attacker
        if not (kind := _kind(battle, unit, strike.mode)):
            return None
        used = battle.activation(unit).used
        if _STEERED in used:
            return Refusal(RULE, "It is no Pilot, and has steered or changed speed this turn.")
        others = (it for it in used if it.startswith(_FIRED) and it != _FIRED + kind)
        return _ONE_TYPE if any(others) else None

    def forbids_salvo(self, battle: Battle, unit: str, salvo: Salvo) -> Refusal | None:
        kinds = {_kind(battle, unit, mode) for mode in salvo.modes} - {""}
        return _ONE_TYPE if len(kinds) > 1 and is_amateur(battle, unit) else None

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """Of a mixed broadside that he did not choose, only the first type goes off."""
        unit = strike.attacker
        if not (kind := _kind(battle, unit, strike.mode)) or not is_amateur(battle, unit):
            return usual
        if self.forbids(battle, strike):
            return ()
        _use_once(battle, unit, _FIRED + kind)
        return usual
