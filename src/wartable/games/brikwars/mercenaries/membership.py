"""Being in a group: keeping together, and the one radio (§ 8.2)."""

import math
from collections.abc import Collection, Mapping

from wartable.engine import Refusal
from wartable.games.brikwars.belongings import give, mark_item
from wartable.games.brikwars.field.spots import Fault
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries import objective
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.groups import (
    HIRED,
    TACOPS_RADIO,
    THEME,
    awake,
    contract_of,
    radioman,
)
from wartable.games.brikwars.organization import chain
from wartable.games.brikwars.organization.compulsion import Compulsion, Urge, is_willing
from wartable.games.brikwars.organization.signals import RADIO
from wartable.games.brikwars.pieces import RADIUS, Item, Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within

TACOPS = "brikwars.merc.tacops"


def state_of(battle: Battle, group: Contract) -> str:
    """For cards and panels."""
    if group.status == "ditched":
        truces = [f"truce with {battle.names[seat]}" for seat in group.truces]
        return ", ".join(["Ditched", *["sheltered"] * group.sheltered, *truces])
    if not group.task:
        return "no contract yet"
    task, due = f"to {objective.worded(group)}", battle.rules.merc.progress
    if group.status == "waiting":
        return f"waiting off the {group.edge} edge, {task}"
    if group.status == "stayed":
        return f"staying on, {task}"
    return f"{task}, turn {group.turns} of {due}" if group.turns < due else f"{task}, undecided"


def _parts(battle: Battle, places: Mapping[str, Point]) -> list[list[str]]:
    """Those that are linked, the largest part first."""
    reach, left = battle.rules.merc.objective.gap + 2 * RADIUS, list(places)
    parts = []
    while left:
        part = [left.pop(0)]
        for name in part:
            near = [it for it in left if within(math.dist(places[name], places[it]), reach)]
            left = [it for it in left if it not in near]
            part += near
        parts.append(part)
    return sorted(parts, key=lambda part: -len(part))


def _places(battle: Battle, unit: str) -> dict[str, Point]:
    """Of those who must keep together with it; empty if it is free to go where it likes."""
    group = contract_of(battle, unit)
    if group is None or group.status == "ditched" or not battle.conscious(unit):
        return {}
    return {name: battle.units[name].at for name in awake(battle, group)}


class Hired(Compulsion):
    """A member never breaks a link, and one who has lost touch makes for the main body."""

    name = HIRED
    rule = objective.RULE
    rank = 5
    outlasts_death = True

    def caption(self, battle: Battle, mark: Mark) -> str:
        group = battle.contracts.get(f"{mark.amount:g}")
        return f"{group.name}: {state_of(battle, group)}" if group else ""

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        places = _places(battle, unit)
        if not places or unit in (main := _parts(battle, places)[0]):
            return None
        nearest = min(main, key=lambda name: math.dist(places[name], places[unit]))
        reason = f"It must get back to its group, and {battle.label(nearest)} is nearest."
        return Urge(self.rule, reason, goal=nearest, near=battle.rules.merc.objective.gap)

    def confines(self, battle: Battle, unit: str) -> Fault | None:
        places = _places(battle, unit) if is_willing(battle, unit) else {}
        if len(places) < 2:
            return None
        parts = _parts(battle, places)
        if unit not in parts[0]:
            return super().confines(battle, unit)
        gap = inches(battle.rules.merc.objective.gap)
        refusal = Refusal(self.rule, f"That would leave a gap of over {gap} in its group.")
        return lambda to: refusal if len(_parts(battle, places | {unit: to})) > len(parts) else None

    def deployed(self, battle: Battle, unit: str) -> None:
        """The commander gets the radio, and under Battalions the rest report to him."""
        group = contract_of(battle, unit)
        if group is None or group.tacops not in battle.units:
            return
        mark = Mark(TACOPS_RADIO, amount=int(group.key))
        if unit != group.tacops:
            if not chain.superior_of(battle, unit):
                chain.assign(battle, unit, group.tacops)
        elif own := battle.profile(unit).having(RADIO):
            mark_item(battle, unit, own[0][0], mark)
        else:
            give(battle, unit, Item(battle.next_number(), RADIO, marks=(mark,)), held=False)


class TacOpsRadio(Trait):
    name = TACOPS_RADIO
    rule = TACOPS

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "TacOps"


class Liaison(Trait):
    name = "mercenary-liaison"
    rule = TACOPS
    universal = True
    theme = THEME

    def confidants(
        self, battle: Battle, unit: str, usual: Collection[str] | None
    ) -> Collection[str] | None:
        apart = {
            name: key
            for key, group in battle.contracts.items()
            if group.status != "waiting"
            if group.status == "ditched" or not radioman(battle, group)
            for name in group.pieces
        }
        if not apart:
            return usual
        if usual is None:
            team = battle.team(battle.units[unit].seat)
            usual = [name for name, it in battle.units.items() if battle.team(it.seat) == team]
        return [name for name in usual if apart.get(name) == apart.get(unit)]
