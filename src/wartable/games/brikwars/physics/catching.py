"""Catching what has been thrown (§ 3.6.3).

Its topic is `catch`, and its actions are `pass`, and `catch` with the `unit` that tries.
"""

import math
from functools import partial

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Effect,
    Fact,
    Menu,
    Option,
    Preview,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.engine.dice_notation import signed
from wartable.games.brikwars.combat.attack import Impact
from wartable.games.brikwars.combat.skill import (
    arithmetic,
    skill_chance,
    skill_result,
    skill_rolled,
)
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.physics.flight import (
    astray,
    beside,
    come_to_hand,
    end_flight,
    missile_of,
)
from wartable.games.brikwars.physics.following import free_to_walk
from wartable.games.brikwars.physics.loads import Reweigh, load_of, take_up
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import DOT, NOBODY, RADIUS, STORY, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import Point, ahead, along, bearing, within

RULE = "brikwars.object.catch"
ARM = RADIUS + TOUCH
"""From a minifig's centre."""


def chances_to_catch(battle: Battle, strike: Strike, usual: Steps, *, short: bool = False) -> Steps:
    """The target's player is asked first. The thrower's team leaves its own attacks alone."""
    target = battle.units.get(strike.target) if isinstance(strike.target, str) else None
    ours, first = battle.team(strike.seat), target.seat if target else NOBODY
    friendly = short or not isinstance(strike.target, str) or battle.team(first) == ours
    seats = [seat for seat in battle.order if friendly or battle.team(seat) != ours]
    seats.sort(key=lambda seat: seat != first)
    line = battle.place(strike.attacker), battle.place(strike.target)
    heights = battle.body(strike.attacker).z, battle.body(strike.target).z
    steps = usual
    for seat in reversed(seats):
        catch = Catch(seat, strike, line, heights, steps)
        steps = (catch,) if catch.hopefuls(battle) else steps
    return steps


def _odds(battle: Battle, strike: Strike, unit: str) -> tuple[int, tuple[Modifier, ...]]:
    """The roll that it needs, and its modifiers. Between friends a throw is not an attack."""
    missile = missile_of(battle, strike)
    needed = strike.mode.ur + (battle.profile(missile).mass if missile else 0)
    if battle.team(battle.units[unit].seat) == battle.team(strike.seat):
        return needed, ()
    return needed, (Modifier(battle.rules.object.catch, "thrown as an attack", RULE),)


