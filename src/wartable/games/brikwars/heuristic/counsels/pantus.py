"""Pantus: the Lord hangs back, Stones breed and pin, and dead Pants go off among the enemy."""

import math
from collections.abc import Iterable, Iterator
from typing import ClassVar

from wartable.engine import Answer, Decision, Game
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.civilizations.pantus import quests, stacks
from wartable.games.brikwars.civilizations.pantus.clinging import STUCK, PryOff
from wartable.games.brikwars.civilizations.pantus.lords import LORD, PANTS, STONE, THEME, has
from wartable.games.brikwars.civilizations.pantus.pants import DetonatePants, blast_of, dead_pants
from wartable.games.brikwars.civilizations.pantus.quarrying import Animate, Lesser, sources
from wartable.games.brikwars.civilizations.pantus.shoves import crushing, press
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.combat.targeting import Attack, salvo_obstacle
from wartable.games.brikwars.folk.control import is_neutral
from wartable.games.brikwars.hazards.bursts import fate
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hazards.falloff import plan
from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.counsel import Adviser, Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import LOYALTY, Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, may_set_out, walk
from wartable.games.brikwars.missions.edges import foot_on, own_edge
from wartable.games.brikwars.missions.records import Quest
from wartable.games.brikwars.movement.going import BASE, Going
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import RADIUS, TOUCH, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead
from wartable.tabletop.measuring import rounded

_ATTACK = Attack()
_WORTH_A_BANG = 1.0
"""In CP."""
_FORAGING = 5
"""The inches that a Stone will crawl for a Brik."""
_ENOUGH_STONES = 16
_LEAST_CHANCE = 0.05


def _quest(game: Game, decision: Decision) -> Iterator[Answer]:
    """The nearest that a plain minifig could manage."""
    battle: Battle = game.battlefield
    army = battle.led_by(decision.seat)
    goals = [("kill", it) for it in battle.units if is_neutral(battle, it)]
    goals += [
        ("seize", it)
        for it in battle.things
        if lifting_cost(1, battle.profile(it).mass) is not None
    ]
    for action, piece in sorted(
        goals, key=lambda it: min([battle.gap(u, it[1]) for u in army], default=0)
    ):
        yield {"action": action, "piece": piece}
    yield {"action": "none"}


class Pantus(Counsel):
    questions: ClassVar[dict[str, Adviser]] = {"quest": _quest}

    def applies(self, battle: Battle) -> bool:
        return THEME in battle.themes or quests.THEME in battle.themes

    def first(self, outlook: Outlook, crew: list[str]) -> Iterable[Answer]:
        battle = outlook.battle
        for unit in crew:
            if battle.bonds(unit, STUCK):
                yield from any_way(battle, unit, PryOff.name)
            elif has(battle, unit, LORD):
                for corpse in dead_pants(battle, unit):
                    if _bang(outlook, corpse) > _WORTH_A_BANG:
                        yield order(unit, DetonatePants.name, pants=[corpse])

    def errand(self, outlook: Outlook, unit: str) -> Errand:
        battle, quest = outlook.battle, quests.quests(outlook.battle).get(outlook.seat)
        if battle.carrier(unit):
            return None
        if quest and (errand := _pursue(outlook, unit, quest)) is not None:
            return errand
        if not outlook.foes:
            return None
        if has(battle, unit, LORD):
            return _keep_safe(outlook, unit)
        return _crawl(outlook, unit) if has(battle, unit, STONE) else None

    def before_attacks(self, outlook: Outlook, crew: list[str]) -> Iterable[Answer]:
        """A shove that would only push comes last, with the usual attacks."""
        for unit in crew:
            if has(outlook.battle, unit, STONE):
                foes = [it.name for it in outlook.nearest(outlook.figures[unit])[:3]]
                yield from _deadliest(outlook.battle, unit, foes)


def _deadliest(battle: Battle, unit: str, targets: list[str]) -> list[Answer]:
    found = [
        (
            prospect(
                battle, [prepared(battle, it) for it in strikes_of(battle, unit, salvo, foe)]
            ).kill,
            key,
            foe,
        )
        for key, salvo in battle.profile(unit).salvos.items()
        for foe in targets
        if not hindrance(battle, unit, _ATTACK) and not salvo_obstacle(battle, unit, salvo, foe)
        if not salvo.modes[0].expends
    ]
    chance, key, foe = max(found, default=(0, "", ""))
    return [order(unit, "attack", weapon=key, target=foe)] if chance > _LEAST_CHANCE else []


def _bang(outlook: Outlook, corpse: str) -> float:
    """What detonating it gains, in CP."""
    after, blast = blast_of(outlook.battle, corpse, outlook.seat)
    planned = plan(after, blast)

    def toll(figures: Iterable[tuple[str, float]]) -> float:
        return sum([fate(after, planned, name).destroyed * worth for name, worth in figures])

    own = [(it.name, it.worth * (1 + 5 * has(after, it.name, LORD))) for it in outlook.friends]
    return toll((it.name, it.worth) for it in outlook.foes) - LOYALTY * toll(own)


