"""Diving, surfacing and lurking (§ RV.2.1)."""

from collections.abc import Iterator

from wartable.engine import Distance, Effect, Fact, Param, Refusal, Steps
from wartable.games.brikwars.crew.load import FOUNDERING, OVERLOAD, overloaded
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.flying.heights import medium_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import STORY, Mark, Target
from wartable.games.brikwars.siege.devices import scanned_by
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within
from wartable.tabletop.measuring import PLACES

RULE = "brikwars.boat.submarine"
DEPTH = "depth"


def _waters(battle: Battle, machine: str) -> tuple[float, float] | None:
    """The height of the surface over a Submarine, and the depth of the water there."""
    if medium_of(battle, machine) != "submarine" or battle.carrier(machine):
        return None
    hull = battle.things[machine]
    pools = [each for each in battle.land.features_at(hull.at) if "liquid" in each.flags]
    return max([(it.height, it.depth) for it in pools if within(hull.z, it.height)], default=None)


def depth_of(battle: Battle, machine: str) -> float:
    """Of its keel. It is 0 on the surface."""
    waters = _waters(battle, machine)
    return waters[0] - battle.things[machine].z if waters else 0


def submerged(battle: Battle, piece: Target) -> bool:
    """It is a Submarine with no part above the water, or is aboard one."""
    machine = battle.carrier(piece) or piece
    if not isinstance(machine, str) or not (depth := depth_of(battle, machine)):
        return False
    return within(battle.things[machine].height, depth)


def _under_water(battle: Battle, piece: Target) -> bool:
    body = battle.body(piece)
    pools = [each for each in battle.land.features_at(body.at) if "liquid" in each.flags]
    return submerged(battle, piece) or any(not within(it.height, body.z) for it in pools)


def hidden_by_water(battle: Battle, looker: str, other: Target) -> bool:
    """One of them is submerged, the other is above the water, and no scanner shows the other."""
    if not battle.land.pools or not (submerged(battle, looker) or submerged(battle, other)):
        return False
    if _under_water(battle, looker) and _under_water(battle, other):
        return False
    seen = battle.carrier(other) or other
    scanners = scanned_by(battle, seen) if isinstance(seen, str) else []
    posts = battle.units[looker].posts if looker in battle.units else ()
    return {looker, battle.carrier(looker), *[it.machine for it in posts]}.isdisjoint(scanners)


class _Trim(Effect[Battle], frozen=True):
    machine: str
    depth: float
    rule: str = RULE

    def apply(self, battle: Battle) -> Steps:
        machine, waters = self.machine, _waters(battle, self.machine)
        if waters is None:
            return ()
        hull, depth = battle.things[machine], min(self.depth, waters[1])
        if within(abs(depth - depth_of(battle, machine)), 0):
            return ()
        deed = f"goes to a depth of {inches(depth)}" if depth else "surfaces"
        battle.log(self.rule, f"{hull.name} {deed}.", hull.seat)
        return battle.relocate(machine, hull.at, waters[0] - depth)


class Submarine(Trait):
    name = "submarine"
    rule = RULE
    rank = -2
    universal = True
    theme = "machines"

    def drive_params(self, battle: Battle, machine: str) -> Iterator[Param]:
        if (waters := _waters(battle, machine)) and waters[1]:
            now = round(depth_of(battle, machine), PLACES)
            low, high = max(0, now - STORY), max(now, min(waters[1], now + STORY))
            yield Distance(DEPTH, "Depth", RULE, low, high, now)

    def handle(self, battle: Battle, helm: Handling) -> None:
        if waters := _waters(battle, helm.machine):
            depth = helm.answer.get(DEPTH, depth_of(battle, helm.machine))
            helm.altitude = waters[0] - depth if depth else None

    def sets_off(self, battle: Battle, helm: Handling, speed: float) -> Steps:
        return (_Trim(helm.machine, helm.answer[DEPTH]),) if DEPTH in helm.answer else ()

    def drive_facts(self, battle: Battle, helm: Handling, speed: float) -> Iterator[Fact]:
        if depth := helm.answer.get(DEPTH):
            hidden = within(battle.things[helm.machine].height, depth)
            yield Fact(
                "Depth", f"{inches(depth)}, {'hidden' if hidden else 'still in sight'}", RULE
            )

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return battle.land.pools and bool(depth_of(battle, piece))

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if hidden_by_water(battle, strike.attacker, strike.target):
            return Refusal(RULE, "Only a scanner sees through the surface of the water.")
        return None


class Foundering(Trait):
    name = FOUNDERING
    rule = OVERLOAD

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Overloaded: sinking a story a turn"

    def handle(self, battle: Battle, helm: Handling) -> None:
        if overloaded(battle, helm.machine):
            helm.barred = Refusal(OVERLOAD, "It is out of control until it is lightened.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if overloaded(battle, piece):
            return (_Trim(piece, depth_of(battle, piece) + STORY, OVERLOAD),)
        battle.unmark(piece, FOUNDERING)
        return ()
