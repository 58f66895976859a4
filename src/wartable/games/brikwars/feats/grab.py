"""The feat of catching hold of a passing vehicle (§ 7.1.3)."""

from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import BOARDING, PLACES, berths, embark, free_places
from wartable.games.brikwars.crew.boarding import load_facts, one_of, place_name, vehicles_near
from wartable.games.brikwars.crew.jumping import pace_of
from wartable.games.brikwars.crew.load import Strain, laden_speed
from wartable.games.brikwars.driving.ground import HitGround, ground_mass
from wartable.games.brikwars.feats.again import fresh
from wartable.games.brikwars.feats.feat import Feat, Sprawl, Stakes, scaled
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import Offer, hindrance
from wartable.games.brikwars.physics.collisions import multiplier
from wartable.games.brikwars.physics.loads import load_of
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within
from wartable.tabletop.solids import between

RULE = "brikwars.feat.grab-vehicle"


def _limits(battle: Battle) -> tuple[float, float]:
    """In inches: across, and up."""
    table = battle.rules.feat.grab_vehicle
    return scaled(battle.rules, table.reach), scaled(battle.rules, table.stories * STORY)


def _place(battle: Battle, machine: str) -> int:
    """A passenger's, unless only controls are free."""
    return min(
        free_places(battle, machine), key=lambda it: berths(battle, machine)[it].controls != 0
    )


class GrabVehicle(Feat):
    name = "grab-vehicle"
    label = "Grab a vehicle"
    rule = RULE
    hint = "However fast it is going."

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not (near := vehicles_near(battle, unit, 2 * sum(_limits(battle)))):
            return None
        if load_of(battle.profile(unit)):
            return Refusal(BOARDING, "He must set his load down first.")
        refusal = hindrance(fresh(battle, unit), unit, TRAVEL)
        return refusal or one_of("vehicle", "Vehicle", RULE, near, partial(_vehicle, battle, unit))

    def target(self, answer: Answer) -> str:
        return str(answer["vehicle"])

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        machine, pace = answer["vehicle"], pace_of(battle, answer["vehicle"])
        damage = ground_mass(battle, battle.place(unit)) * multiplier(battle, pace)
        crash = f" and hits the ground at {inches(pace)}, for {damage} damage" * bool(damage)
        success = f"he takes {place_name(battle, machine, _place(battle, machine)).lower()}"
        return Stakes(f"catch hold of {battle.label(machine)}", success, f"he falls prone{crash}")

    def facts(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine, place = answer["vehicle"], _place(battle, answer["vehicle"])
        return tuple(load_facts(battle, machine, lambda trial: embark(trial, unit, machine, place)))

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine = answer["vehicle"]
        if not free_places(battle, machine):  # Somebody was hiding in the last one.
            return self.fail(battle, unit, answer, battle.mover)
        text = f"{battle.label(unit)} swings aboard {battle.label(machine)}."
        battle.log(RULE, text, battle.roller(unit))
        before = laden_speed(battle, machine)
        return (*embark(battle, unit, machine, _place(battle, machine)), Strain(machine, before))

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return Sprawl(unit), HitGround(unit, pace_of(battle, answer["vehicle"]))


def _vehicle(battle: Battle, unit: str, machine: str) -> Option | Refusal:
    (across, up), label = _limits(battle), battle.label(machine)
    body, hull = battle.body(unit), battle.body(machine)
    gap = between(replace(body, z=hull.z, top=hull.top), hull)
    if not within(gap, across):
        return Refusal(RULE, f"{label} is {inches(gap)} away, and he reaches {inches(across)}.")
    if not within(max(hull.z - body.z, body.z - hull.top), up):
        return Refusal(RULE, f"{label} is more than {inches(up)} above or below him.")
    if battle.cover(unit, machine):
        return Refusal(RULE, f"Something is between him and {label}.")
    if not free_places(battle, machine):
        return Refusal(PLACES, f"{label} has no place left to hang on to.")
    return Option(machine, label)
