"""Opportunity Fire (§ 3.1.2). Each enemy player is asked once about a move, for all their units.

The question's topic is `opportunity`, and its actions are:

- `all`: every unit makes its suggested attack as early as it can, unless that spends the weapon;
- `fire`: `units` do. Each one's weapon is given under its id, and the inches that the mover has
  come by then under `<id> at`; both have defaults;
- `hold`: nobody fires at this move;
- `wait`: nor at any other for the rest of the turn.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Cue,
    Decision,
    Distance,
    Effect,
    Fact,
    IllegalAnswer,
    Item,
    Menu,
    Option,
    Param,
    Preview,
    Refusal,
    Step,
    Steps,
    Subset,
)
from wartable.engine.names import counted, series
from wartable.engine.params import spelled
from wartable.games.brikwars.combat.attack import assault, prepared
from wartable.games.brikwars.combat.chances import prospect
from wartable.games.brikwars.combat.origins import cover_from, sector_of
from wartable.games.brikwars.combat.previews import attack_preview
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.movement.walking import Moving, Walk
from wartable.games.brikwars.ranged import watching
from wartable.games.brikwars.ranged.watching import RULE, TIMING, Crossing, Opening
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Modifier, Strike
from wartable.games.brikwars.victory import standing
from wartable.games.brikwars.wording import inches, percent

_MOST_NAMED = 3
_ALL = Action("all", "Open fire", RULE, hint="Each unit attacks as soon as it can.")
_HOLD = Action("hold", "Hold fire", RULE)
_WAIT = Action("wait", "Hold fire this turn", RULE, hint="You are not asked again in this turn.")


class Opportunist(Trait):
    name = "opportunist"
    rule = RULE
    universal = True

    def intercept(self, battle: Battle, walk: Walk) -> Step:
        return Spotted(walk) if watching.is_watched(battle, walk.unit, walk.route) else walk

    def modifiers(self, battle: Battle, strike: Strike) -> tuple[Modifier, ...]:
        if strike.occasion != "opportunity":
            return ()
        return (Modifier(battle.rules.attack.opportunity, "Opportunity Fire", RULE),)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        if strike.occasion == "opportunity" and watching.is_ready(battle, strike.attacker):
            watching.spend(battle, strike.attacker)
            text = f"{battle.label(strike.attacker)} sees its chance: Opportunity Fire!"
            battle.log(RULE, text, strike.seat, cue=Cue("pulse", strike.attacker, text="!"))
        return ()

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if found := watching.openings(battle, unit, route):
            names = series(each.unit for each in found)
            yield Fact("Opportunity Fire", f"from {names}", RULE, warning=True)
            kill = _kill_chance(Crossing(battle, unit, route), found)
            text = f"{percent(kill)}, if all fire"
            yield Fact("Shot down", text, RULE, kill, warning=True)


class Spotted(Effect[Battle], frozen=True):
    """The move is declared, and whatever comes before its first step is over."""

    walk: Moving

    def apply(self, battle: Battle) -> Steps:
        walk = self.walk
        if not watching.is_mover(battle, walk.unit):
            return ()
        openings = watching.openings(battle, walk.unit, walk.route)
        for trait in battle.traits[Trait.preempts]:
            for opening in openings.copy():
                if settled := trait.preempts(battle, walk, opening):
                    walk = settled
                    openings.remove(opening)
        return _onward(battle, walk, tuple(openings))


def _onward(battle: Battle, walk: Moving, openings: tuple[Opening, ...]) -> Steps:
    """Ask the next player in turn order who has an opening, or else start walking."""
    seats = {battle.units[each.unit].seat for each in openings if each.unit in battle.units}
    seat = next((seat for seat in battle.order if seat in seats), None)
    if seat is None:
        return (walk,)
    battle.declared = tuple([point.at for point in walk.route.points])
    return (TakeOpportunity(seat, walk, openings),)


class TakeOpportunity(Ask[Battle], frozen=True):
    """`openings` are those of `seat` and of the players who are asked after it."""

    seat: int
    walk: Moving
    openings: tuple[Opening, ...]

    def question(self, battle: Battle) -> Decision | None:
        mover, route, own = self.walk.unit, self.walk.route, self._own(battle)
        # After a surrender the rest must still go on.
        if not own or not watching.is_mover(battle, mover):
            return Decision(standing(battle)[0], "opportunity", "Nobody fires.", RULE, (_HOLD,))
        crossing = Crossing(battle, mover, route)
        items = tuple([_shooter(crossing, each) for each in own])
        fire = Action(
            "fire", "Choose shots", RULE, (_Shooters("units", "Units", RULE, items, 1, len(own)),)
        )
        actions = (*([_ALL] if any(map(_is_routine, own)) else []), _HOLD, fire, _WAIT)
        names = series(battle.label(each.unit) for each in own)
        who = names if len(own) <= _MOST_NAMED else f"{counted(len(own), 'unit')} of yours"
        prompt = (
            f"{battle.label(mover)} is moving {inches(route.end.inches)}, and "
            f"{who} can take Opportunity Fire."
        )
        return Decision(self.seat, "opportunity", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        walk, own = self.walk, self._own(battle)
        battle.declared = ()
        if not watching.is_mover(battle, walk.unit):
            return ()
        if shots := self._shots(battle, answer):
            crossing = Crossing(battle, walk.unit, walk.route)
            stops = [Stop(far, SnapShot(crossing.strikes(unit, it))) for unit, it, far in shots]
            walk = walk.with_stops(stops)
        elif answer["action"] == "wait":
            for unit in battle.led_by(self.seat):
                battle.note(watching.HOLDING, unit)
        asked = {each.unit for each in own}
        return _onward(battle, walk, tuple([it for it in self.openings if it.unit not in asked]))

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        shots, facts = self._shots(battle, answer), list[Fact]()
        if not shots:
            return ()
        crossing = Crossing(battle, self.walk.unit, self.walk.route)
        for unit, salvo, far in shots:
            crossing.place(far)
            lines = attack_preview(crossing.battle, crossing.strikes(unit, salvo))
            if len(shots) == 1:
                return lines
            text = f"{salvo.label}, {lines[0].value} to hit, after {inches(far)}"
            facts.append(Fact(battle.label(unit), text, TIMING))
            facts += [line for line in lines if line.warning]
        kill = _kill_chance(crossing, shots)
        total = Fact("Kill", percent(kill), "brikwars.damage.armor-roll", kill)
        return total, *dict.fromkeys(facts)

    def _own(self, battle: Battle) -> list[Opening]:
        units = battle.units
        return [it for it in self.openings if it.unit in units and units[it.unit].seat == self.seat]

    def _shots(self, battle: Battle, answer: Answer) -> list[Opening]:
        if answer["action"] == "all":
            return [each for each in self._own(battle) if _is_routine(each)]
        return [
            Opening(unit, battle.profile(unit).salvos[answer[unit]], answer[f"{unit} at"])
            for unit in answer.get("units", ())
        ]


class SnapShot(Effect[Battle], frozen=True):
    strikes: tuple[Strike, ...]

    def apply(self, battle: Battle) -> Steps:
        unit, mover = self.strikes[0].attacker, self.strikes[0].target
        if not watching.is_mover(battle, mover) or not watching.is_ready(battle, unit):
            return ()
        mode = self.strikes[0].mode
        in_field = sector_of(battle, unit, mode).holds(battle.place(mover))
        hidden = cover_from(battle, unit, mode, mover)
        return assault([self.strikes]) if in_field and not hidden else ()


def _is_routine(opening: Opening) -> bool:
    return not opening.salvo.modes[0].expends


def _kill_chance(crossing: Crossing, shots: list[Opening]) -> float:
    """It leaves out a mover that is stunned, and so stops short of the later shots."""
    alive, battle = 1.0, crossing.battle
    for unit, salvo, far in shots:
        crossing.place(far)
        strikes = [prepared(battle, each) for each in crossing.strikes(unit, salvo)]
        alive *= 1 - prospect(battle, strikes).kill
    return 1 - alive


def _shooter(crossing: Crossing, opening: Opening) -> Item:
    unit, battle = opening.unit, crossing.battle
    keys = [salvo.key for salvo in watching.ready_salvos(battle.profile(unit))]
    name, unfold = battle.label(unit), partial(_weapon, crossing, unit)
    weapon = Menu(unit, name, RULE, default=opening.salvo.key, values=keys, unfold=unfold)
    return Item(unit, name, params=(weapon,))


def _weapon(crossing: Crossing, unit: str, key: str) -> Option | Refusal | None:
    salvo = crossing.battle.profile(unit).salvos.get(key)
    if salvo is None or not watching.is_ready_weapon(salvo.modes[0]):
        return None
    first = crossing.first_exposed(unit, salvo)
    if first is None:
        return Refusal(TIMING, "The mover never comes within that weapon's reach.")
    fault = partial(crossing.fault, unit, salvo)
    last = crossing.first_exposed(unit, salvo, backward=True) or first
    moment = _Moment(f"{unit} at", "When the mover has come", TIMING, first, last, first, fault)
    return fault(first) or Option(key, salvo.label, (moment,))


class _Shooters(Subset, frozen=True):
    """Its items have Menus, which must be opened to be shown."""

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        items = tuple([replace(each, params=spelled(each.params, draft)) for each in self.items])
        return Subset(self.name, self.label, self.rule, items, self.least, self.most)


class _Moment(Distance, frozen=True):
    """Inches along the route for which `fault` finds nothing. It may be left out."""

    fault: Callable[[float], Refusal | None]

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check({self.name: given.get(self.name, self.default)}, clean)
        if refusal := self.fault(clean[self.name]):
            raise IllegalAnswer(refusal.rule, f"{refusal.reason} Try {self.default:g} inches.")

    def sample(self, rng: Random, answer: Answer) -> None:
        super().sample(rng, answer)
        if self.fault(answer[self.name]):
            answer[self.name] = self.default

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return (each for each in super().extend(answer) if not self.fault(each[self.name]))

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Distance(self.name, self.label, self.rule, self.low, self.high, self.default)
