"""Skill that the Farce has used up (§ 9.5.1)."""

from wartable.engine import Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import NO_SKILL, Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle

RULE = "brikwars.civ-kirsiti.telekinesis"


def d6s(count: int) -> Rating:
    return Rating((6,) * count)


def lessened(skill: Rating, penalty: Rating) -> Rating:
    """The smallest dice go first. With none left it rolls 0."""
    dice = skill.dice[: max(0, len(skill.dice) - len(penalty.dice))]
    return NO_SKILL if skill.dice and not dice else Rating(dice, skill.bonus - penalty.bonus)


def can_bear(skill: Rating, penalty: Rating) -> bool:
    """Points count against dice at their average."""
    return len(penalty.dice) <= len(skill.dice) and penalty.points <= skill.points


def strain(battle: Battle, unit: str, penalty: Rating) -> None:
    was = mark_of(battle.units[unit], Strained.name) or Mark(Strained.name)
    points, dice = was.amount + penalty.bonus, was.turns + len(penalty.dice)
    battle.mark(unit, Mark(Strained.name, amount=points, turns=dice))


class Strained(Trait):
    """Its mark has the points of the penalty as its `amount`, and the dice as its `turns`."""

    name = "farce-strain"
    rule = RULE
    rank = 40

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Skill less {d6s(mark.turns) + int(mark.amount)} until its next turn"

    def adjust(self, profile: Profile) -> None:
        for mark in profile.marks:
            if mark.trait == self.name:
                profile.skill = lessened(profile.skill, d6s(mark.turns) + int(mark.amount))

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        battle.unmark(piece, self.name)
        return ()
