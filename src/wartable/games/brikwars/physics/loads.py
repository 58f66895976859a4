"""Carrying something that has weight (§ 3.6.2). A load rides over its bearers' heads."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Effect, Refusal, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.motion import COASTING
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.physics.strength import blox, lifting_cost, power_of
from wartable.games.brikwars.pieces import HEIGHTS, TOUCH, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within
from wartable.tabletop.solids import between

LIFT = "brikwars.object.lift"
CARRYING = "carrying"
"""A bearer's mark: `of` is the load, `turns` its mass and `amount` the other bearers' Power."""
HAULING = "hauling"
"""The Note on a load whose bearers are moving one after another, to arrive together."""


class Load(NamedTuple):
    piece: str
    mass: int
    power: int
    """Of all its bearers."""

    @property
    def cost(self) -> int | None:
        return lifting_cost(self.power, self.mass)


def load_of(profile: Profile) -> Load | None:
    for mark in profile.marks:
        if mark.trait == CARRYING:
            return Load(mark.of, mark.turns, profile.muscle + int(mark.amount))
    return None


def bearers(battle: Battle, load: str) -> list[str]:
    return battle.bonds(load, Carried.name)


def over_head(battle: Battle, unit: str) -> float:
    """The height of its load, whatever its posture. Any lower, the two would be in one place."""
    return battle.units[unit].z + HEIGHTS["standing"]


def take_up(battle: Battle, crew: Sequence[str], load: str) -> Steps:
    stranded, thing = riders(battle, load), battle.things.get(load)
    blocks = int(thing.blocks) if thing else 0
    for unit in crew:
        battle.mark(load, Mark(Carried.name, unit, blocks))
    _share(battle, crew, load)
    if thing:
        battle.unmark(load, COASTING)
        battle.change(load, blocks=False)
        battle.reshaped()
    at = battle.place(crew[0] if len(crew) == 1 else load)
    overhead = max(over_head(battle, unit) for unit in crew)
    return (*battle.relocate(load, at, overhead), *map(Settle, stranded))


def let_go(battle: Battle, load: str) -> None:
    """It is still overhead, for the caller to put somewhere."""
    for mark in battle.piece(load).marks:
        if mark.trait == Carried.name:
            if mark.of in battle.units:
                battle.unmark(mark.of, CARRYING)
            if mark.amount and load in battle.things:
                battle.change(load, blocks=True)
                battle.reshaped()
    battle.unmark(load, Carried.name)


def _share(battle: Battle, crew: Sequence[str], load: str) -> None:
    power, mass = power_of(battle, crew), battle.profile(load).mass
    for unit in crew:
        battle.mark(unit, Mark(CARRYING, load, power - power_of(battle, (unit,)), mass))


class Reweigh(Effect[Battle], frozen=True):
    """Bearers who are gone or out of reach let go.

    The rest drop it if it is too much for them, or if it is a unit that has come round.
    """

    load: str

    def apply(self, battle: Battle) -> Steps:
        load = self.load
        if not battle.has(load) or not (crew := bearers(battle, load)):
            return ()
        able = [unit for unit in crew if battle.conscious(unit) and self._reaches(battle, unit)]
        cost = lifting_cost(power_of(battle, able), battle.profile(load).mass)
        if able and cost is not None and not battle.conscious(load):
            for unit in crew:
                if unit not in able:
                    battle.unmark(load, Carried.name, unit)
                    if unit in battle.units:
                        battle.unmark(unit, CARRYING)
            _share(battle, able, load)
            return ()
        let_go(battle, load)
        body = battle.body(load)
        z = min([body.z, *(battle.body(each).z for each in crew if battle.has(each))])
        battle.log(LIFT, f"{battle.label(load)} is dropped with a thud.")
        return (*battle.relocate(load, room_near(battle, load, body.at, z), z), Settle(load))

    def _reaches(self, battle: Battle, unit: str) -> bool:
        """A bearer who has crouched or been bowled over still has hold of it."""
        bearer, load = battle.body(unit), battle.body(self.load)
        return within(between(replace(bearer, top=over_head(battle, unit)), load), TOUCH)


class Carrying(Trait):
    name = CARRYING
    rule = LIFT
    rank = 96  # It needs the bearer's final Power.

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Carrying {battle.label(mark.of)} ({blox(mark.turns)})"

    def adjust(self, profile: Profile) -> None:
        load = load_of(profile)
        assert load
        profile.hands = 0 if load.mass else max(0, profile.hands - 1)
        profile.move_penalty += load.cost or 0

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        load = load_of(battle.profile(unit))
        assert load
        alone = order.name not in ("haul", "stand") and not battle.noted(HAULING, load.piece)
        if order.travels and alone and len(bearers(battle, load.piece)) > 1:
            return Refusal("brikwars.object.team-up", "The bearers of one load move together.")
        return None

    def moved(self, battle: Battle, piece: str) -> Steps:
        load = load_of(battle.profile(piece))
        if load is None or battle.noted(HAULING, load.piece):
            return ()
        if bearers(battle, load.piece) != [piece]:
            return (Reweigh(load.piece),)
        return battle.relocate(load.piece, battle.place(piece), over_head(battle, piece))

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        load = load_of(battle.profile(piece))
        return (Reweigh(load.piece),) if load else ()

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return self.opens_turn(battle, piece)

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return self.opens_turn(battle, unit)


class Carried(Trait):
    """A mark for each bearer. Its `amount` is 1 if the load blocks the way once it is put down."""

    name = "carried"
    rule = LIFT

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Carried by {battle.label(mark.of)}" if battle.has(mark.of) else ""

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def moved(self, battle: Battle, piece: str) -> Steps:
        crew = bearers(battle, piece)
        kept = all(each in battle.units and battle.touching(each, piece) for each in crew)
        return () if kept or battle.noted(HAULING, piece) else (Reweigh(piece),)

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return (Reweigh(piece),)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        return (Reweigh(piece),)
