"""Being locked in close combat, and the price of walking away (§ 3.2)."""

from collections.abc import Iterator

from wartable.engine import Fact, Refusal, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import blows_of
from wartable.games.brikwars.melee.grips import holders, portable
from wartable.games.brikwars.melee.ripostes import Riposte
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.pieces import TOUCH, Mark, Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import within

RULE = "brikwars.close.breaking-off"


def lock(battle: Battle, attacker: str, target: Target) -> None:
    if isinstance(target, str) and battle.conscious(target) and battle.hostile(attacker, target):
        battle.mark(attacker, Mark(Locked.name, target))
        battle.mark(target, Mark(Locked.name, attacker))


def opponents(battle: Battle, unit: str) -> list[str]:
    """The enemies that it is locked with."""
    return [foe for foe in battle.bonds(unit, Locked.name) if _engaged(battle, unit, foe)]


def _engaged(battle: Battle, unit: str, foe: str) -> bool:
    if not (battle.conscious(unit) and battle.conscious(foe) and battle.hostile(unit, foe)):
        return False
    gap = battle.gap(unit, foe)
    return any(
        within(gap, max([TOUCH, *(mode.reach for mode in blows_of(battle.profile(one)))]))
        and battle.in_sight(one, other)
        for one, other in ((unit, foe), (foe, unit))
    )


def _tidy(battle: Battle, unit: str) -> Steps:
    """A lock that has ended does not come back when the two meet again."""
    for foe in battle.bonds(unit, Locked.name):
        if foe in battle.units and not _engaged(battle, unit, foe):
            battle.unmark(unit, Locked.name, foe)
            battle.unmark(foe, Locked.name, unit)
    return ()


def _left_behind(battle: Battle, unit: str, route: Route) -> list[str]:
    """The opponents whose lock is broken somewhere on a route."""
    foes, trial, left = opponents(battle, unit), battle.copy(), set()
    for point in route.points[1:]:
        trial.change(unit, at=point.at, z=point.z)
        left |= {foe for foe in foes if not _engaged(trial, unit, foe)}
    return [foe for foe in foes if foe in left]


class PartingBlow(Riposte, frozen=True):
    topic = "parting-blow"
    rule = RULE
    occasion = "parting"
    label = "Parting blow"
    prompt = "{foe} is breaking off, so {unit} gets a free blow."

    def struck(self, battle: Battle, strike: Strike) -> None:
        text = f"{battle.label(self.foe)} turns tail, and {battle.label(self.unit)} waves goodbye."
        battle.log(RULE, text, strike.seat)


class Engaging(Trait):
    name = "engaging"
    rule = RULE
    universal = True

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if strike.mode.delivery == "blow" and not strike.mode.post:
            lock(battle, strike.attacker, strike.target)
        return ()


class Locked(Trait):
    name = "locked"
    rank = 96  # After a grip has towed its other half along.
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In close combat with {battle.label(mark.of)}"

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit, mode = strike.attacker, strike.mode
        if mode.delivery == "blow":
            return None
        # Throwing the opponent itself is part of the fight (`brikwars.close.held`).
        thrown = portable(battle, unit) if mode.gear.key == "load" else ()
        if foes := [foe for foe in opponents(battle, unit) if foe not in thrown]:
            foe = battle.label(foes[0])
            return Refusal(RULE, f"It cannot shoot or throw while in close combat with {foe}.")
        return None

    def before_move(self, battle: Battle, unit: str, route: Route) -> Steps:
        _tidy(battle, unit)
        return [PartingBlow(foe, unit) for foe in self._deserted(battle, unit, route)]

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        for foe in self._deserted(battle, unit, route):
            yield from PartingBlow(foe, unit).threat(battle)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return _tidy(battle, piece)

    def moved(self, battle: Battle, piece: str) -> Steps:
        return _tidy(battle, piece)

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return _tidy(battle, unit)

    def _deserted(self, battle: Battle, unit: str, route: Route) -> list[str]:
        """One that it carries or drags along is not left behind."""
        along = (*portable(battle, unit), *holders(battle, unit))
        return [foe for foe in _left_behind(battle, unit, route) if foe not in along]
