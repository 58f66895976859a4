"""An engine's short career as an aircraft (§ 4.3.1, result 16)."""

import math

from msgspec.structs import replace

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Die,
    Heading,
    Option,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars.belongings import lay
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import ENGINE_EJECTED
from wartable.games.brikwars.kerpow.stumps import sever
from wartable.games.brikwars.pieces import BRIK, NOBODY, STORY, Item, Mark, Perch, Thing, mark_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part
from wartable.games.brikwars.wording import inches
from wartable.scene import place_id
from wartable.tabletop import Point, ahead, bearing, within
from wartable.tabletop.solids import Body, between

RULE = "brikwars.ker-pow.engine-ejected"
RESULT = 16
_HEIGHT = 4 * STORY
"""Only for show: nothing can touch it up there."""
_ROOM = STORY - BRIK


def eject(battle: Battle, machine: str, engine: Item) -> None:
    hull, power = battle.things[machine], battle.profile(machine).power
    loose = replace(sever(battle, machine, engine, "fallen-off", RESULT), mount=None)
    battle.mark(machine, Mark(ENGINE_EJECTED))
    flying = Thing("item", f"The engine of {hull.name}", hull.at, hull.z + _HEIGHT, item=loose)
    marks = (Mark(Airborne.name, amount=power),)
    battle.add(replace(flying, mass=0, tangible=False, aloft=True, seat=hull.seat, marks=marks))


class Engineless(Trait):
    name = ENGINE_EJECTED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "No engine: turrets are frozen, and weapons fire only by hand"


class Airborne(Trait):
    """The mark's `amount` is the engine's Power."""

    name = "airborne-engine"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "On its way down"

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return (Plummet(piece),)


class Plummet(Roll[Battle], frozen=True):
    engine: str

    def throw(self, battle: Battle) -> Throw | None:
        if self.engine not in battle.things:
            return None
        return Throw(battle.roller(self.engine), "how far the engine flies", RULE, (6,))

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        text = f"What goes up... {battle.label(self.engine)} comes down 1d6 = {faces[0]}″ away."
        battle.log(RULE, text, battle.roller(self.engine), dice=(Die(6, faces[0]),))
        return (AimEngine(self.engine, faces[0]),)


class AimEngine(Ask[Battle], frozen=True):
    """It lands on a `target` that is that far away, or else on the `ground` at a `heading`."""

    engine: str
    distance: int

    def question(self, battle: Battle) -> Decision | None:
        if self.engine not in battle.things:
            return None
        seat = battle.roller(self.engine)
        reached = [name for name in self._victims(battle) if self._under(battle, name)]
        friendly = (battle.team(seat), NOBODY)
        foes = [name for name in reached if battle.team(_seat(battle, name)) not in friendly]
        free = (way for way in range(0, 360, 15) if not self._struck(battle, way))
        heading = Heading("heading", "Which way", RULE, next(free, 0))
        actions = [Action("ground", "In this direction", RULE, (heading,))]
        if reached:
            names = dict.fromkeys((*foes, *reached))
            options = tuple([Option(name, battle.label(name)) for name in names])
            strike = Action("strike", "On somebody", RULE, (Choice("target", "On", RULE, options),))
            actions.insert(0 if foes else 1, strike)
        prompt = f"{battle.label(self.engine)} lands {inches(self.distance)} away. You say where."
        return Decision(seat, "engine-landing", prompt, RULE, tuple(actions))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        engine, seat = battle.things[self.engine], battle.roller(self.engine)
        target = answer.get("target", "")
        heading = bearing(engine.at, battle.place(target)) if target else answer["heading"]
        at, floor = self._at(battle, heading), self._floor(battle)
        target, mark = target or self._struck(battle, heading), mark_of(engine, Airborne.name)
        assert engine.item
        assert mark
        battle.remove(self.engine)
        lay(battle, engine.item, at, None if floor is None else Perch.of(at, floor))
        text = f"{engine.name} lands on {battle.label(target or at)}."
        battle.log(
            RULE, text, seat, cue=Cue("blast", place_id(at, 1), style="crash", text="Clonk!")
        )
        damage = rating(battle.rules.ker_pow.engine_ejected.damage) + math.ceil(mark.amount / 2)
        harm = Harm(target, (Part(damage),), "The engine", RULE, seat, at=at)
        return (DamageRoll(harm),) if target else ()

    def _at(self, battle: Battle, heading: float) -> Point:
        return battle.table.clamp(ahead(battle.place(self.engine), heading, self.distance))

    def _under(self, battle: Battle, piece: str) -> bool:
        return _covers(battle, piece, self._at(battle, battle.bearing(self.engine, piece)))

    def _floor(self, battle: Battle) -> float | None:
        """The height from which it left, if that was indoors."""
        engine = battle.things[self.engine]
        return z if _is_roofed(battle, engine.at, z := engine.z - _HEIGHT) else None

    def _victims(self, battle: Battle) -> list[str]:
        """Those on its own story if it left indoors, and otherwise those under the open sky."""
        exposed = [name for name in battle.units if battle.shelter(name)[1] == "open"]
        bodies = {name: battle.body(name) for name in (*exposed, *battle.machines())}
        if (floor := self._floor(battle)) is None:
            return [name for name, it in bodies.items() if not _is_roofed(battle, it.at, it.z)]
        return [name for name, it in bodies.items() if it.top > floor and it.z < floor + _ROOM]

    def _struck(self, battle: Battle, heading: float) -> str:
        at = self._at(battle, heading)
        return next((name for name in self._victims(battle) if _covers(battle, name, at)), "")


def _is_roofed(battle: Battle, at: Point, z: float) -> bool:
    return any(solid.base > z and solid.contains(at) for solid in battle.land.barriers)


def _seat(battle: Battle, piece: str) -> int:
    return (battle.units.get(piece) or battle.things[piece]).seat


def _covers(battle: Battle, piece: str, at: Point) -> bool:
    body = battle.body(piece)
    return within(between(Body(at, 0, body.z, body.top), body), 0)
