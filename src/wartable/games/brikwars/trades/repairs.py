"""Mending a machine's faults (§ 7.2.6)."""

from functools import lru_cache, partial
from itertools import product

from wartable.engine import (
    Answer,
    Choice,
    Cue,
    Die,
    Effect,
    Fact,
    Option,
    Param,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.crew.aboard import hauler_of
from wartable.games.brikwars.crew.jumping import pace_of
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.overturning import is_overturned
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND, Fault, faults, mend, part_at_hand
from wartable.games.brikwars.kerpow.stumps import name_of
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.siege import loading
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import bins, errands
from wartable.games.brikwars.wording import inches, percent

RULE = "brikwars.specialty.repair"
SIXES = "brikwars.specialty.repair-sixes"
TIME = "brikwars.specialty.repair-time"
LIMITS = "brikwars.specialty.repair-limits"
TOOLS = "tools"
NO_TOOL = Refusal(RULE, "It has no tool to work with.")


def tools_of(battle: Battle, unit: str) -> int:
    """As many as count. They need not be in hand."""
    profile, most = battle.profile(unit), battle.rules.specialty.repair.tools
    for trait in profile.traits[Trait.most_tools]:
        most = trait.most_tools(battle.rules, most)
    return min(len(profile.having(TOOLS)), most)


def _makeshift(battle: Battle, unit: str, machine: str) -> str:
    traits = battle.profile(unit).traits[Trait.makeshift]
    return next(filter(None, (trait.makeshift(battle, unit, machine) for trait in traits)), "")


def jobs(battle: Battle, machine: str) -> dict[str, Fault]:
    """By their keys in an answer. Their numbers follow `brikwars.specialty.repair-subsystem`.

    One with no number, a burnt-out Mass Driver, needs no roll.
    """
    if machine not in battle.things:
        return {}
    burnt = loading.BurntOut.name
    found = faults(battle, machine) + [
        Fault(f"{name_of(battle, item)}: Burnt out", 0, burnt, item.id)
        for item in battle.things[machine].gear
        if mark_of(item, burnt)
    ]
    return {f"{it.trait}-{it.item}" if it.item else it.trait: it for it in found}


def barred(battle: Battle, unit: str, machine: str) -> Refusal | None:
    """Why no work at all can be done on a machine or its wreckage."""
    if is_overturned(battle, machine):
        return Refusal(LIMITS, f"{battle.label(machine)} must be righted first.")
    traits = [it for p in (unit, machine) for it in battle.profile(p).traits[Trait.bars_job]]
    return next(filter(None, (trait.bars_job(battle, unit, machine) for trait in traits)), None)


def unmendable(battle: Battle, unit: str, machine: str, fault: Fault) -> Refusal | None:
    """Why a fault cannot be mended, whatever the tools and the time."""
    if refusal := barred(battle, unit, machine):
        return refusal
    part = fault.needs
    if (
        part
        and not part_at_hand(battle, machine, fault)
        and not _spare(battle, unit, machine, part)
        and not _makeshift(battle, unit, machine)
    ):
        where = f"within {inches(AT_HAND)} of {battle.label(machine)}"
        return Refusal(LIMITS, f"Neither the {name_of(battle, part)} nor a spare is {where}.")
    return None


def unsteady(battle: Battle, machine: str) -> Refusal | None:
    if battle.activation(machine).distance or pace_of(battle, machine):
        return Refusal(TIME, f"{battle.label(machine)} must stand still for the whole turn.")
    return None


def hold_still(battle: Battle, machine: str) -> None:
    """For the rest of the turn, and so must whatever carries or tows it."""
    while machine in battle.things and battle.things[machine].design:
        battle.mark(machine, Mark(WorkedOn.name))
        battle.note(WorkedOn.name, machine)
        machine = hauler_of(battle, machine)


def _spare(battle: Battle, unit: str, machine: str, part: Item) -> tuple[str, Item] | None:
    for holder in bins.bins_serving(battle, unit, machine):
        parts_bin = bins.bin_of(battle, holder)
        for each in parts_bin.contents if parts_bin else ():
            if each.kind == part.kind:
                return holder, each
    return None


class Mend(Effect[Battle], frozen=True):
    """One of a machine's `jobs` is done, by whatever means. A spare is used only if need be."""

    unit: str
    machine: str
    job: str

    def apply(self, battle: Battle) -> Steps:
        unit, machine, fault = self.unit, self.machine, jobs(battle, self.machine).get(self.job)
        if fault is None or unit not in battle.units or unmendable(battle, unit, machine, fault):
            return ()
        spare, makeshift = None, ""
        if fault.needs and not part_at_hand(battle, machine, fault):
            spare = _spare(battle, unit, machine, fault.needs)
            makeshift = "" if spare else _makeshift(battle, unit, machine)
        if spare and (parts_bin := bins.bin_of(battle, spare[0])):
            left = list(parts_bin.contents)
            left.remove(spare[1])
            bins.stock(battle, spare[0], tuple(left))
        if fault.trait == loading.BurntOut.name and (item := item_of(battle, machine, fault.item)):
            loading.mend(battle, machine, item)
        else:
            mend(battle, machine, fault, spare=bool(spare or makeshift))
        text = f"{battle.label(unit)} mends {battle.label(machine)} ({fault.label})"
        cue = Cue("pulse", machine, text="Clonk!")
        means = "a spare" if spare else makeshift and battle.label(makeshift)
        battle.log(
            RULE, text + (f", with {means}." if means else "."), battle.roller(unit), cue=cue
        )
        return battle.remove(makeshift) if makeshift else ()


@lru_cache(maxsize=256)
def _chance(tools: int, bay: tuple[int, ...], margin: int) -> float:
    """That the dice come to more than `margin`. The added die is counted only after one six."""
    throws = list(product(*[range(1, sides + 1) for sides in (*[6] * tools, *bay, 6)]))
    good = 0
    for *faces, added in throws:
        sixes = faces[:tools].count(6)
        two = sixes > 1 or (sixes and added == 6)
        good += bool(two) or sum(faces) + added * sixes > margin
    return good / len(throws)


class _Tinker(Roll[Battle], frozen=True):
    """`faces` are those so far, once a six has earned another die."""

    unit: str
    machine: str
    job: str
    number: int
    tools: int
    bay: tuple[int, ...]
    faces: Rolled = ()

    def throw(self, battle: Battle) -> Throw:
        if self.faces:
            return Throw(battle.roller(self.unit), "repair, after a six", SIXES, (6,))
        return Throw(battle.roller(self.unit), "repair", RULE, (*[6] * self.tools, *self.bay))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        added, faces = faces if self.faces else (), self.faces or faces
        sixes = (*faces[: self.tools], *added).count(6)
        if sixes == 1 and not added:
            unit, machine, job = self.unit, self.machine, self.job
            return (_Tinker(unit, machine, job, self.number, self.tools, self.bay, faces),)
        bonus, sides = battle.rules.specialty.repair.bonus, (*[6] * self.tools, *self.bay, 6)
        total = sum(faces) + sum(added) + bonus
        done = sixes > 1 or total > self.number
        verdict = (
            "two sixes, which mend anything!" if sixes > 1 else "done!" if done else "no luck."
        )
        text = (
            f"{battle.label(self.unit)} tinkers with {battle.label(self.machine)}: "
            f"{' + '.join(map(str, (*faces, *added, bonus)))} = {total}, "
            f"needing more than {self.number}: {verdict}"
        )
        dice = [
            Die(sides[n], face, "hit" if done else "miss", int(n >= len(faces)))
            for n, face in enumerate((*faces, *added))
        ]
        battle.log(SIXES if sixes else RULE, text, battle.roller(self.unit), dice=tuple(dice))
        return (Mend(self.unit, self.machine, self.job),) if done else ()


class Repair(Order):
    name = "repair"
    label = "Repair"
    rule = RULE
    takes = "its turn"
    hint = "The machine must stand still for the whole turn."
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        broken = [name for name in battle.machines() if jobs(battle, name)]
        unfold = partial(self._machine, battle, unit)
        return errands.job_at_hand(battle, unit, "machine", TIME, broken, unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, job = answer["machine"], answer["fault"]
        hold_still(battle, machine)
        if not (number := jobs(battle, machine)[job].number):
            return (Mend(unit, machine, job),)
        dice = tools_of(battle, unit), self.help(battle, unit, answer)
        return (_Tinker(unit, machine, job, number, *dice),)

    def help(self, battle: Battle, unit: str, answer: Answer) -> tuple[int, ...]:
        """The dice that are added to those of its tools."""
        return bins.bay_dice(battle, unit, answer["machine"])

    def more(self, battle: Battle, unit: str, machine: str) -> tuple[Param, ...]:
        """What is chosen after the fault."""
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine = answer["machine"]
        fault, bonus = jobs(battle, machine)[answer["fault"]], battle.rules.specialty.repair.bonus
        tools, bay = tools_of(battle, unit), self.help(battle, unit, answer)
        chance = _chance(tools, bay, fault.number - bonus)
        dice = "+".join((f"{tools}d6", *[f"1d{sides}" for sides in bay], str(bonus)))
        roll = f"more than {fault.number} on {dice}" if fault.number else "no roll is needed"
        facts = [Fact("Mended", f"{percent(chance)}: {roll}", RULE, chance)]
        if fault.needs and not part_at_hand(battle, machine, fault):
            spare, used = _spare(battle, unit, machine, fault.needs), name_of(battle, fault.needs)
            used = used if spare else battle.label(_makeshift(battle, unit, machine))
            facts.append(Fact("Uses a spare", used, LIMITS))
        if battle.things[machine].design:
            facts.append(Fact(battle.label(machine), "cannot move this turn", TIME))
        return tuple(facts)

    def _machine(self, battle: Battle, unit: str, machine: str) -> Option | Refusal:
        if refusal := unsteady(battle, machine) if tools_of(battle, unit) else NO_TOOL:
            return refusal
        fault = fault_choice(battle, unit, machine)
        if isinstance(fault, Refusal):
            return fault
        return Option(machine, battle.label(machine), (fault, *self.more(battle, unit, machine)))


def fault_choice(battle: Battle, unit: str, machine: str) -> Choice | Refusal:
    """Of a machine that has some `jobs`."""
    found = jobs(battle, machine)
    refusals = {key: unmendable(battle, unit, machine, it) for key, it in found.items()}
    options = [
        Option(key, it.label, hint=f"Needs {it.number + 1}" if it.number else "")
        for key, it in found.items()
        if not refusals[key]
    ]
    if not options:
        return next(filter(None, refusals.values()))
    return Choice("fault", "Fault", RULE, tuple(options), options[0].value)


class WorkedOn(Trait):
    """It holds only while its Note does, since the machine may be another player's."""

    name = "worked-on"
    rule = TIME
    rank = 95

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Being worked on" if any(note.kind == self.name for note in battle.notes) else ""

    def handle(self, battle: Battle, helm: Handling) -> None:
        if battle.noted(self.name, helm.machine):
            helm.barred = Refusal(TIME, "It is being worked on, and cannot move this turn.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
