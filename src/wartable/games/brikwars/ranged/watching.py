"""Who could take Opportunity Fire on a route, and where (§ 3.1.2).

This is asked of every move, so the cheapest tests come first.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.combat.attack import obstacle, strike_at
from wartable.games.brikwars.combat.origins import (
    Sector,
    cover_from,
    range_to,
    sector_of,
)
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Mark, Target, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, direction, first_within, within
from wartable.tabletop.measuring import PLACES

RULE = "brikwars.attack.opportunity"
TIMING = "brikwars.attack.opportunity-timing"
FIELD_OF_FIRE = "brikwars.sight.field-of-fire"

HOLDING = "holding fire"
"""The Note on a unit that takes no Opportunity Fire for the rest of this turn."""
_FIRED, _FIRED_EARLY = "opportunity", "opportunity before its go"
_STRIDE = 2 * RADIUS
"""The inches between the points of a route at which sight is tried: the width of the mover."""
_CLOSE_ENOUGH = 0.04
_GRAIN = 10.0**-PLACES
_ATTACK = Attack()


class Opening(NamedTuple):
    """A unit's suggested attack on a mover, and how far along the route it can first be made."""

    unit: str
    salvo: Salvo
    inches: float


def is_ready_weapon(mode: Mode) -> bool:
    """Anything in hand can be thrown, but only what is made for it is held ready to be."""
    if mode.post:
        return mode.post.ready
    return mode.delivery != "throw" or mode.gear.use == "throw" or mode.gear.group == "spears"


@lru_cache(maxsize=4096)
def ready_salvos(profile: Profile) -> tuple[Salvo, ...]:
    return tuple([each for each in profile.salvos.values() if is_ready_weapon(each.modes[0])])


@lru_cache(maxsize=4096)
def _longest_reach(profile: Profile) -> float:
    """Between centres. A weapon that the unit controls may be anywhere."""
    if profile.posts:
        return math.inf
    return max([salvo.reach + 2 * RADIUS for salvo in ready_salvos(profile)], default=-math.inf)


def is_ready(battle: Battle, unit: str) -> bool:
    """Whether it may take Opportunity Fire now, given a weapon and a target."""
    done = battle.activation(unit)
    if done.attacks or _FIRED in done.used or not battle.conscious(unit):
        return False
    if _awaits_its_go(battle, unit) and (
        _FIRED_EARLY in done.used or mark_of(battle.units[unit], Spent.name)
    ):
        return False
    if _is_surprised(battle, unit) or (battle.notes and battle.noted(HOLDING, unit)):
        return False
    traits = battle.profile(unit).traits[Trait.forbids_order]
    return not (traits and any(it.forbids_order(battle, unit, _ATTACK) for it in traits))


def spend(battle: Battle, unit: str) -> None:
    """It has taken its Opportunity Fire."""
    used = _FIRED_EARLY if _awaits_its_go(battle, unit) else _FIRED
    battle.use(unit, used)


def _awaits_its_go(battle: Battle, unit: str) -> bool:
    """When units alternate, its activation is new before its turn has come."""
    return battle.rules.turn.simultaneous and (
        battle.phase == "movement"
        or not (battle.activation(unit).orders or battle.units[unit].seat in battle.passed)
    )


def _is_surprised(battle: Battle, unit: str) -> bool:
    player, seat = battle.rules.setup.scenario_edges.surprise, battle.units[unit].seat
    if not player or battle.round > 1 or battle.teams[seat] == battle.teams[player - 1]:
        return False
    if battle.rules.turn.simultaneous:
        return _awaits_its_go(battle, unit)
    return battle.order.index(seat) > battle.order.index(battle.mover)


class Alternation(Trait):
    """When units alternate, every activation is reset at once, so a Mark must outlast it."""

    name = "alternation"
    rule = RULE
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.turn.simultaneous

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        done = battle.activation(piece)
        if piece in battle.units and (done.attacks or _FIRED in done.used):
            battle.mark(piece, Mark(Spent.name))
        elif mark_of(battle.piece(piece), Spent.name):
            battle.unmark(piece, Spent.name)
        return ()


class Spent(Trait):
    name = "spent"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "No Opportunity Fire before its next go"


def is_mover(battle: Battle, piece: Target) -> bool:
    """It is still a unit or a vehicle, and not what is left of one."""
    if piece in battle.units:
        return True
    return isinstance(piece, str) and piece in battle.things and bool(battle.profile(piece).drive)


def watchers(battle: Battle, unit: str, route: Route) -> list[str]:
    """The ready enemies that are near enough to be worth a closer look."""
    return list(_watchers(battle, unit, route))


def is_watched(battle: Battle, unit: str, route: Route) -> bool:
    return any(_watchers(battle, unit, route))


def _watchers(battle: Battle, unit: str, route: Route) -> Iterator[str]:
    team, teams = battle.team((battle.units.get(unit) or battle.things[unit]).seat), battle.teams
    start, length = route.points[0].at, route.end.inches + _GRAIN
    if unit in battle.things:
        length += battle.things[unit].radius
    if team == NOBODY or battle.interlude:
        return
    for name, other in battle.units.items():
        if other.seat != battle.mover and other.seat != NOBODY and teams[other.seat] != team:
            near = math.dist(other.at, start) - length <= _longest_reach(battle.profile(name))
            if near and is_ready(battle, name):
                yield name


def openings(battle: Battle, unit: str, route: Route) -> list[Opening]:
    """Who could take Opportunity Fire on a unit that moves along this route."""
    near = watchers(battle, unit, route)
    if not near:
        return []
    crossing = Crossing(battle, unit, route)
    return [opening for watcher in near if (opening := crossing.opening(watcher))]


