"""Sending a parried energy shot on (§ 9.5.1).

The question's topic is `ricochet`, and its actions are `redirect`, at a `target`, and `drop`.
"""

from functools import partial

from msgspec.structs import replace

from wartable.engine import Action, Answer, Ask, Decision, Option, Preview, Refusal, Steps
from wartable.games.brikwars.civilizations.kirsiti import guard
from wartable.games.brikwars.civilizations.kirsiti.code import scruple
from wartable.games.brikwars.civilizations.peoples import is_energy_weapon
from wartable.games.brikwars.combat.aggression import side_of
from wartable.games.brikwars.combat.attack import AttackRoll, prepared, strike_at
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import SkillResult, Strike

RULE = "brikwars.civ-kirsiti.ricochet"
TOPIC = "ricochet"
_DROP = Action("drop", "Let it fizzle", RULE)


def needed(battle: Battle, shot: Strike, hit: SkillResult) -> int | None:
    """The total with which a parry may redirect it; None if none can."""
    if shot.mode.delivery != "shot" or not is_energy_weapon(shot.mode.gear):
        return None
    made_by = max(1, battle.rules.civ_kirsiti.ricochet.times * guard.margin_of(shot, hit.total))
    return (guard.parry_ur(battle, str(shot.target)) or 0) + made_by


class Redirect(Ask[Battle], frozen=True):
    shot: Strike

    @property
    def unit(self) -> str:
        return str(self.shot.target)

    def question(self, battle: Battle) -> Decision | None:
        """The firer comes first, and then the nearest enemies."""
        unit = self.unit
        if not battle.conscious(unit):
            return None
        near = [it for it in battle.near(unit, self.shot.mode.reach) if battle.profile(it).armor]
        ours = (None, NOBODY, side_of(battle, unit))
        foes = [it for it in near if side_of(battle, it) not in ours]
        near.sort(key=lambda it: (it not in foes, it != self.shot.attacker, battle.gap(unit, it)))
        offer = one_of("target", "At", RULE, near, partial(self._target, battle))
        if offer is None or isinstance(offer, Refusal):
            return None
        actions = Action("redirect", "Send it on", RULE, offer), _DROP
        useful = next(actions[0].answers())["target"] in foes
        prompt = f"{battle.label(unit)} has caught the shot on its blade, and may aim it."
        return Decision(battle.roller(unit), TOPIC, prompt, RULE, actions[:: 1 if useful else -1])

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == _DROP.name:
            return ()
        battle.change(self.unit, facing=battle.bearing(self.unit, answer["target"]))
        strike = prepared(battle, self._onward(battle, answer["target"]))
        battle.log(RULE, f"{battle.label(self.unit)} bats the shot away!", strike.seat)
        return (AttackRoll(strike, battle.profile(self.unit).skill),)

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == _DROP.name:
            return ()
        return attack_preview(battle, [self._onward(battle, answer["target"])])

    def _target(self, battle: Battle, piece: str) -> Option | Refusal:
        if not battle.in_sight(self.unit, piece):
            return Refusal(RULE, f"{battle.label(piece)} is out of sight.")
        return scruple(battle, self.unit, piece) or Option(piece, battle.label(piece))

    def _onward(self, battle: Battle, target: str) -> Strike:
        """It keeps the figures of the gun, and none of its quirks."""
        was, skill = self.shot.mode, rating(battle.rules.civ_kirsiti.ricochet.skill)
        gear = replace(was.gear, key=TOPIC, name="Ricochet", group=TOPIC, tl=0, auto=0, hands=0)
        figures = {"rule": RULE, "ur": was.ur, "reach": was.reach, "parts": was.parts}
        mode = battle.profile(self.unit).mode(None, gear, skill=skill, **figures)
        return strike_at(battle, self.unit, mode, target, occasion="parting")
