"""Telling a robot what to do, and hacking it (§ RV.4.1)."""

from wartable.engine import (
    Answer,
    Choice,
    Cue,
    Fact,
    Item,
    Number,
    Option,
    Param,
    Place,
    Preview,
    Refusal,
    Steps,
    Subset,
)
from wartable.games.brikwars.crew.aboard import claim
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.robots import program
from wartable.games.brikwars.robots.brain import (
    THEME,
    Brain,
    brain_of,
    brains,
    recited,
    rewrite,
    within_reach,
)
from wartable.games.brikwars.robots.detection import contacts
from wartable.games.brikwars.robots.errands import SPOKEN_ORDER
from wartable.games.brikwars.robots.program import Instruction, program_of, spoken_to
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Region, within

HACK = "brikwars.robot.hack"
TOOL = "robohack-tool"

_STOP = "stop"
_NEAREST = {f"nearest {side}": side for side in program.SUBJECTS[1:]}
_LABELS = {
    "close in": "Close to best range of",
    "open up": "Open the doors",
    "shut": "Shut the doors",
}


def _instruction_params(battle: Battle, brain: Brain, rule: str, *more: Option) -> Choice:
    """`instruction`, with its own parameters and then the condition's. Speech may name a unit."""
    hull = battle.things[brain.machine]
    named = contacts(battle) if rule == SPOKEN_ORDER else []
    whom = [Option(key, f"The {key}") for key in _NEAREST]
    whom += [Option(name, battle.label(name)) for name in named if name != brain.machine]
    near = Number("within", "Within, in inches (0: anywhere)", rule, 0, program.FARTHEST)
    conditions = [
        Option(each, each.capitalize(), () if each == "always" else (near,))
        for each in program.CONDITIONS
    ]
    actions = []
    for action in program.actions_for(vehicle=hull.design is not None):
        params: list[Param] = []
        if action in program.AT_UNITS:
            params.append(Choice("whom", "Whom", rule, tuple(whom)))
        if action == "approach":
            params.append(Number("distance", "To within, in inches", rule, 0, program.FARTHEST, 5))
        if action == "go to":
            params.append(Place("to", "Place", rule, Region((battle.table,)), 0, hull.at))
        params.append(Choice("when", "If", rule, tuple(conditions), "always"))
        actions.append(Option(action, _LABELS.get(action, action.capitalize()), tuple(params)))
    return Choice("instruction", "Instruction", rule, (*actions, *more))


def _instruction_in(answer: Answer, *, spoken: bool) -> Instruction:
    whom, (x, y) = answer.get("whom", ""), answer.get("to", (0, 0))
    return Instruction(
        answer["when"],
        answer["instruction"],
        answer.get("within", 0),
        _NEAREST.get(whom, program.SUBJECTS[0]),
        answer.get("distance", 0),
        round(x),
        round(y),
        "" if whom in _NEAREST else whom,
        spoken,
    )


