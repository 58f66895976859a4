"""The best weapon for a target, the odds on each, and whom a blast would catch."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wartable.engine import Answer, Refusal
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.combat.chances import Prospect, prospect
from wartable.games.brikwars.combat.origins import origin, sector_of
from wartable.games.brikwars.combat.targeting import salvo_obstacle
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.hazards.bursts import fate, strike_plan
from wartable.games.brikwars.kerpow.odds import KerPowOdds
from wartable.games.brikwars.pieces import RADIUS, Target
from wartable.games.brikwars.presenter.dashboard import is_hostile, is_machine
from wartable.games.brikwars.presenter.hulls import strokes
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.sketch import Sketch
from wartable.games.brikwars.presenter.wording import salvo_figures, salvo_name
from wartable.games.brikwars.siege.bombing import bomb_run
from wartable.games.brikwars.siege.stock import BOMB
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Salvo, Strike
from wartable.games.brikwars.wording import percent
from wartable.scene import Group, Hotspot, Node, table
from wartable.scene.dock import Button
from wartable.tabletop import ahead, bearing

_MOST_LABELLED = 8
"""Only the nearest enemies have their odds written over them."""

_MAKESHIFT = ("-thrown", "-as-a-bludgeon")
"""Nearly anything can be thrown or swung, which is seldom what is wanted."""

_SAME_ODDS = 3
"""Decimal places to which two weapons' chances must differ for the later one to be better."""


class Shot(NamedTuple):
    salvo: Salvo
    odds: Prospect
    pierce: float | None = None
    """Of a machine: the chance of a Ker-Pow roll."""


def shot(battle: Battle, unit: str, salvo: Salvo, target: Target) -> Shot | Refusal:
    if refusal := salvo_obstacle(battle, unit, salvo, target):
        return refusal
    strikes = [prepared(battle, each) for each in strikes_of(battle, unit, salvo, target)]
    return Shot(salvo, prospect(battle, strikes), _pierce(battle, strikes))


def _pierce(battle: Battle, strikes: Sequence[Strike]) -> float | None:
    if not is_machine(battle, strikes[0].target):
        return None
    return next((each.chance for each in KerPowOdds().target_facts(battle, strikes)), 0)


def _worth(shot: Shot) -> float:
    return round(shot.odds.kill + shot.odds.stun / 2 + (shot.pierce or 0), _SAME_ODDS)


def uses_up(salvo: Salvo) -> bool:
    return any(mode.expends for mode in salvo.modes)


def best_shot(battle: Battle, unit: str, target: str, *, spare: bool = False) -> Shot | None:
    """A weapon is used up only if no other will do, and never if it is to be `spare`d."""
    gap, salvos = battle.gap(unit, target), battle.profile(unit).salvos.values()
    for expends in (False,) if spare else (False, True):
        reaching = (s for s in salvos if s.modes[0].post or gap <= s.reach + 1e-6)
        usable = [salvo for salvo in reaching if uses_up(salvo) == expends]
        tried = (shot(battle, unit, salvo, target) for salvo in usable)
        if shots := [each for each in tried if isinstance(each, Shot)]:
            return max(shots, key=_worth)
    return None


def has_sight(battle: Battle, unit: str, target: str) -> bool:
    """Whether its usual weapon that reaches has a clear line to the target."""
    for salvo in battle.profile(unit).salvos.values():
        if not uses_up(salvo) and not salvo_obstacle(battle, unit, salvo, target):
            return not prepared(battle, strikes_of(battle, unit, salvo, target)[0]).layers
    return False


def why_not(battle: Battle, unit: str, target: str) -> str:
    """What stops the unit's longest weapon; empty if nothing does."""
    salvos = battle.profile(unit).salvos.values()
    if not salvos:
        return "It has no weapon ready."
    refusal = salvo_obstacle(battle, unit, max(salvos, key=lambda each: each.reach), target)
    return refusal.reason if refusal else ""


