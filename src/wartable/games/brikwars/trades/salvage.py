"""Building something new out of wreckage (§ 7.2.6).

After a good roll the topic `salvage` has these actions, each with the `parts` to fit:

- `vehicle` and `platform`: start one on a chassis, which is a part itself;
- `fit`: add to a `machine` that was built in this way;
- `nothing`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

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
    Param,
    Preview,
    Refusal,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.engine import Item as Entry
from wartable.engine.names import counted, series
from wartable.games.brikwars.designs import Chassis
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.kerpow.stumps import name_of
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.crews import Crew
from wartable.games.brikwars.pieces import Item, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import bins, errands, jalopies, repairs, wreckage
from wartable.games.brikwars.trades.jalopies import PEDALS, PLATFORM
from wartable.games.brikwars.trades.wreckage import CHASSIS, SETS, parts_in
from wartable.games.brikwars.vehicles.parts import CONTROLS, PROPULSIONS
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import within

RULE = "brikwars.specialty.salvage"
_RUNNING_GEAR: dict[str, tuple[str, ...]] = {
    "ground": (*PROPULSIONS["treaded"], *PROPULSIONS["ground"]),
    "boat": PROPULSIONS["boat"],
}
_NOTHING = Action("nothing", "Build nothing", RULE)


class _Found(NamedTuple):
    holder: str
    part: Item


def _at_hand(battle: Battle, unit: str, pile: str) -> dict[str, _Found]:
    """By their names in an answer: `wheels`, `wheels-2`. The pile's come before any spares."""
    found, seen = {}, Counter[str]()
    for holder in dict.fromkeys((pile, *bins.bins_serving(battle, unit, pile))):
        for part in parts_in(battle, holder):
            seen[part.kind] += 1
            key = part.kind + (f"-{seen[part.kind]}" if seen[part.kind] > 1 else "")
            found[key] = _Found(holder, part)
    return found


def _useful(
    battle: Battle, found: dict[str, _Found], chassis: Chassis | str, gear: Sequence[Item]
) -> list[str]:
    """The parts that a hull could take, all together, the most needed first."""
    kind, sets = jalopies.propulsion_of(battle.rules, gear)
    kinds = (kind,) if kind else _RUNNING_GEAR.get(chassis, ())
    choices = [[key for key, it in found.items() if it.part.kind == each][:SETS] for each in kinds]
    running = max(choices, key=len, default=[])[: SETS - sets]
    bare = not gear or any(item.kind == PEDALS for item in gear)
    controls = [key for key, it in found.items() if it.part.kind == CONTROLS][: int(bare)]
    arms = [k for k, it in found.items() if gear_of(battle.rules, it.part).group in stock.GROUPS]
    return [*running, *controls, *arms] if chassis != PLATFORM else [*arms, *controls]


def _projects(battle: Battle, unit: str, pile: str) -> dict[str, list[str]]:
    """The salvaged machines that stand by a pile, with the parts that each could take."""
    found, team, projects = _at_hand(battle, unit, pile), battle.team(battle.roller(unit)), {}
    for name, thing in battle.things.items():
        if thing.design and jalopies.is_salvaged(battle, name) and battle.team(thing.seat) == team:
            ready = not repairs.unsteady(battle, name) and not repairs.barred(battle, unit, name)
            if ready and within(battle.gap(pile, name), AT_HAND):
                kind = PLATFORM if mark_of(thing, PLATFORM) else thing.design.chassis
                projects[name] = _useful(battle, found, kind, thing.gear)
    return {name: parts for name, parts in projects.items() if parts}


def _periods(battle: Battle, total: int) -> int:
    return max(0, total - battle.rules.specialty.salvage.needs + 1)


def bonus_of(battle: Battle, unit: str) -> int:
    traits = battle.profile(unit).traits[Trait.salvage_bonus]
    return sum([trait.salvage_bonus(battle.rules) for trait in traits])