class Catch(Ask[Battle], frozen=True):
    seat: int
    strike: Strike
    line: tuple[Point, Point]
    heights: tuple[float, float]
    otherwise: Steps

    def hopefuls(self, battle: Battle) -> list[str]:
        """Those with the hands for it that are near enough as the crow flies, the target first."""
        found = [
            name
            for name, unit in battle.units.items()
            if unit.seat == self.seat and name != self.strike.attacker
            if within(math.dist(unit.at, self._nearest(unit.at)[0]), ARM + battle.move_left(name))
            and self._has_hands(battle, name)
        ]
        return sorted(found, key=lambda name: name != self.strike.target)

    def question(self, battle: Battle) -> Decision | None:
        """With nobody able to get there, its one answer is given unasked."""
        values = self.hopefuls(battle) if self.seat not in battle.conceded else []
        unfold = partial(self._catcher, battle.copy(), values)
        units = Menu("unit", "Catcher", RULE, values=values, unfold=unfold)
        actions = [Action("pass", "Let it fly", RULE)]
        if units.is_open():
            friendly = battle.team(self.seat) == battle.team(self.strike.seat)
            actions.insert(0 if friendly else 1, Action("catch", "Catch it", RULE, (units,)))
        prompt = f"{self.strike.mode.gear.name} incoming! Does anyone try to catch it?"
        return Decision(self.seat, "catch", prompt, RULE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        if answer["action"] == "pass":
            return self.otherwise
        unit = answer["unit"]
        run = self._run(battle, unit)
        steps = set_off(battle, unit, run) if isinstance(run, Route) else ()
        return (*steps, _Reach(self, unit))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        if answer["action"] == "pass":
            return ()
        unit = answer["unit"]
        skill, (needed, modifiers) = battle.profile(unit).skill, _odds(battle, self.strike, unit)
        chance = skill_chance(battle.rules, skill, sum(each.value for each in modifiers), needed)
        facts = [
            Fact("Catch", percent(chance), RULE, chance),
            Fact("Skill Roll", f"{skill} against {needed}", "brikwars.skill.roll"),
        ]
        for each in modifiers:
            facts.append(Fact(each.source.capitalize(), signed(each.value), RULE))
            facts.append(Fact("If it fails", "it is hit", RULE, warning=True))
        if isinstance(run := self._run(battle, unit), Route):
            facts.append(Fact("Run", inches(run.end.cost), RULE))
        return tuple(facts)

    def in_reach(self, battle: Battle, unit: str) -> bool:
        at, z = self._nearest(battle.place(unit))
        return (
            within(math.dist(battle.place(unit), at), ARM) and abs(battle.body(unit).z - z) < STORY
        )

    def _catcher(self, battle: Battle, hopefuls: list[str], unit: str) -> Option | None:
        able = unit in hopefuls and self._run(battle, unit)
        return Option(unit, battle.label(unit)) if able else None

    def _run(self, battle: Battle, unit: str) -> Route | bool:
        """Its way to the line of the throw. True if it is there already."""
        if self.in_reach(battle, unit):
            return True
        start = battle.place(unit)
        at, z = self._nearest(start)
        if not free_to_walk(battle, unit) or within(math.dist(start, at), ARM):
            return False
        route = route_to(battle, unit, ahead(at, bearing(at, start), ARM - SLACK))
        return route if isinstance(route, Route) and abs(route.end.z - z) < STORY else False

    def _nearest(self, place: Point) -> tuple[Point, float]:
        (start, end), (rise, fall) = self.line, self.heights
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y = place[0] - start[0], place[1] - start[1]
        share = (x * dx + y * dy) / (dx * dx + dy * dy or 1)
        share = 0 if share <= 0 else 1 if share >= 1 else share
        return along(start, end, share), rise + (fall - rise) * share

    def _has_hands(self, battle: Battle, unit: str) -> bool:
        profile, missile = battle.profile(unit), missile_of(battle, self.strike)
        mass = battle.profile(missile).mass if missile else 0
        if not profile.conscious or unit == missile or load_of(profile):
            return False
        if missile in battle.units and battle.conscious(missile):
            return False  # It would have to be grabbed.
        strong = lifting_cost(profile.power, mass) is not None
        return strong and profile.free_hands >= (2 if mass else 1)


class _Reach(Effect[Battle], frozen=True):
    """The throw flies on if the catcher was stopped on the way."""

    catch: Catch
    unit: str

    def apply(self, battle: Battle) -> Steps:
        there = battle.conscious(self.unit) and self.catch.in_reach(battle, self.unit)
        return (_CatchRoll(self.catch.strike, self.unit),) if there else self.catch.otherwise


class _CatchRoll(Roll[Battle], frozen=True):
    strike: Strike
    unit: str

    def throw(self, battle: Battle) -> Throw | None:
        if self.unit not in battle.units:
            return None
        return Throw(battle.roller(self.unit), "catch", RULE, battle.profile(self.unit).skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        strike, unit = self.strike, self.unit
        skill, (needed, modifiers) = battle.profile(unit).skill, _odds(battle, strike, unit)
        roll = skill_result(battle.rules, skill, faces, modifiers, needed)
        skill_rolled(battle, unit)
        ending = "caught!" if roll.success else "right in the face!" if modifiers else "fumbled."
        text = (
            f"{battle.label(unit)} reaches for the {strike.mode.gear.name}: "
            f"{arithmetic(skill, faces, modifiers, roll)}, against {needed}: {ending}"
        )
        cue = Cue("pulse", unit, style="catch", text="Got it!" if roll.success else "Oops")
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, battle.roller(unit), dice=dice, cue=cue)
        missile = missile_of(battle, strike)
        if not roll.success:
            if modifiers:
                return (Impact(strike if unit == strike.target else astray(battle, strike, unit)),)
            source = battle.place(strike.attacker if battle.has(strike.attacker) else unit)
            return (Impact(astray(battle, strike, beside(battle, unit, source, DOT))),)
        if not missile:
            return ()
        if strike.mode.item:
            return come_to_hand(battle, missile, unit)
        end_flight(battle, missile)
        return (*take_up(battle, (unit,), missile), Reweigh(missile))
