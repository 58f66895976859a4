"""A mobile base answers to whoever holds its ComputerBanx, as a base does (§ 5.1.1, 9.3.1)."""

from collections.abc import Iterator

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.bases.control import BANK, CAPTURE, LOST, serves
from wartable.games.brikwars.belongings import change_item
from wartable.games.brikwars.civilizations.meikon.mobile_base import (
    MOBILE_BASE,
    RULE,
    is_mobile_base,
)
from wartable.games.brikwars.crew.aboard import at_controls, occupants
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.systems import working
from wartable.games.brikwars.orders import Offer, Order, give_up_attack, pick, whole_attack
from wartable.games.brikwars.pieces import Item, Mark, Post, mark_of, without
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.victory import playing


def _holder(battle: Battle, base: str, bank: Item) -> int:
    mark = mark_of(bank, Taken.name)
    return mark.turns if mark else battle.things[base].army


def _banks(battle: Battle, base: str) -> list[Item]:
    return working(battle.profile(base), BANK) if is_mobile_base(battle, base) else []


def banks_to_take(battle: Battle, unit: str) -> list[Item]:
    base = battle.carrier(unit) if battle.handy(unit) else ""
    return [
        it for it in _banks(battle, base) if not serves(battle, unit, _holder(battle, base, it))
    ]


def _locked_out(battle: Battle, unit: str, base: str) -> bool:
    """A defeated player's computers stop nobody."""
    seat = battle.things[base].seat
    return seat >= 0 and bool(_banks(battle, base)) and not serves(battle, unit, seat)


class TakeBank(Order):
    name = "take-bank"
    label = "Take over a ComputerBank"
    button = "Take over", "the computer"
    rule = RULE
    takes = "its attack"
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        banks = enumerate(banks_to_take(battle, unit), 1)
        offer = pick(
            "bank", "Computer", RULE, [Option(it.id, f"ComputerBank {n}") for n, it in banks]
        )
        return offer and (whole_attack(battle, unit, CAPTURE) or offer)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        base, seat = battle.carrier(unit), battle.units[unit].seat
        bank = next(it for it in _banks(battle, base) if it.id == answer["bank"])
        give_up_attack(battle, unit)
        marks = (*without(bank.marks, Taken.name), Mark(Taken.name, turns=seat))
        change_item(battle, base, bank.id, marks=marks)
        text = f"{battle.label(unit)} takes over a ComputerBank of {battle.label(base)}."
        battle.log(RULE, text, seat, cue=Cue("pulse", base, style="capture", text="Beep!"))
        return _reckoning(battle, base)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        left = len(banks_to_take(battle, unit)) - 1
        news = f"{counted(left, 'ComputerBank', 'ComputerBanx')} still to take" if left else "yours"
        return (Fact("The base", news, RULE),)


def _reckoning(battle: Battle, base: str) -> Steps:
    seats = [_holder(battle, base, bank) for bank in _banks(battle, base)]
    teams = {battle.team(seat) for seat in seats}
    if len(teams) != 1 or battle.team(battle.things[base].seat) in teams:
        return ()
    return (_Takeover(base, seats[0]),) if seats[0] in playing(battle) else ()


class _Takeover(Effect[Battle], frozen=True):
    base: str
    seat: int

    def apply(self, battle: Battle) -> Steps:
        if is_mobile_base(battle, self.base):
            battle.change(self.base, seat=self.seat)
            text = f"{battle.label(self.base)} now answers to {battle.names[self.seat]}!"
            cue = Cue("pulse", self.base, style="capture", text="Captured!")
            battle.log(RULE, text, self.seat, cue=cue)
        return ()


class Taken(Trait):
    """The mark of a ComputerBank, whose `turns` is the seat that holds it."""

    name = "taken-bank"
    rule = RULE


class CommandDeck(Trait):
    name = "command-deck"
    rule = RULE
    universal = True
    theme = MOBILE_BASE
    orders = (TakeBank(),)

    def between_actions(self, battle: Battle) -> Steps:
        """The last bank of the other side may have been destroyed."""
        return [step for base in battle.machines() for step in _reckoning(battle, base)]

    def driven_by(self, battle: Battle, machine: str, usual: str) -> str:
        if not usual or not _locked_out(battle, usual, machine):
            return usual
        loyal = (it for it in occupants(battle, machine) if not _locked_out(battle, it, machine))
        return next((unit for unit in loyal if at_controls(battle, unit)), "")

    def bars_fire(self, battle: Battle, unit: str, post: Post) -> Refusal | None:
        if _locked_out(battle, unit, post.machine):
            return Refusal(CAPTURE, "It answers only to the side that has the base's computers.")
        return None

    def fire_modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        post = strike.mode.post
        base = post.machine if post and strike.mode.gear.needs else ""
        if is_mobile_base(battle, base) and not _banks(battle, base):
            yield Modifier(battle.rules.base.computers_lost, "no computers", LOST)
