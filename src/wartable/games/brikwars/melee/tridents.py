"""Disarming with a Trident (§ 2.3.3)."""

from wartable.engine import Action, Answer, Ask, Choice, Cue, Decision, Steps
from wartable.games.brikwars.belongings import lay_beside, take
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import loose_in_hand
from wartable.games.brikwars.rating import SUCCESS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import SkillResult, Strike

RULE = "brikwars.weapon.trident"


class Trident(Trait):
    name = "trident"
    rule = RULE
    gear = ("trident",)

    def on_hit(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        target, mode = strike.target, strike.mode
        if roll.luck != SUCCESS or mode.delivery != "blow" or mode.style:
            return usual
        armed = isinstance(target, str) and loose_in_hand(battle, target)
        return (Twist(strike.attacker, str(target), usual),) if armed else usual


class Twist(Ask[Battle], frozen=True):
    unit: str
    foe: str
    usual: Steps

    def question(self, battle: Battle) -> Decision | None:
        if self.unit not in battle.units or self.foe not in battle.units:
            return None
        prompt = f"A perfect thrust! {battle.label(self.foe)} may be disarmed instead of stabbed."
        actions = Action("stab", "Do damage", RULE), Action("disarm", "Disarm", RULE)
        return Decision(battle.roller(self.unit), "disarm", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (Fumble(self.foe),) if answer["action"] == "disarm" else self.usual


class Fumble(Ask[Battle], frozen=True):
    unit: str

    def question(self, battle: Battle) -> Decision | None:
        if not (options := loose_in_hand(battle, self.unit)):
            return None
        drop = Action("drop", "Drop", RULE, (Choice("item", "Item", RULE, options),))
        prompt = f"{battle.label(self.unit)} is disarmed, and must drop something."
        return Decision(battle.roller(self.unit), "disarmed", prompt, RULE, (drop,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        item = take(battle, self.unit, answer["item"])
        assert item
        name = battle.label(lay_beside(battle, item, self.unit))
        cue = Cue("pulse", self.unit, style="shove", text="Clang!")
        battle.log(RULE, f"{battle.label(self.unit)}'s {name} goes flying.", cue=cue)
        return ()
