"""Orders in the Movement phase."""

from collections.abc import Iterator
from functools import partial
from math import dist, hypot

from wartable.engine import Answer
from wartable.engine.names import series
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.heuristic import helm, piloting
from wartable.games.brikspace.heuristic.offers import offered, values
from wartable.games.brikspace.heuristic.outlook import Outlook
from wartable.games.brikspace.movement.course import (
    Course,
    coasting,
    contact_on,
    final_facing,
    plot,
)
from wartable.games.brikspace.strategy.arms import direction
from wartable.games.brikspace.strategy.counsel import Counsel
from wartable.games.brikspace.strategy.manoeuvre import Appraisal, Manoeuvre, is_gunship

_NOTABLE = 0.25
"""The points that a merit of a move must be worth to be mentioned."""
_MERITS = 2


class Moving(Counsel):
    def answers(self, usual: Answer) -> Iterator[Answer]:
        if usual["action"] == "move" and is_gunship(self.battle, self.battle.craft[usual["craft"]]):
            self.allowance.spend()
            manoeuvre = Manoeuvre(self.prices, self.battle.craft[usual["craft"]])
            for _, course in manoeuvre.search(self.allowance):
                yield piloting.order(self.battle, "move", course)

    def regret(self, answer: Answer) -> float | None:
        if answer["action"] == "move":
            return self._regret(plot(self.battle, answer))
        if answer["action"] == "coast":
            waiting = values(offered(self.decision, "move"))
            return sum(self._regret(coasting(self.battle.craft[each])) for each in waiting)
        return 0.0

    def _regret(self, course: Course) -> float:
        battle, craft = self.battle, self.battle.craft[course.craft]
        if is_gunship(battle, craft):
            manoeuvre = Manoeuvre(self.prices, craft)
            *_, (best, _) = manoeuvre.search(self.allowance)
            return max(0, best - manoeuvre.appraise(course).total)
        outlook = Outlook(battle, craft)
        score = partial(helm.score, outlook)
        tried = piloting.courses(battle, craft, outlook.marks())
        return max(0, max(score(helm.pivoted(outlook, each)) for each in tried) - score(course))

    def reason(self, answer: Answer) -> str | None:
        battle = self.battle
        if answer["action"] == "launch":
            return "The enemy is near enough for the docked craft to join the fight."
        if answer["action"] != "move":
            return "No ship gains by firing its engines."
        course, craft = plot(battle, answer), battle.craft[answer["craft"]]
        contact = contact_on(battle, craft, course.end)
        if contact and (struck := battle.craft.get(contact.struck)):
            boards = struck.kind == "ship" and battle.parties_on(craft, self.seat)
            aim = "to put boarders aboard" if boards else "as the best course open to it"
            if not boards and craft.hit_points >= struck.hit_points:
                aim = f"with {craft.hit_points} ramming dice against {struck.hit_points}"
            return f"{craft.name} rams {struck.name} {aim}."
        merits = self._merits(craft, course) if is_gunship(battle, craft) else []
        return f"{craft.name} {series(merits[:_MERITS] or [self._errand(craft, course)])}."

    def _merits(self, ship: Craft, course: Course) -> list[str]:
        """What the course does, and what it does better than coasting would."""
        manoeuvre = Manoeuvre(self.prices, ship)
        exchange, nose = manoeuvre.exchange, direction(final_facing(course))
        chosen, idle = manoeuvre.appraise(course), manoeuvre.appraise(manoeuvre.coasting())
        at, merits = complex(*chosen.at), []
        if idle.peril > chosen.peril + self.prices.of(ship) / 4:
            rocks = " or hitting a rock" * bool(self.battle.obstacles)
            merits.append(f"burns in time to avoid leaving the table{rocks}")
        if chosen.fire.shielded and exchange.bearer:
            whose = "its own" if exchange.bearer is ship else f"{exchange.bearer.name}'s"
            merits.append(f"will shelter under {whose} shield")
        shots = exchange.shots(ship, at, nose)
        if shots and chosen.fire.guns:
            _, target = max(shots.values(), key=lambda shot: shot[0])
            labels = [ship.parts[n].label for n, shot in shots.items() if shot[1] is target]
            weapons = f"its {labels[0]}" if len(labels) == 1 else f"{len(labels)} weapons"
            merits.append(f"brings {weapons} to bear on {target.name}")
        elif chosen.fire.missiles > _NOTABLE:
            merits.append("lines up a missile that will be hard to evade")
        return merits + _escapes(manoeuvre, chosen, idle)

    def _errand(self, craft: Craft, course: Course) -> str:
        outlook = Outlook(self.battle, craft)
        if outlook.home:
            return f"makes for {outlook.home.name} to rearm"
        slows = hypot(*course.velocity) < hypot(*craft.velocity)
        if (quarry := outlook.quarry) is None:
            return "brakes" if slows else "holds its course"
        if dist(course.end, quarry.at) < dist(craft.at, quarry.at):
            return f"closes with {quarry.name}{', braking so as not to overshoot' * slows}"
        if slows:
            return f"brakes to come round on {quarry.name}"
        return f"keeps its distance from {quarry.name}"


def _escapes(manoeuvre: Manoeuvre, chosen: Appraisal, idle: Appraisal) -> list[str]:
    incoming, at, there = manoeuvre.exchange.incoming, complex(*chosen.at), complex(*idle.at)
    if incoming.missiles(at) < incoming.missiles(there):
        return ["slips out of the arc of an incoming missile"]
    if incoming.torpedoes(at) < incoming.torpedoes(there):
        return ["gets clear of a torpedo's run"]
    if chosen.fire.suffered < idle.fire.suffered - _NOTABLE:
        return ["leaves the enemy poorer shots next turn"]
    return []
