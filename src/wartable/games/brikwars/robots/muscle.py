"""Robots that run on muscle, and the rowers of a galley (§ RV.1, RV.2.1)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.crew.aboard import LADEN, driver_of, embark, occupants
from wartable.games.brikwars.crew.jumping import JumpOut
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.hazards.flames import BURNING
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.falling import aloft
from wartable.games.brikwars.physics.sliding import fits
from wartable.games.brikwars.physics.strength import power_of
from wartable.games.brikwars.pieces import DOT, NOBODY, RADIUS, TOUCH, Mark, Unit, mark_of
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.robots.torso import MUSCLE, THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType

RULE = "brikwars.robot.engine-size"
GALLEY = "brikwars.robot.galley"
ROWER = "galley-rower"


def man_the_oars(battle: Battle, machine: str, place: int, *, chained: bool) -> None:
    """Add a rower, who takes nobody's orders and is paid for with the galley."""
    hull, name = battle.things[machine], f"{machine}R{len(rowers(battle, machine)) + 1}"
    rower = Unit(f"{name} Rower", NOBODY, NOBODY, hull.at, type=ROWER, tl=hull.tl)
    battle.units[name] = replace(rower, marks=(Mark(Chained.name),) * chained)
    embark(battle, name, machine, place)
    battle.mark(machine, Mark(LADEN, name, 0, place))


def rowers(battle: Battle, machine: str) -> list[str]:
    return [unit for unit in occupants(battle, machine) if battle.units[unit].type == ROWER]


def toilers(battle: Battle, machine: str) -> list[str]:
    return [name for name in battle.units if machine in battle.bonds(name, Toiling.name)]


def haulers(battle: Battle, machine: str) -> list[str]:
    return [unit for unit in toilers(battle, machine) if battle.carrier(unit) != machine]


def _muster(battle: Battle, machine: str) -> None:
    """Count who is working it now."""
    for unit in haulers(battle, machine):
        if battle.carrier(unit) or not battle.touching(unit, machine):
            battle.unmark(unit, Toiling.name)
    workers = filter(battle.conscious, (*rowers(battle, machine), *toilers(battle, machine)))
    hauling = filter(battle.conscious, haulers(battle, machine))
    pace = min([max(1, int(battle.profile(unit).allowance)) for unit in hauling], default=0)
    mark = Mark(MUSCLE, amount=power_of(battle, workers), turns=pace)
    if mark != mark_of(battle.things[machine], MUSCLE):
        battle.mark(machine, mark)


def lead(battle: Battle, machine: str, team: list[str]) -> Steps:
    """Those who haul it go in front of it."""
    hull, steps = battle.things[machine], list[Step]()
    bow = hull.spot(hull.design.length * DOT if hull.design else 0, 0)
    if aloft(battle, machine):  # It may be one of them who is carrying it.
        return ()
    for unit in team:
        spots = doorsteps(battle, machine, bow, RADIUS)
        if at := next((it for it in spots if fits(battle, unit, it, hull.z, RADIUS)), None):
            done = battle.activation(machine)
            battle.tally(
                unit, travelled=done.travelled, heading=done.heading, halted=bool(battle.round)
            )
            steps += battle.relocate(unit, at, battle.floor_by(at, machine))
    return steps


def _start(battle: Battle, unit: str, machine: str) -> None:
    battle.mark(unit, Mark(Toiling.name, machine))
    _muster(battle, machine)


class Muscle(Trait):
    name = MUSCLE
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Muscle for {mark.amount:g} Power"

    def deployed(self, battle: Battle, unit: str) -> None:
        """With no rowers, its passengers set to work."""
        battle.bring_in(THEME)
        for each in () if rowers(battle, unit) else occupants(battle, unit):
            if each != driver_of(battle, unit):
                _start(battle, each, unit)
        _muster(battle, unit)

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.ignores.update(haulers(battle, helm.machine))

    def moved(self, battle: Battle, piece: str) -> Steps:
        return lead(battle, piece, list(filter(battle.conscious, haulers(battle, piece))))

    def arrives(self, battle: Battle, helm: Handling) -> Steps:
        for unit in toilers(battle, helm.machine) if battle.latest_travel(helm.machine) else ():
            battle.tally(unit, busy=True)
        return ()


class Toiling(Trait):
    """Its mark names the robot that it works from inside, or hauls."""

    name = "toiling"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Working {battle.label(mark.of)}"

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels or order.takes == "its attack":
            return Refusal(RULE, "It has its back into the work, and must stop that first.")
        return None


class Chained(Trait):
    name = "chained"
    rule = GALLEY

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Chained to an oar"


class Toil(Order):
    name = "toil"
    label = "Work or haul a machine"
    rule = RULE
    takes = "inches"
    hint = "It lends its Power until it is told to stop."
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        if mark_of(battle.units[unit], Toiling.name):
            return None
        inside, team = battle.carrier(unit), battle.team(battle.units[unit].seat)
        options = [
            Option(name, it.name)
            for name in ([inside] if inside else battle.near(unit, TOUCH))
            if (it := battle.things.get(name)) and mark_of(it, MUSCLE)
            if battle.team(it.seat) == team
        ]
        if options and not inside and battle.activation(unit).spent:
            return Refusal(RULE, "Hauling needs all of its Move unspent.")
        return pick("machine", "Machine", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        _start(battle, unit, answer["machine"])
        text = f"{battle.label(unit)} puts its back into {battle.label(answer['machine'])}."
        battle.log(RULE, text, battle.roller(unit))
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        after = battle.copy()
        _start(after, unit, answer["machine"])
        return (Fact("Its Power", str(after.profile(answer["machine"]).power), RULE),)


class Rest(Order):
    name = "stop-toiling"
    label = "Stop working the machine"
    rule = RULE
    takes = "nothing"
    rank = 46

    def offer(self, battle: Battle, unit: str) -> Offer:
        return () if mark_of(battle.units[unit], Toiling.name) else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.unmark(unit, Toiling.name)
        battle.log(RULE, f"{battle.label(unit)} straightens up, groaning.", battle.roller(unit))
        return ()


class Labour(Trait):
    name = "labour"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Toil(), Rest())

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        row, move = rules.robot.galley, rules.setup.trooper.move
        yield TroopType(
            ROWER, "Rower", GALLEY, move, rating(row.armor), Rating(), row.cp, row.power
        )

    def between_actions(self, battle: Battle) -> Steps:
        steps: list[Step] = []
        for machine in [name for name, it in battle.things.items() if mark_of(it, MUSCLE)]:
            _muster(battle, machine)
            burning = mark_of(battle.things[machine], BURNING)
            for unit in filter(battle.conscious, rowers(battle, machine)) if burning else ():
                if not mark_of(battle.units[unit], Chained.name):
                    battle.log(GALLEY, f"{battle.label(unit)} abandons the burning ship.")
                    steps.append(JumpOut(unit))
        return steps
