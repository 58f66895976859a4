"""Forecasts as the lines of a preview."""

import math
from collections.abc import Iterable, Iterator

from wartable.engine import Fact, Preview
from wartable.engine.names import counted, series
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.damage import Blow, burst, explosive
from wartable.games.brikspace.craft import Attack, Craft
from wartable.games.brikspace.forecast.attacks import (
    Harm,
    combined,
    forecast_detonation,
    forecast_shot,
    harm,
)
from wartable.games.brikspace.forecast.moves import MoveForecast, forecast_move
from wartable.games.brikspace.movement import impact
from wartable.games.brikspace.movement.course import Course, coasting
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES, blurbs
from wartable.games.brikspace.words import inches, label, modified, percent, point
from wartable.tabletop import bearing

_DAMAGE = "brikspace.damage.roll"
_LEAVING = "brikspace.table.leaving"


def harm_facts(battle: Battle, seat: int, harms: Iterable[Harm]) -> Iterator[Fact]:
    for each in combined(harms):
        target = battle.craft[each.target]
        name = _name(battle, seat, target)
        if each.component is not None:
            name += f", {target.component_label(each.component)}"
        value = f"{each.mean:.2f} damage expected, {percent(each.destroyed)} to destroy"
        yield Fact(name, value, _DAMAGE, warning=target.side == battle.sides[seat])
        if each.destroyed and explosive(battle, target):
            yield from _explosion_facts(battle, seat, target)


def _name(battle: Battle, seat: int, craft: Craft) -> str:
    return f"{craft.name} (friendly)" if craft.side == battle.sides[seat] else craft.name


def _explosion_facts(battle: Battle, seat: int, source: Craft) -> Iterator[Fact]:
    """The ships and pods at risk, since the odds leave out what an attack sets off."""
    near = (battle.craft[each.target] for each in burst(battle, source))
    if caught := [each for each in near if each.kind in ("ship", "pod")]:
        names = series(_name(battle, seat, each) for each in caught)
        value = f"If destroyed it explodes, catching {names}."
        friends = any(each.side == battle.sides[seat] for each in caught)
        yield Fact(f"Blast of {source.name}", value, "brikspace.blast.chain", warning=friends)


def blow_facts(battle: Battle, blows: list[Blow]) -> Preview:
    harms = [harm(battle, each) for each in blows]
    return tuple(harm_facts(battle, blows[0].seat, harms)) if blows else ()


def attack_facts(battle: Battle, attacks: list[Attack], *, unopposed: bool = False) -> Preview:
    """If `unopposed`, nothing can come between the answer and its rolls."""
    if not attacks:
        return ()
    facts: list[Fact] = []
    harms: list[Harm] = []
    for attack in attacks:
        shot, weapon = forecast_shot(battle, attack), aiming.weapon_of(battle, attack)
        ship = battle.craft[attack.ship]
        name = f"{ship.name}: {ship.parts[attack.part].label}"
        delayed = weapon.kind == "missile" and not attack.snap
        sum_up = f"{modified(str(shot.accuracy), shot.modifiers)} against {shot.silhouette}"
        value = f"{percent(shot.hit)} to hit{' next turn, unless evaded' * delayed} ({sum_up})"
        certain = (
            unopposed and len(attacks) == 1 and weapon.harms and not (delayed or weapon.sweeps)
        )
        facts.append(Fact(name, value, weapon.rule, shot.hit, _DAMAGE if certain else ""))
        if not weapon.harms:
            value = f"{percent(shot.effect)}: {weapon.note}"
            facts.append(Fact("Effect", value, weapon.rule, shot.effect, warning=not shot.effect))
        harms += shot.harms
    outcome = harm_facts(battle, attacks[0].seat, harms)
    # A phone shows a preview's first lines, and a volley's many shots would push out their sum.
    return (*outcome, *facts) if len(attacks) > 1 else (*facts, *outcome)


def detonation_facts(battle: Battle, torpedo: str) -> Preview:
    seat = battle.craft[torpedo].controller
    caught = tuple(harm_facts(battle, seat, forecast_detonation(battle, torpedo)))
    rule = "brikspace.torpedo-use.blast"
    return caught or (Fact("Blast", "It would catch nothing.", rule, warning=True),)


