"""Spears and axes that stay in what they have killed (§ 2.3.3).

The mark is on the weapon and names the remains, so dropping it and picking it up frees nothing.
"""

from wartable.engine import Answer, Cue, Effect, Option, Refusal, Step, Steps
from wartable.games.brikwars.belongings import item_of, lay, mark_item, take, unmark_item
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.blows import gear_used
from wartable.games.brikwars.melee.towing import tow
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike, Wound
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import within

RULE = "brikwars.weapon.stuck"
PULL = 2
"""Inches of Move."""
_STUCK = "stuck"


def _lodged(battle: Battle, unit: str) -> list[tuple[Item, str]]:
    """Its stuck weapons, each with what it is stuck in."""
    marks = [(item, mark_of(item, _STUCK)) for item in battle.units[unit].gear]
    return [(item, mark.of) for item, mark in marks if mark and battle.has(mark.of)]


class Sticking(Trait):
    name = "sticking"
    rule = RULE
    rank = 10  # A weapon that shatters does not stick.
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.weapon.stuck

    def wounded(self, battle: Battle, wound: Wound) -> Steps:
        if wound.result != "destroyed" or not wound.harm.attack:
            return ()
        return [
            Stick(part.by, part.item, wound.harm.target)
            for part in wound.harm.parts
            if part.kind == "normal" and (gear := gear_used(battle, part.by, part.item))
            if gear.group in ("spears", "axes")
        ]


class Stick(Effect[Battle], frozen=True):
    unit: str
    item: int
    target: str

    def apply(self, battle: Battle) -> Steps:
        item = item_of(battle, self.unit, self.item)
        if item and self.target in battle.things:
            mark_item(battle, self.unit, item, Mark(_STUCK, self.target))
            weapon = f"{battle.label(self.unit)}'s {gear_of(battle.rules, item).name}"
            cue = Cue("pulse", self.unit, style="shove", text="Stuck!")
            battle.log(RULE, f"{weapon} is stuck in {battle.label(self.target)}.", cue=cue)
        return ()


class _StuckOrder(Order):
    rule = RULE
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        weapons = [
            Option(item.id, gear_of(battle.rules, item).name) for item, _ in _lodged(battle, unit)
        ]
        return pick("item", "Weapon", RULE, weapons)

    def chosen(self, battle: Battle, unit: str, answer: Answer) -> tuple[Item, str]:
        return next(each for each in _lodged(battle, unit) if each[0].id == answer["item"])


class PullFree(_StuckOrder):
    name = "pull-free"
    label = "Pull a weapon free"
    takes = "inches"
    hint = f'It costs {PULL}" of Move.'

    def offer(self, battle: Battle, unit: str) -> Offer:
        offer = super().offer(battle, unit)
        if offer and not within(PULL, battle.move_left(unit)):
            return Refusal(RULE, f'That costs {PULL}" of Move, which it does not have.')
        return offer

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item, remains = self.chosen(battle, unit, answer)
        battle.tally(unit, spent=battle.activation(unit).spent + PULL)
        unmark_item(battle, unit, item, _STUCK)
        text = f"{battle.label(unit)} plants a foot on {battle.label(remains)} and heaves."
        battle.log(RULE, f'{text} It costs {PULL}" of Move.', battle.roller(unit))
        return ()


class LeaveStuck(_StuckOrder):
    name = "leave-stuck"
    label = "Let go of a stuck weapon"
    takes = "nothing"

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        item, remains = self.chosen(battle, unit, answer)
        take(battle, unit, item.id)
        name = battle.label(lay(battle, item, battle.place(remains), remains))
        text = f"{battle.label(unit)} leaves the {name} in {battle.label(remains)}."
        battle.log(RULE, text, battle.roller(unit))
        return ()


class Stuck(Trait):
    name = _STUCK
    rule = RULE
    orders = (PullFree(), LeaveStuck())

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Stuck in {battle.label(mark.of)}" if battle.has(mark.of) else ""

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        for item, remains in _lodged(battle, strike.attacker):
            if item.id == strike.mode.item:
                return Refusal(RULE, f"That weapon is stuck in {battle.label(remains)}.")
        return None

    def moved(self, battle: Battle, piece: str) -> Steps:
        steps: list[Step] = []
        for item, remains in _lodged(battle, piece) if piece in battle.units else ():
            reach = gear_of(battle.rules, item).range
            if not within(battle.gap(piece, remains), reach):
                if (towed := tow(battle, piece, remains, reach)) is None:
                    unmark_item(battle, piece, item, _STUCK)
                steps += towed or ()
        return steps
