"""What a rule makes a unit do, whatever its player wants.

A `Compulsion` describes it as an `Urge`. Orders that go against the urge are refused, and what is
left undone when the player ends the turn is done for him. Of several, the highest rank prevails.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Effect, Fact, Refusal, Steps
from wartable.games.brikwars.combat.attack import assault, strikes_of
from wartable.games.brikwars.combat.targeting import Attack, salvo_obstacle
from wartable.games.brikwars.field.spots import Fault
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.moving import LEAST_MOVE
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import Order, hindrance
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Note, Target
from wartable.games.brikwars.siege.posts import take_posts
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import Point, ahead, within
from wartable.tabletop.solids import between

_COMPELLED, _GRIPPED = "compelled", "gripped"
_ATTACK = Attack()
_ALWAYS_OPEN = ("move", "face", "stand", "attack", "drive")
_ESCAPES = (0, 45, -45, 90, -90)


class Urge(Struct, frozen=True):
    rule: str
    reason: str
    """A sentence for refusals, previews and the log: "It must get back to Ann."."""
    targets: tuple[str, ...] = ()
    """It must attack one of these if it can, the first for choice, and attacks nothing else."""
    peaceful: bool = False
    """It may only counterattack."""
    goal: Target | None = None
    """Each move must end nearer to it, or no more than `near` from it."""
    near: float = TOUCH
    away: bool = False
    """Each move must end farther from the goal instead."""
    hurries: bool = True
    """Unless it attacks one of its targets, it spends all its Move on the goal."""
    stays: bool = False
    """It may go nowhere."""
    obsessed: bool = False
    """It takes no orders but to move, turn, get up and attack."""


class Compulsion(Trait):
    def grips(self, battle: Battle, unit: str) -> bool:
        """Tested as the unit's activation starts. The answer holds for the rest of the turn."""
        return True

    def urge(self, battle: Battle, unit: str) -> Urge | None:
        """Of a conscious unit in its grip, as things stand now. None once it is satisfied."""
        raise NotImplementedError

    def activates(self, battle: Battle, unit: str) -> None:
        if self.grips(battle.as_it_binds(unit), unit):
            battle.note(_GRIPPED, unit, self.name)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.occasion == "turn":
            return self.restrains(battle, strike.attacker, strike.target)
        urge = None if strike.occasion == "counter" else self._ruling(battle, strike.attacker)
        return Refusal(urge.rule, urge.reason) if urge and urge.peaceful else None

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        if not (urge := self._ruling(battle, unit)):
            return None
        astray = urge.targets and target not in urge.targets
        return Refusal(urge.rule, urge.reason) if urge.peaceful or astray else None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if is_marching(battle, unit, order) or not (urge := self._ruling(battle, unit)):
            return None
        if order.travels and urge.stays:
            barred = True
        elif order.name in _ALWAYS_OPEN:
            barred = False
        else:
            wasteful = order.takes in ("its attack", "its turn")
            barred = urge.obsessed or (wasteful and bool(best_attack(battle, unit, urge.targets)))
        return Refusal(urge.rule, urge.reason) if barred else None

    def confines(self, battle: Battle, unit: str) -> Fault | None:
        urge = self._ruling(battle, unit) if is_willing(battle, unit) else None
        return bounds(battle, unit, urge) if urge and urge.goal is not None else None

    def left_undone(self, battle: Battle, unit: str) -> Steps:
        if not self._ruling(battle, unit):
            return ()
        if not battle.activation(unit).orders:
            self.activates(battle, unit)
        return _Go(unit), _Strike(unit)

    def ending_facts(self, battle: Battle, unit: str) -> Iterator[Fact]:
        if not (urge := self._ruling(battle, unit)):
            return
        if battle.phase != "movement" and (strikes := _owed_attack(battle, unit, urge)):
            deed = f"will attack {battle.label(strikes[0].target)}"
        elif owes_move(battle, unit, urge):
            deed = "will move"
        else:
            return
        yield Fact(battle.label(unit), f"{deed} unbidden. {urge.reason}", urge.rule, warning=True)

    def _ruling(self, battle: Battle, unit: str) -> Urge | None:
        trait, urge = _strongest(battle, unit)
        return urge if trait is self else None


def urge_of(battle: Battle, unit: str) -> Urge | None:
    """The one that binds a unit now."""
    return _strongest(battle, unit)[1]


def _strongest(battle: Battle, unit: str) -> tuple[Compulsion | None, Urge | None]:
    if not battle.conscious(unit):
        return None, None
    begun = battle.activation(unit).orders and battle.units[unit].seat in battle.acting
    for trait in reversed(battle.profile(unit).traits[Trait.left_undone]):
        if isinstance(trait, Compulsion):
            battle = battle.as_it_binds(unit)
            noted = Note(_GRIPPED, unit, trait.name) in battle.notes
            gripped = noted or (not begun and trait.grips(battle, unit))
            if gripped and (urge := trait.urge(battle, unit)):
                return trait, urge
    return None, None


