"""Commandos as Mechanix: mending a machine, and bolting wreckage on to one (§ 9.3.2).

After a good roll to add a part, the topic `add-part` has the actions `fit` and `nothing`.
"""

from functools import partial

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Die,
    Fact,
    Option,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.bases.control import serves
from wartable.games.brikwars.civilizations.meikon.teamwork import comrades, d6_chance, set_to_work
from wartable.games.brikwars.crew.load import strains
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.kerpow.stumps import name_of
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.crews import crew_in
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import bins, errands, jalopies, repairs, wreckage
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import within

RULE = "brikwars.civ-meikon.commando-repair"


def _dice(battle: Battle, crew: tuple[str, ...], machine: str) -> Rating:
    table = battle.rules.civ_meikon.commando_repair
    dice = (*[6] * len(crew), *bins.bay_dice(battle, crew[0], machine))
    return Rating(dice, table.each * len(crew) + table.bonus)


class FieldRepair(Order):
    name = "field-repair"
    label = "Repair in the field"
    button = "Repair", "a machine"
    on_a_piece = True
    rule = RULE
    takes = "its turn"
    hint = "Each Commando at the machine adds 1d6−1. It must stand still for the whole turn."
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        broken = [name for name in battle.machines() if repairs.jobs(battle, name)]
        unfold = partial(self._machine, battle, unit)
        return errands.job_at_hand(battle, unit, "machine", repairs.TIME, broken, unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, crew = answer["machine"], set_to_work(battle, unit, self, answer)
        mend = repairs.Mend(unit, machine, answer["fault"])
        repairs.hold_still(battle, machine)
        number = repairs.jobs(battle, machine)[mend.job].number
        return (_Bodge(mend, _dice(battle, crew, machine), number) if number else mend,)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine = answer["machine"]
        number = repairs.jobs(battle, machine)[answer["fault"]].number
        dice = _dice(battle, crew_in(unit, answer), machine)
        chance = sum([share for total, _, share in spread(dice) if total > number]) if number else 1
        roll = f"more than {number} on {dice}" if number else "no roll is needed"
        return (Fact("Mended", f"{percent(chance)}: {roll}", RULE, chance),)

    def _machine(self, battle: Battle, unit: str, machine: str) -> Option | Refusal:
        fault = repairs.unsteady(battle, machine) or repairs.fault_choice(battle, unit, machine)
        if isinstance(fault, Refusal):
            return fault
        helpers = comrades(battle, unit, self, partial(battle.touching, machine))
        return Option(machine, battle.label(machine), (fault, *helpers))


class _Bodge(Roll[Battle], frozen=True):
    mend: repairs.Mend
    dice: Rating
    number: int

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.mend.unit), "field repair", RULE, self.dice.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, total = self.mend.unit, self.dice.total(faces)
        done = total > self.number
        text = (
            f"{battle.label(unit)} sets about {battle.label(self.mend.machine)}: {self.dice} "
            f"rolled {total}, needing more than {self.number}: {'done!' if done else 'no luck.'}"
        )
        dice = self.dice.shown(faces, "hit" if done else "miss")
        battle.log(RULE, text, battle.roller(unit), dice=dice)
        return (self.mend,) if done else ()


class AddPart(Order):
    name = "add-part"
    label = "Add a salvaged part"
    button = "Bolt on", "some wreckage"
    on_a_piece = True
    rule = RULE
    takes = "its turn"
    hint = "A weapon, a shield or a device, from a wreck to one of your vehicles beside it."
    rank = 16

    def offer(self, battle: Battle, unit: str) -> Offer:
        unfold = partial(self._pile, battle, unit)
        return errands.job_at_hand(battle, unit, "pile", RULE, wreckage.piles(battle), unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        repairs.hold_still(battle, answer["vehicle"])
        return (_Rummage(_Pick(unit, answer["pile"], answer["vehicle"])),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        needs = battle.rules.civ_meikon.commando_repair.adding
        chance = d6_chance(needs)
        return (
            Fact("Time for a part", f"{percent(chance)}: {needs} or more on 1d6", RULE, chance),
            Fact("In the pile", wreckage.described(battle, answer["pile"]), wreckage.RULE),
        )

    def _pile(self, battle: Battle, unit: str, pile: str) -> Option | Refusal:
        options = [
            Option(name, thing.name)
            for name, thing in battle.things.items()
            if thing.design and battle.profile(name).machine and serves(battle, unit, thing.seat)
            if within(battle.gap(pile, name), AT_HAND)
            if not (repairs.unsteady(battle, name) or repairs.barred(battle, unit, name))
        ]
        if not options:
            return Refusal(
                RULE, f"No vehicle of yours stands within {inches(AT_HAND)} of the wreck."
            )
        vehicle = Choice("vehicle", "Vehicle", RULE, tuple(options), options[0].value)
        return Option(pile, battle.label(pile), (vehicle,))


class _Pick(Ask[Battle], frozen=True):
    unit: str
    pile: str
    vehicle: str

    def question(self, battle: Battle) -> Decision | None:
        options = [
            Option(place, name_of(battle, part))
            for place, part in enumerate(wreckage.parts_in(battle, self.pile))
            if gear_of(battle.rules, part).group in stock.GROUPS
        ]
        if not options:
            return None
        part = Choice("part", "Part", RULE, tuple(options), options[0].value)
        actions = Action("fit", "Bolt it on", RULE, (part,)), Action("nothing", "Add nothing", RULE)
        prompt = (
            f"{battle.label(self.unit)} has time to add a part to {battle.label(self.vehicle)}."
        )
        return Decision(battle.roller(self.unit), "add-part", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] != "fit":
            return ()
        left, strain = list(wreckage.parts_in(battle, self.pile)), strains(battle, self.vehicle)
        part = left.pop(answer["part"])
        wreckage.leave(battle, self.pile, tuple(left))
        jalopies.fit(battle, self.vehicle, part)
        text = f"{battle.label(self.vehicle)} gains a salvaged {name_of(battle, part)}."
        battle.log(
            RULE, text, battle.roller(self.unit), cue=Cue("pulse", self.vehicle, text="Clonk!")
        )
        return strain


class _Rummage(Roll[Battle], frozen=True):
    then: _Pick

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.then.unit), "adding a part", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, pile, seat = self.then.unit, self.then.pile, battle.roller(self.then.unit)
        needs = battle.rules.civ_meikon.commando_repair.adding
        text = f"{battle.label(unit)} picks at {battle.label(pile)}"
        text += f": 1d6 rolled {faces[0]}, needing {needs}."
        battle.log(
            RULE, text, seat, dice=(Die(6, faces[0], "hit" if faces[0] >= needs else "miss"),)
        )
        return (wreckage.Sift(pile, seat), self.then) if faces[0] >= needs else ()
