"""Conditions that last some turns of a machine's owner."""

from msgspec.structs import replace

from wartable.engine import Die, Roll, Rolled, Step, Steps, Throw
from wartable.engine.names import counted
from wartable.games.brikwars.belongings import item_of, mark_item, unmark_item
from wartable.games.brikwars.driving.speed import has_moved
from wartable.games.brikwars.hooks import Trait, trait_named
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle


class Spell(Trait):
    """The `amount` of its mark, on a machine or a component, is the turns still to end."""

    rank = 30
    label = ""

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{self.label}, for {counted(int(mark.amount), 'turn')}"

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        machine, steps = battle.things[piece], list[Step]()
        for item in machine.gear:
            if (mark := mark_of(item, self.name)) and mark.amount > 1:
                mark_item(battle, piece, item, replace(mark, amount=mark.amount - 1))
            elif mark:
                unmark_item(battle, piece, item, self.name)
                steps += self.ends(battle, piece)
        if (mark := mark_of(machine, self.name)) and mark.amount > 1:
            battle.mark(piece, replace(mark, amount=mark.amount - 1))
        elif mark:
            battle.unmark(piece, self.name)
            steps += self.ends(battle, piece)
        return steps

    def ends(self, battle: Battle, machine: str) -> Steps:
        battle.log(self.rule, f"{self.label}: that is over for {battle.label(machine)}.")
        return ()

    def due(self, battle: Battle, machine: str) -> bool:
        """For one that lasts a single turn: its turn is this one, or the next to begin."""
        mark = mark_of(battle.things[machine], self.name)
        return mark is not None and mark.amount == 1


def cast(
    battle: Battle,
    machine: str,
    spell: str,
    turns: int = 1,
    item: int = 0,
    note: int = 0,
    *,
    opening: bool = False,
) -> None:
    """A turn in which it has moved does not count; nor, for one that acts at the `opening` of a
    turn, any that has begun. `note` is the mark's `turns`.
    """
    own = battle.is_acting(machine) and battle.phase != "handover"
    mark = Mark(spell, amount=turns + (own and (opening or has_moved(battle, machine))), turns=note)
    if part := item_of(battle, machine, item) if item else None:
        mark_item(battle, machine, part, mark)
    elif not item:
        battle.mark(machine, mark)


class Lasts(Roll[Battle], frozen=True):
    """A spell of 1d6 turns."""

    machine: str
    spell: str
    item: int = 0
    note: int = 0

    def throw(self, battle: Battle) -> Throw | None:
        if self.machine not in battle.things:
            return None
        return Throw(battle.roller(self.machine), "how long", trait_named(self.spell).rule, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        cast(battle, self.machine, self.spell, faces[0], self.item, self.note)
        text = f"1d6 rolled {faces[0]}: that lasts {counted(faces[0], 'turn')}."
        battle.log(trait_named(self.spell).rule, text, dice=(Die(6, faces[0]),))
        return ()
