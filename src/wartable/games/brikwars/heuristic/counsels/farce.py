"""What `greedy` does with the Farce: the safer defense unless a parry pays, and telekinesis."""

from collections.abc import Iterator
from typing import ClassVar

from wartable.engine import Answer, Decision, Game
from wartable.games.brikwars.civilizations.kirsiti import defense, ricochet
from wartable.games.brikwars.civilizations.kirsiti.reaching import Prize
from wartable.games.brikwars.civilizations.kirsiti.sabers import SABER
from wartable.games.brikwars.civilizations.kirsiti.strain import Strained
from wartable.games.brikwars.civilizations.kirsiti.telekinesis import (
    FarceThrow,
    Float,
    Telekinesis,
    throw_of,
)
from wartable.games.brikwars.combat.attack import prepared, strike_at
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.reactions import options_of
from wartable.games.brikwars.melee.arms import is_weapon
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.ranged.landings import has_area
from wartable.games.brikwars.state import Battle

_PRIZES = {"If it works": 0.15, "Ricochet": 0.03}
"""What a parry gains, by its line in the preview, as a share of the defender's life."""
_FAIR_THROW = 1
"""In CP: what a throw must gain to be worth the Skill that it costs."""
_TRIED = 3


def _defend(game: Game, decision: Decision) -> Iterator[Answer]:
    if decision.action_named("parry"):
        dodge = game.preview({"action": "dodge"}, decision.seat)[0].chance or 0
        facts = {
            it.label: it.chance or 0 for it in game.preview({"action": "parry"}, decision.seat)
        }
        gain = facts["Parry"] * sum([worth for label, worth in _PRIZES.items() if label in facts])
        if gain > (dodge - facts["Parry"]) * facts.get("If it fails", 0):
            yield {"action": "parry"}


def _redirect(game: Game, decision: Decision) -> Iterator[Answer]:
    foes = {foe.name: foe.worth for foe in Outlook(game.battlefield, decision.seat).foes}

    def gain(answer: Answer) -> float:
        facts = game.preview(answer, decision.seat)
        return foes[answer["target"]] * sum([it.chance or 0 for it in facts if it.label == "Kill"])

    targets = [it.value for it in options_of(decision, "redirect") if it.value in foes][:_TRIED]
    answers = [{"action": "redirect", "target": target} for target in targets]
    yield from sorted(answers, key=gain, reverse=True)


def _loose_items(battle: Battle, unit: str) -> list[str]:
    near = battle.near(unit, battle.rules.civ_kirsiti.telekinesis.range)
    return [name for name in near if Prize(name).item(battle)]


def _adepts(outlook: Outlook, crew: list[str]) -> list[str]:
    return [it for it in crew if Telekinesis.name in outlook.figures[it].kind.traits.names]


def _disarming(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """It draws an enemy's weapon to its own feet, once in a turn."""
    battle = outlook.battle
    if mark_of(battle.units[unit], Strained.name):
        return
    weapons = [
        (gear.cp, foe.name, item.id)
        for foe in outlook.nearest(outlook.figures[unit])[:_TRIED]
        if battle.conscious(foe.name)
        for item, gear in battle.profile(foe.name).held
        if is_weapon(gear) and gear.mp <= 1
    ]
    for _, foe, item in sorted(weapons, reverse=True):
        yield order(unit, Float.name, thing=foe, part=item)


def _flinging(outlook: Outlook, unit: str) -> Iterator[Answer]:
    battle, scored = outlook.battle, []
    for thing in _loose_items(battle, unit)[:_TRIED]:
        mode = throw_of(battle, unit, Prize(thing))
        for foe in outlook.nearest(outlook.figures[unit])[:_TRIED] if mode else ():
            if mode and not has_area(mode) and battle.gap(unit, foe.name) <= mode.reach:
                odds = prospect(battle, [prepared(battle, strike_at(battle, unit, mode, foe.name))])
                scored.append((foe.worth * (odds.kill + odds.stun / 3), thing, foe.name))
    for gain, thing, target in sorted(scored, reverse=True):
        if gain >= _FAIR_THROW:
            yield order(unit, FarceThrow.name, thing=thing, target=target)


class FarceCounsel(Counsel):
    questions: ClassVar = {defense.TOPIC: _defend, ricochet.TOPIC: _redirect}

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        """It calls a lost LightSaber back."""
        battle = outlook.battle
        for unit in _adepts(outlook, crew):
            for thing in () if battle.profile(unit).having(SABER) else _loose_items(battle, unit):
                if battle.profile(thing).having(SABER):
                    do = "pick-up" if battle.touching(unit, thing) else Float.name
                    yield order(unit, do, thing=thing)

    def before_attacks(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        """Only with nobody in reach, since it weakens both the blade and the guard."""
        for unit in _adepts(outlook, crew):
            if not outlook.battle.activation(unit).attacks and not outlook.shots(unit):
                yield from _disarming(outlook, unit)
                yield from _flinging(outlook, unit)
