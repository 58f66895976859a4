"""A free blow out of turn. Its actions are `strike`, with a `weapon`, and `hold`."""

from typing import ClassVar, Literal

from wartable.engine import Action, Answer, Ask, Choice, Decision, Fact, Option, Preview, Steps
from wartable.games.brikwars.combat.attack import assault, obstacle, prepared, strike_at
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.profiles import key_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import percent


class Riposte(Ask[Battle], frozen=True):
    topic: ClassVar[str]
    rule: ClassVar[str]
    occasion: ClassVar[Literal["counter", "parting"]]
    label: ClassVar[str]
    prompt: ClassVar[str]

    unit: str
    foe: str

    def may_use(self, battle: Battle, mode: Mode) -> bool:
        return True

    def strikes(self, battle: Battle) -> dict[str, Strike]:
        """The blows open to it, by the name of their weapon, the most promising first."""
        unit, foe = self.unit, self.foe
        if not battle.conscious(unit) or foe not in battle.units:
            return {}
        if battle.units[unit].seat == NOBODY:
            return {}
        profile, found = battle.profile(unit), dict[str, Strike]()
        # Two of a kind share a name, so the modes are searched and the salvos only give the order.
        for mode in profile.modes:
            if mode.delivery == "blow" and self.may_use(battle, mode):
                strike = strike_at(battle, unit, mode, foe, occasion=self.occasion)
                if not obstacle(battle, strike):
                    found.setdefault(key_of(mode), strike)
        return {key: found[key] for key in profile.salvos if key in found}

    def question(self, battle: Battle) -> Decision | None:
        if not (strikes := self.strikes(battle)):
            return None
        options = tuple([Option(key, strike.mode.label) for key, strike in strikes.items()])
        best = next(iter(strikes))
        weapon = Choice("weapon", "Weapon", self.rule, options, best)
        actions = (
            Action("strike", self.label, self.rule, (weapon,)),
            Action("hold", "Hold", self.rule),
        )
        prompt = self.prompt.format(unit=battle.label(self.unit), foe=battle.label(self.foe))
        # Breaking a shield over someone's head is rarely the sensible answer.
        order = actions[::-1] if strikes[best].mode.expends else actions
        return Decision(battle.units[self.unit].seat, self.topic, prompt, self.rule, order)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "hold":
            return ()
        strike = self.strikes(battle)[answer["weapon"]]
        self.struck(battle, strike)
        return assault([(strike,)])

    def struck(self, battle: Battle, strike: Strike) -> None:
        raise NotImplementedError

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "hold":
            return ()
        return attack_preview(battle, [self.strikes(battle)[answer["weapon"]]])

    def threat(self, battle: Battle) -> Preview:
        """A warning for its foe, of the blow that it would most likely choose."""
        strike = next(iter(self.strikes(battle).values()), None)
        if strike is None:
            return ()
        odds = prospect(battle, [prepared(battle, strike)])
        risks = (("kill", odds.kill), ("stun", odds.stun))
        danger = ", ".join(f"{percent(chance)} to {what}" for what, chance in risks if chance)
        text = f"{strike.mode.label}: {danger or f'{percent(odds.hit)} to hit'}"
        return (Fact(f"{self.label} by {battle.label(self.unit)}", text, self.rule, warning=True),)