def outcome(odds: Prospect, pierce: float | None, target_is_unit: bool = True) -> str:
    if pierce is not None and (pierce or not odds.stun):
        return f"{percent(pierce)} Ker-Pow"
    if odds.stun > odds.kill:
        return f"{percent(odds.stun)} stun"
    return f"{percent(odds.kill)} {'kill' if target_is_unit else 'to break'}"


@lru_cache(maxsize=64)
def prospects(position: Position, unit: str, weapon: str) -> dict[str, Shot]:
    """Against the nearest enemies, with this weapon or else with the best for each."""
    battle, found = position.battle, {}
    at, salvos = battle.units[unit].at, battle.profile(unit).salvos
    longest = max([salvo.reach for salvo in salvos.values()], default=0) + 2 * RADIUS
    seat, machines = battle.units[unit].seat, battle.machines()
    longest += 2 * max([battle.things[name].radius for name in machines], default=0)
    enemies = [name for name in battle.units if battle.hostile(unit, name)]
    enemies = [name for name in enemies if not battle.carrier(name)]
    enemies += [name for name in machines if is_hostile(battle, seat, name)]
    apart = {name: math.dist(at, battle.place(name)) for name in enemies}
    foes = [name for name in apart if apart[name] <= longest]
    for foe in sorted(foes, key=apart.__getitem__)[: 2 * _MOST_LABELLED]:
        best = (
            shot(battle, unit, salvos[weapon], foe)
            if weapon
            else best_shot(battle, unit, foe, spare=True)
        )
        if isinstance(best, Shot):
            found[foe] = best
        if len(found) == _MOST_LABELLED:
            break
    return found


def label_targets(sketch: Sketch, unit: str, weapon: str) -> None:
    battle = sketch.battle
    salvos = battle.profile(unit).salvos
    usual = salvos.get(weapon) or next(iter(salvos.values()))
    if not usual.modes[0].post and battle.shelter(unit)[1] != "enclosed":
        sketch.below.append(table.ring(battle.units[unit].at, usual.reach + RADIUS, "range"))
    sketch.below += arcs(battle, unit, [usual] if weapon else list(salvos.values()))
    for foe, (salvo, odds, pierce) in prospects(Position(battle), unit, weapon).items():
        figure = outcome(odds, pierce) if salvo.modes[0].parts else f"{percent(odds.hit)} hit"
        sketch.styles[foe], sketch.notes[foe] = "offered", [(figure.removesuffix(" kill"), "odds")]


def arcs(battle: Battle, unit: str, salvos: Sequence[Salvo]) -> list[Node]:
    """Of the mounted guns among these."""
    modes = [mode for salvo in salvos for mode in salvo.modes if mode.post and mode.post.ready]
    guns = (mode for mode in modes if mode.delivery != "blow" and mode.gear.group != BOMB)
    fields = dict.fromkeys((sector_of(battle, unit, mode), mode.reach) for mode in guns)
    bays = {it.post.machine: None for it in modes if it.post and it.gear.group == BOMB}
    return [
        *[table.sector(at, way, 2 * spread, far, "arc gun") for (at, way, spread), far in fields],
        *[_bomb_strip(battle, machine) for machine in bays if airborne(battle, machine)],
    ]


def _bomb_strip(battle: Battle, machine: str) -> Node:
    """The ground that its bombs can fall on."""
    run, parts = bomb_run(battle, machine), list[Node]()
    for (start, _), (end, stories) in pairwise((run[0], *run)):
        spread, way = stories * battle.rules.siege.bomb, bearing(start, end)
        caps = (start, way + 90), (end, way - 90)
        rim = [ahead(at, first + 30 * n, spread) for at, first in caps for n in range(7)]
        parts.append(strokes(rim, style="", closed=True))
    return Group(tuple(parts), style="bomb-run")


