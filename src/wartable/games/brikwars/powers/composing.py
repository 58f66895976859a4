"""The order `cast`: declaring an effect's kinds, its target and its SP (§ SP.2).

Its parameters are the `effect`; the `target`, or "spot" and a place `at`; that kind's own; and
then these, which may be left out:

- `sp`: the total;
- `area` and `duration`: the dice that are planned for each. With Area, `cover` may be "ignored";
- `item`: one that the target carries, in place of the target;
- `with`: more kinds;
- `assign`: "by hand", to be asked about each SP. The whole answer is judged with this one.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice, product
from typing import Any

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Choice,
    Item,
    Menu,
    Option,
    Param,
    Preview,
    Refusal,
    Steps,
    Subset,
)
from wartable.engine.params import completions
from wartable.games.brikwars.combat.targeting import SPOT, is_target, target_in
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import Target
from wartable.games.brikwars.powers.assigning import cast
from wartable.games.brikwars.powers.forecast import spell_preview
from wartable.games.brikwars.powers.funding import DIE, Funds, funds_for
from wartable.games.brikwars.powers.kinds import KINDS, Kind, kinds
from wartable.games.brikwars.powers.limits import covers, may_reach_spots, outside
from wartable.games.brikwars.powers.params import Extras, Judge, Total
from wartable.games.brikwars.powers.pools import RATING, left_in, pools_of, sp_left
from wartable.games.brikwars.powers.spells import (
    AREA,
    COMMIT,
    DURATION,
    RANGE,
    Spell,
    is_obstructed,
)
from wartable.games.brikwars.powers.striking import may_attack
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, ahead

CAST, EFFECT, BY_HAND = "cast", "effect", "by hand"
_MOST_PLANNED = 8
"""Dice of Area or of Duration. More can be bought by hand."""
_MOST_TRIED = 8
_COVER = Choice(
    "cover",
    "Cover",
    AREA,
    (Option("blocks", "Shields from it"), Option("ignored", "Is ignored", hint="costs SP")),
    "blocks",
)
_ASSIGN = Option("obvious", "For me"), Option(BY_HAND, "One at a time")


def spell_in(battle: Battle, blank: Spell, answer: Mapping[str, Any]) -> Spell:
    """`blank` has the caster and the occasion."""
    return replace(
        blank,
        kinds=(answer[EFFECT], *answer.get("with", ())),
        target=battle.pointed_at(blank.caster, target_in(dict(answer))),
        item=answer.get("item", 0),
        given=dict(answer),
        area=answer.get("area", 0),
        duration=answer.get("duration", 0),
        unblocked=answer.get("cover") == "ignored",
        sp=answer.get("sp", 0),
        by_hand=answer.get("assign") == BY_HAND,
    )


def effects(battle: Battle, blank: Spell) -> Menu:
    """It may have nothing open. `battle` must be a copy."""
    pools = pools_of(battle, blank.caster)
    names = [kind.name for kind in kinds() if any(covers(pool, kind) for pool in pools)]
    return Menu(EFFECT, "Effect", COMMIT, values=names, unfold=partial(_effect, battle, blank))


class Cast(Order):
    name = CAST
    label = "Cast an effect"
    rule = RATING
    takes = "nothing"
    rank = 15

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not pools_of(battle, unit):
            return None
        if not sp_left(battle, unit):
            return Refusal(RATING, "It has no SP left this turn.")
        menu = effects(battle, Spell(unit))
        return (menu,) if menu.is_open() else Refusal(RATING, "Its SP are too few for any effect.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return cast(battle, spell_in(battle, Spell(unit), answer))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return spell_preview(battle, spell_in(battle, Spell(unit), answer))


class Caster(Trait):
    name = "sp-caster"
    rule = "brikwars.sp.enabled"
    universal = True
    orders = (Cast(),)

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled


def _budget(battle: Battle, unit: str, kind: Kind) -> int:
    return sum([left_in(battle, unit, it) for it in pools_of(battle, unit) if covers(it, kind)])


def _effect(battle: Battle, blank: Spell, name: str) -> Option | Refusal | None:
    unit, kind = blank.caster, KINDS.get(name)
    if kind is None:
        return None
    refusals = [outside(pool, kind.school, kind.ability) for pool in pools_of(battle, unit)]
    if all(refusals):
        return refusals[-1] if refusals else None
    near = battle.near(unit, _budget(battle, unit, kind) * DIE)
    pieces = sorted([unit, *near], key=partial(_precedence, battle, blank, kind))
    values, unfold = [*pieces, SPOT], partial(_target, battle, blank, kind)
    targets = Menu("target", "Target", RANGE, values=values, unfold=unfold)
    hopeful = (it for it in values if not kind.attacks or may_attack(battle, blank, it))
    if first := next((it for it in hopeful if isinstance(targets.option(it), Option)), None):
        usual = first if first != SPOT and _is_meant(battle, unit, kind, first) else None
        return Option(name, kind.label, (replace(targets, default=usual),), kind.hint)
    suited = [piece for piece in pieces if kind.suits(battle, piece)]
    reasons = (each for each in map(targets.option, suited) if isinstance(each, Refusal))
    return next(reasons, Refusal(kind.rule, f"Nothing is within reach for {kind.label}."))


def _is_meant(battle: Battle, unit: str, kind: Kind, piece: str) -> bool:
    return piece in battle.units and battle.hostile(unit, piece) == kind.unwelcome


def _precedence(battle: Battle, blank: Spell, kind: Kind, piece: str) -> tuple[bool | float, ...]:
    """The units that it is meant for come first: whom it reacts about, or the nearest in sight."""
    unit, meant = blank.caster, _is_meant(battle, blank.caster, kind, piece)
    gap, hidden = (
        math.dist(battle.place(unit), battle.place(piece)),
        meant and is_obstructed(battle, unit, piece),
    )
    return not meant, piece not in battle.units, piece not in (blank.foe, blank.target), hidden, gap


def _target(battle: Battle, blank: Spell, kind: Kind, value: str) -> Option | Refusal | None:
    given: Answer = {EFFECT: kind.name, "target": value}
    if value != SPOT:
        if not is_target(battle, value):
            return None
        if not kind.suits(battle, value):
            return Refusal(kind.rule, f"{kind.label} does nothing to {battle.label(value)}.")
        params = _composer(battle, blank, kind, given)
        return params if isinstance(params, Refusal) else Option(value, battle.label(value), params)
    if not _some_spot_might_do(battle, blank, kind):
        return None

    def fault(at: Point) -> Refusal | None:
        found = _legal_plans(battle, blank, kind, {**given, "at": list(at)})
        return found if isinstance(found, Refusal) else None

    unit, reach = blank.caster, _budget(battle, blank.caster, kind) * DIE
    here, facing = battle.place(unit), battle.units[unit].facing
    likely = tuple([ahead(here, facing, inches) for inches in (DIE, 0.9)])
    spot = spot_within(battle, unit, reach, "at", "Spot", RANGE, fault, likely=likely)
    if spot is None:
        return None
    params = _composer(battle, blank, kind, {**given, "at": list(spot.default)})
    return params if isinstance(params, Refusal) else Option(SPOT, "A spot", (spot, *params))


def _some_spot_might_do(battle: Battle, blank: Spell, kind: Kind) -> bool:
    """If not, `funds_for` refuses every one, and trying them all would take long."""
    if kind.attacks and not may_attack(battle, blank, SPOT):
        return False
    area, lasts = int(kind.area == "must" or not kind.on_spots), int(kind.duration == "must")
    if area and kind.area == "never":
        return False
    unit = blank.caster
    spell = replace(blank, kinds=(kind.name,), target=battle.place(unit), area=area, duration=lasts)
    pools = [pool for pool in pools_of(battle, unit) if may_reach_spots(pool, kind, spell)]
    means = sum([left_in(battle, unit, pool) for pool in pools])
    return bool(pools) and means >= area + lasts + kind.price(battle, spell)


def _legal_plans(
    battle: Battle, blank: Spell, kind: Kind, given: Answer
) -> list[tuple[Answer, Funds]] | Refusal:
    """The plainest whole answers, but for their SP, that could be given for a target."""
    own = kind.params(battle, spell_in(battle, blank, given))
    if own is None or isinstance(own, Refusal):
        return own or Refusal(kind.rule, f"{kind.label} has nothing to act on there.")
    refusals = []
    for answer in islice(completions(own, given), _MOST_TRIED):
        plans = [{**answer, "area": area, "duration": lasts} for area, lasts in _plans_of(kind)]
        judged = [(it, funds_for(battle, spell_in(battle, blank, it))) for it in plans]
        if legal := [(plan, funds) for plan, funds in judged if isinstance(funds, Funds)]:
            return legal
        refusals += [refusal for _, refusal in judged if isinstance(refusal, Refusal)]
    return refusals[0]


def _plans_of(kind: Kind) -> Iterator[tuple[int, int]]:
    """Of Area and Duration, the plainest first."""
    dice = {"never": (0,), "may": (0, 1), "must": (1,)}
    return ((area, lasts) for lasts, area in product(dice[kind.duration], dice[kind.area]))


def _composer(
    battle: Battle, blank: Spell, kind: Kind, given: Answer
) -> tuple[Param, ...] | Refusal:
    """The parameters that follow a target."""
    plans = _legal_plans(battle, blank, kind, given)
    if isinstance(plans, Refusal):
        return plans
    (usual, funds), spell = plans[0], spell_in(battle, blank, given)
    own, budget = kind.params(battle, spell), _budget(battle, blank.caster, kind)
    assert own is not None
    assert not isinstance(own, Refusal)
    spare = min(_MOST_PLANNED, budget - funds.least + 1)
    sp = suggested(battle, spell_in(battle, blank, usual), funds)
    low = 1 if given["target"] == SPOT or own else min([each.least for _, each in plans])
    options: tuple[Param | None, ...] = (
        Total("sp", "SP in all", COMMIT, low, budget, sp),
        _dice("area", "Area", AREA, [it["area"] for it, _ in plans], spare),
        _dice("duration", "Duration", DURATION, [it["duration"] for it, _ in plans], spare),
        _items(battle, spell, kind),
        _companions(battle, spell, kind) if budget > funds.least else None,
    )
    params, fault = (*own, *filter(None, options)), partial(_judged, battle, blank)
    usual = {key: it for key, it in usual.items() if it or key not in ("area", "duration")}
    choice = "assign", "Assign the SP", COMMIT, _ASSIGN, "obvious"
    return *params, Judge(*choice, fault=fault, before=params, usual=usual)


def usual_spell(battle: Battle, blank: Spell, given: Answer) -> Spell | None:
    """The plainest legal one with this effect and this target, and the SP that it can use."""
    kind = KINDS[given[EFFECT]]
    plans = (
        _legal_plans(battle, blank, kind, given) if kind.suits(battle, given["target"]) else None
    )
    if not isinstance(plans, list):
        return None
    spell = spell_in(battle, blank, plans[0][0])
    return replace(spell, sp=suggested(battle, spell, plans[0][1]))


def suggested(battle: Battle, spell: Spell, funds: Funds) -> int:
    """All that it has, unless the effect has no use for so much or the next turn would pay."""
    kind = KINDS[spell.kinds[0]]
    most, least = kind.most(battle, spell), kind.least(battle, spell)
    if most is None and (spell.occasion == "turn" or kind.attacks):
        return funds.most
    more = (1 if most is None else most - least) * kind.price(battle, spell)
    bad_luck = sum([2 * each.sp for each in funds.needs if each.rule == RANGE])
    return min(funds.most, funds.least + more + bad_luck)


def _judged(battle: Battle, blank: Spell, answer: Mapping[str, Any]) -> Refusal | None:
    funds = funds_for(battle, spell_in(battle, blank, answer))
    return funds if isinstance(funds, Refusal) else None


def _items(battle: Battle, spell: Spell, kind: Kind) -> Choice | None:
    target = spell.target
    if not (kind.on_items and spell.occasion == "turn" and target in battle.units):
        return None
    assert isinstance(target, str)
    weapons = [Option(it.id, gear.name) for it, gear in battle.profile(target).items if gear.use]
    return (
        Choice("item", "On", kind.rule, (Option(0, "The unit"), *weapons), 0) if weapons else None
    )


def _dice(name: str, label: str, rule: str, legal: list[int], most: int) -> Choice | None:
    if not any(legal):
        return None
    measure, further = ("″", (_COVER,)) if name == "area" else ("", ())
    counts = range(max(1, most) + 1)
    options = [Option(n, f"{n}d6{measure}", further) if n else Option(0, "None") for n in counts]
    return Choice(name, label, rule, tuple(options), legal[0])


def _companions(battle: Battle, spell: Spell, kind: Kind) -> Subset | None:
    pools = [pool for pool in pools_of(battle, spell.caster) if covers(pool, kind)]
    target: Target = spell.target
    items = [
        Item(other.name, other.label)
        for other in kinds()
        if other is not kind and other.combines and other.unwelcome == kind.unwelcome
        if other.attacks == kind.attacks and (other.stat != kind.stat or not kind.stat)
        if any(covers(pool, other) for pool in pools)
        if not isinstance(target, str) or other.suits(battle, target)
        if other.params(battle, spell) == ()
    ]
    offered = items and kind.combines
    return Extras("with", "Also", COMMIT, tuple(items), 0, len(items)) if offered else None
