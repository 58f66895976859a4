"""What a group is hired for, and how it is getting on (§ 8.2)."""

from typing import Literal

from wartable.engine import Answer, Choice, Fact, Option, Place
from wartable.engine.names import counted
from wartable.games.brikwars.mercenaries.contract import Contract, deserters
from wartable.games.brikwars.mercenaries.groups import amend, awake
from wartable.games.brikwars.pieces import NOBODY, Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Region, within
from wartable.tabletop.measuring import rounded

RULE = "brikwars.merc.objective"
PROGRESS = "brikwars.merc.progress"

Outlook = Literal["progress", "unclear", "failure"]


def objective_choice(battle: Battle, group: Contract, rule: str = RULE) -> Choice:
    """The parameter `task`, with `at` for an area and `target` for a piece."""
    table = battle.table
    area = Place("at", "Area", rule, Region((table,)), 0, (table.right / 2, table.bottom / 2))
    tasks = [
        Option("take", "Take and hold an area", (area,)),
        Option("defend", "Defend an area", (area,)),
    ]
    machines = [name for name in battle.machines() if battle.profile(name).armor]
    foes = [name for name in (*battle.units, *machines) if _is_foe(battle, group, name)]
    if foes:
        options = tuple([Option(name, battle.label(name)) for name in foes])
        target = Choice("target", "Target", rule, options)
        tasks.append(Option("destroy", "Destroy a target", (target,)))
    return Choice("task", "Objective", rule, tuple(tasks), "take")


def set_objective(battle: Battle, key: str, answer: Answer) -> Contract:
    target = answer.get("target", "")
    x, y = rounded(battle.place(target)) if target else answer.get("at", (0, 0))
    name = battle.label(target) if target else ""
    return amend(battle, key, task=answer["task"], at=(x, y), target=target, target_name=name)


def worded(group: Contract) -> str:
    """It follows "to"."""
    if group.task in ("", "agreed"):
        return "do as the players agree"
    if group.task == "destroy":
        return f"destroy {group.target_name}"
    verb = "take and hold" if group.task == "take" else "defend"
    return f"{verb} the area round ({group.at[0]:.0f}, {group.at[1]:.0f})"


def terms(battle: Battle) -> Fact:
    table = battle.rules.merc
    text = f"a member within {inches(table.objective.area)} of the objective, or its target gone"
    return Fact(f"To stay past the start of turn {table.progress} it needs", text, PROGRESS)


def has_area(group: Contract) -> bool:
    return group.task not in ("", "agreed")


def centre(battle: Battle, group: Contract) -> Target:
    """Its target, while everyone can see where that is; otherwise a spot."""
    target = group.target
    return target if _stands(battle, target) and battle.is_public(target) else group.at


def in_area(battle: Battle, group: Contract, piece: str) -> bool:
    return within(battle.gap(piece, centre(battle, group)), battle.rules.merc.objective.area)


def foes_in_area(battle: Battle, group: Contract) -> tuple[str, ...]:
    """The Unconscious hold no ground."""
    foes = [it for it in battle.units if battle.conscious(it) and _is_foe(battle, group, it)]
    return tuple([name for name in foes if in_area(battle, group, name)])


def outlook(battle: Battle, group: Contract) -> tuple[Outlook, str]:
    """`brikwars.merc.progress`, and the reason."""
    if not has_area(group):
        return "unclear", "nobody has ruled on it"
    if group.target and _is_destroyed(battle, group.target):
        return "progress", f"{group.target_name} is destroyed"
    if not any(in_area(battle, group, name) for name in awake(battle, group)):
        return "failure", "no member is in the area"
    if not (foes := foes_in_area(battle, group)):
        return "progress", "it has the area to itself"
    if 2 * (gone := len(set(group.foes).difference(foes))) > len(group.foes):
        return "progress", f"{gone} of the area's {counted(len(group.foes), 'defender')} gone"
    return "unclear", f"the area holds {counted(len(foes), 'enemy', 'enemies')}"


def _is_foe(battle: Battle, group: Contract, piece: str) -> bool:
    team = battle.team((battle.units.get(piece) or battle.things[piece]).seat)
    if team in (NOBODY, battle.team(group.seat)):
        return False
    return battle.is_public(piece) and piece not in deserters(battle.contracts)


def _stands(battle: Battle, piece: str) -> bool:
    thing = battle.things.get(piece)
    return piece in battle.units or bool(thing and (thing.design or thing.gear))


def _is_destroyed(battle: Battle, piece: str) -> bool:
    """One that is hiding or waiting off the table is not, though a player may not find it."""
    waiting = any(name == piece for it in battle.contracts.values() for name, _ in it.reserves)
    unseen = bool(battle.lurking) and not battle.has(piece)
    return not (_stands(battle, piece) or waiting or unseen)
