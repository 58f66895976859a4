"""The Laser Sensor (§ 9.7.1). One that is planted is a patch, whose `item` is what it works."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Cue, Effect, Fact, Option, Preview, Step, Steps
from wartable.games.brikwars.belongings import lay, take
from wartable.games.brikwars.civilizations.rios.gadgets import (
    DECOY,
    SENSOR,
    Used,
    gadget,
    onlooker_facts,
)
from wartable.games.brikwars.civilizations.rios.holograms import Project, idle_decoys, room_beside
from wartable.games.brikwars.hazards.blast import Explosion
from wartable.games.brikwars.hazards.falloff import explosive
from wartable.games.brikwars.hiding.camouflage import confide, plant
from wartable.games.brikwars.hiding.installations import next_id
from wartable.games.brikwars.hiding.snares import SNARES, entries, set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.alarms import set_off
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import BRIK, Item, Mark, Thing, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

RULE = "brikwars.civ-rios.sensor"
KIND = "laser-sensor"
_ALARM = "alarm"


def payloads(battle: Battle, unit: str) -> list[Item]:
    items = battle.profile(unit).items
    bombs = [item for item, gear in items if explosive(gear.parts) and gear.use != "shot"]
    return [*bombs, *idle_decoys(battle, unit)]


class _Plant(Effect[Battle], frozen=True):
    unit: str
    sensor: int
    payload: int

    def apply(self, battle: Battle) -> Steps:
        unit, planter = self.unit, battle.units[self.unit]
        take(battle, unit, self.sensor)
        payload, name = take(battle, unit, self.payload), next_id(battle, planter.seat, "S")
        sensor = Thing(KIND, f"{name} Laser Sensor", planter.at, planter.z, height=BRIK)
        item, marks = payload and replace(payload, held=False), (Mark(Planted.name, unit),)
        seen = confide(battle, unit, RULE, f"{planter.name} plants a Laser Sensor.")
        set_snares(battle)
        sensor = replace(sensor, tangible=False, seat=planter.seat, item=item, marks=marks)
        plant(battle, sensor, name, seen=seen)
        return ()


class PlantSensor(Order):
    name = "plant-sensor"
    label = "Plant a Laser Sensor"
    button = "Sensor", "plant it here"
    rule = RULE
    takes = "an inch"
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(it.id, gear_of(battle.rules, it).name) for it in payloads(battle, unit)]
        options.append(Option(_ALARM, "An alarm"))
        choice = Choice("payload", "It works", RULE, tuple(options), options[0].value)
        return None if battle.carrier(unit) else (choice,)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        sensor, payload = gadget(battle, unit, SENSOR).id, answer["payload"]
        return Used(unit, sensor), _Plant(unit, sensor, 0 if payload == _ALARM else payload)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        reach = inches(battle.rules.civ_rios.sensor.reach)
        text = f"when this turn ends, against anyone who moves within {reach}, friends too"
        return Fact("It arms", text, RULE, warning=True), *onlooker_facts(battle, unit)


class SensorBearer(Trait):
    name = "sensor-bearer"
    rule = RULE
    gear = (SENSOR,)
    orders = (PlantSensor(),)


class Planted(Trait):
    """Its mark names whoever planted it, and has a `turns` of 1 once it is armed."""

    name = "planted-sensor"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Armed" if mark.turns else "Arms when the turn ends"

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        for planter in battle.bonds(piece, self.name):
            battle.mark(piece, Mark(self.name, planter, turns=1))
        return ()

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.unmark(piece, self.name)
        battle.mark(piece, replace(mark, of=""))
        return ()


class _Activate(Effect[Battle], frozen=True):
    """It names no sensor, so that everyone hears of it."""

    sensor: Thing
    culprit: str

    def apply(self, battle: Battle) -> Steps:
        sensor, culprit, seat = self.sensor, self.culprit, max(0, self.sensor.seat)
        text = f"{battle.label(culprit)} trips a Laser Sensor!"
        battle.log(RULE, text, cue=Cue("pulse", culprit, text="Bip!"))
        if sensor.item is None:
            set_off(battle, sensor.seat, culprit, RULE)
        elif sensor.item.kind != DECOY:
            gear, spot = (
                gear_of(battle.rules, sensor.item),
                battle.beside_target(sensor.at, culprit),
            )
            return (Explosion(spot, gear.parts, seat, f"The {gear.name}"),)
        else:
            lay(battle, sensor.item, sensor.at, culprit)
            maker, beside = sensor.marks[-1].of, room_beside(battle, sensor.at, sensor.z, 0)
            return [Project(maker, maker, at, sensor.z) for at in beside[:1]]
        return ()


def _armed(battle: Battle) -> Iterator[str]:
    for name, thing in battle.things.items():
        if thing.kind == KIND and (mark := mark_of(thing, Planted.name)) and mark.turns:
            yield name


def _senses(battle: Battle, sensor: str, unit: str, there: Waypoint | None = None) -> bool:
    body = battle.body(unit)
    if there:
        body = replace(body, at=there.at, z=there.z, top=there.z + body.top - body.z)
    near = within(battle.gap(body, sensor), battle.rules.civ_rios.sensor.reach)
    return near and battle.in_sight(body, sensor)


class Sensing(Trait):
    name = "laser-sensors"
    rule = RULE
    universal = True
    theme = SNARES

    def pauses_at(self, battle: Battle, mover: str, route: Route) -> Iterator[float]:
        for sensor in _armed(battle) if mover in battle.units else ():
            yield from entries(route, partial(_senses, battle, sensor, mover))

    def trodden(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for name in list(_armed(battle)) if piece in battle.units else ():
            if _senses(battle, name, piece):
                marks = tuple(filter(None, [mark_of(battle.things[name], Planted.name)]))
                sensor = replace(battle.things[name], marks=marks)
                steps += (*battle.remove(name), _Activate(sensor, piece))
        return steps

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if next(self.pauses_at(battle, unit, route), None) is not None:
            yield Fact("Laser Sensor", "it comes within reach of one", RULE, warning=True)
