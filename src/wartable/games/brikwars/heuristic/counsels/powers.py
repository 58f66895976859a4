"""What `greedy` does with SP. Each kind says what it is worth, so a new one needs nothing here."""

import math
from collections.abc import Iterator
from itertools import islice
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from wartable.engine import Answer, Decision, Game, Refusal
from wartable.engine.params import completions
from wartable.games.brikwars.hazards.bursts import fate, strike_plan
from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import LOYALTY, Outlook
from wartable.games.brikwars.heuristic.reactions import options_of
from wartable.games.brikwars.marvels.resisting import Steel, threat_to
from wartable.games.brikwars.pieces import NOBODY, mark_of
from wartable.games.brikwars.powers.codes import broken_by_effect
from wartable.games.brikwars.powers.composing import CAST, EFFECT, spell_in, suggested
from wartable.games.brikwars.powers.counteracting import TOPIC
from wartable.games.brikwars.powers.enduring import interferes
from wartable.games.brikwars.powers.forecast import bystanders, landings
from wartable.games.brikwars.powers.funding import Funds, casting_of, funds_for
from wartable.games.brikwars.powers.kinds import Kind, kinds
from wartable.games.brikwars.powers.limits import covers
from wartable.games.brikwars.powers.pools import pools_of, sp_left
from wartable.games.brikwars.powers.protection import Ward, Warded
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.striking import strike_of
from wartable.games.brikwars.state import Battle

_LEAST_GAIN = 0.1
"""In CP."""
_GOOD_ENOUGH = 0.45
"""The share of an enemy's worth at which a caster attacks from where it stands."""
_MOST_TARGETS = 3
_MOST_VARIANTS = 3
_WARD = 2
"""The SP of its next turn that a caster gives up for Armor when it is attacked."""
_FOR_AN_ATTACK = ("bless", "add-damage", "haste", "strengthen")
"""Instant, these are of use only to one who is about to attack."""


class Idea(NamedTuple):
    gain: float
    spell: Spell

    @property
    def answer(self) -> Answer:
        return order(self.spell.caster, CAST, **self.spell.given, sp=self.spell.sp)


def ideas(outlook: Outlook, unit: str, *, attacks_only: bool = False) -> list[Idea]:
    """The best first. An attack must do better than the unit's weapons would."""
    battle, found = outlook.battle, []
    pools = pools_of(battle, unit)
    for kind in kinds() if sp_left(battle, unit) else ():
        judged = type(kind).worth is not Kind.worth and (kind.attacks or not attacks_only)
        if judged and any(covers(pool, kind) for pool in pools):
            instead = outlook.shots(unit)[:1] if kind.attacks else []
            for spell in _spells(outlook, unit, kind):
                found.append(
                    Idea(_gain(outlook, spell, kind) - sum(it.gain for it in instead), spell)
                )
    return sorted([it for it in found if it.gain > _LEAST_GAIN], key=lambda idea: -idea.gain)


def _spells(outlook: Outlook, unit: str, kind: Kind) -> Iterator[Spell]:
    battle, blank = outlook.battle, Spell(unit)
    dice = {"never": (0,), "may": (0, 1), "must": (1,)}
    durations = (0,) if kind.recurs else dice[kind.duration]  # `worth` is of one turn.
    plans = [(area, lasts) for area in dice[kind.area] for lasts in durations]
    for target in _targets(outlook, unit, kind):
        given = {EFFECT: kind.name, "target": target}
        own = kind.params(battle, spell_in(battle, blank, given))
        if own is None or isinstance(own, Refusal):
            continue
        for answer in islice(completions(own, given), _MOST_VARIANTS):
            for area, lasts in plans:
                plan = {"area": area} if area else {}
                spell = spell_in(
                    battle, blank, answer | plan | ({"duration": lasts} if lasts else {})
                )
                if _is_timely(outlook, spell) and isinstance(it := funds_for(battle, spell), Funds):
                    yield replace(spell, sp=suggested(battle, spell, it))


def _targets(outlook: Outlook, unit: str, kind: Kind) -> list[str]:
    battle = outlook.battle
    sides = [outlook.foes] if kind.unwelcome else [outlook.friends]
    if not kind.school:  # What is open to every pool, such as counteracting, goes either way.
        sides = [outlook.foes, outlook.friends]
    units = [[it.name for it in side if it.name in battle.units] for side in sides]
    suited = [[name for name in side if kind.suits(battle, name)] for side in units]
    ranked = [sorted(side, key=lambda name: battle.gap(unit, name)) for side in suited]
    return [name for side in ranked for name in side[:_MOST_TARGETS]]