class Instruct(Order):
    name = "instruct"
    label = "Tell a robot what to do"
    rule = SPOKEN_ORDER
    takes = "nothing"
    rank = 60

    def offer(self, battle: Battle, unit: str) -> Offer:
        team, earshot = (
            battle.team(battle.units[unit].seat),
            battle.rules.robot.spoken_order.earshot,
        )
        options = []
        for brain in brains(battle):
            friendly = brain.running and battle.team(battle.units[brain.unit].seat) == team
            if friendly and within(battle.gap(unit, brain.machine), earshot):
                stop = [Option(_STOP, "Go back to your program")] if spoken_to(brain.item) else []
                params = _instruction_params(battle, brain, SPOKEN_ORDER, *stop)
                options.append(Option(brain.unit, battle.label(brain.unit), (params,)))
        return pick("brain", "Robot", SPOKEN_ORDER, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        brain = brain_of(battle, answer["brain"])
        assert brain
        told = [] if answer["instruction"] == _STOP else [_instruction_in(answer, spoken=True)]
        rewrite(battle, brain, [*told, *program_of(brain.item)])
        words = recited(battle, told[0]) if told else "Stop that"
        text = f'{battle.label(unit)} shouts at {battle.label(brain.unit)}: "{words}!"'
        cue = Cue("pulse", brain.machine, style="brain", text="Acknowledged")
        battle.log(SPOKEN_ORDER, text, battle.roller(unit), cue=cue)
        return ()


class Voice(Trait):
    name = "voice"
    rule = SPOKEN_ORDER
    universal = True
    theme = THEME
    orders = (Instruct(),)


class Hack(Order):
    name = "hack"
    label = "Hack a Robot Brain"
    rule = HACK
    takes = "its turn"
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [
            Option(brain.unit, battle.label(brain.unit), (self._changes(battle, unit, brain),))
            for brain in within_reach(battle, unit)
        ]
        profile, done = battle.profile(unit), battle.activation(unit)
        if not options:
            return None
        if not any(item.held and profile.understands(gear) for item, gear in profile.having(TOOL)):
            return Refusal(HACK, "It needs a RoboHack Tool in its hand, and the wit to use it.")
        if done.orders or (done.displaced and not battle.carrier(unit)):
            return Refusal(HACK, "It must start its turn at the Brain, and do nothing else.")
        return pick("brain", "Brain", HACK, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        brain, seat = brain_of(battle, answer["brain"]), battle.units[unit].seat
        assert brain
        told, lines = spoken_to(brain.item), self._result(brain, answer)
        who, label = battle.label(unit), battle.label(brain.unit)
        if answer["change"] == "convert":
            battle.change(brain.unit, seat=seat)
            told, text = None, f"{who} has a quiet word with {label}, which changes sides!"
        elif answer["change"] == "add":
            line = answer["line"]
            text = f'{who} gives {label} a new line {line}: "{recited(battle, lines[line - 1])}."'
        else:
            text = f"{who} wipes {len(answer['lines'])} of the instructions of {label}."
        rewrite(battle, brain, [told, *lines] if told else lines)
        battle.log(HACK, text, seat, cue=Cue("pulse", brain.machine, style="brain", text="Bzzt!"))
        if answer["change"] == "convert":
            _defect(battle, brain)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        brain = brain_of(battle, answer["brain"])
        assert brain
        lines = enumerate(self._result(brain, answer), 1)
        facts = [Fact(f"Line {number}", each.recited(), HACK) for number, each in lines]
        return tuple(facts) or (Fact("Its program", "blank", HACK),)

    def _changes(self, battle: Battle, unit: str, brain: Brain) -> Choice:
        lines, options = program_of(brain.item), []
        if lines:
            items = tuple([Item(n, f"{n}. {each.recited()}") for n, each in enumerate(lines, 1)])
            erased = Subset("lines", "Instructions", HACK, items, 1, len(items))
            options.append(Option("erase", "Erase instructions", (erased,)))
        elif battle.team(battle.units[brain.unit].seat) != battle.team(battle.units[unit].seat):
            options.append(Option("convert", "Turn it to your side"))
        if len(lines) < program.MOST_INSTRUCTIONS:
            line = Number("line", "As line", HACK, 1, len(lines) + 1)
            params = _instruction_params(battle, brain, HACK), line
            options.append(Option("add", "Add an instruction", params))
        return Choice("change", "Change", HACK, tuple(options))

    def _result(self, brain: Brain, answer: Answer) -> list[Instruction]:
        lines = program_of(brain.item)
        if answer["change"] == "add":
            lines.insert(answer["line"] - 1, _instruction_in(answer, spoken=False))
        return [each for n, each in enumerate(lines, 1) if n not in answer.get("lines", ())]


def _defect(battle: Battle, brain: Brain) -> None:
    """A vehicle goes with whoever drives it, and a base's Brain takes only its own console."""
    if battle.things[brain.machine].design is None:
        battle.change(brain.machine, seat=battle.units[brain.unit].seat)
    claim(battle, brain.machine)


class Hacker(Trait):
    name = "hacker"
    rule = HACK
    gear = (TOOL,)
    orders = (Hack(),)
