"""Stones that stick to whoever steps on them (§ 9.8.1)."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.civilizations.pantus.lords import STONE, THEME, is_animate
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.contests import Contest, Effort, Remark
from wartable.games.brikwars.melee.towing import tow
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import RADIUS, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import first_within, within

RULE = "brikwars.civ-pantus.stone-cling"
STUCK = "stuck-to-a-stone"
"""A unit's mark, one for each Stone."""

_PERIL = 2


def _is_held(profile: Profile) -> bool:
    return profile.power <= profile.rules.civ_pantus.stone_cling.power


def _trodden(battle: Battle, unit: str, route: Route) -> tuple[float, str] | None:
    """The first enemy Stone that a walk steps on, and how far along it that is."""
    start, found = battle.place(unit), []
    for name, stone in battle.units.items():
        near = stone.solid and math.dist(start, stone.at) < route.end.inches + 2 * RADIUS
        if not near or not battle.hostile(unit, name) or not is_animate(battle, name, STONE):
            continue
        if battle.carrier(name) or name in battle.bonds(unit, STUCK):
            continue
        for a, b in pairwise(route.points):
            share = first_within(a.at, b.at, stone.at, 2 * RADIUS - SLACK)
            if share is not None and within(abs(a.z + (b.z - a.z) * share - stone.z), stone.solid):
                found.append((a.inches + (b.inches - a.inches) * share, name))
    return min(found, default=None)


class _Stick(Effect[Battle], frozen=True):
    unit: str
    stone: str

    def apply(self, battle: Battle) -> Steps:
        unit, stone = self.unit, self.stone
        if (
            unit in battle.units
            and is_animate(battle, stone, STONE)
            and battle.touching(unit, stone)
        ):
            battle.mark(unit, Mark(STUCK, stone))
            text = f"{battle.label(unit)} steps on {battle.label(stone)}, which does not let go!"
            cue = Cue("pulse", unit, style="shove", text="Shlup!")
            battle.log(RULE, text, battle.roller(stone), cue=cue)
        return ()


class _Unstick(Effect[Battle], frozen=True):
    unit: str
    stone: str

    def apply(self, battle: Battle) -> Steps:
        if self.unit in battle.units and self.stone in battle.bonds(self.unit, STUCK):
            battle.unmark(self.unit, STUCK, self.stone)
            battle.log(RULE, f"{battle.label(self.unit)} is rid of {battle.label(self.stone)}.")
        return ()


class Tread(Trait):
    name = "treading-on-stones"
    rule = RULE
    universal = True
    theme = THEME

    def stops(self, battle: Battle, unit: str, route: Route) -> Iterator[Stop]:
        """The walk ends there even if the unit may go on, since its Move has changed."""
        if trodden := _trodden(battle, unit, route):
            yield Stop(trodden[0], _Stick(unit, trodden[1]), final=True)

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if trodden := _trodden(battle, unit, route):
            drag = f"drags it at −{inches(battle.rules.civ_pantus.stone_cling.drag)}"
            fate = "is held fast" if _is_held(battle.profile(unit)) else drag
            text = f"stops after {inches(trodden[0])}, and {fate}"
            yield Fact(f"Steps on {battle.label(trodden[1])}", text, RULE, warning=True)

    def peril(self, battle: Battle, piece: str, route: Route) -> int:
        return _PERIL * bool(piece in battle.units and _trodden(battle, piece, route))

    def between_actions(self, battle: Battle) -> Steps:
        """A Stone lets go by crawling off, or when its life leaves it."""
        return [
            _Unstick(unit, stone)
            for unit in battle.units
            for stone in battle.bonds(unit, STUCK)
            if not is_animate(battle, stone, STONE) or not battle.touching(unit, stone)
        ]


def _straining(battle: Battle, unit: str, stone: str) -> Contest:
    """As for `brikwars.close.break-free`."""
    ours = Effort(unit, Rating((6,) * battle.profile(unit).power))
    theirs = Effort(stone, Rating((6,) * battle.rules.civ_pantus.stone_cling.power))
    return Contest(RULE, "straining", (ours, theirs), criticals=False)


class PryOff(Order):
    name = "pry-off"
    label = "Break free of a Stone"
    button = "Break free", "of the Stone"
    rule = RULE
    takes = "nothing"
    rank = 5

    def offer(self, battle: Battle, unit: str) -> Offer:
        if self.name in battle.activation(unit).used:
            return Refusal(RULE, "It has had this turn's try.")
        options = [Option(each, battle.label(each)) for each in battle.bonds(unit, STUCK)]
        return pick("stone", "From", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.use(unit, self.name)
        stone, stuck = answer["stone"], (Remark(RULE, f"{battle.label(unit)} tugs in vain."),)
        won = (_Unstick(unit, stone),)
        return (replace(_straining(battle, unit, stone), won=won, lost=stuck, tied=stuck),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        chance = _straining(battle, unit, answer["stone"]).chances(battle)[0]
        return (Fact("Escape", percent(chance), RULE, chance),)


class Stuck(Trait):
    name = STUCK
    rule = RULE
    rank = 95
    orders = (PryOff(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Stuck to {battle.label(mark.of)}"

    def adjust(self, profile: Profile) -> None:
        stones = sum([mark.trait == STUCK for mark in profile.marks])
        profile.move_penalty += stones * profile.rules.civ_pantus.stone_cling.drag

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        held = order.travels and _is_held(battle.profile(unit))
        return Refusal(RULE, "A Stone holds it fast.") if held else None

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        unit = strike.attacker
        if _is_held(battle.profile(unit)) and strike.target not in battle.bonds(unit, STUCK):
            return Refusal(RULE, "It can attack only the Stone that holds it.")
        return None

    def moved(self, battle: Battle, piece: str) -> Steps:
        """Two Stones that are stuck to each other are both held, so neither tows."""
        steps: list[Step] = []
        for stone in battle.bonds(piece, STUCK):
            if not battle.touching(piece, stone):
                towed = None if _is_held(battle.profile(piece)) else tow(battle, piece, stone, 0)
                steps += (_Unstick(piece, stone),) if towed is None else towed
        return steps
