"""What a flyer may do in its move: taxi, take off, fly, climb, dive and land (§ 4.2)."""

from collections.abc import Iterator

from wartable.engine import Choice, Fact, Option, Param, Steps
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.arresters import arresters
from wartable.games.brikwars.flying.crashes import GainHeight, LoseHeight
from wartable.games.brikwars.flying.heights import (
    ALTITUDE,
    HEIGHT,
    MINIMUM,
    altitude,
    in_its_shadow,
    lift_off,
    medium_of,
)
from wartable.games.brikwars.flying.landing import (
    CRAWL,
    LANDING,
    MAYDAY,
    TouchDown,
    landing_run,
    no_room_below,
)
from wartable.games.brikwars.flying.take_off import TAKE_OFF, TAKING_OFF, run_on, run_up, to_go
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.falling import full_stories, stories_phrase
from wartable.games.brikwars.pieces import STORY, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

GLIDER = "brikwars.flyer.glider"
FLIGHT = "flight"
"""The parameter of the order to drive. It is also the Note of what was chosen, once it sets off."""

_LABELS = {
    "level": "Fly level",
    "ram": "Fly level, and ram any flyer in the way",
    "climb": "Climb a story",
    "dive": "Dive a story",
    "land": "Land",
    "take-off": "Take off",
    "taxi": "Taxi",
}


def _flies(battle: Battle, machine: str) -> bool:
    return medium_of(battle, machine) in ("flyer", "hover") and not battle.carrier(machine)


def manoeuvres(battle: Battle, machine: str, speed: float) -> list[str]:
    """Those that are open to a flyer at a speed. It makes the first if it is told no other."""
    hull, drive, table = battle.things[machine], battle.profile(machine).drive, battle.rules.flyer
    assert drive
    winged = drive.medium == "flyer"
    if not hull.aloft:
        able = drive.driven and (not winged or within(table.minimum_speed, drive.top_speed))
        return ["take-off", "taxi"] if able and driver_of(battle, machine) else ["taxi"]
    if not driver_of(battle, machine):
        return ["level"]
    stories = altitude(battle, machine)
    down = ["dive"] if stories > 1 else []
    if stories == 1 and not (winged and no_room_below(battle, machine)):
        down = ["land"]
    if winged and not drive.driven:
        keeps_up = within(table.minimum_speed, speed - table.glider)
        return ["level", *down, "ram"] if keeps_up else down or ["level"]
    best = drive.top_speed
    if battle.rules.drive.inertia != "zero":
        best = min(best, speed + drive.acceleration * drive.accelerates)
    spare = best - table.altitude.climb - table.minimum_speed * winged
    climbs = (
        table.altitude.tracked and drive.driven and not mark_of(hull, MAYDAY) and within(0, spare)
    )
    return ["level", *["climb"] * climbs, *down, "ram"]


def _chosen(battle: Battle, helm: Handling) -> str:
    if made := battle.noted(FLIGHT, helm.machine):
        return made[-1].other
    if FLIGHT in helm.answer:
        return str(helm.answer[FLIGHT])
    hull = battle.things[helm.machine]
    idle = not helm.answer and not hull.aloft and not mark_of(hull, TAKING_OFF)
    return "taxi" if idle else manoeuvres(battle, helm.machine, helm.speed)[0]


def _keep_between(helm: Handling, low: float, high: float, rule: str) -> None:
    bounds = min(max(helm.slowest, low), high), min(max(helm.fastest, low), high)
    if bounds != (helm.slowest, helm.fastest):
        (helm.slowest, helm.fastest), helm.rule = bounds, rule


def _on_the_ground(battle: Battle, helm: Handling, flight: str) -> None:
    taxi = battle.rules.flyer.take_off.taxi
    if flight == "taxi":
        # One that gives up its run must still brake within its means.
        _keep_between(helm, -taxi, max(taxi, helm.slowest), TAKE_OFF)
    elif helm.drive.medium == "flyer":
        run_up(battle, helm)