class Crossing:
    """A move that is yet to be made, on a battle of its own in which the mover can be put anywhere
    along it.
    """

    def __init__(self, battle: Battle, unit: str, route: Route) -> None:
        self.battle, self.unit, self.route = battle.copy(), unit, route
        self.travel = battle.activation(unit).distance + route.end.inches
        """What counts for `brikwars.skill.fast-target`."""

    def opening(self, watcher: str) -> Opening | None:
        spots: dict[object, float | None] = {}
        for salvo in ready_salvos(self.battle.profile(watcher)):
            alike = salvo.key if salvo.modes[0].post else salvo.reach
            if alike not in spots:
                spots[alike] = self.first_exposed(watcher, salvo)
            first = spots[alike]
            if first is not None and not self._obstacle(watcher, salvo, first):
                return Opening(watcher, salvo, first)
        return None

    def first_exposed(self, watcher: str, salvo: Salvo, *, backward: bool = False) -> float | None:
        """How far along the route the mover is first, or else last, in arc, range and sight."""
        hidden = None
        for far in sorted(self._tries(watcher, salvo), reverse=backward):
            if self._unexposed(watcher, salvo, far):
                hidden = far
                continue
            while hidden is not None and abs(far - hidden) > _CLOSE_ENOUGH:
                middle = round((far + hidden) / 2, PLACES)
                if self._unexposed(watcher, salvo, middle):
                    hidden = middle
                else:
                    far = middle
            return far
        return None

    def fault(self, watcher: str, salvo: Salvo, far: float) -> Refusal | None:
        """Why the attack cannot be made when the mover has come this far."""
        return self._unexposed(watcher, salvo, far) or self._obstacle(watcher, salvo, far)

    def strikes(self, watcher: str, salvo: Salvo) -> tuple[Strike, ...]:
        more = {"occasion": "opportunity", "pooled": salvo.pooled, "target_travel": self.travel}
        battle, unit = self.battle, self.unit
        return tuple(
            [
                strike_at(battle, watcher, mode, unit, later=n > 0, **more)
                for n, mode in enumerate(salvo.modes)
            ]
        )

    def place(self, far: float) -> Waypoint:
        there = self.route.after(far)
        battle, mover = self.battle, self.unit
        if mover in battle.units:
            battle.change(mover, at=there.at, z=there.z)
        else:
            facing = battle.things[mover].facing if there.facing is None else there.facing
            battle.change(mover, at=there.at, z=there.z, facing=facing)
        return there

    def _obstacle(self, watcher: str, salvo: Salvo, far: float) -> Refusal | None:
        self.place(far)
        strikes = {strike.mode.item: strike for strike in self.strikes(watcher, salvo)}
        return next(filter(None, (obstacle(self.battle, each) for each in strikes.values())), None)

    def _unexposed(self, watcher: str, salvo: Salvo, far: float) -> Refusal | None:
        battle, mode, reach = self.battle, salvo.modes[0], salvo.reach
        if not sector_of(battle, watcher, mode).holds(self.place(far).at):
            return Refusal(FIELD_OF_FIRE, "The mover is then outside its field of fire.")
        if not within(range_to(battle, watcher, mode, self.unit), reach):
            return Refusal(TIMING, f"The mover is then more than {inches(reach)} away.")
        if cover_from(battle, watcher, mode, self.unit):
            return Refusal(TIMING, "The mover is then out of sight.")
        for trait in battle.traits[Trait.overlooks] if battle.themes else ():
            if trait.overlooks(battle, watcher, self.unit):
                return Refusal(trait.rule, "It cannot make the mover out then.")
        return None

    def _tries(self, watcher: str, salvo: Salvo) -> set[float]:
        """The ends of each stretch that is in arc and range, and points between them."""
        mode, reach, found = salvo.modes[0], salvo.reach, set[float]()
        sector = sector_of(self.battle, watcher, mode)
        if self.unit in self.battle.things:
            reach += self.battle.things[self.unit].radius
        if mode.post and mode.delivery == "blow":
            reach += 2 * self.battle.body(mode.post.machine).radius
        start, end = self.route.points[0], self.route.end
        if math.dist(sector.at, start.at) > reach + 2 * RADIUS + end.inches + _GRAIN:
            return found
        for a, b in pairwise(self.route.points):
            for enters, leaves in _stretches(sector, reach + 2 * RADIUS, a.at, b.at):
                low, high = (a.inches + (b.inches - a.inches) * cut for cut in (enters, leaves))
                low = math.ceil(low / _GRAIN - 1e-6) * _GRAIN
                high = math.floor(high / _GRAIN + 1e-6) * _GRAIN
                found.update([low + n * _STRIDE for n in range(int((high - low) / _STRIDE) + 1)])
                found.add(high)
        return {round(far, PLACES) for far in found}


def _stretches(
    watcher: Sector, radius: float, start: Point, end: Point
) -> Iterator[tuple[float, float]]:
    """The parts of a line that lie in the watcher's sector, as fractions of it."""
    enters = first_within(start, end, watcher.at, radius)
    if enters is None:
        return
    leaves = 1 - (first_within(end, start, watcher.at, radius) or 0)
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y = watcher.at[0] - start[0], watcher.at[1] - start[1]
    cuts = [enters, leaves]
    for side in (-1, 1):
        ex, ey = direction(watcher.facing + side * watcher.spread)
        if (across := dx * ey - dy * ex) and enters < (cut := (x * ey - y * ex) / across) < leaves:
            cuts.append(cut)
    for low, high in pairwise(sorted(cuts)):
        for first, last in ((low, high), (low, low), (high, high)):
            middle = (first + last) / 2
            if watcher.holds((start[0] + dx * middle, start[1] + dy * middle)):
                yield first, last
                break
