"""What becomes of an action once someone has reacted to it (`brikwars.sp.reaction`)."""

from msgspec.structs import replace

from wartable.engine import Effect, Step, Steps
from wartable.games.brikwars.combat.attack import prepared
from wartable.games.brikwars.combat.cover import HIDDEN
from wartable.games.brikwars.combat.origins import range_to
from wartable.games.brikwars.hooks import Trait, traits_named
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.movement.walking import Walk
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import use_up
from wartable.games.brikwars.powers.imbuing import Farther, Wider, widened
from wartable.games.brikwars.powers.striking import REACTION
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import within

ANSWERED = "answered with SP"
"""A Note on a piece whose attack has been reacted to, until the order is over."""
RANK = -5
"""Reactions come after a hidden move is cut into legs, and before Opportunity Fire."""
_HALVINGS = 12


class Interrupted(Trait):
    """Declaring the attack used up its alterations, so any that it has now are reactions."""

    name = "sp-interrupted"
    rule = REACTION
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def revises(self, battle: Battle, strike: Strike) -> Strike | None:
        unit, mode = strike.attacker, strike.mode
        if not battle.noted(ANSWERED, unit):
            return strike
        marks = battle.units[unit].marks
        reach = mode.reach + Farther().total(marks) * (mode.delivery != "blow")
        if not within(range_to(battle, unit, mode, strike.target), reach):
            text = f"{battle.label(unit)} can no longer reach {battle.label(strike.target)}."
            battle.log(REACTION, text, strike.seat)
            return None
        # The reaction may have brought in a theme.
        mode = replace(mode, traits=traits_named(mode.traits.names | battle.traits.names))
        now = prepared(battle, replace(strike, mode=mode, layers=(), modifiers=()))
        modifiers = [it for it in strike.modifiers if it.rule != HIDDEN]
        modifiers += [it for it in now.modifiers if it.rule == HIDDEN]
        mode = replace(mode, reach=max(0, reach), parts=widened(mode.parts, Wider().total(marks)))
        return replace(strike, mode=mode, layers=now.layers, modifiers=tuple(modifiers))

    def between_actions(self, battle: Battle) -> Steps:
        for note in [note for note in battle.notes if note.kind == ANSWERED]:
            for charm in (Farther, Wider):
                use_up(battle, Bearer(note.piece), charm.name)
            battle.notes = tuple([it for it in battle.notes if it != note])
        return ()


class Announce(Effect[Battle], frozen=True):
    """A walk waits for these questions."""

    walk: Walk
    questions: tuple[Step, ...]

    def apply(self, battle: Battle) -> Steps:
        unit = self.walk.unit
        if unit not in battle.units:
            return ()
        battle.declared = tuple([point.at for point in self.walk.route.points])
        allowance, ground = battle.profile(unit).allowance, _ground_near(battle, self.walk.route)
        return (*self.questions, _SetOut(self.walk, allowance, ground))


def _ground_near(battle: Battle, route: Route) -> tuple[str, ...]:
    """Whatever is in or under any part of it."""
    solids = battle.land.around(route.points[0].at, route.end.inches + 2 * RADIUS)
    points = [route.after(n * RADIUS).at for n in range(int(route.end.inches / RADIUS) + 1)]
    points.append(route.end.at)
    return tuple(sorted(it.name for it in solids if min(map(it.distance, points)) < RADIUS))


class _SetOut(Effect[Battle], frozen=True):
    """One who has been slowed meanwhile stops where its Move now runs out."""

    walk: Walk
    allowance: float
    ground: tuple[str, ...]

    def apply(self, battle: Battle) -> Steps:
        walk, unit, battle.declared = self.walk, self.walk.unit, ()
        if unit not in battle.units:
            return ()
        if _ground_near(battle, walk.route) != self.ground:
            text = f"{battle.label(unit)} finds its way changed, and does not set out."
            battle.log(REACTION, text, battle.roller(unit))
            return ()
        left = battle.move_left(unit)
        if battle.profile(unit).allowance < self.allowance and not within(
            walk.route.end.cost, left
        ):
            if not (far := _paid_for(walk.route, left)):
                return (_RunsOut(unit),)
            walk = walk.with_stops([Stop(far, _RunsOut(unit), final=True)])
        step: Step = walk
        for trait in battle.profile(unit).traits[Trait.intercept]:
            if isinstance(step, Walk) and trait.rank > RANK:
                step = trait.intercept(battle, step)
        return (step,)


def _paid_for(route: Route, move: float) -> float:
    """The inches of a route that so much Move buys."""
    near, far = 0.0, route.end.inches
    for _ in range(_HALVINGS):
        middle = (near + far) / 2
        near, far = (middle, far) if route.after(middle).cost <= move else (near, middle)
    return round(near, 2)


class _RunsOut(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units:
            battle.log("brikwars.sp.movement", f"{battle.label(self.unit)} runs out of Move.")
        return ()