def _in_the_air(battle: Battle, helm: Handling, flight: str) -> None:
    hull, table = battle.things[helm.machine], battle.rules.flyer
    winged, z = helm.drive.medium == "flyer", hull.z
    helm.rams |= flight == "ram"
    if not hull.aloft:
        z = (full_stories(z) + 1) * STORY
    if winged and not helm.drive.driven:
        speed = max(0, helm.speed - (table.glider if flight != "dive" else 0))
        helm.slowest, helm.fastest, helm.rule = speed, speed, GLIDER
    elif flight in ("climb", "dive"):
        change = table.altitude.climb if flight == "dive" else -table.altitude.climb
        helm.fastest, helm.rule = max(0, helm.fastest + change), ALTITUDE
        if helm.slowest > 0:
            helm.slowest = max(0, helm.slowest + change)
    if winged and flight == "land":
        _keep_between(helm, CRAWL, max(CRAWL, helm.fastest), LANDING)
        helm.hover, helm.steers, helm.furthest = None, False, landing_run(battle, helm.machine)[0]
        return
    if winged and helm.driver:
        _keep_between(helm, table.minimum_speed, helm.fastest, MINIMUM)
    helm.hover = STORY
    if table.altitude.tracked:
        moved = bool(battle.noted(FLIGHT, helm.machine))
        helm.altitude = z if moved else z + STORY * ((flight == "climb") - (flight == "dive"))


class Flight(Trait):
    name = "flight"
    rule = HEIGHT
    rank = 10
    universal = True
    theme = "machines"

    def drive_params(self, battle: Battle, machine: str) -> Iterator[Param]:
        if _flies(battle, machine):
            open_to = manoeuvres(battle, machine, speed_of(battle, machine))
            options = tuple([Option(each, _LABELS[each]) for each in open_to])
            yield Choice(FLIGHT, "Flight", HEIGHT, options, options[0].value)

    def handle(self, battle: Battle, helm: Handling) -> None:
        if not _flies(battle, helm.machine):
            return
        flight = _chosen(battle, helm)
        helm.ignores.update(arresters(battle))
        rising = flight == "take-off" and helm.drive.medium == "hover"
        if battle.things[helm.machine].aloft or rising:
            _in_the_air(battle, helm, flight)
        else:
            _on_the_ground(battle, helm, flight)

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        machine = helm.machine
        if not _flies(battle, machine) or battle.noted(FLIGHT, machine):
            return ()
        hull, flight = battle.things[machine], _chosen(battle, helm)
        battle.note(FLIGHT, machine, flight)
        match flight, helm.drive.medium:
            case "take-off", "hover":
                battle.log("brikwars.flyer.hover", f"{hull.name} lifts straight up.", helm.seat)
                return lift_off(battle, machine)
            case "land", "flyer":
                return (TouchDown(machine),)
            case "climb", _:
                return (GainHeight(machine),)
            case "dive", _:
                return (LoseHeight(machine, ALTITUDE if helm.drive.driven else GLIDER),)
            case "taxi", _:
                battle.unmark(machine, TAKING_OFF)
        return ()

    def arrives(self, battle: Battle, helm: Handling) -> Steps:
        machine = helm.machine
        flight = _chosen(battle, helm) if _flies(battle, machine) else ""
        if (flight, helm.drive.medium) == ("take-off", "flyer"):
            return run_on(battle, helm)
        if (flight, helm.drive.medium) != ("land", "hover"):
            return ()
        refusal = no_room_below(battle, machine)
        if refusal or altitude(battle, machine) > 1:
            reason = refusal.reason if refusal else "It is too high."
            battle.log(LANDING, f"{battle.label(machine)} stays in the air. {reason}", helm.seat)
            return ()
        return (TouchDown(machine),)

    def drive_facts(self, battle: Battle, helm: Handling, speed: float) -> Iterator[Fact]:
        machine, table = helm.machine, battle.rules.flyer
        if not _flies(battle, machine):
            return
        flight, winged = _chosen(battle, helm), helm.drive.medium == "flyer"
        if flight == "land" and winged:
            length, wire = landing_run(battle, machine)
            text = f"{inches(length)} straight ahead{', with an arrester' if wire else ''}"
            yield Fact("Landing run", text, LANDING)
        elif flight == "land":
            yield Fact("Lands", "where its move ends, if it fits there", LANDING)
        elif flight == "take-off" and winged:
            text = (
                f"{inches(to_go(battle, machine))} more, at {inches(table.minimum_speed)} or over"
            )
            yield Fact("Take-off run", text, TAKE_OFF)
        elif helm.altitude is not None:
            yield Fact("Altitude", stories_phrase(round(helm.altitude / STORY)), ALTITUDE)
        if flight == "dive" and helm.altitude is not None:
            for each in in_its_shadow(battle, machine):
                if battle.body(each).top > helm.altitude:
                    yield Fact("Crashes on", battle.label(each), ALTITUDE, warning=True)
