"""A Robot Brain's program (§ RV.4.1). It is only ever data: words from fixed lists, and numbers.

A Brain's Item holds its instructions as `contents`, one Item each.
"""

from typing import NamedTuple

from wartable.engine import BadInput
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.tables import Rules

PROGRAM = "brikwars.robot.program"
SAMPLE = "brikwars.robot.sample-program"

INSTRUCTION = "instruction"
SPOKEN = "spoken"
"""The mark on the instruction that was given aloud. It is `of` the unit that this names, if any."""

# A saved game holds places in these lists, so they grow only at their ends.
CONDITIONS = (
    "always",
    "enemy",
    "no enemy",
    "friend",
    "no friend",
    "enemy in range",
    "no enemy in range",
    "friend in range",
    "no friend in range",
)
ACTIONS = (
    "hold",
    "close in",
    "approach",
    "withdraw",
    "attack",
    "go to",
    "go home",
    "open up",
    "shut",
)
SUBJECTS = ("such a unit", "enemy", "friend")

AT_UNITS = ("close in", "approach", "withdraw", "attack")
"""The actions that need someone to act on."""
SWITCHING = ("open up", "shut")
"""What a Brain in a base does instead of driving."""
FARTHEST = 400
"""Inches: more than the diagonal of the largest table."""
MOST_INSTRUCTIONS = 100

_WORDS = {"when": CONDITIONS, "do": ACTIONS, "whom": SUBJECTS}
_NUMBERS = ("within", "distance", "x", "y")


class Instruction(NamedTuple):
    when: str = "always"
    do: str = "hold"
    within: int = 0
    """How near the condition's unit must be; 0 for any distance."""
    whom: str = SUBJECTS[0]
    distance: int = 0
    """To approach to."""
    x: int = 0
    y: int = 0
    unit: str = ""
    """The particular one that a spoken instruction names."""
    spoken: bool = False

    @property
    def negated(self) -> bool:
        return self.when.startswith("no ")

    @property
    def in_range(self) -> bool:
        return self.when.endswith(" in range")

    @property
    def watched(self) -> str:
        """`enemy` or `friend`: whom its condition looks for."""
        return "friend" if "friend" in self.when else "enemy"

    @property
    def side(self) -> str:
        """`enemy` or `friend`: whom it acts on."""
        return self.watched if self.whom == SUBJECTS[0] else self.whom

    def item(self) -> Item:
        fields = self._asdict()
        changes = [(key, words.index(fields[key])) for key, words in _WORDS.items()]
        changes += [(key, fields[key]) for key in _NUMBERS]
        marks = (Mark(SPOKEN, self.unit),) if self.spoken else ()
        return Item(0, INSTRUCTION, changes=tuple([it for it in changes if it[1]]), marks=marks)

    def recited(self, name: str = "") -> str:
        """As the robot says it. `name` is what the `unit` is called."""
        whom = name or f"the nearest {self.side}"
        action = {
            "hold": "hold still",
            "close in": f"close to best range of {whom}",
            "approach": f'move to within {self.distance}" of {whom}',
            "withdraw": f"withdraw from {whom}",
            "attack": f"attack {whom}",
            "go to": f"go to ({self.x}, {self.y})",
            "go home": "return to base",
            "open up": "open the doors",
            "shut": "shut the doors",
        }[self.do]
        if self.when == "always":
            return action[0].upper() + action[1:]
        who = "no" if self.negated else "an" if self.watched == "enemy" else "a"
        where = "in range" if self.in_range else "detected"
        near = f' within {self.within}"' if self.within else ""
        return f"If {who} {self.watched} is {where}{near}, {action}"


def actions_for(*, vehicle: bool) -> tuple[str, ...]:
    """Those that mean anything to the Brain of a vehicle, or else of a base."""
    if vehicle:
        return tuple([each for each in ACTIONS if each not in SWITCHING])
    return ("hold", "attack", *SWITCHING)


def instruction_of(item: Item) -> Instruction:
    stored, spoken = dict(item.changes), mark_of(item, SPOKEN)
    bounds = {key: len(words) - 1 for key, words in _WORDS.items()}
    bounds |= dict.fromkeys(_NUMBERS, FARTHEST)
    if any(not 0 <= value <= bounds.get(key, -1) for key, value in stored.items()):
        raise BadInput("The record is damaged: a Robot Brain has an instruction that is not one.")
    when, do, whom = (words[stored.get(key, 0)] for key, words in _WORDS.items())
    within, distance, x, y = (stored.get(key, 0) for key in _NUMBERS)
    named = spoken.of if spoken else ""
    return Instruction(when, do, within, whom, distance, x, y, named, spoken is not None)


def instructions_of(brain: Item) -> list[Instruction]:
    """In the order in which they are tried: a spoken one, and then the program."""
    return sorted(map(instruction_of, brain.contents), key=lambda each: not each.spoken)


def program_of(brain: Item) -> list[Instruction]:
    return [each for each in instructions_of(brain) if not each.spoken]


def spoken_to(brain: Item) -> Instruction | None:
    return next((each for each in instructions_of(brain) if each.spoken), None)


def kamikaze(rules: Rules) -> tuple[Instruction, ...]:
    """`brikwars.robot.sample-program`."""
    sample = rules.robot.sample_program
    return (
        Instruction("enemy", "close in", sample.detection),
        Instruction("enemy in range", "attack"),
        Instruction("no enemy", "approach", sample.detection, "friend", sample.company),
        Instruction("no friend", "go home"),
    )
