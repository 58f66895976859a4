"""The feats of treating the fallen and fixing vehicles (§ 7.1.3)."""

from functools import partial

from wartable.engine import Answer, Choice, Option, Refusal, Steps
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.feats.feat import Feat, Stakes
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.patients import Treated, corpses, untreatable
from wartable.games.brikwars.trades.repairs import Mend, jobs, unmendable

AID = "brikwars.feat.first-aid"
FIX = "brikwars.feat.fix-vehicle"


class FirstAid(Feat):
    name = "first-aid"
    label = "First aid"
    rule = AID
    hint = "For a fallen comrade whom he touches. There is only one try."

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = [name for name in corpses(battle) if battle.touching(unit, name)]
        return one_of("patient", "Patient", AID, near, partial(_patient, battle, unit))

    def target(self, answer: Answer) -> str:
        return str(answer["patient"])

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        aim = f"bring {battle.label(answer['patient'])} back to life"
        return Stakes(aim, "the patient is only Unconscious", "the patient is lost for good")

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (Treated(answer["patient"], saved=True),)

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return (Treated(answer["patient"], saved=False),)


def _patient(battle: Battle, unit: str, corpse: str) -> Option | Refusal:
    return untreatable(battle, unit, corpse) or Option(corpse, battle.label(corpse))


class FixVehicle(Feat):
    name = "fix-vehicle"
    label = "Fix a vehicle"
    rule = FIX
    hint = "One fault, at once, with a well-placed thump."

    def offer(self, battle: Battle, unit: str) -> Offer:
        vehicles = [name for name in battle.machines() if battle.things[name].design]
        near = [name for name in vehicles if battle.touching(unit, name) and jobs(battle, name)]
        return one_of("machine", "Vehicle", FIX, near, partial(_machine, battle, unit))

    def target(self, answer: Answer) -> str:
        return str(answer["machine"])

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        machine = answer["machine"]
        success = f"one fault is mended ({jobs(battle, machine)[answer['fault']].label})"
        return Stakes(f"fix {battle.label(machine)}", success, "it cannot move on its next turn")

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (Mend(unit, answer["machine"], answer["fault"]),)

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        battle.mark(answer["machine"], Mark(Botched.name))
        return ()


def _machine(battle: Battle, unit: str, machine: str) -> Option | Refusal:
    found = jobs(battle, machine)
    refusals = {key: unmendable(battle, unit, machine, fault) for key, fault in found.items()}
    options = tuple([Option(key, fault.label) for key, fault in found.items() if not refusals[key]])
    if not options:
        return next(filter(None, refusals.values()))
    fault = Choice("fault", "Fault", FIX, options, options[0].value)
    return Option(machine, battle.label(machine), (fault,))


class Botched(Trait):
    """It becomes Stalled as the vehicle's next turn opens."""

    name = "botched"
    rule = FIX

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Botched repair: cannot move next turn"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        battle.mark(piece, Mark(Stalled.name))
        return ()


class Stalled(Trait):
    name = "stalled-by-a-hero"
    rule = FIX
    rank = 95

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Botched repair: cannot move this turn"

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(FIX, "A hero has botched its repair, and it cannot move this turn.")

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