def _is_timely(outlook: Outlook, spell: Spell) -> bool:
    battle, target = outlook.battle, str(spell.target)
    if broken_by_effect(battle, spell, target):
        return False
    if spell.kinds[0] not in _FOR_AN_ATTACK or spell.enduring:
        return True
    ready = target in battle.units and battle.is_acting(target)
    return ready and not battle.activation(target).attacks and bool(outlook.shots(target))


def _gain(outlook: Outlook, spell: Spell, kind: Kind) -> float:
    battle, funds = outlook.battle, funds_for(outlook.battle, spell)
    if not isinstance(funds, Funds):
        return 0
    start, target = casting_of(battle, spell, funds), str(spell.target)
    if not (odds := landings(battle, start)):
        return 0

    def value(way: Casting, piece: str) -> float:
        if interferes(battle, way, piece):
            return 0
        return _in_cp(outlook, piece, kind.worth(battle, way, piece))

    way = max(odds, key=lambda each: each[0])[1]
    if planned := strike_plan(battle, strike_of(battle, way)) if kind.attacks else None:
        others = [
            it.piece for it in planned.victims if it.piece in outlook.figures.keys() - {target}
        ]
        around = [_in_cp(outlook, it, -fate(battle, planned, it).destroyed) for it in others]
    else:
        near = bystanders(battle, start, way) if spell.area else ()
        around = [chance * value(way, it) for chance, it in near if it in outlook.figures]
    return sum([chance * (value(each, target) + sum(around)) for chance, each in odds])


def _in_cp(outlook: Outlook, piece: str, share: float) -> float:
    """What it is to the seat that a piece gains this share of its worth."""
    battle, seat = outlook.battle, outlook.battle.roller(piece)
    if piece in battle.units and battle.units[piece].seat == NOBODY:
        return 0
    gain = share * outlook.figures[piece].worth
    return min(gain, gain * LOYALTY) if battle.team(seat) == battle.team(outlook.seat) else -gain


def _to_an_attack(game: Game, decision: Decision) -> Iterator[Answer]:
    """A caster looks to its own Armor, and keeps the rest for its turn."""
    battle: Battle = game.battlefield
    acting = [done for name, done in battle.activations.items() if battle.is_acting(name)]
    for unit in [str(option.value) for option in options_of(decision, CAST)]:
        if points := threat_to(battle, unit):
            sp = min(
                math.ceil(points / battle.rules.sp.influence_resist.own), sp_left(battle, unit)
            )
            yield {"action": CAST, "unit": unit, EFFECT: Steel.name, "target": unit, "sp": sp}
        attacked = any(done.attacks and done.target == unit for done in acting)
        if attacked and not mark_of(battle.units[unit], Warded.name):
            sp = min(_WARD, sp_left(battle, unit))
            yield {"action": CAST, "unit": unit, EFFECT: Ward.name, "target": unit, "sp": sp}


def _to_a_move(game: Game, decision: Decision) -> Iterator[Answer]:
    """The same SP do more in its own turn."""
    yield {"action": "wait"}


def _to_counteraction(game: Game, decision: Decision) -> Iterator[Answer]:
    """One SP, if that is likelier than not to save the effect."""
    defended = {"action": "protect", "sp": 1}
    if decision.action_named("protect"):
        ends = [
            game.preview(it, decision.seat)[0].chance or 0 for it in ({"action": "pass"}, defended)
        ]
        if ends[0] > 0.5 > ends[1]:
            yield defended


class Sorcery(Counsel):
    questions: ClassVar = {
        "sp-attack": _to_an_attack,
        "sp-move": _to_a_move,
        TOPIC: _to_counteraction,
    }

    def applies(self, battle: Battle) -> bool:
        return battle.rules.sp.enabled

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        """One with a good shot from where it stands goes no closer."""
        done = outlook.battle.activation(unit)
        if done.orders or not sp_left(outlook.battle, unit) or footwork.is_scorched(outlook, unit):
            return None
        for idea in ideas(outlook, unit, attacks_only=True)[:1]:
            if idea.gain >= _GOOD_ENOUGH * outlook.figures[str(idea.spell.target)].worth:
                return [idea.answer]
        return None

    def before_attacks(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        """While only movement is allowed, a caster keeps its SP for the attack."""
        for unit in crew if outlook.battle.phase != "movement" else ():
            yield from (idea.answer for idea in ideas(outlook, unit))
