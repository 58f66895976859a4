"""Buying Robot Brains and writing their programs in a force file (§ RV.4.1).

Each `instruction` belongs to the last Brain that is listed before it.
"""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import series
from wartable.forces import GearReport, Part, SpecField
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.robots import formulas, program
from wartable.games.brikwars.robots.brain import BRAIN, OVERRIDE, RULE, runs, systems_run
from wartable.games.brikwars.robots.program import FARTHEST, INSTRUCTION, PROGRAM, Instruction
from wartable.games.brikwars.robots.propulsion import MEDIA
from wartable.games.brikwars.robots.torso import MUSCLE
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull
from wartable.games.brikwars.vehicles.parts import PROPULSION

ROBOT_BRAIN = "robot brain"
MOST_BRAINS = 10

_GROUP = "Robot Brains"
_MOST_SKILL, _FARTHEST_DOTS = 10, 500
_SYSTEMS = {key.removesuffix("-propulsion"): key for key in MEDIA}

_DRIVES = SpecField("drives", "Drives", RULE, "switch", False, hint="Costs each Class Number")
_ONLY = tuple(
    SpecField(name, name.capitalize(), RULE, "switch", False, group="Or drives only by")
    for name in _SYSTEMS
)
_PLACE = (
    SpecField("forward", "Ahead of the stern", OVERRIDE, "number", 0, 0, _FARTHEST_DOTS),
    SpecField(
        "right", "Right of the middle", OVERRIDE, "number", 0, -_FARTHEST_DOTS, _FARTHEST_DOTS
    ),
)


def _inches(name: str, label: str, *needs: str, hint: str = "") -> SpecField:
    span = 0, 0, FARTHEST
    return SpecField(name, label, PROGRAM, "number", *span, measure="″", hint=hint, needs=needs)


_INSTRUCTION = Part(
    INSTRUCTION,
    "Instruction",
    _GROUP,
    "A Brain with no instructions is a Kamikaze, which hunts the nearest enemy",
    PROGRAM,
    price="Free",
    follows=ROBOT_BRAIN,
    settings=(
        SpecField("when", "If", PROGRAM, "choice", "always", choices=program.CONDITIONS),
        _inches("within", "Within", "when", *program.CONDITIONS[1:], hint="0 is any distance"),
        SpecField("do", "Then", PROGRAM, "choice", "hold", choices=program.ACTIONS),
        SpecField(
            "whom",
            "The nearest",
            PROGRAM,
            "choice",
            program.SUBJECTS[0],
            choices=program.SUBJECTS,
            needs=("do", *program.AT_UNITS),
        ),
        _inches("distance", "To within", "do", "approach"),
        _inches("across", "From the left edge", "do", "go to"),
        _inches("down", "From the top edge", "do", "go to"),
    ),
)


def brain_parts(rules: Rules, more: tuple[SpecField, ...]) -> tuple[Part, Part]:
    """`more` are the settings that depend on what it is built into."""
    table = rules.robot.brain
    skill = SpecField("skill", "Skill", RULE, "number", 1, 1, _MOST_SKILL, measure="d6")
    brain = Part(
        ROBOT_BRAIN,
        "Robot Brain",
        _GROUP,
        "Works the machine by following a program, very literally",
        RULE,
        price=f"{table.cp} CP a d6",
        aliases=("brain",),
        settings=(skill, *more),
        least={"teklevel": table.tl},
    )
    return brain, _INSTRUCTION


def read_brains(
    rules: Rules, tl: int, lines: Sequence[Line], bill: Bill, *, vehicle: bool
) -> list[tuple[Line, Item]]:
    """Each Brain, with its program and no id. Its Skill is charged for."""
    programs: list[tuple[Line, list[Instruction]]] = []
    for line in lines:
        if line.part.name == ROBOT_BRAIN:
            programs.append((line, []))
        elif line.part.name == INSTRUCTION and programs:
            programs[-1][1].extend([_instruction(line, bill)] * line.count)
        elif line.part.name == INSTRUCTION:
            bill.fault(PROGRAM, "An instruction must be listed after the Robot Brain that has it.")
    if programs and tl < rules.robot.brain.tl:
        bill.fault(RULE, f"A Robot Brain needs an army of TL {rules.robot.brain.tl} or more.")
    found = []
    for line, written in programs:
        if len(written) > program.MOST_INSTRUCTIONS:
            bill.fault(PROGRAM, f"A program has at most {program.MOST_INSTRUCTIONS} instructions.")
        able = program.actions_for(vehicle=vehicle)
        for action in dict.fromkeys([each.do for each in written if each.do not in able]):
            whose = "a vehicle" if vehicle else "a base"
            bill.fault(PROGRAM, f"The Brain of {whose} cannot {action}. It can {series(able)}.")
        dice = line.settings.number("skill")
        bill.charge(f"Robot Brain, Skill {dice}d6", rules.robot.brain.cp * dice, line.count)
        contents = tuple([each.item() for each in written or program.kamikaze(rules)])
        item = Item(0, BRAIN, changes=(("skill", dice),), contents=contents)
        found += [(line, item)] * line.count
    if len(found) > MOST_BRAINS:
        bill.fault(
            RULE,
            f"It has {len(found)} Robot Brains, and the most is {MOST_BRAINS}."
            f" Remove {len(found) - MOST_BRAINS}.",
        )
    return found


