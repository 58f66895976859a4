"""A driver with urgent business behind a tree (§ 4.3.1, result 7). The engine plays him."""

from wartable.engine import Cue, Effect, Refusal, Steps
from wartable.games.brikwars.crew.aboard import disembark, driver_of
from wartable.games.brikwars.crew.jumping import pace_of
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.driving.handling import Handling, handling
from wartable.games.brikwars.driving.moving import drive
from wartable.games.brikwars.driving.speed import DRIVEN, has_moved, speed_of
from wartable.games.brikwars.flying.flight import FLIGHT, manoeuvres
from wartable.games.brikwars.flying.heights import airborne, medium_of
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.organization.compulsion import is_marching, march
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import BRIK, RADIUS, TOUCH, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.tabletop import Point, ahead, bearing, within

RULE = "brikwars.ker-pow.panic"


def shelter_for(battle: Battle, unit: str) -> str:
    """The nearest that is tall enough; empty if there is none, or he is at sea."""
    if medium_of(battle, battle.carrier(unit)) in ("boat", "submarine"):
        return ""
    least = battle.rules.ker_pow.panic.shelter * BRIK
    tall = [
        solid.name
        for solid in battle.land.raised
        if within(least, solid.height - solid.base) and within(solid.base, battle.units[unit].z)
        if solid.name in battle.terrain or not battle.profile(solid.name).machine
    ]
    return min(tall, key=lambda name: battle.gap(unit, name), default="")


def _dash(battle: Battle, unit: str, shelter: str) -> Route | None:
    at = battle.units[unit].at
    edge = nearest_in(battle.land.solids[shelter], at)
    return toward(battle, unit, ahead(edge, bearing(edge, at), RADIUS + TOUCH / 2))


def _door(battle: Battle, unit: str, machine: str, shelter: str) -> Point | None:
    """Where there is room to get out, on the side of the shelter."""
    near, z = nearest_in(battle.land.solids[shelter], battle.place(unit)), battle.things[machine].z
    spots = (
        at for at in doorsteps(battle, machine, near, RADIUS) if battle.table.holds(at, RADIUS)
    )
    return next((at for at in spots if room_near(battle, unit, at, z) == at), None)


def _panicking(battle: Battle, machine: str) -> str:
    driver = driver_of(battle, machine)
    return driver if driver and mark_of(battle.units[driver], Panic.name) else ""


class Panic(Trait):
    """The mark's `amount` is 1 during the full turn that cures it."""

    name = "panicked"
    rule = RULE
    rank = 95

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Indisposed until this turn ends" if mark.amount else "Urgently needs a tree"

    def amend(self, profile: Profile, mode: Mode) -> None:
        return None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if is_marching(battle, unit, order):
            return None
        return Refusal(RULE, "He can think of only one thing, and is seeing to it himself.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if not battle.conscious(piece):
            return ()
        machine, shelter = battle.carrier(piece), shelter_for(battle, piece)
        if machine and airborne(battle, machine):
            return () if shelter else (_Wait(piece),)
        if machine and pace_of(battle, machine) and driver_of(battle, machine) == piece:
            return ()
        if not shelter or (machine and pace_of(battle, machine)):
            return (_Wait(piece),)
        if not machine:
            return (_Wait(piece),) if battle.touching(piece, shelter) else (_Run(piece),)
        outside, door = battle.copy(), _door(battle, piece, machine, shelter)
        disembark(outside, piece, door)
        if not outside.touching(piece, shelter) and not _dash(outside, piece, shelter):
            return (_Wait(piece),)
        battle.log(RULE, f"{battle.label(piece)} leaps out of {battle.label(machine)}.")
        return (*disembark(battle, piece, door), _Run(piece, waits=False))

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        if (mark := mark_of(battle.units[piece], self.name)) and mark.amount:
            battle.unmark(piece, self.name)
            cue = Cue("pulse", piece, style="splash", text="Ahhh.")
            battle.log(RULE, f"{battle.label(piece)} feels much better.", cue=cue)
        return ()


class _Wait(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units:
            battle.mark(self.unit, Mark(Panic.name, amount=1))
            battle.log(RULE, f"{battle.label(self.unit)} is not to be disturbed this turn.")
        return ()


class _Run(Effect[Battle], frozen=True):
    """If he can get no closer and `waits`, where he stands will have to do."""

    unit: str
    waits: bool = True

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if not battle.conscious(unit):
            return ()
        shelter = shelter_for(battle, unit)
        if shelter and not battle.touching(unit, shelter) and (way := _dash(battle, unit, shelter)):
            battle.log(RULE, f"{battle.label(unit)} makes a dash for {battle.label(shelter)}.")
            return march(battle, unit, way)
        return (_Wait(unit),) if self.waits else ()


class Parking(Trait):
    """Its driver brakes as hard as he can, and a flyer comes down or circles."""

    name = "emergency-parking"
    rule = RULE
    rank = 50
    universal = True
    theme = "ker-pow"

    def handle(self, battle: Battle, helm: Handling) -> None:
        if not (driver := _panicking(battle, helm.machine)):
            return
        if not airborne(battle, helm.machine):
            if not helm.answer:
                helm.force(helm.nearest(0))
                helm.rule = RULE
        elif not shelter_for(battle, driver):
            helm.barred = Refusal(RULE, "It circles, while its driver is indisposed.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if not airborne(battle, piece) or has_moved(battle, piece) or not _panicking(battle, piece):
            return ()
        if handling(battle, piece).barred:  # Or it would fly on as soon as he is cured.
            battle.use(piece, DRIVEN)
            return ()
        speed = speed_of(battle, piece)
        able = manoeuvres(battle, piece, speed)
        flight = next((each for each in ("land", "dive") if each in able), able[0])
        # A Flyer rolls the whole strip at its landing speed, so braking would only delay it.
        rolls = flight == "land" and medium_of(battle, piece) == "flyer"
        return drive(battle, piece, {FLIGHT: flight, "speed": speed if rolls else 0})
