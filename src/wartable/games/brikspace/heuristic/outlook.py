"""How good a place and a facing would be for one ship or pod."""

import math

from wartable.games.brikspace.combat.activation import cannot_activate
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.attacks import forecast_shot
from wartable.games.brikspace.heuristic import firepower
from wartable.games.brikspace.heuristic.carriers import home_of
from wartable.games.brikspace.heuristic.firepower import Reach, reaches, salvo
from wartable.games.brikspace.heuristic.piloting import Mark, stopping_point
from wartable.games.brikspace.heuristic.worth import (
    boarding_gain,
    gain,
    mean_damage,
    per_point,
    worth,
)
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import grids
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.victory import strengths
from wartable.tabletop import Point, bearing, gap, in_arc, shifted, within_angle

_WATCHED = 5
"""How many of the nearest enemies are weighed."""
_CAUTION = {"ship": 0.15, "pod": 0.5}
"""The share of the enemy's possible fire that is expected to fall on one craft."""
_PULL = 0.06
"""What it costs to be an inch further from the goal than is wanted."""
_HASTE = 0.03
"""What an inch of braking distance costs."""
_FIGHTING_ON = 5
"""Added to what a craft stands to lose, so that the cheapest keep to the table too."""
_RETREAT = 30
"""How far off a ship that cannot fight stays while its side is ahead."""


class Outlook:
    """It is built once for a move, and then asked about each course."""

    def __init__(self, battle: Battle, craft: Craft) -> None:
        self.battle, self.craft = battle, craft
        rules, seat = battle.rules, craft.controller
        enemies = [each for each in battle.targets_for(seat) if each.kind in ("ship", "pod")]
        near = firepower.nearest(craft, enemies, _WATCHED)
        self.targets = [
            (each, reaches(rules, craft, each) + self._teleporter(each)) for each in near
        ]
        self.threats = [(each, reaches(rules, each, craft)) for each in near if not each.disabled]
        self.torpedoes = [each for each in battle.targets_for(seat) if each.kind == "torpedo"]
        self.missiles = [
            (
                launcher,
                each.attack.part,
                gain(battle, seat, forecast_shot(battle, each.attack).harms),
            )
            for each in battle.missiles
            if each.attack.target == craft.id and (launcher := battle.live_ship(each.attack.ship))
            if launcher.controller == each.crew and launcher.parts[each.attack.part].hit_points
        ]
        self.grids = any(battle.sides[owner] != craft.side for owner, _ in grids(battle).values())
        self.point = per_point(rules, craft)
        self.stake = worth(rules, craft) + _FIGHTING_ON
        self.home = home_of(battle, craft)
        self.quarry, self.wanted = (self.home, 0.0) if self.home else self._quarry()

    def marks(self) -> list[Mark]:
        """The goal first, and the two nearest other enemies."""
        craft, quarry = self.craft, self.quarry
        if quarry is None:
            return []
        wanted = self.battle.rules.bay.recover / 2 if self.home else self.wanted
        others = [each for each, _ in self.targets if each is not quarry][:2]
        return [(each.at, craft.radius + each.radius + wanted) for each in (quarry, *others)]

    def attack(self, at: Point, facing: float) -> float:
        """What its weapons could do this turn, each against its best target."""
        best: dict[int, float] = {}
        for target, weapons in self.targets:
            between = gap(at, self.craft.radius, target.at, target.radius)
            if between > self.craft.reach and not self.battle.parties_on(
                self.craft, self.craft.controller
            ):
                continue
            aside = bearing(at, target.at) - facing
            bearing_on = [
                each
                for each in weapons
                if each.least <= between <= each.most
                and each.value > best.get(each.part, 0)
                and within_angle(aside, each.middle, each.spread)
            ]
            if bearing_on and not self._hidden(at, target.at):
                best |= {each.part: each.value for each in bearing_on}
        return sum(best.values())

    def danger(self, at: Point) -> float:
        """From missiles in flight, torpedoes and the enemy's next salvoes."""
        rules, craft, total = self.battle.rules, self.craft, 0.0
        for launcher, part, value in self.missiles:
            middle, spread = firepower.arc_of(rules, launcher.parts[part].mount)
            total -= value * in_arc(launcher.at, launcher.facing + middle, 2 * spread, at)
        for enemy, weapons in self.threats:
            between = gap(at, craft.radius, drifted(enemy), enemy.radius)
            total += _CAUTION[craft.kind] * salvo(weapons, between - firepower.thrust_of(enemy) / 2)
        for torpedo in self.torpedoes:
            weapon = armory(rules)[torpedo.type]
            reach = weapon.blast + craft.radius + torpedo.radius
            coasted = math.dist(at, drifted(torpedo))
            if (
                min(math.dist(at, torpedo.at), coasted, abs(coasted - torpedo.acceleration))
                <= reach
            ):
                damage = mean_damage(weapon.damage, craft.armor, craft.hit_points)
                total += damage * self.point / 2
        return total

    def progress(self, at: Point, velocity: Point) -> float:
        """Towards its goal, now and after one more drift, at a speed that it can shed."""
        craft, quarry = self.craft, self.quarry
        value = -_HASTE * math.dist(at, stopping_point(craft, at, velocity))
        if quarry is None:
            return value - _HASTE * math.hypot(*velocity)
        now = gap(at, craft.radius, quarry.at, quarry.radius)
        then = gap(shifted(at, velocity), craft.radius, drifted(quarry), quarry.radius)
        if self.home and now <= self.battle.rules.bay.recover:
            return worth(self.battle.rules, craft)
        detour = 5 * self._hidden(at, quarry.at)
        return value - _PULL * (abs(now - self.wanted) / 2 + abs(then - self.wanted) + detour)

    def _hidden(self, at: Point, other: Point) -> bool:
        return any(rock.blocks(at, other) for rock in self.battle.obstacles)

    def _teleporter(self, target: Craft) -> list[Reach]:
        craft, seat = self.craft, self.craft.controller
        reach = self.battle.rules.ability.boarding_teleporter.range
        return [
            Reach(number, 0, reach, 0, 180, boarding_gain(self.battle, seat, target))
            for number, part in enumerate(craft.parts)
            if part.name == "boarding-teleporter" and target.kind == "ship"
            if self.battle.parties_on(craft, seat) and not cannot_activate(craft, number)
        ]

    def _quarry(self) -> tuple[Craft | None, float]:
        """The enemy to close with, and the gap to close to."""
        if not self.targets:
            return None, 0.0
        battle, craft, seat = self.battle, self.craft, self.craft.controller
        boards = bool(battle.parties_on(craft, seat))

        def appeal(entry: tuple[Craft, list[Reach]]) -> float:
            target, weapons = entry
            prize = boarding_gain(battle, seat, target) if boards and target.kind == "ship" else 0
            return (0.1 + prize + salvo(weapons, 0)) / (15 + math.dist(craft.at, target.at))

        target, weapons = max(self.targets, key=appeal)
        kinds = {part.kind for part in craft.parts if part.usable}
        if boards or "contact" in kinds:
            return target, 1.0
        if weapons:
            best = max(each.value for each in weapons)
            useful = [each for each in weapons if each.value >= best / 3]
            least = max(each.least for each in useful)
            return target, max(least + 1, 0.75 * min(each.most for each in useful))
        if "torpedo" in kinds or battle.aboard(craft.id):
            return target, 12.0
        totals = strengths(battle)
        ahead = totals[craft.side] > max(n for side, n in totals.items() if side != craft.side)
        return target, _RETREAT if ahead else 1.0
