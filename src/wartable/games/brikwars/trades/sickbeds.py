"""A SickBay's beds, and those who lie in them (§ 7.2.7)."""

from functools import partial

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import embark, release
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.melee.grips import holders
from wartable.games.brikwars.orders import SMALL_ACTION, Offer, Order, pay
from wartable.games.brikwars.physics.loads import bearers, let_go
from wartable.games.brikwars.pieces import NOBODY, TOUCH, Mark, Thing
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import errands
from wartable.games.brikwars.trades.patients import ABED, LOST, STABLE, pronounce

SICKBAY = "brikwars.specialty.sickbay"
RULE = "brikwars.specialty.sickbed"
BED = "sickbed"
"""The kind of its Thing, and its mark. It is also the theme of the orders about beds."""
WARD = "sickbay-aboard"
"""A component that makes its vehicle a bed."""


def _is_bed(thing: Thing) -> bool:
    return thing.kind == BED or any(item.kind == WARD and works(item) for item in thing.gear)


def patients_abed(battle: Battle) -> dict[str, str]:
    """By their beds."""
    pieces = (*battle.units, *battle.things)
    return {bed: name for name in pieces for bed in battle.bonds(name, ABED)}


def bed_for(battle: Battle, corpse: str) -> str:
    """A free one that it has been brought up to, if any."""
    if BED not in battle.themes:
        return ""
    taken = patients_abed(battle)
    beds = [name for name, it in battle.things.items() if _is_bed(it) and name not in taken]
    reachers = (corpse, *bearers(battle, corpse))
    near = [bed for bed in beds if any(battle.touching(each, bed) for each in reachers)]
    return min(near, key=partial(battle.gap, corpse), default="")


def tuck_in(battle: Battle, corpse: str, bed: str) -> Steps:
    let_go(battle, corpse)
    release(battle, corpse)
    it = battle.things[bed]
    steps = embark(battle, corpse, bed) if it.design else battle.relocate(corpse, it.at, it.z)
    battle.mark(corpse, Mark(ABED, bed))
    return steps


def _army(battle: Battle, patient: str) -> int:
    unit = battle.units.get(patient) or battle.things[patient].was
    return unit.army if unit else NOBODY


def _recovering(battle: Battle, unit: str, *, ours: bool) -> dict[str, str]:
    """The patients of a unit's team, or of the others, by their beds."""
    team = battle.team(battle.units[unit].seat)
    return {
        bed: patient
        for bed, patient in patients_abed(battle).items()
        if not battle.conscious(patient) and (battle.team(_army(battle, patient)) == team) == ours
    }


class _Expire(Effect[Battle], frozen=True):
    patient: str
    cause: str

    def apply(self, battle: Battle) -> Steps:
        name = self.patient
        if not battle.has(name):
            return ()
        battle.unmark(name, ABED)
        if name in battle.units:
            return (Destroy(name), _Expire(name, self.cause)) if battle.profile(name).armor else ()
        if was := battle.things[name].was:
            pronounce(battle, name, LOST)
            cue = Cue("pulse", name, text="Beeeep")
            battle.log(RULE, f"{was.name} {self.cause}, and is lost for good.", cue=cue)
        return ()


class Abed(Trait):
    """`of` is the bed. A patient is recovering until it is conscious."""

    name = ABED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "In a SickBed: only a Medik may move it"

    def moved(self, battle: Battle, piece: str) -> Steps:
        if battle.carrier(piece) in battle.bonds(piece, ABED):
            return ()
        battle.unmark(piece, ABED)
        if battle.conscious(piece):
            return ()
        movers = bearers(battle, piece) or holders(battle, piece) or _pushers(battle, piece)
        if movers and all(_is_nurse(battle, each) for each in movers):
            return ()
        return (_Expire(piece, "was not to be moved"),)


def _pushers(battle: Battle, piece: str) -> list[str]:
    near = [each for each in battle.near(piece, TOUCH) if battle.conscious(each)]
    return [each for each in near if battle.units[each].seat == battle.mover]


def _is_nurse(battle: Battle, unit: str) -> bool:
    return any(trait.nurses(battle, unit) for trait in battle.profile(unit).traits[Trait.nurses])


class Stable(Trait):
    name = STABLE
    rule = "brikwars.specialty.sickbay-results"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Stable, but out of the battle"


class SickBed(Trait):
    name = BED
    rule = SICKBAY

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True


class _AtTheBedside(Order):
    """The unit walks up to a bed, and is the end of whoever is recovering in it."""

    rule = RULE
    rank = 48
    ours: bool
    inch: int

    def offer(self, battle: Battle, unit: str) -> Offer:
        patients = _recovering(battle, unit, ours=self.ours)

        def option(bed: str) -> Option | Refusal:
            label = f"{battle.label(bed)}: {battle.label(patients[bed])}"
            return errands.out_of_reach(battle, unit, bed, self.inch) or Option(bed, label)

        beds = errands.within_a_move(battle, unit, list(patients))
        return one_of("bed", "SickBed", RULE, beds, option)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        bed = answer["bed"]
        return (*errands.walk_up(battle, unit, bed), _SwitchOff(unit, bed, self.ours))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        patient = battle.label(patients_abed(battle)[answer["bed"]])
        fate = Fact("Lost for good", patient, RULE, warning=self.ours)
        return (*errands.walk_facts(battle, unit, answer["bed"]), fate)


class Unplug(_AtTheBedside):
    name = "unplug"
    label = "Meddle with a SickBed's console"
    takes = "inches"
    hint = 'It walks to the bed, and spends 1" of Move there.'
    ours = False
    inch = SMALL_ACTION


class Discard(_AtTheBedside):
    name = "discard-patient"
    label = "Clear a SickBed"
    takes = "nothing"
    hint = "The patient goes into the OrganRecycler."
    ours = True
    inch = 0


class _SwitchOff(Effect[Battle], frozen=True):
    unit: str
    bed: str
    ours: bool

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if not errands.arrived(battle, unit, self.bed):
            return ()
        patient = _recovering(battle, unit, ours=self.ours).get(self.bed)
        if patient is None:
            return ()
        if self.ours:
            text = f"{battle.label(unit)} tips {battle.label(patient)} into the OrganRecycler."
            battle.log(RULE, text, battle.roller(unit), cue=Cue("pulse", self.bed, text="Glorp!"))
            return battle.remove(patient)
        pay(battle, unit, "an inch")
        return (_Expire(patient, f"is unplugged by {battle.label(unit)}"),)


class Visitor(Trait):
    name = "ward-visitor"
    rule = RULE
    universal = True
    theme = BED
    orders = (Unplug(), Discard())
