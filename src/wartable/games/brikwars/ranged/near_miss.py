"""Near misses: the opponent says where a missed shot lands (§ 3.1.1).

The question's topic is `near-miss`, and its actions are `ground` (`at` a place), `sky` and `strike`
(a `target`). The most spiteful answer that costs the chooser nothing comes first.
"""

import math
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Agenda,
    Answer,
    Ask,
    Cue,
    Decision,
    Fact,
    Menu,
    Option,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.combat.attack import Impact, damage_of, harm_of
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import felt
from wartable.games.brikwars.combat.skill import fails_on, failures
from wartable.games.brikwars.combat.targeting import is_target
from wartable.games.brikwars.field.spots import Judged
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import RADIUS, Target
from wartable.games.brikwars.ranged.landings import CHOOSER, Scatter, has_area
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import BLAST_DICE, SkillResult, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches, percent
from wartable.scene import place_id
from wartable.tabletop import Circle, Point, Region

RULE = "brikwars.ranged.near-miss"
_SKY = Action("sky", "Into the sky", CHOOSER)
_BAND = 2
"""About how many inches each die of a blast carries, for suggesting a safe landing."""


def _missed_by(strike: Strike, total: int) -> float:
    return strike.missed_by or max(1, strike.mode.ur - total)


class NearMiss(Trait):
    """`usual` is what becomes of a shot that is simply lost."""

    name = "near-miss"
    rule = RULE
    rank = 50
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.ranged.near_miss

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        mode = strike.mode
        if mode.delivery == "blow" or not battle.has(strike.attacker):
            return usual
        strike = replace(strike, missed_by=_missed_by(strike, roll.total), pooled=False)
        scatter = Scatter(battle, strike)
        seat = scatter.chooser()
        if seat is None:
            return usual
        lands = has_area(mode) or mode.delivery == "throw" or not scatter.sky_is_open()
        if (
            lands
            or battle.taped
            or any(
                battle.profile(piece).armor and not scatter.piece_fault(piece, seat)
                for piece in battle.each_near(strike.target, scatter.radius)
            )
        ):
            return (PickLanding(strike, tuple(usual)),)
        return usual

    def strays(self, battle: Battle, strike: Strike) -> Iterator[tuple[float, Point]]:
        if strike.mode.delivery == "blow" or strike.sure:
            return
        modifier, chances = sum(each.value for each in strike.modifiers), dict[float, float]()
        arrival = math.prod(
            trait.arrival_chance(battle, strike)
            for trait in strike.mode.traits[Trait.arrival_chance]
        )
        skill = strike.rolls(battle.profile(strike.attacker).skill)
        fails = fails_on(battle, strike)
        for total, chance in failures(battle.rules, skill, modifier, strike.mode.ur, fails):
            missed_by = _missed_by(strike, total)
            chances[missed_by] = chances.get(missed_by, 0) + chance * arrival
        for missed_by, chance in chances.items():
            scatter = Scatter(battle, replace(strike, missed_by=missed_by))
            spot = next((spot for spot in scatter.spots() if not scatter.spot_fault(spot)), None)
            yield chance, spot or scatter.aim.at


class Landing(Judged, frozen=True):
    """It keeps the strike, so that the board can draw the blast."""

    strike: Strike