def best_attack(battle: Battle, unit: str, targets: Iterable[str]) -> tuple[Strike, ...]:
    """Its most promising one on the first of them that it can attack from where it stands."""
    profile = battle.profile(unit)
    for target in targets:
        if battle.has(target) and within(battle.gap(unit, target), profile.longest_reach):
            for salvo in profile.salvos.values():
                # Nothing makes it throw away a weapon that is not for throwing.
                rash = any(it.delivery == "throw" and it.gear.use != "throw" for it in salvo.modes)
                if not rash and not salvo_obstacle(battle, unit, salvo, target):
                    return strikes_of(battle, unit, salvo, target)
    return ()


def march(battle: Battle, unit: str, route: Route) -> Steps:
    """A walk that a unit makes by itself, even while its player may send it nowhere."""
    battle.note(_COMPELLED, unit)
    return (*set_off(battle, unit, route), _Arrived(unit))


def is_willing(battle: Battle, unit: str) -> bool:
    """Whether a move that it made now would be by its player's choice, in his own turn."""
    return battle.units[unit].seat in battle.acting and not battle.noted(_COMPELLED, unit)


def is_marching(battle: Battle, unit: str, order: Order) -> bool:
    """A walk asks at every step whether the unit may still travel."""
    return order is TRAVEL and bool(battle.noted(_COMPELLED, unit))


def way_for(battle: Battle, unit: str, urge: Urge) -> Route | None:
    """As far as the unit can go now toward the urge's goal, or away from it."""
    assert urge.goal is not None
    free, goal = battle.copy(), battle.body(urge.goal)
    free.note(_COMPELLED, unit)
    if not urge.away:
        stand_off = 0 if goal.solid else urge.near + RADIUS + goal.radius
        return toward(free, unit, goal.at, stand_off, goal.z if battle.land.storied else None)
    at, back = battle.place(unit), battle.bearing(goal, unit)
    ends = [ahead(at, back + turn, battle.move_left(unit)) for turn in _ESCAPES]
    ways = [way for end in ends if (way := toward(free, unit, end))]
    gaps = [gap_from(battle, unit, way.end.at, urge.goal) for way in ways]
    gains = gaps and max(gaps) > gap_from(battle, unit, at, urge.goal)
    return ways[gaps.index(max(gaps))] if gains else None


def gap_from(battle: Battle, unit: str, at: Point, goal: Target) -> float:
    """If the unit stood at a place, on the level of the goal."""
    body = battle.body(goal)
    return between(replace(battle.body(unit), at=at, z=body.z, top=body.top), body)


def bounds(battle: Battle, unit: str, urge: Urge) -> Fault:
    """The judge of where its move may end."""
    goal = urge.goal
    assert goal is not None
    now = gap_from(battle, unit, battle.place(unit), goal)

    @cache
    def detour() -> Route | None:
        """The way round an obstacle may have to lead away at first."""
        return None if urge.away or within(now, urge.near) else way_for(battle, unit, urge)

    def fault(to: Point) -> Refusal | None:
        gap = gap_from(battle, unit, to, goal)
        if within(now, gap) if urge.away else within(gap, max(now, urge.near)):
            return None
        way = detour()
        if way and within(math.dist(to, way.end.at), RADIUS):
            return None
        return Refusal(urge.rule, urge.reason)

    return fault


def _owed_attack(battle: Battle, unit: str, urge: Urge) -> tuple[Strike, ...]:
    if not urge.targets or battle.activation(unit).attacks or hindrance(battle, unit, _ATTACK):
        return ()
    return best_attack(battle, unit, urge.targets)


def owes_move(battle: Battle, unit: str, urge: Urge) -> bool:
    if urge.goal is None or not urge.hurries or battle.carrier(unit):
        return False
    if not urge.away and within(battle.gap(unit, urge.goal), urge.near):
        return False
    if battle.move_left(unit) < LEAST_MOVE or hindrance(battle, unit, TRAVEL):
        return False
    return not best_attack(battle, unit, urge.targets)


class _Go(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        unit, urge = self.unit, urge_of(battle, self.unit)
        if not urge or not owes_move(battle, unit, urge):
            return ()
        if not (way := way_for(battle, unit, urge)):
            return ()
        text = f"{battle.label(unit)} sets off unbidden. {urge.reason}"
        battle.log(urge.rule, text, battle.roller(unit))
        return march(battle, unit, way)


class _Strike(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if "machines" in battle.themes:
            take_posts(battle)
        urge = urge_of(battle, self.unit)
        if not urge or not (strikes := _owed_attack(battle, self.unit, urge)):
            return ()
        text = f"{battle.label(self.unit)} attacks unbidden. {urge.reason}"
        battle.log(urge.rule, text, battle.roller(self.unit))
        return assault([strikes])


class _Arrived(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        battle.notes = tuple([it for it in battle.notes if it != Note(_COMPELLED, self.unit)])
        return ()
