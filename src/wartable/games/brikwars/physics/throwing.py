"""How far a throw carries (§ 3.6.3). A mode that `uses` this trait rolls for its range."""

import math
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wartable.engine import Fact, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.attack import AttackRoll, Impact
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.catching import chances_to_catch
from wartable.games.brikwars.physics.flight import astray
from wartable.games.brikwars.physics.strength import heave
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.rows import ThrownRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import Point, ahead, within

RULE = "brikwars.object.throw-range"


def throw_figures(
    profile: Profile, *uses: str, power: int, mass: int = 0, drag: float = 0, times: int = 1
) -> dict[str, Any]:
    """The fields of a Mode that every throw has. `drag` comes off its range."""
    reach = max(0, heave(power, mass) + profile.skill.best - drag) * times
    return {"delivery": "throw", "reach": reach, "arcs": True, "uses": (Throwing.name, *uses)}


def _times(mode: Mode) -> int:
    return mode.gear.row.throws if isinstance(mode.gear.row, ThrownRow) else 1


def range_of(mode: Mode, skill: Rating, rolled: int) -> float:
    """`Mode.reach` is the range of the best roll, so a worse one counts back from there."""
    return max(0, mode.reach - (skill.best - rolled) * _times(mode))


def _formula(mode: Mode, skill: Rating) -> str:
    text = str(skill + round(mode.reach / _times(mode) - skill.best))
    return f'{text}"' if _times(mode) == 1 else f'({text}") × {_times(mode)}'


def _skill(battle: Battle, strike: Strike) -> Rating:
    return strike.mode.skill or battle.profile(strike.attacker).skill


def way_of(battle: Battle, strike: Strike) -> float:
    """The range that it needs."""
    detours = [trait.detour(battle, strike) for trait in strike.mode.traits[Trait.detour]]
    return battle.gap(strike.attacker, strike.target) + sum(detours)


def short_landing(battle: Battle, strike: Strike, carried: float) -> Point:
    """So far along the line to the target, which may be above or below the thrower."""
    thrower, target = strike.attacker, battle.body(strike.target)
    start, gap = battle.place(thrower), way_of(battle, strike)
    across = math.dist(start, target.at) - target.radius - RADIUS
    length = RADIUS + carried * min(1, across / gap)
    return battle.table.clamp(ahead(start, battle.bearing(thrower, strike.target), length))


def _shortfalls(battle: Battle, strike: Strike) -> Iterator[tuple[float, float]]:
    """The chance and the range of each roll that falls short."""
    skill, gap = _skill(battle, strike), way_of(battle, strike)
    for total, _, chance in spread(skill):
        if not within(gap, carried := range_of(strike.mode, skill, total)):
            yield chance, carried


class Throwing(Trait):
    name = "throwing"
    rule = RULE
    rank = 70

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.occasion == "turn" and battle.activation(strike.attacker).attacks:
            return Refusal(RULE, "A throw must be a unit's only attack of the turn.")
        return None

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if strike.occasion == "turn":
            battle.tally(strike.attacker, busy=True)
        return ()

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        return (RangeRoll(strike, _skill(battle, strike), (*usual,)),)

    def arrival_chance(self, battle: Battle, strike: Strike) -> float:
        return max(0, 1 - sum([chance for chance, _ in _shortfalls(battle, strike)]))

    def strays(self, battle: Battle, strike: Strike) -> Iterator[tuple[float, Point]]:
        for chance, carried in _shortfalls(battle, strike):
            yield chance, short_landing(battle, strike, carried)

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        yield Fact("Range", _formula(strike.mode, _skill(battle, strike)), RULE)
        if short := sum([chance for chance, _ in _shortfalls(battle, strike)]):
            yield Fact("Falls short", percent(short), RULE, short, warning=True)


class RangeRoll(Roll[Battle], frozen=True):
    """The strike goes on with the rolled range as its mode's reach."""

    strike: Strike
    skill: Rating
    usual: Steps

    def throw(self, battle: Battle) -> Throw | None:
        if not battle.has(self.strike.attacker) or not battle.has(self.strike.target):
            return None
        return Throw(self.strike.seat, "throwing range", RULE, self.skill.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        mode, thrower = self.strike.mode, self.strike.attacker
        carried = range_of(mode, self.skill, self.skill.total(faces))
        strike = replace(self.strike, mode=replace(mode, reach=carried))
        gap = way_of(battle, strike)
        enough = within(gap, carried)
        if battle.listener:
            text = (
                f"{battle.label(thrower)} winds up ({mode.label}), with a range of "
                f"{_formula(mode, self.skill)}: {wording.rolled(self.skill, faces)} for "
                f"{inches(carried)}, needing {inches(gap)}{'.' if enough else ': it falls short!'}"
            )
            dice = self.skill.shown(faces, "hit" if enough else "miss")
            battle.log(RULE, text, strike.seat, dice=dice)
        if enough:
            onward = [
                replace(step, strike=strike) if isinstance(step, AttackRoll) else step
                for step in self.usual
            ]
            return chances_to_catch(battle, strike, (*onward,))
        short = astray(battle, strike, short_landing(battle, strike, carried))
        steps = chances_to_catch(battle, short, (Impact(short),), short=True)
        for trait in mode.traits[Trait.on_short]:
            steps = trait.on_short(battle, strike, steps)
        return steps
