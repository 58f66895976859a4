"""Setting a trap off on purpose: by hand, or through a Stealth Computer (§ 9.4.1, § 9.4.2)."""

from wartable.engine import Answer, Choice, Fact, Option, Preview, Steps
from wartable.engine.names import counted, series
from wartable.games.brikwars.civilizations.aennri.designs import COMPUTER, WIRED, damage_in_words
from wartable.games.brikwars.civilizations.aennri.traps import Spring, is_set, traps, victims
from wartable.games.brikwars.civilizations.aennri.triggers import RULE, trigger_of
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hiding.snares import SNARES
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle

_LARGEST_CROWD = 4


def own_traps(battle: Battle, unit: str) -> list[str]:
    seat = battle.units[unit].seat
    return [it for it in traps(battle) if is_privy(battle, battle.things[it].seat, seat)]


def _wired(battle: Battle, unit: str) -> list[str]:
    own = [it for it in own_traps(battle, unit) if is_set(battle, it)]
    return [it for it in own if mark_of(battle.things[it], WIRED)]


class SetOff(Order):
    name = "spring"
    label = "Set off a trap"
    button = "Spring", "a trap"
    rule = COMPUTER
    takes = "nothing"
    hint = "One with a Stealth Computer, or one whose trigger it touches."
    rank = 61

    def offer(self, battle: Battle, unit: str) -> Offer:
        touched = [
            trap
            for trap in own_traps(battle, unit)
            if is_set(battle, trap)
            if trigger_of(battle.rules, battle.things[trap]).bears(battle, unit)
        ]
        found = dict.fromkeys((*_wired(battle, unit), *touched))
        return pick("trap", "Trap", self.rule, [Option(it, battle.label(it)) for it in found])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (Spring(answer["trap"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        trap = answer["trap"]
        hit = victims(battle, trap)
        return (
            Fact("Damage", damage_in_words(battle.rules, traps(battle)[trap]), RULE),
            Fact(
                "In the disc", series(map(battle.label, hit)) or "nobody", RULE, warning=unit in hit
            ),
        )


class Instruct(Order):
    name = "instruct"
    label = "Instruct a Stealth Computer"
    button = "Instruct", "a trap"
    rule = COMPUTER
    takes = "nothing"
    hint = "It acts in an enemy's turn without asking you, since a question would give it away."
    rank = 62

    def offer(self, battle: Battle, unit: str) -> Offer:
        crowds = [Option(0, "Only when you say")]
        for number in range(1, _LARGEST_CROWD + 1):
            crowds.append(Option(number, f"With {counted(number, 'enemy', 'enemies')} in its disc"))
        when = (Choice("crowd", "Goes off", self.rule, tuple(crowds), 1),)
        options = [Option(it, battle.label(it), when) for it in _wired(battle, unit)]
        return pick("trap", "Trap", self.rule, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        trap = answer["trap"]
        battle.mark(trap, Mark(WIRED, turns=answer["crowd"]))
        battle.log(self.rule, f"{battle.label(trap)} has new instructions.", battle.roller(unit))
        return ()


class Trapper(Trait):
    name = "trapper"
    rule = COMPUTER
    universal = True
    theme = SNARES
    orders = (SetOff(), Instruct())