def _instruction(line: Line, bill: Bill) -> Instruction:
    text, number = line.settings.text, line.settings.number
    figures = number("distance"), number("across"), number("down")
    read = Instruction(text("when"), text("do"), number("within"), text("whom"), *figures)
    bill.reports[line.place] = GearReport(line.part.label, line.part.price, read.recited())
    return read


def drives_itself(rules: Rules, build: Build) -> bool:
    """Whether a machine with nobody aboard can move, as by one of its Brains."""
    hauled = any(mark.trait == MUSCLE for mark in build.marks) and not build.plan  # No rowers.
    if hauled or build.unmanned:
        return build.unmanned
    return any(systems_run(rules, build.gear, item) for item in build.gear if item.kind == BRAIN)


def drawn_program(rng: Random, *, vehicle: bool = True) -> list[forces.Gear]:
    """Half of the `random` scenario's Brains keep the one that they come with."""
    return [
        forces.Gear(
            INSTRUCTION,
            spec={
                "when": rng.choice(program.CONDITIONS),
                "within": rng.choice((0, 10, 20)),
                "do": rng.choice(program.actions_for(vehicle=vehicle)),
                **{key: rng.randint(2, 30) for key in ("distance", "across", "down")},
            },
        )
        for _ in range(rng.choice((0, 3)))
    ]


class Brains(Fitter):
    name = "brains"
    rank = 40

    def parts(self, rules: Rules, chassis: str) -> Iterable[Part]:
        place = [replace(each, measure=" dots", group="Place") for each in _PLACE]
        return brain_parts(rules, (_DRIVES, *(_ONLY if chassis == "robot" else ()), *place))

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        numbers = _class_numbers(rules, hull, bill)
        for line, item in read_brains(rules, hull.tl, lines, bill, vehicle=True):
            chosen = line.settings.values
            wiring = [key for name, key in _SYSTEMS.items() if chosen.get(name)]
            for key in set(wiring) - {kind for kind, _ in numbers}:
                bill.fault(
                    RULE,
                    f"It has no {key.replace('-', ' ')} for a Brain to run."
                    " Fit that system, or switch it off in the Brain.",
                )
            if chosen["drives"] and not numbers:
                bill.fault(RULE, "It has no propulsion for a Brain to run. Fit some.")
            wiring = ["drives"] if chosen["drives"] else wiring
            changes = (*item.changes, *((key, 1) for key in wiring))
            wired = bill.fit(replace(item, changes=changes, mount=_mount(rules, hull, line, bill)))
            if price := sum([number for kind, number in numbers if runs(wired, kind)]):
                bill.charge("Robot Brain: driving", price)

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterable[forces.Gear]:
        if hull.tl < rules.robot.brain.tl or rng.random() > 1 / 4:
            return ()
        spec: Spec = {"skill": rng.randint(1, 2), "drives": rng.random() < 2 / 3}
        return forces.Gear(ROBOT_BRAIN, spec=spec), *drawn_program(rng)


def _class_numbers(rules: Rules, hull: Hull, bill: Bill) -> list[tuple[str, int]]:
    """Of each propulsion system, after its key. A vehicle's spares are all one system."""
    if hull.design.chassis != "robot":
        return [(PROPULSION, hull.class_number)]
    kinds = [item.kind for item in bill.items if item.kind in MEDIA]
    return [(kind, formulas.class_number(rules, hull.design, MEDIA[kind])) for kind in kinds]


def _mount(rules: Rules, hull: Hull, line: Line, bill: Bill) -> Mount:
    """It is at the stern unless it is told otherwise, where anyone can get at it."""
    design, reach = hull.design, rules.base.capture.reach
    forward, right = line.settings.number("forward"), line.settings.number("right")
    depth = min(forward, design.length - forward, design.width / 2 - abs(right)) * DOT
    if depth < 0:
        bill.fault(OVERRIDE, "A Robot Brain must be on the hull.")
    elif round(depth, 6) > reach:
        reason = f'A Robot Brain must be within {reach:g}" of the edge, for minifigs to reach it.'
        bill.fault(OVERRIDE, reason)
    return Mount((forward - design.length / 2) * DOT, right * DOT)
