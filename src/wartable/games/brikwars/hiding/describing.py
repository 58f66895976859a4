"""Hiding and tags in words, for a piece's card."""

from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.hiding.targeting import is_tagged
from wartable.games.brikwars.state import Battle


def is_unseen(battle: Battle, piece: str) -> bool:
    """No enemy knows of it, as far as whoever is looking at this battle can tell."""
    if piece not in battle.hidden:
        return False
    piece = building_of(battle, piece) if piece in battle.terrain else piece
    team = battle.team((battle.units.get(piece) or battle.things[piece]).seat)
    return all(seat is not None and battle.teams[seat] == team for seat in battle.hidden[piece])


def concealment(battle: Battle, piece: str) -> list[str]:
    if piece in battle.hidden:
        return ["Unseen" if is_unseen(battle, piece) else "Spotted"]
    return ["Tagged"] if is_tagged(battle, piece) else []
