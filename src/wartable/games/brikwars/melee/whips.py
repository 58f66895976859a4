"""Whips: their length, whom they hurt, and what they catch (§ 2.3.5)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Choice, Cue, Decision, Effect, Refusal, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import give, item_of, lay, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import loose_in_hand
from wartable.games.brikwars.melee.contests import Remark, straining
from wartable.games.brikwars.melee.grips import Seize, can_lift
from wartable.games.brikwars.melee.swinging import RULE, anchor
from wartable.games.brikwars.melee.towing import tow
from wartable.games.brikwars.physics.items import declined
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.rows import WhipRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike, stunning
from wartable.games.brikwars.tables import Rules

GRAB, SNATCH = "grab", "snatch"
"""Styles of a Mode: at a piece, and at what a unit has in its hands."""

_HOOKED = "rope-with-hook"
_STINGS: dict[str, dict[str, object]] = {
    "leather-whip": {"stuns": "flesh"},
    "chain": {},
    "flail": {"otherwise_normal": True},
}
"""`brikwars.weapon.whip-damage`: those that stun, with their fields of Part."""


class Whip(Trait):
    name = "whip"
    rule = "brikwars.weapon.whips"
    gear = ("whips",)

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        row = gear.row
        assert isinstance(row, WhipRow)
        if not row.range:
            return gear
        more = max(0, math.ceil(dict(item.changes).get("length", 0) / row.range) - 1)
        return replace(gear, range=gear.range + more * row.range, cp=gear.cp + more * row.length_cp)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.group == "whips":
                hurts = gear.parts if gear.key == _HOOKED else ()
                yield profile.mode(item, gear, style=GRAB, rule=RULE, parts=hurts)
                yield profile.mode(item, gear, style=SNATCH, rule=RULE, parts=())

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        if not mode.parts:
            return mode if mode.rule == RULE else None
        sting = _STINGS.get(mode.gear.key)
        return mode if sting is None else replace(mode, parts=stunning(mode.parts, **sting))

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.mode.style == SNATCH and not loose_in_hand(battle, str(strike.target)):
            return Refusal(RULE, f"{battle.label(strike.target)} is holding nothing to snatch.")
        return None

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        unit, target, mode = strike.attacker, str(strike.target), strike.mode
        if mode.style == GRAB:
            return (*usual, Ensnare(unit, target, mode.item))
        return (Snatch(unit, target),) if mode.style == SNATCH else usual


class Ensnare(Effect[Battle], frozen=True):
    """The whip has wrapped itself round something, and a hook has done its damage."""

    unit: str
    target: str
    whip: int

    def apply(self, battle: Battle) -> Steps:
        unit, target = self.unit, self.target
        if not item_of(battle, unit, self.whip) or not battle.has(target):
            return ()
        if target in battle.units:
            return (Seize(unit, target, self.whip),)
        caught = battle.profile(target)
        if caught.nailed:
            return anchor(battle, unit, target, self.whip)
        name, item = battle.label(target), battle.things[target].item
        if item and not caught.mass and not caught.marks:
            steps = battle.remove(target)
            _reel_in(battle, unit, item)
            return steps
        light = can_lift(battle.profile(unit), caught.mass)
        if light and (towed := tow(battle, unit, target, 0)) is not None:
            battle.log(RULE, f"{battle.label(unit)} hauls in {name}.", battle.roller(unit))
            return towed
        battle.log(RULE, f"{battle.label(unit)} tugs, but {name} will not budge.")
        return ()


class Snatch(Ask[Battle], frozen=True):
    unit: str
    foe: str

    def question(self, battle: Battle) -> Decision | None:
        options = loose_in_hand(battle, self.foe)[::-1]
        if self.unit not in battle.units or not options:
            return None
        yank = Action("yank", "Yank", RULE, (Choice("item", "Item", RULE, options),))
        prompt = f"What does {battle.label(self.unit)} yank from {battle.label(self.foe)}?"
        return Decision(battle.roller(self.unit), "snatch", prompt, RULE, (yank,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        kept = (Remark(RULE, f"{battle.label(self.foe)} hangs on, and the whip slips off."),)
        lost = (Wrest(self.unit, self.foe, answer["item"]),)
        return (replace(straining(battle, self.foe, self.unit), won=kept, lost=lost, tied=lost),)


class Wrest(Effect[Battle], frozen=True):
    unit: str
    foe: str
    item: int

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units and (item := take(battle, self.foe, self.item)):
            _reel_in(battle, self.unit, item)
        return ()


def _reel_in(battle: Battle, unit: str, item: Item) -> None:
    """Into a free hand, or else to the wielder's feet."""
    gear = gear_of(battle.rules, item)
    if gear.hands and battle.profile(unit).free_hands > 0 and not declined(battle, unit, item):
        give(battle, unit, item, held=True)
    else:
        lay(battle, item, battle.place(unit), unit)
    cue = Cue("pulse", unit, style="shove", text="Yoink!")
    battle.log(
        RULE, f"{battle.label(unit)} reels in the {gear.name}.", battle.roller(unit), cue=cue
    )
