"""What `greedy` does with the effects that need a place or a design, and with what they leave."""

import math
from collections.abc import Iterator
from typing import ClassVar

from wartable.engine import Answer, Decision, Game, IllegalAnswer
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.combat.targeting import salvo_obstacle
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.counsels.powers import ideas
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.schemes import schemes
from wartable.games.brikwars.heuristic.specialists.errands import walk
from wartable.games.brikwars.marvels import commands, influence, portals
from wartable.games.brikwars.marvels.conjurings import anchor_of, believes
from wartable.games.brikwars.marvels.lending import Lend
from wartable.games.brikwars.marvels.phantoms import Haunt, victims
from wartable.games.brikwars.marvels.resisting import is_willing
from wartable.games.brikwars.pieces import NOBODY, RADIUS, mark_of
from wartable.games.brikwars.powers.composing import CAST
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import PHANTOM
from wartable.tabletop import along

_HELD_FIRE = 0.2
"""Of a unit's worth."""
_MOST_WEIGHED = 4
_SHORT_CUT = 6
"""The inches that a Portal must save."""


def _command(game: Game, decision: Decision) -> Iterator[Answer]:
    """It turns on the friend whom it would hurt most, or else holds its fire."""
    battle: Battle = game.battlefield
    unit = next(it for it in battle.units if decision.prompt.startswith(f"{battle.label(it)} "))
    if not is_willing(battle, unit, decision.seat, 0):
        abstain = {"action": commands.ABSTAIN, "from": "attack"}
        ranked = [(_HELD_FIRE * battle.units[unit].cp, abstain)]
    else:
        ranked = [(0, {"action": "pass"})]
    ranked += _attacks(commands.staged(battle, unit), unit, decision.seat)

    def gain(each: tuple[float, Answer]) -> float:
        try:
            facts = game.preview(each[1], decision.seat)
        except IllegalAnswer:
            return -1
        return each[0] * ((facts[0].chance or 0) if facts else 0)

    ranked.sort(key=lambda each: -each[0])
    yield from (answer for _, answer in sorted(ranked[:_MOST_WEIGHED], key=gain, reverse=True))


def _attacks(battle: Battle, unit: str, seat: int) -> Iterator[tuple[float, Answer]]:
    salvo = next(iter(battle.profile(unit).salvos.values()), None)
    for name, other in battle.units.items() if salvo else ():
        hostile = battle.team(other.seat) not in (battle.team(seat), NOBODY)
        if salvo and hostile and not salvo_obstacle(battle, unit, salvo, name):
            strikes = [prepared(battle, it) for it in strikes_of(battle, unit, salvo, name)]
            gain = prospect(battle, strikes).kill * other.cp + _HELD_FIRE * battle.units[unit].cp
            yield gain, order(unit, "attack", weapon=salvo.key, target=name)


def _haunting(outlook: Outlook, phantom: str) -> list[Answer]:
    battle, anchor = outlook.battle, anchor_of(outlook.battle, phantom)
    prey = [it for it in victims(battle, phantom) if battle.hostile(phantom, it)]
    if prey:
        target = max(prey, key=lambda name: outlook.figures[name].worth)
        return [order(phantom, Haunt.name, target=target)]
    foes = [
        it
        for it in outlook.nearest(outlook.figures[phantom])
        if anchor and believes(battle, it.name, anchor)
    ]
    if not foes:
        return []
    patch, at = battle.things[anchor], foes[0].body.at
    share = patch.radius / max(patch.radius, math.dist(patch.at, at) + RADIUS)
    return walk(battle, phantom, along(patch.at, at, share), 2 * RADIUS * (share == 1))


def _short_cut(outlook: Outlook, unit: str) -> list[Answer] | None:
    """Through a Portal that brings it much nearer to the enemy."""
    battle = outlook.battle
    if not outlook.foes or battle.carrier(unit) or outlook.shots(unit):
        return None

    def from_foes(piece: str) -> float:
        return min([math.dist(battle.place(piece), foe.body.at) for foe in outlook.foes])

    for mouth, mark in portals.mouths(battle):
        near = battle.gap(unit, mouth) < mark.amount + battle.move_left(unit)
        saves = from_foes(unit) - from_foes(mark.of) > _SHORT_CUT
        if near and saves and portals.room_in(battle, mouth, mark.of) > 0:
            crossing = order(unit, portals.Cross.name, mouth=mouth)
            return [crossing, *walk(battle, unit, battle.place(mouth), mark.amount / 2)]
    return None


def _loans(outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
    """One with no use for its SP gives them to a neighbor who has."""
    battle = outlook.battle
    casters = [it for it in crew if sp_left(battle, it)]
    for lender in casters:
        near = [it for it in casters if it != lender and battle.touching(lender, it)]
        sp = sp_left(battle, lender)
        if (
            near
            and sp >= battle.rules.sp.lend
            and not (ideas(outlook, lender) or schemes(outlook, lender))
        ):
            for friend in [it for it in near if ideas(outlook, it)]:
                yield order(lender, CAST, effect=Lend.name, target=friend, sp=sp)


class Wonders(Counsel):
    questions: ClassVar = {influence.TOPIC: _command}

    def applies(self, battle: Battle) -> bool:
        return battle.rules.sp.enabled

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        if mark_of(outlook.battle.units[unit], PHANTOM):
            return _haunting(outlook, unit)
        return _short_cut(outlook, unit) if portals.THEME in outlook.battle.themes else None

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        """A journey by magic comes before one on foot."""
        for unit in [it for it in crew if not outlook.battle.activation(it).orders]:
            yield from self._better_than_usual(outlook, unit, early=True)

    def before_attacks(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        if outlook.battle.phase != "movement":
            yield from _loans(outlook, crew)
            for unit in crew:
                yield from self._better_than_usual(outlook, unit, early=False)

    def _better_than_usual(self, outlook: Outlook, unit: str, *, early: bool) -> Iterator[Answer]:
        if found := schemes(outlook, unit, early=early):
            usual = max([idea.gain for idea in ideas(outlook, unit)], default=0)
            yield from (idea.answer for idea in found if idea.gain > usual)