def launch_facts(battle: Battle, ship: str, part: int) -> Preview:
    launcher = battle.craft[ship]
    left = (launcher.parts[part].ammo or 0) - 1
    cost = Fact("Ammunition", f"{left} left afterwards", "brikspace.torpedo-use.launch")
    if not launcher.dimmed:
        return (cost,)
    value = "It would explode beside the ship."
    return (cost, Fact("Dimmed", value, "brikspace.status.dimmed-torpedoes", warning=True))


def ability_facts(battle: Battle, name: str) -> Preview:
    cost = "No guns this turn, and no responses until after your next"
    return (
        Fact(label(name), blurbs(battle.rules)[name], ABILITIES[name].rule),
        Fact("Cost", cost, "brikspace.ability-use.no-guns"),
    )


def response_facts(battle: Battle, seats: list[int]) -> Preview:
    value = f"{series(battle.names[seat] for seat in seats)} can respond, perhaps first."
    return (Fact("Responses", value, "brikspace.response.trigger", warning=True),) if seats else ()


def ending_facts(battle: Battle, seat: int) -> Preview:
    attacks = aiming.open_attacks(battle, seat, battle.targets_for(seat))
    unused = len({(attack.ship, attack.part) for attack in attacks})
    value = f"{counted(unused, 'weapon')} could still fire."
    return (Fact("Unused", value, "brikspace.gunnery.once", warning=True),) if unused else ()


def move_facts(battle: Battle, course: Course) -> Preview:
    move = forecast_move(battle, course)
    speed = math.hypot(*move.velocity)
    heading = round(bearing((0, 0), move.velocity)) % 360
    vector = f"{inches(speed)} towards {heading}°" if speed else "At rest"
    return (
        Fact("Ends at", point(move.at), "brikspace.move.path"),
        Fact("Next vector", vector, "brikspace.move.new-vector"),
        *_hazards(battle, battle.craft[course.craft], move),
    )


def coasting_facts(battle: Battle, craft: list[Craft]) -> Preview:
    """Only the warnings, each under the name of its craft."""
    return tuple(
        Fact(f"{each.name}: {fact.label}", fact.value, fact.rule, warning=True)
        for each in craft
        for fact in _hazards(battle, each, forecast_move(battle, coasting(each)))
        if fact.warning
    )


def _hazards(battle: Battle, mover: Craft, move: MoveForecast) -> Iterator[Fact]:
    for grid in move.grids:
        value = f"{battle.craft[grid.ship].name} may fire at {battle.craft[grid.target].name}."
        rule = "brikspace.point-defense.timing"
        yield Fact("Point defense", value, rule, warning=grid.target == mover.id)
    if move.lost:
        yield Fact("Table edge", "It leaves the table and is lost.", _LEAVING, warning=True)
        return
    if move.contact:
        yield from _collision_facts(mover, move, move.contact.struck)
    if move.cannot_brake:
        yield Fact("Table edge", "Too fast to brake before the edge.", _LEAVING, warning=True)
    for missile, evaded in move.incoming:
        value = "Evaded, as its launcher stands now." if evaded else "Still in its launcher's arc."
        yield Fact(label(missile.name), value, "brikspace.missile-use.evade", warning=not evaded)
    for missile, holds in move.locks:
        name, value = f"Own {label(missile.name)}", "The lock holds." if holds else "Lock lost."
        yield Fact(name, value, "brikspace.missile-use.resolve", warning=not holds)


def _collision_facts(mover: Craft, move: MoveForecast, struck: str) -> Iterator[Fact]:
    after, other = move.after, move.after.craft.get(struck)
    if other and (docking := impact.delivery(mover, other)):
        value = f"{docking[0].name} puts its party aboard {docking[1].name}."
        yield Fact("Boarding", value, "brikspace.pod.deliver", warning=mover.kind == "ship")
        return
    value = f"It strikes {other.name if other else 'an obstacle'}."
    yield Fact("Collision", value, "brikspace.ram.collision", warning=True)
    yield from harm_facts(after, mover.controller, move.harms)
    if other and impact.counterstrikes(after, after.craft[mover.id], other):
        value = f"{other.name} can strike back, which these odds leave out."
        yield Fact("Rams", value, "brikspace.contact-use.response", warning=True)