def building_times(battle: Battle, unit: str, pile: str) -> Counter[int]:
    """How many of its possible rolls give each number of periods."""
    tools, bonus = repairs.tools_of(battle, unit), bonus_of(battle, unit)
    sides = (*[6] * tools, *bins.bay_dice(battle, unit, pile))
    throws = product(*[range(1, each + 1) for each in sides])
    return Counter([_periods(battle, max(it[:tools]) + sum(it[tools:]) + bonus) for it in throws])


class Build(Ask[Battle], frozen=True):
    unit: str
    pile: str
    parts: int
    """How many there is time to fit."""

    def question(self, battle: Battle) -> Decision | None:
        if not battle.conscious(self.unit) or self.pile not in battle.things:
            return None
        found, actions = _at_hand(battle, self.unit, self.pile), []
        if projects := _projects(battle, self.unit, self.pile):
            options = [
                Option(name, battle.label(name), self._pick(battle, found, keys, self.parts))
                for name, keys in projects.items()
            ]
            machine = Choice("machine", "Machine", RULE, tuple(options), options[0].value)
            actions.append(Action("fit", "Fit more parts", RULE, (machine,)))
        chassis = found.get(CHASSIS)
        design = jalopies.design_for(battle.rules, chassis.part) if chassis else None
        if design and jalopies.yard_for(battle, self.pile, design):
            for name, label, kind in (
                ("vehicle", "Build a vehicle", design.chassis),
                ("platform", "Build a fixed weapon platform", PLATFORM),
            ):
                parts = self._pick(battle, found, _useful(battle, found, kind, ()), self.parts - 1)
                actions.append(Action(name, label, wreckage.RULE, parts))
        if not actions:
            return None
        prompt = f"{battle.label(self.unit)} has time to fit {counted(self.parts, 'part')}."
        return Decision(battle.roller(self.unit), "salvage", prompt, RULE, (*actions, _NOTHING))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if machine := self._build(battle, answer):
            fitted = series(self._names(battle, machine)) or "a bare chassis"
            text = f"{battle.label(self.unit)} bangs together {battle.label(machine)}: {fitted}."
            cue = Cue("pulse", machine, text="Ta-da!")
            battle.log(wreckage.RULE, text, battle.roller(self.unit), cue=cue)
        return ()

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        trial = battle.copy()
        machine = self._build(trial, answer)
        drive = trial.profile(machine).drive if machine else None
        if drive is None:
            return ()
        facts = [Fact("Armor", str(trial.profile(machine).armor), wreckage.RULE)]
        if not mark_of(trial.things[machine], PLATFORM):
            speed = inches(drive.top_speed) if drive.propelled else "none: it has no propulsion"
            facts.append(Fact("Top speed", speed, jalopies.MISSING, warning=not drive.propelled))
            if not drive.steers:
                facts.append(Fact("Steering", "by hand, when stopped", jalopies.MISSING))
        return tuple(facts)

    def _pick(
        self, battle: Battle, found: dict[str, _Found], keys: list[str], time: int
    ) -> tuple[Param, ...]:
        entries = tuple([Entry(key, name_of(battle, found[key].part)) for key in keys])
        most = min(time, len(keys))
        parts = Crew("parts", "Parts", RULE, entries, 0, most, default=(*keys[:most],))
        return (parts,) if most > 0 else ()

    def _names(self, battle: Battle, machine: str) -> Iterator[str]:
        return (
            name_of(battle, item) for item in battle.things[machine].gear if item.kind != PEDALS
        )

    def _build(self, battle: Battle, answer: Answer) -> str:
        if answer["action"] == _NOTHING.name:
            return ""
        found, keys = _at_hand(battle, self.unit, self.pile), list(answer.get("parts", ()))
        if not (machine := str(answer.get("machine", ""))):
            seat, fixed = battle.roller(self.unit), answer["action"] == "platform"
            machine = jalopies.found(battle, seat, self.pile, found[CHASSIS].part, fixed=fixed)
            keys.append(CHASSIS)
        for key in keys:
            holder, part = found[key]
            left = list(parts_in(battle, holder))
            left.remove(part)
            wreckage.leave(battle, holder, tuple(left))
            if key != CHASSIS:
                jalopies.fit(battle, machine, part)
        repairs.hold_still(battle, machine)
        return machine


