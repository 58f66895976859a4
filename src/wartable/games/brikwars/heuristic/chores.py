"""What a minifig sees to before it moves or fights: fire, potions, reloading and its hands."""

import math
from collections.abc import Iterator

from wartable.engine import Answer, Option
from wartable.engine.params import completions
from wartable.games.brikwars.command import order_option
from wartable.games.brikwars.hazards.flames import fires_on
from wartable.games.brikwars.heuristic import outfits
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.weapons import menace
from wartable.games.brikwars.melee.grips import holders
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.pieces import RADIUS, mark_of
from wartable.games.brikwars.state import Battle

_FORAGING = 12
"""The inches that an unarmed minifig will go for a weapon."""
_LEAST_BENEFIT = 0.05
_WORTH_AN_INCH = 1.2
"""How much better other gear must be for it to change what it holds."""


def chores(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """The most urgent first."""
    battle = outlook.battle
    if fires_on(battle, unit):
        yield from any_way(battle, unit, "roll-around")
    if holders(battle, unit):
        yield from any_way(battle, unit, "break-free")
    if battle.bonds(unit, "clutched"):
        yield from any_way(battle, unit, "break-loose")
    for name in ("lift-off", "pull-free", "revive", "open"):
        yield from any_way(battle, unit, name)
    yield from _potions(outlook, unit)
    if (thing := loot(outlook, unit)) and battle.touching(unit, thing):
        yield from _if_open(battle, unit, "pick-up", thing=thing)
    if not opponents(battle, unit):
        for name in ("reload", "load", "load-cannon"):
            yield from any_way(battle, unit, name)
    yield from _change_hands(outlook, unit)
    if not outlook.shots(unit):
        for name in ("cut-free", "bandage"):
            yield from any_way(battle, unit, name)


def any_way(battle: Battle, unit: str, name: str) -> Iterator[Answer]:
    if isinstance(option := order_option(battle, unit, name), Option):
        yield next(completions(option.params, order(unit, name)))


def _if_open(battle: Battle, unit: str, name: str, **params: object) -> Iterator[Answer]:
    if isinstance(order_option(battle, unit, name), Option):
        yield order(unit, name, **params)


def _potions(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """They last only a few turns, so they are kept until the fight is near."""
    battle, figure = outlook.battle, outlook.figures[unit]
    potions = figure.kind.having("potions")
    if not potions or not outlook.foes:
        return
    foe = outlook.nearest(figure)[0]
    gap, stride = battle.gap(unit, foe.name), figure.kind.allowance
    reach = next((reach for _, reach in menace(figure.kind, foe.kind)), 0)
    wanted = {
        "energy-potion": figure.kind.stun > 0,
        "protection-potion": outlook.danger(figure) > 0,
        "speed-potion": gap <= reach + stride + 2,
        "strength-potion": reach <= 2 and gap <= reach + stride - 1,
    }
    for _, gear in potions:
        if wanted.get(gear.key) and not mark_of(battle.units[unit], gear.key):
            yield from _if_open(battle, unit, "drink", potion=gear.key)


def _change_hands(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """At most once a turn, since it costs an inch."""
    battle, figure = outlook.battle, outlook.figures[unit]
    kind = figure.kind
    if battle.activation(unit).spent or not outlook.foes or _nothing_to_change(outlook, unit):
        return
    foe = outlook.nearest(figure)[0]
    gap = battle.gap(unit, foe.name)
    now = tuple([place for place, (item, _) in enumerate(kind.items) if item.held])
    scores = {grip: outfits.readiness(held, foe.kind, gap) for grip, held in outfits.grips(kind)}
    best = max(scores, key=scores.__getitem__)
    loaded = outfits.holding(kind, now) if len(now) == 1 else kind
    if scores[best] > _WORTH_AN_INCH * outfits.readiness(loaded, foe.kind, gap):
        items = battle.units[unit].gear
        yield from _if_open(battle, unit, "wield", items=[items[place].id for place in best])


def _nothing_to_change(outlook: Outlook, unit: str) -> bool:
    handy = [item for item, gear in outlook.figures[unit].kind.items if gear.hands]
    return len(handy) < 2 and all(item.held for item in handy)


def loot(outlook: Outlook, unit: str) -> str:
    """The weapon on the ground that an unarmed minifig wants most, if any."""
    battle, figure = outlook.battle, outlook.figures[unit]
    if not outfits.is_unarmed(figure.kind):
        return ""
    best, most = "", 0.0
    for name, thing in battle.things.items():
        gap = math.dist(thing.at, figure.body.at) - RADIUS
        if thing.item and thing.tangible and not thing.item.marks and gap <= _FORAGING:
            benefit = outfits.benefit(figure.kind, thing.item)
            arms = battle.profile(name).items[0][1].use
            if arms and benefit > _LEAST_BENEFIT and benefit / (1 + gap) > most:
                best, most = name, benefit / (1 + gap)
    return best
