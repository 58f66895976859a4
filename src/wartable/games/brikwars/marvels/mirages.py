"""Phantom walls (§ SP.2.10).

In truth they lie flat, so nothing real is stopped by them. They stand up in the beliefs of a
player who is deceived. Once that player knows better, the hooks here still hold each believer.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Step, Steps
from wartable.games.brikwars.combat.attack import AttackRoll
from wartable.games.brikwars.combat.cover import HIDDEN
from wartable.games.brikwars.combat.origins import cover_from
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hiding.snares import entries
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.belief import Doubt, illusion_of, sow_doubt
from wartable.games.brikwars.marvels.conjurings import ILLUSION, THEME, Bound, believes, knows_of
from wartable.games.brikwars.marvels.masonry import Masonry
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.physics.sliding import KERB, SLACK
from wartable.games.brikwars.pieces import BRIK, RADIUS, Feature, Mark, Piece, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.tabletop import Point, ahead, bearing

_BAULKED = "baulked by a phantom wall"
_DEPTH = 0.05
"""Inches that a base goes into a wall before that counts, so that brushing past does not."""


def flattened(column: Feature, marks: tuple[Mark, ...]) -> Feature:
    mirage = Mark(Mirage.name, amount=column.height, turns=int(column.base != 0))
    return replace(column, height=0, base=0, marks=(*marks, mirage))


def raised(wall: Feature) -> Feature:
    mirage, blox = mark_of(wall, Mirage.name), mark_of(wall, Masonry.name)
    assert mirage
    assert blox
    marks = tuple([it for it in wall.marks if it.trait not in (Mirage.name, Bound.name)])
    base = (mirage.amount - blox.amount * BRIK) * mirage.turns
    return replace(wall, height=mirage.amount, base=base, marks=marks)


def mirages(battle: Battle) -> dict[str, str]:
    """Each inch of phantom wall, with its anchor."""
    walls = [name for name, it in battle.terrain.items() if mark_of(it, Mirage.name)]
    return {name: anchor for name in walls if (anchor := illusion_of(battle, name))}


def _believed(battle: Battle, unit: str) -> list[str]:
    return [wall for wall, anchor in mirages(battle).items() if believes(battle, unit, anchor)]


def _meets(battle: Battle, wall: str, at: Point, z: float, radius: float) -> bool:
    if battle.land.solids[wall].distance(at) >= radius - _DEPTH:
        return False
    seen = raised(battle.terrain[wall])
    return seen.base - KERB < z < seen.height - KERB


def _entries(battle: Battle, walls: list[str], route: Route, radius: float) -> list[float]:
    def inside(point: Waypoint) -> bool:
        return any(_meets(battle, wall, point.at, point.z, radius) for wall in walls)

    return entries(route, inside) if walls else []


class Mirage(Trait):
    """Its `amount` is the height of its top, and `turns` is 1 if it stands on a floor."""

    name = "sp-mirage"
    rule = ILLUSION

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Only an illusion"

    def seems(self, battle: Battle, piece: str, it: Piece, seat: int | None) -> Piece:
        return it if not isinstance(it, Feature) or knows_of(battle, it, seat) else raised(it)


class Solidity(Trait):
    name = "sp-solidity"
    rule = ILLUSION
    universal = True
    theme = THEME

    def readies(self, battle: Battle, strike: Strike) -> Strike:
        walls = _believed(battle, strike.attacker)
        if not walls or strike.mode.delivery == "blow":
            return strike
        seen = battle.copy()
        seen.terrain |= {wall: raised(battle.terrain[wall]) for wall in walls}
        seen.reshaped()
        return replace(strike, layers=cover_from(seen, strike.attacker, strike.mode, strike.target))

    def launch(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        """One who has just disbelieved sees its target after all."""
        gone = mirages(battle).keys() - _believed(battle, strike.attacker)
        if gone.isdisjoint(strike.layers):
            return usual
        layers = tuple([it for it in strike.layers if it not in gone])
        modifiers = tuple([it for it in strike.modifiers if layers or it.rule != HIDDEN])
        clear = replace(strike, layers=layers, modifiers=modifiers)
        return [replace(it, strike=clear) if isinstance(it, AttackRoll) else it for it in usual]

    def holds_up(self, battle: Battle, piece: str) -> bool:
        unit = battle.units.get(piece)
        return unit is not None and any(
            battle.land.solids[wall].contains(unit.at)
            and abs(raised(battle.terrain[wall]).height - unit.z) < SLACK
            for wall in _believed(battle, piece)
        )

    def pauses_at(self, battle: Battle, mover: str, route: Route) -> list[float]:
        return _entries(battle, list(mirages(battle)), route, battle.body(mover).radius)

    def trodden(self, battle: Battle, piece: str) -> Steps:
        body, steps = battle.body(piece), list[Step]()
        met = {
            anchor: wall
            for wall, anchor in mirages(battle).items()
            if _meets(battle, wall, body.at, body.z, body.radius)
        }
        for anchor, wall in met.items() if not battle.carrier(piece) else ():
            if not believes(battle, piece, anchor):
                sow_doubt(battle, anchor, piece)
            elif battle.noted(_BAULKED, piece):
                steps.append(_Baulk(piece, wall))
            else:
                steps.append(Doubt(piece, anchor, fooled=(_Baulk(piece, wall),)))
        return steps

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if _entries(battle, _believed(battle, unit), route, RADIUS):
            yield Fact(
                "Phantom wall", "it stops there, unless it disbelieves", ILLUSION, warning=True
            )


class _Baulk(Effect[Battle], frozen=True):
    """It steps back, which ends its walk. It has no second contest in the turn."""

    unit: str
    wall: str

    def apply(self, battle: Battle) -> Steps:
        unit = battle.units.get(self.unit)
        if unit is None or self.wall not in battle.terrain:
            return ()
        face = nearest_in(battle.land.solids[self.wall], unit.at)
        back = bearing(face, unit.at) if face != unit.at else unit.facing + 180
        battle.note(_BAULKED, self.unit)
        battle.change(self.unit, at=battle.table.clamp(ahead(face, back, RADIUS + SLACK), RADIUS))
        battle.log(ILLUSION, f"{unit.name} bumps into {battle.label(self.wall)}.", unit.seat)
        return ()
