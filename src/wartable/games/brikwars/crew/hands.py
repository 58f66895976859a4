"""Sails and oars, which are worked by those aboard (§ 4.1.2)."""

from collections.abc import Iterator

from wartable.engine import Fact, Steps
from wartable.engine.names import series
from wartable.games.brikwars.crew.aboard import occupants
from wartable.games.brikwars.driving.handling import Handling, bound_speed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.strength import heave, lifting_cost, power_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.parts import OARS, SAILS
from wartable.tabletop import within

HANDS = "brikwars.vehicle.hands"
ROWING = "brikwars.boat.rowing"


def _rig(profile: Profile) -> str:
    """Its propulsion, if that is worked by hand."""
    return next((gear.key for item, gear in profile.having(SAILS, OARS) if item.held), "")


def _hands(battle: Battle, helm: Handling) -> list[str]:
    """Who could work: the driver, then the quickest, and of those the worst armed."""
    team = battle.team(helm.seat)
    free = [
        unit
        for unit in occupants(battle, helm.machine)
        if battle.conscious(unit) and battle.team(battle.units[unit].seat) == team
        if not (done := battle.activation(unit)).attacks and not done.busy
    ]

    def rank(unit: str) -> tuple[bool, float, float]:
        profile = battle.profile(unit)
        return unit != helm.driver, -profile.allowance, profile.longest_reach

    return sorted(free, key=rank)


def _speed_with(battle: Battle, helm: Handling, crew: list[str]) -> float:
    profile, top = battle.profile(helm.machine), helm.drive.top_speed
    if _rig(profile) == SAILS:
        return top * min(1, len(crew) / (helm.drive.size + 1))
    return min(top, muscle_speed(battle, helm.machine, crew))


def muscle_speed(battle: Battle, machine: str, crew: list[str]) -> float:
    """What those who row or draw it can make it do."""
    power, mass = power_of(battle, crew), battle.profile(machine).mass
    penalty = lifting_cost(power, mass)
    if penalty is None or not crew:
        return heave(power, mass)
    return max(0, min([battle.profile(unit).allowance for unit in crew]) - penalty)


def _crews(battle: Battle, helm: Handling) -> list[tuple[list[str], float]]:
    """Ever larger ones, each with the top speed that it gives."""
    hands = _hands(battle, helm)
    return [(hands[:n], _speed_with(battle, helm, hands[:n])) for n in range(len(hands) + 1)]


def workers(battle: Battle, helm: Handling, speed: float) -> list[str]:
    """The fewest who can make that speed."""
    needed = speed if speed > 0 else -speed / (battle.rules.drive.reverse or 1)
    return next((crew for crew, top in _crews(battle, helm) if within(needed, top)), [])


class HandWorked(Trait):
    name = "hand-worked"
    rule = HANDS
    rank = 5
    gear = (SAILS, OARS)

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.by_hand = bool(_rig(profile))

    def handle(self, battle: Battle, helm: Handling) -> None:
        rig, drive = _rig(battle.profile(helm.machine)), helm.drive
        if not rig or not helm.driver or not drive.driven:
            return
        top = max([speed for _, speed in _crews(battle, helm)])
        helm.top_speed = min(helm.top_speed, top)
        if rig == OARS or top < drive.top_speed:
            helm.rule = ROWING if rig == OARS else HANDS
        bound_speed(battle, helm, (drive.speed if rig == OARS else top) * drive.quickness)

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        if crew := self._at_work(battle, helm, speed):
            for unit in crew:
                battle.tally(unit, busy=True)
            rule, label = self._job(battle, helm)
            battle.log(rule, f"{label}: {series(map(battle.label, crew))}. Heave!", helm.seat)
        return ()

    def drive_facts(self, battle: Battle, helm: Handling, speed: float) -> Iterator[Fact]:
        if crew := self._at_work(battle, helm, speed):
            rule, label = self._job(battle, helm)
            yield Fact(label, f"{series(map(battle.label, crew))}, who cannot attack", rule)

    def _at_work(self, battle: Battle, helm: Handling, speed: float) -> list[str]:
        rigged = helm.driver and _rig(battle.profile(helm.machine))
        return workers(battle, helm, speed) if rigged and helm.drive.by_hand else []

    def _job(self, battle: Battle, helm: Handling) -> tuple[str, str]:
        rowed = _rig(battle.profile(helm.machine)) == OARS
        return (ROWING, "At the oars") if rowed else (HANDS, "On the ropes")
