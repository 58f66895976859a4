"""Fitting a computer as a minifig's head, or into a vehicle (§ 9.2.2)."""

from functools import partial

from wartable.engine import Answer, Die, Fact, Option, Preview, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars.belongings import give
from wartable.games.brikwars.civilizations.setvia import minds
from wartable.games.brikwars.civilizations.setvia.minds import COMPUTERS as RULE
from wartable.games.brikwars.civilizations.setvia.surgery import (
    computer_of,
    turned,
    use_computer,
    with_computer,
)
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import NOBODY, Item, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import errands, repairs
from wartable.games.brikwars.trades.patients import FALLEN, Treated, corpses, turns_left
from wartable.games.brikwars.vehicles.parts import FRAME
from wartable.games.brikwars.wording import inches, percent


def sockets(battle: Battle, unit: str) -> list[str]:
    """What it could put a computer into: the newly dead, its own side's humans, and vehicles."""
    seat, team = battle.units[unit].seat, battle.team(battle.units[unit].seat)
    marks = {name: mark_of(battle.things[name], FALLEN) for name in corpses(battle)}
    dead = [name for name, mark in marks.items() if mark and turns_left(battle, mark, seat) > 0]
    living = [
        name
        for name, other in battle.units.items()
        if name != unit and other.army == other.seat == seat and battle.profile(name).human
    ]
    vehicles = [
        name
        for name, thing in battle.things.items()
        if thing.design and battle.team(thing.seat) in (team, NOBODY)
        if not battle.profile(name).having(minds.FITTED, FRAME)
    ]
    return [*dead, *vehicles, *living]


def graft_chance(battle: Battle) -> float:
    table = battle.rules.specialty.medikal
    return min(1, max(0, table.die - table.needs + 1) / table.die)


class FitComputer(Order):
    name = "fit-computer"
    label = "Fit a computer"
    button = "Fit", "a computer"
    rule = RULE
    takes = "its turn"
    hint = "Into a vehicle, or as a head. An enemy's corpse gets up on your side."
    rank = 16

    def offer(self, battle: Battle, unit: str) -> Offer:
        unfold = partial(self._socket, battle, unit)
        offer = errands.job_at_hand(battle, unit, "into", RULE, sockets(battle, unit), unfold)
        if offer and not computer_of(battle, unit):
            return Refusal(RULE, "It has no computer, unless there is one in a closed Container.")
        return offer

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        piece, seat = answer["into"], battle.units[unit].seat
        if piece in corpses(battle):
            return (_Graft(unit, piece),)
        use_computer(battle, unit)
        battle.log(RULE, f"{battle.label(unit)} bolts a computer onto {battle.label(piece)}.", seat)
        if piece in battle.units:
            battle.units[piece] = with_computer(battle.units[piece])
        else:
            give(battle, piece, Item(battle.next_number(), minds.FITTED, mount=Mount()), held=False)
            repairs.hold_still(battle, piece)
            minds.wake(battle, piece, seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        rules, facts = battle.rules, []
        if answer["into"] in corpses(battle):
            chance, table = graft_chance(battle), rules.specialty.medikal
            text = f"{percent(chance)}: {table.needs} or more on 1d{table.die}"
            facts.append(Fact("Gets up on your side", text, RULE, chance))
        needs = f"and it needs a friendly human within {inches(rules.squad.together)}"
        return (*facts, Fact("Skill", f"{rules.civ_setvia.computer.skill}, {needs}", RULE))

    def _socket(self, battle: Battle, unit: str, piece: str) -> Option | Refusal:
        thing = battle.things.get(piece)
        if thing and thing.design:
            refusal = repairs.barred(battle, unit, piece) or repairs.unsteady(battle, piece)
            return refusal or Option(piece, thing.name)
        return Option(piece, battle.label(piece))


class _Graft(Roll[Battle], frozen=True):
    """The one Medik roll. A computer is used only if it succeeds."""

    unit: str
    corpse: str

    def throw(self, battle: Battle) -> Throw:
        die = battle.rules.specialty.medikal.die
        return Throw(battle.roller(self.unit), "treatment", RULE, (die,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        unit, corpse, table = self.unit, self.corpse, battle.rules.specialty.medikal
        saved, was = faces[0] >= table.needs, battle.things[corpse].was
        assert was
        text = (
            f"{battle.label(unit)} screws a computer onto {battle.label(corpse)}: "
            f"1d{table.die} rolled {faces[0]}, needing {table.needs}."
        )
        dice = (Die(table.die, faces[0], "hit" if saved else "miss"),)
        battle.log(RULE, text, battle.roller(unit), dice=dice)
        if saved:
            use_computer(battle, unit)
            battle.change(corpse, was=turned(battle, with_computer(was), battle.units[unit].seat))
        return (Treated(corpse, saved),)
