"""An attack as the players report it: who, with what, at whom, how far, and what else applies."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from wartable.companion import tape
from wartable.companion.reports import LONGEST
from wartable.engine import (
    Action,
    Answer,
    Item,
    Menu,
    Number,
    Option,
    Param,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.combat.attack import SEQUENCE, assault, obstacle, strikes_of
from wartable.games.brikwars.combat.cover import HIDDEN
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.combat.targeting import RULE, SPOT, Attack, salvo_obstacle
from wartable.games.brikwars.orders import count_order, hindrance
from wartable.games.brikwars.pieces import TOUCH, Mark, Target
from wartable.games.brikwars.ranged import watching
from wartable.games.brikwars.ranged.aiming import Aiming, aim_of
from wartable.games.brikwars.referee.forms import Ticks, menu_action, one_of
from wartable.games.brikwars.referee.plots import BESIDE, FARTHEST, Part, stage, vacant
from wartable.games.brikwars.referee.scenery import bystanders, screens
from wartable.games.brikwars.referee.state import TapedBattle
from wartable.games.brikwars.strikes import Modifier, Salvo, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

ATTACK, OPPORTUNITY = "attack", "opportunity"
OTHER = "other"
"""The target that stands for the rest, of which one is then given under this name."""

_ATTACK = Attack()
_MOVED, _TARGET_MOVED, _AIMED = "moved", "target-moved", "aimed"
_COVER, _BEHIND, _MODIFIER = "cover", "behind", "modifier"
_NEAR = 3
"""Inches. An attack is offered if it is legal from here, from its longest range or from none."""


def may_attack(battle: TapedBattle, unit: str) -> bool:
    return not hindrance(battle, unit, _ATTACK)


def attack_action(battle: TapedBattle, units: Sequence[str]) -> Action | None:
    """`battle` is a copy."""
    able = [unit for unit in units if may_attack(battle, unit)]
    return menu_action(ATTACK, "Attack", _attackers(battle, ATTACK, able, RULE))


def opportunity_action(battle: TapedBattle) -> Action | None:
    team = battle.team(battle.mover)
    others = [name for name, unit in battle.units.items() if battle.team(unit.seat) != team]
    ready = [unit for unit in others if watching.is_ready(battle, unit)]
    menu = _attackers(battle, OPPORTUNITY, ready if battle.phase != "combat" else (), watching.RULE)
    hint = "Stop the mover where it is fired on. The firer must be facing it."
    return menu_action(OPPORTUNITY, "Opportunity Fire", menu, hint)


def attack(battle: TapedBattle, answer: Answer) -> Steps:
    if answer["action"] == ATTACK:
        count_order(battle, answer["unit"])
    strikes, before, part = _staged(battle, answer)
    if "distance" in answer:
        text = f"{battle.label(strikes[0].target)} is {inches(answer['distance'])} away."
        battle.log("common.table.tape", text[0].upper() + text[1:], strikes[0].seat)
    return (*before, *assault([strikes]), part)


def preview(battle: TapedBattle, answer: Answer) -> Preview:
    battle = battle.copy()
    return attack_preview(battle, _staged(battle, answer)[0])


def targets(
    battle: TapedBattle, seat: int, unfold: Callable[[str], Option | Refusal | None]
) -> Menu:
    """The enemy is listed, and all else is one tap further off."""
    foes = enemies(battle, seat)
    rest = [SPOT, *[name for name in bystanders(battle) if name not in foes]]

    def option(value: str) -> Option | Refusal | None:
        if value != OTHER:
            return unfold(value) if value in foes else None
        menu = Menu(OTHER, "Which", RULE, values=rest, unfold=partial(_among, rest, unfold))
        return Option(OTHER, "Something else", (menu,)) if menu.is_open() else None

    return Menu("target", "Target", RULE, values=[*foes, OTHER], unfold=option)


def target_named(answer: Answer) -> str:
    return str(answer[OTHER] if answer["target"] == OTHER else answer["target"])


def enemies(battle: TapedBattle, seat: int) -> list[str]:
    pieces = {name: battle.things[name] for name in battle.machines()} | battle.units
    return [name for name, it in pieces.items() if battle.team(it.seat) != battle.team(seat)]


def measure(salvo: Salvo, name: str = "distance") -> tuple[Param, ...]:
    """Nobody measures a blow that must touch."""
    if within(salvo.reach, TOUCH) and salvo.modes[0].delivery == "blow":
        return ()
    label = f"Distance, up to {inches(salvo.reach)}" if salvo.reach < LONGEST else "Distance"
    return (tape(SEQUENCE, min(salvo.reach, LONGEST), name, label),)


def target_ticks(battle: TapedBattle, target: str, *, moving: bool = True) -> Iterator[Item]:
    if moving and (
        target in battle.units or (target in battle.things and battle.things[target].design)
    ):
        yield Item(_TARGET_MOVED, "Target moved", params=(_travel(),))
    walls = one_of(battle, _COVER, "Behind", HIDDEN, [it for it in screens(battle) if it != target])
    yield Item(_COVER, "Out of sight", params=(walls,))


def heed_target(battle: TapedBattle, target: Target, answer: Answer) -> Steps:
    """Make the staged table agree with `target_ticks`."""
    battle.screened = target if isinstance(target, str) else SPOT
    battle.screen = answer.get(_COVER, "")
    if _TARGET_MOVED in answer["ticks"] and isinstance(target, str):
        return has_travelled(battle, target, answer["travel"])
    return ()


def has_travelled(battle: TapedBattle, piece: str, far: float) -> Steps:
    """In all, in its latest turn."""
    battle.tally(piece, travelled=far, carried=0)
    return battle.relocate(piece, battle.place(piece), battle.body(piece).z) if far else ()


def _among(
    pieces: Sequence[str], unfold: Callable[[str], Option | Refusal | None], value: str
) -> Option | Refusal | None:
    return unfold(value) if value in pieces else None


def _attackers(battle: TapedBattle, action: str, units: Sequence[str], rule: str) -> Menu:
    def option(unit: str) -> Option | Refusal | None:
        salvos = battle.profile(unit).salvos
        ready = [it for it in salvos if watching.is_ready_weapon(salvos[it].modes[0])]
        keys = ready if action == OPPORTUNITY else list(salvos)
        unfold = partial(_among, keys, partial(_weapon, battle, {"action": action, "unit": unit}))
        weapons = Menu("weapon", "Weapon", RULE, values=keys, unfold=unfold)
        return Option(unit, battle.label(unit), (weapons,)) if weapons.is_open() else None

    return Menu("unit", "Attacker", rule, values=units, unfold=partial(_among, units, option))


def _weapon(battle: TapedBattle, draft: Answer, key: str) -> Option | Refusal | None:
    """It is tried on only a few targets, since trying each means staging it."""
    unit, draft = draft["unit"], {**draft, "weapon": key}
    seat = battle.units[unit].seat
    menu, foes = targets(battle, seat, partial(_target, battle, draft)), enemies(battle, seat)
    earlier = battle.activation(unit).target
    likely = [it for it in foes if it == earlier or it in battle.bonds(unit, Aiming.name)]
    likely += [it for it in foes if battle.touching(unit, it)]
    likely += [it for it in foes if not battle.carrier(it)][-2:] + foes[:1]
    found = None
    for target in likely if earlier in ("", *foes) else [*likely, OTHER]:
        if isinstance(found := menu.option(target), Option):
            return Option(key, battle.profile(unit).salvos[key].label, (menu,))
    return found


def _target(battle: TapedBattle, draft: Answer, target: str) -> Option | Refusal | None:
    unit, snap = draft["unit"], draft["action"] == OPPORTUNITY
    salvo = battle.profile(unit).salvos[draft["weapon"]]
    blow = salvo.modes[0].delivery == "blow"
    moves = target in battle.units or target in battle.things
    if (target == SPOT and blow) or (snap and not (moves and battle.is_acting(target))):
        return None
    usual = _legal(battle, {**draft, "target": target})
    if isinstance(usual, Refusal):
        return usual
    items = [*target_ticks(battle, target, moving=not snap)]
    if blow:
        items[-1:] = [Item(_BEHIND, "From behind")] * (target in battle.units)
    if not snap:
        far = tape("brikwars.skill.fast-attacker", FARTHEST, _MOVED, "How far it moved")
        items.insert(0, Item(_MOVED, "It moved", params=(far,)))
        items += [Item(_AIMED, "It aimed last turn")] * (not blow and target != SPOT)
    number = Number(_MODIFIER, "Add to the roll", "brikwars.skill.roll", -20, 20, 0)
    items.append(Item(_MODIFIER, "Other modifier", params=(number,)))
    distance = measure(salvo)
    ticks = Ticks(
        *("ticks", "Tick what applies", "brikwars.skill.roll", tuple(items), 0, len(items)),
        fault=partial(_fault, battle),
        usual=lambda _: {"distance": usual} if distance else {},
    )
    label = "A spot on the ground" if target == SPOT else battle.label(target)
    return Option(target, label, (*distance, *[_travel()] * snap, ticks))


def _travel() -> Param:
    return tape("brikwars.skill.fast-target", FARTHEST, "travel", "The target's whole move")


def _legal(battle: TapedBattle, draft: Answer) -> float | Refusal:
    salvo = battle.profile(draft["unit"]).salvos[draft["weapon"]]
    reach = min(salvo.reach, LONGEST)
    refusals = []
    for gap in dict.fromkeys((min(reach, _NEAR), reach, 0)) if measure(salvo) else (BESIDE,):
        refusal = _fault(battle, {**draft, "distance": gap, "travel": 1, "ticks": []})
        if refusal is None:
            return gap
        refusals.append(refusal)
    return refusals[0]


def _fault(battle: TapedBattle, answer: Answer) -> Refusal | None:
    battle = battle.copy()
    unit, strike = answer["unit"], _staged(battle, answer)[0][0]
    salvo = battle.profile(unit).salvos[answer["weapon"]]
    if answer["action"] == OPPORTUNITY:
        return obstacle(battle, strike)
    return salvo_obstacle(battle, unit, salvo, strike.target)


def _staged(battle: TapedBattle, answer: Answer) -> tuple[tuple[Strike, ...], Steps, Part]:
    """Its strikes, the steps that must come before them, and the one that must follow."""
    unit, name, ticks = answer["unit"], target_named(answer), answer["ticks"]
    target: Target = vacant(battle) if name == SPOT else name
    aim = aim_of(battle, unit)
    if _AIMED in ticks and not (aim and aim.of == name):
        battle.unmark(unit, Aiming.name)
        battle.mark(unit, Mark(Aiming.name, name, 1))
    before: list[Step] = [*heed_target(battle, target, answer)]
    if _MOVED in ticks:
        before += has_travelled(battle, unit, answer[_MOVED])
    salvo = battle.profile(unit).salvos[answer["weapon"]]
    part = stage(battle, unit, target, answer.get("distance", BESIDE), salvo.modes[0])
    if name in battle.units and name != unit:
        battle.change(name, facing=(battle.bearing(name, unit) + 180 * (_BEHIND in ticks)) % 360)
    strikes = strikes_of(battle, unit, salvo, target)
    if answer.get(_MODIFIER):
        stated = (Modifier(answer[_MODIFIER], "agreed", "brikwars.general.agreed-ruling"),)
        strikes = tuple([replace(each, modifiers=stated) for each in strikes])
    if answer["action"] == OPPORTUNITY:
        # A mover is never a still target, however short its move.
        snap = {"occasion": OPPORTUNITY, "target_travel": max(answer["travel"], BESIDE)}
        strikes = tuple([replace(each, **snap) for each in strikes])
    return strikes, before, part
