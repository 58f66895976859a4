"""Taking over a Robot's computers, a computer in a vehicle, or one that is a head (§ 9.2)."""

from wartable.engine import Answer, Cue, Fact, Option, Preview, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.civilizations.setvia import minds
from wartable.games.brikwars.civilizations.setvia.minds import (
    BANK,
    BANKS,
    COMPUTERS,
    CONSOLE,
    CONSOLES,
    FITTED,
)
from wartable.games.brikwars.civilizations.setvia.surgery import ComputerHead, turned
from wartable.games.brikwars.crew.aboard import claim
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, pick, whole_attack
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within


def _is_at(battle: Battle, unit: str, piece: str) -> bool:
    """As for `brikwars.base.capture`."""
    near = within(battle.gap(unit, piece), battle.rules.base.capture.reach)
    inside = battle.carrier(unit) == piece
    return battle.handy(unit) and near and (inside or battle.in_sight(unit, piece))


def _is_foreign(battle: Battle, unit: str, other: str) -> bool:
    return battle.team(battle.units[unit].seat) != battle.team(battle.units[other].seat)


def prizes(battle: Battle, unit: str, *kinds: str) -> list[str]:
    """The computers of these kinds that are within its reach, and not its side's."""
    return [
        mind
        for machine in battle.machines()
        if (found := minds.minds_of(battle, machine, *kinds)) and _is_at(battle, unit, machine)
        for mind in found
        if _is_foreign(battle, unit, mind)
    ]


def _announce(battle: Battle, unit: str, prize: str, rule: str) -> None:
    text = f"{battle.label(unit)} finds the reset button of {battle.label(prize)}."
    cue = Cue("pulse", battle.carrier(prize) or prize, style="capture", text="Beep!")
    battle.log(rule, text, battle.roller(unit), cue=cue)


class SeizeBank(Order):
    name = "seize-bank"
    label = "Take over a Robot's computer"
    button = "Take over", "its computer"
    rule = BANKS
    takes = "its attack"
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(it, battle.label(it)) for it in prizes(battle, unit, BANK, CONSOLE)]
        offer = pick("computer", "Computer", BANKS, options)
        return offer and (whole_attack(battle, unit, BANKS) or offer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        prize = answer["computer"]
        give_up_attack(battle, unit)
        _announce(battle, unit, prize, BANKS if battle.units[prize].type == BANK else CONSOLES)
        battle.change(prize, seat=battle.units[unit].seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        prize = answer["computer"]
        if battle.units[prize].type == CONSOLE:
            return (Fact("Its weapon", "works only for a side that has the Robot too", CONSOLES),)
        left = len(prizes(battle, unit, BANK)) - 1
        news = f"{counted(left, 'ComputerBank', 'ComputerBanx')} still to take" if left else "yours"
        return (Fact(battle.label(battle.carrier(prize)), news, BANKS),)


class Reprogram(Order):
    name = "reprogram"
    label = "Reprogram a computer"
    rule = COMPUTERS
    takes = "its turn"
    hint = "The minifig or the vehicle that it runs changes sides."
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        heads = [
            name
            for name, other in battle.units.items()
            if mark_of(other, ComputerHead.name)
            if _is_foreign(battle, unit, name) and _is_at(battle, unit, name)
        ]
        options = [Option(it, battle.label(it)) for it in (*heads, *prizes(battle, unit, FITTED))]
        return pick("computer", "Computer", COMPUTERS, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        prize, own = answer["computer"], battle.units[unit]
        _announce(battle, unit, prize, COMPUTERS)
        if battle.units[prize].type == FITTED:
            battle.change(prize, seat=own.seat)
        else:
            battle.units[prize] = turned(battle, battle.units[prize], own.seat)
        if (machine := battle.carrier(prize)) in battle.things:
            claim(battle, machine)
        return ()


class Intruder(Trait):
    name = "computer-intruder"
    rule = BANKS
    universal = True
    theme = minds.THEME
    orders = (SeizeBank(), Reprogram())
