"""One piece pulled along behind another, by a hand, a whip or a spear in its ribs."""

from itertools import product

from wartable.engine import Steps
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import BRIK, RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, overlap

_TURNS = (0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180)
_BUMP = 2 * BRIK
"""How far above or below its leader a piece may come to rest."""


def tow(battle: Battle, leader: str, piece: str, length: float) -> Steps | None:
    """Bring a piece to within `length` of the leader, from the side that it is on.

    None if there is no room for it anywhere round the leader.
    """
    if battle.profile(piece).immovable:
        return None
    centre, radius = battle.body(leader), battle.body(piece).radius
    toward, aloft = battle.bearing(leader, piece), battle.profile(leader).flies
    others = [unit.at for name, unit in battle.units.items() if name != piece]
    for gap, turn in product((max(SLACK, length - SLACK), SLACK), _TURNS):
        spot = ahead(centre.at, toward + turn, centre.radius + gap + radius)
        z = battle.floor_by(spot, piece, piece)
        z = max(z, centre.z) if aloft else z
        if abs(z - centre.z) > _BUMP or not battle.table.holds(spot, radius):
            continue
        if piece in battle.units and any(overlap(spot, radius, at, RADIUS) for at in others):
            continue
        if aloft or battle.in_sight(leader, spot):
            return battle.relocate(piece, spot, z)
    return None