def _keep_safe(outlook: Outlook, lord: str) -> Errand:
    """With nothing left to animate he fights like anyone else."""
    battle, figure = outlook.battle, outlook.figures[lord]
    if not any(
        has(battle, it.name, STONE) or has(battle, it.name, PANTS) for it in outlook.friends
    ):
        return None
    if not may_set_out(battle, lord) or not (now := outlook.danger(figure)):
        return []
    going, stride = Going(battle, lord), 0.95 * battle.move_left(lord)
    places = [
        rounded(ahead(figure.body.at, way, stride * n))
        for way in range(0, 360, 45)
        for n in (0.5, 1)
    ]
    ranked = sorted([(outlook.danger(outlook.standing_at(figure, at)), at) for at in places])
    safer = (at for danger, at in ranked if danger < now and footwork.is_safe(going, at))
    return [order(lord, "move", to=list(at))] if (at := next(safer, None)) else []


def _crawl(outlook: Outlook, stone: str) -> Errand:
    battle = outlook.battle
    if battle.activation(stone).attacks or battle.activation(stone).busy:
        return []
    foes = [it.name for it in outlook.nearest(outlook.figures[stone])[:3]]
    if _deadliest(battle, stone, foes):
        return []
    for errand in (_pin(outlook, stone, foes), _shield(outlook, stone)):
        if errand is not None:
            return errand
    return None if battle.touching(stone, foes[0]) else _breed(outlook, stone, foes[0])


def _pin(outlook: Outlook, stone: str, foes: list[str]) -> Errand:
    """To the side of an enemy that has something at its back."""
    battle, left = outlook.battle, outlook.battle.move_left(stone)
    near = [it for it in foes if it in battle.units and battle.gap(stone, it) <= left + TOUCH]
    if not near or not may_set_out(battle, stone):
        return None
    going, trial = Going(battle, stone), battle.copy()
    for foe in near:
        for way in range(0, 360, 45):
            at = rounded(ahead(battle.place(foe), way, BASE + TOUCH / 2))
            if math.dist(at, battle.place(stone)) <= left and footwork.is_safe(going, at):
                trial.change(stone, at=at)
                if crushing(trial, press(trial, stone, foe)).destroyed > _LEAST_CHANCE:
                    return [order(stone, "move", to=list(at))]
    return None


def _shelter(battle: Battle, outlook: Outlook) -> int:
    """How many lines of sight to a threatened Lord are blocked."""
    lords = [it for it in outlook.friends if has(battle, it.name, LORD) and outlook.danger(it)]
    return sum(
        [battle.sight(foe.name, it.name).blocked for it in lords for foe in outlook.nearest(it)[:6]]
    )


def _shield(outlook: Outlook, stone: str) -> Errand:
    """It stacks up, or stays in its stack, if that hides a Lord."""
    battle, trial = outlook.battle, outlook.battle.copy()
    if stacks.above(battle, stone) or battle.bonds(stone, stacks.Stacked.name):
        trial.remove(next(iter(stacks.above(battle, stone)), stone))
        return [] if _shelter(trial, outlook) < _shelter(battle, outlook) else None
    for answer in any_way(battle, stone, stacks.Stack.name):
        lower = battle.units[answer["stone"]]
        trial.change(stone, at=lower.at, z=lower.z + lower.solid)
        if _shelter(trial, outlook) > _shelter(battle, outlook):
            return [answer]
    return None


def _breed(outlook: Outlook, stone: str, foe: str) -> Errand:
    battle, team = outlook.battle, outlook.battle.team(outlook.seat)
    herd = sum([has(battle, it.name, STONE) for it in outlook.friends])
    if mark_of(battle.units[stone], Lesser.name) or herd >= _ENOUGH_STONES:
        return None
    reach, briks = min(_FORAGING, battle.gap(stone, foe)), []
    for name in sources(battle):
        owner = battle.things.get(building_of(battle, name) or name)
        if not (owner and battle.team(owner.seat) == team) and battle.gap(stone, name) <= reach:
            briks.append(name)
    if not (brik := min(briks, key=lambda it: battle.gap(stone, it), default="")):
        return None
    if battle.touching(stone, brik):
        return [order(stone, Animate.name, brik=brik)]
    return _approach(battle, stone, brik) or ([] if battle.activation(stone).travelled else None)


def _approach(battle: Battle, unit: str, piece: str) -> list[Answer]:
    body = battle.body(piece)
    at = nearest_in(body.solid, battle.place(unit)) if body.solid else body.at
    return walk(battle, unit, at, RADIUS + TOUCH / 2 + body.radius * (not body.solid))


def _pursue(outlook: Outlook, unit: str, quest: Quest) -> Errand:
    """The nearest that is fit for it runs the errand, and then the Lord leaves."""
    battle = outlook.battle
    if quest.done:
        if not has(battle, unit, LORD):
            return None
        edge = foot_on(battle.table, own_edge(battle, outlook.seat), battle.place(unit))
        return [order(unit, "withdraw"), *walk(battle, unit, edge)]
    army = [
        it for it in battle.led_by(outlook.seat) if battle.conscious(it) and not battle.carrier(it)
    ]
    able = [it for it in army if (not has(battle, it, STONE) if quest.kill else battle.handy(it))]
    if not battle.has(quest.piece) or not able:
        return None
    if unit != min(able, key=lambda it: (has(battle, it, LORD), battle.gap(it, quest.piece))):
        return None
    if quest.kill:
        return _deadliest(battle, unit, [quest.piece]) or _approach(battle, unit, quest.piece)
    if not battle.touching(unit, quest.piece):
        return _approach(battle, unit, quest.piece)
    stow = [order(unit, "wield", items=[])] if battle.profile(unit).held else []
    return [order(unit, "pick-up", thing=quest.piece), order(unit, "lift", load=quest.piece), *stow]
