"""A battle as a cache key. A drag asks for many scenes of one position."""

from wartable.games.brikwars.state import Battle


class Position:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle.copy()
        values = (getattr(battle, name) for name in battle.__dataclass_fields__)
        self._key = battle.rules, *(tuple(v.items()) if type(v) is dict else v for v in values)
        self._hash = hash((tuple(battle.units.values()), tuple(battle.activations.values())))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key == other._key