class Rummage(Roll[Battle], frozen=True):
    unit: str
    pile: str
    tools: int
    bay: tuple[int, ...]

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.roller(self.unit), "salvage", RULE, (*[6] * self.tools, *self.bay))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        table, seat = battle.rules.specialty.salvage, battle.roller(self.unit)
        counted_faces = max(faces[: self.tools]), *faces[self.tools :]
        counted_faces += (bonus,) if (bonus := bonus_of(battle, self.unit)) else ()
        periods = _periods(battle, sum(counted_faces))
        time = (
            f"{periods * table.seconds} seconds to build!" if periods else "nothing comes to mind."
        )
        text = (
            f"{battle.label(self.unit)} rummages in {battle.label(self.pile)}: rolled "
            f"{' + '.join(map(str, counted_faces))}, needing {table.needs}: {time}"
        )
        sides = (*[6] * self.tools, *self.bay)
        dice = [
            Die(n, face, "hit" if periods else "miss") for n, face in zip(sides, faces, strict=True)
        ]
        battle.log(RULE, text, seat, dice=tuple(dice))
        if not periods * table.parts:
            return ()
        return wreckage.Sift(self.pile, seat), self.build(periods * table.parts)

    def build(self, parts: int) -> Step:
        return Build(self.unit, self.pile, parts)


class Salvage(Order):
    name = "salvage"
    label = "Build from wreckage"
    rule = RULE
    takes = "its turn"
    hint = "A vehicle or a weapon platform, one size smaller than the wreck."
    rank = 16

    def offer(self, battle: Battle, unit: str) -> Offer:
        holders = [name for name in battle.machines() if bins.bin_of(battle, name)]
        stocked = [
            name
            for name in holders
            if name in bins.bins_serving(battle, unit, name)
            if any(it.kind == CHASSIS for it in parts_in(battle, name))
            or _projects(battle, unit, name)
        ]
        piles, unfold = [*wreckage.piles(battle), *stocked], partial(self._pile, battle, unit)
        return errands.job_at_hand(battle, unit, "pile", RULE, piles, unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        pile = answer["pile"]
        repairs.hold_still(battle, pile)
        dice = repairs.tools_of(battle, unit), bins.bay_dice(battle, unit, pile)
        return (Rummage(unit, pile, *dice),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        pile = answer["pile"]
        times = building_times(battle, unit, pile)
        each, chance = battle.rules.specialty.salvage.parts, 1 - times[0] / times.total()
        span = f"{max(1, min(times)) * each} to {max(times) * each} parts"
        return (
            Fact("Time to build", f"{percent(chance)}, for {span}", RULE, chance),
            Fact("In the pile", wreckage.described(battle, pile), wreckage.RULE),
        )

    def _pile(self, battle: Battle, unit: str, pile: str) -> Option | Refusal:
        if not repairs.tools_of(battle, unit):
            return repairs.NO_TOOL
        if refusal := repairs.barred(battle, unit, pile) or repairs.unsteady(battle, pile):
            return refusal
        chassis = wreckage.chassis_in(battle, pile)
        design = jalopies.design_for(battle.rules, chassis) if chassis else None
        if not (design and jalopies.yard_for(battle, pile, design)) and not _projects(
            battle, unit, pile
        ):
            lack = "There is no room beside it to build" if design else "Its chassis is gone"
            return Refusal(wreckage.RULE, f"{lack}, and nothing near could use its parts.")
        return Option(pile, battle.label(pile))
