"""Blasts, puddles and effects with an Area. The players say who is how far from the middle."""

from typing import Any

from wartable.companion import tape
from wartable.engine import Action, Answer, Ask, Decision, Effect, Item, Steps, Subset
from wartable.games.brikwars.bases.power import Fireball
from wartable.games.brikwars.buildings.breaching import SecondaryBlast
from wartable.games.brikwars.combat.attack import Impact
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import strike_plan
from wartable.games.brikwars.hazards.extents import around, gap_between, point_struck
from wartable.games.brikwars.hazards.falloff import COVER, FALLOFF, Blast, bands
from wartable.games.brikwars.hazards.incendiaries import Spill
from wartable.games.brikwars.hazards.volatile import volatile
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.shoving import Shove, is_loose
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.powers.delivery import Occur
from wartable.games.brikwars.powers.striking import casting_in
from wartable.games.brikwars.referee.forms import NONE, one_of
from wartable.games.brikwars.referee.plots import Leave
from wartable.games.brikwars.referee.scenery import bystanders, screens
from wartable.games.brikwars.referee.stand_ins import stand_in
from wartable.games.brikwars.referee.state import Spread, TapedBattle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead
from wartable.tabletop.solids import Body


class WhoIsNear(Ask[TapedBattle], frozen=True):
    """Each piece's distance is given under its id, and what shields it under `<id> cover`."""

    step: Effect[Any]
    news: str
    centre: Body
    reach: float
    seat: int
    struck: str = ""

    def question(self, battle: TapedBattle) -> Decision:
        live = [name for name, it in battle.things.items() if it.item and volatile(battle, name)]
        known, walls = self._known(battle), screens(battle)
        pieces = [it for it in (*bystanders(battle), *live) if it not in known]
        items = [self._item(battle, it, walls) for it in pieces if not battle.carrier(it)]
        near = Subset("near", "Who, and how far", FALLOFF, tuple(items), 1, len(items))
        actions = [Action("near", "Name them", FALLOFF, (near,))] * bool(items)
        actions.append(Action("nobody", "Nobody else" if known else "Nobody", FALLOFF))
        on = f" on {battle.label(self.struck)}" if self.struck else ""
        prompt = f"{self.news}{on}. Who is within {inches(self.reach)} of it?"
        return Decision(max(0, self.seat), "blast", prompt, FALLOFF, tuple(actions))

    def answered(self, battle: TapedBattle, answer: Answer) -> Steps:
        named = sorted(answer.get("near", ()), key=answer.__getitem__)
        cover = {it: wall for it in named if (wall := answer[f"{it} cover"]) != NONE}
        # Cover must be reached first, and so must a hull before its crew.
        gaps = self._known(battle)
        for piece in named:
            for name in (*filter(None, [cover.get(piece)]), piece, *company(battle, piece)):
                gaps.setdefault(name, answer[piece])
        return (_Told(self.step, Spread(gaps, cover)),)

    def _known(self, battle: TapedBattle) -> dict[str, float]:
        """What is struck, and what is in it or in a machine that blows up."""
        gaps = {self.struck: 0.0} if self.struck else {}
        if self.struck:
            aboard = company(battle, self.struck)
            gaps |= {it: gap_between(self.centre, battle.body(it)) for it in aboard}
        if self.centre.solid or self.centre.top > self.centre.z:
            gaps |= {piece: gap for gap, piece in around(battle, self.centre, 0)}
        return gaps

    def _item(self, battle: TapedBattle, piece: str, walls: list[str]) -> Item:
        name, others = battle.label(piece), [it for it in walls if it != piece]
        gap = tape(FALLOFF, self.reach, piece, f"{name}: distance")
        cover = one_of(battle, f"{piece} cover", "Shielded by", COVER, others, "Nothing")
        return Item(piece, name, params=(gap, cover))


class _Told(Effect[TapedBattle], frozen=True):
    step: Effect[Any]
    spread: Spread

    def apply(self, battle: TapedBattle) -> Steps:
        gaps = {piece: gap for piece, gap in self.spread.gaps.items() if battle.has(piece)}
        battle.spread = self.spread._replace(gaps=gaps)
        steps = self.step.apply(battle)
        battle.spread = None
        # An effect that explodes has been asked about already.
        return [_Told(it, self.spread) if isinstance(it, Detonate) else it for it in steps]


def _about(battle: TapedBattle, step: Effect[Any], blast: Blast) -> Steps:
    reach = bands(battle.rules.blast.falloff, blast.parts)[-1].reach
    struck = blast.struck if battle.has(blast.struck) else ""
    news = f"{blast.source} goes off"
    return (WhoIsNear(step, news, blast.centre, reach, blast.seat, struck),)


@stand_in.register
def _detonate(step: Detonate | SecondaryBlast | Fireball, battle: TapedBattle) -> Steps:
    return _about(battle, step, step.blast)


@stand_in.register
def _impact(step: Impact, battle: TapedBattle) -> Steps | None:
    """A hit on a machine comes twice, and bursts once it is known where."""
    strike = step.strike
    if not battle.has(strike.target) or casting_in(strike.mode):
        return None
    if strike.spot is None and isinstance(strike.target, str):
        traits = battle.profile(strike.target).traits[Trait.locate]
        if any(trait.locate(battle, strike) for trait in traits):
            return None
    planned = strike_plan(battle, strike)
    return planned and _about(battle, step, planned.blast)


@stand_in.register
def _occur(step: Occur, battle: TapedBattle) -> Steps | None:
    strike, casting = step.strike, casting_in(step.strike.mode)
    if not casting or not battle.has(strike.target):
        return None
    if planned := strike_plan(battle, strike):
        return _about(battle, step, planned.blast)
    struck = strike.target if isinstance(strike.target, str) else ""
    centre = point_struck(battle, strike.target, None)
    asked = WhoIsNear(step, "The effect takes place", centre, casting.radius, strike.seat, struck)
    return (asked,) if casting.radius else None


@stand_in.register
def _spill(step: Spill, battle: TapedBattle) -> Steps:
    struck = step.but if isinstance(step.but, str) and battle.has(step.but) else ""
    news = f"A puddle of burning oil spreads {inches(2 * step.puddle.radius)} across"
    return (WhoIsNear(step, news, step.puddle, TOUCH, step.seat, struck),)


@stand_in.register
def _shove(step: Shove, battle: TapedBattle) -> Steps:
    piece = step.piece
    if not is_loose(battle, piece) or battle.profile(piece).sticky or not round(step.inches, 1):
        return ()
    text = f"Knock {battle.label(piece)} back {inches(step.inches)}, or until something stops it."
    battle.log(step.rule, text)
    at = ahead(battle.place(piece), step.heading, step.inches)
    return (*battle.relocate(piece, battle.table.clamp(at), battle.body(piece).z), Leave(piece))
