"""As its turn starts, a group decides whether the contract is still worth keeping (§ 8.2)."""

from wartable.engine import Die, Effect, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mercenaries import objective
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.ditching import ditch
from wartable.games.brikwars.mercenaries.groups import THEME, amend, contract_of, living, outcry
from wartable.games.brikwars.mercenaries.objective import PROGRESS
from wartable.games.brikwars.mercenaries.reserves import Call
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within
from wartable.tabletop.measuring import rounded

UNCLEAR = "brikwars.merc.unclear"
TIDE = "brikwars.merc.tide"


class Reviews(Trait):
    name = "mercenary-reviews"
    rule = PROGRESS
    rank = -10
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        due = [it for it in battle.contracts.values() if it.round < battle.round]
        own_turn = not battle.interlude and battle.lender == NOBODY
        return [_Review(group.key) for group in due if own_turn and group.seat in battle.acting]


class _Review(Effect[Battle], frozen=True):
    key: str

    def apply(self, battle: Battle) -> Steps:
        group = amend(battle, self.key, round=battle.round)
        if group.target:
            x, y = rounded(battle.place(objective.centre(battle, group)))
            group = amend(battle, self.key, at=(x, y))
        if group.status == "waiting":
            return (Call(self.key),)
        if group.status == "ditched" or not living(battle, group):
            return ()
        foes = group.foes if group.turns else objective.foes_in_area(battle, group)
        group = amend(battle, self.key, turns=group.turns + 1, foes=foes)
        if group.status == "stayed":
            return (_Waver(self.key, TIDE),) if is_desperate(battle, group) else ()
        if group.turns < battle.rules.merc.progress:
            return ()
        outlook, why = objective.outlook(battle, group)
        if outlook == "unclear":
            battle.log(UNCLEAR, f"{group.name}: progress is unclear, as {why}.", group.seat)
            return (_Waver(self.key, UNCLEAR),)
        if outlook == "progress":
            stay(battle, group, PROGRESS, f"Reasonable Progress: {why}")
        else:
            ditch(battle, group, PROGRESS, f"No Reasonable Progress: {why}")
        return ()


def stay(battle: Battle, group: Contract, rule: str, why: str) -> None:
    amend(battle, group.key, status="stayed")
    cue = outcry(battle, group, "Deal!")
    battle.log(rule, f"{group.name}: {why}. They stay.", group.seat, cue=cue)


def is_desperate(battle: Battle, group: Contract) -> bool:
    """`brikwars.merc.tide`."""
    members = living(battle, group)
    if 2 * len(members) >= len(group.members):
        return False
    return not any(
        within(battle.gap(name, member), battle.rules.merc.tide.support)
        for name, unit in battle.units.items()
        if unit.army == group.employer and not contract_of(battle, name)
        for member in members
    )


class _Waver(Roll[Battle], frozen=True):
    key: str
    rule: str

    def throw(self, battle: Battle) -> Throw:
        return Throw(battle.contracts[self.key].seat, "the Mercenaries' nerve", self.rule, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        group, table, face = battle.contracts[self.key], battle.rules.merc, faces[0]
        unclear = self.rule == UNCLEAR
        low = table.unclear.ditches if unclear else table.tide.ditches
        doubt = "They argue over the small print" if unclear else "They are bled white and alone"
        stakes = f"Ditching on {low}" + f" and staying on {table.unclear.stays}" * unclear
        dice = (Die(6, face, "miss" if face <= low else "hit"),)
        text = f"{group.name}: {doubt}. 1d6 rolled {face}, {stakes}."
        battle.log(self.rule, text, group.seat, dice=dice)
        if face <= low:
            ditch(battle, group, self.rule, "Enough is enough")
        elif unclear and face >= table.unclear.stays:
            stay(battle, group, self.rule, "That will do for Reasonable Progress")
        return ()