class PickLanding(Ask[Battle], frozen=True):
    """`lost` are the steps of a shot that goes into the sky."""

    strike: Strike
    lost: Steps = ()

    def question(self, battle: Battle) -> Decision | None:
        strike = self.strike
        if not battle.has(strike.attacker) or not battle.has(strike.target):
            return None
        scatter = Scatter(battle.copy(), strike)
        seat = scatter.chooser()
        if seat is None:
            return None
        ground, sky = partial(_ground, scatter, seat), _SKY if scatter.sky_is_open() else None
        pieces = sorted(scatter.pieces(), key=lambda name: not _is_prey(scatter, name))
        unfold = partial(_piece, scatter, seat)
        targets = Menu("target", "What it hits", CHOOSER, values=pieces, unfold=unfold)
        first = next((it for it in pieces if isinstance(targets.option(it), Option)), None)
        hit = Action("strike", "On someone or something", CHOOSER, (targets,)) if first else None
        if first and _is_prey(scatter, first) and not has_area(strike.mode):
            actions = Agenda(strike=hit, ground=ground, sky=sky)
        else:
            actions = Agenda(ground=ground, sky=sky, strike=hit)
        prompt = (
            f"{battle.label(strike.attacker)} missed {battle.label(strike.target)} "
            f"({strike.mode.label}). You say where it lands, within {inches(scatter.radius)}."
        )
        return Decision(seat, "near-miss", prompt, RULE, actions)

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        landed = self._landed(battle, answer)
        if battle.listener:
            self._log(battle, landed)
        return (Impact(landed),) if landed else self.lost

    def preview(self, battle: Battle, seat: int, answer: Answer) -> Preview:
        landed = self._landed(battle, answer)
        if landed is None:
            return (Fact("Harm", "none", CHOOSER),)
        facts = []
        if isinstance(landed.target, str) and (
            harm := felt(battle, harm_of(landed, damage_of(battle, landed)))
        ):
            kill, stun = harm_outcome(battle, harm)
            own = _team_of(battle, landed.target) == battle.team(seat)
            label = "Kill" if landed.target in battle.units else "Destroy"
            facts.append(Fact(label, percent(kill), harm.rule, kill, warning=own))
            if stun:
                facts.append(Fact("Stun", percent(stun), "brikwars.damage.stun", stun, warning=own))
        if has_area(landed.mode) and landed.attacker in battle.units:
            theirs = replace(landed, seat=seat)  # So that "friends" are the chooser's.
            for trait in landed.mode.traits[Trait.facts]:
                facts += trait.facts(battle, theirs)
        return tuple(facts)

    def _landed(self, battle: Battle, answer: Answer) -> Strike | None:
        if answer["action"] == "sky":
            return None
        return strayed(
            battle, self.strike, answer.get("target") or (answer["at"][0], answer["at"][1])
        )

    def _log(self, battle: Battle, landed: Strike | None) -> None:
        scatter, mode = Scatter(battle, self.strike), self.strike.mode
        text = f'A miss by {self.strike.missed_by:g} may stray {round(scatter.radius, 3):g}"'
        fate, cue = "it whistles off into the sky.", None
        if landed:
            where = landed.target
            node = where if isinstance(where, str) else place_id(where)
            fate = f"it {'hits' if where == node else 'lands on'} {battle.label(where)}!"
            cue = Cue("shot", node, landed.attacker, f"{mode.delivery} {mode.gear.group}", "Oops!")
        battle.log(RULE, f"{text}: {fate}", scatter.chooser(), cue=cue)


def strayed(battle: Battle, strike: Strike, where: Target) -> Strike:
    where = battle.beside_target(where, strike.target)
    layers = strike.layers if where == strike.target else ()
    return replace(strike, target=where, at_unit=False, layers=layers)


def _team_of(battle: Battle, piece: str) -> int | None:
    unit = battle.units.get(piece)
    return battle.team(unit.seat) if unit else None


def _is_prey(scatter: Scatter, piece: str) -> bool:
    """Whether it is a unit of the attacker's team."""
    battle = scatter.battle
    return piece in battle.units and _team_of(battle, piece) == battle.team(scatter.strike.seat)


def _piece(scatter: Scatter, chooser: int, value: str) -> Option | Refusal | None:
    if not is_target(scatter.battle, value):
        return None
    return scatter.piece_fault(value, chooser) or Option(value, scatter.battle.label(value))


def _ground(scatter: Scatter, chooser: int) -> Action | None:
    spots = _by_safety(scatter, chooser) if has_area(scatter.strike.mode) else scatter.spots()
    best = next((spot for spot in spots if not scatter.spot_fault(spot)), None)
    if best is None:
        return None
    region = Region((Circle(scatter.aim.at, max(scatter.radius, 0.001)), scatter.battle.table))
    at = Landing("at", "Where", CHOOSER, region, 0, best, scatter.spot_fault, scatter.strike)
    return Action("ground", "On the ground", CHOOSER, (at,))


def _by_safety(scatter: Scatter, chooser: int) -> list[Point]:
    """Far from the chooser's units and near the attacker's."""
    battle, parts = scatter.battle, scatter.strike.mode.parts
    dice = sum(sides in BLAST_DICE for part in parts for sides in part.rating.dice)
    reach, aim = _BAND * max(1, dice) + RADIUS, scatter.aim.at
    stakes = {battle.team(scatter.strike.seat): -1, battle.team(chooser): 1}
    near = [
        (unit.at, stakes.get(battle.team(unit.seat), 0))
        for unit in battle.units.values()
        if math.dist(unit.at, aim) <= scatter.radius + reach
    ]

    def danger(spot: Point) -> float:
        gaps = ((math.dist(at, spot), stake) for at, stake in near)
        return sum(stake * (2 - gap / reach) for gap, stake in gaps if gap <= reach)

    return sorted(scatter.spots(), key=danger)
