"""An unusual action, at a difficulty that the players have agreed (§ 3.5)."""

from wartable.engine import Roll, Rolled, Steps, Throw
from wartable.games.brikwars.combat.skill import arithmetic, skill_result, skill_rolled
from wartable.games.brikwars.state import Battle

RULE = "brikwars.action.difficult"


class Attempt(Roll[Battle], frozen=True):
    unit: str
    difficulty: int

    def throw(self, battle: Battle) -> Throw | None:
        if not battle.conscious(self.unit):
            return None
        return Throw(
            battle.roller(self.unit), "Skill Roll", RULE, battle.profile(self.unit).skill.dice
        )

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        skill = battle.profile(self.unit).skill
        roll = skill_result(battle.rules, skill, faces, (), self.difficulty)
        skill_rolled(battle, self.unit)
        text = (
            f"{battle.label(self.unit)} has a go: {arithmetic(skill, faces, (), roll)}, against "
            f"difficulty {self.difficulty}: {'it works!' if roll.success else 'it does not work.'}"
        )
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, battle.roller(self.unit), dice=dice)
        return ()
