"""Several attackers, each at its own distance, with one Damage Roll."""

from collections.abc import Sequence
from functools import partial

from wartable.engine import (
    Action,
    Answer,
    Choice,
    Fact,
    Item,
    Option,
    Preview,
    Steps,
    Subset,
)
from wartable.games.brikwars.combat.attack import Declare, Group, assault, obstacle
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.combat.targeting import SPOT
from wartable.games.brikwars.combat.volley import RULE, volley_attacks
from wartable.games.brikwars.orders import count_order
from wartable.games.brikwars.ranged.watching import ready_salvos
from wartable.games.brikwars.referee import attacks
from wartable.games.brikwars.referee.forms import menu_action
from wartable.games.brikwars.referee.plots import BESIDE, stage
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike

VOLLEY = "volley"


def volley_action(battle: TapedBattle, units: Sequence[str]) -> Action | None:
    """Each unit's weapon is given under its id, and its distance under `<id> distance`."""
    able = [unit for unit in units if attacks.may_attack(battle, unit)]
    fresh = [unit for unit in able if not battle.activation(unit).attacks]
    able = [unit for unit in fresh if ready_salvos(battle.profile(unit))]
    if len(able) < 2:
        return None
    menu = attacks.targets(battle, battle.mover, partial(_target, battle, able))
    return menu_action(VOLLEY, "Volley", menu, "All the hits make one Damage Roll.")


def volley(battle: TapedBattle, answer: Answer) -> Steps:
    before = attacks.heed_target(battle, attacks.target_named(answer), answer)
    for unit in answer["units"]:
        count_order(battle, unit)
    strikes = _strikes(battle, answer)
    group = Group(tuple([_Staged(each, _gap(answer, each)) for each in strikes]))
    return (*before, group, *assault(strikes)[1:])


def preview(battle: TapedBattle, answer: Answer) -> Preview:
    battle = battle.copy()
    attacks.heed_target(battle, attacks.target_named(answer), answer)
    able, warnings = list[Strike](), []
    for each in _strikes(battle, answer):
        first = each[0]
        stage(battle, first.attacker, first.target, _gap(answer, each), first.mode)
        if refusal := obstacle(battle, first):
            label = f"{battle.label(first.attacker)} holds fire"
            warnings.append(Fact(label, refusal.reason, refusal.rule, warning=True))
        else:
            able += each
    return (*warnings, *(attack_preview(battle, able) if able else ()))


class _Staged(Declare, frozen=True):
    """They are staged one at a time, since two may be in one vehicle."""

    gap: float

    def apply(self, battle: Battle) -> Steps:
        assert isinstance(battle, TapedBattle)
        first = self.strikes[0]
        post = first.mode.post
        there = first.attacker in battle.units and (not post or battle.has(post.machine))
        if not there or not battle.has(first.target):
            return ()
        part = stage(battle, first.attacker, first.target, self.gap, first.mode)
        if refusal := obstacle(battle, first):
            battle.log(refusal.rule, f"{battle.label(first.attacker)} holds fire. {refusal.reason}")
        return (*super().apply(battle), part)


def _strikes(battle: TapedBattle, answer: Answer) -> list[tuple[Strike, ...]]:
    whole = {**answer, "target": attacks.target_named(answer), "damage": "cumulative"}
    return volley_attacks(battle, whole)


def _gap(answer: Answer, strikes: Sequence[Strike]) -> float:
    return float(answer.get(f"{strikes[0].attacker} distance", BESIDE))


def _target(battle: TapedBattle, units: Sequence[str], target: str) -> Option | None:
    firers = tuple([_firer(battle, unit) for unit in units if unit != target])
    if target == SPOT or len(firers) < 2:
        return None
    items = tuple(attacks.target_ticks(battle, target))
    ticks = Subset("ticks", "Tick what applies", RULE, items, 0, len(items), checklist=True)
    params = Subset("units", "Attackers", RULE, firers, 2, len(firers)), ticks
    return Option(target, battle.label(target), params)


def _firer(battle: TapedBattle, unit: str) -> Item:
    salvos = ready_salvos(battle.profile(unit))
    weapons = [Option(it.key, it.label, attacks.measure(it, f"{unit} distance")) for it in salvos]
    name = battle.label(unit)
    return Item(unit, name, params=(Choice(unit, name, RULE, tuple(weapons), salvos[0].key),))
