"""Flying torpedoes at where the enemy's replies will take it, and choosing when to detonate."""

from wartable.games.brikspace.combat.damage import explosive
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.attacks import forecast_detonation
from wartable.games.brikspace.forecast.moves import forecast_move
from wartable.games.brikspace.heuristic import piloting
from wartable.games.brikspace.movement.course import Course, contact_on, lost_at
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy.front import Front
from wartable.games.brikspace.strategy.incoming import within_run
from wartable.games.brikspace.traits.weapons import armory
from wartable.tabletop import Point

_SURVIVES = 0.75
"""How often a torpedo lasts another turn."""
_WORTH_A_BLAST = 0.4
"""The least for which one is spent, since it could go round again."""
_WASTED = -1.0
_ASTRAY = 0.01
"""What it costs to be an inch out of position for next turn's run."""
_NODE = 0.03


def is_plain(battle: Battle, torpedo: Craft) -> bool:
    """The heuristic handles mines, cones, fuses and torpedoes that blow up when shot."""
    return bool(torpedo.acceleration) and not (
        battle.rules.torpedo_use.impact_fuse
        or armory(battle.rules)[torpedo.type].conical
        or explosive(battle, torpedo)
    )


class Run:
    """The choices of one torpedo."""

    def __init__(self, front: Front, torpedo: Craft) -> None:
        self.front, self.battle, self.torpedo = front, front.battle, torpedo
        self.weapon = armory(self.battle.rules)[torpedo.type]
        self.foes = front.near(torpedo, 3)

    def _reach(self, ship: Craft) -> float:
        return self.weapon.blast + self.torpedo.radius + ship.radius

    def blast(self, battle: Battle) -> float:
        """What it gains by detonating where it stands in that battle."""
        return self.front.prices.gain(battle, forecast_detonation(battle, self.torpedo.id))

    def waiting(self) -> float:
        """What it gains by not detonating, once it has moved."""
        return max(_WORTH_A_BLAST, self._prospect(self.torpedo.at, self.torpedo.velocity))

    def best(self) -> tuple[float, Course]:
        marks = [(foe.ship.at, self._reach(foe.ship) * 0.8) for foe, _ in self.foes]
        tried = piloting.courses(self.battle, self.torpedo, marks * self.torpedo.armed)
        return max([(self.value(each), each) for each in tried], key=lambda each: each[0])

    def value(self, course: Course) -> float:
        self.front.allowance.spend(_NODE)
        battle, torpedo, end = self.battle, self.torpedo, complex(*course.end)
        if lost_at(battle, course.end) or contact_on(battle, torpedo, course.end):
            return _WASTED
        later = self._prospect(course.end, course.velocity)
        if torpedo.armed and any(abs(end - f.at) <= self._reach(f.ship) for f, _ in self.foes):
            now = self.blast(forecast_move(battle, course).after)
            return max(later, now if now >= _WORTH_A_BLAST else _WASTED)
        return later

    def _prospect(self, place: Point, velocity: Point) -> float:
        torpedo, at = self.torpedo, complex(*place)
        drift, thrust = at + complex(*velocity), torpedo.acceleration
        gains, astray = [0.0], []
        for foe, odds in self.foes:
            reach = self._reach(foe.ship)
            value = foe.bare * self.front.prices.blow(foe.ship, self.weapon.damage)
            caught = [within_run(at, drift, thrust, reach, to) for to in foe.places]
            gains.append(odds.trap(max(0, value), caught))
            astray.append(abs(abs(drift - foe.drift) - thrust))
        risk = piloting.peril(self.battle, torpedo, place, velocity)
        gain = (max(gains) + sum(gains)) / 2
        return _SURVIVES * gain - _ASTRAY * min(astray, default=0) - risk / 10
