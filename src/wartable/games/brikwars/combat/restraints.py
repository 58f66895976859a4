"""Attacks that are no strikes, such as a ram, answer to the same rules of whom to leave alone."""

from wartable.engine import Refusal
from wartable.games.brikwars.hiding.detection import immunity
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle


def restraint(battle: Battle, unit: str, target: str) -> Refusal | None:
    traits = battle.profile(unit).traits[Trait.restrains]
    refusals = (trait.restrains(battle, unit, target) for trait in traits)
    return immunity(battle, unit, target) or next(filter(None, refusals), None)


def set_upon(battle: Battle, unit: str, target: str) -> None:
    for trait in battle.profile(unit).traits[Trait.sets_upon]:
        trait.sets_upon(battle, unit, target)