def weapon_buttons(sketch: Sketch, unit: str, answer: Answer, room: int) -> list[Button]:
    """The chosen attack and each weapon's best have a place first. A target brings their odds."""
    battle, target, chosen = sketch.battle, answer.get("target", ""), answer.get("weapon")
    aimed, seen = battle.has(target), set[str]()
    ranked: list[tuple[tuple[bool, ...], Button]] = []
    salvos = _distinct(battle.profile(unit).salvos, chosen).items()
    for key, salvo in sorted(salvos, key=lambda each: _handiness(each[1])):
        draft = {"action": "order", "unit": unit, "do": "attack", "weapon": key}
        detail, mode = salvo_figures(salvo), salvo.modes[0]
        makeshift = any(way in key for way in _MAKESHIFT)
        if aimed:
            if not isinstance(tried := shot(battle, unit, salvo, target), Shot):
                continue
            draft["target"], detail = (
                target,
                outcome(tried.odds, tried.pierce, target in battle.units),
            )
        elif (ranked and key != chosen and makeshift) or (
            not mode.post and battle.shelter(unit)[1] == "enclosed"
        ):
            continue
        hotspot = Hotspot(f"Use {salvo.label}", draft, focus="")
        button = Button(salvo_name(salvo), detail, hotspot, "chosen" * (key == chosen))
        ranked.append(((key != chosen, makeshift, mode.gear.key in seen, "stun" in key), button))
        if not makeshift:
            seen.add(mode.gear.key)
    kept = [button for _, button in sorted(ranked, key=lambda each: each[0])[:room]]
    return [button for _, button in ranked if button in kept]


def _handiness(salvo: Salvo) -> int:
    """Mounted guns come first, and last if they cannot be fired."""
    mode = salvo.modes[0]
    return 2 if mode.post is None else int(mode.delivery == "blow") if mode.post.ready else 3


def _distinct(salvos: Mapping[str, Salvo], chosen: str | None) -> dict[str, Salvo]:
    """The same shots or blows, cumulative or not, share one button. The prompt offers both."""
    kept: dict[str, Salvo] = {}
    for key, salvo in salvos.items():
        if key == chosen or salvo_name(salvo) not in kept:
            kept[salvo_name(salvo)] = salvo
    return {salvo.key: salvo for salvo in kept.values()}


def sketch_strikes(sketch: Sketch, strikes: Sequence[Strike], send: Hotspot | None) -> None:
    """Lines of fire to the one target, its odds, and any blast."""
    battle, ready = sketch.battle, [prepared(sketch.battle, each) for each in strikes]
    target = ready[0].target
    for source in dict.fromkeys(origin(battle, each.attacker, each.mode) for each in ready):
        ends = battle.place(source), battle.place(target)
        sketch.below.append(table.line(ends, "line-of-fire"))
    sketch_blast(sketch, ready)
    if isinstance(target, str):
        odds = prospect(battle, ready)
        result = outcome(odds, _pierce(battle, ready), target in battle.units)
        text = f"{percent(odds.hit)} hit · {result}"
        sketch.styles[target], sketch.notes[target] = "aimed", [(text, "odds aimed")]
        sketch.hint = "Tap the target again or Confirm to attack."
        if any(each.layers for each in ready):
            sketch.hint = "It is hidden, so this is firing blind. Tap it again to attack anyway."
        if send:
            sketch.hotspots[target] = send


def sketch_blast(sketch: Sketch, strikes: Sequence[Strike]) -> None:
    """Friends are those of the strike's seat."""
    battle = sketch.battle
    plan = next(filter(None, (strike_plan(battle, each) for each in strikes)), None)
    if plan is None:
        return
    sketch.below += [table.ring(plan.blast.centre.at, band.reach, "band") for band in plan.bands]
    for victim in plan.victims:
        if unit := battle.units.get(victim.piece):
            risk = percent(fate(battle, plan, victim.piece).destroyed)
            if battle.team(unit.seat) == battle.team(plan.blast.seat):
                sketch.styles[victim.piece] = "endangered"
                sketch.notes[victim.piece] = [(f"⚠ Friend {risk}", "danger")]
            else:
                sketch.notes[victim.piece] = [(f"{risk} blast", "odds")]
